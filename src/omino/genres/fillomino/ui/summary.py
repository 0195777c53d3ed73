"""A Fillomino in one line."""

from collections import Counter
from collections.abc import Iterator

from omino.core.puzzle import Filling
from omino.genres.fillomino.puzzle import Fillomino
from omino.genres.fillomino.rules import groups
from omino.genres.parts.summary import Tally, summary_line
from omino.languages.messages import say


def tally(puzzle: Fillomino, answer: Filling) -> Tally:
    clues, regions = puzzle.clues(), list(groups(answer))
    return {
        "regions": len(regions),
        "least": min(map(len, regions)),
        "most": max(map(len, regions)),
        "unclued": sum(clues.keys().isdisjoint(one) for one in regions),
    }


def summary(puzzle: Fillomino, figures: Tally) -> str:
    rules = ([str(variant.clause)] for variant in puzzle.extra_rules)
    regions = [_regions(figures)] if figures else []
    return summary_line(_printed(puzzle), *rules, *regions)


def _printed(puzzle: Fillomino) -> Iterator[str]:
    numbers = sorted(number for _, number in puzzle.numbers)
    if numbers and numbers[0] != numbers[-1]:
        yield say("summary-clue-range", count=len(numbers), least=numbers[0], most=numbers[-1])
    else:
        yield say("summary-clues", count=len(numbers))
    if puzzle.hidden:
        yield say("summary-hidden", count=len(puzzle.hidden))
    if puzzle.borders:
        yield say("summary-borders", count=len(puzzle.borders))
    for kind, count in Counter(kind for _, kind in puzzle.marks).items():
        yield puzzle.extra_rules.marks[kind].counted(count)
    if puzzle.holes:
        yield say("summary-holes", count=len(puzzle.holes))


def _regions(figures: Tally) -> Iterator[str]:
    count, least, most = figures["regions"], figures["least"], figures["most"]
    if least == most:
        yield say("summary-regions", count=count, size=most)
    else:
        yield say("summary-region-range", count=count, least=least, most=most)
    yield say("summary-unclued", count=figures["unclued"])
