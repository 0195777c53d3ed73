"""A book's hints help without spoiling, as measured from the PDF."""

import re
from dataclasses import dataclass, fields

import pdfplumber
import pytest

import omino
from omino.books import crux_hints
from omino.core.limit import Limit
from omino.core.scene import Role
from omino.deduction.reason import Claim
from omino.genres import GENRES, genre_of
from omino.languages.catalogue import catalogue_of
from omino.text.nudges import NUDGES, Nudges
from omino.walkthrough.solution import solution_of
from tests.languages.test_catalogues import variables
from tests.support.book_pages import SAMPLES, page_texts

NAMED = re.compile(r"(?:group|block)\s([A-Z])\b", re.IGNORECASE)
# The last two have so few blanks that a quarter of them is less than their hints point to.
PUZZLES = [omino.parse(link) for link in (*SAMPLES, "fillomino/4/1/3h1", "fillomino/6/1/h6i")]


@dataclass
class Card:
    """A second hint. `entries` are what its picture fills in, by row and column from 0."""

    number: int
    words: str
    letters: set
    rings: int
    entries: dict


def cards_on(page):
    rules = [line for line in page.lines if line["width"] > 150 and line["linewidth"] < 1]
    for rule in rules:
        left, top, right = rule["x0"], rule["top"], rule["x1"]
        label = page.within_bbox((left - 1, top - 22, right + 1, top + 2)).extract_text()
        under = [one["top"] - 18 for one in rules if one["top"] > top and one["x0"] == left]
        card = page.within_bbox((left - 1, top + 1, right + 1, min([page.height - 55, *under])))
        yield card_of(int(label.split()[0]), card)


def card_of(number, card):
    xs = sorted({round(line["x0"], 1) for line in card.lines if not line["width"]})
    ys = sorted({round(line["top"], 1) for line in card.lines if not line["height"]})
    cell = xs[1] - xs[0]
    left, right = (
        edge(line[side] for line in card.lines) for edge, side in ((min, "x0"), (max, "x1"))
    )
    top = min(ys[0], *(line["top"] for line in card.lines))
    bottom = max(line["bottom"] for line in card.lines)

    def is_pictured(thing):
        return thing["x1"] < right + cell / 2 and thing["top"] < bottom

    picture = [*filter(is_pictured, card.chars)]
    letters = [char for char in picture if char["text"].isalpha()]
    digits = [char for char in picture if char["text"].isdigit()]
    first_row = int(next(char["text"] for char in digits if char["x1"] < left))
    first_col = int(next(char["text"] for char in digits if char["bottom"] < top))

    def place(thing):
        x, y = (thing["x0"] + thing["x1"]) / 2 - left, (thing["top"] + thing["bottom"]) / 2 - top
        return first_row - 1 + int(y // cell), first_col - 1 + int(x // cell)

    inside = [one for one in digits if one["x0"] > left and one["bottom"] > top]
    entries = {place(one): int(one["text"]) for one in inside if "Bold" not in one["fontname"]}
    squares = [one for one in card.rects if one["fill"] and 0.6 < one["width"] / cell < 0.7]
    entries |= {place(one): "o" for one in squares if one["non_stroking_color"] not in (1, (1,))}
    rings = [one for one in card.curves if not one["fill"] and 0.88 < one["width"] / cell < 0.94]
    words = card.filter(lambda one: not is_pictured(one)).extract_text(x_tolerance=1)
    return Card(number, " ".join(words.split()), {c["text"] for c in letters}, len(rings), entries)


@pytest.fixture(scope="module", params=[False, True], ids=["usual", "large"])
def cards(request, tmp_path_factory):
    path = tmp_path_factory.mktemp("hints") / "book.pdf"
    omino.book(PUZZLES, path, hints=True, large_print=request.param)
    with pdfplumber.open(path) as pdf:
        contents = pdf.pages[2].extract_text()
        first, stop = map(int, re.search(r"Second hints (\d+)\s+Answers (\d+)", contents).groups())
        pages = [page for page in pdf.pages[first - 1 : stop - 1] if page.rects]
        found = [card for page in pages for card in cards_on(page)]
    assert sorted(card.number for card in found) == [*range(1, len(PUZZLES) + 1)]
    return found


def test_no_hint_fills_over_a_quarter_of_its_puzzles_blanks(cards):
    for card in cards:
        puzzle = PUZZLES[card.number - 1]
        assert len(card.entries) <= (puzzle.grid.area - len(puzzle.clues())) / 4, card
    assert {type(value) for card in cards for value in card.entries.values()} == {int, str}


def test_a_hint_fills_only_what_comes_before_the_crux(cards):
    for card in filter(lambda one: one.entries, cards):
        solution = omino.explain(PUZZLES[card.number - 1])
        known = {(r, c): v for step in solution.steps[: solution.crux] for r, c, v in step.sets}
        assert all(known[at] == (1 if v == "o" else v) for at, v in card.entries.items()), card


def test_every_mark_that_a_hint_names_is_drawn_and_no_other(cards):
    for card in cards:
        assert set(NAMED.findall(card.words)) == card.letters, card
        assert card.rings == ("ringed" in card.words), card
    assert {"A", "B"} <= set().union(*(card.letters for card in cards))
    assert any(card.rings for card in cards)


def test_a_sheets_two_hints_are_on_pages_of_their_own():
    omino.book(PUZZLES[:1], "s.pdf", layout="sheet", hints=True, answers=False)
    hint = crux_hints.crux_hint(PUZZLES[0], solution_of(PUZZLES[0], Limit()).trace)
    first, second = page_texts("s.pdf")[-2:]
    start = " ".join(hint.start.split())
    assert (start in first, start in second, hint.technique in second) == (True, False, True)


@pytest.mark.parametrize("has_words", [True, False])
def test_any_step_can_be_hinted_at_even_with_no_words_of_its_own(has_words, monkeypatch):
    for name in () if has_words else NUDGES:
        monkeypatch.setitem(NUDGES, name, Nudges())
    for puzzle in PUZZLES:
        trace, lessons = solution_of(puzzle, Limit()).trace, genre_of(puzzle).course().lessons
        for step in trace.deductions:
            monkeypatch.setattr(crux_hints, "crux_of", lambda _, step=step: step)
            hint = crux_hints.crux_hint(puzzle, trace)
            shapes = hint.picture.shapes
            assert set(NAMED.findall(hint.nudge)) == {
                s.text for s in shapes if s.role is Role.LETTER
            }
            assert re.search(r"row\s\d+, column\s\d+", hint.start, re.IGNORECASE)
            assert not NAMED.search(hint.start)
            if not has_words:
                ideas = [one.idea for one in lessons if one.teaches(step.technique.id)]
                assert "ringed cell" in hint.nudge
                assert "Suppose" in hint.nudge or str(ideas[0]) in hint.nudge


@pytest.mark.parametrize("genre", GENRES, ids=lambda genre: genre.name)
def test_each_message_fits_the_fields_of_its_claim(genre):
    def kinds(kind):
        return [one for child in kind.__subclasses__() for one in (child, *kinds(child))]

    genre.reasoner()
    claims = {one.__name__: one for one in kinds(Claim) if genre.name in one.__module__}
    nudges, english = NUDGES[genre.name], catalogue_of("en")
    for name, message in (*nudges.questions.items(), *nudges.endings.items()):
        known = {"target", "value", "things", *(field.name for field in fields(claims[name]))}
        assert variables(english, message) <= known, name
