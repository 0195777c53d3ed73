"""Finding a few entries that no answer fits together."""

from collections.abc import Callable
from contextlib import closing, suppress

from omino.engine.genre import Genre
from omino.engine.limit import Limit, LimitReachedError
from omino.engine.proof import answers
from omino.engine.puzzle import Filling, P
from omino.grid import Cell


def has_answer(genre: Genre[P], puzzle: P, position: Filling, limit: Limit) -> bool:
    with closing(answers(genre, puzzle, limit, position)) as search:
        return next(search, None) is not None


def narrowed(suspects: list[Cell], still_conflict: Callable[[list[Cell]], bool]) -> list[Cell]:
    """Shrink cells that conflict until each is needed. At the limit, they still conflict."""
    with suppress(LimitReachedError):
        run = len(suspects)
        while run > 1:
            # Drop long runs first: a conflict is mostly a few cells among many.
            run = (run + 1) // 2
            start = 0
            while start < len(suspects):
                rest = suspects[:start] + suspects[start + run :]
                if still_conflict(rest):
                    suspects = rest
                else:
                    start += run
    return suspects
