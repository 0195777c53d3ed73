"""The page's files as they are published, without what only a programmer reads."""

import re
from collections.abc import Callable, Mapping
from pathlib import Path

from rcssmin import cssmin
from rjsmin import jsmin

_MINIFIERS: Mapping[str, Callable[[str], str]] = {
    ".css": cssmin,
    ".html": lambda text: re.sub(r"(?m)^ +", "", text),
    # It takes a template inside a template for code. A test finds any that it would change.
    ".js": jsmin,
    ".svg": str,
}


def minified(folder: Path) -> dict[str, bytes]:
    """By path. Line ends become plain, since git may make them so on the way to a host."""
    return {
        path.relative_to(folder).as_posix(): (
            _MINIFIERS[path.suffix](path.read_text(encoding="utf-8")).encode()
            if path.suffix in _MINIFIERS
            else path.read_bytes()
        )
        for path in sorted(folder.rglob("*"), key=Path.as_posix)
        if path.suffix in (*_MINIFIERS, ".png")
    }
