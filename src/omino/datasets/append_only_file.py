"""A file of records that is only ever added to, so that it says how far a run has got.

The rest of a line that was cut is made again, and is added only if it fits what is there. So a
file that something else wrote is never damaged.
"""

import errno
import json
import os
import re
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from time import monotonic
from typing import Any, BinaryIO

from omino.core.errors import OptionError
from omino.core.files import locked, require_writable

# This is far longer than the record of the largest puzzle with its steps.
_LONGEST_LINE = 2**26
_SYNC_EVERY = 5
_CODE = re.compile(rb',"code":("(?:[^"\\]|\\.)*")')
_GENERATOR = re.compile(rb',"generator":(\d{1,9}),')


class AppendOnlyFile:
    def __init__(self, name: str, stream: BinaryIO) -> None:
        self._name = name
        self._stream = stream
        self._next_sync = monotonic() + _SYNC_EVERY
        self._end = 0
        self.last_line = b""
        self.cut_line = b""
        self._disposable_opening: bytes | None = None

    def first_code(self) -> str | None:
        """The code in the first line, which may be cut."""
        self._stream.seek(0)
        found = _CODE.search(self._stream.readline(_LONGEST_LINE))
        with suppress(ValueError):
            return json.loads(found[1]) if found else None
        return None

    def records(self) -> Iterator[dict[str, Any]]:
        """The record on each whole line. They must all be read before any is added."""
        self._stream.seek(0)
        number = 0
        while line := self._stream.readline(_LONGEST_LINE):
            number += 1
            if len(line) < _LONGEST_LINE and not line.endswith(b"\n"):
                # After a power cut, a file may end in zeros where its last blocks should be.
                self.cut_line = line.rstrip(b"\0") or line * (number == 1)
                if number == 1 and self._is_disposable():
                    self.cut_line = b""
                self._end += len(self.cut_line)
                return
            try:
                found = json.loads(line.decode("ascii"))
            except (ValueError, RecursionError):
                found = None
            if not isinstance(found, dict) or not isinstance(found.get("code"), str):
                raise self.refusal(f"line {number} is not a record as 'omino generate' writes it")
            if line.endswith(b"\r\n"):
                raise self.refusal(f"line {number} has been given a Windows line end")
            self._end += len(line)
            self.last_line = line
            yield found

    def start_over_if_cut_in(self, opening: bytes) -> None:
        """If the file is only a cut first record that opens so, let a new one take its place."""
        self._disposable_opening = opening

    def _is_disposable(self) -> bool:
        opening = self._disposable_opening
        return (
            opening is not None
            and opening.startswith(self.cut_line[: len(opening)])
            and b"}" not in self.cut_line
        )

    def generator_in_cut_line(self) -> int | None:
        found = _GENERATOR.search(self.cut_line)
        return int(found[1]) if found else None

    def drop_cut_record(self, opening: bytes) -> None:
        """Let the next line take the place of a cut one, if that opens as a record does."""
        if opening.startswith(self.cut_line[: len(opening)]):
            self._end -= len(self.cut_line)
            self.cut_line = b""

    def add(self, text: str) -> None:
        line = text.encode() + b"\n"
        if not line.startswith(self.cut_line):
            raise self.refusal("its last line is not the start of what these options make next")
        rest, self.cut_line = line[len(self.cut_line) :], b""
        # Writes are not buffered, so the file always holds the start of the whole set.
        file = self._stream.fileno()
        if os.lseek(file, 0, os.SEEK_END) != self._end:
            os.ftruncate(file, self._end)
            os.lseek(file, self._end, os.SEEK_SET)
        self._end += len(rest)
        while rest:
            rest = rest[os.write(file, rest) :]
        if monotonic() >= self._next_sync:
            self.sync()

    def sync(self) -> None:
        os.fsync(self._stream.fileno())
        self._next_sync = monotonic() + _SYNC_EVERY

    def refusal(self, reason: str) -> OptionError:
        return OptionError(f"cannot resume {self._name}: {reason}. The file is unchanged")


@contextmanager
def append_only_file(name: str) -> Iterator[AppendOnlyFile]:
    """The file, made if there is none, and locked against every other writer."""
    path = Path(name)
    try:
        is_new = not path.exists()
        if name.endswith(("/", os.sep)) or not (is_new or stat.S_ISREG(path.stat().st_mode)):
            raise OSError(errno.EINVAL, "--resume needs a plain file")
        require_writable(path)
        with locked(path), _opened(path) as stream:
            try:
                file = AppendOnlyFile(name, stream)
                yield file
                file.sync()
            finally:
                if is_new and not os.fstat(stream.fileno()).st_size:
                    with suppress(OSError):
                        path.resolve().unlink()
    except OSError as error:
        error.filename = name or "''"
        if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
            error.strerror = f"{error.strerror}. Make room, then run the same command again"
        raise


def _opened(path: Path) -> BinaryIO:
    return open(path, "r+b", opener=lambda name, flags: os.open(name, flags | os.O_CREAT, 0o666))
