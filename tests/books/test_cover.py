"""A book's cover, measured from its PDF."""

from dataclasses import replace
from itertools import permutations

import pdfplumber
import pypdfium2
import pytest

import omino
from omino.books import plan
from omino.books.cover import specimens
from omino.books.cover.options import COLOURS
from omino.books.cover.palette import Colour, Palette
from omino.books.manuscript import Item
from omino.core.grid import Cell
from omino.genres.parts.genre import Genre
from tests.support.command import run

BOTH = [
    "evolmino/6/6/i59000i0610091009z1f0006000bb15",
    "fillomino/6/6/g82h18g7j87g4h7g45j7g28h45g",
    "evolmino/5/5/001o00009f4476000d0m",
    "fillomino/4/1/3h1",
]
# Full strips take no time to prove, and at one to a page they make a book as thick as need be.
STRIPS = [
    f"fillomino/15/1/{''.join(str(size) * size for size in sizes)}"
    for sizes in permutations(range(1, 6))
    if sizes[0] < sizes[-1]
] + [
    f"fillomino/16/1/{''.join(str(size) * size for size in sizes)}"
    for sizes in permutations((1, 2, 3, 4, 6))
    if sizes[0] < sizes[-1]
]


def made(puzzles=BOTH, **options):
    """The book's page count, and its cover's page."""
    omino.book(puzzles, "book.pdf", cover="cover.pdf", **options)
    with pdfplumber.open("book.pdf") as book, pdfplumber.open("cover.pdf") as cover:
        (page,) = cover.pages
        assert page.chars
        return len(book.pages), page


def picture():
    """At one pixel to a point."""
    with pypdfium2.PdfDocument("cover.pdf") as pages:
        return pages[0].render().to_pil().convert("RGB")


def text_between(page, left, right):
    return "".join(char["text"] for char in page.chars if left < char["matrix"][4] < right)


@pytest.mark.parametrize(
    ("options", "width", "height", "thickness"),
    [
        ({}, 6, 9, 0.002252),
        ({"paper": "letter", "stock": "cream"}, 8.5, 11, 0.0025),
        ({"paper": "5x5"}, 5, 5, 0.002252),
    ],
)
def test_the_sheet_fits_its_book(options, width, height, thickness):
    pages, page = made(cover_colour="#204080", author="Your Name", **options)
    assert page.width == pytest.approx(72 * (2 * width + pages * thickness + 0.25), abs=0.01)
    assert page.height == pytest.approx(72 * (height + 0.25), abs=0.01)
    assert not page.images
    for char in page.chars:
        assert 27 <= char["x0"] < char["x1"] <= page.width - 27
        assert 27 <= char["top"] < char["bottom"] <= page.height - 27
        assert min(abs(char[side] - page.width / 2) for side in ("x0", "x1")) > 18
    image = picture()
    assert max(image.getcolors(10**6))[1] == (0x20, 0x40, 0x80)
    right, bottom = int(9 + 72 * width - 18), int(9 + 72 * height - 18)
    barcode = image.crop((right - 143, bottom - 85, right - 1, bottom - 1))
    assert [colour for _, colour in barcode.getcolors()] == [(255, 255, 255)]
    for x in (0, image.width - 2):
        for y in (0, image.height - 2):
            assert sum(image.getpixel((x, y))) < 500, "the colour must reach the bleed's corners"


@pytest.mark.parametrize("count", [60, 80, 120])
def test_only_a_thick_spine_has_text_and_it_keeps_off_the_folds(count):
    options = {"title": "Jiggy Émile", "author": "Your Name", "cover_colour": "#000"}
    pages, page = made(STRIPS[:count], per_page=1, answers=False, **options)
    assert (pages >= 80) == (count > 60)
    left, right = 9 + 432, page.width - 9 - 432
    assert text_between(page, left, right).lower() == "jiggy émileyour name" * (pages >= 80)
    with pypdfium2.PdfDocument("cover.pdf") as sheet:
        image = sheet[0].render(scale=10, crop=(left, 0, left, 0)).to_pil().convert("L")
    if ink := image.point(lambda level: 255 * (level > 128)).getbbox():
        assert 44 <= ink[0] < ink[2] <= image.width - 44
    assert bool(ink) == (pages >= 80)


def test_a_spine_too_thin_for_the_printers_smallest_type_is_blank():
    options = {"per_page": 1, "answers": False, "title": "Strips", "cover": "cover.pdf"}
    texts = []
    for printer in (None, "kdp"):
        book = omino.book(STRIPS[:76], "book.pdf", printer=printer, **options)
        assert 80 <= book.page_count <= 86
        with pdfplumber.open("cover.pdf") as cover:
            texts.append(text_between(page := cover.pages[0], 441, page.width - 441))
    assert texts == ["STRIPS", ""]
    assert "the spine is left blank" in book.warnings[-1]


def test_the_users_text_stays_text_and_the_command_gives_the_same_bytes(tmp_path):
    title, blurb = "A (b) \\ <i>&", "Tj ET %) Ωμέγα"
    _, page = made(title=title, blurb=blurb)
    assert blurb in text_between(page, 0, 440)
    assert title.replace(" ", "") in text_between(page, 440, 900).replace(" ", "")
    done = run("book", *BOTH, "--title", title, "--blurb", blurb, "--cover", "c.pdf", "-o", "b.pdf")
    assert done.code == 0
    assert (tmp_path / "c.pdf").read_bytes() == (tmp_path / "cover.pdf").read_bytes()
    assert (tmp_path / "b.pdf").read_bytes() == (tmp_path / "book.pdf").read_bytes()


@pytest.mark.parametrize("answers", [True, False])
@pytest.mark.parametrize("puzzles", [BOTH, None], ids=["given", "new"])
def test_the_cover_is_the_same_whatever_the_books_answers_are(puzzles, answers, monkeypatch):
    new = {} if puzzles else {"genre": "fillomino", "size": 5, "count": 2, "code": "c"}
    made(puzzles, answers=answers, **new)
    before, cover = picture(), plan.Cover

    def with_no_answers(design, book, items, *rest):
        return cover(design, book, [replace(item, answer={}) for item in items], *rest)

    monkeypatch.setattr(plan, "Cover", with_no_answers)
    made(puzzles, answers=answers, **new)
    assert picture() == before


def test_no_specimen_has_an_answer_of_the_book_even_turned(monkeypatch):
    made_for = specimens._made
    monkeypatch.setattr(specimens, "_made", lambda genre, _: made_for(genre, "fixed"))
    first, *others = specimens.specimens_for([Item(omino.parse(BOTH[0]), {}, None)])

    def turn(cell):
        return Cell(cell.col, specimens.SIDE - 1 - cell.row)

    answer = {turn(cell): value for cell, value in first.answer.items()}
    turned = Item(first.puzzle.moved(first.puzzle.grid, turn), answer, None)
    assert specimens.specimens_for([turned])[:2] == others


@pytest.mark.parametrize("flags", [("--cover", "cover.pdf", "--qr"), ("--layout", "sheet")])
def test_no_pdf_holds_the_code(flags, tmp_path):
    new = ("--genre", "fillomino", "--size", 4, "--count", 2, "--code", "secret", "--no-answers")
    assert run("book", *new, *flags, "-o", "book.pdf").code == 0
    for file in tmp_path.glob("*.pdf"):
        with pdfplumber.open(file) as pdf:
            assert "secret" not in str([pdf.metadata, *(one.extract_text() for one in pdf.pages)])
    assert (b"/Duplex /Simplex" in (tmp_path / "book.pdf").read_bytes()) == ("sheet" in flags)


def test_a_script_that_would_be_misspelt_is_refused():
    with pytest.raises(omino.OminoError, match="Devanagari letters"):
        made(title="पहेलियाँ")


def test_a_long_blurb_is_whole_and_above_the_barcode():
    _, page = made(blurb="Quiz " * 500)
    letters = [char for char in page.chars if char["text"] == "Q"]
    assert len(letters) == 500
    assert max(char["bottom"] for char in letters) < page.height - 9 - 18 - 86.4


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (["--blurb", "line\n" * 60], "--blurb does not fit"),
        (["--blurb", "漢"], "--blurb holds '漢'"),
        (["--author", "a\n" * 20], "--author does not fit"),
        (["--cover-colour", "sludge"], "unknown --cover-colour 'sludge'"),
        (["--stock", "vellum"], "unknown stock"),
        (["--layout", "sheet"], "worksheets have no cover"),
        (["--cover", "cover.png"], "must end in .pdf"),
        (["--cover", "./book.pdf"], "both named"),
        (["--cover", "nowhere/cover.pdf"], "cannot write nowhere/cover.pdf"),
        (["-o", "nowhere/book.pdf"], "cannot write nowhere/book.pdf"),
    ],
)
def test_a_fault_is_named_before_any_puzzle_is_made(flags, words, tmp_path, monkeypatch):
    monkeypatch.setattr(Genre, "make", lambda *_: pytest.fail("a puzzle was made"))
    done = run("book", "--genre", "fillomino", "--cover", "cover.pdf", "-o", "book.pdf", *flags)
    assert (done.code, done.err.count("\n")) == (2, 1)
    assert words in done.err
    assert not list(tmp_path.iterdir())


def test_a_failed_run_changes_neither_file(tmp_path):
    for name in ("book.pdf", "cover.pdf"):
        (tmp_path / name).write_text("earlier")
    assert run("book", *BOTH, "fillomino/3/3/o", "--cover", "cover.pdf", "-o", "book.pdf").code == 1
    assert [file.read_text() for file in tmp_path.iterdir()] == ["earlier"] * 2


@pytest.mark.parametrize("name", ["mine.pdf", "../mine.pdf", "{}/mine.pdf", "link/mine.pdf"])
def test_a_toml_file_writes_a_cover_only_in_its_own_folder(name, tmp_path):
    (folder := tmp_path / "theirs").mkdir()
    (folder / "link").symlink_to(tmp_path)
    (folder / "book.toml").write_text(f"cover = '{name.format(tmp_path)}'")
    done = run("book", BOTH[0], "--config", "theirs/book.toml", "-o", "book.pdf")
    assert (done.code == 0) == (folder / "mine.pdf").exists() == (name == "mine.pdf")
    assert not (tmp_path / "mine.pdf").exists()


def test_text_can_be_read_on_any_colour():
    assert Colour(0, 0, 0).contrast(Colour(1, 1, 1)) == pytest.approx(21)
    for name in [*COLOURS, *(f"{number:03x}" for number in range(4096))]:
        palette = Palette.named(name)
        assert palette.text.contrast(palette.ground) >= 4.5
        assert palette.accent.contrast(palette.ground) >= 3
        assert palette.on_accent.contrast(palette.accent) >= 4.5
