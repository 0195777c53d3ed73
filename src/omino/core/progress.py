"""How far one long piece of work has got. The work reports it, and whoever waits may watch."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from time import monotonic
from typing import NamedTuple

from omino.core.sayable import Sayable

_SECONDS_BETWEEN_REPORTS = 0.1


class Progress(NamedTuple):
    doing: Sayable
    """A few words, such as "choosing clues"."""
    share: float
    """From 0 to 1, of what it is doing. It goes back when a try fails and another begins."""


Watcher = Callable[[Progress], object]

_watcher: ContextVar[Watcher | None] = ContextVar("watcher", default=None)


def report(doing: Sayable, share: float) -> None:
    """This is cheap, so it may be called often. It never changes what the work gives."""
    if watcher := _watcher.get():
        watcher(Progress(doing, min(1, share)))


def paced(watcher: Watcher) -> Watcher:
    """For a watcher that is costly to call: it hears of the same work only now and then."""
    doing: Sayable | None = None
    due = 0.0

    def pass_on(progress: Progress) -> None:
        nonlocal doing, due
        if progress.doing != doing or monotonic() >= due:
            doing, due = progress.doing, monotonic() + _SECONDS_BETWEEN_REPORTS
            watcher(progress)

    return pass_on


@contextmanager
def watched_by(watcher: Watcher) -> Iterator[None]:
    token = _watcher.set(watcher)
    try:
        yield
    finally:
        _watcher.reset(token)
