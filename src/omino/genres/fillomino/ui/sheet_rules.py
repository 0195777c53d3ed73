"""Fillomino's rules on a worksheet."""

from dataclasses import replace

from omino.core.scene import Line, Point, Role
from omino.drawing.grid_scene import BORDER_WEIGHT, Marks
from omino.genres.fillomino.formats.rows import read_rows
from omino.genres.fillomino.puzzle import Fillomino
from omino.genres.fillomino.ui.examples import example
from omino.genres.fillomino.ui.primer import primer
from omino.genres.parts.course import Example
from omino.genres.parts.sheet_rules import PicturedRule, SheetRules
from omino.languages.messages import per_language, say


@per_language
def _rules() -> tuple[PicturedRule[Fillomino], ...]:
    return (
        PicturedRule(
            say("pupil-fillomino-region"),
            example("2cs 2s 3c / 1c 3 3", say("pupil-fillomino-region-right")),
            example("2cs 3 3c / 1c 2s 3", say("pupil-fillomino-region-wrong"), "region too small"),
        ),
        PicturedRule(
            say("pupil-fillomino-size"),
            example("4cs 4s 4s / 4s 2 2c", say("pupil-fillomino-size-right")),
            example("4cs 4s 1c / 4s 2 2c", say("pupil-fillomino-size-wrong"), "region too small"),
        ),
        PicturedRule(
            say("pupil-fillomino-apart"),
            example("2cs 3c 3 2cs / 2s 3 1c 2s", say("pupil-fillomino-apart-right")),
            replace(
                example(
                    "2cs 2cs 3c 3 / 2s 2s 1c 3",
                    say("pupil-fillomino-apart-wrong"),
                    "region too large",
                ),
                added=(Line(Role.BORDER, (Point(1, 0), Point(1, 2)), BORDER_WEIGHT),),
            ),
        ),
        PicturedRule(
            say("pupil-fillomino-fill"),
            example("3c 3 2s / 3c 1c 2s", say("pupil-fillomino-fill-right")),
            example("3c 3 0s / 3c 1c 0s", say("pupil-fillomino-fill-wrong"), "open cells"),
        ),
    )


def _captions() -> tuple[str, ...]:
    return (
        say("pupil-fillomino-stage-1"),
        say("pupil-fillomino-stage-2"),
        say("pupil-fillomino-stage-3"),
        say("pupil-fillomino-stage-4"),
    )


@per_language
def _stages() -> tuple[Example[Fillomino], ...]:
    """Each shades the cells that it fills."""
    puzzle = primer().example
    positions = [puzzle.clues(), *(read_rows(puzzle, stage.position) for stage in primer().stages)]
    return tuple(
        Example(puzzle, position, Marks(position.keys() - before.keys()), caption)
        for before, position, caption in zip(
            [positions[0], *positions[:-1]], positions, _captions(), strict=True
        )
    )


def sheet_rules(puzzle: Fillomino) -> SheetRules[Fillomino]:
    return SheetRules(
        say("pupil-fillomino-task"),
        (*_rules(), *map(PicturedRule, primer().extra_rules(puzzle))),
        _stages(),
        say("pupil-fillomino-tip"),
    )
