"""Snake Pit: every region is a snake."""

from collections.abc import Iterator, Mapping
from itertools import product

from omino.core.grid import Cell, beside
from omino.deduction.lesson import Lesson
from omino.genres.fillomino.variants.geometry import squares_in
from omino.genres.fillomino.variants.variant import Fault, Group, Mark, MarkAt, Picture, Variant
from omino.languages.messages import Message

CIRCLE = Mark("circle", "circle", "ring")
GREY = Mark("grey", "grey cell", "tile")

_SQUARE = Message("fault-snake-square")
_BRANCH = Message("fault-snake-branch")
_LOOP = Message("fault-snake-loop")
_TOUCH = Message("fault-snake-touch")
_PAST_CIRCLE = Message("fault-snake-circle")
_GREY_END = Message("fault-snake-grey")

_A_PATH = Message("variant-clause-snake-path")
_APART = Message("variant-clause-snake-apart")
_AN_END = Message("variant-clause-snake-circle")
_NO_END = Message("variant-clause-snake-grey")


def _breaches(group: Group, _size: int | None, marks: MarkAt) -> Iterator[Fault]:
    near = {cell: [other for other in beside(cell) if other in group] for cell in sorted(group)}
    thick = [Fault(square, _SQUARE, clause=_A_PATH) for square in squares_in(group)]
    forks = [(cell, *some[:3]) for cell, some in near.items() if len(some) > 2]
    thick += [Fault(fork, _BRANCH, clause=_A_PATH) for fork in forks]
    yield from thick or _self_touches(near)
    for cell, some in near.items():
        if len(some) > 1 and marks.get(cell) == CIRCLE.kind:
            yield Fault((cell, *some[:2]), _PAST_CIRCLE, clause=_AN_END)


def _self_touches(near: Mapping[Cell, list[Cell]]) -> Iterator[Fault]:
    """For a group with no branch, which is a path or a loop."""
    path = [cell for cell, some in near.items() if len(some) < 2][:1]
    if not path:
        yield Fault(tuple(near), _LOOP, clause=_APART)
    place_of: dict[Cell, int] = {}
    for place, cell in enumerate(path):
        place_of[cell] = place
        path.extend(other for other in near[cell] if other not in place_of)
        # Cells that meet at a corner are two steps apart at a bend. If they are further apart, a
        # cell beside both would close a loop, so no growth can mend that.
        for down, right in product((-1, 1), repeat=2):
            earlier = place_of.get(Cell(cell.row + down, cell.col + right), place)
            if place - earlier > 2:
                yield Fault(tuple(path[earlier : place + 1]), _TOUCH, clause=_APART)


def _needs(group: Group, marks: MarkAt) -> Iterator[Fault]:
    for cell in sorted(cell for cell in group if marks.get(cell) == GREY.kind):
        outside = tuple(other for other in beside(cell) if other not in group)
        if len(outside) > 2:
            yield Fault((cell,), _GREY_END, outside, _NO_END)


VARIANT = Variant(
    name="snake-pit",
    spellings="snake pits?|schlangengrube|スネークピット",
    link_name="snakepit",
    link_has_holes=True,
    brief=Message("variant-brief-snake-pit"),
    clause=Message("variant-clause-snake-pit"),
    rule="not a snake",
    right=Picture("5c 5 5g 5 3 / 3 4 4 5 3g / 3 3c 4 4 3c", Message("variant-right-snake-pit")),
    wrong=Picture("9 9 9 9 4 / 9 2 2 9 4 / 9 9 9 4 4", Message("variant-wrong-snake-pit")),
    marks=(CIRCLE, GREY),
    allows_size=lambda size: size > 1,
    size_text=Message("fault-snake-size"),
    size_clause=Message("variant-clause-snake-size"),
    breaches=_breaches,
    needs=_needs,
    lesson=Lesson(
        "barred-shape",
        Message("variant-idea-snake-pit"),
        "snakepit/5/2/5555l0000",
    ),
)
