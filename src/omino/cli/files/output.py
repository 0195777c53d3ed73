"""Where results go: standard output, or a file that changes only when all is written."""

import errno
import io
import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import TextIO

from omino.cli import STANDARD_OUTPUT
from omino.core.files import Changes, Loss, changing_together, is_input

_PICTURE_ADVICE = "gets text, not a picture: 'omino render' draws a puzzle"
_ADVICE_BY_SUFFIX = {
    ".pdf": f"{_PICTURE_ADVICE}, and 'omino book' lays out many",
    ".png": _PICTURE_ADVICE,
    ".svg": _PICTURE_ADVICE,
    ".html": "gets text, not a web page: 'omino explain' writes one",
    ".xlsx": "gets text, not a workbook: omino reads those, but writes none",
}


def misleading_name(name: str | None, format: str) -> str | None:
    """A warning, if the name promises a kind of file that this `--format` does not write."""
    suffix = Path(name or "").suffix.lower()
    if suffix in (".json", ".jsonl") and format != "json":
        return f"{name} gets text, not records: use --format json"
    advice = _ADVICE_BY_SUFFIX.get(suffix)
    return advice and f"{name} {advice}"


def is_file(name: str | None) -> bool:
    """Whether the output replaces a file. A device or a pipe is written to, and never replaced."""
    if name is None or name == "-" or _is_standard_output(name):
        return False
    path = Path(name)
    return path.is_file() or path.is_dir() or not path.exists()


@contextmanager
def opened(
    name: str | None, loss: Loss | None = None, changes: Changes | None = None
) -> Iterator[TextIO]:
    """The stream for `-o NAME`. If the block raises, an earlier file is left whole.

    The file changes with other `changes`, if they are given.
    """
    if name is None or name == "-" or _is_standard_output(name):
        with _naming_errors(STANDARD_OUTPUT):
            yield _standard_output()
        return
    with _naming_errors(name or "''"), ExitStack() as stack:
        if name.endswith(("/", os.sep)):
            raise OSError(errno.EISDIR, "it names a folder")
        if not is_file(name):
            yield stack.enter_context(Path(name).open("w", encoding="utf-8"))
            return
        draft = (changes or stack.enter_context(changing_together())).open(name, loss)
        # Text goes straight to the draft, which is flushed and closed before it is renamed.
        stream = io.TextIOWrapper(draft, "utf-8", newline="\n", write_through=True)
        try:
            yield stream
        finally:
            with suppress(OSError):
                stream.detach()


def _standard_output() -> TextIO:
    if sys.stdout is None:
        raise OSError(errno.EBADF, "standard output is closed")
    if is_input(1):
        raise OSError(errno.EEXIST, "it leads to a file that this command reads")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    return sys.stdout


class _OutputName(str):
    """The name that the user gave, which an error shows in place of the draft's."""


@contextmanager
def _naming_errors(name: str) -> Iterator[None]:
    """Where one output is opened inside another, the inner one keeps its own errors."""
    try:
        yield
    except OSError as error:
        if not isinstance(error.filename, _OutputName):
            error.filename = _OutputName(name)
        raise


def _is_standard_output(name: str) -> bool:
    """A name such as /dev/stdout may lead to a file that the shell is appending to."""
    try:
        return os.path.samestat(Path(name).stat(), os.fstat(1))
    except OSError:
        return False
