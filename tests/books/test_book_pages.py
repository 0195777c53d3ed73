"""What is on the pages of a book or a worksheet, read back from the PDF."""

import os
import re
import subprocess
import sys
from itertools import groupby, starmap

import pdfplumber
import pypdfium2
import pytest
import zxingcpp
from PIL import ImageChops

import omino
from omino.books.layout.page import PlacedScene
from omino.books.layout.pagination import lay_out
from omino.books.layout.paper import INCH, MM, paper_named
from omino.books.manuscript import Design, Item
from omino.core.grid import Grid
from omino.drawing import fonts
from omino.drawing.fonts import faces
from omino.genres import GENRES
from omino.genres.fillomino.puzzle import Fillomino
from tests.support.book_pages import grids, page_texts, tool
from tests.support.command import run

TITLE = '<script>alert("x")</script> & l\'été (Ωμέγα) Жук\\'
STRIP = "fillomino/4/1/3h1"


@pytest.fixture(scope="module")
def made():
    return [
        omino.generate(genre.name, size=size, difficulty=grade, code=f"{size}")
        for genre in GENRES
        for grade, size in [("easy", 5), ("easy", (7, 5)), ("easy", 10), ("medium", 6)]
    ]


@pytest.fixture(scope="module")
def links(made):
    return [each.puzzle.url for each in made]


@pytest.fixture(scope="module")
def book(links, tmp_path_factory):
    path = tmp_path_factory.mktemp("book") / "book.pdf"
    texts = ["--title", TITLE, "--author", "Zoë Ó Sé", "--copyright", "© Zoë\nAll rights reserved"]
    return written(path, *links, *texts, "--qr", "--hints")


@pytest.fixture(scope="module")
def drawn(book):
    return grids(book)


def written(path, *arguments):
    done = run("book", *arguments, "-o", path)
    assert (done.code, done.out) == (0, ""), done.err
    return path


def images(path, scale):
    return [page.render(scale=scale).to_pil() for page in pypdfium2.PdfDocument(path)]


def assert_clean_margins(path, inner):
    """Half an inch is clear on three sides, and `inner` inches on the fourth. All is grey."""
    for number, image in enumerate(images(path, 1), 1):
        red, green, blue = image.convert("RGB").split()
        assert red.tobytes() == green.tobytes() == blue.tobytes()
        if ink := ImageChops.invert(red).getbbox():
            left, top, right, bottom = ink[0], ink[1], image.width - ink[2], image.height - ink[3]
            spine, edge = (left, right) if number % 2 else (right, left)
            # A pixel and a half allow for smoothing and for rounding the page's size.
            assert min(edge, top, bottom) >= 0.5 * INCH - 1.5, number
            assert spine >= inner * INCH - 1.5, number


def test_puzzles_and_answers_read_back_equal_to_their_source(made, drawn):
    puzzles, answers = drawn[: len(made)], drawn[len(made) :]
    assert [grid.number for grid in drawn] == [*range(1, len(made) + 1)] * 2
    for source, puzzle, answer in zip(made, puzzles, answers, strict=True):
        assert puzzle.puzzle == answer.puzzle == source.puzzle
        assert puzzle.rows != answer.rows == source.answer
        assert puzzle.above == source.grade.title()


def test_puzzles_hints_and_answers_point_to_each_other(made, book, drawn):
    texts = page_texts(book)
    for source, puzzle, answer in zip(made, drawn, drawn[len(made) :], strict=False):
        assert answer.above == f"page {puzzle.page}"
        assert re.search(rf"Answer (on page|p\.) {answer.page}\b", puzzle.below)
        first, second = map(int, re.search(r"Hints \D+ (\d+)\D+(\d+)", puzzle.below).groups())
        solution = omino.explain(source.puzzle)
        technique = solution.steps[solution.crux].technique.capitalize()
        assert re.search(rf"\b{puzzle.number} [A-Z]", texts[first - 1])
        assert re.search(rf"\b{puzzle.number} {technique}\b", texts[second - 1])
        # No spread holds both.
        assert first // 2 < second // 2 < answer.page // 2


def test_the_contents_and_the_bookmarks_lead_to_their_pages(book):
    texts = page_texts(book)
    marks = [
        (mark.get_title(), mark.get_dest().get_index() + 1)
        for mark in pypdfium2.PdfDocument(book).get_toc()
        if mark.level == 0
    ]
    sections = [f"{g}: {grade}" for g in ("Evolomino", "Fillomino") for grade in ("Easy", "Medium")]
    rules = ["How to solve Evolomino", "How to solve Fillomino"]
    assert list(dict(marks)) == [
        "Title page",
        "Contents",
        *rules,
        *sections,
        "First hints",
        "Second hints",
        "Answers",
    ]
    for name, page in marks[2:]:
        assert re.search(rf"{name}( Puzzles? [\d–]+)? {page}\b", texts[2])
        assert name.split(": ")[-1] in texts[page - 1]
    assert dict(marks)["Second hints"] % 2 == dict(marks)["Answers"] % 2 == 0
    assert "© Zoë All rights reserved" in texts[1]


def test_folios_stand_on_the_outer_side(book, drawn):
    with pdfplumber.open(book) as pdf:
        for number in {grid.page for grid in drawn}:
            page = pdf.pages[number - 1]
            folio = max(page.extract_words(), key=lambda word: word["bottom"])
            outer = page.width - folio["x1"] if number % 2 else folio["x0"]
            assert (folio["text"], round(outer)) == (str(number), 36)


def test_the_title_comes_out_as_typed(book):
    assert page_texts(book)[0].startswith(TITLE)
    metadata = pypdfium2.PdfDocument(book).get_metadata_dict()
    assert (metadata["Title"], metadata["Author"]) == (TITLE, "Zoë Ó Sé")


def test_each_qr_code_opens_its_puzzle(book, links, drawn):
    document = pypdfium2.PdfDocument(book)
    for page, shown in groupby(drawn[: len(links)], lambda grid: grid.page):
        codes = zxingcpp.read_barcodes(document[page - 1].render(scale=4).to_pil())
        assert {code.text for code in codes} == {links[grid.number - 1] for grid in shown}


def test_every_font_is_embedded(book):
    fonts = tool("pdffonts", book).splitlines()[2:]
    assert len(fonts) >= 2
    assert all(line.split()[-5] == "yes" for line in fonts)


def test_the_file_is_sound(book):
    assert "No syntax or stream encoding errors" in tool("qpdf", "--check", book)


def test_a_book_is_ready_for_the_printer(book):
    assert_clean_margins(book, 0.375 + 0.25)
    with pdfplumber.open(book) as pdf:
        assert len(pdf.pages) % 2 == 0
        assert {(page.width, page.height) for page in pdf.pages} == {(6 * INCH, 9 * INCH)}
        assert not any(page.images or page.annots for page in pdf.pages)


@pytest.mark.parametrize(
    "options",
    [
        "--paper 5x8 --large-print --hints",
        "--paper 5x5 --per-page 6",
        "--paper 8.5x11 --per-page 4 --qr",
        "--layout sheet --paper letter --per-page 6 --large-print --qr --hints",
        "--layout sheet --paper a5",
    ],
)
def test_long_texts_and_tight_pages_stay_inside_the_margins(options, links, tmp_path):
    title, author = "Ångström’s Very Long Title " * 9, "Jy" * 100
    texts = ["--title", title, "--subtitle", title, "--author", author, "--copyright", title]
    path = written(tmp_path / "b.pdf", *links[::2], STRIP, *texts, *options.split())
    assert_clean_margins(path, 0.5 if "sheet" in options else 0.625)
    assert page_texts(path)[0].count("Ångström’s") >= 18


def test_a_thick_book_has_a_wider_gutter(tmp_path):
    # Each is one region, and its clues fill it.
    sizes = [(width, height) for height in range(1, 6) for width in range(height, height + 29)]
    strips = [
        Fillomino(grid, tuple((cell, grid.area) for cell in grid.cells())).url
        for grid in starmap(Grid, sizes)
    ]
    strips.append("fillomino/3/1/3h")
    path = written(tmp_path / "b.pdf", *strips, "--per-page", 1, "--no-answers")
    assert len(pypdfium2.PdfDocument(path)) == 150
    path = written(path, *strips, STRIP, "--per-page", 1, "--no-answers")
    assert len(pypdfium2.PdfDocument(path)) == 152
    assert_clean_margins(path, 0.5 + 0.25)


@pytest.mark.parametrize(
    ("pages", "gutter"),
    [
        (150, 0.375),
        (152, 0.5),
        (300, 0.5),
        (302, 0.625),
        (500, 0.625),
        (502, 0.75),
        (700, 0.75),
        (702, 0.875),
        (828, 0.875),
    ],
)
def test_the_gutter_follows_the_page_count(pages, gutter):
    design = Design(False, paper_named("6x9"), faces(), per_page=1, answers=False)
    item = Item(omino.parse("fillomino/10/10/"), {}, None)
    layout = lay_out(design, [item] * (pages - 4))
    assert len(layout.pages) == pages
    for number in (7, 8):
        (figure,) = (
            mark for mark in layout.pages[number - 1].marks if isinstance(mark, PlacedScene)
        )
        left = layout.area.left(number) + figure.x
        right = 6 * INCH - left - item.extent[0] * figure.cell
        inner, outer = (left, right) if number % 2 else (right, left)
        assert (inner / INCH, outer / INCH) == pytest.approx((gutter + 0.25, 0.5))


def test_the_same_command_gives_the_same_bytes(tmp_path):
    command = "book --genre fillomino,evolomino --size 5 --count 12 --code ü --qr --hints"
    command += " --difficulty easy --style quick --techniques --per-page 1 --printer kdp"
    for seed in "12":
        subprocess.run(
            [
                sys.executable,
                "-m",
                "omino",
                *command.split(),
                "-o",
                f"{seed}.pdf",
                "--cover",
                f"{seed}c.pdf",
            ],
            cwd=tmp_path,
            env={**os.environ, "PYTHONHASHSEED": seed, "TZ": f"UTC+{seed}"},
            check=True,
            capture_output=True,
        )
    for name in (".pdf", "c.pdf"):
        assert (tmp_path / f"1{name}").read_bytes() == (tmp_path / f"2{name}").read_bytes()


@pytest.mark.parametrize("per_page", [1, 2, 4, 6])
def test_each_sheet_is_tied_to_its_key(per_page, made, links, tmp_path):
    path = written(tmp_path / "s.pdf", *links[:7], "--layout", "sheet", "--per-page", per_page)
    found, texts = grids(path), page_texts(path)
    assert [grid.number for grid in found[:7]] == [1, 2, 3, 1, 1, 2, 3]
    on_a_page = [len(list(run)) for _, run in groupby(grid.page for grid in found[:7])]
    assert on_a_page == {1: [1] * 7, 2: [2, 1, 1, 2, 1]}.get(per_page, [3, 1, 3])
    for source, puzzle, answer in zip(made[:7], found[:7], found[7:], strict=True):
        assert (puzzle.puzzle, answer.rows) == (source.puzzle, source.answer)
        assert answer.page > found[6].page
        text = texts[puzzle.page - 1]
        assert re.search(r"Sheet \d{4}-\d", text)[0].lower() == answer.above
        assert "Name Date" in text
        brief = {g.name: g for g in GENRES}[source.puzzle.genre].primer().brief
        assert brief in text or "A solved example" in text


def test_a_sheet_may_have_no_key_and_large_print(links, tmp_path):
    options = [*links[4:6], links[7], "--layout", "sheet", "--no-answers", "--paper", "letter"]
    usual = grids(written(tmp_path / "s.pdf", *options))
    large = grids(written(tmp_path / "l.pdf", *options, "--large-print"))
    assert len(usual) == len(large) == 3
    assert min(grid.cell for grid in large) >= 12 * MM
    with pdfplumber.open(tmp_path / "l.pdf") as pdf:
        assert (pdf.pages[0].width, pdf.pages[0].height) == (612, 792)
        assert min(char["size"] for char in pdf.pages[0].chars) >= 14


def test_a_users_font_draws_their_text(tmp_path):
    font = fonts.roboto_file("Light")
    with pdfplumber.open(written(tmp_path / "b.pdf", STRIP, "--title", "Ж", "--font", font)) as pdf:
        assert (pdf.pages[0].chars[0]["text"], pdf.pages[0].chars[0]["fontname"][-5:]) == (
            "Ж",
            "Light",
        )


def test_rare_marks_are_explained(tmp_path):
    path = written(tmp_path / "b.pdf", "fillomino/t/4/1/3.g1")
    texts = page_texts(path)
    assert "A ? is a clue" in texts[3]
    assert "No region is larger than 3" in texts[4]
