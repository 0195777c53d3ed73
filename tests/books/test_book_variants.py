"""Variants and shapes in books and on worksheets."""

from itertools import combinations
from pathlib import Path

import pdfplumber
import pytest

import omino
from omino.books.hint_picture import HintPicture
from omino.books.variants import example_like
from omino.core.scene import Role
from omino.genres import genre_of
from omino.genres.fillomino.variants import VARIANTS
from tests.support.book_pages import page_texts
from tests.support.command import run

CHECKERED = "fillomino/v:checkered/4/4/53h53j33h22"
ODD = "fillomino/v:all-odd/4/4/13h53j53h13"
SNAKES = "snakepit/v:no-2x2/3/2/3j0f0"
SHAPE = "fillomino/v:holes/4/3/033g2012g10g"
PLAIN = "fillomino/5/3/52j5h1g5h3"
MIXED = [CHECKERED, PLAIN, SNAKES, SHAPE, ODD]
NEW = {"genre": "fillomino", "size": 5, "difficulty": "easy", "code": "a"}


def brief(name):
    return f"{VARIANTS[name].title}: {VARIANTS[name].brief or VARIANTS[name].sentence}"


def page_with(texts, words):
    (found,) = [number for number, text in enumerate(texts) if text.startswith(words)]
    return found


def test_each_section_follows_the_rules_of_its_variant():
    omino.book(None, "b.pdf", **NEW, variant="none/checkered/all-odd,no-2x2", count=6, per_page=2)
    texts = page_texts("b.pdf")
    assert texts[0].startswith("Fillomino, with variants")
    assert "Checkered:" not in texts[page_with(texts, "Fillomino: Easy")]
    for titles, names in (("Checkered", ["checkered"]), ("All Odd, No 2×2", ["all-odd", "no-2x2"])):
        section = page_with(texts, f"{titles}: Easy")
        rules = texts[section - 1]
        assert rules.startswith(f"The rules of {titles}") and "A solved example" in rules
        for name in names:
            assert VARIANTS[name].sentence in rules
            assert texts[section].count(brief(name)) == 2
        assert " ".join(texts[page_with(texts, "Answers") :]).count(titles) == 2


@pytest.mark.parametrize("variant", ["no-2x2, all-odd", ["all-odd", "no-2x2"]])
def test_commas_and_lists_combine_variants(variant):
    omino.book(None, "b.pdf", **NEW, variant=variant, count=1)
    assert page_texts("b.pdf")[0].startswith("Fillomino: All Odd, No 2×2")


@pytest.mark.parametrize("layout", ["book", "sheet"])
def test_a_mixed_file_has_each_rule_by_its_own_grid(layout):
    omino.book(MIXED, "b.pdf", layout=layout, per_page=1, examples=layout == "book")
    texts = page_texts("b.pdf")
    assert VARIANTS["snake-pit"].sentence in " ".join(texts)
    first = page_with(texts, "Puzzles Puzzles 1–5") if layout == "book" else 0
    for link, text in zip(MIXED, texts[first:], strict=False):
        assert {name for name in VARIANTS if brief(name) in text} == {*omino.parse(link).variants}
    answers = " ".join(texts[first + len(MIXED) :])
    assert all(title in answers for title in ("Checkered", "No 2×2, Snake Pit", "All Odd"))


def test_a_worksheet_says_which_puzzles_a_rule_is_for():
    omino.book([CHECKERED, ODD], "mixed.pdf", layout="sheet")
    omino.book([ODD], "one.pdf", layout="sheet")
    assert "Only in Checkered puzzles" in page_texts("mixed.pdf")[0]
    assert "Only in" not in (text := page_texts("one.pdf")[0]) and "You need every rule" in text


@pytest.mark.parametrize("options", [{"qr": True, "per_page": 4}, {"large_print": True}])
def test_no_rule_runs_into_other_words_or_off_its_page(options):
    assert "type" not in " ".join(omino.book(MIXED, "b.pdf", **options).warnings)
    with pdfplumber.open("b.pdf") as pdf:
        for page in pdf.pages:
            words = page.extract_words()
            assert all(35 < one["x0"] < one["x1"] < page.width - 35 for one in words)
            for one, other in combinations(words, 2):
                across = min(one["x1"], other["x1"]) - max(one["x0"], other["x0"])
                down = min(one["bottom"], other["bottom"]) - max(one["top"], other["top"])
                assert min(across, down) < 1, (page.page_number, one["text"], other["text"])


def test_an_example_needs_its_variant_and_gives_no_answer_away():
    like = omino.parse(ODD)
    puzzle, answer = example_like(like, [])
    assert (puzzle.variants, omino.solve(puzzle).status) == (like.variants, "unique")
    assert omino.solve(puzzle.with_variants([])).status == "multiple"
    assert example_like(like, [answer])[1] != answer


def test_puzzles_that_name_no_rules_take_the_variant():
    bare = omino.parse(ODD).with_variants([])
    Path("p.txt").write_text(omino.write(bare, "grid"))
    Path("b.toml").write_text('variant = ["all-odd"]')
    omino.book([ODD], "named.pdf")
    omino.book([bare], "python.pdf", variant="all-odd")
    run("book", "p.txt", "--variant", "all-odd", "-o", "flag.pdf")
    run("book", "p.txt", "--config", "b.toml", "-o", "file.pdf")
    assert len({Path(f"{n}.pdf").read_bytes() for n in ("named", "python", "flag", "file")}) == 1


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (f"{ODD} --variant checkered", "names its own rules"),
        (f"{PLAIN} --variant none/checkered", "not with PUZZLE"),
        ("--genre fillomino --variant checkered/Checkered", "twice"),
        ("--genre fillomino --variant checkered/liar", "unknown variant 'liar'"),
        ("--genre fillomino --variant none/all-even --size 5", "5x5"),
        ("--genre evolomino --variant checkered", "no option variant"),
    ],
)
def test_a_wrong_variant_is_refused_before_generating(arguments, cause, no_generating):
    done = run("book", *arguments.split(), "-o", "b.pdf")
    assert (done.code, done.err.count("\n")) == (2, 1) and cause in done.err


@pytest.mark.parametrize("variant", ["none/trinudo", "trinudo/none"])
def test_sets_of_sheets_keep_the_order_of_their_variants(variant):
    omino.book(None, "s.pdf", **NEW, layout="sheet", variant=variant, count=4, answers=False)
    has_rule = [VARIANTS["trinudo"].sentence in text for text in page_texts("s.pdf")]
    assert [has_rule[0], has_rule[-1]] == [name == "trinudo" for name in variant.split("/")]


def test_a_stray_slash_adds_no_section():
    with pytest.raises(omino.OptionError, match="empty section"):
        omino.book(None, "b.pdf", **NEW, variant="checkered/")


def test_a_head_start_on_a_grey_cell_is_black():
    puzzle = omino.parse("Snake Pit\no g .")
    drawing = genre_of(puzzle).drawing
    roles = [shape.role for cell in puzzle.cells() for shape in drawing.head_start(puzzle, cell, 3)]
    assert roles == [Role.HEAD_START, Role.ENTRY, Role.HEAD_START]


def test_holes_are_no_blanks_for_a_hints_picture_to_fill():
    puzzle = omino.parse("Fillomino\n5 . . . .\n# # # # #\n# # # # #")
    picture = HintPicture(puzzle, dict.fromkeys(puzzle.cells(), 5))
    picture.letter(puzzle.cells())
    assert sum(shape.role is Role.ENTRY for shape in picture.scene().shapes) == 1
