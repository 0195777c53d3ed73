"""The calls behind Set. A draft is just its link, so each call takes one and an edit gives one."""

from itertools import pairwise

from omino.api.parse import only_entry, parse
from omino.api.render import render
from omino.api.write import write
from omino.app.calls import draft_review, finishing
from omino.app.diagrams import diagram
from omino.app.refusals import format_label, refusal, whole, with_detail
from omino.app.request import Call, Reply, Request, cells_in, field, optional
from omino.app.variants import all_variants
from omino.core.errors import FormatError, OptionError, PuzzleError
from omino.core.grade import TIERS
from omino.core.grid import LARGEST_SIDE, Grid, beside, edge_between
from omino.core.puzzle import Puzzle
from omino.core.words import sentence
from omino.formats.writers import written
from omino.genres import GENRES, genre_named, genre_of, short_title
from omino.genres.parts.editor import EditorGesture
from omino.languages.messages import Message, say
from omino.languages.names import genre_title

_ENDINGS = {"json": "json", "svg": "svg"}
# Penpa+ may need a proof, so it has a call of its own.
EXPORTED = ("url", "json", "pzprv3", "tatham", "grid", "svg")


def draft(request: Request) -> Reply:
    """The puzzle in `text`, or else a blank one of a `genre`.

    `size` crops or widens it, or `variants` replace its own.
    """
    doubt = None
    if (text := optional(request, "text", str)) is None:
        genre = genre_named(optional(request, "genre", str) or GENRES[0].name)
        puzzle = genre.editor().blank(Grid(genre.default_size, genre.default_size))
    else:
        entry = only_entry(text)
        puzzle, doubt = entry.puzzle, entry.doubt
    if size := optional(request, "size", dict):
        grid = _grid(field(size, "width", int), field(size, "height", int))
        resized = genre_of(puzzle).editor().resized(puzzle, grid)
        return {**_draft(resized), "note": _losses(puzzle, grid)}
    if (names := optional(request, "variants", list)) is not None:
        return _under_variants(puzzle, names)
    return _draft(puzzle) | (with_detail("note", say("opened-doubt"), doubt) if doubt else {})


def edit(request: Request) -> Reply:
    """The draft after a gesture of a `tool` through `cells`."""
    puzzle, name = parse(field(request, "url", str)), field(request, "tool", str)
    tools = genre_of(puzzle).editor().tools(puzzle)
    tool = next((tool for tool in tools if tool.name == name), None)
    if tool is None:
        raise OptionError(f"there is no tool {name!r:.40}")
    cells = cells_in(puzzle.grid, request, "cells")
    if not cells or any(after not in beside(cell) for cell, after in pairwise(cells)):
        raise OptionError("a stroke is one cell or more, each beside the one before")
    number = field(request, "number", int) if tool.takes_number else 1
    near = None
    if len(cells) == 1 and request.get("near") is not None:
        sides = cells_in(puzzle.grid, request, "near")
        if len(sides) != 2 or sides[1] not in beside(sides[0]):
            raise OptionError("a line lies between two cells that are beside each other")
        near = edge_between(*sides)
    return _draft(tool.use(puzzle, EditorGesture(cells, number, near)))


def exports(request: Request) -> Reply:
    """The draft in every format. One that cannot hold it has a `refusal` and no `text`."""
    puzzle = parse(field(request, "url", str))
    formats = []
    for name in EXPORTED:
        ending = _ENDINGS.get(name, "txt")
        try:
            result = {"text": render(puzzle) if name == "svg" else write(puzzle, name)}
        except FormatError as error:
            result = refusal("refusal", error.with_gist(Message("refusal-unfit")))
        formats.append(
            {"label": format_label(name), "file": f"{puzzle.genre}-{name}.{ending}", **result}
        )
    return {"formats": formats}


def penpa(request: Request) -> Reply:
    """A puzzle's Penpa+ link. `answer` asks for its answer check, and `note` says why if not."""
    puzzle, is_checked = parse(field(request, "url", str)), optional(request, "answer", bool)
    text, _, caveat = written(puzzle, "penpa", answer_check=bool(is_checked))
    return {"text": text, "note": caveat and whole(caveat)}


def _grid(width: int, height: int) -> Grid:
    try:
        return Grid(width, height)
    except PuzzleError as error:
        raise error.with_gist(Message("refusal-grid-size", largest=LARGEST_SIDE)) from None


def _under_variants(puzzle: Puzzle, names: list[object]) -> Reply:
    genre = genre_of(puzzle)
    chosen = [name for name in genre.primer().variants if name in names]
    if unknown := [name for name in names if name not in chosen]:
        raise OptionError(f"{sentence(genre.name)} has no variant {unknown[0]!r:.40}")
    changed = genre.editor().with_variants(puzzle, chosen)
    is_whole = genre.editor().with_variants(changed, puzzle.variants) == puzzle
    return {**_draft(changed), "note": None if is_whole else say("cut-old-marks")}


def _losses(puzzle: Puzzle, grid: Grid) -> str | None:
    cuts = genre_of(puzzle).editor().cuts(puzzle, grid)
    if outside := sum(cell not in grid for cell in puzzle.clues()):
        cuts.append(Message("cut-clues", count=outside))
    return say("cut-all", cuts=cuts) if cuts else None


def _draft(puzzle: Puzzle) -> Reply:
    genre = genre_of(puzzle)
    return {
        "url": puzzle.url,
        "genre": genre.name,
        "genres": [{"value": one.name, "label": genre_title(one.name)} for one in GENRES],
        "variants": all_variants(genre),
        "blank": puzzle == genre.editor().blank(puzzle.grid),
        "largest_side": LARGEST_SIDE,
        "summary": say(
            "draft-summary", title=short_title(puzzle), summary=genre.drawing.summary(puzzle, None)
        ),
        "diagram": diagram(puzzle, rulers=True),
        "difficulties": TIERS,
        "finishing": genre.editor().finishing(puzzle),
        "tools": [
            {name: value for name, value in vars(tool).items() if name != "use"}
            for tool in genre.editor().tools(puzzle)
        ],
    }


CALLS = {
    "draft": Call(draft),
    "edit": Call(edit),
    "exports": Call(exports),
    "penpa": Call(penpa, long=True),
    "review": Call(draft_review.review, long=True),
    "finish": Call(finishing.finish, long=True),
    "spares": Call(draft_review.spares, long=True),
}
