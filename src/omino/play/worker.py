"""The program that a worker process runs."""

import json
import os
import queue
import sys
import threading

from omino.play import port


def main() -> None:
    requests: queue.SimpleQueue[str] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(requests,), daemon=True).start()
    if hasattr(os, "nice"):
        # On a busy machine, moves come first.
        os.nice(5)
    port.warm_up()
    while True:
        name, request = json.loads(requests.get())
        print(port.call(name, request), flush=True)


def _listen(requests: "queue.SimpleQueue[str]") -> None:
    for line in sys.stdin:
        requests.put(line)
    # The server has gone, perhaps with no chance to end a search that is under way.
    os._exit(0)


if __name__ == "__main__":
    main()
