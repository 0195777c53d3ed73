"""The folder of `generate --pictures`, with a PNG for each task."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from omino.core.errors import OminoError
from omino.core.files import changing_together
from omino.core.puzzle import Puzzle
from omino.datasets.selection import Selection
from omino.formats import link
from omino.generator.certification import Certified
from omino.tasks.picture import picture_of
from omino.tasks.picture_names import picture_name
from omino.workers.pool import Workers

T = TypeVar("T")


def rest_with_pictures(
    folder: str | None,
    selection: Selection,
    workers: Workers,
    finish: Callable[[Certified[Any]], T],
) -> Iterator[T]:
    """`selection.rest`. Each picture is saved before its record, so that none names a lost file."""
    if folder is None:
        yield from selection.rest(workers, finish)
        return
    # Workers may have no shared disk, so they only draw.
    for finished, picture in selection.rest(workers, partial(_with_picture, folder, finish)):
        _save(*picture)
        yield finished


class LostPictures:
    """The pictures that the records of a resumed set name, but that are no longer there."""

    def __init__(self, folder: str | None) -> None:
        self._folder = folder
        self._puzzles: list[Puzzle] = []

    def note(self, record: Mapping[str, Any]) -> None:
        if self._folder is not None and not Path(str(record["picture"])).exists():
            # A damaged link is left for the resumption to refuse, with its line.
            with suppress(OminoError):
                self._puzzles.append(link.read_saved(str(record.get("url"))).puzzle)

    def draw_again(self, workers: Workers) -> None:
        if self._folder is not None:
            for picture in workers.map(partial(_drawn, self._folder), self._puzzles):
                _save(*picture)


def _with_picture(
    folder: str, finish: Callable[[Certified[Any]], T], new: Certified[Any]
) -> tuple[T, tuple[str, bytes]]:
    return finish(new), _drawn(folder, new.puzzle)


def _drawn(folder: str, puzzle: Puzzle) -> tuple[str, bytes]:
    return picture_name(folder, puzzle), picture_of(puzzle)


def _save(name: str, picture: bytes) -> None:
    try:
        with changing_together() as changes:
            changes.write(name, picture)
    except OSError as error:
        # The set's own file is open, and would give its name to any OSError.
        raise OminoError(f"cannot write {name}: {error.strerror}") from None
