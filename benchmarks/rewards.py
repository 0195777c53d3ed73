"""The mean reward for grids that are filled with no reasoning, and for near and far misses.

python -m benchmarks.rewards

Each row is a set of new puzzles. `tests/tasks/strategies.py` has the lazy strategies. A strategy
that happens to solve a puzzle earns 1 for it. The exit code is 1 if any strategy's mean over a set
is above 0.1, or if more mistakes earn more.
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


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--count", type=int, default=12, help="puzzles in each set")
    parser.add_argument("--code", default="rewards")
    flags = parser.parse_args()
    is_met = True
    for genre, sets in SETS.items():
        rows, every = [], defaultdict(list)
        for options in sets:
            found = rewards(genre, options, flags.count, flags.code)
            is_met &= all(mean(found[strategy]) <= MOST_FOR_NO_WORK for strategy in LAZY[genre])
            is_met &= all(mean(found[a]) > mean(found[b]) for a, b in pairwise(MISTAKES))
            title = " ".join(map(str, options.values()))
            rows.append([title, *(f"{mean(values):.3f}" for values in found.values())])
            for name, values in found.items():
                every[name] += values
        for title, figure in (("All", mean), ("Most for one puzzle", max)):
            rows.append([title, *(f"{figure(values):.3f}" for values in every.values())])
        names = [strategy.__name__.replace("_", " ") for strategy in LAZY[genre]]
        print(table([genre, *names, *(f"{wrong} wrong" for wrong in MISTAKES)], rows), flush=True)
    return int(not is_met)


if __name__ == "__main__":
    sys.exit(main())
