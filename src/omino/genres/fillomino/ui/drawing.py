"""A Fillomino on paper."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from omino.core.grid import Cell, beside, connected, edge_between
from omino.core.puzzle import Filling
from omino.core.scene import DIGIT_WIDTH, Box, Circle, Point, Role, Shape, Text
from omino.drawing.grid_scene import BORDER_WEIGHT, borders, centre, centred_text, lines
from omino.drawing.highlights import shades
from omino.drawing.reason_marks import Corner
from omino.genres.fillomino.puzzle import Fillomino
from omino.languages.messages import say

# No heavier than the frame, or its end would stand out of that.
_GIVEN_BORDER_WEIGHT = 0.1
_CLUE_SIZE = 0.66
_ENTRY_SIZE = 0.6
_SUPPOSED_SIZE = 0.52
# Two digits would fit at nearly full size, but would then look larger than their neighbours.
_SHRINK_FOR_TWO_DIGITS = 0.86
_WIDEST_NUMBER = 0.76
# A ring is smaller and thinner than those of a hint, which may go round it.
_RING_RADIUS, _RING_WEIGHT, _SHRINK_IN_A_RING = 0.37, 0.035, 0.8
# A tile leaves a rim, where the shades of an answer, a hint and Check still show.
_TILE_INSET = 0.11


def shapes(puzzle: Fillomino, position: Filling | None) -> Iterator[Shape]:
    clues = puzzle.clues()
    numbers = clues if position is None else position
    ringed = _ringed(puzzle)
    for cell, number in sorted(numbers.items()):
        yield _label(cell, str(number), is_clue=clues.get(cell) == number, in_ring=cell in ringed)
    for cell in sorted(puzzle.hidden):
        if cell in numbers:
            # The `?` stands to the left of the number, because on the right it would look like an
            # exponent.
            corner = Point(cell.col + 0.16, cell.row + 0.18)
            yield centred_text(Role.CLUE, corner, "?", 0.24, bold=True)
        else:
            yield _label(cell, "?", is_clue=True, in_ring=cell in ringed)
    for cell, _ in puzzle.marks:
        if cell in ringed:
            yield Circle(Role.MARK_RING, *centre(cell), _RING_RADIUS, _RING_WEIGHT)
        else:
            side = 1 - 2 * _TILE_INSET
            yield Box(Role.MARK_TILE, cell.col + _TILE_INSET, cell.row + _TILE_INSET, side, side)
    yield from lines(Role.GIVEN_BORDER, puzzle.borders, _GIVEN_BORDER_WEIGHT)
    # The puzzle as it is printed has no borders but those that are given.
    if position is not None:
        yield from lines(Role.BORDER, borders(position) - puzzle.borders, BORDER_WEIGHT)


def answer_shapes(puzzle: Fillomino, answer: Filling) -> Iterator[Shape]:
    yield from shapes(puzzle, answer)
    yield from shades(Role.REGION_SHADE, dark_cells(puzzle, answer))


def dark_cells(puzzle: Fillomino, answer: Filling) -> set[Cell]:
    """The cells that a variant shades in an answer."""
    painters = (variant.dark_cells for variant in puzzle.extra_rules if variant.dark_cells)
    return {cell for paint in painters for cell in paint(answer)}


def supposed(_: Fillomino, cell: Cell, number: int) -> Iterator[Shape]:
    # Each bracket is a little over half as wide as a digit.
    size = min(_SUPPOSED_SIZE, _WIDEST_NUMBER / ((len(str(number)) + 1.2) * DIGIT_WIDTH))
    yield centred_text(Role.SUPPOSED_NUMBER, centre(cell), f"({number})", size)


def supposed_borders(puzzle: Fillomino, position: Filling, entries: Filling) -> Iterator[Shape]:
    """A line round each region that the supposed entries finish."""
    numbers = {**position, **entries} if entries else {}
    edges = {
        edge_between(cell, other)
        for group in connected(numbers, lambda one, other: numbers[one] == numbers[other])
        if len(group) == numbers[group[0]] and not entries.keys().isdisjoint(group)
        for cell in group
        for other in beside(cell)
        if other in puzzle.grid
        and other not in puzzle.holes
        and numbers.get(other) != numbers[cell]
    }
    return lines(Role.BORDER, edges - puzzle.borders, BORDER_WEIGHT)


def concluded(puzzle: Fillomino, cell: Cell, number: int) -> Iterator[Shape]:
    yield _entry(Role.CONCLUDED, puzzle, cell, number)


def head_start(puzzle: Fillomino, cell: Cell, number: int) -> Iterator[Shape]:
    # A `?` takes the whole of its cell.
    if cell not in puzzle.hidden:
        # A grey number could not be read on a grey tile.
        is_on_tile = cell in dict(puzzle.marks) and cell not in _ringed(puzzle)
        yield _entry(Role.ENTRY if is_on_tile else Role.HEAD_START, puzzle, cell, number)


def taken_corners(puzzle: Fillomino) -> list[Corner]:
    return [(cell, 0, 0) for cell in puzzle.hidden]


def notes(puzzle: Fillomino) -> list[str]:
    return [say("variant-note", title=one.title, rule=one.sentence) for one in puzzle.extra_rules]


def has_rings(puzzle: Fillomino) -> bool:
    return bool(_ringed(puzzle))


def _ringed(puzzle: Fillomino) -> set[Cell]:
    marks = puzzle.extra_rules.marks
    return {cell for cell, kind in puzzle.marks if marks[kind].look == "ring"}


def _entry(role: Role, puzzle: Fillomino, cell: Cell, number: int) -> Text:
    label = _label(cell, str(number), is_clue=False, in_ring=cell in _ringed(puzzle))
    return replace(label, role=role)


# The app draws nearly the same numbers again after every move.
@lru_cache(maxsize=2048)
def _label(cell: Cell, text: str, *, is_clue: bool, in_ring: bool) -> Text:
    role, size = (Role.CLUE, _CLUE_SIZE) if is_clue else (Role.ENTRY, _ENTRY_SIZE)
    if len(text) > 1:
        size = min(size * _SHRINK_FOR_TWO_DIGITS, _WIDEST_NUMBER / (len(text) * DIGIT_WIDTH))
    if in_ring:
        size *= _SHRINK_IN_A_RING
    return centred_text(role, centre(cell), text, size, bold=is_clue)
