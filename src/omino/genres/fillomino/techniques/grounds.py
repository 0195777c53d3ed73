"""What arguments about room have in common: what they rest on, and what counting costs."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from omino.core.bitboard import Cells, union
from omino.deduction.deduction import Deduction
from omino.deduction.reason import Assignment, Claim
from omino.genres.fillomino.techniques.board import NumberBoard


class Spread(Claim):
    """A claim about where a number can spread to."""

    @property
    def spreading(self) -> int:
        number: int = vars(self)["number"]
        return number


class Grounds(NamedTuple):
    """Why a number cannot spread from some cells to the blanks around them."""

    finished: Cells
    because: Cells
    cites: tuple[Assignment, ...]


def grounds_for(board: NumberBoard, cells: Cells, number: int, apart_from: Cells = 0) -> Grounds:
    """The cells of `apart_from` are left out, because the argument shuts them in another way."""
    around = board.bits.grow(cells)
    edge = around & ~apart_from
    if not edge & board.open & ~board.free_for(number):
        return Grounds(0, around, ())
    finished = board.finished_beside(edge, number)
    struck = edge & board.ruled_out(number)
    return Grounds(finished, around | finished, ((struck, number),) if struck else ())


def bars_at(
    board: NumberBoard, cell: Cells, numbers: Sequence[int]
) -> tuple[Cells, tuple[int, ...], tuple[int, ...]]:
    """The finished regions that keep some numbers out of a cell, those numbers, and the struck."""
    touched = tuple(number for number in numbers if board.finished_beside(cell, number))
    struck = tuple(number for number in numbers if cell & board.ruled_out(number))
    return union(board.finished_beside(cell, number) for number in touched), touched, struck


def because_of(parts: Iterable[Grounds | Deduction]) -> Cells:
    return union(part.because for part in parts)


def cites_of(parts: Iterable[Grounds | Deduction]) -> tuple[Assignment, ...]:
    return tuple(cited for part in parts for cited in part.cites)


def cost_of_counting(cells: Cells) -> float:
    """The cost of counting cells. The first few are found one by one, and later ones add little."""
    count = cells.bit_count()
    return min(count / 2, 1 + count / 6)
