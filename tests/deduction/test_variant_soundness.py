"""Steps and their claims hold for each variant and pair of variants, with and without holes."""

import math
import random
from collections import Counter
from dataclasses import replace

import pytest

import omino
from omino.core.bitboard import each
from omino.core.grade import Grade
from omino.core.grid import Cell, Grid
from omino.deduction.deduction import Deduction
from omino.deduction.technique import Found
from omino.deduction.trace import deductions
from omino.genres.fillomino.puzzle import Fillomino
from omino.genres.fillomino.techniques import REASONER
from omino.genres.fillomino.variants import VARIANTS
from omino.genres.fillomino.variants.variant import Fault
from omino.languages.messages import Message
from omino.walkthrough.narration import narrated
from tests.deduction.test_soundness import Use, assert_sound, counterexample, scheduler_for, text_of
from tests.genres.test_fillomino_claims import checked
from tests.support.brute_variants import RULES
from tests.support.centre_claims import CENTRE_CLAIMS
from tests.support.variant_claims import VARIANT_CLAIMS
from tests.support.variant_puzzles import ALONE_AND_IN_PAIRS, small_puzzles

# Between them, these make every kind of claim.
RICH_IN_CLAIMS = (
    "fillomino/v:all-odd/3/1/2h",
    "fillomino/v:checkered,holes/4/4/46l6i041g",
    "fillomino/v:checkered/4/4/4g6k3h2g6h",
    "fillomino/v:holes,no-rectangles/4/3/h50g3h35g5",
    "fillomino/v:holes,nonconsecutive/4/3/i4i10h2",
    "fillomino/v:no-rectangles/4/3/g4g3h3h3h",
    "snakepit/4/3/g663m42063",
    "snakepit/4/3/i5g50i2g0060",
    "snakepit/4/4/4i2g6j6j020000",
    "snakepit/4/4/h2g3i3h6i2021039",
    "snakepit/4/4/i325i3h0h6i00000",
    "snakepit/4/4/k3j326g2040i300",
    "symmarea/4/3/g21i2i31",
    "symmarea/4/3/h6g6g6h6h",
)


def random_numbers(names, rng, hole_count):
    """It may well have no answer, and then its steps end in a broken rule."""
    cells = rng.sample((grid := Grid(4, rng.choice((3, 4)))).cells(), 8)
    blank = Fillomino(grid, holes=frozenset(cells[:hole_count]), variants=names)
    sizes = [size for size in range(1, 7) if not blank.extra_rules.against_size(size)] or [1]
    puzzle = blank.with_clues({cell: rng.choice(sizes) for cell in cells[2 : rng.randint(4, 7)]})
    marked = rng.sample(puzzle.cells(), rng.randint(0, 4)) if blank.extra_rules.marks else ()
    kinds = list(blank.extra_rules.marks)
    return replace(puzzle, marks=tuple((cell, rng.choice(kinds)) for cell in marked))


def first_uses(board):
    """In a solve, easier steps hide the rarer claims. So each technique is also tried directly."""
    for technique in REASONER.techniques:
        if technique.is_for_variants or technique.id == "least-size":
            for cell in each(technique.where(board)):
                if isinstance(step := technique.look(board, math.inf, cell), Deduction):
                    yield Found(technique, technique.tier, cell, step)
                    break


def checked_steps(puzzle):
    """The kinds of claim in its steps. Each step must follow from what it shows and cites."""
    scheduler, kinds = scheduler_for(puzzle, puzzle.clues()), Counter()
    board = scheduler.board
    for found in deductions(scheduler, Grade.HARD):
        for step in (found, *(first_uses(board) if found.deduction.sets else ())):
            kinds += checked(puzzle, board.position(), narrated(puzzle, [step]))
            assert counterexample(puzzle, Use(board, step.deduction)) is None, puzzle.url
    return kinds


@pytest.mark.parametrize("names", ALONE_AND_IN_PAIRS, ids=",".join)
def test_brute_force_finds_no_unsound_step(names):
    for puzzle, answers in small_puzzles(names, "steps", each=2 if len(names) == 1 else 1):
        scheduler = scheduler_for(puzzle, puzzle.clues())
        for found in deductions(scheduler, Grade.HARD):
            assert_sound(puzzle, scheduler.board, found.deduction, answers)


@pytest.mark.parametrize("names", ALONE_AND_IN_PAIRS, ids=",".join)
def test_claims_are_true_of_their_pictures_and_steps_follow_from_what_they_cite(names):
    rng = random.Random(f"claims {names}")
    puzzles = [random_numbers(names, rng, hole_count) for hole_count in (0, 2)]
    assert sum(checked_steps(puzzle).total() for puzzle in puzzles)


def test_every_kind_of_claim_is_checked():
    kinds = sum((checked_steps(omino.parse(link)) for link in RICH_IN_CLAIMS), Counter())
    assert VARIANT_CLAIMS - CENTRE_CLAIMS - kinds.keys() == set()


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=lambda one: one.name)
def test_a_mistake_that_only_a_variant_forbids_has_a_why_that_names_it(variant):
    told = []
    for puzzle, answers in small_puzzles((variant.name,), "why", each=3):
        plain = omino.solve(puzzle.with_variants(()))
        wrong = {
            (cell, rows[cell.row][cell.col])
            for rows in (plain.answer, plain.other_answer)
            for cell in (puzzle.cells() if rows and answers else ())
            if all(answer[cell] != rows[cell.row][cell.col] for answer in answers)
        }
        for cell, number in sorted(wrong)[:1]:
            rows = [[0] * puzzle.width for _ in range(puzzle.height)]
            for (row, col), value in (puzzle.clues() | {cell: number}).items():
                rows[row][col] = value
            told.append(" ".join(part.text for part in omino.hint(puzzle, rows).why))
    assert sum(map(bool, told)) >= 0.8 * len(told) > 0
    # The entry is in an answer under the plain rules, so no reason can do without the variant.
    names = "the rule that", str(variant.size_clause or variant.clause)
    assert all(any(name in why for name in names) for why in told if why)


def _long_lines(group, _size, _marks):
    for row, col in sorted(group):
        for down, across in ((0, 1), (1, 0)):
            line = tuple(Cell(row + down * step, col + across * step) for step in range(3))
            if set(line) <= group:
                yield Fault(line, Message("fault-2x2"))


def test_a_new_variant_gets_sound_hints_from_its_predicates_alone(monkeypatch):
    new = replace(
        VARIANTS["no-2x2"],
        name="bent",
        breaches=_long_lines,
        clauses=None,
        lesson=None,
    )
    monkeypatch.setitem(VARIANTS, new.name, new)
    monkeypatch.setitem(
        RULES,
        new.name,
        lambda regions, _: (
            not any(
                {(r, c + 1), (r, c + 2)} <= one or {(r + 1, c), (r + 2, c)} <= one
                for one in regions
                for r, c in one
            )
        ),
    )
    told = ""
    for puzzle, answers in small_puzzles((new.name,), "new", each=3):
        scheduler = scheduler_for(puzzle, puzzle.clues())
        for found in deductions(scheduler, Grade.HARD):
            assert_sound(puzzle, scheduler.board, found.deduction, answers)
            told += text_of(puzzle, found.deduction)
    assert told.count(str(new.clause)) > 5
