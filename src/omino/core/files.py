"""The one place that replaces files.

Each file is drafted in a hidden folder beside its place, and is then renamed. So it appears whole
or not at all, and files that belong together change together. One rule says what may be replaced:
never a file that another run is writing, a read-only file, or a file that this run reads, unless
the new file holds all that the old one does.
"""

import errno
import os
import shutil
import stat
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from contextvars import ContextVar
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO

from omino.core.locks import DRAFT_PREFIX, draft_folder, locked
from omino.core.signals import stop_signals_deferred

__all__ = [
    "DRAFT_PREFIX",
    "Changes",
    "atomic_write",
    "changing_together",
    "draft_folder",
    "locked",
    "require_writable",
]

Name = str | os.PathLike[str]
Loss = Callable[[Path, Path | None], str | None]
"""What a new file lacks of an old one, in words. Before there is a new file, what any would."""

_inputs: ContextVar[set[tuple[int, int]] | None] = ContextVar("inputs", default=None)


@contextmanager
def guarding_inputs() -> Iterator[None]:
    """One run. The files that are noted as its inputs are safe from it."""
    token = _inputs.set(set())
    try:
        yield
    finally:
        _inputs.reset(token)


def note_input(file: Name | int) -> None:
    """The file is noted by its identity on disk, so any other path to it is protected too."""
    if (inputs := _inputs.get()) is not None and (identity := _identity(file)):
        inputs.add(identity)


def is_input(file: Name | int) -> bool:
    return _identity(file) in (_inputs.get() or ())


def _identity(file: Name | int) -> tuple[int, int] | None:
    with suppress(OSError, ValueError):
        if stat.S_ISREG((found := os.stat(file)).st_mode):  # noqa: PTH116 (it may be a descriptor)
            return found.st_dev, found.st_ino
    return None


@dataclass(frozen=True)
class _Change:
    name: str
    target: Path
    draft: Path
    loss: Loss | None = None
    is_removal: bool = False


class Changes:
    """Files to write and remove, in order. A symbolic link is followed, and permissions stay."""

    def __init__(self, stack: ExitStack) -> None:
        self._stack = stack
        self._folders: dict[Path, Path] = {}
        self._changes: list[_Change] = []
        self._streams: list[tuple[str, BinaryIO]] = []

    def open(self, name: Name, loss: Loss | None = None) -> BinaryIO:
        """A stream for the file's new bytes. Without `loss`, no input is ever replaced."""
        with _naming_errors(name):
            if Path(os.path.realpath(name)) in (change.target for change in self._changes):
                raise OSError(errno.EEXIST, "two outputs name it: give each a file of its own")
            self._stack.enter_context(locked(name))
            stream = self._stack.enter_context(self._new_draft(name, loss))
        self._streams.append((os.fspath(name), stream))
        return stream

    def write(self, name: Name, data: bytes) -> None:
        """This holds nothing open, so it suits many files. Missing folders are made."""
        with _naming_errors(name), self._new_draft(name, None) as stream:
            stream.write(data)
            _sync(stream)

    def remove(self, name: Name) -> None:
        target = Path(os.path.realpath(Path(name).parent), Path(name).name)
        if os.path.lexists(target):
            with _naming_errors(name):
                self._add(_Change(os.fspath(name), target, self._draft_for(target), None, True))

    def _new_draft(self, name: Name, loss: Loss | None) -> BinaryIO:
        target = Path(os.path.realpath(name))
        change = _Change(os.fspath(name), target, self._draft_for(target), loss)
        self._add(change)
        stream = change.draft.open("xb")
        with suppress(FileNotFoundError):
            change.draft.chmod(stat.S_IMODE(target.stat().st_mode))
        return stream

    def _add(self, change: _Change) -> None:
        _require_replaceable(change, None)
        self._changes.append(change)

    def _draft_for(self, target: Path) -> Path:
        """A rename cannot leave its file system, so the draft lies as near as it can."""
        parent = next(folder for folder in target.parents if folder.exists())
        if parent not in self._folders:
            self._folders[parent] = self._stack.enter_context(draft_folder(parent))
        return self._folders[parent] / str(len(self._changes))

    def _apply(self) -> None:
        for name, stream in self._streams:
            with _naming_errors(name), stream:
                _sync(stream)
        # A file may have become an input since its draft was begun, so each is checked again.
        for change in self._changes:
            with _naming_errors(change.name):
                _require_replaceable(change, change.draft)
                if change.target.parent.exists() and not change.is_removal:
                    with locked(change.target):
                        pass
        with stop_signals_deferred(), ExitStack() as undo:
            for change in self._changes:
                with _naming_errors(change.name):
                    _make(change, undo, is_last=change is self._changes[-1])
            undo.pop_all()


@contextmanager
def changing_together() -> Iterator[Changes]:
    """All the changes are made if the block ends well. Otherwise none is."""
    with ExitStack() as stack:
        changes = Changes(stack)
        yield changes
        changes._apply()


@contextmanager
def atomic_write(name: Name, loss: Loss | None = None) -> Iterator[BinaryIO]:
    """A stream whose bytes replace one file if the block ends well."""
    with changing_together() as changes:
        yield changes.open(name, loss)


def require_writable(path: Name) -> None:
    """Make the same checks as `Changes` does, for a file that is written in another way."""
    _require_replaceable(_Change(os.fspath(path), Path(path), Path(path)), None)


def _require_replaceable(change: _Change, draft: Path | None) -> None:
    target = change.target
    if target.is_symlink():
        return
    if target.is_dir():
        raise OSError(errno.EISDIR, "it names a folder")
    # A rename would replace even a read-only file.
    if target.exists() and not os.access(target, os.W_OK):
        raise OSError(errno.EACCES, "it is read-only")
    if is_input(target) and (lost := change.loss(target, draft) if change.loss else "all of it"):
        raise OSError(
            errno.EEXIST, f"this command reads it, and {lost} would be lost: write to another file"
        )


def _make(change: _Change, undo: ExitStack, *, is_last: bool) -> None:
    """Make one change, and note how to take it back if a later one fails."""
    target = change.target
    for folder in reversed(target.parents):
        if not folder.exists():
            folder.mkdir()
            undo.callback(folder.rmdir)
    old = change.draft.with_suffix(".old")
    existed = os.path.lexists(target)
    if change.is_removal:
        target.replace(old)
    else:
        if existed and not is_last:
            # The old file stays in place until the rename, so its name never leads nowhere.
            try:
                old.hardlink_to(target)
            except OSError:
                shutil.copy2(target, old)
        change.draft.replace(target)
    undo.callback(lambda: old.replace(target) if existed else target.unlink())


def _sync(stream: BinaryIO) -> None:
    stream.flush()
    os.fsync(stream.fileno())


@contextmanager
def _naming_errors(name: Name) -> Iterator[None]:
    """An error shows the name that the user gave, never the draft's."""
    try:
        yield
    except OSError as error:
        error.filename, error.filename2 = os.fspath(name) or "''", None
        raise
