"""The progress bar: on standard error, only on a terminal, and only once the work proves long."""

import os
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import monotonic
from typing import TYPE_CHECKING, NoReturn

if TYPE_CHECKING:
    from tqdm import tqdm

_PATIENCE = 0.5

# A terminal has one last line, so every writer must know of the bar that stands on it.
_shown: "list[tqdm[NoReturn]]" = []


@contextmanager
def bar(doing: str, total: int | None, unit: str = "puzzle") -> Iterator[Callable[[], None]]:
    """Gives a function to call as each piece of work is done. The bar leaves no trace."""
    started, done = monotonic(), 0

    def is_worth_showing() -> bool:
        has_more = done < total if total else done > 1
        return has_more and monotonic() - started >= _PATIENCE

    def advance() -> None:
        nonlocal done
        done += 1
        if _shown:
            _shown[0].update()
        elif is_worth_showing() and _is_terminal():
            _shown.append(_new_bar(doing, done, total, unit))

    try:
        yield advance
    finally:
        while _shown:
            _shown.pop().close()


@contextmanager
def hidden() -> Iterator[None]:
    """Take the bar off the terminal while something else is written there."""
    for shown in _shown:
        shown.clear()
    yield
    for shown in _shown:
        shown.refresh()


def _is_terminal() -> bool:
    return sys.stderr is not None and sys.stderr.isatty() and os.environ.get("TERM") != "dumb"


def _new_bar(doing: str, done: int, total: int | None, unit: str) -> "tqdm[NoReturn]":
    from tqdm import tqdm

    # By default tqdm starts a thread and makes a lock between processes. One writer needs neither.
    tqdm.monitor_interval = 0
    tqdm.set_lock(threading.RLock())
    counts = "{percentage:3.0f}% |{bar}| {n}/{total}, {remaining} left" if total else "{n} done"
    return tqdm(
        desc=doing,
        initial=done,
        total=total,
        unit=f" {unit}s",
        bar_format="{desc}: " + counts + ", {rate_noinv_fmt}",
        leave=False,
        dynamic_ncols=True,
        miniters=1,
        smoothing=0.1,
    )
