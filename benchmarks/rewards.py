"""The mean reward for grids that are filled with no reasoning, and for near and far misses.

python -m benchmarks.rewards

Each row is a set of new puzzles. `tests/tasks/strategies.py` has the lazy strategies. A strategy
that happens to solve a puzzle must earn 1 for it. Its mean includes that, and a bracket gives the
number that it solved and its mean on the rest. The exit code is 1 if more mistakes earn more, or if
a strategy's mean over a genre is above 0.1.
"""

import argparse
import sys
from collections import defaultdict
from itertools import pairwise
from statistics import mean

import omino
from benchmarks.figures import table
from omino.genres.fillomino.variants import VARIANTS
from tests.tasks.players import with_mistakes
from tests.tasks.replies import tagged
from tests.tasks.strategies import LAZY

MOST_FOR_NO_WORK = 0.1
MISTAKES = (1, 3, 8)

_PLAIN = [
    *({"size": 5, "difficulty": grade} for grade in ("easy", "medium")),
    *({"size": 7, "difficulty": grade} for grade in ("easy", "medium", "hard")),
    {"size": 10, "difficulty": "medium"},
    *({"size": size, "difficulty": "easy", "style": "quick"} for size in (5, 7)),
]
SETS = {
    "evolomino": _PLAIN,
    "fillomino": [
        *_PLAIN,
        *({"size": 6, "difficulty": "easy", "variant": name} for name in VARIANTS),
    ],
}


def rewards(genre: str, options: dict, count: int, code: str) -> dict[object, list[float]]:
    """The reward on each puzzle, by strategy and by the number of mistakes."""
    found = defaultdict(list)
    for made in omino.generate_many(genre, count=count, code=code, distinct=True, **options):
        task = omino.task(made.puzzle)
        grids = {strategy: strategy(made.puzzle) for strategy in LAZY[genre]}
        grids |= {wrong: with_mistakes(made.puzzle, made.answer, wrong) for wrong in MISTAKES}
        for name, rows in grids.items():
            found[name].append(task.score(tagged(rows)).reward)
    return found


def figure(values: list[float]) -> str:
    unsolved = mean([value for value in values if value < 1] or [0])
    solved = f" ({values.count(1)} solved; {unsolved:.3f})" if 1 in values else ""
    return f"{mean(values):.3f}{solved}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument(
        "--count", type=int, default=10, help="puzzles in a set; 5 times as many at 5x5"
    )
    parser.add_argument("--code", default="rewards")
    flags = parser.parse_args()
    is_met = True
    for genre, sets in SETS.items():
        rows, every = [], defaultdict(list)
        for options in sets:
            # One lucky guess weighs most on the smallest grids, and they cost least to make.
            count = flags.count * (5 if options["size"] == 5 else 1)
            found = rewards(genre, options, count, flags.code)
            is_met &= all(mean(found[a]) > mean(found[b]) for a, b in pairwise(MISTAKES))
            title = " ".join(map(str, options.values()))
            rows.append([title, *map(figure, found.values())])
            for name, values in found.items():
                every[name] += values
        is_met &= all(mean(every[strategy]) <= MOST_FOR_NO_WORK for strategy in LAZY[genre])
        rows.append(["All", *map(figure, every.values())])
        rows.append(["Most for one puzzle", *(f"{max(values):.3f}" for values in every.values())])
        names = [strategy.__name__.replace("_", " ") for strategy in LAZY[genre]]
        print(table([genre, *names, *(f"{wrong} wrong" for wrong in MISTAKES)], rows), flush=True)
    return int(not is_met)


if __name__ == "__main__":
    sys.exit(main())
