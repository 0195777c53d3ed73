"""The quick style's own promises, and the certification of what a strategy offers."""

from dataclasses import replace

import pytest

import omino
from omino.core.errors import JudgesDisagreeError
from omino.core.grid import Cell
from omino.core.limit import Limit
from omino.deduction.trace import trace_of
from omino.generator import certification
from omino.generator.judges import Judges
from omino.generator.randomness import Chance
from omino.generator.thinning.search import ThinningSearch
from omino.generator.thinning.thinning import StepLimits
from omino.genres import genre_named
from omino.prover.proof import Status, Verdict
from tests.support.positions import BRUTE, less

GRADES = ["easy", "medium", "hard", "expert"]
genres = pytest.mark.parametrize("genre", BRUTE)


def made_within(limits, genre, code, **options):
    kind = genre_named(genre)
    recipe, judges = kind.recipe(options), Judges(genre, kind.prover(), kind.reasoner())
    planter = kind.planter()(recipe.grid, dict(recipe.settings))
    return ThinningSearch(judges, planter, Chance(recipe.seed(code)), limits).candidate(recipe)


def opposite(puzzle, cell):
    return Cell(puzzle.height - 1 - cell.row, puzzle.width - 1 - cell.col)


@genres
@pytest.mark.parametrize(
    ("size", "difficulty"), [*((7, grade) for grade in GRADES), ((22, 3), "medium")], ids=str
)
def test_no_clue_could_go_without_the_techniques_getting_stuck(genre, size, difficulty):
    puzzle = omino.generate(
        genre, size=size, difficulty=difficulty, style="quick", code="spare"
    ).puzzle
    for cell in puzzle.clues():
        pair = [cell, opposite(puzzle, cell)] if genre == "fillomino" else [cell]
        fewer = less(puzzle, *pair)
        scheduler = genre_named(genre).reasoner().scheduler(fewer, fewer.clues(), Limit())
        assert not trace_of(scheduler, omino.Grade(difficulty)).finished


def test_a_count_that_reaches_the_limit_leaves_its_clue():
    options = {"size": 7, "code": "dock", "symmetry": "none", "style": "quick"}
    plain = omino.generate("fillomino", **options).puzzle
    thinner = omino.generate("fillomino", minimal=True, **options).puzzle
    assert thinner.clues().items() < plain.clues().items()
    assert (
        made_within(StepLimits(minimal_each=0), "fillomino", minimal=True, **options).puzzle
        == plain
    )


def test_a_puzzle_that_the_recount_doubts_never_leaves(monkeypatch):
    monkeypatch.setattr(certification, "prove", lambda *_: Verdict(Status.MULTIPLE, ()))
    with pytest.raises(JudgesDisagreeError):
        omino.generate("fillomino", size=5)


def test_certification_refuses_what_a_faulty_strategy_offers(monkeypatch):
    genre = genre_named("fillomino")
    recipe = genre.recipe({"size": 5, "difficulty": "easy", "style": "quick"})
    good = made_within(StepLimits(), "fillomino", "c", size=5, difficulty="easy")
    for faulty in (
        replace(good, puzzle=good.puzzle.with_clues({Cell(0, 0): good.answer[0, 0]})),
        replace(good, answer={**good.answer, Cell(0, 0): 25}),
        made_within(StepLimits(), "fillomino", "c", size=5, difficulty="medium"),
        made_within(StepLimits(), "fillomino", "c", size=4, difficulty="easy"),
    ):
        monkeypatch.setattr(ThinningSearch, "candidate", lambda *_, faulty=faulty: faulty)
        with pytest.raises(JudgesDisagreeError):
            genre.make(recipe, "c")
