"""Checkered: two colours can paint the regions."""

from collections.abc import Iterator, Mapping
from itertools import pairwise

from omino.core.grid import Cell, beside
from omino.deduction.lesson import Lesson
from omino.genres.fillomino.variants.clauses import Clauses
from omino.genres.fillomino.variants.geometry import squares_in
from omino.genres.fillomino.variants.variant import Fault, Picture, Variant
from omino.languages.messages import Message

_THREE = Message("fault-three-meet")
_RING = Message("fault-odd-ring")
_AS_THREE = Message("variant-clause-checkered-three")
_AS_RING = Message("variant-clause-checkered-ring")


def _layout_faults(labels: Mapping[Cell, int]) -> Iterator[Fault]:
    # The colour changes at each border, so every ring of cells crosses an even number of them. On
    # a full rectangle the 2×2s settle that. A ring around a hole or a blank needs the painting.
    corners = [
        Fault(square, _THREE, clause=_AS_THREE)
        for square in squares_in(labels)
        if sum(labels[one] != labels[other] for one, other in pairwise((*square, square[0]))) % 2
    ]
    yield from corners or _painted(labels)[1]


def _dark_cells(labels: Mapping[Cell, int]) -> set[Cell]:
    return _painted(labels)[0]


def _painted(labels: Mapping[Cell, int]) -> tuple[set[Cell], list[Fault]]:
    """The dark cells, or else a fault.

    Paint cell after cell. A clash closes a ring through the cells that led to its two sides.
    """
    is_dark: dict[Cell, bool] = {}
    parent: dict[Cell, Cell] = {}
    for start in sorted(labels):
        queue = [] if start in is_dark else [start]
        is_dark.setdefault(start, False)
        for cell in queue:
            for other in filter(labels.__contains__, beside(cell)):
                colour = is_dark[cell] ^ (labels[cell] != labels[other])
                if other not in is_dark:
                    is_dark[other], parent[other] = colour, cell
                    queue.append(other)
                elif is_dark[other] != colour:
                    one, two = _way_back(cell, parent), _way_back(other, parent)
                    shared = set(one).intersection(two)
                    fork = next(filter(shared.__contains__, one))
                    ring = tuple(sorted({*one, *two} - shared | {fork}))
                    return set(), [Fault(ring, _RING, clause=_AS_RING)]
    return {cell for cell, dark in is_dark.items() if dark}, []


def _way_back(cell: Cell, parent: Mapping[Cell, Cell]) -> list[Cell]:
    way = [cell]
    while way[-1] in parent:
        way.append(parent[way[-1]])
    return way


def _clauses(model: Clauses) -> None:
    # Paint an answer. Then neighbours have one colour exactly if they lie in one region.
    is_dark = {cell: model.variable() for cell in model.cells}
    for cell, one in is_dark.items():
        for other in beside(cell)[2:]:
            if two := is_dark.get(other):
                together = model.together(cell, other)
                for sign in (1, -1):
                    model.add([-together, sign * one, -sign * two])
                    model.add([together, sign * one, sign * two])
    # The colours can be swapped, so one cell's is free to choose.
    model.add([is_dark[model.cells[0]]])


VARIANT = Variant(
    name="checkered",
    spellings="che(?:ck|qu)ered|schachbrett",
    words="che(?:ck|qu)er(?:s| board)?|chess board|(?:two|2) colou?r(?:s|ed)?|zweifarbig|市松",
    brief=Message("variant-brief-checkered"),
    clause=Message("variant-clause-checkered"),
    rule="needs a third colour",
    right=Picture("3 4 4 4 / 3 3 4 3 / 2 2 3 3", Message("variant-right-checkered")),
    wrong=Picture("3 5 5 5 / 3 3 5 5 / 4 4 4 4", Message("variant-wrong-checkered")),
    dark_cells=_dark_cells,
    layout_faults=_layout_faults,
    clauses=_clauses,
    lesson=Lesson(
        "barred-borders",
        Message("variant-idea-checkered"),
        "fillomino/v:checkered/3/3/22g3k",
    ),
)
