"""How many single wrong entries get a reason, and how long the reasons are.

python -m benchmarks.mistakes --puzzles 2 --entries 10
python -m benchmarks.mistakes LINK LINK

The entries are spread over the stages of each solution, from the empty grid on.
"""

import argparse
import random
import time
from collections.abc import Iterator
from statistics import median

import omino
from omino.core.grade import TIERS
from omino.core.limit import Limit
from omino.core.puzzle import Filling, Puzzle
from omino.walkthrough.hint import HintKind, hint_for
from omino.walkthrough.solution import solution_of
from omino.walkthrough.steps import with_positions


def wrong_positions(puzzle: Puzzle, count: int) -> Iterator[Filling]:
    """Each has the right entries up to some step, and one wrong value that the answer uses."""
    chance, solution = random.Random(puzzle.url), solution_of(puzzle, Limit())
    answer = solution.reached
    stages = [position for position, _ in with_positions(puzzle.clues(), solution.illustrated())]
    for place in range(count):
        position = stages[place * len(stages) // count]
        cell = chance.choice(sorted(answer.keys() - position.keys()))
        yield {**position, cell: chance.choice(sorted({*answer.values()} - {answer[cell]}))}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("links", nargs="*")
    parser.add_argument("--puzzles", type=int, default=2, help="of each genre and grade")
    parser.add_argument("--entries", type=int, default=10, help="in each puzzle")
    options = parser.parse_args()
    puzzles = [*map(omino.parse, options.links)] or [
        omino.generate(genre, difficulty=tier, code=f"mistakes{number}").puzzle
        for genre in ("evolomino", "fillomino")
        for tier in TIERS
        for number in range(options.puzzles)
    ]
    for genre in sorted({puzzle.genre for puzzle in puzzles}):
        pages, seconds = [], []
        for puzzle in (puzzle for puzzle in puzzles if puzzle.genre == genre):
            for position in wrong_positions(puzzle, options.entries):
                start = time.process_time()
                hint = hint_for(puzzle, position, Limit())
                seconds.append(time.process_time() - start)
                assert hint.kind is HintKind.MISTAKE
                pages += [len(hint.why.step.parts)] if hint.why else []
        print(
            f"{genre}: {len(pages)} of {len(seconds)} get a reason."
            f" Pages: median {median(pages)}, most {max(pages)}."
            f" CPU seconds: median {median(seconds):.3f}, most {max(seconds):.2f}."
        )


if __name__ == "__main__":
    main()
