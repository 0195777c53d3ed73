"""What a task asks of a genre."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Generic

from omino.core.grid import Cell, Grid
from omino.core.puzzle import P


@dataclass(frozen=True, kw_only=True)
class Prompting(Generic[P]):
    rules: str
    """The rules, for a reader who has never met the genre and sees no picture."""
    printed: Callable[[P], list[str]]
    """Paragraphs that give all that is printed, and say what each sign means."""
    pictured: Callable[[P], list[str]]
    """Paragraphs that take their place beside a picture, and say what each sign in it means."""
    answer_form: str
    """What to write in each cell of an answer."""
    cell: Callable[[P], re.Pattern[str]]
    """What can stand in a cell of a reply, in lower case."""
    usual_sign: Callable[[P, Cell, str], str]
    """What a reply has in a cell, as it would be typed in rows."""
    idle_value: int | None = None
    """The value that a blank cell has when the puzzle's grid is sent back, unless it is open."""


def grid_text(grid: Grid, signs: Mapping[Cell, object]) -> str:
    return "\n".join(
        " ".join(str(signs.get(cell, ".")) for cell in row) for row in grid.cells_by_row()
    )


DOTS = "·•・⋅∙"
"""What a reply may have in place of a full stop."""

PLACES = "r2c3 is the cell in row 2 from the top and column 3 from the left, counted from 1."
