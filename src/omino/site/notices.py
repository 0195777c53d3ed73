"""The full licence of all that a site hands to its visitors.

Pyodide's package and python-sat's wheel lack most of them, so `licences/` holds copies of their
authors' texts. A new Pyodide may link in other libraries, and then this list must follow.
"""

import importlib.metadata
import re
from contextlib import suppress
from pathlib import Path

from omino.site import runtime
from omino.site.archives import unzipped
from omino.site.runtime import Files, SiteError
from omino.version import __version__

_STORED = Path(__file__).with_name("licences")

_PYODIDE = f"""\
By the Pyodide contributors, with their library hiwire. Both are under the licence
below. Their source is at https://github.com/pyodide/pyodide/tree/{runtime.PYODIDE} and
https://github.com/pyodide/hiwire/tree/6a1e67280a15d929ebeceee54a6358c9c8d5f697

Pyodide is unchanged here, except that its files have other names and some
modules of its standard library may be compiled to bytecode. It holds all that
is listed below."""

_SOLVER = """\
Only the part of its library that calls MiniSat is here. The rest is cut out."""

_PUBLIC_DOMAIN = """\
Their authors have put both in the public domain."""

# Each title, with the file that holds its text, and where that was copied from.
_IN_PYODIDE = {
    f"Python {runtime.PYTHON}": ("python", "its LICENSE"),
    "Software that Python incorporates": ("python-incorporated", "Python's documentation"),
    "Other files of Python": ("python-files", "the copyright file of Debian's python3.14"),
    "HACL*": ("hacl", "the head of its files in Python"),
    "Emscripten": ("emscripten", "its LICENSE"),
    "musl": ("musl", "its COPYRIGHT in Emscripten"),
    "LLVM's libc++, libc++abi, libunwind and compiler-rt": ("llvm", "libc++'s LICENSE.TXT"),
    "MiniLZ4": ("lz4", "the head of its file in Emscripten"),
    "SDL": ("sdl", "its COPYING in Emscripten"),
    "libffi": ("libffi", "its LICENSE"),
    "zlib": ("zlib", "its LICENSE"),
    "bzip2": ("bzip2", "its LICENSE"),
    "Zstandard": ("zstd", "its LICENSE"),
    "stackframe and error-stack-parser": ("stackframe", "their LICENSE"),
    "@arrowood.dev/socket": ("socket", "its LICENSE"),
}


def notices(files: Files) -> str:
    wheel = unzipped(files[runtime.SOLVER_WHEEL])
    parts = {
        f"omino {__version__}": [_installed("omino")],
        "charset-normalizer": [_installed("charset-normalizer")],
        "PyYAML": [_installed("PyYAML")],
        f"python-sat {runtime.PYTHON_SAT}": [
            _SOLVER,
            *(text.decode() for name, text in wheel.items() if "LICENSE" in name),
        ],
        "MiniSat 2.2": _stored("minisat", "its LICENSE in python-sat's source"),
        f"Pyodide {runtime.PYODIDE}": [_PYODIDE, *_stored("pyodide", "Debian's MPL-2.0")],
        **{title: _stored(*copy) for title, copy in _IN_PYODIDE.items()},
        "SQLite and liblzma": [_PUBLIC_DOMAIN],
        "Modules of Python's standard library": _in_comments(files["python_stdlib.zip"]),
    }
    sections = (
        "\n\n".join([f"{title}\n{'=' * len(title)}", *(text.strip("\n") for text in texts)])
        for title, texts in parts.items()
    )
    return "\n\n\n".join(sections) + "\n"


def _stored(name: str, source: str) -> list[str]:
    return [f"Copied from {source}.", (_STORED / f"{name}.txt").read_text(encoding="utf-8")]


def _installed(name: str) -> str:
    with suppress(importlib.metadata.PackageNotFoundError):
        found = importlib.metadata.distribution(name)
        if text := found.read_text("licenses/LICENSE") or found.read_text("LICENSE"):
            return text
    raise SiteError(
        f"a site must hold the licence of {name}, which is missing: reinstall it with pip"
    )


def _in_comments(archive: bytes) -> list[str]:
    """Compiling a module drops its comments, and with them any notice of its own."""
    modules: dict[str, list[str]] = {}
    for name, source in sorted(unzipped(archive).items()):
        for comment in re.findall(rb"(?:^#.*\n)+", source, re.M):
            if b"Copyright" in comment:
                modules.setdefault(comment.decode(errors="replace"), []).append(name)
    return ["\n".join([*names, comment]) for comment, names in modules.items()]
