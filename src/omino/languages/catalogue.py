"""The catalogues: one Fluent file for each language, named by its code."""

import json
import os
import re
from collections.abc import Callable, Iterable, Mapping
from functools import cache, cached_property
from gettext import c2py
from pathlib import Path
from typing import TYPE_CHECKING

from omino.core.errors import OminoError, OptionError
from omino.core.words import listed, shown

if TYPE_CHECKING:
    from omino.languages.patterns import Pattern

ENGLISH = "en"
MORE_CATALOGUES = "OMINO_CATALOGUES"
"""The environment variable that names a folder of further catalogues, or corrected ones."""

_ENTRY = re.compile(r"\n(-?[a-zA-Z][\w-]*) *=")
# Most messages are one line of text and variables, which no indented line follows.
_VARIABLE = r"\{ \$([a-z]\w*) \}"
_PLAIN = re.compile(
    rf"([\w-]+) = (?! )((?:[^{{}}\r\n]|{_VARIABLE})+)(?<! )\n+(?=[#a-zA-Z-]|\Z)", re.ASCII
)
_PARSED: dict[str, bytes] = {}


class Catalogue:
    """A message is parsed when it is first wanted, since a command needs only a few."""

    def __init__(self, code: str, source: str, fallback: "Catalogue | None" = None) -> None:
        self.code, self._fallback = code, fallback
        self._source = f"\n{source}"
        self._starts = {entry[1]: entry.start(1) for entry in _ENTRY.finditer(self._source)}
        self._patterns: dict[str, Pattern] = {}

    @classmethod
    def of_patterns(cls, code: str, patterns: dict[str, "Pattern"]) -> "Catalogue":
        """From what `patterns` gave. It never needs the parser."""
        catalogue = cls(code, "")
        catalogue._starts, catalogue._patterns = dict.fromkeys(patterns, 0), patterns
        return catalogue

    @property
    def ids(self) -> set[str]:
        return set(self._starts)

    def __contains__(self, name: str) -> bool:
        return name in self._starts or bool(self._fallback and name in self._fallback)

    def pattern(self, name: str) -> "Pattern":
        """A message that a translation still lacks is in English."""
        if name not in self._patterns:
            start = self._starts.get(name.partition(".")[0])
            if start is not None:
                self._patterns |= self._parsed(name, start)
            elif self._fallback:
                self._patterns[name] = self._fallback.pattern(name)
        return self._patterns[name]

    def patterns(self, names: Iterable[str]) -> dict[str, "Pattern"]:
        """These messages, and all that they refer to."""
        from omino.languages.patterns import references

        found: dict[str, Pattern] = {}
        waiting = list(names)
        while waiting:
            if (name := waiting.pop()) not in found:
                found[name] = self.pattern(name)
                waiting += references(found[name])
        return dict(sorted(found.items()))

    @cached_property
    def plural_form(self) -> Callable[[int], str]:
        """The name of the form that a count takes, such as `one` or `other`."""
        forms = str(self.pattern("language-plural-forms")).split()
        place_of = c2py(str(self.pattern("language-plural-rule")))
        return lambda count: forms[place_of(count)]

    def _parsed(self, name: str, start: int) -> dict[str, "Pattern"]:
        if plain := _PLAIN.match(self._source, start):
            return {plain[1]: _plain_pattern(plain[2])}
        # A command that prints no other message does not wait for the parser.
        from omino.languages.patterns import patterns_of

        following = _ENTRY.search(self._source, start)
        try:
            return patterns_of(self._source[start : following.start() if following else None])
        except SyntaxError as error:
            line = self._source.count("\n", 0, start)
            raise OminoError(f"{self.code}.ftl, line {line}: in {name}: {error}") from None


def _plain_pattern(line: str) -> "Pattern":
    """What the parser would make of a plain line, but much sooner."""
    pieces = enumerate(re.split(_VARIABLE, line))
    parts: list[Pattern] = [["$", one] if place % 2 else one for place, one in pieces if one]
    return parts[0] if len(parts) == 1 else ["+", *parts]


def languages() -> tuple[str, ...]:
    """The codes of all the catalogues, with English first."""
    return tuple(sorted(_PARSED or _files(), key=lambda code: (code != ENGLISH, code)))


def catalogue_of(code: object) -> Catalogue:
    """`de-AT` and `de_DE.UTF-8` both mean `de`, unless they have a catalogue of their own."""
    if code is None:
        return _read(ENGLISH)
    if isinstance(code, str):
        tag = code.strip().lower().partition(".")[0].replace("_", "-")
        for wanted in (tag, tag.partition("-")[0]):
            if wanted in (_PARSED or _files()):
                return _read(wanted)
    raise OptionError(f"there is no language {shown(code)}: use {listed(languages(), 'or')}")


def use_parsed(catalogues: Mapping[str, bytes]) -> None:
    """A site has no Fluent files and no parser. It gives each language's patterns as JSON."""
    _PARSED.update(catalogues)


@cache
def _files() -> dict[str, Path]:
    folders = (str(Path(__file__).parent), os.environ.get(MORE_CATALOGUES))
    paths = (path for folder in folders if folder for path in Path(folder).glob("*.ftl"))
    return {path.stem.lower(): path for path in paths}


@cache
def _read(code: str) -> Catalogue:
    if _PARSED:
        return Catalogue.of_patterns(code, json.loads(_PARSED[code]))
    source = _files()[code].read_text(encoding="utf-8-sig")
    return Catalogue(code, source, None if code == ENGLISH else _read(ENGLISH))
