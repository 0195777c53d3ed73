"""How one block is made of the one before it, rightly or the wrong way round."""

from collections.abc import Collection

from omino.core.grid import Cell, turned_and_flipped
from omino.core.puzzle import WrongCopy
from omino.genres.evolomino.rules.drawn_blocks import Block


def grows_into(earlier: Collection[Cell], later: Block) -> bool:
    """Whether the later block is the earlier one, shifted, plus one square."""
    return bool(extra_squares(earlier, later))


def extra_squares(earlier: Collection[Cell], later: Block) -> list[Cell]:
    """Each square without which the later block is the earlier one, shifted. There may be two."""
    if len(later) != len(earlier) + 1:
        return []
    top, left = min(earlier)
    # In reading order, only the extra square can come before the copy's first.
    rests = (
        set(later).difference((row - top + to.row, col - left + to.col) for row, col in earlier)
        for to in later[:2]
    )
    return [rest.pop() for rest in rests if len(rest) == 1]


def wrong_copy(earlier: Block, later: Block) -> WrongCopy | None:
    """For blocks that break the rule: how the later one holds the earlier, if it does at all.

    A shape such as an L of three looks the same flipped as turned. Then it counts as turned.
    """
    shapes = turned_and_flipped(earlier)
    for how, ways_round in (("turned", shapes[::2]), ("flipped", shapes[1::2])):
        for shape in ways_round:
            if extras := extra_squares(shape, later):
                return WrongCopy(how, earlier, later, extras[0])
    return None
