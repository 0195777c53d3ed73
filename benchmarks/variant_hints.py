"""Explain a file of records of variants, and print how many the techniques finish.

python -m benchmarks.variant_hints variants.jsonl --jobs 2

Every third line is also counted apart, so that it can be kept aside while techniques are written.
Times and pages are of the puzzles that are finished. A step that goes against a record's `answer`
ends the run.
"""

import argparse
import json
import sys
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from statistics import median
from typing import NamedTuple

import omino
from benchmarks.figures import duration, percentile, table

_HEAD = ("Puzzles", "Count", "Finished", "Time, median", "Most", "Pages of a step, 95%", "Most")


class Result(NamedTuple):
    line: int
    variants: str
    is_finished: bool
    seconds: float
    pages: list[int]
    """For each step. Those that a long reason is split into count as one."""


def result_of(numbered: tuple[int, dict], timeout: float) -> Result:
    line, record = numbered
    puzzle, start = omino.parse(record["url"]), time.process_time()
    found = omino.explain(puzzle, timeout=timeout)
    seconds, answer = time.process_time() - start, record.get("answer")
    pages, so_far = [], 0
    for step in found.steps:
        if answer and any(answer[row][col] != value for row, col, value in step.sets):
            sys.exit(f"a step contradicts the record of {record['url']}")
        so_far += len(step.parts)
        if step.sets or step.rules_out:
            pages.append(so_far)
            so_far = 0
    return Result(line, ", ".join(puzzle.variants), found.finished, seconds, pages)


def figures(name: str, results: Sequence[Result]) -> list[str]:
    finished = [one for one in results if one.is_finished]
    seconds = [one.seconds for one in finished] or [0]
    pages = [count for one in finished for count in one.pages] or [0]
    return [
        name,
        str(len(results)),
        f"{len(finished)} ({len(finished) / len(results):.1%})",
        duration(median(seconds)),
        duration(max(seconds)),
        f"{percentile(pages, 95):g}",
        str(max(pages)),
    ]


def rows(results: Sequence[Result]) -> Iterator[list[str]]:
    for name in sorted({one.variants for one in results}):
        yield figures(name or "plain", [one for one in results if one.variants == name])
    if aside := [one for one in results if one.line % 3 == 0]:
        yield figures("Every third line", aside)
        yield figures("The other lines", [one for one in results if one.line % 3])
    yield figures("All", results)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("records", type=Path)
    parser.add_argument("--timeout", type=float, default=60, help="seconds for each puzzle")
    parser.add_argument("--jobs", type=int, default=1)
    options = parser.parse_args()
    records = map(json.loads, options.records.read_text(encoding="utf-8").splitlines())
    with ProcessPoolExecutor(options.jobs) as pool:
        work = partial(result_of, timeout=options.timeout)
        results = list(pool.map(work, enumerate(records, 1)))
    print(table(_HEAD, list(rows(results))))
    unfinished = (f"{one.line} ({one.seconds:.0f} s)" for one in results if not one.is_finished)
    print("\nLines that are not finished:", ", ".join(unfinished) or "none")


if __name__ == "__main__":
    main()
