"""Running a command over many puzzles: results in order, bad entries, the tally, the exit code."""

from argparse import Namespace
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import chain, islice
from pathlib import Path
from typing import TextIO

from omino.cli.files import output
from omino.cli.files.sources import expected_entries, placed_entries
from omino.cli.stale_results import stale_results
from omino.cli.terminal import progress
from omino.cli.terminal.messages import entry_warnings, tell, warn
from omino.cli.terminal.printout import Printout
from omino.cli.terminal.style import Style, can_show
from omino.cli.workers import workers_for
from omino.core.errors import OminoError, OptionError
from omino.core.files import Changes, Loss
from omino.core.words import at, counted, listed
from omino.datasets.scores import Score, Scores
from omino.formats import record
from omino.formats.entry import BadEntry, Entry
from omino.formats.results import earlier_results
from omino.languages.messages import say, speaking
from omino.workers.pool import Workers

_BAD = "bad input"
_USUAL_TIMEOUT = 60


@dataclass(frozen=True)
class Report:
    """What a command has to say about one puzzle. `outcome` is the word that the tally counts."""

    outcome: str
    succeeded: bool
    text: str
    error: str | None = None
    warnings: tuple[str, ...] = ()
    place: str = ""
    displaced: tuple[str, ...] = ()
    """The fields of its record whose values moved to `replaced`."""
    score: Score | None = None
    """What `check` adds to its summary."""
    sequel: Callable[[], str] | None = None
    """Works out the rest of the text, which is slow and should not hold up its start."""


@dataclass(frozen=True)
class Query:
    """One puzzle, and how its report is wanted."""

    entry: Entry
    flags: Namespace
    style: Style
    displaced: list[str] = field(default_factory=list)

    @property
    def wants_record(self) -> bool:
        return bool(self.flags.format == "json")

    def record(self, **results: object) -> str:
        """A result of None is a field that this command works out, and that has no value."""
        puzzle, fields, results = self.entry.puzzle, self.entry.fields, results | {"error": None}
        seconds = getattr(self.flags, "timeout", _USUAL_TIMEOUT)
        stale = stale_results(puzzle, fields, results, seconds)
        self.displaced.extend(record.displaced(fields, results, stale))
        return record.write(puzzle, fields, results, stale)

    def printout(self) -> Printout:
        name = self.entry.fields.get("id")
        return Printout(self.entry.puzzle, self.style, *([] if name is None else [f"{name!s:.60}"]))


def run_on_puzzles(
    flags: Namespace,
    command: Callable[[Query], Report],
    changes: Changes | None = None,
    scores: Scores | None = None,
) -> int:
    """Run a command on every entry of its PUZZLE arguments. It may run in another process."""
    entries = enumerate(placed_entries(flags.puzzles, flags.variant))

    def reports(workers: Workers, style: Style) -> Iterator[Report]:
        for report in workers.map(partial(_report, command, flags, style), entries):
            if scores and report.score:
                scores.add(report.score)
            yield report

    return write_reports(flags, reports, partial(expected_entries, flags.puzzles), changes)


def write_reports(
    flags: Namespace,
    reports: Callable[[Workers, Style], Iterator[Report]],
    total: progress.Total,
    changes: Changes | None = None,
) -> int:
    """Write each report as soon as it is ready, and return the exit code."""
    tally: Counter[str] = Counter()
    all_succeeded = True
    after_printout = False
    displaced: set[str] = set()
    with (
        output.opened(flags.output, _loss_for(flags), changes) as stream,
        workers_for(flags) as workers,
        progress.bar(flags.command, total) as advance,
    ):
        if warning := output.misleading_name(flags.output, flags.format):
            warn("", warning)
        style = Style.of(stream, ascii_only=flags.ascii)
        if flags.lang and flags.format == "text":
            _require_letters(flags.lang, stream.encoding, style)
        for report in _unless_lone_error(reports(workers, style)):
            tally[report.outcome] += 1
            all_succeeded &= report.succeeded
            _give_warnings(report)
            if names := [name for name in report.displaced if name not in displaced]:
                displaced.update(names)
                warn(report.place, _displacement(names))
            if report.error:
                tell(f"omino: {report.error}")
            if report.text:
                _write(stream, "\n" * after_printout + report.text)
                after_printout = "\n" in report.text
            if report.sequel:
                _write(stream, report.sequel())
            advance()
        if tally[_BAD] == tally.total() and output.is_file(flags.output):
            raise OminoError(f"no puzzle could be used, so {flags.output} is not written")
    if flags.format == "text" and tally.total() > 1:
        outcomes = ", ".join(f"{count} {outcome}" for outcome, count in tally.most_common())
        tell(f"{counted(tally.total(), 'puzzle')}: {outcomes}")
    return 2 if tally[_BAD] else 0 if all_succeeded else 1


def _require_letters(lang: str, encoding: str | None, style: Style) -> None:
    """Nobody could read a language whose every letter came out as an escape."""
    with speaking(lang):
        sample = style.spelled(say("advice-no-answer"))
    if not can_show(encoding, sample):
        raise OptionError(
            f"the output's encoding, {encoding}, lacks the letters of --lang {lang}:"
            " write to a file with -o, or set PYTHONIOENCODING=utf-8"
        )


def _write(stream: TextIO, text: str) -> None:
    with progress.hidden(from_stream=stream):
        stream.write(text + "\n")
        stream.flush()


def _loss_for(flags: Namespace) -> Loss | None:
    """Only records, and what `convert` writes, can hold all of a command's input."""

    def loss(old: Path, new: Path | None) -> str | None:
        from omino.formats import in_place

        return in_place.loss(old, new)

    keeps = flags.format == "json" or flags.command == "convert"
    return loss if keeps and flags.command not in ("generate", "compose") else None


def _displacement(names: list[str]) -> str:
    fields = listed(map(repr, names))
    return f"the earlier {fields} moved to the field '{record.REPLACED}', here and wherever needed"


def _report(
    command: Callable[[Query], Report],
    flags: Namespace,
    style: Style,
    numbered: tuple[int, tuple[str, Entry | BadEntry]],
) -> Report:
    number, (place, entry) = numbered
    if isinstance(entry, BadEntry):
        return bad_report(place, entry.error, entry.fields, flags)
    query = Query(entry, flags, style)
    try:
        with speaking(flags.lang):
            report = replace(command(query), displaced=tuple(query.displaced))
        # Only the first puzzle's sequel waits for its start to be written. The others are worked
        # out here, so that a batch's slow part is still shared among the workers.
        if report.sequel and (number or flags.scheduler):
            report = replace(report, text=f"{report.text}\n{report.sequel()}", sequel=None)
    except OminoError as error:
        report = bad_report(place, error, {"url": entry.puzzle.url, **entry.fields}, flags)
    warnings = entry_warnings(entry, uses_position=flags.uses_position)
    return replace(report, warnings=(*warnings, *report.warnings), place=place)


def bad_report(
    place: str, error: OminoError, given: Mapping[str, object], flags: Namespace
) -> Report:
    message = at(place, error)
    text = ""
    if flags.format == "json":
        text = record.write_error(given, message, earlier_results(given))
    return Report(_BAD, False, text, message)


def _give_warnings(report: Report) -> None:
    for warning in report.warnings:
        warn(report.place, warning)


def _unless_lone_error(reports: Iterator[Report]) -> Iterable[Report]:
    """If the only entry is bad, raise its error, so that no output is written."""
    start = list(islice(reports, 1))
    if start[0].error:
        start += islice(reports, 1)
        if len(start) == 1:
            _give_warnings(start[0])
            raise OminoError(start[0].error)
    return chain(start, reports)
