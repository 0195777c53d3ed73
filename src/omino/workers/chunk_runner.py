"""What an ordered map needs of a pool."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from concurrent.futures import Future
from typing import ClassVar, NamedTuple, TypeVar

R = TypeVar("R")


class Backlog(NamedTuple):
    """The items of a batch that have been read, and that nobody has begun."""

    items: int
    seconds: float
    """An estimate of all the work that is left, with that of the items not yet read."""


class ChunkRunner(ABC):
    """Runs chunks of a batch in other processes, and says how it wants them handed over."""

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
