"""Worksheets that teach, head starts, and pages that show no grade."""

import re
from dataclasses import replace
from importlib import import_module
from pathlib import Path

import pdfplumber
import pytest

import omino
from omino.books.layout.paper import MM
from omino.core.grid import Cell
from omino.genres import GENRES, genre_named
from omino.genres.evolomino.puzzle import EMPTY
from omino.genres.fillomino.ui.examples import example
from omino.genres.parts.sheet_rules import PicturedRule
from tests.support.book_pages import grids, page_texts, puzzles_in
from tests.support.command import run

each_genre = pytest.mark.parametrize("genre", GENRES, ids=lambda genre: genre.name)
LEVELS = {"genre": "fillomino", "size": 5, "difficulty": ["easy", "medium"], "code": "c"}
STRIP = "fillomino/4/1/3h1"


def sheet(puzzles=None, **options):
    return omino.book(puzzles, "s.pdf", **{"layout": "sheet", **options})


def taught(genre):
    return genre.sheet_rules(genre.primer().example)


def filled(genre, shown):
    """An Evolomino's picture leaves out the dots."""
    empty = dict.fromkeys(shown.puzzle.grid.cells(), EMPTY) if genre.name == "evolomino" else {}
    return {**empty, **shown.position}


def words_in(page, text):
    """Columns interleave in a page's text, so the words are read in the order of drawing."""
    return text.replace(" ", "") in "".join(char["text"] for char in page.chars).replace(" ", "")


@each_genre
def test_each_right_picture_keeps_the_rules_and_each_wrong_one_breaks_them(genre):
    for rule in taught(genre).rules:
        assert not rule.right.breaks
        assert rule.wrong.breaks
        assert not genre.violations(rule.right.puzzle, filled(genre, rule.right)), rule.text
        assert genre.violations(rule.wrong.puzzle, filled(genre, rule.wrong)), rule.text


def test_the_turned_picture_is_wrong_only_for_its_turn():
    genre = genre_named("evolomino")
    wrong = taught(genre).rules[-1].wrong
    (violation,) = genre.violations(wrong.puzzle, filled(genre, wrong))
    assert "turn" in violation.text


@each_genre
def test_the_example_runs_from_its_clues_to_its_only_answer(genre):
    first, *_, last = taught(genre).stages
    assert first.position == first.puzzle.clues()
    rows = genre.formats.write_rows(last.puzzle, filled(genre, last))
    assert omino.solve(first.puzzle).answer == rows


@each_genre
@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("size", [None, 7])
def test_one_page_holds_the_rules_the_example_and_the_first_puzzles(genre, paper, size):
    book = sheet(genre=genre.name, difficulty="easy", size=size, paper=paper, code="c")
    assert book.page_count == 2
    found = puzzles_in("s.pdf")
    assert [(one.page, one.number) for one in found] == [(1, 1), (1, 2), (1, 3)]
    assert min(one.cell for one in found) >= (7.5 if size else 9) * MM - 0.1
    assert {one.puzzle.width for one in found} == {size or 5}
    with pdfplumber.open("s.pdf") as pdf:
        page = pdf.pages[0]
        large = page.filter(lambda one: one.get("size", 0) >= 13)
        for rule in taught(genre).rules:
            assert words_in(large, rule.text)
            assert all(words_in(page, one.caption) for one in (rule.right, rule.wrong))
        assert all(words_in(page, stage.caption) for stage in taught(genre).stages)


def test_a_sheet_takes_any_list_of_rules(monkeypatch):
    module = import_module("omino.genres.fillomino.ui.sheet_rules")
    usual = module.sheet_rules(omino.parse(STRIP))
    right, wrong = example("1 2 2 / 3 3 3 / 1 2 2", "Kept."), example("2 1", "Broken.", "small")
    more = [PicturedRule(f"This is rule {n}.", right, wrong) for n in range(5, 20)]
    rules = (*usual.rules, *more, PicturedRule("This one has no picture."))
    monkeypatch.setattr(module, "sheet_rules", lambda _: replace(usual, rules=rules))
    sheet(STRIP, answers=False)
    text = " ".join(page_texts("s.pdf"))
    assert all(rule.text in text for rule in rules[4:])
    assert text.count("Kept.") == text.count("Broken.") == len(more)
    with pdfplumber.open("s.pdf") as pdf:
        assert all(one["bottom"] < page.height - 30 for page in pdf.pages for one in page.chars)
    assert len(puzzles_in("s.pdf")) == 1


def test_each_level_starts_with_the_rules_and_puzzle_1():
    book = sheet(**LEVELS, count=8)
    found, texts = puzzles_in("s.pdf"), page_texts("s.pdf")
    places = [(1, 1), (1, 2), (1, 3), (2, 4)]
    assert [(one.page, one.number) for one in found] == places + [(p + 2, n) for p, n in places]
    assert ["A solved example" in text for text in texts[:4]] == [True, False, True, False]
    assert [grade for _, grade in book.sets] == ["easy", "medium"]
    names = [re.search(r"Sheet (\S+)", text)[1] for text in texts[:4]]
    assert names == [f"{number}-{page}" for number, _ in book.sets for page in (1, 2)]


@pytest.mark.parametrize("layout", ["sheet", "book"])
def test_no_grades_leaves_none_in_the_text_the_bookmarks_or_the_metadata(layout):
    def traces(**options):
        sheet(**LEVELS, count=2, layout=layout, techniques=True, qr=True, **options)
        with pdfplumber.open("s.pdf") as pdf:
            marks = [title for _, title, *_ in pdf.doc.get_outlines()]
            words = " ".join([*page_texts("s.pdf"), *marks, *pdf.metadata.values()])
        return re.findall(r"\b(?:[Ee]asy|[Mm]edium)\b", words)

    assert traces()
    assert not traces(grades=False)


def test_without_grades_the_teacher_can_still_tell_the_sets_apart():
    flags = "--genre fillomino --size 5 --difficulty easy,medium --code c --layout sheet"
    done = run("book", *flags.split(), "--no-grades", "-o", "s.pdf")
    easy, medium = re.search(r"Set (\d+) is easy.\nSet (\d+) is medium.\n", done.err).groups()
    first, second, key, _ = page_texts("s.pdf")
    assert f"Sheet {easy}-1" in first
    assert f"Sheet {medium}-1" in second
    assert f"the sets are {easy}, {medium}." in key
    for one in puzzles_in("s.pdf"):
        assert omino.grade(one.puzzle) == ("easy", "medium")[one.page - 1]
        assert not one.above
    with pdfplumber.open("s.pdf") as pdf:
        assert len(pdf.pages[0].curves) == len(pdf.pages[1].curves)


def grey_cells(drawn):
    """The cells of the one puzzle in which something is printed in the head start's grey."""
    with pdfplumber.open("s.pdf") as pdf:
        page = pdf.pages[drawn.page - 1]
        marks = page.chars + page.rects + page.curves
        grey = [one for one in marks if one["non_stroking_color"] in (0.55, (0.55,))]
    assert not any(one.get("stroke") or "Bold" in one.get("fontname", "") for one in grey)
    left, top = drawn.corner
    return {
        Cell(
            int(((one["top"] + one["bottom"]) / 2 - top) // drawn.cell),
            int(((one["x0"] + one["x1"]) / 2 - left) // drawn.cell),
        ): one.get("text")
        for one in grey
    }


@each_genre
@pytest.mark.parametrize(("layout", "percent"), [("sheet", 1), ("sheet", 99), ("book", 40)])
def test_a_head_start_is_the_first_entries_of_the_explanation(genre, layout, percent):
    puzzle = omino.generate(genre.name, size=6, difficulty="medium", code="h").puzzle
    sheet(puzzle, layout=layout, head_start=percent)
    shown = grey_cells(puzzles_in("s.pdf")[-1])
    steps = [
        {Cell(row, col): value for row, col, value in step.sets if value not in (0, ".")}
        for step in omino.explain(puzzle).steps
    ]
    total = sum(map(len, steps))
    assert len(shown) == {1: 1, 40: round(0.4 * total), 99: total - 1}[percent]
    for entries in steps:
        given = entries.keys() & shown.keys()
        assert given == entries.keys() or given == shown.keys()
        assert all(shown.pop(cell) in (None, str(entries[cell])) for cell in given)
    assert not shown
    assert genre.primer().head_start_key in " ".join(page_texts("s.pdf"))


def test_an_introduction_opens_each_set_and_techniques_follow_the_sheets():
    sheet(**LEVELS, count=2, introduction="Work <b>in pairs</b>.", techniques=True)
    texts = page_texts("s.pdf")
    assert all("Work <b>in pairs</b>. Write a number" in text for text in texts[:2])
    assert texts[2].startswith("Fillomino techniques")


@pytest.mark.parametrize("examples", [True, False])
def test_a_long_introduction_runs_on_and_leaves_the_puzzle_its_room(examples):
    sheet(STRIP, introduction="Word " * 1500, examples=examples)
    assert " ".join(page_texts("s.pdf")).count("Word") == 1500
    assert puzzles_in("s.pdf")[0].cell >= 7.5 * MM


def test_without_examples_a_page_holds_six_under_the_rules_in_brief():
    assert sheet(genre="fillomino", size=5, code="c", examples=False).page_count == 2
    assert [one.page for one in grids("s.pdf")] == [1] * 6 + [2] * 6
    assert genre_named("fillomino").primer().brief in page_texts("s.pdf")[0]


def test_flags_a_file_and_python_give_the_same_bytes():
    sheet(STRIP, grades=False, head_start=50)
    Path("b.toml").write_text('layout = "sheet"\ngrades = false\nhead-start = 50')
    run("book", STRIP, "--config", "b.toml", "-o", "t.pdf")
    run("book", STRIP, "--layout", "sheet", "--no-grades", "--head-start", "50%", "-o", "f.pdf")
    assert Path("s.pdf").read_bytes() == Path("t.pdf").read_bytes() == Path("f.pdf").read_bytes()


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ("--head-start 100", "from 0 to 99"),
        ("--head-start=-1", "from 0 to 99"),
        ("--head-start 2.5", "from 0 to 99"),
        ("--no-grades --qr-site https://example.org/", "shows the grade"),
        ("--no-examples", "is for --layout sheet"),
    ],
)
def test_a_wrong_choice_is_refused(flags, words):
    done = run("book", STRIP, *flags.split(), "-o", "s.pdf")
    assert done.code == 2
    assert words in done.err
    assert not Path("s.pdf").exists()


def test_large_print_on_small_paper_shortens_a_pages_foot():
    book = sheet([STRIP], paper="a5", large_print=True, techniques=True)
    assert not book.warnings
    assert any("Techniques, 1/" in text for text in page_texts("s.pdf"))
