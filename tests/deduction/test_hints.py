"""Hints and explanations, from positions that players really reach."""

import random
import time

import pytest

import omino
from omino.core.grid import Cell, Grid
from omino.core.limit import Limit
from omino.genres import genre_of
from omino.genres.evolomino.puzzle import Evolomino
from tests.support.positions import BRUTE

genres = pytest.mark.parametrize("genre", BRUTE)


def made_with_answer(genre, difficulty, code="hints"):
    made = omino.generate(genre, size=6, difficulty=difficulty, code=code)
    return made.puzzle, genre_of(made.puzzle).formats.read_rows(made.puzzle, made.answer)


def hint_at(puzzle, position, **options):
    return omino.hint(puzzle, genre_of(puzzle).formats.write_rows(puzzle, position), **options)


def follow_hints(puzzle, answer, position, *, marks_empty_cells=True):
    """Each hint, until there is no step to take. It must then say that the puzzle is solved."""
    hints = []
    while (hint := hint_at(puzzle, position)).kind == "step":
        if not marks_empty_cells and not any(value for *_, value in hint.steps[-1].sets):
            hint = hint_at(puzzle, position, again=True)
        hints.append(hint)
        assert hint.steps[-1].sets
        before = len(position)
        for step in hint.steps:
            assert all(answer[Cell(row, col)] != value for row, col, value in step.rules_out)
            for row, col, value in step.sets:
                assert answer[Cell(row, col)] == value
                if value or marks_empty_cells:
                    position[Cell(row, col)] = value
        assert len(position) > before
    assert hint.kind == "solved"
    return hints


@genres
@pytest.mark.parametrize("difficulty", ["easy", "hard", "expert"])
def test_hints_alone_finish_a_puzzle_that_was_begun_in_any_order(genre, difficulty):
    puzzle, answer = made_with_answer(genre, difficulty)
    rng = random.Random(1)
    for share in (0, 0.15, 0.4):
        position = puzzle.clues() | {c: v for c, v in answer.items() if rng.random() < share}
        assert follow_hints(puzzle, answer, position)


@pytest.mark.parametrize("difficulty", ["medium", "expert"])
def test_hints_finish_an_evolomino_whose_empty_cells_are_never_marked(difficulty):
    puzzle, answer = made_with_answer("evolomino", difficulty)
    assert follow_hints(puzzle, answer, puzzle.clues(), marks_empty_cells=False)


def with_answer(link):
    puzzle = omino.parse(link)
    return puzzle, genre_of(puzzle).formats.read_rows(puzzle, omino.solve(puzzle).answer)


def test_hints_without_dots_stay_short_to_the_end_of_an_easy_evolomino():
    puzzle, answer = with_answer("evolmino/7/7/00oiiii00000fcjf010f0pg6eo00000l64k")
    hints = follow_hints(puzzle, answer, puzzle.clues(), marks_empty_cells=False)
    assert max(sum(len(step.parts) for step in hint.steps) for hint in hints) <= 9


def test_a_large_evolomino_has_short_steps_that_end_with_their_conclusions():
    puzzle = omino.parse(
        "evolmino/10/10/i00000006000k6001060i0i30000b30620i0000118400d030aw1zz1a0k0jg0zk05354244h"
    )
    explanation = omino.explain(puzzle)
    assert explanation.finished
    for step in explanation.steps:
        assert len(step.parts) <= 25
        assert {(row, col) for row, col, _ in step.sets} <= set(step.parts[-1].cells)


def test_dots_that_no_square_needs_are_not_offered():
    puzzle, answer = made_with_answer("evolomino", "easy")
    dot = next(cell for cell in sorted(answer.keys() - puzzle.clues()) if not answer[cell])
    position = puzzle.clues() | {dot: 0}
    hints = follow_hints(puzzle, answer, position)
    assert all(sum(bool(step.sets) for step in hint.steps) == 1 for hint in hints)
    assert any(value for *_, value in hints[-1].steps[-1].sets)
    assert len(position) < len(answer)


@genres
def test_a_wrong_entry_that_looks_legal_is_named_and_the_answer_is_not(genre):
    puzzle, answer = made_with_answer(genre, "medium")
    named = 0
    for cell in sorted(answer.keys() - puzzle.clues()):
        wrong = answer[cell] + 1 if genre == "fillomino" else 1 - answer[cell]
        rows = genre_of(puzzle).formats.write_rows(puzzle, puzzle.clues() | {cell: wrong})
        if all(violation.unfinished for violation in omino.check(puzzle, rows).violations):
            hint = omino.hint(puzzle, rows)
            assert (hint.kind, hint.cells, hint.steps) == ("mistake", (cell,), ())
            place = f"r{cell.row + 1}c{cell.col + 1}"
            excuse = "" if hint.why else " The reason is too long to follow from here."
            assert hint.text == f"The entry at {place} is a mistake: no answer has it.{excuse}"
            named += 1
    assert named >= 5


@genres
def test_with_several_answers_only_entries_that_none_fits_are_a_mistake(genre):
    rng = random.Random(3)
    kinds = []
    while len(kinds) < 120:
        puzzle = BRUTE[genre].random_puzzle(rng)
        if not 2 <= omino.count(puzzle, max=40).count < 40:
            continue
        answers = list(BRUTE[genre].answers(puzzle))
        position = {c: rng.choice(answers)[c] for c in puzzle.grid.cells() if rng.random() < 0.6}

        def fits(cells, position=position, answers=answers):
            return any(all(answer[cell] == position[cell] for cell in cells) for answer in answers)

        hint = hint_at(puzzle, position)
        kinds.append(hint.kind)
        assert (hint.kind == "mistake") == (not fits(position))
        if hint.kind == "mistake":
            assert not fits(hint.cells)
            assert all(fits(set(hint.cells) - {cell}) for cell in hint.cells)
    assert {"mistake", "step"} <= set(kinds)


def test_there_is_no_step_without_an_answer_or_without_time():
    assert omino.hint(omino.parse("fillomino/2/1/11")).kind == "stuck"
    assert omino.explain(omino.parse("fillomino/2/2/9i")).steps == ()
    large = omino.parse("fillomino/60/60/")
    assert omino.hint(large, timeout=0).text.startswith("The time ran out")
    assert omino.explain(large, timeout=0).status == "unknown"
    assert omino.grade(large, timeout=0) is None


def test_a_puzzle_with_several_answers_has_no_grade():
    explanation = omino.explain(omino.parse("fillomino/4/4/j123j1j"))
    assert (explanation.grade, explanation.finished) == (None, False)


@genres
@pytest.mark.parametrize("difficulty", ["easy", "hard", "expert"])
def test_an_explanation_sets_each_cell_once_and_marks_it(genre, difficulty):
    puzzle, answer = made_with_answer(genre, difficulty, "explained")
    explanation = omino.explain(puzzle)
    entries = [(Cell(r, c), value) for step in explanation.steps for r, c, value in step.sets]
    assert sorted([*entries, *puzzle.clues().items()]) == sorted(answer.items())
    assert sum(explanation.tiers.values()) == len(explanation.steps)
    assert explanation.tiers[difficulty] > 0
    for step in explanation.steps:
        assert step.because
        assert step.text == " ".join(part.text for part in step.parts)
        assert all(part.cells and len(part.text.split()) <= 45 for part in step.parts)
        assert {(row, col) for row, col, _ in step.sets} <= set(step.because)


def test_an_arrow_is_looked_at_again_after_a_dot_that_is_beside_none_of_its_open_cells():
    arrow = tuple(Cell(0, col) for col in range(6))
    puzzle = Evolomino(Grid(6, 4), frozenset(), frozenset(), (arrow,))
    position = {arrow[1]: 0, arrow[3]: 0, arrow[4]: 0}
    scheduler = genre_of(puzzle).reasoner().scheduler(puzzle, position, Limit())
    assert scheduler.next_deduction(omino.Grade.EASY) is None
    scheduler.enter([(scheduler.board.bits.bit(arrow[5]), 0)])
    assert scheduler.next_deduction(omino.Grade.EASY).technique.id == "two-blocks-needed"


def test_runs_of_a_trivial_step_are_merged():
    (step,) = omino.explain(omino.parse("fillomino/5/1/5j")).steps
    assert (step.technique, len(step.sets)) == ("only exit", 4)


@pytest.mark.parametrize(
    ("size", "length", "printed"), [((40, 2), 40, [0]), ((40, 3), 40, [0, 39]), ((200, 200), 6, [])]
)
def test_the_timeout_holds_on_a_long_arrow_or_a_vast_room(size, length, printed):
    arrow = tuple(Cell(0, col) for col in range(length))
    puzzle = Evolomino(Grid(*size), frozenset(), frozenset(arrow[at] for at in printed), (arrow,))
    start = time.process_time()
    assert not omino.explain(puzzle, timeout=1).finished
    # Only a hang comes near this.
    assert time.process_time() - start < 8


def test_a_puzzle_is_solved_without_the_numbers_of_its_question_marks():
    puzzle, rows = omino.parse("fillomino/4/1/3h."), [[3, 3, 3, 0]]
    assert omino.check(puzzle, rows).solved
    assert omino.hint(puzzle, rows).kind == "solved"
