"""Composed Fillominos: each kind of draft and each option, checked from the printed puzzle."""

import random
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import pytest

import omino
from omino.core.bitboard import BitGrid
from omino.core.grade import Grade
from omino.core.grid import Cell, Grid
from omino.core.progress import watched_by
from omino.generator.failure import NotFoundError
from omino.generator.randomness import Chance
from omino.generator.symmetry import SYMMETRIES
from omino.genres import genre_named
from omino.genres.fillomino.generator.breach import breach_of
from omino.genres.fillomino.generator.designed.patterns import designed
from omino.genres.fillomino.generator.rough.board import BrokenError, Ground, RoughBoard
from omino.genres.fillomino.generator.rough.guessing import answers as guessed_answers
from omino.genres.fillomino.puzzle import Fillomino
from tests.support import brute_fillomino

EXAMPLES = Path(__file__).resolve().parents[2] / "docs" / "examples"
GRID = Grid(6, 6)
IMAGES = {
    "rotational": lambda size, row, col: (size - 1 - row, size - 1 - col),
    "mirror": lambda size, row, col: (row, size - 1 - col),
    "quarter": lambda size, row, col: (col, size - 1 - row),
    "diagonal": lambda _size, row, col: (col, row),
    "none": lambda _size, row, col: (row, col),
}


def is_symmetric(cells, size, symmetry):
    return {IMAGES[symmetry](size, *cell) for cell in cells} == set(cells)


def composed(draft, **options):
    made = omino.compose(draft, **{"code": "harbour", **options})
    puzzle = omino.parse(made.puzzle.url)
    assert omino.solve(puzzle) == omino.Proof("unique", made.answer)
    assert omino.explain(puzzle).grade == made.grade != "beyond"
    assert draft.clues().items() <= puzzle.clues().items()
    assert (puzzle.borders, puzzle.variants) == (draft.borders, draft.variants)
    assert not draft.hidden or puzzle.clues().keys() == {*draft.hidden, *draft.clues()}
    return made


@pytest.fixture(scope="module")
def made():
    return omino.generate("fillomino", size=6, code="quay")


@pytest.fixture(scope="module")
def pattern(made):
    return Fillomino(GRID, hidden=frozenset(made.puzzle.clues()))


def test_the_rough_board_and_its_guesses_agree_with_brute_force():
    rng, verdicts = random.Random(1), set()
    for _ in range(300):
        puzzle = brute_fillomino.random_puzzle(rng)
        answers = list(brute_fillomino.answers(puzzle))
        board = None
        with suppress(BrokenError):
            (tried := RoughBoard(Ground(puzzle, Grade.MEDIUM), puzzle.clues())).settle()
            board = tried
        if board is None:
            assert not answers
            continue
        assert all(board.position().items() <= answer.items() for answer in answers)
        assert board.open or len(answers) == 1
        found, is_all = guessed_answers(board, board.open, 40)
        assert all(one.position() in answers for one in found)
        if is_all and board.open:
            assert len(answers) == len(found)
            verdicts.add(len(found))
    assert verdicts == {0, 1}


@pytest.mark.parametrize("symmetry", SYMMETRIES)
@pytest.mark.parametrize("size", [4, 7, 10, 17])
def test_patterns_are_symmetric_and_varied(size, symmetry):
    bits = BitGrid(Grid(size, size))
    patterns = {designed(bits, symmetry, 0.36, Chance(str(code))).cells for code in range(6)}
    assert all(is_symmetric(bits.cells(cells), size, symmetry) for cells in patterns)
    if size >= 10:
        assert len(patterns) >= 5
        assert all(0.25 < cells.bit_count() / size**2 < 0.47 for cells in patterns)


@pytest.mark.parametrize("difficulty", [None, "easy", "medium", "hard"])
def test_each_question_mark_gets_a_number(pattern, difficulty):
    assert difficulty in (None, composed(pattern, difficulty=difficulty).grade)


def test_numbers_and_question_marks_may_be_mixed(made, pattern):
    composed(pattern.with_clues(dict(made.puzzle.numbers[::3])))


@pytest.mark.parametrize(
    "marks",
    [{"variants": ("trinudo",)}, {"borders": frozenset(GRID.edges()[::9])}],
    ids=["t", "wall"],
)
def test_rare_marks_stay(pattern, marks):
    composed(replace(pattern, **marks))
    composed(Fillomino(GRID, **marks))


def test_a_unique_draft_gains_clues_only_to_become_easier(made):
    assert composed(made.puzzle).puzzle == made.puzzle
    assert composed(made.puzzle, difficulty="easy").grade == "easy"
    with pytest.raises(NotFoundError, match="no expert fillomino for this draft: try the diff"):
        omino.compose(made.puzzle, difficulty="expert")


@pytest.mark.parametrize("step", [2, 7])
def test_a_loose_draft_gains_clues_that_keep_to_the_options(made, step):
    draft = replace(made.puzzle, numbers=made.puzzle.numbers[::step])
    assert is_symmetric(composed(draft, symmetry="mirror").puzzle.clues(), 6, "mirror")
    added = composed(draft, numbers="1-4").puzzle.clues().items() - draft.clues().items()
    assert {number for _, number in added} <= {1, 2, 3, 4}


def test_a_draft_that_forces_a_large_region_is_finished():
    draft = Fillomino(GRID, tuple((cell, 25) for cell in GRID.cells()[::7]))
    assert composed(draft).answer[0][0] == 25


def test_an_answer_is_kept(made, pattern):
    assert composed(pattern, answer=made.answer).puzzle == made.puzzle
    kept = composed(Fillomino(GRID), answer=made.answer, symmetry="quarter")
    assert kept.answer == made.answer
    assert is_symmetric(kept.puzzle.clues(), 6, "quarter")


def test_the_cells_that_a_stall_names_do_help(made, pattern):
    draft = replace(pattern, hidden=frozenset(sorted(pattern.hidden)[4:]))
    with pytest.raises(NotFoundError, match=r"stalls at .* try a \? at r\dc\d") as caught:
        omino.compose(draft, answer=made.answer)
    stall = caught.value.stall
    assert set(stall.helpful) <= set(stall.cells) - draft.hidden
    composed(replace(draft, hidden=draft.hidden | set(stall.helpful)), answer=made.answer)


def test_too_bare_a_pattern_says_where_it_stalls():
    with pytest.raises(NotFoundError) as caught:
        omino.compose(Fillomino(Grid(3, 3), hidden=frozenset([Cell(0, 0)])), numbers=[2])
    assert Cell(2, 2) in caught.value.stall.cells
    assert caught.value.stall.helpful


def test_a_pattern_without_the_symmetry_is_refused():
    with pytest.raises(omino.OptionError, match="r1c1 has a clue, and r1c6 has none"):
        omino.compose(Fillomino(GRID, hidden=frozenset([Cell(0, 0)])), symmetry="mirror")


@pytest.mark.parametrize(("name", "code"), [("heart", "for-you"), ("2027", "new-year")])
def test_the_examples_compose(name, code):
    composed(omino.parse((EXAMPLES / f"{name}.txt").read_text(encoding="utf-8")), code=code)


@pytest.mark.parametrize("style", ["designed", "quick"])
class TestBothStyles:
    @pytest.mark.parametrize("numbers", [{2, 3}, {4, 5, 6}, {1, 2, 3, 11}])
    def test_only_the_numbers_are_printed(self, style, numbers):
        made = omino.generate("fillomino", size=6, style=style, numbers=numbers, code="harbour")
        assert set(made.puzzle.clues().values()) <= numbers

    @pytest.mark.parametrize("symmetry", ["quarter", "diagonal"])
    def test_the_symmetries_of_a_square(self, style, symmetry):
        made = omino.generate("fillomino", size=7, style=style, symmetry=symmetry, code="harbour")
        assert is_symmetric(made.puzzle.clues(), 7, symmetry)

    @pytest.mark.parametrize("technique", ["lone pair", "keep apart", "crowding"])
    def test_a_technique_is_taught(self, style, technique):
        made = omino.generate("fillomino", size=6, style=style, teach=technique, code="harbour")
        assert (technique, made.grade) in {
            (step.technique, step.tier) for step in omino.explain(made.puzzle).steps
        }

    @pytest.mark.parametrize(
        ("options", "words"),
        [
            ({"numbers": "1"}, "1s alone"),
            ({"numbers": "6,7", "max_region": 5}, "a max-region of 7"),
            ({"numbers": "70"}, "too large"),
        ],
    )
    def test_impossible_numbers_are_refused(self, style, options, words):
        with pytest.raises(omino.OptionError, match=words):
            omino.generate("fillomino", style=style, **options)


def test_a_grid_of_several_tiles_reports_its_progress():
    seen = []
    with watched_by(seen.append):
        made = omino.generate("fillomino", size=(18, 8), difficulty="easy", code="harbour")
    assert "setting numbers" in {str(progress.doing) for progress in seen}
    assert max(made.puzzle.clues().values()) <= 6


@pytest.mark.parametrize(
    "options", [{"symmetry": "mirror"}, {"numbers": "3"}, {"max_region": 2}, {"unclued": "none"}]
)
def test_a_breach_of_each_option_is_seen(options):
    answer = dict(zip(Grid(6, 1).cells(), (3, 3, 3, 1, 2, 2), strict=True))
    blank = Fillomino(Grid(6, 1))
    puzzle = blank.with_clues({Cell(0, 0): 3, Cell(0, 4): 2})

    def breach(**given):
        recipe = genre_named("fillomino").recipe({"size": (6, 1), "symmetry": "none", **given})
        return breach_of(recipe, blank, puzzle, answer)

    assert breach() is None
    assert breach(**options) == next(iter(options)).replace("_", "-")


@pytest.mark.parametrize("style", ["designed", "quick"])
def test_two_numbers_are_enough_for_a_large_grid(style):
    made = omino.generate("fillomino", size=10, style=style, numbers="2,3", code="harbour")
    assert set(made.puzzle.clues().values()) == {2, 3}
