"""An Evolomino in one line."""

from omino.core.puzzle import Filling
from omino.core.words import counted, listed
from omino.genres.evolomino.puzzle import Evolomino
from omino.genres.evolomino.rules import blocks

_MOST_LISTED = 5


def summary(puzzle: Evolomino, answer: Filling | None) -> str:
    black = counted(len(puzzle.black), "black cell")
    parts = [_arrows(puzzle), f"{black}, {counted(len(puzzle.printed), 'printed square')}"]
    if answer is not None and (sizes := [len(block) for block in blocks(answer)]):
        parts.append(f"{counted(sum(sizes), 'square')} in {counted(len(sizes), 'block')}")
    return "; ".join(parts)


def _arrows(puzzle: Evolomino) -> str:
    lengths = sorted(len(arrow) for arrow in puzzle.arrows)
    arrows = counted(len(lengths), "arrow")
    if not lengths:
        return arrows
    if lengths[0] == lengths[-1]:
        return f"{arrows} of {lengths[0]} cells"
    if len(lengths) > _MOST_LISTED:
        return f"{arrows} of {lengths[0]} to {lengths[-1]} cells"
    return f"{arrows} of {listed(lengths)} cells"
