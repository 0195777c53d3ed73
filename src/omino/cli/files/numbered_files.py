"""Commands that write a file for each puzzle: FILE for one, and numbered files for many."""

import os
from argparse import Namespace
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import chain, islice

from omino.cli.files import output
from omino.cli.files.sources import placed_entries
from omino.cli.terminal.messages import entry_warnings, tell, warn
from omino.cli.workers import workers_for
from omino.core.errors import OminoError
from omino.core.files import changing_together, locked
from omino.core.words import at, counted
from omino.formats.entry import BadEntry, Entry
from omino.genres import title


@dataclass(frozen=True)
class Contents:
    """What to write for one puzzle. With no `data`, the `remark` says why there is no file."""

    data: bytes | None
    succeeded: bool
    remark: str = ""


def title_of(entry: Entry) -> str:
    name = entry.fields.get("id")
    return title(entry.puzzle) + ("" if name is None else f", {name!s:.200}")


def write_files(flags: Namespace, contents_of: Callable[[Entry], Contents]) -> int:
    """Write the files, all or none, and return the exit code."""
    entries = placed_entries(flags.puzzles, flags.variant)
    start = list(islice(entries, 2))
    outcome = _Outcome()
    files = _files(flags, chain(start, entries), contents_of, outcome)
    if len(start) == 1:
        for _, data in files:
            with output.opened(flags.output) as stream:
                stream.buffer.write(data)
        return outcome.code
    stem, suffix = os.path.splitext(flags.output)  # noqa: PTH122 (Path would respell the name)
    names = []
    with locked(flags.output), changing_together() as changes:
        for number, data in files:
            names.append(f"{stem}-{number}{suffix}")
            changes.write(names[-1], data)
        numbered = {f"{stem}-{number}{suffix}" for number in range(1, outcome.entries + 2)}
        if strays := sorted(filter(os.path.lexists, numbered - set(names))):
            raise OminoError(
                f"{strays[0]} is not from these puzzles, but would pass for one of them:"
                " move it away, or use another name"
            )
    if names:
        span = names[0] + f" to {names[-1]}" * (len(names) > 1)
        tell(f"Wrote {counted(len(names), 'file')}: {span}")
    return outcome.code


@dataclass
class _Outcome:
    code: int = 0
    entries: int = 0


def _files(
    flags: Namespace,
    entries: Iterable[tuple[str, Entry | BadEntry]],
    contents_of: Callable[[Entry], Contents],
    outcome: _Outcome,
) -> Iterator[tuple[int, bytes]]:
    with workers_for(flags) as workers:
        # A bad entry uses up its number, so each file's number is its puzzle's place in the input.
        drawn = workers.map(partial(_drawn, contents_of, flags.uses_position), entries)
        for number, (place, warnings, contents) in enumerate(drawn, 1):
            outcome.entries = number
            for warning in warnings:
                warn(place, warning)
            if isinstance(contents, OminoError):
                tell(f"omino: {at(place, contents)}")
                outcome.code = 2
                continue
            outcome.code = max(outcome.code, int(not contents.succeeded))
            if contents.data is None:
                tell(f"omino: {at(place, contents.remark)}")
                continue
            if contents.remark:
                warn(place, contents.remark)
            yield number, contents.data


def _drawn(
    contents_of: Callable[[Entry], Contents],
    uses_position: bool,
    placed: tuple[str, Entry | BadEntry],
) -> tuple[str, list[str], Contents | OminoError]:
    """An entry's place, its warnings, and its contents. This may run in another process."""
    place, entry = placed
    if isinstance(entry, BadEntry):
        return place, [], entry.error
    warnings = entry_warnings(entry, uses_position=uses_position)
    try:
        return place, warnings, contents_of(entry)
    except OminoError as error:
        return place, warnings, error
