"""Time omino and a peer on the same puzzles, and print Markdown tables.

python -m benchmarks.prover fillomino.jsonl evolomino.jsonl --peer ./driver --plot times.png
python -m benchmarks.prover variants.jsonl --variant checkered --peer ./checkered-driver

A file holds one link or one JSON record on each line. peers.py has the peer's protocol.
The exit code is 1 if two verdicts contradict each other.
"""

import argparse
import math
import shlex
import sys
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack
from pathlib import Path
from statistics import median
from typing import NamedTuple

import omino
from benchmarks.figures import duration, percentile, plot_times, table
from benchmarks.peers import OMINO, Peer, PeerError, Result

# Published Fillominos come in too many sizes for a row each. These are the rows' most cells.
_FILLOMINO_BANDS = (99, 225, 400, 1600)
_HEADS = ("Size", "Puzzles", "Program", "Median", "95th percentile", "Worst", "Timeouts")


class Run(NamedTuple):
    """One puzzle, and each program's result. omino's comes first."""

    puzzle: omino.Puzzle
    results: list[Result]


def read_puzzles(paths: Iterable[Path]) -> list[omino.Puzzle]:
    lines = [line for path in paths for line in path.read_text(encoding="utf-8").splitlines()]
    return [omino.parse(line) for line in lines if line.strip()]


def cells(puzzle: omino.Puzzle) -> int:
    return puzzle.width * puzzle.height


def size_of(puzzle: omino.Puzzle) -> str:
    if puzzle.genre == "fillomino" and (puzzle.width, puzzle.height) != (10, 10):
        for most in _FILLOMINO_BANDS:
            if cells(puzzle) <= most:
                return f"up to {most} cells"
    return f"{puzzle.width}×{puzzle.height}"


def measure(
    puzzles: Sequence[omino.Puzzle], commands: Iterable[Sequence[str]], timeout: float
) -> tuple[list[Run], list[float | None]]:
    """The programs take turns at each puzzle, so that a change in load falls on both."""
    with ExitStack() as stack:
        peers = [stack.enter_context(Peer(command, timeout)) for command in commands]
        runs = [Run(puzzle, [peer.prove(puzzle.url) for peer in peers]) for puzzle in puzzles]
    return runs, [peer.peak_megabytes for peer in peers]


def size_rows(
    size: str, runs: list[Run], names: Iterable[str], peaks: list[float | None]
) -> Iterator[list[object]]:
    for place, name in enumerate(names):
        seconds = [run.results[place].seconds for run in runs]
        each_cell = median(run.results[place].seconds / cells(run.puzzle) for run in runs)
        yield [
            *(("", "") if place else (size, len(runs))),
            name,
            *map(duration, (median(seconds), percentile(seconds, 95), max(seconds))),
            sum(run.results[place].status == "unknown" for run in runs),
            "not known" if peaks[place] is None else f"{peaks[place]:.1f} MB",
            f"{1e6 * each_cell:.0f} µs",
        ]


def targets(
    genre: str, sizes: dict[str, list[Run]]
) -> Iterator[tuple[str, list[Run], Callable[[Iterable[float]], float], float]]:
    """Each target's name, puzzles and statistic, and the most that omino over the peer may be."""
    every = [run for runs in sizes.values() for run in runs]
    if all(run.puzzle.variants for run in every):
        yield "All, total", every, sum, 0.5
        yield "All, median", every, median, 0.5
    elif genre == "fillomino":
        yield "All, total", every, sum, 0.1
        yield "10×10, median", sizes.get("10×10", []), median, 0.2
    else:
        yield "Up to 9×9, median", [run for run in every if cells(run.puzzle) < 100], median, 2
        for size, runs in sizes.items():
            if cells(runs[0].puzzle) >= 100:
                yield f"{size}, median", runs, median, 0.5


def target_rows(genre: str, sizes: dict[str, list[Run]]) -> Iterator[list[object]]:
    for name, runs, statistic, most in targets(genre, sizes):
        if runs:
            ours, theirs = (statistic(run.results[p].seconds for run in runs) for p in (0, 1))
            ratio = ours / max(theirs, 1e-9)
            met = "yes" if ratio <= most else "no"
            yield [name, duration(ours), duration(theirs), f"{ratio:.2g}", most, met]


def contradictions(runs: Iterable[Run]) -> list[Run]:
    return [run for run in runs if len({r.status for r in run.results} - {"unknown"}) > 1]


def report(
    genre: str, puzzles: list[omino.Puzzle], programs: dict[str, Sequence[str]], timeout: float
) -> list[Run]:
    by_size = defaultdict(list)
    for puzzle in sorted(puzzles, key=cells):
        by_size[size_of(puzzle)].append(puzzle)
    sizes, rows = {}, []
    for size, alike in by_size.items():
        sizes[size], peaks = measure(alike, programs.values(), timeout)
        rows += size_rows(size, sizes[size], programs, peaks)
    print(f"## {genre.title()}\n")
    print(table([*_HEADS, "Peak memory", "Median for each cell"], rows))
    if len(programs) > 1:
        print(table(["Work", *programs, "Ratio", "Target", "Met"], target_rows(genre, sizes)))
    return [run for runs in sizes.values() for run in runs]


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("files", type=Path, nargs="+")
    parser.add_argument("--peer", type=shlex.split, metavar="CMD")
    parser.add_argument("--peer-name", default="peer")
    parser.add_argument("--timeout", type=float, default=10)
    parser.add_argument("--every", type=int, default=1, metavar="N", help="take each Nth puzzle")
    parser.add_argument("--cells", type=int, default=math.inf, help="skip larger puzzles")
    parser.add_argument("--variant", metavar="NAME", help="take only puzzles with just this one")
    parser.add_argument("--plot", type=Path, metavar="IMAGE", help="needs matplotlib")
    options = parser.parse_args(arguments)
    if options.peer_name == "omino" or options.every < 1:
        parser.error("the peer needs a name of its own, and --every must be at least 1")
    programs = {"omino": OMINO} | ({options.peer_name: options.peer} if options.peer else {})
    by_genre = defaultdict(list)
    try:
        for puzzle in read_puzzles(options.files)[:: options.every]:
            is_wanted = not options.variant or puzzle.variants == (options.variant,)
            if is_wanted and cells(puzzle) <= options.cells:
                by_genre[puzzle.genre].append(puzzle)
        runs = {g: report(g, puzzles, programs, options.timeout) for g, puzzles in by_genre.items()}
    except (OSError, omino.OminoError, PeerError) as error:
        parser.exit(2, f"{error}\n")
    wrong = contradictions(run for of_genre in runs.values() for run in of_genre)
    for run in wrong:
        print(" against ".join(result.status for result in run.results), run.puzzle.url)
    if options.peer:
        print(f"Verdicts that contradict each other: {len(wrong)}")
    if options.plot and runs:
        panels = {
            genre.title(): {
                name: [(cells(run.puzzle), run.results[place].seconds) for run in of_genre]
                for place, name in enumerate(programs)
            }
            for genre, of_genre in runs.items()
        }
        plot_times(options.plot, panels, options.timeout)
    return 1 if wrong else 0


if __name__ == "__main__":
    sys.exit(main())
