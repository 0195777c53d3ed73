"""Solve generated puzzles from the app's hints alone, and print the pages, words and presses.

python -m benchmarks.reasons --codes 20 --grades hard expert

Puzzles have each genre's default size. Every hint and move goes through the app's port.
"""

import argparse
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from itertools import product

from benchmarks.figures import percentile, table
from tests.support.port import Player, call

Solve = list[list[str]]
"""For each hint, the text of each page of its reason."""

_MOST_WORDS = 45
_PAGE_TARGETS = {"hard": ("5", "9"), "expert": ("", "12")}
_PRESS_TARGETS = {"hard": "90"}


def followed(player: Player) -> Solve:
    solve = []
    while (hint := player.hint())["kind"] == "step":
        solve.append([part["text"] for part in hint["stages"][1]["reasons"]["parts"]])
        player.move(**hint["stages"][-1]["move"])
        if not player.last["changed"]:
            break
    if hint["kind"] != "solved":
        raise RuntimeError(f"hints do not finish {player.view['url']}")
    return solve


def presses(solve: Solve) -> int:
    """For a player who reads every page.

    Hint and "Why?" open the first reason. Each page then takes one press: "Next", or on a hint's
    last page the button that makes its move and opens the next reason.
    """
    return 2 + sum(map(len, solve))


def measured(work: tuple[str, str, int]) -> Solve:
    genre, grade, number = work
    made = call("make", genre=genre, difficulty=grade, code=f"words-{number}")
    return followed(Player(started=made))


def figures(grade: str, solves: Sequence[Solve]) -> Iterator[str]:
    def beside(figure: float, target: object) -> str:
        return f"{figure:g} ({target})" if target else f"{figure:g}"

    pages = [len(hint) for solve in solves for hint in solve]
    words = [len(page.split()) for solve in solves for hint in solve for page in hint]
    usual, most = _PAGE_TARGETS.get(grade, ("", ""))
    yield str(len(pages))
    yield beside(percentile(pages, 95), usual)
    yield beside(max(pages), most)
    yield str(percentile(words, 50))
    yield beside(max(words), _MOST_WORDS)
    yield str(percentile(map(presses, solves), 50))
    yield beside(max(map(presses, solves)), _PRESS_TARGETS.get(grade))


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--genres", nargs="+", default=["fillomino", "evolomino"])
    parser.add_argument("--grades", nargs="+", default=["medium", "hard", "expert"])
    parser.add_argument("--codes", type=int, default=20)
    parser.add_argument("--jobs", type=int, default=1)
    options = parser.parse_args(arguments)
    rows = []
    with ProcessPoolExecutor(options.jobs) as pool:
        for genre, grade in product(options.genres, options.grades):
            solves = list(pool.map(measured, product([genre], [grade], range(options.codes))))
            rows.append([f"{genre.title()} `{grade}`", *figures(grade, solves)])
    heads = ["Hints", "Pages of a hint, 95%", "Most", "Words of a page, median", "Most"]
    print(table(["Targets in brackets", *heads, "Presses of a solve, median", "Most"], rows))


if __name__ == "__main__":
    main()
