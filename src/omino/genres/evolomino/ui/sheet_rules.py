"""Evolomino's rules on a worksheet."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import repeat

from omino.core.grid import Cell
from omino.core.scene import Role
from omino.drawing.grid_scene import Marks
from omino.drawing.highlights import outline, shades
from omino.genres.evolomino.formats.rows import read_rows
from omino.genres.evolomino.puzzle import SQUARE, Evolomino
from omino.genres.evolomino.rules.drawn_blocks import DrawnBlocks
from omino.genres.evolomino.ui.drawing import plus
from omino.genres.evolomino.ui.examples import TURNED, example
from omino.genres.evolomino.ui.primer import PRIMER
from omino.genres.parts.course import Example
from omino.genres.parts.sheet_rules import PicturedRule, SheetRules


def _as_drawn(shown: Example[Evolomino], added: Iterable[Cell]) -> Example[Evolomino]:
    """Square by square as a pupil draws it, with its blocks outlined and `added` marked."""
    (arrow,) = shown.puzzle.arrows
    squares = {cell: value for cell, value in shown.position.items() if value == SQUARE}
    shapes = [shape for cell in sorted(added) for shape in plus(arrow, cell)]
    for block in DrawnBlocks(shown.puzzle, squares).blocks:
        shapes += [*shades(Role.ROOM_SHADE, block), *outline(Role.BLOCK_OUTLINE, block)]
    return replace(shown, position=squares, marks=Marks(), added=tuple(shapes))


def _picture(art: str, caption: str, breaks: str | None = None) -> Example[Evolomino]:
    shown = example(art, caption, breaks)
    return _as_drawn(shown, shown.marks.newly_set)


_RULES = (
    PicturedRule(
        "Squares in cells that share a side make one block. Printed squares count too.",
        _picture("....p. o...o.", "The white one is printed."),
        _picture(".p..o. o...o.", "A corner does not join it.", "block on no arrow"),
    ),
    PicturedRule(
        "Every block must have exactly one of its squares on an arrow.",
        _picture("...o.. .o.o..", "Each has one on the arrow."),
        _picture("...... .o.oo.", "One block has two on it.", "blocks touch"),
    ),
    PicturedRule(
        "Every arrow must go through two or more blocks. They can be anywhere along it.",
        _picture("..o.oo o.o.o.", "Here are three blocks."),
        _picture("..o... ..o...", "One block is too few.", "too few blocks"),
    ),
    PicturedRule(
        "From tail to tip, each block copies the one before it and adds one square (+).",
        _picture("o..o+. o..o..", "2 squares, then 3."),
        _picture("o..o++ o..o..", "2 squares, then 4.", "wrong size"),
    ),
    PicturedRule(
        "The copy may slide to put any square on the arrow. It never turns or flips.",
        _picture("oo.oo+ o..o..", "The copy has only slid."),
        _picture("oo.+oo o....o", "The copy has turned.", TURNED),
    ),
)
_CAPTIONS = (
    "Three squares are printed. Start where the arrow starts.",
    "By rule 2, the first block cannot grow. A dot marks an empty cell.",
    "So the next block has 2 squares, with only one on the arrow.",
    "The last block is that pair, still flat, plus a square on the arrow.",
)
_ADDED = Cell(1, 1), Cell(0, 3)


def _stages() -> tuple[Example[Evolomino], ...]:
    puzzle = PRIMER.example
    positions = [puzzle.clues(), *(read_rows(puzzle, stage.position) for stage in PRIMER.stages)]
    *steps, answer = map(Example, repeat(puzzle), positions, repeat(Marks()), _CAPTIONS)
    return *steps, _as_drawn(answer, _ADDED)


_SHEET_RULES = SheetRules(
    "Draw squares in some of the white cells. In these pictures, drawn squares are grey.",
    _RULES,
    _stages(),
    "Your turn! Join each printed square to an arrow. Count each block, and then check its shape.",
)


def sheet_rules(_: Evolomino) -> SheetRules[Evolomino]:
    return _SHEET_RULES
