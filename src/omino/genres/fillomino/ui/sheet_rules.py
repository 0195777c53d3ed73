"""Fillomino's rules on a worksheet."""

from dataclasses import replace

from omino.core.scene import Line, Point, Role
from omino.drawing.grid_scene import BORDER_WEIGHT, Marks
from omino.genres.fillomino.formats.rows import read_rows
from omino.genres.fillomino.puzzle import Fillomino
from omino.genres.fillomino.ui.examples import example
from omino.genres.fillomino.ui.primer import PRIMER
from omino.genres.parts.course import Example
from omino.genres.parts.sheet_rules import PicturedRule, SheetRules

_RULES = (
    PicturedRule(
        "Equal numbers in cells that share a side make one region.",
        example("2cs 2s 3c / 1c 3 3", "The two 2s make a region."),
        example("2cs 3 3c / 1c 2s 3", "A corner does not join them.", "region too small"),
    ),
    PicturedRule(
        "A region has as many cells as its number. So a 1 is always alone.",
        example("4cs 4s 4s / 4s 2 2c", "The 4s fill 4 cells."),
        example("4cs 4s 1c / 4s 2 2c", "The 4s fill only 3 cells.", "region too small"),
    ),
    PicturedRule(
        "Two regions with the same number must never share a side.",
        example("2cs 3c 3 2cs / 2s 3 1c 2s", "The pairs of 2s stay apart."),
        replace(
            example("2cs 2cs 3c 3 / 2s 2s 1c 3", "Now there are four 2s.", "region too large"),
            added=(Line(Role.BORDER, (Point(1, 0), Point(1, 2)), BORDER_WEIGHT),),
        ),
    ),
    PicturedRule(
        "Fill every cell. A region may have several printed numbers, or none.",
        example("3c 3 2s / 3c 1c 2s", "These 2s were not printed."),
        example("3c 3 0s / 3c 1c 0s", "Two cells are still empty.", "open cells"),
    ),
)
_CAPTIONS = (
    "Look for numbers that have little room to grow.",
    "The 3 can grow in only one way. After that, so can each 2.",
    "The upper 4 can only go left and down. It joins the other 4.",
    "A 1 or a 2 in the last cells would break rule 3. So they are 3s.",
)


def _stages() -> tuple[Example[Fillomino], ...]:
    """Each shades the cells that it fills."""
    puzzle = PRIMER.example
    positions = [puzzle.clues(), *(read_rows(puzzle, stage.position) for stage in PRIMER.stages)]
    return tuple(
        Example(puzzle, position, Marks(position.keys() - before.keys()), caption)
        for before, position, caption in zip(
            [positions[0], *positions[:-1]], positions, _CAPTIONS, strict=True
        )
    )


_STAGES = _stages()


def sheet_rules(puzzle: Fillomino) -> SheetRules[Fillomino]:
    return SheetRules(
        "Write a number in every empty cell. Bold numbers are printed to start you off.",
        (*_RULES, *map(PicturedRule, PRIMER.extra_rules(puzzle))),
        _STAGES,
        "Your turn! Find a number that can grow in only one way."
        " Draw a line around each finished region.",
    )
