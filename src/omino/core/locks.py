"""One writer at a time for each file, and the hidden files that a writer keeps beside it.

The system drops a lock when its process ends, however it ends. So a hidden file or folder whose
lock is free belongs to no run, and the next one to write there removes it.
"""

import errno
import os
import shutil
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from contextvars import ContextVar
from functools import cache
from pathlib import Path
from typing import BinaryIO

from omino.core.signals import exit_on_stop_signals

DRAFT_PREFIX = ".omino-draft-"

_LOCK = "lock"
_TRIES, _PAUSE = 5, 0.02
_held: ContextVar[frozenset[Path]] = ContextVar("held", default=frozenset())


@contextmanager
def locked(path: str | os.PathLike[str]) -> Iterator[None]:
    """Keep every other writer from a file, which need not exist yet. It may be nested."""
    target = Path(os.path.realpath(path))
    if target in _held.get():
        yield
        return
    _remove_abandoned(target.parent)
    with ExitStack() as stack:
        stack.enter_context(exit_on_stop_signals())
        try:
            # A folder that cannot be written to may still hold a file that can be added to.
            with suppress(PermissionError):
                stack.enter_context(_claimed(_lock_file_of(target), _lock))
            # Locking the file itself also covers its other names. Windows could not then rename it.
            if sys.platform != "win32" and target.is_file() and os.access(target, os.R_OK):
                _lock(stack.enter_context(target.open("rb")))
        except OSError as error:
            error.filename = os.fspath(path)
            raise
        _held.set(_held.get() | {target})
        try:
            yield
        finally:
            _held.set(_held.get() - {target})


@contextmanager
def draft_folder(parent: Path) -> Iterator[Path]:
    """A hidden folder in `parent`, which goes when the block ends."""
    _remove_abandoned(parent)
    folder = parent / f"{DRAFT_PREFIX}{os.urandom(6).hex()}"
    with exit_on_stop_signals(), ExitStack() as stack:
        stack.callback(shutil.rmtree, folder, ignore_errors=True)
        while True:
            folder.mkdir(exist_ok=True)
            # Until it is locked, another run may take it for abandoned and remove it.
            with suppress(FileNotFoundError):
                stack.enter_context(_claimed(folder / _LOCK, _lock))
                break
        yield folder


def _lock_file_of(target: Path) -> Path:
    from hashlib import blake2b

    name = blake2b(os.fsencode(os.path.normcase(target.name)), digest_size=8).hexdigest()
    return target.with_name(f"{DRAFT_PREFIX}{name}.{_LOCK}")


@contextmanager
def _claimed(path: Path, lock: Callable[[BinaryIO], None]) -> Iterator[None]:
    """Make a lock file, hold it, and remove it."""
    flags = os.O_RDWR | os.O_CREAT | getattr(os, "O_NOFOLLOW", 0)
    while True:
        with open(os.open(path, flags, 0o666), "r+b") as stream:  # noqa: PTH123
            lock(stream)
            # The last holder may have removed the lock file after it was opened here. If so, try
            # again.
            if not (path.exists() and os.path.samestat(path.stat(), os.fstat(stream.fileno()))):
                continue
            try:
                yield
                return
            finally:
                if sys.platform == "win32":
                    stream.close()
                with suppress(OSError):
                    path.unlink()


def _lock(stream: BinaryIO) -> None:
    for _ in range(_TRIES):
        try:
            return _lock_now(stream)
        except (BlockingIOError, PermissionError):
            # A run that looks for abandoned locks holds each for a moment.
            time.sleep(_PAUSE)
        except OSError:
            # Some network file systems have no locks.
            return None
    raise OSError(errno.EBUSY, "another run is writing to it")


def _lock_now(stream: BinaryIO) -> None:
    if sys.platform == "win32":
        import msvcrt

        msvcrt.locking(stream.fileno(), msvcrt.LK_NBLCK, 1)
    else:
        import fcntl

        fcntl.flock(stream, fcntl.LOCK_EX | fcntl.LOCK_NB)


@cache
def _remove_abandoned(parent: Path) -> None:
    """Each parent is listed only once, because a run may write many thousands of files there."""
    with suppress(OSError):
        for path in parent.glob(f"{DRAFT_PREFIX}*"):
            if path.is_symlink():
                continue
            is_folder = path.is_dir()
            with suppress(OSError), _claimed(path / _LOCK if is_folder else path, _lock_now):
                if is_folder:
                    shutil.rmtree(path, ignore_errors=True)
