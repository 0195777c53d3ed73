"""The command's default: begin in this process, and add workers once the work proves long."""

import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING

from omino.workers.chunk_runner import Backlog
from omino.workers.pool import Pool, R, WorkerError

if TYPE_CHECKING:
    from omino.workers.local import ProcessPool

# A worker takes about this long to start, so each needs at least as much work to pay for itself.
_SECONDS_TO_START = 0.3
# While this process works, a worker's reply waits this long for its thread to be given a turn.
# Python's usual 5 ms would leave each worker idle for a tenth of its time.
_SWITCH_SECONDS = 0.0005


class GrowingPool(Pool):
    """It gives a worker nothing until that has started, so a batch never waits for a start.

    With `works_ahead`, this process takes the place of one worker. A finished result may then wait
    for the item that it is busy with.
    """

    chunk_seconds = 0.1
    chunks_for_each = 1
    begins_here = True

    def __init__(self, *, works_ahead: bool) -> None:
        self.works_ahead = works_ahead
        self._lock = threading.Lock()
        self._processes: ProcessPool | None = None
        self._most: int | None = None
        self._started = self._ready = 0
        self._is_closed = False
        self._usual_switch = sys.getswitchinterval()

    def size(self) -> int:
        if self._is_closed:
            raise WorkerError("the workers have been stopped")
        return self._ready

    def submit(self, call: Callable[[], R]) -> Future[R]:
        assert self._processes
        return self._processes.submit(call)

    def grow_for(self, backlog: Backlog) -> None:
        wanted = min(backlog.items, int(backlog.seconds / _SECONDS_TO_START))
        if wanted <= self._started or self._started == self._most:
            return
        from omino.workers.local import ProcessPool
        from omino.workers.machine import most_processes

        with self._lock:
            if self._most is None:
                room = most_processes()
                self._most = room - 1 if self.works_ahead or room == 1 else room
            if self._is_closed or not self._most:
                return
            self._processes = self._processes or ProcessPool(self._most)
            sys.setswitchinterval(_SWITCH_SECONDS)
            # A worker is ready once it has imported all that the work has needed here.
            modules = [name for name in list(sys.modules) if name.startswith("omino.")]
            while self._started < min(wanted, self._most):
                self._started += 1
                self._processes.add(partial(_import_all, modules), self._count_ready)

    def close(self) -> None:
        with self._lock:
            self._is_closed = True
        if self._processes:
            self._processes.close()
            sys.setswitchinterval(self._usual_switch)

    def _count_ready(self) -> None:
        with self._lock:
            self._ready += 1


def _import_all(modules: list[str]) -> None:
    for name in modules:
        import_module(name)
