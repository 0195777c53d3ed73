"""Measure `omino generate` on long runs: two jobs against one, memory, and the cost of a set.

python -m benchmarks.data_sets default jobs memory cost writer
"""

import argparse
import hashlib
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from statistics import median

import psutil

from benchmarks.figures import duration, table
from benchmarks.maker import STYLES
from omino.genres import GENRES

_SET = ["--distinct", "--steps"]
_SMALL = ["fillomino", "--size", 4, "--difficulty", "easy", "--symmetry", "none"]
# The command, which then says how much CPU time it took without its workers.
_COMMAND = "import sys, time, omino.cli as c; e = c.main(); print(time.process_time()); sys.exit(e)"


@dataclass(frozen=True)
class Run:
    seconds: float
    cpu: float
    own_cpu: float
    memory: int
    """The sum of each process's peak resident size."""
    size: int
    digest: bytes


def measured(arguments: Sequence[object], count: int, file: Path, *, fresh: bool = True) -> Run:
    if fresh:
        file.unlink(missing_ok=True)
    words = ["generate", *arguments, "--code", "bench", "--count", count, "--resume", "-o", file]
    before, started, peaks = os.times(), time.perf_counter(), {}
    with psutil.Popen(
        [sys.executable, "-c", _COMMAND, *map(str, words)],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
    ) as process:
        next_look = started
        while process.poll() is None:
            if time.perf_counter() >= next_look:
                next_look += 1
                with suppress(psutil.NoSuchProcess):
                    for one in (process, *process.children()):
                        peaks[one.pid] = max(peaks.get(one.pid, 0), one.memory_info().rss)
            time.sleep(0.01)
        out, err = process.communicate()
    seconds, after = time.perf_counter() - started, os.times()
    if process.returncode:
        sys.exit(err.decode())
    cpu = sum(after[2:4]) - sum(before[2:4])
    with file.open("rb") as stream:
        digest = hashlib.file_digest(stream, "sha256").digest()
    return Run(seconds, cpu, float(out), sum(peaks.values()), file.stat().st_size, digest)


def count_for(arguments: Sequence[object], seconds: float, file: Path) -> int:
    """About how many puzzles one job makes in this time."""
    count, arguments = 4, [*arguments, "--jobs", 1]
    while (took := measured(arguments, count, file).seconds) < seconds / 8:
        count *= 3
    return max(4, round(count * seconds / took))


def paired(first: Sequence[object], second: Sequence[object], count: int, rounds: int, file: Path):
    """Runs of the two in turn, so that a change in load falls on both."""
    pairs = [[measured(one, count, file) for one in (first, second)] for _ in range(rounds)]
    if len({run.digest for pair in pairs for run in pair}) > 1:
        sys.exit("the files differ")
    return pairs


def default(options: argparse.Namespace, file: Path) -> str:
    """Forty puzzles with no --jobs, over --jobs 1. The target is for two cores."""
    rows = []
    for arguments in (["fillomino", "--size", 10], ["evolomino"]):
        pairs = paired([*arguments, "--jobs", 1], arguments, 40, options.rounds, file)
        one, every = (median(run.seconds for run in ran) for ran in zip(*pairs, strict=True))
        extra = median(shared.cpu / alone.cpu - 1 for alone, shared in pairs)
        times = [duration(one), duration(every), f"{every / one:.2f}"]
        rows.append([" ".join(map(str, arguments)), *times, 0.65, f"{extra:+.0%}"])
    return table(["40 puzzles", "One job", "No --jobs", "Ratio", "Target", "CPU time"], rows)


def jobs(options: argparse.Namespace, file: Path) -> str:
    rows = []
    for genre in GENRES:
        arguments = [genre.name, "--style", options.style, *_SET]
        count = count_for(arguments, options.seconds, file)
        alone, shared = ([*arguments, "--jobs", jobs] for jobs in (1, 2))
        pairs = paired(alone, shared, count, options.rounds, file)
        one, two = (median(count / run.seconds for run in ran) for ran in zip(*pairs, strict=True))
        extra = median(shared.cpu / alone.cpu - 1 for alone, shared in pairs)
        rates = [f"{one:.3g}/s", f"{two:.3g}/s", f"{two / one:.2f}"]
        rows.append([genre.name, count, *rates, 1.7, f"{extra:+.0%}"])
    return table(["Genre", "Puzzles", "One job", "Two jobs", "Ratio", "Target", "CPU time"], rows)


def memory(options: argparse.Namespace, file: Path) -> str:
    rows, counts = [], (options.count // 10, options.count)
    for more in (["--jobs", "1"], ["--jobs", "2", *_SET]):
        arguments = [*_SMALL, "--style", options.style, *more]
        few, many = (measured(arguments, count, file).memory for count in counts)
        sizes = (f"{size / 1e6:.1f} MB" for size in (few, many))
        rows.append([f"`{' '.join(more)}`", *sizes, f"{many / few:.2f}", 1.2])
    return table(["Options", *(f"{count:,} puzzles" for count in counts), "Ratio", "Target"], rows)


def cost(options: argparse.Namespace, file: Path) -> str:
    rows = []
    for genre in GENRES:
        for grade in options.grades:
            arguments = [genre.name, "--difficulty", grade, "--style", options.style, *_SET]
            count = count_for(arguments, options.seconds, file)
            run = measured([*arguments, "--jobs", 1], count, file)
            each, size = run.cpu / count, run.size / count
            hours = [f"{each * puzzles / 3600:,.0f}" for puzzles in (1e6, 1e9)]
            name = f"{genre.name} {genre.default_size}×{genre.default_size} {grade}"
            rows.append([name, count, duration(each), *hours, f"{size / 1000:.1f} kB"])
    heads = ["Set", "Puzzles timed", "CPU each", "Core-hours, million", "Billion", "Record"]
    return table(heads, rows)


def writer(options: argparse.Namespace, file: Path) -> str:
    """What the one process that writes spends on a puzzle. No number of workers lessens it."""
    workers = ["--scheduler", options.scheduler] if options.scheduler else ["--jobs", 2]
    rows, count = [], options.count // 10
    arguments = ["fillomino", "--difficulty", "easy", "--style", options.style, *_SET, *workers]
    for name, fresh in (("Making", True), ("Reading the file again, to resume", False)):
        short, long = (
            measured(arguments, number, file.with_suffix(f".{number}"), fresh=fresh).own_cpu
            for number in (2, count)
        )
        each = max(long - short, 1e-6) / (count - 2)
        rows.append([name, duration(each), f"{1 / each:,.0f}/s"])
    return table(["The command's own work", "CPU for each puzzle", "So at most"], rows)


def main(arguments: Sequence[str] | None = None) -> None:
    parts = {part.__name__: part for part in (default, jobs, memory, cost, writer)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="+", choices=parts)
    parser.add_argument("--style", choices=STYLES, default="quick")
    parser.add_argument("--seconds", type=float, default=20, help="for each run of one job")
    parser.add_argument("--rounds", type=int, default=3, help="for default and jobs")
    parser.add_argument("--count", type=int, default=20_000, help="for memory; writer takes 10%%")
    parser.add_argument("--grades", nargs="+", default=["easy", "medium", "hard"], help="for cost")
    parser.add_argument("--scheduler", help="for writer")
    options = parser.parse_args(arguments)
    with tempfile.TemporaryDirectory() as folder:
        for name in options.parts:
            print(parts[name](options, Path(folder, "set.jsonl")), flush=True)


if __name__ == "__main__":
    main()
