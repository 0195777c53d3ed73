"""An Evolomino in plain text, for a reasoning model."""

import re

from omino.core.grid import Cell
from omino.core.words import rc_name
from omino.genres.evolomino.puzzle import EMPTY, Evolomino
from omino.genres.parts.prompting import DOTS, PLACES, Prompting, grid_text

_RULES = """\
Draw squares in some of the white cells, at most one in each. Printed squares stay, and count \
like drawn ones. Squares that share a side form a block.
1. Every block has exactly one square on a cell of an arrow.
2. Every arrow passes through at least two blocks.
3. Along an arrow from its tail to its head, each block is the block before it, shifted, with \
one square added. It is never turned or flipped.
The first block of an arrow may have any size, and an arrow's tail and head may stay empty."""
_PICTURED = """\
A cell that is filled with black can hold no square. A square inside a white cell is a printed \
square. An arrow is a line that may bend, with an arrowhead at its head. Every cell that the line \
enters is a cell of that arrow, those of its tail and its head too."""
_SIGNS = dict.fromkeys("□○●", "o") | dict.fromkeys(DOTS, ".") | dict.fromkeys("▓█", "#")
_CELL = re.compile(f"▓▓▓|[o.#x?_■{''.join(_SIGNS)}-]")


def _printed(puzzle: Evolomino) -> list[str]:
    signs = dict.fromkeys(puzzle.black, "#") | dict.fromkeys(puzzle.printed, "o")
    arrows = [
        f"Arrow {number}: {' -> '.join(map(rc_name, arrow))}"
        for number, arrow in enumerate(puzzle.arrows, 1)
    ]
    return [
        "In the grid, . is a white cell, o is a white cell with a printed square, and # is a"
        " black cell, which can hold no square.",
        grid_text(puzzle.grid, signs),
        f"The grid does not show the arrows. Each is listed with all its cells, from its tail to"
        f" its head. {PLACES}",
        "\n".join(arrows) or "There are no arrows.",
    ]


def _usual_sign(puzzle: Evolomino, cell: Cell, sign: str) -> str:
    # The terminal shows a printed square with this sign, and people type it for a black cell.
    if sign == "■":
        return "#" if cell in puzzle.black else "o"
    return _SIGNS.get(sign[0], sign)


PROMPTING = Prompting(
    rules=_RULES,
    printed=_printed,
    pictured=lambda _puzzle: [_PICTURED],
    answer_form="Write o for each square, printed or drawn, # for a black cell, and . for any"
    " other cell.",
    cell=lambda _puzzle: _CELL,
    usual_sign=_usual_sign,
    idle_value=EMPTY,
)
