"""Workers for a batch: a map that keeps its order, wherever the work is done."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future
from typing import ClassVar, NamedTuple, TypeVar

from omino.core.errors import OminoError

T = TypeVar("T")
R = TypeVar("R")


class WorkerError(OminoError):
    """The workers cannot do the work, through no fault in its items."""


class Workers:
    """Whatever does a batch. This base class uses only this process.

    It reads no item before the result of the last has been taken.
    """

    def map(self, work: Callable[[T], R], items: Iterable[T]) -> Iterator[R]:
        """Each result in the order of `items`, which may be endless. An error keeps its turn.

        `work`, the items and the results must pickle.
        """
        return map(work, items)


class Backlog(NamedTuple):
    """The items of a batch that have been read, and that nobody has begun."""

    items: int
    seconds: float
    """An estimate of all the work that is left, with that of the items not yet read."""


class Pool(Workers, ABC):
    """Workers elsewhere, which are handed a bounded window of the items, in chunks."""

    chunk_seconds: ClassVar[float]
    """Long enough to hide the cost of handing a chunk over. The clock never changes a result."""
    chunks_for_each: ClassVar[int] = 2
    """How many chunks a worker is given at once. With two, it never waits for its next."""
    begins_here: ClassVar[bool] = False
    """Whether this process does the next item itself whenever no worker has one."""
    works_ahead = False
    """Whether it also does later items while it waits for a worker's result."""

    @abstractmethod
    def submit(self, call: Callable[[], R]) -> Future[R]:
        """As an `Executor` does."""

    @abstractmethod
    def size(self) -> int:
        """How many calls can run at once. It is asked often, and may raise WorkerError."""

    def grow_for(self, backlog: Backlog) -> None:
        """A pool that starts its workers only when they are needed does so here."""
        return

    def result(self, future: Future[R]) -> R:
        """What a finished call gave. If its worker failed, raise WorkerError."""
        return future.result()

    def map(self, work: Callable[[T], R], items: Iterable[T]) -> Iterator[R]:
        from omino.workers.ordered_map import OrderedMap

        return OrderedMap(self, work, items).results()
