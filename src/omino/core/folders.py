"""A folder that one run has to itself."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from omino.core.locks import locked


@contextmanager
def held_folder(listing: Path) -> Iterator[None]:
    """Lock the file that lists a folder's contents. A folder that is made for it goes if unused."""
    with ExitStack() as stack:
        for folder in reversed(listing.parents):
            if not folder.exists():
                folder.mkdir(exist_ok=True)
                stack.callback(remove_if_empty, folder)
        with locked(listing):
            yield


def remove_if_empty(folder: Path) -> None:
    with suppress(OSError):
        folder.rmdir()
