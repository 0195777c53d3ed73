"""A folder's index: a record for each date. It is what keeps a date's puzzle from run to run."""

import io
import json
from collections.abc import Collection, Iterable, Iterator, Mapping
from datetime import date
from hashlib import sha256
from pathlib import Path
from typing import Any

from omino.core.errors import OminoError, OptionError
from omino.core.grade import Grade
from omino.core.limit import Limit
from omino.core.puzzle import Puzzle
from omino.core.words import at
from omino.dailies.day import Day
from omino.dailies.drawn import file_named
from omino.dailies.options import date_of
from omino.datasets.records import record_of
from omino.formats import record
from omino.formats.entry import BadEntry, Entry
from omino.formats.files import entries_with_places, naming_errors
from omino.formats.lines import Lines
from omino.formats.readers import entries
from omino.formats.results import earlier_results
from omino.formats.rows import position_in
from omino.generator.certification import Certified
from omino.genres import genre_of
from omino.prover.proof import Status
from omino.walkthrough.solution import solution_of

NAME = "index.jsonl"
SERIES_OPTIONS = "series_options"

# This field holds a digest of the link that the record's results and pictures are for. If someone
# edits `url`, the two no longer match.
_DIGEST = "url_digest"
_SECONDS_TO_PROVE = 60
# These say how to make the puzzle again, which is untrue once an editor has put in another.
_OF_THE_MAKING = ("code", "generator", "options", "selection", "theme")


class Index:
    def __init__(self, folder: Path, genre: str) -> None:
        self.path = folder / NAME
        self.puzzles: dict[date, Puzzle] = {}
        self.records: dict[date, dict[str, Any]] = {}
        self._as_read = self._bytes()
        for place, entry in self._entries():
            try:
                self._hold(entry, genre)
            except OminoError as error:
                raise OminoError(at(place, error)) from None

    @property
    def codes(self) -> list[str]:
        """The series' codes, from its latest date back."""
        codes = (self.records[day].get("series") for day in sorted(self.records, reverse=True))
        return list(dict.fromkeys(code for code in codes if isinstance(code, str)))

    def is_vouched_for(self, day: date) -> bool:
        """Whether the record itself can tell of any edit to its link."""
        return _DIGEST in self.records[day]

    def is_edited(self, day: date) -> bool:
        """Whether the record shows that its results were worked out for another puzzle."""
        puzzle, fields = self.puzzles[day], self.records[day]
        if self.is_vouched_for(day):
            return bool(fields[_DIGEST] != _digest(puzzle))
        if not isinstance(fields.get("answer"), list):
            return fields.get("status") == Status.UNIQUE
        try:
            return not genre_of(puzzle).is_solved(puzzle, position_in(puzzle, fields["answer"]))
        except OminoError:
            return True

    def is_made_by_its_code(self, day: date) -> bool:
        genre, fields = genre_of(self.puzzles[day]), self.records[day]
        code, settings = fields.get("code"), fields.get("options")
        if not (isinstance(code, str) and isinstance(settings, dict)):
            return False
        try:
            return bool(genre.make(genre.recipe(settings), code).puzzle == self.puzzles[day])
        except OptionError:
            return False

    def proved(self, day: date) -> Day:
        """An editor may have put in a puzzle of their own, so the record is not trusted."""
        puzzle = self.puzzles[day]
        found = solution_of(puzzle, Limit(seconds=_SECONDS_TO_PROVE))
        if (status := found.verdict.status) is not Status.UNIQUE:
            raise OminoError(
                f"{self.path}: the puzzle of {day} is not proved unique: its status is {status}"
            )
        return Day(day, puzzle, found.verdict.answers[0], found.grade, found.rating)

    def note_proof(self, day: Day, *, is_edited: bool) -> None:
        fields = self.records[day.date]
        results: dict[str, object] = {
            "answer": genre_of(day.puzzle).formats.write_rows(day.puzzle, day.answer)
        }
        # An editor's own word, such as "needs review" or "Year 4", claims no proof, and stays.
        if fields.get("status") in (None, *Status):
            results["status"] = Status.UNIQUE
        # A later release may rate a puzzle otherwise, but the record keeps what was published.
        if fields.get("grade") in ((None, *Grade) if is_edited else (None,)):
            results |= {"grade": day.grade, "rating": day.rating}
        stale = {"variants", *_OF_THE_MAKING, *earlier_results(fields)} if is_edited else set()
        self._rewrite(day.date, results, stale)
        if is_edited or "answer" not in fields:
            self.records[day.date][_DIGEST] = _digest(day.puzzle)

    def add(self, day: date, new: Certified[Any], series: str) -> Day:
        more = {"id": str(day), "date": str(day), "series": series, _DIGEST: _digest(new.puzzle)}
        self.puzzles[day], self.records[day] = new.puzzle, json.loads(record_of(new, "daily", more))
        return Day(day, new.puzzle, new.answer, new.grade, new.rating)

    def note_files(self, day: date, names: Iterable[str]) -> None:
        earlier = self.records[day].get("files", [])
        if isinstance(earlier, list) and all(map(file_named, earlier)):
            self.records[day]["files"] = list(names)
        else:
            self._rewrite(day, {"files": list(names)}, ())

    def require_unchanged(self) -> None:
        """A text editor ignores our lock, so the file is compared with what was read."""
        if self._bytes() != self._as_read:
            raise OminoError(f"{self.path} changed while the puzzles were made: run this again")

    def to_bytes(self) -> bytes:
        lines = (
            json.dumps(self.records[day], separators=(",", ":")) for day in sorted(self.records)
        )
        return "".join(f"{line}\n" for line in lines).encode()

    def _rewrite(self, day: date, results: Mapping[str, object], stale: Collection[str]) -> None:
        line = record.write(self.puzzles[day], self.records[day], results, stale)
        self.records[day] = json.loads(line)

    def _bytes(self) -> bytes:
        with naming_errors(str(self.path)):
            return self.path.read_bytes() if self.path.exists() else b""

    def _entries(self) -> Iterator[tuple[str, Entry | BadEntry]]:
        if self._as_read.strip():
            with naming_errors(str(self.path)):
                stream: io.BufferedReader = io.BufferedReader(io.BytesIO(self._as_read))
                yield from entries_with_places(str(self.path), stream)

    def _hold(self, entry: Entry | BadEntry, genre: str) -> None:
        if isinstance(entry, BadEntry):
            raise entry.error
        if "date" not in entry.fields:
            raise OptionError(
                "it has no 'date', so this is no index of dailies: use another folder"
            )
        if (day := date_of(entry.fields["date"])) in self.puzzles:
            raise OptionError(f"{day} is listed twice")
        if entry.puzzle.genre != genre:
            raise OptionError(
                f"these dailies are {entry.puzzle.genre}: give {genre} its own folder"
            )
        self.puzzles[day], self.records[day] = _puzzle_of(entry), dict(entry.fields)


def _puzzle_of(entry: Entry) -> Puzzle:
    """Once `url` is edited, `variants` tells of the earlier puzzle, and must not add its rules."""
    has_added_rules = "variants" in entry.fields and entry.fields.get("url") != entry.puzzle.url
    if has_added_rules and _DIGEST in entry.fields:
        fields = {name: value for name, value in entry.fields.items() if name != "variants"}
        linked = next(entries(Lines.of_text(json.dumps(fields))))
        if isinstance(linked, Entry) and _digest(linked.puzzle) != fields[_DIGEST]:
            return linked.puzzle
    return entry.puzzle


def _digest(puzzle: Puzzle) -> str:
    return sha256(puzzle.url.encode()).hexdigest()[:12]
