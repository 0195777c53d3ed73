"""What each part of a Fillomino step says must be true of the picture that goes with it."""

import math
import random
from collections import Counter
from itertools import islice

import pytest

import omino
from omino.core.bitboard import each, lowest
from omino.core.grade import Grade
from omino.core.grid import Grid
from omino.core.limit import Limit
from omino.deduction.deduction import Deduction
from omino.deduction.nested_what_if import nested_what_if
from omino.deduction.reason import Claim
from omino.deduction.technique import Found
from omino.deduction.trace import trace_of
from omino.genres import genre_named
from omino.genres.fillomino.puzzle import Fillomino
from omino.genres.fillomino.techniques import REASONER, ROUNDS
from omino.genres.fillomino.techniques.board import NumberBoard
from omino.genres.fillomino.techniques.one_region import area_at, one_region
from omino.walkthrough.narration import narrated
from omino.walkthrough.paging import MOST_WORDS
from omino.walkthrough.solution import solution_of
from omino.walkthrough.steps import with_positions
from tests.deduction.test_soundness import Use, assert_sound, counterexample, varied_uses
from tests.languages.families.claims import claims_of
from tests.support import brute_fillomino
from tests.support.fillomino_claims import BROKEN_RULES, CHECKS, Picture, check_common_fields
from tests.support.positions import all_answers
from tests.support.shown import shown_parts
from tests.support.variant_claims import VARIANT_CLAIMS

ONCE_WRONG = (
    "fillomino/8/8/k7h3g5g7i5j8i5g7854647475g4i4j6i7g5g2h6k",
    "fillomino/10/10/7h7i4g56g4g454h6l656h7h5i6h6j1l9j6h3i4h5h799l7h958g8g82g3i3h4",
)


def checked(puzzle, position, steps):
    """How many claims of each kind the steps make. All of them are checked."""
    kinds, before = Counter(), []
    for before_step, step in with_positions(position, steps):
        for part in shown_parts(puzzle, before_step, [step]):
            if part.kind == "SoFar":
                continue
            picture, claim = Picture(part), part.claim
            claim.kind = part.kind
            try:
                check_common_fields(picture, claim)
                CHECKS[part.kind](picture, claim, before)
            except (AssertionError, ValueError) as error:
                error.add_note(f"{puzzle.url}\n{part.text}\n{step.step.text}")
                raise
            assert len(part.text.split()) <= MOST_WORDS, part.text
            before.insert(0, claim)
            kinds[part.kind] += 1
        # A long reason is told as several steps, and only the last has a result.
        before = [] if step.step.sets or step.step.rules_out else before
    return kinds


def checked_solution(puzzle):
    return checked(puzzle, puzzle.clues(), solution_of(puzzle, Limit()).illustrated())


def random_puzzles(rng):
    """Small ones of every kind, and larger ones with so few clues that they need hard steps."""
    for _ in range(200):
        yield brute_fillomino.random_puzzle(rng)
    for _ in range(25):
        puzzle = omino.generate("fillomino", size=rng.randint(5, 6), code=str(rng.random())).puzzle
        clues = {cell: number for cell, number in puzzle.clues().items() if rng.random() < 0.85}
        yield puzzle.with_clues(clues)


def random_numbers(rng):
    grid, is_capped = Grid(4, 3), rng.random() < 0.2
    numbers = [(cell, rng.randint(1, 3 if is_capped else 5)) for cell in grid.cells()]
    return Fillomino(grid, tuple(sorted(rng.sample(numbers, 5))), variants=("trinudo",) * is_capped)


def checked_direct_uses(puzzle):
    """Each direct technique at each cell. In a solve, easier steps hide the rarer claims."""
    board, kinds = NumberBoard(puzzle, puzzle.clues(), Limit()), Counter()
    is_too_big = any(
        group.bit_count() > number for group, number in board.groups_in(board.bits.all)
    )
    for technique in REASONER.techniques:
        if technique.depth or (is_too_big and technique.id != "too-big-if-joined"):
            continue
        for cell in each(technique.where(board)):
            if isinstance(step := technique.look(board, math.inf, cell), Deduction):
                told = narrated(puzzle, [Found(technique, technique.tier, cell, step)])
                kinds += checked(puzzle, puzzle.clues(), told)
    return kinds


def test_every_kind_of_claim_has_a_check():
    what_if = {"Suppose", "SupposeNot", "Therefore", "ThereforeNot"}
    assert (
        CHECKS.keys() == {kind.__name__ for kind in claims_of(genre_named("fillomino"))} | what_if
    )


def test_claims_are_true_of_their_pictures():
    kinds = Counter()
    for puzzle in random_puzzles(random.Random(14)):
        kinds += checked_solution(puzzle)
    for technique in (one for one in REASONER.techniques if not one.is_for_variants):
        for puzzle, _, use in islice(varied_uses("fillomino", technique), 12):
            found = Found(technique, technique.tier, 0, use.deduction)
            kinds += checked(puzzle, use.board.position(), narrated(puzzle, [found]))
    for seed in range(150):
        kinds += checked_direct_uses(random_numbers(random.Random(seed)))
    kinds += checked_direct_uses(omino.parse("fillomino/5/2/1h4g221h"))
    assert CHECKS.keys() - kinds.keys() <= VARIANT_CLAIMS


def test_nested_what_ifs_are_true_of_their_pictures_and_follow_from_what_they_cite():
    # With only easy stages, puzzles of any grade need what-ifs within what-ifs.
    technique, nested = REASONER.techniques[-1], 0
    for code in range(8):
        puzzle = omino.generate(
            "fillomino", size=8, difficulty="hard", style="quick", code=str(code)
        ).puzzle
        scheduler = REASONER.scheduler(puzzle, puzzle.clues(), Limit())
        trace_of(scheduler, Grade.EASY)
        board, cell = scheduler.board, lowest(scheduler.board.open)
        step = nested_what_if(
            scheduler, math.inf, cell, top=Grade.EASY, forks=NumberBoard.forks, rounds=ROUNDS
        )
        if isinstance(step, Deduction):
            told = narrated(puzzle, [Found(technique, technique.tier, cell, step)])
            kinds = checked(puzzle, board.position(), told)
            assert counterexample(puzzle, Use(board, step)) is None, puzzle.url
            nested += kinds["Suppose"] + kinds["SupposeNot"] > 1
    assert nested >= 2


@pytest.mark.parametrize("link", ONCE_WRONG)
def test_no_step_asks_for_cells_of_a_whole_region_or_speaks_of_ways_that_are_not_there(link):
    assert checked_solution(omino.parse(link)).total() > 20


@pytest.mark.parametrize("link", ONCE_WRONG)
def test_a_number_is_ruled_out_only_of_cells_that_are_blank_in_the_picture(link):
    puzzle = omino.parse(link)
    parts = list(shown_parts(puzzle, puzzle.clues(), solution_of(puzzle, Limit()).illustrated()))
    assert any(part.struck for part in parts)
    for part in parts:
        assert part.position.keys().isdisjoint(cell for cell, _ in part.struck), part.text


def test_the_teaching_example_of_puzz_link_is_not_expert():
    puzzle = omino.parse("fillomino/6/6/h4j53g2k5233k2g14j3h")
    assert omino.explain(puzzle, timeout=None).grade in ("easy", "medium", "hard")


def test_counting_the_area_shows_that_three_sevens_are_one_region():
    puzzle = omino.parse("fillomino/7/7/h22g2g27i3j4h16g2g4g56h7j7i61g6g56h")
    (step,) = (one for one in omino.explain(puzzle, timeout=None).steps if one.tier == "hard")
    assert step.technique == "area count" and step.sets == ((4, 1, 7),)
    assert "too few for two regions of 7" in step.text
    assert checked_solution(puzzle)["OneRegion"] == 1


def test_a_list_of_ways_comes_after_the_group_that_cannot_be_joined():
    puzzle = omino.parse("fillomino/8/8/h34i2h35j1j45l12h63l58j2j38h1i57h")
    steps = solution_of(puzzle, Limit()).illustrated()
    step = next(one for one in steps if one.technique_id == "few-shapes")
    kinds = [type(page.claim).__name__ for page in step.illustrations]
    assert kinds == ["CannotJoin", "Ways", "Way", "Way", "Way", "AllTouch"]
    assert [figure.caption for figure in step.illustrations[1].figures] == [
        "Way 1",
        "Way 2",
        "Way 3",
    ]


def test_every_claim_that_ends_a_case_names_a_rule_that_check_knows():
    kinds = {kind.__name__: kind for kind in all_kinds_of(Claim) if "fillomino" in kind.__module__}
    named = {"region too large", "region too small", "no number fits", "crossed border"}
    assert {kinds[name].rule for name in BROKEN_RULES - VARIANT_CLAIMS} == named


def all_kinds_of(kind):
    return [one for below in kind.__subclasses__() for one in (below, *all_kinds_of(below))]


def test_counting_an_area_is_sound():
    checked = 0
    for seed in range(3000):
        puzzle = random_numbers(random.Random(seed))
        board = NumberBoard(puzzle, puzzle.clues(), Limit())
        if any(group.bit_count() > number for group, number in board.groups_in(board.bits.all)):
            continue
        step = one_region(board, math.inf, area_at(board, lowest(board.open)))
        if step and (answers := all_answers(puzzle, puzzle.clues())):
            assert_sound(puzzle, board, step, answers)
            assert counterexample(puzzle, Use(board, step)) is None, puzzle.url
            if (checked := checked + 1) == 25:
                break
    assert checked == 25
