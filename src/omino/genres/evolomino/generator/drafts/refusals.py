"""What is plainly wrong with a draft and its options, before any search."""

from collections.abc import Mapping

from omino.core.errors import OptionError
from omino.core.puzzle import Filling
from omino.core.words import counted, rc_name
from omino.generator.symmetry import orbit, unpartnered
from omino.genres.evolomino.generator.options import MAX_BLOCK, arrows_of, symmetry_of
from omino.genres.evolomino.puzzle import SQUARE, Evolomino
from omino.genres.evolomino.rules import blocks


def require_possible(
    draft: Evolomino, answer: Filling | None, settings: Mapping[str, object]
) -> None:
    grid, symmetry = draft.grid, symmetry_of(settings)
    if draft.arrows and (count := arrows_of(settings)) not in (None, len(draft.arrows)):
        raise OptionError(f"the draft has {counted(len(draft.arrows), 'arrow')}, not {count}")
    if odd := unpartnered(symmetry, grid, draft.arrow_cells):
        raise OptionError(
            f"the draft's arrows do not have the symmetry {symmetry}:"
            f" no arrow matches the one at {rc_name(odd[0])}"
        )
    squares = draft.printed | {cell for cell, value in (answer or {}).items() if value == SQUARE}
    largest = max(blocks(dict.fromkeys(squares, SQUARE)), key=len, default=())
    if len(largest) > (MAX_BLOCK.value_in(settings) or len(largest)):
        raise OptionError(
            f"the draft's block at {rc_name(largest[0])} has {len(largest)} squares,"
            " which is more than the max-block"
        )
    for cell in sorted(draft.black):
        if taken := sorted(squares.intersection(orbit(symmetry, grid, cell)[1:])):
            raise OptionError(
                f"the draft cannot have the symmetry {symmetry}: {rc_name(cell)} is black,"
                f" but {rc_name(taken[0])} holds a square"
            )
    if answer is None or draft.arrows:
        return
    for cell, value in draft.clues().items():
        if answer[cell] != value:
            raise OptionError(f"the draft's answer changes what is printed at {rc_name(cell)}")
    if not squares:
        raise OptionError("the draft's answer has no squares, so no arrow can be drawn")
