"""The program that a local worker runs: pickled calls in, and their results out."""

import os
import pickle
import sys
import threading
from contextlib import suppress
from queue import SimpleQueue


def main() -> None:
    calls: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=_listen, args=(calls,), daemon=True).start()
    replies = sys.stdout.buffer
    try:
        while True:
            pickle.dump(pickle.loads(calls.get())(), replies)
            replies.flush()
    except BrokenPipeError:
        os._exit(0)


def _listen(calls: SimpleQueue[bytes]) -> None:
    # A stream of its own, because Python cannot exit while a thread waits on `sys.stdin`.
    with suppress(EOFError, pickle.UnpicklingError), os.fdopen(os.dup(0), "rb") as stream:
        while True:
            calls.put(pickle.load(stream))
    # The parent has gone, perhaps with no chance to end a search that is under way.
    os._exit(0)


if __name__ == "__main__":
    main()
