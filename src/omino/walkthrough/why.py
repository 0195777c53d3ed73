"""The pages that show why an entry is a mistake."""

from dataclasses import replace

from omino.core.grid import Cell
from omino.core.limit import Limit
from omino.core.puzzle import Filling, Puzzle
from omino.deduction.mistake import why_wrong
from omino.deduction.pages import MOST_PAGES
from omino.deduction.trace import with_facts
from omino.genres import genre_of
from omino.languages.messages import paragraph
from omino.walkthrough.narration import narrated
from omino.walkthrough.steps import IllustratedStep, with_positions


def why_of(
    puzzle: Puzzle,
    position: Filling,
    entry: tuple[Cell, int],
    answer: Filling | None,
    limit: Limit,
) -> IllustratedStep | None:
    """One run of pages on a position that lacks the entry. None if it is too long to follow."""
    scheduler = genre_of(puzzle).reasoner().scheduler(puzzle, position, limit, answer)
    cell, value = entry
    if not (found := why_wrong(scheduler, scheduler.board.bits.set_of([cell]), value)):
        return None
    steps = list(narrated(puzzle, with_facts(found)))
    parts = tuple(part for one in steps for part in one.step.parts)
    if len(parts) > MOST_PAGES:
        return None
    whole = replace(
        steps[-1].step,
        sets=(),
        rules_out=((*cell, value),),
        because=tuple(sorted({cell for one in steps for cell in one.step.because})),
        text=paragraph(*(part.text for part in parts)),
        parts=parts,
    )
    pictures = tuple(
        replace(picture, proved=proved)
        for proved, one in with_positions({}, steps)
        for picture in one.illustrations
    )
    return IllustratedStep(whole, pictures, steps[-1].technique_id)
