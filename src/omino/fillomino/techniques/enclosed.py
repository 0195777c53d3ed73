"""Enclosed areas: go through the ways to divide cells that finished regions wall in."""

import math
from collections.abc import Iterator
from itertools import groupby, islice
from typing import NamedTuple

from omino.bitboard import Cells, each, lowest
from omino.engine.technique import Deduction, Entry, Quiet
from omino.fillomino.techniques.areas import enclosed
from omino.fillomino.techniques.board import NumberBoard
from omino.fillomino.techniques.finishing import Search, TooManyWaysError
from omino.words import a_number, counted, lettered, listed, sentence


class Effort(NamedTuple):
    """How large an area is gone through, at one tier."""

    cells: int
    blanks: int
    tries: int


SMALL = Effort(cells=4, blanks=4, tries=1500)
LARGE = Effort(cells=16, blanks=8, tries=1500)
VAST = Effort(cells=26, blanks=20, tries=8000)

_MOST_WAYS = 4
# With more failing regions than this, the text gives them size by size.
_MOST_CASES = 8


def enclosed_area(board: NumberBoard, cell: Cells, effort: Effort) -> Deduction | Quiet:
    # No region can leave the area, so every answer divides it in one of the ways that are found.
    area = enclosed(board, cell, effort.cells)
    if area.bit_count() > effort.cells or (area & board.open).bit_count() > effort.blanks:
        return area, area
    try:
        ways = list(islice(_Division(board, area, effort.tries).ways([]), _MOST_WAYS + 1))
    except TooManyWaysError:
        return area, area
    sets = _agreed(board, ways)
    if len(ways) > _MOST_WAYS or (ways and not sets):
        return area, area
    return Deduction(board.frame.grow(area), lambda: _story(board, area, ways, sets), sets)


class _Division:
    """The search through one area. A way is the list of regions that cover it."""

    def __init__(self, board: NumberBoard, area: Cells, tries: float) -> None:
        self._board = board
        self._area = area
        self._search = Search(board, tries)

    def ways(self, placed: list[Cells]) -> Iterator[list[Cells]]:
        if not (part := self._smallest_part(placed)):
            yield placed
            return
        pivot = lowest(part & ~self._board.open or self._board.frame.tips(part) or part)
        for region in self.regions_over(pivot, placed):
            yield from self.ways([*placed, region])

    def regions_over(self, cell: Cells, placed: list[Cells]) -> Iterator[Cells]:
        """Every region that can cover a cell, beside those that are placed."""
        board = self._board
        part = board.frame.flood(cell, self._area & ~sum(placed))
        sizes = range(1, min(part.bit_count(), board.largest) + 1)
        for number in sizes if cell & board.open else [board.group_at(cell)[1]]:
            alike = sum(region for region in placed if region.bit_count() == number)
            inside = part & board.room_for(number) & ~board.frame.grow(alike)
            if cell & inside and board.frame.flood(cell, inside).bit_count() >= number:
                for region in self._search.regions(cell, number, inside & board.open):
                    if not region & ~inside:
                        yield region

    def dead_end(self, region: Cells) -> Cells:
        """Cells that cannot be filled once this region is placed: one, if it is that plain."""
        left = self._area & ~region
        for cell in each(left):
            if not any(self.regions_over(cell, [region])):
                return cell
        for part in self._board.frame.parts(left):
            if not any(_Division(self._board, part | region, math.inf).ways([region])):
                return part
        return left

    def _smallest_part(self, placed: list[Cells]) -> Cells:
        parts = self._board.frame.parts(self._area & ~sum(placed))
        return min(parts, key=int.bit_count, default=0)


def _agreed(board: NumberBoard, ways: list[list[Cells]]) -> list[Entry]:
    """The blanks that hold the same number in every way."""
    agreed = []
    for number in sorted({region.bit_count() for way in ways[:1] for region in way}):
        cells = board.open
        for way in ways:
            cells &= sum(region for region in way if region.bit_count() == number)
        if cells:
            agreed.append((cells, number))
    return agreed


def _story(board: NumberBoard, area: Cells, ways: list[list[Cells]], sets: list[Entry]) -> str:
    def in_words(entries: list[Entry]) -> str:
        return ", and ".join(board.becomes(*entry) for entry in entries)

    text = (
        f"There are {area.bit_count()} cells walled in" if area & area - 1 else "One is walled in"
    )
    text += f" by finished regions: {board.frame.name(area)}. {_cases(board, area, ways)}"
    if not ways:
        return f"{text} So they cannot be divided into regions."
    if len(ways) == 1:
        return f"{text} That leaves one way to divide them: {in_words(sets)}."
    cases = lettered([in_words(_agreed(board, [way])) for way in ways])
    return (
        f"{text} That leaves {len(ways)} ways to divide them: {cases}. In each, {in_words(sets)}."
    )


def _cases(board: NumberBoard, area: Cells, ways: list[list[Cells]]) -> str:
    """The regions that could cover one cell, and why those that fail do."""
    frame = board.frame
    division = _Division(board, area, math.inf)
    options = {
        cell: list(division.regions_over(cell, []))
        for cell in each(area & ~board.open or frame.tips(area) or area)
    }
    cell = min(options, key=lambda cell: len(options[cell]))
    if cell & board.open:
        sizes = sorted({region.bit_count() for region in options[cell]})
        fitting = f"only {listed(map(a_number, sizes), 'or')}" if sizes else "no number"
        lines = [
            f"At {frame.name(cell)} {fitting} fits: a region of any other size would lack room"
            " or touch its own number."
        ]
    else:
        name = sentence(board.named(board.group_at(cell)[0]))
        lines = [f"{name} has {counted(len(options[cell]), 'way')} to finish."]
    failing = [region for region in options[cell] if not any(region in way for way in ways)]
    if len(failing) <= _MOST_CASES:
        for region in failing:
            case = board.becomes(region & board.open, region.bit_count())
            lines.append(f"If {case}, {frame.name(division.dead_end(region))} cannot be filled.")
        return " ".join(lines)
    for size, of_size in groupby(failing, int.bit_count):
        regions = list(of_size)
        some = len(regions) < sum(region.bit_count() == size for region in options[cell])
        which = f"{len(regions)} of the ways" if some else "every way"
        lines.append(
            f"As {a_number(size)}, {which} to place it leaves cells that cannot be filled."
        )
    return " ".join(lines)
