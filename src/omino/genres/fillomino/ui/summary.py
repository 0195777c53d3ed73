"""A Fillomino in one line."""

from collections import Counter
from collections.abc import Iterator

from omino.core.puzzle import Filling
from omino.genres.fillomino.puzzle import Fillomino
from omino.genres.fillomino.rules import groups
from omino.genres.parts.summary import summary_line
from omino.languages.messages import say


def summary(puzzle: Fillomino, answer: Filling | None) -> str:
    rules = ([str(variant.clause)] for variant in puzzle.extra_rules)
    regions = [] if answer is None else [_regions(puzzle, answer)]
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


def _regions(puzzle: Fillomino, answer: Filling) -> Iterator[str]:
    clues = puzzle.clues()
    regions = list(groups(answer))
    least, most = min(map(len, regions)), max(map(len, regions))
    if least == most:
        yield say("summary-regions", count=len(regions), size=most)
    else:
        yield say("summary-region-range", count=len(regions), least=least, most=most)
    yield say("summary-unclued", count=sum(clues.keys().isdisjoint(one) for one in regions))
