"""Python's garbage collector, in the processes that omino owns. The library leaves it alone."""

import gc

_NEW_OBJECTS_PER_COLLECTION = 20_000


def collect_seldom() -> None:
    """A large grid is many small objects with no cycles, and searching them can double a wait."""
    gc.set_threshold(_NEW_OBJECTS_PER_COLLECTION)
