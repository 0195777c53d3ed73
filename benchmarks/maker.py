"""Time omino's generator and a peer's in turns, and print Markdown tables.

python -m benchmarks.maker --peer 'sgt-filling --time-generation --generate {count} {size}x{size}'

The peer makes {count} Fillominos with sides of {size}. For each it prints a line that ends in the
CPU seconds which that one took. A run that passes the timeout counts as the timeout.
"""

import argparse
import os
import resource
import shlex
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass, field
from itertools import product
from multiprocessing import get_context
from statistics import median
from typing import NamedTuple

import omino
from benchmarks.figures import duration, percentile, table
from benchmarks.peers import PeerError

GENRES = ("fillomino", "evolomino")
GRADES = ("easy", "medium", "hard", "expert")
STYLES = ("designed", "quick")
# How many codes are made at each size. Only 10×10 is made at every grade.
_CODES = {"designed": {10: 30, 15: 8, 20: 8}, "quick": {10: 50, 20: 10, 32: 8, 100: 3}}
_DEFAULT_SIZES = {"fillomino": 8, "evolomino": 7}
_CODES_AT_THE_DEFAULT_SIZE = 30
_PEER_SIZE = 10
# The most that omino's median may be, as a multiple of the peer's at 10×10.
_TARGETS = {
    **{(genre, size, "medium", "designed"): 50 for genre, size in _DEFAULT_SIZES.items()},
    **{
        (genre, 10, grade, "designed"): most
        for genre, row in {
            "fillomino": (30, 30, 100, 300),
            "evolomino": (45, 45, 100, 200),
        }.items()
        for grade, most in zip(GRADES, row, strict=True)
    },
    ("fillomino", 10, "medium", "quick"): 8,
    ("evolomino", 10, "medium", "quick"): 25,
    ("fillomino", 10, "hard", "quick"): 70,
    ("evolomino", 10, "hard", "quick"): 80,
}
# The time for each cell may at most double from the second of these sizes to the first.
_GROWTH = {"designed": {15: 10, 20: 10}, "quick": {32: 10, 100: 32}}
# This large grid is made at `expert` alone, and its time for each cell may grow by less.
_EXPERT_SIZE, _EXPERT_GROWTH = 15, 1.5
_MOST_MEGABYTES = {("designed", 20): 300, ("quick", 100): 1000}


class Work(NamedTuple):
    genre: str
    size: int
    grade: str
    style: str

    def __str__(self) -> str:
        return f"{self.genre.title()} {self.size}×{self.size} {self.grade}, {self.style}"


@dataclass
class Times:
    """`megabytes` is the growth past start-up, and `whole_megabytes` includes it."""

    seconds: list[float] = field(default_factory=list)
    timeouts: int = 0
    megabytes: float = 0
    whole_megabytes: float = 0

    def row(self) -> list[object]:
        figures = (median(self.seconds), percentile(self.seconds, 95), max(self.seconds))
        count = len(self.seconds)
        return [count, *map(duration, figures), self.timeouts, f"{self.megabytes:.0f} MB"]


def _megabytes(usage: resource.struct_rusage) -> float:
    return usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def _make(work: Work, code: str) -> tuple[float, float]:
    start = time.process_time()
    omino.generate(work.genre, size=work.size, difficulty=work.grade, style=work.style, code=code)
    return time.process_time() - start, _megabytes(resource.getrusage(resource.RUSAGE_SELF))


class PeerMaker:
    def __init__(self, command: Sequence[str], timeout: float) -> None:
        self._command, self._timeout = command, timeout
        self._at_start = self._run(3, 1)[1]

    def make(self, size: int, times: Times) -> None:
        # A new process is slow at first, which would count against a peer on small grids.
        seconds, megabytes = self._run(size, 5 if size <= 10 else 1)
        times.seconds += seconds or [self._timeout]
        times.timeouts += not seconds
        times.megabytes = max(times.megabytes, megabytes - self._at_start)

    def _run(self, size: int, count: int) -> tuple[list[float], float]:
        command = [word.format(size=size, count=count) for word in self._command]
        try:
            process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
        except OSError as error:
            raise PeerError(f"cannot run {command[0]}: {error.strerror}") from None
        (timer := threading.Timer(self._timeout, process.kill)).start()
        with process.stdout:
            lines = process.stdout.read().splitlines()
        timer.cancel()
        _, process.returncode, usage = os.wait4(process.pid, 0)
        if process.returncode == signal.SIGKILL:
            return [], _megabytes(usage)
        try:
            seconds = [float(line.split()[-1]) for line in lines]
        except (ValueError, IndexError):
            seconds = []
        if len(seconds) != count:
            raise PeerError(f"{command[0]} did not print a time for each of {count} puzzles")
        return seconds, _megabytes(usage)


def measure(codes: dict[Work, int], peer: PeerMaker | None) -> dict[Work, tuple[Times, Times]]:
    """All the works and the peer take turns, so that a change in load falls on each alike."""
    results = {work: (Times(), Times()) for work in codes}
    turns = [(work, number) for work, count in codes.items() for number in range(1, count + 1)]
    with ExitStack() as stack:
        fresh = {
            w: stack.enter_context(ProcessPoolExecutor(1, get_context("spawn"))) for w in codes
        }
        at_start = {
            work: process.submit(_make, work._replace(size=4, grade="easy"), "start").result()[1]
            for work, process in fresh.items()
        }
        for work, number in sorted(turns, key=lambda turn: (turn[1] - 0.5) / codes[turn[0]]):
            ours, theirs = results[work]
            made = fresh[work].submit(_make, work, f"bench-{number}")
            seconds, ours.whole_megabytes = made.result()
            ours.seconds.append(seconds)
            ours.megabytes = ours.whole_megabytes - at_start[work]
            if peer and work in _TARGETS:
                peer.make(_PEER_SIZE, theirs)
    return results


def target_rows(results: dict[Work, tuple[Times, Times]]) -> Iterator[tuple[str, float, float]]:
    """Each target that these results can judge, with the figure and the most that it may be."""
    for work, (ours, theirs) in results.items():
        if theirs.seconds:
            ratio = median(ours.seconds) / median(theirs.seconds)
            yield f"{work}: median over the peer's at 10×10", ratio, _TARGETS[work]
    for work, (ours, _) in results.items():
        if work.size in (10, _EXPERT_SIZE):
            yield f"{work}: slowest over median", max(ours.seconds) / median(ours.seconds), 10
    each_cell = {work: median(ours.seconds) / work.size**2 for work, (ours, _) in results.items()}
    for work, (ours, _) in results.items():
        smaller = work._replace(size=_GROWTH[work.style].get(work.size, 0))
        if smaller in results:
            name = f"{work}: time for each cell over that at {smaller.size}×{smaller.size}"
            yield (
                name,
                each_cell[work] / each_cell[smaller],
                _EXPERT_GROWTH if work.size == _EXPERT_SIZE else 2,
            )
        if most := _MOST_MEGABYTES.get((work.style, work.size)):
            yield f"{work}: peak memory in MB", ours.whole_megabytes, most


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--peer", type=shlex.split, metavar="CMD")
    parser.add_argument("--peer-name", default="peer")
    parser.add_argument("--timeout", type=float, default=10, help="for the peer")
    parser.add_argument("--genres", nargs="+", choices=GENRES, default=GENRES)
    parser.add_argument("--sizes", nargs="+", type=int, help="in place of the usual ones")
    parser.add_argument("--styles", nargs="+", choices=STYLES, default=STYLES)
    parser.add_argument("--grades", nargs="+", choices=GRADES, default=GRADES)
    parser.add_argument("--codes", type=int, help="for each row, in place of the usual numbers")
    options = parser.parse_args(arguments)
    try:
        peer = PeerMaker(options.peer, options.timeout) if options.peer else None
        results = measure(dict(_works(options)), peer)
    except (PeerError, omino.OminoError) as error:
        parser.exit(2, f"{error}\n")
    rows = []
    for work, (ours, theirs) in results.items():
        rows.append([work, "omino", *ours.row()])
        rows += [["", options.peer_name, *theirs.row()]] if theirs.seconds else []
    heads = ["Work", "Program", "Puzzles", "Median", "95th percentile", "Worst", "Timeouts"]
    print(table([*heads, "Peak memory"], rows))
    judged = [
        [n, f"{x:.3g}", most, "yes" if x <= most else "no"] for n, x, most in target_rows(results)
    ]
    print(table(["Target", "Figure", "At most", "Met"], judged))
    return 0


def _works(options: argparse.Namespace) -> Iterator[tuple[Work, int]]:
    for style, genre in product(options.styles, options.genres):
        codes = _CODES[style]
        if style == "designed":
            codes = {_DEFAULT_SIZES[genre]: _CODES_AT_THE_DEFAULT_SIZE, **codes}
        for size, grade in product(options.sizes or codes, options.grades):
            if size == 10 or grade == ("expert" if size == _EXPERT_SIZE else "medium"):
                yield Work(genre, size, grade, style), options.codes or codes.get(size, 5)


if __name__ == "__main__":
    sys.exit(main())
