"""Evolomino's rules for a newcomer, with a worked example."""

from omino.core.grid import Cell, Grid
from omino.genres.evolomino.puzzle import Evolomino
from omino.genres.parts.primer import Primer, Sample, Stage, term
from omino.languages.messages import per_language, say

_ARROW = ((3, 0), (2, 0), (1, 0), (0, 0), (0, 1), (0, 2), (0, 3))


@per_language
def primer() -> Primer[Evolomino]:
    return Primer(
        task=say("primer-evolomino-task"),
        rules=(
            say("primer-evolomino-on-arrow"),
            say("primer-evolomino-two-blocks"),
            say("primer-evolomino-growth"),
        ),
        terms=(
            term("term-evolomino-block"),
            term("term-evolomino-chain"),
            term("term-evolomino-order"),
            term("term-evolomino-letter"),
            term("term-evolomino-arrow-cell"),
            term("term-evolomino-way"),
            term("term-evolomino-room"),
            term("term-evolomino-hatched"),
            term("term-evolomino-size-tag"),
            term("term-evolomino-finished"),
            term("term-evolomino-copy"),
            term("term-evolomino-extra-square"),
            term("term-evolomino-place"),
            term("term-evolomino-closest-try"),
            term("term-evolomino-supposition"),
            term("term-evolomino-dot"),
        ),
        tip=say("primer-evolomino-tip"),
        head_start_key=say("primer-evolomino-head-start"),
        answer_key=say("primer-evolomino-answer-key"),
        brief_answer_key=say("primer-evolomino-brief-answer-key"),
        brief=say("primer-evolomino-brief"),
        pitch=say("primer-evolomino-pitch"),
        example=Evolomino(
            Grid(5, 4),
            black=frozenset({Cell(0, 4), Cell(3, 1)}),
            printed=frozenset({Cell(1, 0), Cell(1, 3), Cell(3, 0)}),
            arrows=(tuple(Cell(*at) for at in _ARROW),),
        ),
        example_text=say("primer-evolomino-example"),
        stages=(
            Stage(
                say("primer-evolomino-stage-1"),
                ("????.", "o??o?", ".????", "o.???"),
            ),
            Stage(
                say("primer-evolomino-stage-2"),
                ("..??.", "oo.o?", "..???", "o.???"),
            ),
            Stage(
                say("primer-evolomino-stage-3"),
                ("...o.", "oo.oo", ".....", "o...."),
            ),
        ),
        sample=Sample(say("primer-evolomino-motto"), "evolmino/3/2/i97005", ("o.o", "..o")),
    )
