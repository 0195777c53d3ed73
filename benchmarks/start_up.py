"""Time `omino --version` against `python -c pass`, with omino installed in a fresh environment.

python -m benchmarks.start_up
"""

import argparse
import subprocess
import sys
import tempfile
import time
import venv
from collections.abc import Sequence
from pathlib import Path
from statistics import median

from benchmarks.figures import duration, table

_TARGET = 6


def installed(folder: Path) -> Path:
    """Install this checkout as a user would, and return the folder of the commands."""
    # An editable install, or a crowded environment, would slow the bare Python too.
    venv.create(folder)
    commands = folder / ("Scripts" if sys.platform == "win32" else "bin")
    pip = [sys.executable, "-m", "pip", "--python", folder]
    subprocess.run([*pip, "install", "--quiet", Path(__file__).parents[1]], check=True)
    return commands


def median_times(commands: Sequence[Sequence[object]], runs: int) -> list[float]:
    """The commands take turns, so that a change in load falls on all."""
    seconds = [[] for _ in commands]
    for _ in range(runs):
        for command, times in zip(commands, seconds, strict=True):
            start = time.perf_counter()
            subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
            times.append(time.perf_counter() - start)
    return [median(times) for times in seconds]


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=60)
    parser.add_argument("--bin", type=Path, help="use the commands in this folder as they are")
    options = parser.parse_args(arguments)
    with tempfile.TemporaryDirectory() as folder:
        commands = options.bin or installed(Path(folder))
        ours, bare = median_times(
            [[commands / "omino", "--version"], [commands / "python", "-c", "pass"]], options.runs
        )
    row = [duration(ours), duration(bare), f"{ours / bare:.1f}", _TARGET]
    print(table(["`omino --version`", "`python -c pass`", "Ratio", "Target"], [row]))


if __name__ == "__main__":
    main()
