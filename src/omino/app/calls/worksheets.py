"""The calls behind worksheets. Puzzles are made one by one, so that progress can be shown."""

import re
from itertools import islice
from typing import TYPE_CHECKING

from omino.app.calls.new_game import recipe_in
from omino.app.option_fields import advising
from omino.app.request import Call, Reply, Request, cells_in, field, optional
from omino.app.saved_games import as_damage
from omino.core.errors import OptionError
from omino.core.grade import Grade
from omino.core.limit import Limit
from omino.core.puzzle import Filling, Puzzle
from omino.core.words import listed
from omino.datasets.duplicates import canonical_key
from omino.datasets.selection import Quota, RanOutError, Selection
from omino.formats.link import read_link
from omino.generator.failure import Advice, AdvisedError
from omino.generator.recipe import SIZE
from omino.genres import genre_named, genre_of
from omino.languages.messages import Message, decimal, say
from omino.workers.pool import Workers

if TYPE_CHECKING:
    from omino.books.manuscript import Item

_MOST_PUZZLES = 100
_LONGEST_SETTINGS = 600
_LONGEST = {"title": 300, "introduction": 20_000}
_SWITCHES = ("answers", "grades", "examples", "techniques", "large_print")
_MOST_SECONDS = 60
# A receipt holds the number that ends a puzzle's code, and the key by which a repeat is known.
_RECEIPT = re.compile(r"([1-9]\d{0,8}):([0-9a-f]{32})")


def worksheet_puzzle(request: Request) -> Reply:
    with advising(genre_named(field(request, "genre", str)).options()):
        try:
            return _puzzle_of_set(request)
        except RanOutError:
            problem = Message("refusal-ran-out")
            raise AdvisedError(problem, [Advice(SIZE.name, Message("advice-larger"))]) from None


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
    with as_damage("set"):
        return _drawn(*_solved(request))


def worksheet_order(request: Request) -> Reply:
    """The order in which a puzzle is solved, for its head start. No set keeps it."""
    from omino.books.head_start import solving_order
    from omino.walkthrough.solution import solution_of

    with as_damage("set"):
        puzzle = read_link(field(request, "url", str))
    return {"order": solving_order(puzzle, solution_of(puzzle, Limit(seconds=_MOST_SECONDS)).trace)}


def worksheet_pages(request: Request) -> Reply:
    # Only this screen needs the layout, so no other waits for its import.
    from omino.app import worksheet_pages as layout
    from omino.books.layout.spacing import ARRANGEMENTS

    puzzles, per_page = field(request, "puzzles", list), field(request, "per_page", int)
    if not 1 <= len(puzzles) <= _MOST_PUZZLES:
        raise OptionError(f"the field 'puzzles' must hold 1 to {_MOST_PUZZLES} puzzles")
    if per_page not in (counts := [0, *sorted(ARRANGEMENTS)]):
        raise OptionError(f"the field 'per_page' must be {listed(counts, 'or')}")
    if not 0 <= (head_start := optional(request, "head_start", int) or 0) < 100:
        raise OptionError("the field 'head_start' must be from 0 to 99")
    switches = {name: field(request, name, bool) for name in _SWITCHES if name in request}
    texts = {name: (optional(request, name, str) or "").strip() for name in _LONGEST}
    for name, longest in _LONGEST.items():
        if len(texts[name]) > longest:
            raise OptionError(Message("refusal-long-text", field=name, longest=longest))
    # A rating tells the level, and so do the settings, without which a code is of no use.
    is_graded = switches.get("grades", True)
    with as_damage("set"):
        settings = field(request, "settings", str)[:_LONGEST_SETTINGS]
        items = [_item(kept, has_caption=is_graded) for kept in puzzles]
    return layout.worksheet_pages(
        items,
        per_page=per_page or None,
        head_start=head_start,
        foot_note=say("caption-settings", settings=settings) * is_graded,
        **switches,
        **texts,
    )


def _item(kept: object, *, has_caption: bool) -> "Item":
    from omino.books.manuscript import Item

    if not isinstance(kept, dict) or kept.get("grade") not in list(Grade):
        raise OptionError("a puzzle has no grade")
    rating = kept.get("rating")
    if not isinstance(rating, int | float) or not 0 <= rating < 1000:
        raise OptionError("a puzzle has no rating")
    caption = say("caption-rating-and-code", rating=decimal(rating), code=field(kept, "code", str))
    puzzle, answer = _solved(kept)
    order = cells_in(puzzle.grid, kept, "order")
    grade = Grade(kept["grade"])
    return Item(puzzle, answer, grade, rating, caption=caption * has_caption, order=order)


def _solved(kept: Request) -> tuple[Puzzle, Filling]:
    puzzle = read_link(field(kept, "url", str))
    return puzzle, genre_of(puzzle).formats.read_rows(puzzle, field(kept, "rows", list))


def _drawn(puzzle: Puzzle, answer: Filling) -> Reply:
    genre = genre_of(puzzle)
    return {
        "puzzle": genre.drawing.scene(puzzle).as_json(),
        "answer": genre.drawing.scene(puzzle, answer).as_json(),
    }


CALLS = {
    "worksheet_puzzle": Call(worksheet_puzzle, long=True),
    "worksheet_grids": Call(worksheet_grids),
    "worksheet_order": Call(worksheet_order, long=True),
    "worksheet_pages": Call(worksheet_pages),
}
