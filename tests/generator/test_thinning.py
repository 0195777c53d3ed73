"""The generator's short cuts change nothing but its speed."""

import random

import pytest

import omino
from omino.core.bitboard import BitGrid, each
from omino.core.grade import Grade
from omino.core.grid import Cell, Grid
from omino.core.limit import Limit
from omino.deduction.scheduler import Scheduler
from omino.deduction.trace import deductions
from omino.generator.randomness import Chance
from omino.generator.thinning.tiles import Cutout
from omino.generator.thinning.trial import Trials
from omino.generator.thinning.trial_scheduler import TrialScheduler
from omino.genres import genre_named
from omino.genres.fillomino.techniques import REASONER
from tests.support.positions import BRUTE, position_with_answers

genres = pytest.mark.parametrize("genre", BRUTE)


def test_a_cutout_keeps_each_cell_in_its_place():
    whole = BitGrid(Grid(9, 7))
    cutout = Cutout(whole, whole.set_of([Cell(2, 8), Cell(4, 5)]))
    inside = [Cell(row, col) for row in (2, 3, 4) for col in (5, 6, 7, 8)]
    assert whole.cells(cutout.outward(cutout.inward(whole.all))) == inside
    assert cutout.bits.cells(cutout.inward(whole.bit(Cell(3, 6)))) == [Cell(1, 1)]
    assert cutout.bits.cells(cutout.bits.all & ~cutout.cut_edge) == [(1, 1), (1, 2), (1, 3)]


@genres
@pytest.mark.parametrize("top", [Grade.MEDIUM, Grade.HARD])
def test_what_a_cutout_derives_holds_in_every_answer(genre, top, monkeypatch):
    """The cut runs close by, and the clues are too few for one answer."""
    kind, rng = genre_named(genre), random.Random(5)
    planter = kind.planter()(Grid(9, 9), {})
    monkeypatch.setattr(planter, "sight", 1)
    bits, derived = planter.bits, 0
    for number in range(60):
        planted = planter.plant(Chance(str(number)))
        clues = {cell: v for cell, v in planted.puzzle.clues().items() if rng.random() < 0.6}
        focus = bits.flood(bits.bit(rng.choice(bits.grid.cells())), bits.all, 3)
        trial = Trials(kind.reasoner(), planter, planted).blank(focus, top)
        before = trial.give(bits.set_of(clues)).open
        trial.derive(focus, top)
        if cells := bits.cells(before & ~trial.open):
            model = kind.prover().model(planted.puzzle.with_clues({}), clues, Limit())
            model.require_difference(planted.answer, cells)
            assert model.answer() is None
            model.close()
            derived += len(cells)
    assert derived > 40


@genres
@pytest.mark.parametrize("top", [Grade.EASY, Grade.MEDIUM])
def test_a_trial_fills_the_cells_that_a_whole_solve_does(genre, top):
    kind, rng, verdicts = genre_named(genre), random.Random(11), []
    planter = kind.planter()(Grid(12, 12), {})
    bits, share = planter.bits, {"evolomino": 0.45, "fillomino": 0.6}[genre]
    for number in range(6):
        planted = planter.plant(Chance(str(number)))
        clues = {cell: v for cell, v in planted.puzzle.clues().items() if rng.random() < share}
        solved = kind.reasoner().scheduler(planted.puzzle.with_clues({}), clues, Limit())
        blanks = list(each(solved.board.open))
        list(deductions(solved, top))
        start = Trials(kind.reasoner(), planter, planted).blank(bits.all, top)
        start.give(bits.set_of(clues))
        for cell in rng.sample(blanks, 25):
            verdicts.append(start.copy().derive(cell, top))
            assert verdicts[-1] == (not cell & solved.board.open)
    assert min(verdicts.count(True), verdicts.count(False)) >= 15


@pytest.mark.parametrize("top", [Grade.EASY, Grade.MEDIUM])
@pytest.mark.parametrize("largest", [4, 9, 17, 30])
def test_the_rough_board_leaves_open_just_what_the_techniques_do(largest, top):
    rng, finished = random.Random(largest), []
    planter = genre_named("fillomino").planter()(Grid(10, 10), {"max_region": largest})
    bits = planter.bits
    for planted in filter(None, (planter.plant(Chance(str(number))) for number in range(60))):
        share = rng.uniform(0.4, 0.9)
        clues = {cell: v for cell, v in planted.answer.items() if rng.random() < share}
        solved = REASONER.scheduler(planted.puzzle.with_clues({}), clues, Limit())
        list(deductions(solved, top))
        trial = Trials(REASONER, planter, planted).blank(bits.all, top)
        finished.append(trial.give(bits.set_of(clues)).derive(bits.all, top))
        assert trial.open == solved.board.open
    assert min(finished.count(True), finished.count(False)) >= 3


def test_guessing_finds_a_second_answer_just_where_the_proof_does():
    rng, verdicts = random.Random(2), []
    planter = genre_named("fillomino").planter()(Grid(6, 6), {})
    bits = planter.bits
    for planted in filter(None, (planter.plant(Chance(str(number))) for number in range(80))):
        clues = {cell: v for cell, v in planted.answer.items() if rng.random() < 0.5}
        trial = Trials(REASONER, planter, planted).blank(bits.all, Grade.MEDIUM)
        trial.give(bits.set_of(clues)).derive(bits.all, Grade.MEDIUM)
        if trial.open and (found := trial.has_second_answer(trial.open)) is not None:
            assert found == (omino.solve(planted.puzzle.with_clues(clues)).status == "multiple")
            verdicts.append(found)
    assert len(verdicts) > 30


def test_a_special_case_sets_nothing_that_the_rest_of_its_tier_would_miss():
    kind, uses = genre_named("evolomino"), 0
    for code in range(30):
        puzzle = omino.generate(
            "evolomino", size=5, difficulty="easy", style="quick", code=str(code)
        ).puzzle
        scheduler = kind.reasoner().scheduler(puzzle, puzzle.clues(), Limit())
        for found in deductions(scheduler):
            if found.technique.is_special_case:
                uses += 1
                cells = sum(cells for cells, _ in found.deduction.sets)
                trial = TrialScheduler(scheduler.board.copy(), kind.reasoner().techniques, {})
                assert trial.derive(cells, found.technique.tier)
    assert uses >= 4


@pytest.mark.parametrize("grid", [Grid(45, 23), Grid(70, 2), Grid(3, 41)], ids=str)
def test_chains_that_are_packed_in_tiles_obey_the_rules(grid):
    planter = genre_named("evolomino").planter()(grid, {})
    for code in "ab":
        planted = planter.plant(Chance(code))
        assert omino.solve(planted.puzzle).status == "unique"
        assert len(planted.puzzle.printed) > 0.4 * grid.area


@genres
def test_knowing_an_answer_changes_no_step(genre):
    rng, what_ifs = random.Random(7), 0
    unpaired = {"symmetry": "none"} if genre == "fillomino" else {}
    cases = [position_with_answers(genre, rng) for _ in range(40)]
    for code in "abc":
        made = omino.generate(
            genre, size=6, difficulty="expert", style="quick", code=code, **unpaired
        )
        answer = genre_named(genre).formats.read_rows(made.puzzle, made.answer)
        cases.append((made.puzzle, made.puzzle.clues(), [answer]))
    for puzzle, position, answers in cases:
        blind = genre_named(genre).reasoner().scheduler(puzzle, position, Limit())
        knowing = TrialScheduler(blind.board.copy(), genre_named(genre).reasoner().techniques, {})
        for answer in answers[:1]:
            knowing.answer = {
                value: blind.board.bits.set_of(cell for cell in answer if answer[cell] == value)
                for value in answer.values()
            }
        plain, quick = (
            [
                (found.technique.id, found.cell, found.deduction.sets)
                for found in deductions(scheduler)
            ]
            for scheduler in (blind, knowing)
        )
        assert plain == quick
        what_ifs += sum("what-if" in name for name, *_ in plain)
    assert what_ifs >= 3


@pytest.mark.parametrize("name", ["bottleneck", "forced-join"])
def test_knowing_an_answer_hides_no_use_of_a_technique(name):
    """Easier techniques would do most of its work, so it runs with the easy ones alone."""
    techniques = [one for one in REASONER.techniques if one.tier is Grade.EASY or one.id == name]
    kind, rng, uses = genre_named("fillomino"), random.Random(13), 0
    planter = kind.planter()(Grid(14, 14), {})
    for number in range(40):
        planted = planter.plant(Chance(str(number)))
        board = REASONER.board(planted.puzzle, {}, Limit())
        blind = Scheduler(board.copy(), techniques)
        knowing = TrialScheduler(
            board, techniques, Trials(kind.reasoner(), planter, planted).answer
        )
        # Clues come one by one, so that a technique must look again where it found nothing.
        for cell, value in rng.sample(sorted(planted.answer.items()), len(planted.answer)):
            for scheduler in (blind, knowing):
                scheduler.enter([(planter.bits.bit(cell) & scheduler.board.open, value)])
            plain, quick = (
                [(found.technique.id, found.deduction.sets) for found in deductions(scheduler)]
                for scheduler in (blind, knowing)
            )
            assert plain == quick
            uses += sum(used == name for used, _ in plain)
    assert uses >= 20


def test_a_chance_cell_is_the_one_that_counting_gives():
    rng = random.Random(3)
    for number in range(200):
        cells = rng.getrandbits(rng.randint(1, 900)) << rng.randint(0, 300) | 1 << 40
        assert Chance(str(number)).cell(cells) == Chance(str(number)).choice(list(each(cells)))
