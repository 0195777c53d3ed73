"""A book's options in a TOML file."""

import os
import re
import tomllib
import unicodedata
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from omino.books.options import MAKING, OPTIONS, VARIANTS, items_of, option_for, value_for
from omino.core.errors import OptionError
from omino.core.files import note_input
from omino.core.options import Option

_LARGEST_FILE = 1_000_000


class _PuzzlesOption(Option):
    types = (str, list)


_KEYS = (
    *OPTIONS,
    Option("output", "the file to write"),
    _PuzzlesOption("puzzles", "files or links"),
)


def with_file(
    flags: Mapping[str, Any], name: str, is_path: Callable[[str], bool]
) -> dict[str, Any]:
    """The flags, and what a file adds. `is_path` tells a file among its `puzzles` from a link."""
    path = Path(name)
    note_input(path)
    try:
        saved = dict(_setting(*item, path.parent, is_path) for item in _table(path).items())
    except OptionError as error:
        raise OptionError(f"{name}: {error}") from None
    # The file may be someone else's, and nobody looks for a book among their other documents.
    for key, flag in (("output", "-o"), ("cover", "--cover")):
        if key in saved.keys() - flags.keys() and not _lies_in(path.parent, Path(saved[key])):
            raise OptionError(
                f"{name}: {key!r} must name a file in this file's folder: for another, use {flag}"
            )
    # Puzzles are either read or made, so a flag for one overrides the file's options for the other.
    if "puzzles" in flags:
        # In a file that makes no puzzles, a variant is for those that are read.
        making = {one.name for one in MAKING if one is not VARIANTS or "genre" in saved}
        saved = {key: saved[key] for key in saved.keys() - making}
    elif "genre" in flags:
        saved.pop("puzzles", None)
    return {**saved, **flags}


def _table(path: Path) -> dict[str, Any]:
    text = ""
    try:
        with path.open("rb") as stream:
            data = stream.read(_LARGEST_FILE + 1)
        if len(data) > _LARGEST_FILE:
            raise OptionError("it is past the limit of 1 MB")
        text = data.decode("utf-8-sig")
        return tomllib.loads(text)
    except OSError as error:
        reason = "there is no such file" if isinstance(error, FileNotFoundError) else error.strerror
        raise OptionError(f"cannot read it: {reason}") from None
    except UnicodeDecodeError:
        raise OptionError("it is not text in UTF-8: save it in that encoding") from None
    except OptionError:
        raise
    except (ValueError, RecursionError) as error:
        raise OptionError(f"it is not TOML: {error!s:.200}{_stray_sign(text, error)}") from None


def _stray_sign(text: str, error: Exception) -> str:
    """Names a curly quote or a wide space at the error's place, for it looks like the right one."""
    # Before Python 3.14, the error gives its place only in words.
    place = re.search(r"\(at line (\d+), column (\d+)\)$", str(error))
    sign = text.split("\n")[int(place[1]) - 1][int(place[2]) - 1 :][:1] if place else ""
    if sign.isascii() or not unicodedata.category(sign).startswith(("P", "Sm", "Z")):
        return ""
    name = unicodedata.name(sign, "sign").lower()
    return f': in place of the {name} there, type the plain sign, as in title = "My book"'


def _setting(key: str, value: Any, folder: Path, is_path: Callable[[str], bool]) -> tuple[str, Any]:
    option = option_for(key, _KEYS)
    if option.name not in ("puzzles", "font", "output", "cover", "cover_art"):
        return option.name, value_for(option, key, value)
    items = items_of(option, key, value)
    if any("\0" in item or not item for item in items):
        raise OptionError(f"{key!r} holds something that cannot be a file's name")
    # Found from the file's own folder, so that it makes the same book from anywhere.
    if option.name == "puzzles":
        return option.name, [str(folder / item) if is_path(item) else item for item in items]
    return option.name, str(folder / value)


def _lies_in(folder: Path, path: Path) -> bool:
    return Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder))
