"""A puzzle as a link that opens in Penpa+ for solving. Its answer check holds the answer."""

import json
from collections.abc import Iterable, Mapping
from itertools import pairwise
from typing import Any, NamedTuple

from omino.core.errors import UnfitFormatError
from omino.core.grid import Grid, edge_between
from omino.core.limit import Limit
from omino.core.puzzle import Filling, Puzzle
from omino.formats.penpa import heading, packing
from omino.formats.penpa.points import LARGEST_SIDE, Points
from omino.genres import genre_of
from omino.genres.parts.penpa import Kind, Mark
from omino.languages.messages import Message, say
from omino.prover.proof import Status, prove

ADDRESS = "https://swaroopg92.github.io/penpa-edit/"
PATIENCE = 60
"""Seconds for the proof that the answer check needs."""

_VERSION = [3, 2, 3]
_CELL_PIXELS = 38
_SHADES = {Kind.BLACK: 4, Kind.GREY: 3, Kind.GREEN: 2}
_SHAPES: dict[str, list[object]] = {
    Kind.SQUARE: [9, "square_L", 1],
    Kind.CIRCLE: [1, "circle_L", 1],
}


class _Tool(NamedTuple):
    mode: str
    setting: list[object]
    check: str


_TOOLS = {
    Kind.NUMBER: _Tool("number", ["1", 2], "sol_or_number"),
    Kind.BORDER: _Tool("lineE", ["1", 3], "sol_or_loopedge"),
    Kind.GREY: _Tool("surface", ["", _SHADES[Kind.GREY]], "sol_or_surface"),
}


def require_size(grid: Grid) -> None:
    if max(grid.width, grid.height) > LARGEST_SIDE:
        raise UnfitFormatError(Message("refusal-unfit-penpa", side=LARGEST_SIDE, size=grid))


def checked_link_to(
    puzzle: Puzzle, position: Filling | None, fields: Mapping[str, object]
) -> tuple[str, str | None]:
    """The link with an answer check, or else without one and with the reason."""
    require_size(puzzle.grid)
    verdict = prove(genre_of(puzzle).prover(), puzzle, Limit(seconds=PATIENCE))
    if verdict.status is Status.UNIQUE:
        return link_to(puzzle, position, fields, verdict.answers[0]), None
    # The check knows one answer, and would turn down a solver who found another.
    why = say("draft-unchecked", status=verdict.status)
    return link_to(puzzle, position, fields, None), why


def link_to(
    puzzle: Puzzle, position: Filling | None, fields: Mapping[str, object], answer: Filling | None
) -> str:
    """With a position, it is the link that Penpa+ makes when a solver clones a tab.

    `fields` may have a `title` and an `author`. An `answer` must be proved the only one already.
    """
    require_size(puzzle.grid)
    penpa, points = genre_of(puzzle).penpa(), Points(puzzle.grid)
    entered = penpa.write_position(puzzle, position) if position else []
    text = _text(puzzle, fields, entered, is_checked=answer is not None)
    link = (
        f"{ADDRESS}#m={'edit' if entered else 'solve'}&p={packing.packed(packing.shortened(text))}"
    )
    if answer is not None:
        marks = penpa.write_answer(puzzle, answer)
        ways = [sorted(_checked(m, points) for m in marks if m.kind == k) for k in penpa.tools]
        # An untouched grid would pass an empty check, so one is written only if there is nothing to
        # draw.
        link += f"&a={packing.packed(_json([way for way in ways if way] or [[]]))}"
    return link + "&l=solvedup" * bool(entered)


def _text(
    puzzle: Puzzle, fields: Mapping[str, object], entered: list[Mark], *, is_checked: bool
) -> str:
    penpa, points = genre_of(puzzle).penpa(), Points(puzzle.grid)
    printed = _layer(penpa.write_puzzle(puzzle), points, is_printed=True)
    # Arrows are pale grey unless they have a colour of their own, and would be lost on shading.
    colours = _layer([], points) | {"direction": ["#000000"] * len(printed["direction"])}
    cells = [points.of_cell(cell) for cell in puzzle.cells()]
    style = ["2" if penpa.is_dashed else "1", "2", "1"]
    tools = [_TOOLS[kind] for kind in penpa.tools]
    first = tools[0]
    modes = {"grid": style, "pu_a": {"edit_mode": first.mode, first.mode: first.setting}}
    lines = [
        _head(puzzle, fields, is_checked=is_checked),
        "[0,0,0,0]",
        _json(modes) if entered else "~".join(map(_json, [style, first.mode, first.setting])),
        _json(printed),
        _json(_layer(entered, points)) if entered else "",
        _json([after - before for before, after in pairwise([0, *cells])]),
        "[]",  # The tools that Tab goes through. With none named, all of them are shown.
        "0:0:0:0:0" if entered else "{}",  # The clock, or the checks that must all be met.
        "{}" if entered else '"x"',
        '"x"',  # It is no contest.
        _json(_VERSION),
        "",  # The settings of all the other tools.
        '"x"',  # The solver's own theme.
        "1" if printed["direction"] else "0",
        _json(colours),
        _json(_layer([], points)) if entered else "x",
        _json({tool.check: is_checked for tool in tools}),  # The checks of which one is enough.
        # An omino that lacks a variant refuses its tag, and so never opens the plain twin.
        _json([puzzle.genre, *puzzle.variants]),
        "false",  # The usual congratulations.
    ]
    return "\n".join(lines)


def _head(puzzle: Puzzle, fields: Mapping[str, object], *, is_checked: bool) -> str:
    title, author = (
        str(value) if isinstance(value := fields.get(name), str | int) else ""
        for name in ("title", "author")
    )
    penpa, middle = genre_of(puzzle).penpa(), Points(puzzle.grid).middle()
    pixels = [(side + 1) * _CELL_PIXELS for side in (puzzle.width, puzzle.height)]
    head = [
        *("square", puzzle.width, puzzle.height, _CELL_PIXELS),
        *(0, 1, 1),  # It is not turned or flipped.
        *(*pixels, middle, middle),
        *(0, 0, 0, 0),  # It has none of Sudoku's options.
        heading.write_name(title.strip() or penpa.title_of(puzzle), "Title"),
        heading.write_name(author, "Author"),
        "",  # The address of its source.
        heading.write_rules(penpa.rules_of(puzzle)),
        "OFF",  # Shapes go in cells, not on their sides.
        _json(is_checked),
    ]
    return ",".join(map(str, head))


def _layer(marks: Iterable[Mark], points: Points, *, is_printed: bool = False) -> dict[str, Any]:
    """Printed marks are black, and a solver's are green. Penpa+ fails if a part is missing."""
    by_point = "surface number numberS symbol line lineE wall cage deletelineE"
    paths = "thermo nobulbthermo arrows direction squareframe polygon killercages"
    layer: dict[str, Any] = {part: {} for part in by_point.split()}
    layer |= {part: [] for part in paths.split()}
    for kind, cells, number in sorted(marks):
        point = points.of_cell(cells[0])
        if kind == Kind.ARROW:
            layer["direction"].append([points.of_cell(cell) for cell in cells])
        elif kind == Kind.BORDER:
            layer["lineE"][points.of_edge(edge_between(*cells))] = 2 if is_printed else 3
        elif kind in _SHAPES:
            layer["symbol"][point] = _SHAPES[kind]
        elif kind in (Kind.NUMBER, Kind.QUESTION):
            layer["number"][point] = [str(number or "?"), 1 if is_printed else 2, "1"]
        else:
            layer["surface"][point] = _SHADES[Kind(kind)]
    return layer


def _checked(mark: Mark, points: Points) -> str:
    if mark.kind == Kind.BORDER:
        return f"{points.of_edge(edge_between(*mark.cells))},1"
    point = points.of_cell(mark.cells[0])
    return f"{point},{mark.number}" if mark.kind == Kind.NUMBER else str(point)


def _json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))
