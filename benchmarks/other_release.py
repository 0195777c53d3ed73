"""Time this checkout and another in turns, and print the ratios as a Markdown table.

python -m benchmarks.other_release ../older/src --proving puzzles.jsonl --making --start-up

Both run through the public API, in processes of their own. Times are CPU times.
"""

import argparse
import json
import os
import resource
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from pathlib import Path
from statistics import median

from benchmarks.figures import duration, table

OWN = Path(__file__).resolve().parents[1] / "src"

# It times each line of its input as an expression.
_TIMER = """
import sys, time, omino
for line in sys.stdin:
    start = time.process_time()
    eval(line)
    print(time.process_time() - start, flush=True)
"""
_COMMANDS = (
    ["--version"],
    ["--help"],
    ["solve", "fillomino/4/1/3h1"],
    ["generate", "fillomino", "--size", "4", "--code", "start"],
)


def environment(source: Path) -> dict[str, str]:
    return {**os.environ, "PYTHONPATH": str(source)}


def in_turns(sources: Sequence[Path], calls: Sequence[str]) -> list[list[float]]:
    """Each checkout's time for each call. A first, untimed call does the lazy imports."""
    with ExitStack() as stack:
        timers = [
            stack.enter_context(
                subprocess.Popen(
                    [sys.executable, "-c", _TIMER],
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    text=True,
                    env=environment(source),
                )
            )
            for source in sources
        ]
        times = [[] for _ in sources]
        for call in (calls[0], *calls):
            for timer, seconds in zip(timers, times, strict=True):
                print(call, file=timer.stdin, flush=True)
                seconds.append(float(timer.stdout.readline()))
    return [seconds[1:] for seconds in times]


def command_time(source: Path, arguments: Sequence[str]) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    command = [sys.executable, "-m", "omino", *arguments]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL, env=environment(source))
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def links_in(path: Path) -> list[str]:
    return [json.loads(line)["url"] for line in path.read_text(encoding="utf-8").splitlines()]


def measures(options: argparse.Namespace) -> Iterator[tuple[str, float, float]]:
    sources = (OWN, options.other)
    for path in options.proving:
        calls = [f"omino.solve(omino.parse({link!r}), timeout=10)" for link in links_in(path)]
        yield f"Proving {path.name}, in all", *map(sum, in_turns(sources, calls))
    for path in options.hints:
        calls = [f"omino.hint(omino.parse({link!r}), {rows})" for link, rows in stages(path)]
        yield f"A hint in {path.name}, median", *map(median, in_turns(sources, calls))
    for genre in ("fillomino", "evolomino") if options.making else ():
        for grade in ("easy", "medium", "hard", "expert"):
            start = f"omino.generate({genre!r}, size=10, difficulty={grade!r}"
            calls = [f"{start}, code='time-{number}')" for number in range(options.codes)]
            yield f"Making a 10×10 {grade} {genre}, median", *map(median, in_turns(sources, calls))
    for arguments in _COMMANDS if options.start_up else ():
        runs = [[command_time(source, arguments) for source in sources] for _ in range(20)]
        yield f"`omino {arguments[0]}`, median", *map(median, zip(*runs, strict=True))


def stages(path: Path) -> Iterator[tuple[str, list[list[int]]]]:
    """Each 10×10 Fillomino of a file at its start, and a third and two thirds of the way."""
    import omino

    for link in links_in(path):
        puzzle = omino.parse(link)
        if (puzzle.genre, puzzle.width, puzzle.height) == ("fillomino", 10, 10):
            steps = omino.explain(puzzle, timeout=10).steps
            for third in range(3):
                rows = [[0] * 10 for _ in range(10)]
                for step in steps[: len(steps) * third // 3]:
                    for row, col, number in step.sets:
                        rows[row][col] = number
                yield link, rows


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("other", type=Path, help="the src folder of the other checkout")
    parser.add_argument("--proving", type=Path, nargs="+", default=[], help="files of records")
    parser.add_argument("--hints", type=Path, nargs="+", default=[], help="files of records")
    parser.add_argument("--making", action="store_true")
    parser.add_argument("--codes", type=int, default=15)
    parser.add_argument("--start-up", action="store_true")
    rows = [
        [name, duration(own), duration(other), f"{own / other:.2f}"]
        for name, own, other in measures(parser.parse_args(arguments))
    ]
    print(table(["Work", "This checkout", "The other", "Ratio"], rows))


if __name__ == "__main__":
    main()
