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

_SQUARE = "A snake is one cell wide, but one covers a 2×2 square at {place}."
_BRANCH = "A snake never branches, but one does at {place}."
_LOOP = "A snake has two ends, but the one at {place} is a loop."
_TOUCH = "A snake never touches itself, even at a corner, but one does at {place}."
_PAST_CIRCLE = "The circle at {place} is an end of a snake, but one runs through it."
_GREY_END = "The grey cell at {place} is not an end of a snake, but one ends there."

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
    title="Snake Pit",
    spellings="snake pits?|schlangengrube|スネークピット",
    link_name="snakepit",
    link_has_holes=True,
    sentence=(
        "Each region is a snake: a path of two cells or more, one cell wide, that never touches"
        " itself, even at a corner. A circle is an end of a snake, and a grey cell is not."
    ),
    brief="Every region is a snake. A circle is an end, and a grey cell is not.",
    clause=Message("variant-clause-snake-pit"),
    rule="not a snake",
    right=Picture(
        "5c 5 5g 5 3 / 3 4 4 5 3g / 3 3c 4 4 3c", "Circles are ends, but an end needs no circle."
    ),
    wrong=Picture("9 9 9 9 4 / 9 2 2 9 4 / 9 9 9 4 4", "The two ends of the 9 touch at a corner."),
    marks=(CIRCLE, GREY),
    allows_size=lambda size: size > 1,
    size_text="A snake has two cells or more, but {place} holds {number}.",
    size_clause=Message("variant-clause-snake-size"),
    breaches=_breaches,
    needs=_needs,
    lesson=Lesson(
        "barred-shape",
        "Every region is a snake, so it grows only from its two ends. It never branches, touches"
        " itself or goes on past a circle.",
        "snakepit/5/2/5555l0000",
    ),
)
