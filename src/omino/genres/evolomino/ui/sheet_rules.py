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
from omino.genres.evolomino.ui.primer import primer
from omino.genres.parts.course import Example
from omino.genres.parts.sheet_rules import PicturedRule, SheetRules
from omino.languages.messages import per_language, say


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


@per_language
def _rules() -> tuple[PicturedRule[Evolomino], ...]:
    return (
        PicturedRule(
            say("pupil-evolomino-block"),
            _picture("....p. o...o.", say("pupil-evolomino-block-right")),
            _picture(".p..o. o...o.", say("pupil-evolomino-block-wrong"), "block on no arrow"),
        ),
        PicturedRule(
            say("pupil-evolomino-on-arrow"),
            _picture("...o.. .o.o..", say("pupil-evolomino-on-arrow-right")),
            _picture("...... .o.oo.", say("pupil-evolomino-on-arrow-wrong"), "blocks touch"),
        ),
        PicturedRule(
            say("pupil-evolomino-two-blocks"),
            _picture("..o.oo o.o.o.", say("pupil-evolomino-two-blocks-right")),
            _picture("..o... ..o...", say("pupil-evolomino-two-blocks-wrong"), "too few blocks"),
        ),
        PicturedRule(
            say("pupil-evolomino-growth"),
            _picture("o..o+. o..o..", say("pupil-evolomino-growth-right")),
            _picture("o..o++ o..o..", say("pupil-evolomino-growth-wrong"), "wrong size"),
        ),
        PicturedRule(
            say("pupil-evolomino-slide"),
            _picture("oo.oo+ o..o..", say("pupil-evolomino-slide-right")),
            _picture("oo.+oo o....o", say("pupil-evolomino-slide-wrong"), TURNED),
        ),
    )


def _captions() -> tuple[str, ...]:
    return (
        say("pupil-evolomino-stage-1"),
        say("pupil-evolomino-stage-2"),
        say("pupil-evolomino-stage-3"),
        say("pupil-evolomino-stage-4"),
    )


_ADDED = Cell(1, 1), Cell(0, 3)


@per_language
def _stages() -> tuple[Example[Evolomino], ...]:
    puzzle = primer().example
    positions = [puzzle.clues(), *(read_rows(puzzle, stage.position) for stage in primer().stages)]
    *steps, answer = map(Example, repeat(puzzle), positions, repeat(Marks()), _captions())
    return *steps, _as_drawn(answer, _ADDED)


def sheet_rules(_: Evolomino) -> SheetRules[Evolomino]:
    return SheetRules(
        say("pupil-evolomino-task"),
        _rules(),
        _stages(),
        say("pupil-evolomino-tip"),
    )
