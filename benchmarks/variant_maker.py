"""Time making each variant beside plain Fillomino, and print the ratios as a Markdown table.

python -m benchmarks.variant_maker --sizes 6 10 --codes 20

The variants take turns at each code. Each puzzle is checked from its link: it must be unique at its
grade, and have several answers under the plain rules.
"""

import argparse
import sys
import time
from collections.abc import Sequence
from statistics import median

import omino
from benchmarks.figures import duration, table
from omino.genres.fillomino.variants import VARIANTS

PLAIN = "none"
TARGET = 4


def seconds_to_make(variant: str, size: int, grade: str, code: str, style: str | None) -> float:
    start = time.process_time()
    made = omino.generate(
        "fillomino", size=size, difficulty=grade, code=code, variant=variant, style=style
    )
    seconds = time.process_time() - start
    puzzle = omino.parse(made.puzzle.url)
    explanation = omino.explain(puzzle, timeout=None)
    if (explanation.status, explanation.grade) != ("unique", grade):
        sys.exit(f"{puzzle.url} is not a unique {grade} puzzle")
    if puzzle.variants and omino.solve(puzzle.with_variants(())).status == "unique":
        sys.exit(f"{puzzle.url} does not need its variant")
    return seconds


def medians(options: argparse.Namespace, size: int, grade: str) -> dict[str, float]:
    times = {variant: [] for variant in (PLAIN, *options.variants)}
    for number in range(1, options.codes + 1):
        for variant, seconds in times.items():
            seconds.append(seconds_to_make(variant, size, grade, f"bench-{number}", options.style))
    return {variant: median(seconds) for variant, seconds in times.items()}


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--variants", nargs="+", default=list(VARIANTS))
    parser.add_argument("--sizes", type=int, nargs="+", default=[6, 10])
    parser.add_argument("--grades", nargs="+", default=["easy", "medium", "hard"])
    parser.add_argument("--codes", type=int, default=20)
    parser.add_argument("--style")
    options = parser.parse_args(arguments)
    columns = {
        f"{size}×{size} `{grade}`": medians(options, size, grade)
        for size in options.sizes
        for grade in options.grades
    }
    rows = [["Plain", *(duration(column[PLAIN]) for column in columns.values())]]
    rows += [
        [f"`{variant}`", *(f"{column[variant] / column[PLAIN]:.1f}" for column in columns.values())]
        for variant in options.variants
    ]
    print(table([f"Multiple of plain (target {TARGET})", *columns], rows))


if __name__ == "__main__":
    main()
