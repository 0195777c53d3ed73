"""Count the designed Evolominos that need shape and that show their theme.

python -m benchmarks.themes --codes 50
python -m benchmarks.themes --themes turn --sizes 5

The theme `any` lets the code pick. The counting shares nothing with the generator.
"""

import argparse
import time
from collections.abc import Sequence
from contextlib import suppress
from itertools import product
from statistics import fmean, median

import omino
from benchmarks.evolomino_composer import bends
from benchmarks.figures import duration, table
from omino.core.grade import TIERS
from omino.genres.evolomino.generator.options import THEME
from tests.support.weak_evolomino import chains, needs_shape, shows_theme, squares_in

_HEADS = (
    "Theme",
    "Size",
    "Grade",
    "Has its theme",
    "Needs shape",
    "Has a long chain, %",
    "Pairs, %",
    "Start with one, %",
    "With three or more, %",
    "Bends",
    "Clues, %",
    "Median",
    "Worst",
)
# A chain of this many blocks counts as long.
_LONG = {5: 3, 7: 4, 8: 4, 10: 5}


def row(theme: str, size: int, grade: str, codes: Sequence[str]) -> list[object]:
    options = {"size": size, "difficulty": grade, "theme": None if theme == "any" else theme}
    made, seconds = [], []
    for code in codes:
        start = time.process_time()
        with suppress(omino.OminoError):
            made.append(omino.generate("evolomino", code=code, **options))
        seconds.append(time.process_time() - start)
    solved = [(one.puzzle, squares_in(one.answer), options["theme"] or one.theme) for one in made]
    by_puzzle = [chains(puzzle, squares) for puzzle, squares, _ in solved]
    every = [chain for some in by_puzzle for chain in some]
    shares = (
        [max(map(len, some)) >= _LONG[size] for some in by_puzzle],
        [len(chain) == 2 for chain in every],
        [len(chain[0]) == 1 for chain in every],
        [len(chain[0]) >= 3 for chain in every],
    )
    return [
        theme,
        size,
        grade,
        f"{sum(not one[2] or shows_theme(*one) for one in solved)} of {len(codes)}",
        sum(needs_shape(puzzle, squares) for puzzle, squares, _ in solved),
        *(f"{100 * fmean(share):.0f}" for share in shares),
        f"{fmean(bends(arrow) for one in made for arrow in one.puzzle.arrows):.1f}",
        f"{median(100 * len(one.puzzle.clues()) / size**2 for one in made):.0f}",
        duration(median(seconds)),
        duration(max(seconds)),
    ]


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    themes = ("any", *THEME.offered())
    parser.add_argument("--themes", nargs="+", choices=themes, default=themes)
    parser.add_argument("--sizes", nargs="+", type=int, choices=_LONG, default=(7, 10))
    parser.add_argument("--grades", nargs="+", choices=TIERS, default=TIERS)
    parser.add_argument("--codes", type=int, default=50, help="for each row")
    options = parser.parse_args(arguments)
    codes = [f"bench-{number}" for number in range(1, options.codes + 1)]
    rows = product(options.themes, options.sizes, options.grades)
    print(table(_HEADS, [row(*one, codes) for one in rows]))


if __name__ == "__main__":
    main()
