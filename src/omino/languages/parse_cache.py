"""Parsed messages, kept between commands where Python keeps its bytecode, and on the same terms.

Loading the parser and running it would add a tenth to the time of a command's hint. Each entry is
kept under its whole text, so one that has been edited is parsed again.
"""

import atexit
import marshal
import os
import sys
from contextlib import suppress
from functools import cache
from importlib.util import cache_from_source
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from omino.languages.patterns import Pattern

_PARSER = Path(__file__).with_name("patterns.py")


class ParseCache:
    def __init__(self, path: Path, stamp: int | None) -> None:
        """A file that was written with another `stamp` is not used."""
        self._path, self._stamp, self._is_saved = path, stamp, True
        self._parsed: dict[str, dict[str, Pattern]] = {}
        with suppress(OSError, EOFError, ValueError, TypeError):
            written_with, parsed = marshal.loads(path.read_bytes())
            if written_with == stamp:
                self._parsed = dict(parsed)

    def patterns_of(self, source: str) -> dict[str, "Pattern"]:
        if source not in self._parsed:
            from omino.languages.patterns import patterns_of

            self._parsed[source], self._is_saved = patterns_of(source), False
        return self._parsed[source]

    def save(self) -> None:
        """A folder that cannot be written to is no error. Two commands may save at once."""
        if self._is_saved:
            return
        draft = Path(f"{self._path}.{os.getpid()}")
        try:
            draft.write_bytes(marshal.dumps((self._stamp, self._parsed)))
            draft.replace(self._path)
        except OSError:
            with suppress(OSError):
                draft.unlink()


@cache
def parse_cache(code: str) -> ParseCache:
    """One for each language, so that a command loads only what it may say."""
    stamp = None
    # In the static site, the parser is only there as bytecode.
    with suppress(OSError):
        stamp = _PARSER.stat().st_mtime_ns
    kept = ParseCache(Path(f"{cache_from_source(str(_PARSER))}.{code}"), stamp)
    if stamp and not sys.dont_write_bytecode:
        atexit.register(kept.save)
    return kept
