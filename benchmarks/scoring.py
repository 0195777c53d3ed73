"""Time to score a reply, over the time that `omino.check` takes on the same grid.

python -m benchmarks.scoring

The task is made first. A reply has about 20 kB of reasoning before its grid, and `check` gets the
rows alone. The exit code is 1 if any ratio is over 5.
"""

import sys
import time
import timeit
from functools import partial
from itertools import product

import omino
from benchmarks.figures import duration, table
from tests.tasks.players import with_mistakes
from tests.tasks.replies import tagged, typed

MOST_OVER_CHECK = 5

_REASONING = "The cell in row 2, column 3 must stay as it is, so I look at the next one.\n" * 270
_FILLERS = ("<answer>", "</answer><answer>", "1 ", "1\n", "\n", "1 2 3 4 5\nor\n", "[", "<think>")


def seconds(call) -> float:
    return min(timeit.repeat(call, timer=time.process_time, number=20, repeat=5)) / 20


def main() -> int:
    rows, ratios = [], []
    for genre, size in product(("evolomino", "fillomino"), (5, 10)):
        made = omino.generate(genre, size=size, difficulty="easy", style="quick", code="scoring")
        task = omino.task(made.puzzle)
        for name, grid in (
            ("right", made.answer),
            ("near miss", with_mistakes(made.puzzle, made.answer, 1)),
        ):
            check = seconds(partial(omino.check, made.puzzle, grid))
            over = [
                seconds(partial(task.score, _REASONING + form(grid))) / check
                for form in (tagged, typed)
            ]
            ratios += over
            rows.append(
                [f"{genre} {size}×{size}", name, duration(check), *map("{:.1f}".format, over)]
            )
    print(table(["Puzzle", "Reply", "check", "Tagged, over check", "Untagged, over check"], rows))
    replies = [piece * (2**20 // len(piece)) for piece in _FILLERS]
    replies.append("\n".join(map(str, range(2**20 // 7))))
    replies.append("\n".join(f"1 2 ({number}) ok" for number in range(2**20 // 15)))
    slowest = max(
        timeit.timeit(partial(task.score, reply), timer=time.process_time, number=1)
        for reply in replies
    )
    print(f"\nThe slowest of {len(replies)} replies of 1 MB with no answer: {duration(slowest)}")
    return int(max(ratios) > MOST_OVER_CHECK)


if __name__ == "__main__":
    sys.exit(main())
