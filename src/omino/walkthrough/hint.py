"""A hint: the mistake in a position if there is one, or else the easiest next move."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass, field
from enum import StrEnum

from omino.core.grid import Cell
from omino.core.limit import Limit, LimitReachedError
from omino.core.puzzle import Filling, Puzzle
from omino.deduction.hints import next_move
from omino.deduction.trace import with_facts
from omino.diagnosis.mistakes import mistakes
from omino.genres import genre_of
from omino.languages.messages import listing, paragraph, say
from omino.prover.proof import Status, Verdict, has_answer, prove
from omino.text.phrases import cells_named, coordinates
from omino.walkthrough.narration import narrated
from omino.walkthrough.solution import PROOFS_SHARE
from omino.walkthrough.steps import IllustratedStep
from omino.walkthrough.why import why_of

_last_proved: dict[Puzzle, Verdict] = {}


class HintKind(StrEnum):
    MISTAKE = "mistake"
    STEP = "step"
    SOLVED = "solved"
    STUCK = "stuck"


@dataclass(frozen=True)
class IllustratedHint:
    """A mistake and its `cells`, or `steps` of which the last sets those cells, or neither."""

    kind: HintKind
    text: str
    steps: tuple[IllustratedStep, ...] = ()
    cells: tuple[Cell, ...] = ()
    answer: Filling | None = None
    """The only answer, if the techniques are stuck short of it. A cell of it can be revealed."""
    why: IllustratedStep | None = None
    """For a mistake, the pages that lead from the entry at `cells[0]` to a broken rule."""
    why_position: Filling = field(default_factory=dict)
    """The position that those pages are drawn on: the player's, without its mistakes."""


def hint_for(
    puzzle: Puzzle,
    position: Filling,
    limit: Limit,
    *,
    again: bool = False,
    one_step: bool = False,
    ruled_out: Collection[tuple[Cell, int]] = (),
) -> IllustratedHint:
    """With `one_step`, a rule-out or a blank that the next value needs is a hint of its own.

    Those values of `ruled_out` that are rightly struck out of their cells are not told again.
    """
    genre = genre_of(puzzle)
    if genre.is_solved(puzzle, position):
        return IllustratedHint(HintKind.SOLVED, say("advice-solved"))
    verdict = _verdict(puzzle, limit)
    if verdict.status is Status.NONE:
        return IllustratedHint(HintKind.STUCK, say("advice-no-answer"))
    wrong = None
    with suppress(LimitReachedError):
        wrong = mistakes(genre.prover(), puzzle, position, verdict, limit.share(PROOFS_SHARE))
    if wrong:
        return _mistake(puzzle, position, wrong, verdict, limit)
    answer = next((one for one in verdict.answers if position.items() <= one.items()), None)
    only_answer = answer if verdict.status is Status.UNIQUE else None
    try:
        limit.check()
        known = [one for one in ruled_out if _is_ruled_out(puzzle, position, one, verdict, limit)]
        found = next_move(
            genre.reasoner(),
            puzzle,
            position,
            answer,
            limit,
            again=again,
            one_step=one_step,
            ruled_out=known,
        )
    except LimitReachedError:
        return IllustratedHint(HintKind.STUCK, say("advice-late"), answer=only_answer)
    is_checked = wrong is not None or position == puzzle.clues()
    caution = "" if is_checked else say("advice-unchecked")
    if found:
        steps = tuple(narrated(puzzle, with_facts(found)))
        cells = tuple(
            steps[-1].entries or sorted({Cell(*one[:2]) for one in steps[-1].step.rules_out})
        )
        text = paragraph(say("advice-look", cells=cells_named(cells, "subject")), caution)
        return IllustratedHint(HintKind.STEP, text, steps, cells)
    if not is_checked:
        text = paragraph(say("advice-no-step"), caution)
    elif verdict.status is Status.MULTIPLE:
        text = say("advice-several-answers")
    else:
        text = say("advice-beyond")
    return IllustratedHint(HintKind.STUCK, text, answer=only_answer)


def _verdict(puzzle: Puzzle, limit: Limit) -> Verdict:
    """A player asks for many hints on one puzzle, so its proof is kept if it was finished."""
    if verdict := _last_proved.get(puzzle):
        return verdict
    verdict = prove(genre_of(puzzle).prover(), puzzle, limit.share(PROOFS_SHARE))
    if verdict.status is not Status.UNKNOWN:
        _last_proved.clear()
        _last_proved[puzzle] = verdict
    return verdict


def _is_ruled_out(
    puzzle: Puzzle, position: Filling, mark: tuple[Cell, int], verdict: Verdict, limit: Limit
) -> bool:
    cell, value = mark
    if cell in position:
        return False
    if verdict.status is Status.UNIQUE:
        return verdict.answers[0][cell] != value
    return not has_answer(genre_of(puzzle).prover(), puzzle, {**position, cell: value}, limit)


def _mistake(
    puzzle: Puzzle, position: Filling, wrong: list[Cell], verdict: Verdict, limit: Limit
) -> IllustratedHint:
    text, clues, first = _mistake_text(wrong, verdict.status), puzzle.clues(), wrong[0]
    if first in clues:
        return IllustratedHint(HintKind.MISTAKE, text, cells=tuple(wrong))
    # With several answers no entry is wrong by itself, so the reason starts from the others.
    answer = verdict.answers[0] if verdict.status is Status.UNIQUE else None
    kept = position.keys() - wrong if answer else wrong[1:]
    right = {**clues, **{cell: position[cell] for cell in kept}}
    why = None
    try:
        if not (why := why_of(puzzle, right, (first, position[first]), answer, limit)):
            text = paragraph(text, say("advice-reason-too-long"))
    except LimitReachedError:
        text = paragraph(text, say("advice-reason-late"))
    return IllustratedHint(HintKind.MISTAKE, text, (), tuple(wrong), why=why, why_position=right)


def _mistake_text(cells: list[Cell], status: Status) -> str:
    entries = listing(map(coordinates, sorted(cells)))
    if len(cells) == 1:
        return say("advice-mistake", cell=entries)
    if status is Status.UNIQUE:
        return say("advice-mistakes", cells=entries)
    return say("advice-conflict", cells=entries)
