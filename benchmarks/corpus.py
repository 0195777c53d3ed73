"""Prove and explain a file of records, and print a Markdown table.

python -m benchmarks.corpus puzzles.jsonl --cells 400 --genre fillomino --jobs 2

A record's `status` and `answer` are checked, if it has them. If some records have a `level`, as a
number or a word, the table gives the rank correlation of their ratings with those.
"""

import argparse
import json
import sys
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from statistics import correlation, median
from typing import NamedTuple

import omino
from benchmarks.figures import duration, table

_GRADES = ("easy", "medium", "hard", "expert", "beyond", "out of time")
# A puzzle that the techniques do not finish ranks above every rating.
_UNRATED = 5
_LEVELS = {"easy": 1, "medium": 2, "hard": 3, "very hard": 4}


class Result(NamedTuple):
    line: int
    status: str
    is_ten_by_ten: bool
    grade: str | None = None
    rating: float | None = None
    seconds: float = 0
    proof_seconds: float = 0


def checked_proof(record: dict, timeout: float) -> omino.Proof:
    proof = omino.solve(omino.parse(record["url"]), timeout=timeout)
    stated = record.get("status", "unknown")
    is_other_answer = json.loads(json.dumps(proof.answer)) != record.get("answer")
    has_answer = stated in ("unique", "unknown") and record.get("answer")
    if len({proof.status, stated} - {"unknown"}) > 1 or (
        proof.status == "unique" and has_answer and is_other_answer
    ):
        sys.exit(f"omino contradicts the record of {record['url']}")
    return proof


def result_of(numbered: tuple[int, dict], cells: int, timeout: float) -> Result:
    line, record = numbered
    puzzle, start = omino.parse(record["url"]), time.process_time()
    status = checked_proof(record, timeout).status.value
    is_ten_by_ten = puzzle.width == puzzle.height == 10
    result = Result(line, status, is_ten_by_ten, proof_seconds=time.process_time() - start)
    if status in ("multiple", "none") or puzzle.width * puzzle.height > cells:
        return result
    start = time.process_time()
    # This raises if any step sets a cell against the answer.
    found = omino.explain(puzzle, timeout=timeout)
    grade = found.grade.value if found.grade else "out of time"
    return result._replace(grade=grade, rating=found.rating, seconds=time.process_time() - start)


def ranks(values: Sequence[float]) -> list[float]:
    """Equal values share the mean of their ranks."""
    ordered = sorted(values)
    return [ordered.index(value) + (ordered.count(value) - 1) / 2 for value in values]


def finished(results: Sequence[Result]) -> str:
    return f"{sum(result.rating is not None for result in results)} of {len(results)}"


def grades(results: Sequence[Result]) -> str:
    counts = Counter(result.grade for result in results)
    return ", ".join(f"{counts[grade]} {grade}" for grade in _GRADES if counts[grade])


def rows(records: dict[int, dict], results: Sequence[Result]) -> Iterator[tuple[str, object]]:
    graded = [result for result in results if result.grade]
    yield "Statuses", dict(Counter(result.status for result in results))
    proofs = [result.proof_seconds for result in results] or [0]
    yield "A proof, median and most", f"{duration(median(proofs))}, {duration(max(proofs))}"
    if not graded:
        return
    yield "Explained to the end", finished(graded)
    yield "Of those on every third line", finished([one for one in graded if one.line % 3 == 0])
    yield "Grades", grades(graded)
    yield "Grades at 10×10", grades([result for result in graded if result.is_ten_by_ten])
    times = [result.seconds for result in graded]
    yield "CPU time, median and most", f"{duration(median(times))}, {duration(max(times))}"
    yield "Lines not finished", [result.line for result in graded if result.rating is None]
    if len(labelled := [one for one in graded if "level" in records[one.line]]) > 1:
        labels = [records[result.line]["level"] for result in labelled]
        levels = [_LEVELS.get(label, label) for label in labels]
        ratings = [result.rating or _UNRATED for result in labelled]
        yield "Levels and ratings", sorted(zip(levels, ratings, strict=True))
        yield "Rank correlation", f"{correlation(ranks(levels), ranks(ratings)):.2f}"


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("records", type=Path)
    parser.add_argument("--cells", type=int, default=400, help="explain up to this area")
    parser.add_argument("--genre", help="skip the records of other genres")
    parser.add_argument("--timeout", type=float, default=10)
    parser.add_argument("--jobs", type=int, default=1)
    options = parser.parse_args(arguments)
    lines = options.records.read_text(encoding="utf-8").splitlines()
    records = {
        line: record
        for line, record in enumerate(map(json.loads, lines), 1)
        if options.genre in (None, omino.parse(record["url"]).genre)
    }
    work = partial(result_of, cells=options.cells, timeout=options.timeout)
    with ProcessPoolExecutor(options.jobs) as pool:
        results = list(pool.map(work, records.items()))
    print(table(["Measure", "Result"], rows(records, results)))


if __name__ == "__main__":
    main()
