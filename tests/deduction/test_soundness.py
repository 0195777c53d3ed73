"""Every step must hold in every answer, whether or not the position has just one."""

import random
from contextlib import closing
from itertools import islice
from typing import NamedTuple

import pytest

import omino
from omino.core.bitboard import each
from omino.core.grade import Grade
from omino.core.grid import connected
from omino.core.limit import Limit
from omino.deduction.board import Board
from omino.deduction.deduction import BUDGETS, Deduction
from omino.deduction.reason import KnownFacts
from omino.deduction.technique import Found
from omino.deduction.trace import deductions, with_facts
from omino.genres import genre_named, genre_of
from omino.prover.proof import has_answer
from omino.text.technique_names import english_name
from omino.walkthrough.narration import narrated
from tests.support import corpus
from tests.support.positions import BRUTE, all_answers, position_with_answers, variations

BATCHES, POSITIONS_PER_BATCH = 2, 260
# Each technique must be used so many times in each test, in different positions with an answer.
USES = 20

each_technique = pytest.mark.parametrize(
    ("genre", "technique"),
    [
        pytest.param(genre, technique, id=f"{genre} {technique.id}")
        for genre in BRUTE
        for technique in genre_named(genre).reasoner().techniques
        if not technique.is_for_variants
    ],
)


class Use(NamedTuple):
    """A step, with the board just before it."""

    board: Board
    deduction: Deduction


def holds(bits, deduction, answer):
    return (
        not deduction.broken
        and all(answer[c] == value for cells, value in deduction.sets for c in bits.cells(cells))
        and all(answer[c] != v for cells, v in deduction.rules_out for c in bits.cells(cells))
    )


def fact_holds(bits, fact, answer):
    """A fact bounds the size of what covers its cell. In Evolomino, a 0 is no block."""
    cell = bits.first(fact.cell)
    alike = [other for other in answer if answer[other] == answer[cell]]
    size = len(next(piece for piece in connected(alike) if cell in piece))
    return not answer[cell] or (size <= fact.size if fact.is_upper else size >= fact.size)


def text_of(puzzle, deduction):
    technique = genre_of(puzzle).reasoner().techniques[0]
    steps = narrated(puzzle, with_facts([Found(technique, technique.tier, 0, deduction)]))
    return " ".join(one.step.text for one in steps)


def assert_sound(puzzle, board, deduction, answers):
    text = text_of(puzzle, deduction)
    assert text[0].isupper() and text.endswith(".") and "  " not in text, text
    for answer in answers:
        assert holds(board.bits, deduction, answer), (puzzle.url, board.position(), text)
        for fact in KnownFacts().learn(deduction.facts):
            assert fact_holds(board.bits, fact, answer), (puzzle.url, board.position(), text)
    for cells, _ in (*deduction.sets, *deduction.rules_out):
        assert cells and cells & board.open == cells, (puzzle.url, text)


def scheduler_for(puzzle, position):
    return genre_of(puzzle).reasoner().scheduler(puzzle, position, Limit())


def first_use(technique, puzzle, position, after_rule_outs):
    """A technique's first step on the way to solving a position, or None.

    It is tried directly at each turn, since an easier technique might get there first. With
    `after_rule_outs`, it waits for the easy steps that only rule out a value.
    """
    scheduler = scheduler_for(puzzle, position)
    board, budget = scheduler.board, BUDGETS[technique.last_tier or technique.tier]
    for found in deductions(scheduler, technique.tier):
        is_rule_out = found.technique.tier == "easy" and not found.deduction.sets
        waits = after_rule_outs and is_rule_out and found.technique is not technique
        for cell in () if waits else each(technique.where(board)):
            deduction = technique.look(scheduler if technique.looks_ahead else board, budget, cell)
            if isinstance(deduction, Deduction):
                return Use(board, deduction)
    return None


def varied_uses(genre, technique, *, after_rule_outs=False):
    """Uses of a technique in variations of its lesson that have an answer."""
    lessons = genre_named(genre).course().lessons
    lesson = next(one for one in lessons if one.teaches(technique.id))
    for puzzle, position in variations(lesson, random.Random(english_name(technique.id))):
        use = first_use(technique, puzzle, position, after_rule_outs)
        if use and has_answer(genre_of(puzzle).prover(), puzzle, position, Limit()):
            yield puzzle, position, use


def counterexample(puzzle, use):
    """An answer against a step, when all but the cells that it cites are erased."""
    board, deduction = use
    cells_of, bare = board.bits.cells, puzzle.with_clues({})
    cited = set(cells_of(deduction.because))
    position = {cell: value for cell, value in board.position().items() if cell in cited}
    ruled_out = [(cell, value) for cells, value in deduction.cites for cell in cells_of(cells)]
    assert all(cells & board.ruled_out(value) == cells for cells, value in deduction.cites)

    def answer(entries, unlike=None):
        with closing(genre_of(bare).prover().model(bare, position | entries, Limit())) as model:
            for cell, value in ruled_out:
                model.require_difference({cell: value}, [cell])
            if unlike:
                model.require_difference(unlike, list(unlike))
            return model.answer()

    for cells, value in deduction.rules_out:
        for cell in cells_of(cells):
            if found := answer({cell: value}):
                return found
    if deduction.rules_out and not deduction.sets:
        return None
    return answer({}, {cell: value for cells, value in deduction.sets for cell in cells_of(cells)})


@pytest.mark.parametrize("batch", range(BATCHES))
@pytest.mark.parametrize("genre", BRUTE)
def test_brute_force_finds_no_unsound_step_in_random_positions(genre, batch):
    rng = random.Random(batch)
    kinds, tiers = set(), set()
    for _ in range(POSITIONS_PER_BATCH):
        puzzle, position, answers = position_with_answers(genre, rng)
        kinds.add(min(len(answers), 2))
        scheduler = scheduler_for(puzzle, position)
        # With several answers the longest searches must fail in the end, and that is slow.
        for found in deductions(scheduler, Grade.EXPERT if len(answers) > 1 else Grade.BEYOND):
            tiers.add(found.technique.tier)
            assert_sound(puzzle, scheduler.board, found.deduction, answers)
    assert kinds == {0, 1, 2}
    assert tiers >= {"easy", "medium", "hard"}


@each_technique
def test_brute_force_finds_no_unsound_use_of_a_technique(genre, technique):
    checked = 0
    for puzzle, position, use in varied_uses(genre, technique):
        if (answers := all_answers(puzzle, position)) is not None:
            assert answers
            assert_sound(puzzle, use.board, use.deduction, answers)
            if (checked := checked + 1) == USES:
                break
    assert checked == USES


@pytest.mark.parametrize(
    "technique",
    [one for one in genre_named("evolomino").reasoner().techniques if one.guided_look],
    ids=lambda technique: technique.id,
)
def test_a_known_answer_hides_no_use_of_an_evolomino_technique(technique):
    budget, checked = BUDGETS[technique.last_tier or technique.tier], 0
    for puzzle, _, use in islice(varied_uses("evolomino", technique), USES // 2):
        position = use.board.position()
        with closing(genre_of(puzzle).prover().model(puzzle, position, Limit())) as model:
            answer = use.board.bits.by_value(model.answer())
        # Each has a board of its own, since a board remembers what was found on it.
        blind, knowing = (scheduler_for(puzzle, position).board for _ in range(2))
        for cell in each(technique.where(blind)):
            if isinstance(found := technique.look(blind, budget, cell), Deduction):
                assert technique.guided_look(answer, knowing, budget, cell).sets == found.sets
                checked += 1
    assert checked >= USES // 2


@pytest.mark.parametrize("genre", BRUTE)
def test_steps_in_random_puzzles_follow_from_the_cells_that_they_cite(genre):
    rng = random.Random(99)
    checked = 0
    for _ in range(150):
        puzzle = BRUTE[genre].random_puzzle(rng)
        scheduler = scheduler_for(puzzle, puzzle.clues())
        for found in deductions(scheduler, Grade.EXPERT):
            use = Use(scheduler.board, found.deduction)
            assert counterexample(puzzle, use) is None, (
                puzzle.url,
                text_of(puzzle, found.deduction),
            )
            checked += 1
    assert checked > 200


@each_technique
def test_each_use_of_a_technique_follows_from_the_cells_that_it_cites(genre, technique):
    checked = 0
    # A step may cite a value that is ruled out in place of the cells that ruled it out.
    uses = varied_uses(genre, technique, after_rule_outs=True)
    for puzzle, position, use in islice(uses, USES):
        assert counterexample(puzzle, use) is None, (
            puzzle.url,
            position,
            text_of(puzzle, use.deduction),
        )
        checked += 1
    assert checked == USES


def test_a_what_if_cites_all_of_a_region_that_its_guess_finishes():
    puzzle = omino.parse("fillomino/4/3/22h444k")
    scheduler = scheduler_for(puzzle, puzzle.clues())
    for found in deductions(scheduler):
        assert counterexample(puzzle, Use(scheduler.board, found.deduction)) is None


@pytest.mark.parametrize("genre", BRUTE)
def test_steps_agree_with_published_answers(genre):
    unique = [record for record in corpus.records(genre) if record["status"] == "unique"]
    sample = [record for record in unique if record["width"] * record["height"] <= 100][::8]
    finished = 0
    for record in sample:
        explanation = omino.explain(omino.parse(record["url"]))
        answer = record["answer"]
        if genre == "evolomino":
            answer = [[int(mark == "o") for mark in row] for row in answer]
        for step in explanation.steps:
            assert all(answer[row][col] == value for row, col, value in step.sets), step.text
            assert all(answer[row][col] != value for row, col, value in step.rules_out), step.text
        finished += explanation.finished
    assert finished >= 0.9 * len(sample)
