"""An Evolomino in one line."""

from omino.core.puzzle import Filling
from omino.genres.evolomino.puzzle import Evolomino
from omino.genres.evolomino.rules import blocks
from omino.genres.parts.summary import Tally, summary_line
from omino.languages.messages import listing, say

_MOST_LISTED = 5


def tally(puzzle: Evolomino, answer: Filling) -> Tally:
    sizes = [len(block) for block in blocks(answer)]
    return {"squares": sum(sizes), "blocks": len(sizes)}


def summary(puzzle: Evolomino, figures: Tally) -> str:
    black = say("summary-black", count=len(puzzle.black))
    parts = [[_arrows(puzzle)], [black, say("summary-printed", count=len(puzzle.printed))]]
    if figures.get("blocks"):
        parts.append([say("summary-blocks", squares=figures["squares"], blocks=figures["blocks"])])
    return summary_line(*parts)


def _arrows(puzzle: Evolomino) -> str:
    lengths = sorted(len(arrow) for arrow in puzzle.arrows)
    count, are_alike = len(lengths), len(set(lengths)) < 2
    if count > _MOST_LISTED and not are_alike:
        return say("summary-arrow-range", count=count, least=lengths[0], most=lengths[-1])
    return say(
        "summary-arrows", count=count, lengths=listing(lengths[:1] if are_alike else lengths)
    )
