"""`read`: from a file to its puzzles."""

import os
from collections.abc import Iterable, Iterator

from omino.api.doubts import heeded
from omino.api.parse import variants_of
from omino.core.errors import OptionError
from omino.core.puzzle import Puzzle
from omino.core.words import shown
from omino.formats.entry import BadEntry
from omino.formats.files import entries_with_places, opened_file, short_name


def read(
    path: str | os.PathLike[str], *, variant: Iterable[str] | str | None = None
) -> Iterator[Puzzle]:
    """Each puzzle in a file, in any format. The file is read as the puzzles are asked for.

    A bad entry raises an OminoError that names its line, after the puzzles that come before it.
    A doubt about how one was read is a ReadWarning. `variant` is as for `parse`.
    """
    if not isinstance(path, str | os.PathLike) or "\0" in os.fsdecode(path):
        raise OptionError(f"expected the path of a file, not {shown(path)}")
    return _puzzles(os.fsdecode(path), variants_of(variant))


def _puzzles(path: str, variants: tuple[str, ...]) -> Iterator[Puzzle]:
    with opened_file(path) as stream:
        for place, entry in entries_with_places(short_name(path), stream, variants):
            if isinstance(entry, BadEntry):
                # This is raised after the block, which would reword it as a failure to read the
                # file.
                fault = type(entry.error)(f"{place}: {entry.error}")
                break
            yield heeded(entry, place).puzzle
        else:
            return
    raise fault
