"""Resuming a set: finding from its file alone where it has got to."""

import json
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any, TypeGuard

from omino.core.errors import OminoError
from omino.core.puzzle import LINK_START
from omino.core.words import listed
from omino.datasets.append_only_file import AppendOnlyFile
from omino.datasets.duplicates import canonical_key
from omino.datasets.records import options_in
from omino.datasets.selection import Selection
from omino.formats import link, record
from omino.generator.certification import Certified
from omino.generator.recipe import SIZE, Recipe
from omino.genres import genre_named
from omino.version import GENERATOR_VERSION
from omino.workers.pool import Workers

_FIRST_RESUMABLE_GENERATOR = 2
# A puzzle that is beyond the techniques has neither of these.
_NOT_IN_EVERY_RECORD = ("rating", "crux")


def code_for(file: AppendOnlyFile, code: str | None, recipe: Recipe, count: int) -> str | None:
    """The code that was given or, with none, the one that the file was started with."""
    if (code or "").strip():
        return code
    if (first := file.first_code()) is None:
        # A run that drew its own code may have been cut in its first record, before it wrote that.
        file.start_over_if_cut_in(_opening(recipe))
        return None
    return first if count == 1 else re.sub(r"-\d+\Z", "", first)


@dataclass
class Resumption:
    """A file, and the set that it must be the start of."""

    file: AppendOnlyFile
    selection: Selection
    line_of: Callable[[Certified[Any]], str]
    extras: Mapping[str, bool]
    """Whether the records have each field that a flag of the same name adds."""
    pictures: str | None
    """The folder of the pictures that the records name, if they name any."""
    note: Callable[[Mapping[str, Any]], None]
    """This is given each record that the file holds, once it is checked."""
    warn: Callable[[str], None]
    _generator: int = field(default=GENERATOR_VERSION, init=False)
    """The version that made the last line that was read."""

    def catch_up(self, workers: Workers, advance: Callable[[], None]) -> None:
        """Leave the selection as it was when the file's last whole line was written."""
        file, selection = self.file, self.selection
        keyed = selection.seen is not None
        # Keys are the only slow part, so only they are worth sending to the workers.
        found = (workers if keyed else Workers()).map(partial(_keyed, keyed=keyed), self._lines())
        for line, (number, key) in enumerate(found, 1):
            if key is None or not selection.keep(number, key):
                raise file.refusal(f"line {line} is damaged, or repeats an earlier puzzle")
            advance()
        if selection.kept == selection.codes.count and file.cut_line:
            raise file.refusal(f"it holds more than --count {selection.codes.count}")
        generator = file.generator_in_cut_line() or self._generator
        if _is_earlier(generator):
            self._take_over_from(generator)
        elif selection.kept and self._generator == GENERATOR_VERSION:
            self._require_same_bytes()

    def _lines(self) -> Iterator[tuple[int, str]]:
        """The number in the code of each line, and its link, once the line is checked."""
        file, selection, codes = self.file, self.selection, self.selection.codes
        turns = len(selection.quotas)
        wanted_in_turn = [
            {
                "genre": recipe.genre,
                "selection": selection.name,
                **self.extras,
                "pictures": self.pictures and Path(self.pictures).as_posix(),
                # As they are read back, with a list for each tuple.
                **json.loads(json.dumps(recipe.options())),
            }
            for recipe, _ in selection.quotas
        ]
        names: list[str] = []
        # The least number that the next code of each turn can have.
        due = list(range(1, turns + 1))
        for line, found in enumerate(file.records(), 1):
            generator = found.get("generator")
            if not _is_earlier(generator) or (line > 1 and generator < self._generator):
                generator = GENERATOR_VERSION
            if generator != self._generator:
                # Each version writes its own fields.
                self._generator, names = generator, []
            turn = (line - 1) % turns
            wanted = wanted_in_turn[turn] | {"generator": generator}
            if fault := _difference(_made_with(found, self.extras), wanted):
                raise file.refusal(f"line {line} {fault}")
            fields = [name for name in found if name not in _NOT_IN_EVERY_RECORD]
            if fields != (names := names or fields):
                raise file.refusal(f"line {line} has other fields than the line before it")
            number = codes.number_of(found["code"]) or 0
            skipped = number - due[turn]
            if skipped < 0 or skipped % turns or (skipped and not selection.may_skip):
                code = codes.numbered(due[turn])
                raise file.refusal(f"line {line} has the code {found['code']!r:.220}, not {code!r}")
            if line > codes.count:
                raise file.refusal(f"it holds more than --count {codes.count}")
            due[turn] = number + turns
            self.note(found)
            yield number, str(found.get("url"))

    def _take_over_from(self, generator: int) -> None:
        """This version cannot make that one's puzzles, so it keeps the whole lines on trust."""
        if self.selection.kept < self.selection.codes.count:
            self.file.drop_cut_record(_opening(self.selection.recipe_at(0)))
            self.warn(
                f"this set was begun by generator version {generator}: its records stay as they"
                f" are, and the rest come from version {GENERATOR_VERSION}"
            )

    def _require_same_bytes(self) -> None:
        """Make the last puzzle again, to catch a change that no field of its record would show."""
        code = self.selection.codes.numbered(self.selection.last_number)
        recipe = self.selection.recipe_at(self.selection.kept - 1)
        line = self.line_of(genre_named(recipe.genre).make(recipe, code))
        if self.file.last_line != f"{line}\n".encode():
            raise self.file.refusal(
                "it was edited, or written by another version of omino or python-sat"
            )


def _opening(recipe: Recipe) -> bytes:
    return f'{{"format":{record.FORMAT},"genre":"{recipe.genre}","url":"{LINK_START}'.encode()


def _is_earlier(generator: object) -> TypeGuard[int]:
    return type(generator) is int and _FIRST_RESUMABLE_GENERATOR <= generator < GENERATOR_VERSION


def _made_with(found: Mapping[str, Any], extras: Iterable[str]) -> dict[str, object]:
    return {
        **{name: found.get(name) for name in ("genre", "generator", "selection")},
        **{name: name in found for name in extras},
        "pictures": Path(str(found["picture"])).parent.as_posix() if "picture" in found else None,
        **options_in(found),
    }


def _difference(found: Mapping[str, object], wanted: Mapping[str, object]) -> str | None:
    names = [name for name in {**wanted, **found} if found.get(name) != wanted.get(name)]
    if not names:
        return None
    if "generator" in names:
        return (
            f"was made by generator version {found['generator']!s:.20}, and this omino has"
            f" version {wanted['generator']}"
        )
    if "genre" in names:
        return f"is not {wanted['genre']}"
    old, new = (listed(_as_flags(n, side.get(n)) for n in names[:9]) for side in (found, wanted))
    return f"was made with other options: {old}, but this run has {new}"


def _as_flags(name: str, value: object) -> str:
    flag = f"--{name.replace('_', '-'):.40}"
    if name == "selection":
        flags = re.sub(r"exclude:(\w+)", r"--exclude (the set \1)", f"{value!s:.80}")
        return flags.replace("distinct", "--distinct").replace("all", "no --distinct or --exclude")
    if not value or value is True:
        return flag if value else f"no {flag}"
    if isinstance(value, list):
        value = ("x" if name == SIZE.name else ",").join(map(str, value))
    return f"{flag} {value!s:.200}" if name == "pictures" else f"{flag} {value!s:.40}"


def _keyed(line: tuple[int, str], *, keyed: bool) -> tuple[int, bytes | None]:
    """The key is None if the link is damaged."""
    number, url = line
    try:
        return number, canonical_key(link.read_saved(url).puzzle) if keyed else b""
    except OminoError:
        return number, None
