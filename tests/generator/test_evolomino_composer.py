"""Designed Evolominos and finished drafts, checked from their links and by brute force."""

import random
from dataclasses import replace
from itertools import islice

import pytest

import omino
from benchmarks.evolomino_composer import looks
from omino.core.bitboard import BitGrid
from omino.core.errors import OptionError
from omino.core.grade import Grade
from omino.core.grid import Cell, Grid
from omino.core.progress import watched_by
from omino.generator.candidate import Candidate
from omino.generator.failure import NotFoundError
from omino.generator.randomness import Chance
from omino.generator.recipe import Draft
from omino.genres import genre_named
from omino.genres.evolomino.generator.answers.fitting import Fitting
from omino.genres.evolomino.generator.answers.layout import Layout
from omino.genres.evolomino.generator.answers.motifs import Motifs
from omino.genres.evolomino.generator.answers.reflection import Reflection
from omino.genres.evolomino.generator.answers.taste import TASTES
from omino.genres.evolomino.generator.drafts.sparest import sparest_answer
from omino.genres.evolomino.generator.quick.winding import Winding
from omino.genres.evolomino.puzzle import Evolomino
from omino.genres.evolomino.rules import blocks, broken_rules
from tests.support import brute_evolomino

GENRE = genre_named("evolomino")
MOVES = {
    "rotational": lambda last, row, col: (last - row, last - col),
    "mirror": lambda last, row, col: (row, last - col),
    "quarter": lambda last, row, col: (col, last - row),
    "diagonal": lambda _last, row, col: (col, row),
}


def across(row, first, last):
    return tuple(Cell(row, col) for col in range(first, last + 1))


def draft(width, height, *arrows, black=(), printed=()):
    black, printed = (frozenset(Cell(*cell) for cell in cells) for cells in (black, printed))
    return Evolomino(Grid(width, height), black, printed, arrows)


def answer_of(made):
    return GENRE.formats.read_rows(made.puzzle, made.answer)


def assert_finishes(made, unfinished):
    puzzle = omino.parse(made.puzzle.url)
    assert puzzle.black >= unfinished.black
    assert puzzle.printed >= unfinished.printed
    assert puzzle.arrows == (unfinished.arrows or puzzle.arrows) != ()
    assert omino.solve(puzzle) == omino.Proof("unique", made.answer)
    assert omino.grade(puzzle) == made.grade != "beyond"


def assert_symmetric(puzzle, symmetry):
    for cells in (puzzle.arrow_cells, puzzle.black):
        assert {MOVES[symmetry](puzzle.width - 1, *cell) for cell in cells} == cells


@pytest.fixture(scope="module")
def medium():
    return omino.generate("evolomino", size=7, difficulty="medium", code="harbour")


@pytest.mark.parametrize(
    ("symmetry", "is_winding"), [("none", True), *((name, False) for name in ["none", *MOVES])]
)
def test_every_layout_that_the_search_passes_through_keeps_the_rules(symmetry, is_winding):
    bits = BitGrid(Grid(9, 9))
    partners = Reflection(bits, symmetry)
    chance = Chance(symmetry)
    arrows = Winding(bits, chance) if is_winding else Motifs(partners, chance, 0.3)
    fitting = Fitting(Layout(bits, partners), TASTES[Grade.HARD], chance, arrows)
    fitting.start()
    for _ in range(25):
        fitting.improve(3)
        assert not broken_rules(fitting.layout.puzzle(), fitting.layout.answer())
    assert fitting.layout.chains


@pytest.mark.parametrize("size", [(70, 2), (3, 41), (1, 60), (45, 25)])
def test_tiles_join_into_one_full_answer(size):
    grid = Grid(*size)
    planted = GENRE.planter()(grid, {}).plant(Chance("harbour"))
    assert not broken_rules(planted.puzzle, planted.answer)
    assert len(planted.puzzle.printed) >= 0.4 * grid.area


def test_designed_puzzles_have_calm_arrows_and_shapes_to_discover():
    made = [omino.generate("evolomino", size=8, code=str(number)) for number in range(5)]
    figures = looks([one.puzzle for one in made])
    assert figures["Chains that start with one square, %"] <= 50
    assert figures["Chains that start with three or more, %"] >= 30
    assert figures["Bends in an arrow, mean"] <= 2
    assert figures["Largest block, median"] >= 7


def test_an_easy_puzzle_has_small_blocks():
    for number in range(4):
        made = omino.generate(
            "evolomino", size=8, difficulty="easy", theme="turn", code=str(number)
        )
        assert max(map(len, blocks(answer_of(made)))) <= 5


@pytest.mark.parametrize("symmetry", MOVES)
@pytest.mark.parametrize("style", ["designed", "quick"])
@pytest.mark.parametrize("size", [6, 7])
def test_arrows_and_black_cells_stand_as_the_symmetry_says(size, style, symmetry):
    options = {"size": size, "style": style, "symmetry": symmetry, "code": "harbour"}
    made = omino.generate("evolomino", difficulty="easy" if size == 6 else "medium", **options)
    assert_symmetric(made.puzzle, symmetry)
    assert_finishes(made, draft(size, size))


def test_a_symmetry_that_leaves_no_room_is_named():
    with pytest.raises(OptionError, match="the symmetry none"):
        omino.generate("evolomino", size=(4, 1), symmetry="mirror")


@pytest.mark.parametrize("technique", ["two blocks needed", "no room", "crowding"])
@pytest.mark.parametrize("style", ["designed", "quick"])
def test_a_technique_is_taught(style, technique):
    made = omino.generate("evolomino", size=6, style=style, teach=technique, code="harbour")
    explanation = omino.explain(made.puzzle)
    assert (technique, made.grade) in {(step.technique, step.tier) for step in explanation.steps}
    assert explanation.grade == made.grade


@pytest.mark.parametrize("difficulty", [None, "easy", "hard"])
def test_one_arrow_across_a_blank_grid_is_enough(difficulty):
    one_arrow = draft(7, 7, across(3, 0, 6))
    made = omino.compose(one_arrow, difficulty=difficulty, code="harbour")
    assert_finishes(made, one_arrow)
    assert made.grade == (difficulty or made.grade)


def test_a_small_draft_is_finished_exactly_if_it_has_an_answer():
    rng, finished = random.Random(15), 0
    for _ in range(60):
        if not (unfinished := brute_evolomino.random_puzzle(rng, 16)).arrows:
            continue
        if next(brute_evolomino.answers(unfinished), None) is None:
            with pytest.raises(OptionError, match=r"contradicts itself|no evolomino fits"):
                omino.compose(unfinished, code="harbour")
            continue
        made = omino.compose(unfinished, code="harbour")
        assert_finishes(made, unfinished)
        assert list(islice(brute_evolomino.answers(made.puzzle), 2)) == [answer_of(made)]
        finished += 1
    assert finished >= 5


def test_the_proofs_answer_is_the_first_that_brute_force_lists():
    unfinished = draft(5, 3, across(1, 0, 4), printed=[(0, 0), (2, 3)])
    cells = list(unfinished.grid.cells())
    first = min(brute_evolomino.answers(unfinished), key=lambda one: [one[c] for c in cells])
    assert sparest_answer(GENRE.prover(), unfinished, 1) == first


def test_a_square_that_only_a_huge_block_can_reach_is_covered():
    unfinished = draft(14, 3, (Cell(0, 0), Cell(1, 0), Cell(2, 0)), printed=[(0, 11)])
    made = omino.compose(unfinished, code="harbour")
    assert_finishes(made, unfinished)


def test_a_draft_with_no_arrows_gains_some():
    unfinished = draft(7, 6, black=[(2, 2), (3, 3)], printed=[(0, 0), (0, 1), (5, 6)])
    assert_finishes(omino.compose(unfinished, code="harbour"), unfinished)


@pytest.mark.parametrize("has_arrows", [True, False])
def test_a_drafts_answer_is_kept(medium, has_arrows):
    unfinished = draft(7, 7, *(medium.puzzle.arrows if has_arrows else ()))
    made = omino.compose(unfinished, answer=medium.answer, code="another")
    assert made.answer == medium.answer
    assert_finishes(made, unfinished)


def test_a_finished_draft_stays_as_it_is_or_is_made_easier(medium):
    assert omino.compose(medium.puzzle).puzzle == medium.puzzle
    easier = omino.compose(medium.puzzle, difficulty="easy", code="harbour")
    assert easier.grade == "easy"
    assert_finishes(easier, medium.puzzle)
    with pytest.raises(OptionError, match="the difficulty medium"):
        omino.compose(medium.puzzle, difficulty="hard")


def test_a_drafts_black_cells_gain_their_partners():
    unfinished = draft(7, 7, across(3, 0, 6), black=[(0, 1)])
    made = omino.compose(unfinished, symmetry="mirror", code="harbour")
    assert_symmetric(made.puzzle, "mirror")
    assert_finishes(made, unfinished)


@pytest.mark.parametrize(
    ("unfinished", "options", "message"),
    [
        (draft(5, 5, across(0, 0, 2)), {"symmetry": "mirror"}, "no arrow matches the one at r1c1"),
        (
            draft(5, 5, black=[(0, 0)], printed=[(0, 4)]),
            {"symmetry": "mirror"},
            "r1c1 is black, but r1c5 holds a square",
        ),
        (draft(4, 1, black=[(0, 0)]), {"answer": ["o.oo"]}, "r1c1|row 1, column 1"),
        (draft(4, 1), {"answer": ["...."]}, "no squares"),
    ],
)
def test_what_plainly_cannot_be_is_refused(unfinished, options, message):
    with pytest.raises(OptionError, match=message):
        omino.compose(unfinished, **options)


@pytest.mark.parametrize(
    ("unfinished", "answer", "stuck"),
    [
        # The printed square is walled in.
        (draft(5, 5, black=[(0, 1), (1, 0)], printed=[(0, 0)]), None, Cell(0, 0)),
        # No clue can rule out a first block on the arrow's tail.
        (draft(7, 2, across(1, 0, 4)), ["..o.oo.", "..o.o.."], Cell(1, 0)),
        # No block has three squares or five.
        (draft(9, 1), ["o.oo.oooo"], Cell(0, 5)),
    ],
)
def test_a_draft_that_cannot_be_finished_says_where(unfinished, answer, stuck):
    with pytest.raises(NotFoundError) as raised:
        omino.compose(unfinished, answer=answer, code="harbour")
    assert stuck in raised.value.stall.cells
    assert stuck in raised.value.stall.helpful


def test_a_breach_is_seen_whatever_made_the_puzzle():
    unfinished = draft(5, 3, across(1, 0, 4), printed=[(0, 0)])
    recipe = GENRE.recipe({"size": (5, 3), "symmetry": "mirror"}, Draft(unfinished))

    def breach(**changes):
        puzzle = replace(unfinished, **changes)
        return GENRE.composer_for(recipe).breach(Candidate(puzzle, {}, None))

    assert breach() is None
    assert breach(black=frozenset([Cell(2, 0)])) == "symmetry"
    assert breach(arrows=(across(1, 0, 3),)) == "symmetry"
    assert breach(printed=frozenset()) == "draft"
    assert breach(arrows=(across(1, 0, 4)[::-1],)) == "draft"


def test_progress_is_reported_and_changes_nothing(medium):
    seen = []
    with watched_by(seen.append):
        again = omino.generate("evolomino", size=7, difficulty="medium", code="harbour")
    assert again == medium
    assert "fitting chains to arrows" in {str(progress.doing) for progress in seen}
