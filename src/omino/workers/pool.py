"""Workers for a batch: a map that keeps its order, wherever the work is done."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from omino.core.errors import OminoError
from omino.workers.chunk_runner import ChunkRunner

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


class Pool(Workers, ChunkRunner):
    """Workers elsewhere, which are handed a bounded window of the items, in chunks."""

    def map(self, work: Callable[[T], R], items: Iterable[T]) -> Iterator[R]:
        from omino.workers.ordered_map import OrderedMap

        return OrderedMap(self, work, items).results()
