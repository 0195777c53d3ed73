"""Compare designed Fillominos with hand-set ones, and fill the hand-set ones' patterns.

python -m benchmarks.fillomino_composer likeness hand-set.jsonl --codes 50
python -m benchmarks.fillomino_composer patterns hand-set.jsonl
python -m benchmarks.fillomino_composer numbers --codes 20

The file has a record with a `url` on each line. Only its unique 10×10 Fillominos are used.
"""

import argparse
import json
import math
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from statistics import fmean, median, pstdev, quantiles

import omino
from benchmarks.corpus import ranks
from benchmarks.figures import duration, table
from benchmarks.maker import STYLES
from omino.core.grid import Cell, connected, turned_and_flipped
from omino.genres.fillomino.puzzle import Fillomino
from omino.genres.fillomino.rules import groups

_SIDE = 10
_FOLDS = 5
_ROUNDS = 300
_RATE = 0.5
_SHRINKAGE = 0.01
_BANDS = {"30 or more": range(30, _SIDE**2 + 1), "24 to 29": range(24, 30)}

Measures = dict[str, float]


def measures(puzzle: Fillomino, rows: Sequence[Sequence[int]]) -> Measures:
    clues = puzzle.clues()
    regions = list(groups({Cell(r, c): n for r, row in enumerate(rows) for c, n in enumerate(row)}))
    unclued = [len(region) for region in regions if clues.keys().isdisjoint(region)]
    pieces = list(connected(clues, lambda _one, _other: True))
    return {
        "Clues": len(clues),
        "Share of clues that are 1, %": 100 * list(clues.values()).count(1) / len(clues),
        "Mean clue": fmean(clues.values()),
        "Different clue values": len(set(clues.values())),
        "Regions": len(regions),
        "Regions with no clue": len(unclued),
        "The largest of those": max(unclued, default=0),
        "Clues for each region that has any": len(clues) / (len(regions) - len(unclued)),
        "Kinds of piece": len({frozenset(turned_and_flipped(piece)) for piece in pieces}),
        "Share of clues with no clue beside them, %": (
            100 * sum(len(piece) == 1 for piece in pieces) / len(clues)
        ),
    }


def area_under_curve(ours: Sequence[float], theirs: Sequence[float]) -> float:
    """How often ours is the higher of a pair, with a tie counted as half."""
    return fmean((one > other) + (one == other) / 2 for one in ours for other in theirs)


def separation(ours: Sequence[float], theirs: Sequence[float]) -> float:
    area = area_under_curve(ours, theirs)
    return max(area, 1 - area)


def classifier_auc(ours: Sequence[Measures], theirs: Sequence[Measures]) -> float:
    """Logistic regression on the measures. Each puzzle is scored by a fit that left it out."""
    # Ranks stand in for values, so that a few puzzles with huge clues do not swamp the fit.
    columns = [ranks([one[name] for one in (*ours, *theirs)]) for name in ours[0]]
    scaled = [_standard(column) for column in columns]
    samples = [
        ((1, *row), place < len(ours)) for place, row in enumerate(zip(*scaled, strict=True))
    ]
    scores = [0.0] * len(samples)
    for fold in range(_FOLDS):
        weights = _fitted([one for place, one in enumerate(samples) if place % _FOLDS != fold])
        for place in range(fold, len(samples), _FOLDS):
            scores[place] = _dot(weights, samples[place][0])
    return area_under_curve(scores[: len(ours)], scores[len(ours) :])


def _standard(values: Sequence[float]) -> list[float]:
    mean, spread = fmean(values), pstdev(values) or 1
    return [(value - mean) / spread for value in values]


def _dot(weights: Sequence[float], row: Sequence[float]) -> float:
    return sum(weight * value for weight, value in zip(weights, row, strict=True))


def _fitted(samples: Sequence[tuple[Sequence[float], bool]]) -> list[float]:
    columns = list(zip(*(row for row, _ in samples), strict=True))
    weights = [0.0] * len(columns)
    for _ in range(_ROUNDS):
        errors = [1 / (1 + math.exp(-_dot(weights, row))) - label for row, label in samples]
        weights = [
            weight - _RATE * (_dot(errors, column) / len(samples) + _SHRINKAGE * weight)
            for weight, column in zip(weights, columns, strict=True)
        ]
    return weights


def hand_set(path: Path) -> Iterator[tuple[Fillomino, Sequence[Sequence[int]]]]:
    """Each puzzle with its answer."""
    for line in path.read_text(encoding="utf-8").splitlines():
        puzzle = omino.parse(json.loads(line)["url"])
        if isinstance(puzzle, Fillomino) and puzzle.width == puzzle.height == _SIDE:
            proof = omino.solve(puzzle, timeout=None)
            if proof.status == "unique":
                yield puzzle, proof.answer


def likeness(made: Sequence[omino.Made], theirs: Sequence[Measures]) -> str:
    ours = [measures(one.puzzle, one.answer) for one in made]
    rows: list[tuple[object, ...]] = []
    for name in ours[0]:
        both = [one[name] for one in ours], [one[name] for one in theirs]
        quartiles = (", ".join(f"{q:.3g}" for q in quantiles(values)) for values in both[::-1])
        rows.append((name, *quartiles, f"{separation(*both):.2f}"))
    rows.append(("All of them, by a classifier", "", "", f"{classifier_auc(ours, theirs):.2f}"))
    patterns = {frozenset(one.puzzle.clues()) for one in made}
    rows.append(("Different patterns", "", f"{len(patterns)} of {len(made)}", ""))
    return table(["Measure", f"People ({len(theirs)})", "omino", "Separation"], rows)


def filled_patterns(puzzles: Sequence[Fillomino]) -> str:
    rows = []
    for band, counts in _BANDS.items():
        drafts = [
            Fillomino(one.grid, hidden=frozenset(one.clues()))
            for one in puzzles
            if len(one.numbers) in counts
        ]
        filled, seconds = 0, []
        for draft in drafts:
            start = time.process_time()
            with suppress(omino.OptionError):
                omino.compose(draft, code="bench")
                filled += 1
            seconds.append(time.process_time() - start)
        if drafts:
            times = map(duration, (median(seconds), max(seconds)))
            rows.append((band, f"{filled} of {len(drafts)}", *times))
    return table(["Clues", "Filled", "Median CPU time", "Most"], rows)


def few_numbers(codes: int) -> str:
    """How many codes give a puzzle that prints only 2s and 3s. The target is 19 of 20."""
    rows = []
    for size in (10, 15):
        made, seconds = 0, []
        for number in range(1, codes + 1):
            start = time.process_time()
            with suppress(omino.OptionError):
                omino.generate("fillomino", size=size, numbers="2,3", code=f"bench-{number}")
                made += 1
            seconds.append(time.process_time() - start)
        times = map(duration, (median(seconds), max(seconds)))
        rows.append((f"{size}×{size}", f"{made} of {codes}", *times))
    return table(["Size", "Made", "Median CPU time", "Most"], rows)


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("task", choices=("likeness", "patterns", "numbers"))
    parser.add_argument("records", type=Path, nargs="?")
    parser.add_argument("--codes", type=int, default=50, help="at each of medium and hard")
    parser.add_argument("--style", choices=STYLES)
    options = parser.parse_args(arguments)
    if options.task == "numbers":
        print(few_numbers(options.codes))
        return
    if not options.records:
        parser.error(f"{options.task} needs a file of hand-set puzzles")
    theirs = list(hand_set(options.records))
    if options.task == "patterns":
        print(filled_patterns([puzzle for puzzle, _ in theirs]))
        return
    made = [
        omino.generate(
            "fillomino", size=_SIDE, difficulty=grade, code=f"bench-{number}", style=options.style
        )
        for grade in ("medium", "hard")
        for number in range(1, options.codes + 1)
    ]
    print(likeness(made, [measures(*one) for one in theirs]))


if __name__ == "__main__":
    main()
