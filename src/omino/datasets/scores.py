"""The summary of many attempts: how many were solved, by genre, variant, size and grade."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple, Self

from omino.core.grade import Grade
from omino.formats.entry import Entry

_UNGRADED = "ungraded"
_GRADES = (*(grade.value for grade in Grade), _UNGRADED)
_VERDICTS = ("solved", "wrong", "unfinished", "malformed", "missing")


class _Group(NamedTuple):
    genre: str
    width: int
    height: int
    grade: str
    variants: tuple[str, ...]

    @property
    def rules(self) -> str:
        return f"{self.genre}:{','.join(self.variants)}" if self.variants else self.genre


class Score(NamedTuple):
    """What came of one attempt."""

    group: _Group
    verdict: str
    reward: float | None

    @classmethod
    def of(cls, entry: Entry, verdict: str, reward: float | None) -> Self:
        """The grade is the record's own: a label to sort by, which is not worked out again."""
        puzzle, label = entry.puzzle, entry.fields.get("grade")
        grade = str(label) if label in _GRADES else _UNGRADED
        group = _Group(puzzle.genre, puzzle.width, puzzle.height, grade, puzzle.variants)
        return cls(group, verdict, reward)


class Scores:
    def __init__(self) -> None:
        self._groups: defaultdict[_Group, Counter[str]] = defaultdict(Counter)
        self._replies: Counter[_Group] = Counter()
        self._rewards: defaultdict[_Group, float] = defaultdict(float)

    def add(self, score: Score) -> None:
        group, verdict, reward = score
        self._groups[group][verdict] += 1
        if reward is not None:
            self._replies[group] += 1
            self._rewards[group] += reward

    def total(self) -> Counter[str]:
        return sum(self._groups.values(), Counter())

    def records(self) -> Iterator[str]:
        for group, counts in self._in_order():
            row = {"attempts": counts.total(), **{name: counts[name] for name in _VERDICTS}}
            mean = {}
            if replies := self._replies[group]:
                mean["reward"] = round(self._rewards[group] / replies, 6)
            named = {name: value for name, value in group._asdict().items() if value}
            yield json.dumps(named | row | mean, separators=(",", ":"))

    def table(self) -> Iterator[str]:
        rows = [
            ["genre", "size", "grade", "attempts", *_VERDICTS, "score"],
            *(
                [group.rules, f"{group.width}x{group.height}", group.grade, *_figures(counts)]
                for group, counts in self._in_order()
            ),
            ["all", "", "", *_figures(self.total())],
        ]
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        for row in rows:
            yield " ".join(
                cell.ljust(width) if place < 3 else cell.rjust(width)
                for place, (cell, width) in enumerate(zip(row, widths, strict=True))
            )

    def _in_order(self) -> list[tuple[_Group, Counter[str]]]:
        def order(group: _Group) -> tuple[str, int, int, int]:
            return group.rules, group.width * group.height, group.width, _GRADES.index(group.grade)

        return [(group, self._groups[group]) for group in sorted(self._groups, key=order)]


def _figures(counts: Counter[str]) -> list[str]:
    numbers = [counts.total(), *(counts[name] for name in _VERDICTS)]
    return [*map(str, numbers), f"{counts['solved'] / counts.total():.1%}"]
