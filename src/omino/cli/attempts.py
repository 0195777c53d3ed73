"""Finding the attempt that `check` and `hint` look at."""

from omino.cli.batch import Task
from omino.cli.messages import warn_of_losses
from omino.cli.sources import name_of
from omino.engine.puzzle import Filling
from omino.errors import OminoError, PuzzleError
from omino.formats.rows import read_rows
from omino.genres import genre_of


def position_of(task: Task, text: str | None) -> Filling | None:
    """The position in an argument's text or else in the puzzle's record, if either has one."""
    puzzle = task.entry.puzzle
    genre = genre_of(puzzle)
    try:
        if text is not None:
            rows, losses = read_rows(puzzle, text)
            warn_of_losses(name_of(task.options.position), losses)
            return genre.read_rows(puzzle, rows)
        rows = task.entry.fields.get("position")
        return None if rows is None else genre.read_rows(puzzle, rows)
    except OminoError as error:
        source = "the record's position" if text is None else name_of(task.options.position)
        raise PuzzleError(f"{source} does not fit the puzzle: {error}") from None
