"""What is plainly wrong with a draft and its options, before any search."""

from omino.core.errors import OptionError
from omino.core.puzzle import Filling
from omino.generator.symmetry import orbit, unpartnered
from omino.genres.evolomino.puzzle import SQUARE, Evolomino
from omino.text.phrases import coordinates


def require_possible(draft: Evolomino, answer: Filling | None, symmetry: str) -> None:
    grid = draft.grid
    if odd := unpartnered(symmetry, grid, draft.arrow_cells):
        raise OptionError(
            f"the draft's arrows do not have the symmetry {symmetry}:"
            f" no arrow matches the one at {coordinates(odd[0])}"
        )
    squares = draft.printed | {cell for cell, value in (answer or {}).items() if value == SQUARE}
    for cell in sorted(draft.black):
        if taken := sorted(squares.intersection(orbit(symmetry, grid, cell)[1:])):
            raise OptionError(
                f"the draft cannot have the symmetry {symmetry}: {coordinates(cell)} is black,"
                f" but {coordinates(taken[0])} holds a square"
            )
    if answer is None or draft.arrows:
        return
    for cell, value in draft.clues().items():
        if answer[cell] != value:
            raise OptionError(f"the draft's answer changes what is printed at {coordinates(cell)}")
    if not squares:
        raise OptionError("the draft's answer has no squares, so no arrow can be drawn")
