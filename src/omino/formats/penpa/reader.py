"""From the text that a link unpacks to, to a puzzle and its progress."""

import json
import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate
from typing import Any

from omino.core.errors import FormatError, OminoError
from omino.core.grid import Cell, Grid
from omino.formats import other_rules
from omino.formats.entry import Entry, credits
from omino.formats.penpa import heading, packing
from omino.formats.penpa.marks import PENCIL_MARK, marks_in
from omino.formats.penpa.naming import genre_named_by, rules_named_by
from omino.formats.penpa.points import LARGEST_SIDE, Points
from omino.genres import genre_named
from omino.genres.parts.genre import Genre
from omino.genres.parts.penpa import HOLES_KEY, Kind, Mark

# The lines of the text, and the fields of its first line. Old links end early.
_PRINTED, _ENTERED, _CELLS, _TAGS = 3, 4, 5, 17
_TITLE, _AUTHOR, _RULES, _PICTURE = 15, 16, 18, 21
# A number, two borders, two lines, a shade and a shape in each cell of the largest grid, and more.
_MOST_MARKS = 8 * LARGEST_SIDE**2
_MOST_BRACKETS = 400_000
_TOO_MANY = f"the Penpa+ link is past the limit of {_MOST_MARKS:,} marks"
# Numbers and borders alone may pass for this genre. Any other has to be named.
_UNNAMED = "fillomino"
_SIDES = {(-1, 0): "top", (1, 0): "bottom", (0, -1): "left", (0, 1): "right"}
_HISTORY = ("command_undo", "command_redo", "command_replay")
_SHADING = (Kind.BLACK, Kind.GREY, Kind.GREEN, "a coloured cell")


@dataclass(frozen=True)
class _Drawing:
    """What a link holds, with its cells as they are seen."""

    grid: Grid
    printed: list[Mark]
    entered: list[Mark]
    tags: list[str]
    title: str
    author: str
    rules: str


@dataclass(frozen=True)
class _View:
    """The part of Penpa+'s grid that is the puzzle, and how it is turned and then flipped."""

    corner: Cell
    size: Grid
    turns: int
    flips_across: bool
    flips_down: bool

    @property
    def grid(self) -> Grid:
        return Grid(self.size.height, self.size.width) if self.turns % 2 else self.size

    def seen(self, cell: Cell) -> Cell:
        row, col = cell.row - self.corner.row, cell.col - self.corner.col
        height, width = self.size.height, self.size.width
        for _ in range(self.turns):
            row, col, height, width = col, height - 1 - row, width, height
        return Cell(
            height - 1 - row if self.flips_down else row,
            width - 1 - col if self.flips_across else col,
        )


def read_entry(line: int, packed: str, *, has_replay: bool) -> Entry:
    text = packing.expanded(packing.unpacked(packed))
    try:
        drawing = _drawing(text)
    except OminoError:
        raise
    except (ValueError, TypeError, LookupError, AttributeError, OverflowError, RecursionError):
        # The text is JSON of any shape, and Penpa+ itself would fail on it in the same way.
        raise FormatError("the Penpa+ link unpacks, but not to a puzzle of Penpa+'s") from None
    named = genre_named_by(drawing.tags, drawing.title, drawing.rules)
    genre = named or genre_named(_UNNAMED)
    penpa = genre.penpa()
    naming = rules_named_by(drawing.tags, drawing.title, drawing.rules, genre)
    _refuse_unknown(drawing, genre)
    puzzle = penpa.read_puzzle(drawing.grid, drawing.printed, drawing.rules)
    known = [mark for mark in drawing.entered if mark.kind in penpa.entered_kinds]
    saved = penpa.read_position(puzzle, known)
    others = [mark for mark in drawing.entered if mark.kind not in penpa.entered_kinds]
    losses = (*saved.losses, *_losses(others), *["replay"] * has_replay)
    name, doubt = genre.name.title(), None
    title = "" if drawing.title in (name, penpa.title_of(puzzle)) else drawing.title
    fields = credits({"title": title, "author": drawing.author})
    is_ours = penpa.are_own_rules(drawing.rules, puzzle)
    if drawing.rules and not is_ours:
        start = " ".join(drawing.rules[:200].split())
        start = start if len(start) <= 80 else f"{start[:77]}..."
        doubt = f"read as {name}, but the Penpa+ link has rules of its own: {start!r}"
    elif not (named or naming.variants):
        doubt = f"read as {name}, but the Penpa+ link does not name its genre"
    entry = Entry.of_saved(line, replace(saved, losses=losses), fields).doubting(doubt)
    keyed = penpa.read_puzzle(drawing.grid, [], drawing.rules).variants
    entry = replace(entry, assumed=frozenset(puzzle.variants).difference(keyed))
    return other_rules.named(entry, naming, "title", is_link=is_ours)


def _drawing(text: str) -> _Drawing:
    lines = [*text.split("\n", _TAGS + 1), *[""] * _TAGS]
    head = [*lines[0].split(",", _PICTURE + 1), *[""] * _PICTURE]
    if head[0].isdigit():
        raise FormatError("the link is from Penpa's first version: open it and share it again")
    if head[0] != "square":
        if not re.fullmatch(r"\w{1,30}", head[0]) or not lines[_CELLS]:
            raise ValueError
        raise FormatError(f"the Penpa+ link has a {head[0]!r} grid, not a plain square one")
    if head[_PICTURE] and _json(packing.unpacked(head[_PICTURE])).get("url"):
        raise FormatError("the Penpa+ link has a background picture, which omino cannot read")
    points = Points(Grid(int(head[1][:9]), int(head[2][:9])))
    rules, cells = heading.read_rules(head[_RULES]), _cells(points, _json(lines[_CELLS]))
    view = _view(points.grid.cells() if HOLES_KEY in rules else cells, head)
    holes = set(view.grid.cells()) - set(map(view.seen, cells))
    blacked = {Mark(Kind.BLACK, (cell,)) for cell in holes}
    printed = marks_in(_layer(lines[_PRINTED]), points, is_printed=True)
    entered = marks_in(_layer(lines[_ENTERED] or "{}"), points, is_printed=False)
    return _Drawing(
        view.grid,
        [Mark(Kind.HOLE, (cell,)) for cell in sorted(holes)]
        + [mark for mark in _as_seen(printed, view) if mark not in blacked],
        _as_seen(entered, view),
        [tag.lower() for tag in _json(lines[_TAGS] or "[]") or ()],
        heading.read_name(head[_TITLE], "Title"),
        heading.read_name(head[_AUTHOR], "Author"),
        rules,
    )


def _layer(text: str) -> dict[str, Any]:
    """Its parts that hold marks. Each step of a path counts as a mark."""
    layer = {part: marks for part, marks in _json(text).items() if marks and part not in _HISTORY}
    paths = (path for marks in layer.values() if isinstance(marks, list) for path in marks if path)
    if sum(map(len, layer.values())) + sum(map(len, paths)) > _MOST_MARKS:
        raise FormatError(_TOO_MANY)
    return layer


def _json(text: str) -> Any:
    # An empty list takes thirty times the room in memory that it does as text.
    if text.count("[") + text.count("{") > _MOST_BRACKETS:
        raise FormatError(_TOO_MANY)
    return json.loads(text)


def _cells(points: Points, steps: list[int]) -> set[Cell]:
    if not 0 < len(steps) <= points.each or not all(map(points.is_cell, accumulate(steps))):
        raise ValueError
    return {points.cell_near(int(point)) for point in accumulate(steps)}


def _view(cells: Collection[Cell], head: list[str]) -> _View:
    rows, cols = {cell.row for cell in cells}, {cell.col for cell in cells}
    size = Grid(max(cols) - min(cols) + 1, max(rows) - min(rows) + 1)
    turns, slant = divmod(int(head[4]), 90)
    if slant:
        raise FormatError("the Penpa+ link's grid stands at a slant: turn it upright")
    return _View(Cell(min(rows), min(cols)), size, turns % 4, head[5] == "-1", head[6] == "-1")


def _as_seen(marks: Iterable[Mark], view: _View) -> list[Mark]:
    seen, grid = [], view.grid
    for kind, cells, number in marks:
        cells = tuple(map(view.seen, cells))
        inside = tuple(cell for cell in cells if cell in grid)
        # A mark that no genre knows only has to be named, so it may lie on the frame.
        if inside == cells or (inside and not isinstance(kind, Kind)):
            seen.append(Mark(kind, cells, number))
        elif not (kind == Kind.BORDER and inside):  # A border on the frame says nothing.
            seen.append(Mark(f"{kind} outside the grid", ()))
    return seen


def _refuse_unknown(drawing: _Drawing, genre: Genre[Any]) -> None:
    known = genre.penpa().printed_kinds
    for kind, cells, _ in drawing.printed:
        if kind not in known:
            place = _place(kind, cells, drawing.grid) if cells else ""
            raise FormatError(
                f"the Penpa+ link has {kind}{place}, for which omino's {genre.name.title()}"
                " has no rule"
            )


def _place(kind: str, cells: Sequence[Cell], grid: Grid) -> str:
    cell = min(cell for cell in cells if cell in grid)
    if len(cells) != 2 or isinstance(kind, Kind):
        return f" at {cell}"
    other = cells[cells[0] == cell]
    return f" at {cell}, on its {_SIDES[other.row - cell.row, other.col - cell.col]} side"


def _losses(marks: Sequence[Mark]) -> list[str]:
    names = {PENCIL_MARK: "pencil marks"} | dict.fromkeys(_SHADING, "shading")
    return sorted({names.get(mark.kind, "other marks") for mark in marks})
