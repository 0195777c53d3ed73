"""Fillomino's rules for a newcomer, with a worked example."""

from omino.core.grid import Cell, Grid
from omino.drawing.holes import enclosed_holes
from omino.genres.fillomino.puzzle import Fillomino
from omino.genres.fillomino.ui.variant_pages import page_of
from omino.genres.fillomino.variants import VARIANTS
from omino.genres.parts.primer import Primer, Sample, Stage, term
from omino.languages.messages import per_language, say

_CLUES = {(0, 0): 2, (0, 1): 1, (0, 3): 3, (1, 2): 4, (2, 0): 4, (2, 2): 1, (2, 3): 2}


def _extra_rules(puzzle: Fillomino) -> list[str]:
    applies = {
        say("primer-fillomino-hidden"): puzzle.hidden,
        say("primer-fillomino-border"): puzzle.borders,
        say("primer-fillomino-hole"): enclosed_holes(puzzle),
    }
    return [rule for rule, mark in applies.items() if mark]


@per_language
def primer() -> Primer[Fillomino]:
    return Primer(
        task=say("primer-fillomino-task"),
        rules=(
            say("primer-fillomino-size"),
            say("primer-fillomino-apart"),
            say("primer-fillomino-clues"),
        ),
        terms=(
            term("term-fillomino-region"),
            term("term-fillomino-group"),
            term("term-fillomino-finished"),
            term("term-fillomino-room"),
            term("term-fillomino-pocket"),
            term("term-fillomino-new-region"),
            term("term-fillomino-ruled-out"),
        ),
        tip=say("primer-fillomino-tip"),
        head_start_key=say("primer-fillomino-head-start"),
        brief=say("primer-fillomino-brief"),
        pitch=say("primer-fillomino-pitch"),
        example=Fillomino(Grid(4, 4), tuple((Cell(*at), number) for at, number in _CLUES.items())),
        example_text=say("primer-fillomino-example"),
        stages=(
            Stage(
                say("primer-fillomino-stage-1"),
                ((2, 1, 3, 3), (2, 0, 4, 3), (4, 0, 1, 2), (0, 0, 0, 2)),
            ),
            Stage(
                say("primer-fillomino-stage-2"),
                ((2, 1, 3, 3), (2, 4, 4, 3), (4, 4, 1, 2), (0, 0, 0, 2)),
            ),
            Stage(
                say("primer-fillomino-stage-3"),
                ((2, 1, 3, 3), (2, 4, 4, 3), (4, 4, 1, 2), (3, 3, 3, 2)),
            ),
        ),
        sample=Sample(
            say("primer-fillomino-motto"), "fillomino/3/2/3g2g1g", ((3, 3, 2), (3, 1, 2))
        ),
        extra_rules=_extra_rules,
        variants={name: page_of(variant) for name, variant in VARIANTS.items()},
    )
