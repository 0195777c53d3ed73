"""A Fillomino in one line."""

from collections import Counter

from omino.core.puzzle import Filling
from omino.core.words import counted
from omino.genres.fillomino.puzzle import Fillomino
from omino.genres.fillomino.rules import groups


def summary(puzzle: Fillomino, answer: Filling | None) -> str:
    parts = [_printed(puzzle), *(str(variant.clause) for variant in puzzle.extra_rules)]
    if answer is not None:
        parts.append(_regions(puzzle, answer))
    return "; ".join(parts)


def _printed(puzzle: Fillomino) -> str:
    numbers = sorted(number for _, number in puzzle.numbers)
    parts = [counted(len(numbers), "clue")]
    if numbers and numbers[0] != numbers[-1]:
        parts[0] += f" from {numbers[0]} to {numbers[-1]}"
    if puzzle.hidden:
        parts.append(counted(len(puzzle.hidden), "question mark"))
    if puzzle.borders:
        parts.append(counted(len(puzzle.borders), "given border"))
    for kind, count in Counter(kind for _, kind in puzzle.marks).items():
        parts.append(counted(count, puzzle.extra_rules.marks[kind].noun))
    if puzzle.holes:
        parts.append(counted(len(puzzle.holes), "hole"))
    return ", ".join(parts)


def _regions(puzzle: Fillomino, answer: Filling) -> str:
    clues = puzzle.clues()
    regions = list(groups(answer))
    smallest, largest = min(map(len, regions)), max(map(len, regions))
    sizes = counted(largest, "cell") if smallest == largest else f"{smallest} to {largest} cells"
    unclued = sum(clues.keys().isdisjoint(region) for region in regions)
    without = f"{unclued} with no clue" if unclued else "none without a clue"
    return f"{counted(len(regions), 'region')} of {sizes}, {without}"
