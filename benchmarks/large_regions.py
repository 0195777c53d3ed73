"""Time omino and a peer on sparse 9×9 Fillominos with clues of 10 to 20.

python -m benchmarks.large_regions --peer ./driver
python -m benchmarks.large_regions --links > puzzles.txt

A puzzle starts as three to five different numbers from 10 to 20, and some smaller ones, in random
cells. Random clues that leave an answer are added until it is unique, and spare ones are dropped.
Each such puzzle gives three: itself, itself less one clue, and itself with one clue moved to a
neighbouring cell. Only verdicts steer this, so neither program's speed or answers choose a puzzle.

The exit code is 1 if two verdicts contradict each other.
"""

import argparse
import random
import shlex
import sys
from collections.abc import Iterator, Sequence
from statistics import median

import omino
from benchmarks.figures import duration, table
from benchmarks.peers import OMINO, PeerError
from benchmarks.prover import Run, contradictions, measure

Clues = dict[omino.Cell, int]

_BLANK = omino.parse("fillomino/9/9/")
_CELLS = _BLANK.grid.cells()
# The different numbers add up to at least this many of the 81 cells, by turns.
_LEAST_SUMS = (78, 72, 64, 54)
_MOST_CLUES = 20
_TARGET = 0.2


def status_of(clues: Clues) -> str:
    return omino.solve(_BLANK.with_clues(clues), timeout=None).status.value


def scattered(least_sum: int, chance: random.Random) -> Clues:
    while True:
        numbers = chance.sample(range(10, 21), chance.randint(3, 5))
        numbers += chance.sample(range(2, 10), chance.randint(0, 7))
        if least_sum <= sum(numbers) <= min(least_sum + 6, len(_CELLS)):
            return dict(zip(chance.sample(_CELLS, len(numbers)), numbers, strict=True))


def made_unique(clues: Clues, chance: random.Random) -> Clues | None:
    """More clues of the same numbers, and then as few as will do. None if that fails."""
    numbers = sorted(clues.values())
    status = status_of(clues)
    for cell in chance.sample(_CELLS, len(_CELLS)):
        if status == "multiple" and cell not in clues:
            for number in chance.sample(numbers, len(numbers)):
                if (new_status := status_of(clues | {cell: number})) != "none":
                    clues, status = clues | {cell: number}, new_status
                    break
    if status != "unique":
        return None
    for cell in chance.sample(sorted(clues), len(clues)):
        if status_of(without(clues, cell)) == "unique":
            clues = without(clues, cell)
    return clues


def without(clues: Clues, cell: omino.Cell) -> Clues:
    return {other: number for other, number in clues.items() if other != cell}


def puzzles(count: int, seed: int) -> Iterator[omino.Puzzle]:
    for place in range(count):
        chance = random.Random(f"{seed} {place}")
        clues = None
        while clues is None or len(clues) > _MOST_CLUES:
            clues = made_unique(scattered(_LEAST_SUMS[place % len(_LEAST_SUMS)], chance), chance)
        moves = [(c, to) for c in sorted(clues) for to in _BLANK.grid.neighbours(c)]
        cell, to = chance.choice([(c, to) for c, to in moves if to not in clues])
        yield _BLANK.with_clues(clues)
        yield _BLANK.with_clues(without(clues, chance.choice(sorted(clues))))
        yield _BLANK.with_clues(without(clues, cell) | {to: clues[cell]})


def row(name: str, runs: list[Run]) -> list[object]:
    ours, theirs = ([run.results[place].seconds for run in runs] for place in (0, 1))
    ratios = [one / max(other, 1e-9) for one, other in zip(ours, theirs, strict=True)]
    timeouts = (sum(run.results[place].status == "unknown" for run in runs) for place in (0, 1))
    return [
        name,
        len(runs),
        *(f"{duration(median(times))} / {duration(max(times))}" for times in (ours, theirs)),
        " / ".join(map(str, timeouts)),
        *(f"{ratio:.2g}" for ratio in (sum(ours) / max(sum(theirs), 1e-9), median(ratios))),
        f"{max(ratios):.2g}",
        sum(ratio > _TARGET for ratio in ratios),
    ]


def report(runs: list[Run]) -> str:
    heads = ["Verdict", "Puzzles", "omino, median / worst", "Peer, median / worst", "Timeouts"]
    heads += ["Ratio of totals", "Median ratio", "Worst ratio", f"Ratios over {_TARGET}"]
    kinds = {
        status: [run for run in runs if run.results[0].status == status]
        for status in ("unique", "multiple", "none", "unknown")
    }
    return table(heads, [row(*kind) for kind in {**kinds, "All": runs}.items() if kind[1]])


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    job = parser.add_mutually_exclusive_group(required=True)
    job.add_argument("--peer", type=shlex.split, metavar="CMD")
    job.add_argument("--links", action="store_true", help="only print the puzzles")
    parser.add_argument("--count", type=int, default=12, help="how many unique puzzles to make")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--timeout", type=float, default=30)
    options = parser.parse_args(arguments)
    if options.count < 1:
        parser.error("--count must be at least 1")
    made = puzzles(options.count, options.seed)
    if options.links:
        for puzzle in made:
            print(puzzle.url, flush=True)
        return 0
    try:
        runs, _ = measure(list(made), [OMINO, options.peer], options.timeout)
    except PeerError as error:
        parser.exit(2, f"{error}\n")
    print(report(runs))
    for run in contradictions(runs):
        print(f"{run.results[0].status} against {run.results[1].status}: {run.puzzle.url}")
    return 1 if contradictions(runs) else 0


if __name__ == "__main__":
    sys.exit(main())
