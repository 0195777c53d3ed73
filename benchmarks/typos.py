"""Mistype one clue in each unique puzzle of a file, and see whether `diagnose` finds the slip.

python -m benchmarks.typos puzzles.jsonl --count 200
python -m benchmarks.typos puzzles.jsonl --slip moved --genre evolomino
python -m benchmarks.typos puzzles.jsonl --slip near --cells 250 --rounds 2

A clue that is left out must leave several answers, and any other slip none. The time is the CPU
time of all of `diagnose`, over that of `solve` on the unchanged puzzle.
"""

import argparse
import random
import time
from collections.abc import Callable, Iterator, Sequence
from itertools import chain, islice, repeat
from pathlib import Path
from statistics import median
from typing import NamedTuple
from unittest.mock import patch

import omino
from benchmarks.figures import duration, percentile, table

_SLIPS = ("value", "near", "extra", "moved", "missing")
_TRIES = 40
_SOON_SECONDS = 5
_SMALL_CONFLICT = 30


class Result(NamedTuple):
    place: int | None
    is_found_soon: bool
    seconds: float
    ratio: float
    is_cut_short: bool
    conflict: int
    is_minimal: bool


def mistyped(puzzle: omino.Puzzle, slip: str, chance: random.Random) -> omino.Puzzle:
    """A wrong `value` is any other digit, and a `near` one is out by 1."""
    clues = puzzle.clues()
    values = range(1, 10) if puzzle.genre == "fillomino" else range(2)
    cell = chance.choice(list(clues))
    value = clues[cell]
    if slip == "value":
        value = chance.choice([other for other in values if other != value])
    elif slip == "near":
        value = chance.choice([n for n in (value - 1, value + 1) if n in values or n > 9])
    elif slip == "extra":
        cell = chance.choice(puzzle.grid.cells())
    else:
        del clues[cell]
        cell = chance.choice(puzzle.grid.neighbours(cell) or [cell])
    is_taken = slip in ("extra", "moved") and cell in clues
    if slip == "missing":
        return puzzle.with_clues(clues)
    if is_taken or not puzzle.can_hold_clue(cell, value):
        return puzzle
    return puzzle.with_clues(clues | {cell: value})


def pairs(
    puzzles: Sequence[omino.Puzzle], slip: str, chance: random.Random
) -> Iterator[tuple[omino.Puzzle, omino.Puzzle]]:
    wanted = "multiple" if slip == "missing" else "none"
    for puzzle in chance.sample(puzzles, len(puzzles)):
        if puzzle.clues() and omino.solve(puzzle, timeout=10).status == "unique":
            for _ in range(_TRIES):
                typed = mistyped(puzzle, slip, chance)
                if omino.solve(typed, timeout=10).status == wanted:
                    yield puzzle, typed
                    break


def timed(work: Callable[[], object]) -> tuple[object, float]:
    start = time.process_time()
    return work(), time.process_time() - start


def is_found_soon(puzzle: omino.Puzzle, typed: omino.Puzzle) -> bool:
    """The timeout runs on CPU time here, so that a busy machine gives the same result."""
    # Limits read the clock very often, and CPU time is slow to read, so each reading is reused.
    readings = chain.from_iterable(repeat(now, 100) for now in iter(time.process_time, None))
    with patch("omino.core.limit.monotonic", readings.__next__):
        found = omino.diagnose(typed, timeout=_SOON_SECONDS)
    return puzzle in [typo.puzzle for typo in found.typos]


def result_of(puzzle: omino.Puzzle, typed: omino.Puzzle, timeout: float) -> Result:
    proof_seconds = median(timed(lambda: omino.solve(puzzle))[1] for _ in range(3))
    found, seconds = timed(lambda: omino.diagnose(typed, timeout=timeout))
    mended = [typo.puzzle for typo in found.typos]
    size = len(found.conflict.puzzle.clues()) if found.conflict else 0
    return Result(
        mended.index(puzzle) if puzzle in mended else None,
        puzzle in mended and (seconds <= _SOON_SECONDS or is_found_soon(puzzle, typed)),
        seconds,
        seconds / proof_seconds,
        found.cut_short is not None,
        size,
        bool(found.conflict and found.conflict.minimal),
    )


def rows(results: Sequence[Result]) -> Iterator[tuple[str, object]]:
    yield "Puzzles", len(results)
    yield "The slip is the first suspect", sum(result.place == 0 for result in results)
    yield "The slip is among the suspects", sum(result.place is not None for result in results)
    soon = sum(result.is_found_soon for result in results)
    yield f"The same, with a timeout of {_SOON_SECONDS} s of CPU time", soon
    yield "Cut short", sum(result.is_cut_short for result in results)
    times = [result.seconds for result in results]
    yield "CPU time, median and most", f"{duration(median(times))}, {duration(max(times))}"
    ratios = [result.ratio for result in results]
    yield "Times the proof, median and 90%", f"{median(ratios):.0f}, {percentile(ratios, 90):.0f}"
    if any(sizes := [result.conflict for result in results]):
        yield "Clues in a conflict, median and most", f"{median(sizes):g}, {max(sizes)}"
        large = [result for result in results if result.conflict > _SMALL_CONFLICT]
        yield f"Conflicts of more than {_SMALL_CONFLICT} clues", len(large)
        yield "Of those, proved minimal", sum(result.is_minimal for result in large)


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("records", type=Path)
    parser.add_argument("--genre", default="fillomino")
    parser.add_argument("--slip", choices=_SLIPS, default="value")
    parser.add_argument("--count", type=int, default=200)
    parser.add_argument("--cells", type=int, default=0, help="the least area of a grid")
    parser.add_argument("--rounds", type=int, default=1, help="the slips to make in each puzzle")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--timeout", type=float, default=60)
    parser.add_argument("--each", action="store_true", help="also print a line for each puzzle")
    options = parser.parse_args(arguments)
    puzzles = [puzzle for puzzle in omino.read(options.records) if puzzle.genre == options.genre]
    puzzles = [puzzle for puzzle in puzzles if puzzle.grid.area >= options.cells] * options.rounds
    results = []
    for puzzle, typed in islice(
        pairs(puzzles, options.slip, random.Random(options.seed)), options.count
    ):
        results.append(result_of(puzzle, typed, options.timeout))
        if options.each:
            print(typed.grid, *results[-1], typed.url, flush=True)
    print(table(["Measure", "Result"], rows(results)))


if __name__ == "__main__":
    main()
