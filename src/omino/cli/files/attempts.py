"""Finding the attempt that `check` and `hint` look at, and that `render` draws."""

from omino.cli.batch import Query
from omino.cli.files.sources import name_of
from omino.cli.terminal.messages import warn_of_losses
from omino.core.errors import OminoError, PuzzleError
from omino.core.puzzle import Filling
from omino.formats.entry import Entry
from omino.formats.rows import position_in, rows_in_text
from omino.genres import genre_of


def position_of(query: Query, text: str | None) -> Filling | None:
    """The position in an argument's text or else in the puzzle's record, if either has one."""
    if text is None:
        return recorded_position(query.entry)
    puzzle, source = query.entry.puzzle, name_of(query.flags.position)
    try:
        rows, losses = rows_in_text(puzzle, text)
        warn_of_losses(source, losses)
        return genre_of(puzzle).formats.read_rows(puzzle, rows)
    except OminoError as error:
        raise PuzzleError(f"{source} does not fit the puzzle: {error}") from None


def recorded_position(entry: Entry, field: str = "position") -> Filling | None:
    rows = entry.fields.get(field)
    try:
        return None if rows is None else position_in(entry.puzzle, rows)
    except OminoError as error:
        raise PuzzleError(f"the record's {field} does not fit the puzzle: {error}") from None
