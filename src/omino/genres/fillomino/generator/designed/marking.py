"""Letting the marks of a variant stand in for some of a finished pattern's numbers."""

from dataclasses import replace

from omino.core.bitboard import Cells
from omino.core.limit import Limit
from omino.deduction.trace import trace_of
from omino.generator.candidate import Candidate
from omino.generator.judges import Judges
from omino.generator.randomness import Chance
from omino.generator.recipe import Recipe
from omino.genres.fillomino.generator.marks import (
    SHARE_OF_CELLS,
    regions_by_cell,
    true_marks,
    with_marks,
)
from omino.genres.fillomino.generator.options import UNCLUED
from omino.genres.fillomino.generator.quick.planter import FillominoPlanter
from omino.genres.fillomino.generator.rough.board import Ground
from omino.genres.fillomino.generator.rough.variant_board import rough_board
from omino.genres.fillomino.puzzle import Fillomino
from omino.genres.fillomino.rules import groups

_TRIES = 4


def marked(
    judges: Judges[Fillomino],
    recipe: Recipe,
    planter: FillominoPlanter,
    found: Candidate[Fillomino],
    chance: Chance,
) -> Candidate[Fillomino] | None:
    """None if marks cost the puzzle its grade. What the planter's draft prints stays as it is."""
    if not found.puzzle.extra_rules.marks:
        return found
    bits, answer = planter.bits, found.answer
    added = bits.set_of(found.puzzle.clues()) & ~bits.set_of(planter.blank.clues())
    places = [pair for pair in planter.orbits() if pair & added == pair]
    for _ in range(_TRIES):
        places = chance.shuffled(places)
        puzzle = with_marks(_swapped(recipe, planter, found, places), answer, bits, places)
        scheduler = judges.reasoner.scheduler(puzzle, puzzle.clues(), Limit(), answer)
        trace = trace_of(scheduler, found.trace.grade)
        if trace.grade is found.trace.grade and recipe.accepts(trace):
            return Candidate(puzzle, answer, trace)
    return None


def _swapped(
    recipe: Recipe, planter: FillominoPlanter, found: Candidate[Fillomino], places: list[Cells]
) -> Fillomino:
    """With marks in place of numbers, wherever the rough board then fills as much as before."""
    bits, puzzle, answer = planter.bits, found.puzzle, found.answer
    keeps_all_clued = UNCLUED.value_in(dict(recipe.settings)) == "none"
    growths = Ground(puzzle, found.trace.grade).memory.growths

    def blanks(one: Fillomino) -> Cells:
        # Marks change only what the rules on shapes make of a group.
        (ground := Ground(one, found.trace.grade)).memory.growths = growths
        (board := rough_board(ground, one.clues())).settle()
        return board.open

    before, region_at = blanks(puzzle), regions_by_cell(answer)
    for place in places:
        # The first numbers to go may have been spare, so it goes on until some mark is of use.
        is_enough = len(puzzle.marks) >= SHARE_OF_CELLS * puzzle.cell_count
        if is_enough and blanks(replace(puzzle, marks=())) & ~before:
            break
        clues = {cell: n for cell, n in puzzle.numbers if not bits.bit(cell) & place}
        if keeps_all_clued and any(map(clues.keys().isdisjoint, groups(answer))):
            continue
        marks = true_marks(puzzle, region_at, bits.cells(place))
        other = replace(puzzle, marks=(*puzzle.marks, *marks.items())).with_clues(clues)
        if marks and not blanks(other) & ~before:
            puzzle = other
    return puzzle
