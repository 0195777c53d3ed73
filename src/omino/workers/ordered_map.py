"""One batch on its way through a pool.

The caller's thread gives out the results, and may do items itself. A second thread hands chunks to
the workers, so that they stay busy meanwhile. A third reads the items, so that a pipe which has
nothing more to say holds up no result.
"""

import threading
import traceback
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future
from contextvars import copy_context
from dataclasses import dataclass
from functools import partial
from time import perf_counter, process_time
from typing import Generic, TypeVar

from omino.workers.chunk_runner import Backlog, ChunkRunner, R

T = TypeVar("T")

_LARGEST_CHUNK = 64
# For each worker, the chunks that may wait behind a slow one. This bounds the memory.
_WINDOW = 32
_POLL_SECONDS = 0.05
# A batch that begins here is judged once it has taken this much CPU time.
_SECONDS_ALONE = 0.1
# To send a quicker item to a worker costs about as much as to do it.
_QUICKEST_SHARED = 0.0005


@dataclass(frozen=True)
class _Chunk(Generic[R]):
    """The results for a run of items, up to the first that raised an error."""

    results: list[R]
    error: Exception | None
    seconds: float


@dataclass
class _Place(Generic[R]):
    """A chunk's place in the order. It is empty until the chunk is done."""

    weight: float
    """How much of the window it takes: 1 for a whole chunk."""
    chunk: _Chunk[R] | None = None


class OrderedMap(Generic[T, R]):
    def __init__(self, pool: ChunkRunner, work: Callable[[T], R], items: Iterable[T]) -> None:
        self._pool, self._work, self._items = pool, work, iter(items)
        self._changed = threading.Condition()
        self._waiting: deque[T] = deque()
        self._window: deque[_Place[R]] = deque()
        self._weight = 0.0
        self._under_way: set[Future[_Chunk[R]]] = set()
        self._length, self._read_ahead = 1, _LARGEST_CHUNK
        self._has_reader = self._is_reading_here = self._is_all_read = self._is_over = False
        self._reading_error: Exception | None = None
        self._failure: BaseException | None = None
        # These measure the items that this process does itself.
        self._begun, self._spent = 0, 0.0
        self._busy_since: float | None = None

    def results(self) -> Iterator[R]:
        _start(self._hand_out)
        try:
            while chunk := self._next_chunk():
                yield from chunk.results
                if chunk.error:
                    raise chunk.error
        finally:
            with self._changed:
                self._is_over = True
                self._changed.notify_all()
                futures = list(self._under_way)
            for future in futures:
                future.cancel()
        # Items are read ahead of their turn, but an error in reading them waits for its own.
        if self._reading_error:
            raise self._reading_error

    def _next_chunk(self) -> _Chunk[R] | None:
        pool, window = self._pool, self._window
        while True:
            with self._changed:
                # A worker's failure is raised without waiting for its turn.
                if self._failure:
                    raise self._failure
                if window and window[0].chunk:
                    self._weight -= window[0].weight
                    self._wake_others()
                    return window.popleft().chunk
                if self._is_all_read and not window and not self._waiting:
                    return None
                may_work = pool.works_ahead if window else pool.begins_here
                if may_work and self._waiting and self._has_room(1 + pool.size()):
                    step = partial(self._do_here, *self._take(1, 1 / self._length))
                elif may_work and not self._has_reader:
                    self._is_reading_here, step = True, partial(self._read_one)
                else:
                    self._changed.wait(_POLL_SECONDS)
                    continue
            step()

    def _do_here(self, place: _Place[R], items: list[T]) -> None:
        self._begun += 1
        self._busy_since = started = process_time()
        place.chunk = _done(self._work, items)
        self._busy_since = None
        self._spent += process_time() - started

    def _take(self, length: int, weight: float = 1) -> tuple[_Place[R], list[T]]:
        self._window.append(place := _Place[R](weight))
        self._weight += weight
        self._wake_others()
        return place, [self._waiting.popleft() for _ in range(min(length, len(self._waiting)))]

    def _has_room(self, workers: int) -> bool:
        return self._weight < _WINDOW * workers

    def _wake_others(self) -> None:
        """Until the batch is shared, a wake would only slow the one thread that has work."""
        if self._has_reader:
            self._changed.notify_all()

    def _hand_out(self) -> None:
        try:
            while not self._is_over:
                workers = self._pool.size()
                if not self._has_reader and (workers or self._is_worth_sharing()):
                    self._start_reader()
                if self._has_reader and self._waiting and self._has_room(1 + workers):
                    self._pool.grow_for(self._backlog())
                if taken := self._chunk_for_one_of(workers):
                    place, items = taken
                    future = self._pool.submit(partial(_done_in_a_worker, self._work, items))
                    with self._changed:
                        self._under_way.add(future)
                    future.add_done_callback(partial(self._arrive, place))
        except BaseException as error:
            self._fail(error)

    def _chunk_for_one_of(self, workers: int) -> tuple[_Place[R], list[T]] | None:
        """None, after a short wait, if there is no item or no room for one."""
        with self._changed:
            self._read_ahead = max(_LARGEST_CHUNK, 2 * self._length * workers)
            is_free = len(self._under_way) < self._pool.chunks_for_each * workers
            if self._is_over or not (is_free and self._waiting and self._has_room(workers)):
                self._changed.wait(_POLL_SECONDS)
                return None
            # The last chunks are smaller, so that all the workers end at about the same time.
            share = len(self._waiting) // (workers + 1) if self._is_all_read else self._length
            return self._take(max(1, min(self._length, share)))

    def _arrive(self, place: _Place[R], future: Future[_Chunk[R]]) -> None:
        try:
            chunk = self._pool.result(future)
        except BaseException as error:
            self._fail(error)
            return
        done = len(chunk.results)
        fitting = int(done * self._pool.chunk_seconds / max(chunk.seconds, 1e-6))
        with self._changed:
            place.chunk = chunk
            self._under_way.discard(future)
            self._length = max(1, min(fitting, 2 * done, _LARGEST_CHUNK))
            self._changed.notify_all()

    def _fail(self, error: BaseException) -> None:
        with self._changed:
            self._failure = self._failure or error
            self._changed.notify_all()

    def _seconds_here(self) -> float:
        since = self._busy_since
        return self._spent + (0 if since is None else process_time() - since)

    def _is_worth_sharing(self) -> bool:
        return self._seconds_here() >= max(_SECONDS_ALONE, _QUICKEST_SHARED * self._begun)

    def _backlog(self) -> Backlog:
        """While the end is not in sight, at least as much is likely left as has been done."""
        spent, items = self._seconds_here(), len(self._waiting)
        known = items * spent / max(1, self._begun)
        return Backlog(items, known if self._is_all_read else max(known, spent))

    def _start_reader(self) -> None:
        with self._changed:
            if not self._is_reading_here:
                self._has_reader = True
                _start(self._read_all)

    def _read_all(self) -> None:
        while not self._is_all_read:
            with self._changed:
                self._changed.wait_for(
                    lambda: self._is_over or len(self._waiting) < self._read_ahead
                )
                if self._is_over:
                    return
            self._read_one()

    def _read_one(self) -> None:
        read = []
        try:
            read.append(next(self._items))
        except StopIteration:
            pass
        except Exception as error:
            self._reading_error = error
        with self._changed:
            self._waiting += read
            self._is_reading_here, self._is_all_read = False, not read
            if len(self._waiting) == 1 or not read:
                self._wake_others()


def _start(task: Callable[[], None]) -> None:
    threading.Thread(target=copy_context().run, args=(task,), daemon=True).start()


def _done(work: Callable[[T], R], items: Sequence[T]) -> _Chunk[R]:
    started, results = perf_counter(), []
    try:
        for item in items:
            results.append(work(item))
    except Exception as error:
        return _Chunk(results, error, 0)
    return _Chunk(results, None, perf_counter() - started)


def _done_in_a_worker(work: Callable[[T], R], items: Sequence[T]) -> _Chunk[R]:
    chunk = _done(work, items)
    if chunk.error:
        # A traceback does not pickle, and a bug report needs it.
        chunk.error.add_note(f"In a worker: {''.join(traceback.format_exception(chunk.error))}")
    return chunk
