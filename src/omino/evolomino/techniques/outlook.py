"""What one arrow can still become, at three depths: by sizes, by shifts, by whole chains."""

from functools import cached_property

from omino.bitboard import Cells, union
from omino.evolomino.techniques.board import SquareBoard
from omino.evolomino.techniques.chains import Chain, chains
from omino.evolomino.techniques.placements import (
    MOST_PLACEMENTS,
    Option,
    Placement,
    option,
    placements,
)
from omino.evolomino.techniques.spots import AFTER, Spot, spots_of

_OUTLOOKS_KEPT = 12


class Outlook:
    """It judges by the cells in `watch` alone, so it fits any position that agrees there."""

    def __init__(self, board: SquareBoard, arrow: int) -> None:
        self.arrow = arrow
        self.cells = board.arrow_cells[arrow]
        self.spots = spots_of(board, arrow)
        self.rooms = 0
        counted = self.cells
        for spot in self.spots:
            self.rooms |= spot.room
            counted |= spot.core | spot.most.behind
        self.watch = board.with_walls(self.rooms | counted)
        self._empty = board.empty & self.watch
        self._squares = board.squares & self.watch
        self._anchored = board.anchored & self.watch
        self._board = board
        self._placements: dict[tuple[Spot, Spot], list[Placement] | None] = {}

    def fits(self, board: SquareBoard) -> bool:
        if (
            board.empty & self.watch == self._empty
            and board.squares & self.watch == self._squares
            and board.anchored & self.watch == self._anchored
        ):
            self._board = board
            return True
        return False

    @cached_property
    def options(self) -> dict[Spot, list[list[Option]]]:
        """For each spot, short lists of placements. A block there uses one from each list."""
        return {
            spot: [
                found
                for partners in spot.partners
                if (found := self._options(spot, partners)) is not None
            ]
            for spot in self.spots
        }

    @cached_property
    def shifted_rooms(self) -> dict[Spot, Cells]:
        """Each spot's room, less the cells that no placement uses."""
        rooms = {}
        for spot, lists in self.options.items():
            rooms[spot] = spot.room
            for options in lists:
                rooms[spot] &= may_cover(options)
        return rooms

    @cached_property
    def shifted_cover(self) -> Cells:
        return union(self.shifted_rooms.values())

    @cached_property
    def chain_cover(self) -> Cells:
        """Every cell that this arrow's blocks might cover, by the best that is known."""
        if self.chains is None:
            return self.shifted_cover
        return union(chain.squares for chain in self.chains)

    @cached_property
    def chains(self) -> list[Chain] | None:
        return chains(self._board, self.arrow, self.shifted_rooms)

    def without_options(self, spot: Spot) -> list[tuple[int, Spot]]:
        """The partners that a spot needs one of, though none of them suits it."""
        return next(found for found in spot.partners if self._options(spot, found) == [])

    def _options(self, spot: Spot, partners: list[tuple[int, Spot]]) -> list[Option] | None:
        options: list[Option] = []
        for side, partner in partners:
            pair = (spot, partner) if side == AFTER else (partner, spot)
            if pair not in self._placements:
                self._placements[pair] = placements(self._board, *pair)
            found = self._placements[pair]
            if found is None or len(options) + len(found) > MOST_PLACEMENTS:
                return None
            options += [option(side, partner, placement) for placement in found]
        return options


def outlook_of(board: SquareBoard, arrow: int) -> Outlook:
    recent = board.outlooks[arrow]
    for place, outlook in enumerate(recent):
        if outlook.fits(board):
            if place:
                recent.insert(0, recent.pop(place))
            return outlook
    recent.insert(0, Outlook(board, arrow))
    del recent[_OUTLOOKS_KEPT:]
    return recent[0]


def outlook_at(board: SquareBoard, cell: Cells) -> Outlook:
    return outlook_of(board, board.arrow_at(cell))


def may_cover(options: list[Option]) -> Cells:
    return union(found.extent.may for found in options)


def must_cover(options: list[Option]) -> Cells:
    cells = -1
    for found in options:
        cells &= found.extent.must
    return cells
