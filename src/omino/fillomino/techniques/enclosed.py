"""Enclosed areas: go through the ways to divide cells that finished regions wall in."""

from collections.abc import Iterator
from itertools import islice

from omino.bitboard import Cells, each, lowest
from omino.engine.technique import Deduction, Entry, Quiet
from omino.fillomino.techniques.areas import enclosed
from omino.fillomino.techniques.board import NumberBoard
from omino.fillomino.techniques.finishing import Search, TooManyWaysError
from omino.words import a_number, counted, lettered, listed

_SMALL_AREA = 4
_LARGE_AREA = 16
_MOST_BLANKS = 8
_MOST_TRIES = 1500
_MOST_WAYS = 4
_MOST_CASES = 8


def small_enclosed_area(board: NumberBoard, cell: Cells) -> Deduction | Quiet:
    return _enclosed_area(board, cell, _SMALL_AREA)


def large_enclosed_area(board: NumberBoard, cell: Cells) -> Deduction | Quiet:
    return _enclosed_area(board, cell, _LARGE_AREA)


def _enclosed_area(board: NumberBoard, cell: Cells, largest: int) -> Deduction | Quiet:
    # No region can leave the area, so every answer divides it in one of the ways that are found.
    area = enclosed(board, cell, largest)
    if area.bit_count() > largest or (area & board.open).bit_count() > _MOST_BLANKS:
        return area, area
    try:
        division = _Division(board, area, _MOST_TRIES)
        ways = list(islice(division.ways([]), _MOST_WAYS + 1))
    except TooManyWaysError:
        return area, area
    if len(ways) > _MOST_WAYS:
        return area, area
    sets = _agreed(board, ways)
    if ways and not sets:
        return area, area
    return Deduction(board.frame.grow(area), lambda: _story(board, area, ways, sets), sets)


class _Division:
    """The search through one area. A way is the list of regions that cover it."""

    def __init__(self, board: NumberBoard, area: Cells, tries: int) -> None:
        self._board = board
        self._area = area
        self._search = Search(board, tries)
        self._numbers = range(1, min(area.bit_count(), board.largest) + 1)

    def ways(self, placed: list[Cells]) -> Iterator[list[Cells]]:
        left = self._area & ~sum(placed)
        if not left:
            yield placed
            return
        for region in self.regions_over(self.pivot(left), placed):
            yield from self.ways([*placed, region])

    def pivot(self, left: Cells) -> Cells:
        return lowest(left & ~self._board.open or left)

    def regions_over(self, cell: Cells, placed: list[Cells]) -> Iterator[Cells]:
        """Every region that can cover a cell, beside those that are placed."""
        board = self._board
        for number in self._numbers if cell & board.open else [board.group_at(cell)[1]]:
            taken = sum(placed)
            for region in placed:
                if region.bit_count() == number:
                    taken |= board.frame.grow(region)
            free = self._area & board.free_for(number) & ~taken
            if cell & (free | ~board.open):
                for region in self._search.regions(cell, number, free):
                    if not region & taken:
                        yield region

    def dead_end(self, region: Cells) -> Cells:
        """A cell that no region can cover once this one is placed, if there is such a cell."""
        for cell in each(self._area & ~region):
            if not any(self.regions_over(cell, [region])):
                return cell
        return 0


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
    frame = board.frame
    text = f"Finished regions wall in {counted(area.bit_count(), 'cell')}: {frame.name(area)}."
    text += _failures(board, area, ways)
    if not ways:
        return f"{text} So they cannot be divided into regions."
    result = listed(board.becomes(cells, number) for cells, number in sets)
    if len(ways) == 1:
        return f"{text} Only one way to divide them is left: {result}."
    cases = [listed(board.becomes(*entry) for entry in _agreed(board, [way])) for way in ways]
    return (
        f"{text} Only {len(ways)} ways to divide them are left: {lettered(cases)}."
        f" In each, {result}."
    )


def _failures(board: NumberBoard, area: Cells, ways: list[list[Cells]]) -> str:
    """The cases at the cell that has fewest, and why those that fail do."""
    frame = board.frame
    division = _Division(board, area, 1000 * _MOST_TRIES)
    options = {cell: list(division.regions_over(cell, [])) for cell in each(area)}
    cell = min(options, key=lambda cell: len(options[cell]))
    if cell & board.open:
        sizes = sorted({region.bit_count() for region in options[cell]})
        fitting = f"only {listed(map(a_number, sizes), 'or')}" if sizes else "no number"
        text = (
            f" At {frame.name(cell)} {fitting} fits: a region of any other size would lack room"
            " or touch its own number."
        )
    else:
        text = f" There {'is' if len(options[cell]) < 2 else 'are'}"
        text += f" {counted(len(options[cell]), 'way')} to finish"
        text += f" {board.named(board.group_at(cell)[0])}."
    cases = []
    for region in options[cell]:
        if not any(region in way for way in ways):
            stuck = division.dead_end(region)
            harm = f"no region for {frame.name(stuck)}" if stuck else "no way to divide the rest"
            cases.append(
                f"{board.becomes(region & board.open, region.bit_count())}, that leaves {harm}"
            )
    if len(cases) > _MOST_CASES:
        return f"{text} Of the regions over it, {len(cases)} leave no way to divide the rest."
    return text + "".join(f" If {case}." for case in cases)
