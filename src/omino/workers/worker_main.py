"""The program that a local worker runs: pickled calls in, and their progress and results out."""

import os
import pickle
import sys
import threading
from contextlib import suppress
from queue import SimpleQueue

from omino.core.garbage import collect_seldom
from omino.core.progress import Progress, paced, watched_by


def main() -> None:
    collect_seldom()
    calls: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=_listen, args=(calls,), daemon=True).start()
    while True:
        with watched_by(paced(_send)):
            _send(pickle.dumps(pickle.loads(calls.get())()))


def _send(message: bytes | Progress) -> None:
    try:
        pickle.dump(message, sys.stdout.buffer)
        sys.stdout.buffer.flush()
    except OSError:  # The parent has gone. On Windows, that need not be a BrokenPipeError.
        os._exit(0)


def _listen(calls: SimpleQueue[bytes]) -> None:
    """The calls end when the parent has gone. So does this process, even during a search."""
    # This opens its own stream, because Python cannot exit while a thread waits on `sys.stdin`.
    with os.fdopen(os.dup(0), "rb") as stream, suppress(EOFError, pickle.UnpicklingError):
        while True:
            calls.put(pickle.load(stream))
    os._exit(0)


if __name__ == "__main__":
    main()
