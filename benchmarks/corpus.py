"""Check and explain a file of records with known answers, and print a Markdown table.

python benchmarks/corpus.py puzzles.jsonl --cells 400
"""

import argparse
import json
import sys
from collections import Counter
from pathlib import Path

import omino


def checked_proof(record: dict, timeout: float) -> omino.Proof:
    proof = omino.solve(omino.parse(record["url"]), timeout=timeout)
    statuses = {proof.status, record["status"]} - {"unknown"}
    is_other_answer = json.loads(json.dumps(proof.answer)) != record.get("answer")
    if len(statuses) > 1 or (proof.status == record["status"] == "unique" and is_other_answer):
        sys.exit(f"omino contradicts the record of {record['url']}")
    return proof


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("records", type=Path)
    parser.add_argument("--cells", type=int, default=400, help="explain up to this area")
    parser.add_argument("--timeout", type=float, default=10)
    options = parser.parse_args()
    statuses, grades = Counter(), Counter()
    for line in options.records.read_text(encoding="utf-8").splitlines():
        record = json.loads(line)
        proof = checked_proof(record, options.timeout)
        statuses[proof.status.value] += 1
        if proof.status == "unique" and record["width"] * record["height"] <= options.cells:
            # This raises if any step sets a cell against the answer.
            grade = omino.grade(omino.parse(record["url"]), timeout=options.timeout)
            grades[grade.value if grade else "out of time"] += 1
    finished = grades.total() - grades["beyond"] - grades["out of time"]
    print("| Measure | Result |\n|---|---|")
    print(f"| Statuses | {dict(statuses)} |")
    print(f"| Explained to the end | {finished} of {grades.total()} |")
    print(f"| Grades | {dict(grades)} |")


if __name__ == "__main__":
    main()
