"""The pool of worker processes on this machine, for batches and for the app's long calls.

The workers of `ProcessPoolExecutor`, loky and Pebble all outlive a parent that is killed. Only
Pebble can end one call that is under way, and none passes on a call's progress.
"""

import os
import pickle
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from typing import Any

from omino.workers.pool import Pool, R, WorkerError, Workers
from omino.workers.process import POLL_SECONDS, CallCancelledError, WorkerProcess

# More processes than this for each core would use more memory and finish no sooner.
_MOST_TO_A_CORE = 4


@contextmanager
def processes(jobs: int) -> Iterator[Workers]:
    """This many worker processes. None of them outlives the block, or this process."""
    with closing(ProcessPool(min(jobs, _MOST_TO_A_CORE * (os.cpu_count() or jobs)))) as pool:
        yield pool


class ProcessPool(Pool):
    """Up to `size` calls run at once, each in a process that is then kept for a later call.

    At most `most_idle` processes are kept. With a `warm_up`, each new process runs that first, and
    one is started ahead of need, so that a call seldom waits for imports.
    """

    chunk_seconds = 0.1

    def __init__(
        self,
        size: int,
        *,
        most_idle: int | None = None,
        warm_up: Callable[[], None] | None = None,
    ) -> None:
        self._size = size
        self._most_idle = most_idle or size
        self._warm_up = warm_up
        self._threads = ThreadPoolExecutor(size)
        self._turns = threading.Semaphore(size)
        self._lock = threading.Lock()
        self._closed = False
        self._busy: set[WorkerProcess] = set()
        self._idle = [self._new_process()] if warm_up else []

    def size(self) -> int:
        return self._size

    def submit(self, call: Callable[[], R]) -> Future[R]:
        return self._threads.submit(self._run, pickle.dumps(call), lambda: False)

    def run(self, call: Callable[[], R], cancelled: Callable[[], bool]) -> R:
        """Wait for a call's result. Once it is `cancelled`, end it and raise CallCancelledError."""
        result: R = self._run(pickle.dumps(call), cancelled)
        return result

    def add(self, first: Callable[[], None], on_ready: Callable[[], None]) -> None:
        """Start one more process with a first call. If it cannot start, the others go on."""

        def start() -> None:
            with suppress(WorkerError):
                self._run(pickle.dumps(first), lambda: False, is_new=True)
                on_ready()

        self._threads.submit(start)

    def close(self) -> None:
        with self._lock:
            self._closed = True
            for process in (*self._idle, *self._busy):
                process.end()
        self._threads.shutdown(cancel_futures=True)

    def _run(self, call: bytes, cancelled: Callable[[], bool], *, is_new: bool = False) -> Any:
        while not self._turns.acquire(timeout=POLL_SECONDS):
            if cancelled():
                raise CallCancelledError
        try:
            process = self._take(is_new)
            try:
                process.send(call)
                return process.result(cancelled)
            except BaseException:
                process.end()
                raise
            finally:
                self._give_back(process)
        finally:
            self._turns.release()

    def _take(self, is_new: bool) -> WorkerProcess:
        with self._lock:
            if self._closed:
                raise WorkerError("the workers have been stopped")
            while self._idle and not self._idle[-1].is_alive:
                self._idle.pop().end()
            process = self._idle.pop() if self._idle and not is_new else self._new_process()
            self._busy.add(process)
            return process

    def _give_back(self, process: WorkerProcess) -> None:
        with self._lock:
            self._busy.remove(process)
            if process.is_alive and len(self._idle) < self._most_idle:
                self._idle.append(process)
                return
            process.end()
            if self._warm_up and not self._idle and not self._closed:
                self._idle.append(self._new_process())

    def _new_process(self) -> WorkerProcess:
        process = WorkerProcess()
        if self._warm_up:
            process.send(pickle.dumps(self._warm_up))
        return process
