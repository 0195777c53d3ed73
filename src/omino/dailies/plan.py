"""Dailies from their options to their folder. No file there changes until all are made."""

from collections.abc import Iterator, Mapping
from datetime import date, timedelta
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple

from omino.books.layout.paper import MM
from omino.books.reporter import Reporter
from omino.core.errors import OptionError
from omino.core.files import changing_together
from omino.core.words import listed
from omino.dailies.day import Day
from omino.dailies.drawn import Drawn, File
from omino.dailies.index import NAME, SERIES_OPTIONS, Index
from omino.dailies.kept_settings import KeptSettings, flags_of, settings_of
from omino.dailies.options import DAYS, FONT, FOR_EVERY_DAY, MOST_DAYS, TITLE, TYPES, within_years
from omino.dailies.panel import KINDS, PANEL, PUZZLE, PanelDesign, pictures
from omino.dailies.picture import file_of
from omino.dailies.series import Series
from omino.generator.randomness import settle_code
from omino.generator.recipe import DIFFICULTY, SIZE
from omino.genres import genre_named
from omino.workers.pool import Workers

_SMALLEST_CELL, _SMALLEST_CELL_TO_WRITE_IN = 2, 5
_DAY = timedelta(1)


class _Order(NamedTuple):
    """All that a worker needs to draw one day's files."""

    genre: str
    flags: dict[str, str]
    day: Day
    yesterday: Day | None
    files: list[File]


class DailyPlan:
    """The caller holds the folder from before this is made until it is written."""

    def __init__(
        self, genre: str, first: date, folder: Path, settings: Mapping[str, Any], reporter: Reporter
    ) -> None:
        if (count := DAYS.value_in(settings)) > MOST_DAYS:
            raise OptionError(f"--days {count} is past the limit of {MOST_DAYS}")
        self.days = [within_years(first + timedelta(later)) for later in range(count)]
        self._genre, self._folder, self._reporter = genre, folder, reporter
        self._index, self._drawn = index, drawn = Index(folder, genre), Drawn(folder)
        self.kept = [day for day in self.days if day in index.puzzles]
        self.redrawn: list[date] = []
        """The other dates whose pictures showed a puzzle that has been replaced."""

        code = settings.get("code", "").strip() or next(iter(index.codes), None)
        self._code = settle_code(code)
        eve, unrecorded = first - _DAY, drawn.files.keys() - index.puzzles.keys()
        wanted = {*self.days}
        if "yesterday" in settings or eve in unrecorded:
            wanted.add(within_years(eve))
        if unrecorded and not index.puzzles:
            # The last day is made again, to tell from its picture whether this is the same series.
            wanted.add(max(unrecorded))
        self._lacking = wanted - index.puzzles.keys()
        # Taking one line out of the index and naming a new code is how a date is made anew.
        is_anew = len(unrecorded) == 1 and bool(index.codes) and self._code not in index.codes
        self._strays = (self._lacking & unrecorded) - {*self.days * is_anew}
        if self._strays and not code:
            raise self._refusal(min(self._strays), "give the --code that made them")

        edited = {day for day in index.puzzles if self._is_edited(day, eve)}
        self._edited, self._changed = edited, edited | (self._lacking - self._strays)
        following = {day + _DAY for day in self._changed} & index.puzzles.keys()
        self._given = flags_of(settings)
        kept = KeptSettings(genre, index, drawn, self._given)
        self._own = {day: kept.of(day) for day in {*self.days, *self._lacking, *edited, *following}}
        self._designs: dict[str, PanelDesign] = {}
        self._all_series: dict[str, Series] = {}
        self._check_cells()
        self._guessed_eve = eve if eve in self._lacking - unrecorded else None
        if self._guessed_eve and not (code and (index.codes or SIZE.name in settings)):
            raise OptionError(f"--yesterday needs {self._what_must_match()}: give the first two")

    def write(self, workers: Workers) -> None:
        index = self._index
        # A day's panel shows the answer of the day before, so that day is needed too.
        needed = {*self._own, *(day - _DAY for day in self._own)}
        days = {day: index.proved(day) for day in sorted(needed & index.puzzles.keys())}
        for day in days.values():
            index.note_proof(day, is_edited=day.date in self._edited)
        days |= {day.date: day for day in self._new_days(workers)}
        files = {day: self._files(day) for day in sorted(self._own)}
        for when, own in files.items():
            self._note(when, own)
        files = {day: own for day, own in files.items() if own}
        with changing_together() as changes, self._reporter.bar("draw", len(files), "day") as done:
            # The index goes first, so that not even a crash prints a puzzle and then forgets it.
            changes.write(index.path, index.to_bytes())
            orders = [
                _Order(self._genre, self._flags(when), days[when], days.get(when - _DAY), own)
                for when, own in files.items()
            ]
            # A cluster's workers share no disk, so they could not open a font's file.
            has_font = any(FONT.name in order.flags for order in orders)
            for drawn in (Workers() if has_font else workers).map(_drawn, orders):
                for name, data in drawn.items():
                    changes.write(self._folder / name, data)
                done()
            index.require_unchanged()
        self.redrawn = sorted(files.keys() - {*self.days})
        if eve := self._guessed_eve:
            self._reporter.warn(
                f"yesterday's answer is that of {days[eve].puzzle.url}, which is the puzzle of"
                f" {eve} only with {self._what_must_match()}"
            )

    def _new_days(self, workers: Workers) -> Iterator[Day]:
        if not self._lacking:
            return
        index = self._index
        self._reporter.show_code(self._code)
        with self._reporter.bar("daily", len(self._lacking), "day") as advance:
            for series, run in groupby(sorted(self._lacking), self._series):
                made = series.puzzles(dates := list(run), list(index.puzzles.values()), workers)
                for when in dates:
                    day = index.add(when, next(made), series.code)
                    if when in self._strays and not self._drawn.shows(when, day.puzzle):
                        cure = "give the genre, --code and options that made them"
                        raise self._refusal(when, cure)
                    advance()
                    yield day

    def _is_edited(self, day: date, eve: date) -> bool:
        index, drawn = self._index, self._drawn
        if index.is_edited(day):
            return True
        # The recorded answer cannot reveal an added clue, and a record that was typed has no
        # answer. The pictures reveal both kinds of edit.
        is_in_doubt = eve <= day <= self.days[-1] or "answer" not in index.records[day]
        if index.is_vouched_for(day) or not (is_in_doubt and drawn.of(day, PUZZLE)):
            return False
        return not drawn.shows(day, index.puzzles[day]) and not index.is_made_by_its_code(day)

    def _files(self, day: date) -> list[File]:
        """What is drawn of a day. No file of any type may go on showing what is no longer so."""
        present = self._drawn.of(day)
        if day in self.days:
            asked = TYPES.value_in(settings_of(self._flags(day)))
            files = [File(day, kind, file_type) for kind in KINDS for file_type in asked]
            return list(dict.fromkeys([*files, *present]))
        if day in self._changed:
            return present
        return self._drawn.of(day, PANEL) if day - _DAY in self._changed else []

    def _note(self, day: date, files: list[File]) -> None:
        # Settings are written into an old record only if its pictures could not tell them again.
        flags = self._flags(day)
        is_implied = flags == self._own[day] and not self._given.keys() & {TITLE.name, FONT.name}
        if not is_implied or day in self._lacking or day in self._edited:
            self._index.records[day][SERIES_OPTIONS] = dict(sorted(flags.items()))
        if day in self.days:
            self._index.note_files(day, (file.name for file in files))

    def _flags(self, day: date) -> dict[str, str]:
        """A day outside the run keeps its own look."""
        is_asked = day in self.days or day in self._lacking
        flags = self._own[day] | (self._given if is_asked else {})
        return {name: text for name, text in flags.items() if text}

    def _design(self, day: date) -> PanelDesign:
        if (key := str(flags := self._flags(day))) not in self._designs:
            self._designs[key] = PanelDesign.of(self._genre, settings_of(flags))
        return self._designs[key]

    def _series(self, day: date) -> Series:
        if (key := str(flags := self._flags(day))) not in self._all_series:
            self._all_series[key] = Series(self._genre, settings_of(flags), self._code)
        return self._all_series[key]

    def _refusal(self, day: date, cure: str) -> OptionError:
        return OptionError(
            f"{self._folder} has pictures for {day}, but no record of it in {NAME}: {cure},"
            " put the record back, or use another folder"
        )

    def _what_must_match(self) -> str:
        own = {option.name for option in genre_named(self._genre).options()}
        others = [f"--{one.dashed}" for one in (DIFFICULTY, *FOR_EVERY_DAY) if one.name in own]
        return f"the --code, --size, {listed([*others, 'generator version'])} that made it"

    def _check_cells(self) -> None:
        held = self._index.puzzles
        grids = {
            day: (held.get(day) or self._series(day).recipes[day.weekday()]).grid
            for day in self.days
        }
        cells = {day: self._design(day).width / MM / grid.width for day, grid in grids.items()}
        day = min(cells, key=cells.__getitem__)
        width = int(cells[day] * 10) / 10
        fault = f"the cells of a {grids[day]} puzzle would be {width} mm wide, too small to"
        advice = "use a larger --width or a smaller --size"
        if cells[day] < _SMALLEST_CELL:
            raise OptionError(f"{fault} print: {advice}")
        if cells[day] < _SMALLEST_CELL_TO_WRITE_IN:
            self._reporter.warn(f"{fault} write in: {advice}")


def _drawn(order: _Order) -> dict[str, bytes]:
    design = PanelDesign.of(order.genre, settings_of(order.flags))
    shown = pictures(design, order.day, order.yesterday)
    return {file.name: file_of(shown[file.kind], file.type) for file in order.files}
