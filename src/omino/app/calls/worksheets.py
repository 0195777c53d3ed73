"""The calls behind worksheets. Puzzles are made one by one, so that progress can be shown."""

import re
from itertools import islice

from omino.app.calls.new_game import recipe_in
from omino.app.option_fields import advising, form_labels
from omino.app.request import Call, Reply, Request, field, optional
from omino.core.errors import OptionError
from omino.core.puzzle import Filling, Puzzle
from omino.datasets.duplicates import canonical_key
from omino.datasets.selection import Quota, RanOutError, Selection
from omino.formats.link import read_link
from omino.generator.failure import Advice, AdvisedError
from omino.generator.recipe import SIZE
from omino.genres import genre_named, genre_of, title
from omino.workers.pool import Workers

# The number in a puzzle's code, and its key.
_RECEIPT = re.compile(r"([1-9]\d{0,8}):([0-9a-f]{32})")


def worksheet_puzzle(request: Request) -> Reply:
    with advising(form_labels(genre_named(field(request, "genre", str)))):
        try:
            return _puzzle_of_set(request)
        except RanOutError:
            problem = "there are no more different puzzles of this size with these options"
            raise AdvisedError(problem, [Advice(SIZE.name, "a larger {}")]) from None


def _puzzle_of_set(request: Request) -> Reply:
    """The puzzles are those of `omino generate --count N --distinct`.

    `earlier` holds the receipts of the puzzles before this one, so that they need not be made
    again.
    """
    number, count = field(request, "number", int), field(request, "count", int)
    if not 1 <= number <= count:
        raise OptionError(f"a set of {count} has no puzzle {number}")
    quota = Quota(recipe_in(request), count)
    selection = Selection([quota], optional(request, "code", str), distinct=True)
    for receipt in (optional(request, "earlier", list) or [])[: number - 1]:
        found = _RECEIPT.fullmatch(receipt) if isinstance(receipt, str) else None
        if not found or not selection.keep(int(found[1]), bytes.fromhex(found[2])):
            raise OptionError("the field 'earlier' must hold the earlier replies' receipts")
    rest = selection.rest(Workers(), lambda new: new)
    made = next(islice(rest, number - 1 - selection.kept, None))
    puzzle = made.puzzle
    return {
        **_drawn(puzzle, made.answer),
        "code": selection.codes.text,
        "own_code": made.code,
        "grade": made.grade,
        "rating": made.rating,
        "url": puzzle.url,
        "rows": genre_of(puzzle).formats.write_rows(puzzle, made.answer),
        "receipt": f"{selection.last_number}:{canonical_key(puzzle).hex()}",
    }


def worksheet_grids(request: Request) -> Reply:
    """A set is kept as links and rows, since its scenes would fill a browser's storage."""
    puzzle = read_link(field(request, "url", str))
    return _drawn(puzzle, genre_of(puzzle).formats.read_rows(puzzle, field(request, "rows", list)))


def _drawn(puzzle: Puzzle, answer: Filling) -> Reply:
    genre = genre_of(puzzle)
    return {
        "title": title(puzzle),
        "rules": genre.primer().brief,
        "puzzle": genre.drawing.scene(puzzle).as_json(),
        "answer": genre.drawing.scene(puzzle, answer).as_json(),
    }


CALLS = {
    "worksheet_puzzle": Call(worksheet_puzzle, long=True),
    "worksheet_grids": Call(worksheet_grids),
}
