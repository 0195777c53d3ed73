"""The progress bar: on standard error, only on a terminal, and only once the work proves long."""

import os
import stat
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import monotonic
from typing import TYPE_CHECKING, NoReturn, TextIO

from omino.core.progress import Progress, watched_by

if TYPE_CHECKING:
    from tqdm import tqdm

_SECONDS_BEFORE_SHOWING = 0.5

# How much work there is: a number, or a way to estimate it that is used only if a bar is shown.
Total = int | Callable[[], int | None]

# A terminal has one last line, so every writer must know of the bar that stands on it.
_shown: "list[tqdm[NoReturn]]" = []


@contextmanager
def bar(
    doing: str, total: Total, unit: str = "puzzle", *, done: int = 0
) -> Iterator[Callable[[], None]]:
    """Gives a function to call as each piece of work is done. The bar leaves no trace.

    While one piece takes long, the bar also shows what that piece reports of itself.
    """
    started = told = monotonic()
    may_show = on_terminal = _is_terminal()
    is_for_one_piece = False

    def advance() -> None:
        nonlocal done, may_show, is_for_one_piece, told
        done, told = done + 1, monotonic()
        if is_for_one_piece:
            is_for_one_piece = False
            _shown.pop().close()
        if _shown:
            if _shown[0].total:
                _shown[0].total = max(_shown[0].total, done)
            _shown[0].set_description_str(doing, refresh=False)
            _shown[0].update()
        elif may_show and monotonic() - started >= _SECONDS_BEFORE_SHOWING:
            expected = total() if callable(total) else total
            if done < expected if expected else done > 1:
                _shown.append(_new_bar(doing, done, expected, _counts(expected), unit))
            may_show = not expected

    def watch(now: Progress) -> None:
        nonlocal is_for_one_piece, told
        if not on_terminal or monotonic() - told < _SECONDS_BEFORE_SHOWING:
            return
        told = monotonic()
        if not _shown:
            is_for_one_piece = True
            _shown.append(_new_bar(doing, 0, 100, "{percentage:3.0f}% |{bar}| {elapsed}", unit))
        if is_for_one_piece:
            _shown[0].n = int(100 * now.share)
            _shown[0].set_description_str(f"{doing}, {now.doing.english()}")
        else:
            _shown[0].set_description_str(f"{doing} ({now.doing.english()}, {now.share:.0%})")

    try:
        with watched_by(watch):
            yield advance
    finally:
        while _shown:
            _shown.pop().close()


@contextmanager
def hidden(*, from_stream: TextIO | None = None) -> Iterator[None]:
    """Take the bar off the terminal while something else is written there."""
    # A pipe may lead to the terminal too, so the bar stays only while a file is written.
    bars = [] if _shown and from_stream and _is_file(from_stream) else _shown
    for shown in bars:
        shown.clear()
    yield
    for shown in bars:
        shown.refresh()


def _is_file(stream: TextIO) -> bool:
    return stat.S_ISREG(os.fstat(stream.fileno()).st_mode)


def _is_terminal() -> bool:
    return sys.stderr is not None and sys.stderr.isatty() and os.environ.get("TERM") != "dumb"


def _counts(total: int | None) -> str:
    counts = "{percentage:3.0f}% |{bar}| {n}/{total}, {remaining} left" if total else "{n} done"
    return counts + ", {rate_noinv_fmt}"


def _new_bar(doing: str, done: int, total: int | None, counts: str, unit: str) -> "tqdm[NoReturn]":
    from tqdm import tqdm

    # By default tqdm starts a thread and makes a lock between processes. One writer needs neither.
    tqdm.monitor_interval = 0
    tqdm.set_lock(threading.RLock())
    return tqdm(
        desc=doing,
        initial=done,
        total=total,
        unit=f" {unit}s",
        bar_format="{desc}: " + counts,
        leave=False,
        dynamic_ncols=True,
        miniters=1,
        # Workers finish in bursts, so only the mean rate is steady.
        smoothing=0,
    )
