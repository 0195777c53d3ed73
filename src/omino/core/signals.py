"""What the signals that stop a program do while files are being written."""

import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager


def _signals(*names: str) -> list[signal.Signals]:
    """Only the main thread may handle a signal, and Windows lacks some."""
    if threading.current_thread() is not threading.main_thread():
        return []
    return [getattr(signal, name) for name in names if hasattr(signal, name)]


@contextmanager
def exit_on_stop_signals() -> Iterator[None]:
    """By default SIGTERM and SIGHUP end Python without running its `finally` blocks.

    A signal that is ignored, as under `nohup`, or that the caller handles, is left as it is.
    """
    stops = _signals("SIGTERM", "SIGHUP")
    taken = [one for one in stops if signal.getsignal(one) == signal.SIG_DFL]
    for one in taken:
        signal.signal(one, lambda number, _: sys.exit(128 + number))
    try:
        yield
    finally:
        for one in taken:
            signal.signal(one, signal.SIG_DFL)


@contextmanager
def stop_signals_deferred() -> Iterator[None]:
    """A signal to stop takes effect when the block has ended."""
    arrived: list[int] = []
    stops = _signals("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK")
    # A handler that was not set from Python shows as None, and could not be put back.
    handlers = {one: handler for one in stops if (handler := signal.getsignal(one)) is not None}
    try:
        for one in handlers:
            signal.signal(one, lambda number, _: arrived.append(number))
        yield
    finally:
        for one, handler in handlers.items():
            signal.signal(one, handler)
        for number in arrived:
            signal.raise_signal(number)
