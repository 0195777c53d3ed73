"""The tools that set a Fillomino."""

from collections import Counter
from collections.abc import Collection
from dataclasses import replace
from functools import partial
from itertools import pairwise

from omino.core.errors import PuzzleError
from omino.core.grid import Cell, Edge, Grid, edge_between
from omino.genres.fillomino.puzzle import Fillomino
from omino.genres.parts.editor import Editor, EditorGesture, EditorTool
from omino.languages.messages import Message, say


def _without_clues(puzzle: Fillomino, cells: Collection[Cell]) -> Fillomino:
    numbers = tuple(clue for clue in puzzle.numbers if clue[0] not in cells)
    return replace(puzzle, numbers=numbers, hidden=puzzle.hidden.difference(cells))


def _without_marks(puzzle: Fillomino, cells: Collection[Cell]) -> Fillomino:
    return replace(puzzle, marks=tuple(mark for mark in puzzle.marks if mark[0] not in cells))


def _cells_of(puzzle: Fillomino, gesture: EditorGesture) -> list[Cell]:
    """A drag passes over holes."""
    if cells := [cell for cell in gesture.cells if cell not in puzzle.holes]:
        return cells
    raise PuzzleError(Message("refusal-in-hole"))


def _crossed(gesture: EditorGesture) -> set[Edge]:
    return {edge_between(*step) for step in pairwise(gesture.cells)}


def _erased(puzzle: Fillomino, gesture: EditorGesture) -> Fillomino:
    """A cell's clue goes first, then its mark and then its borders, so each can go alone."""
    if gesture.near in puzzle.borders:
        return replace(puzzle, borders=puzzle.borders - {gesture.near})
    unclued = set(gesture.cells) - puzzle.clues().keys() - puzzle.hidden
    bare = unclued.difference(dict(puzzle.marks))
    kept = frozenset(filter(bare.isdisjoint, puzzle.borders - _crossed(gesture)))
    erased = _without_marks(_without_clues(puzzle, gesture.cells), unclued)
    return replace(erased, borders=kept, holes=puzzle.holes - bare)


def _numbered(puzzle: Fillomino, gesture: EditorGesture) -> Fillomino:
    written = dict.fromkeys(_cells_of(puzzle, gesture), gesture.number)
    return puzzle.with_clues(puzzle.clues() | written)


def _hidden(puzzle: Fillomino, gesture: EditorGesture) -> Fillomino:
    """The first cell decides whether the whole gesture paints the pattern or takes it away."""
    cells = _cells_of(puzzle, gesture)
    if cells[0] in puzzle.hidden:
        return replace(puzzle, hidden=puzzle.hidden.difference(cells))
    return replace(_without_clues(puzzle, cells), hidden=puzzle.hidden.union(cells))


def _marked(kind: str, puzzle: Fillomino, gesture: EditorGesture) -> Fillomino:
    marks = [(cell, kind) for cell in _cells_of(puzzle, gesture)]
    if marks[0] in puzzle.marks:
        return replace(puzzle, marks=tuple(mark for mark in puzzle.marks if mark not in marks))
    return replace(puzzle, marks=(*puzzle.marks, *marks))


def _holed(puzzle: Fillomino, gesture: EditorGesture) -> Fillomino:
    cells = gesture.cells
    if cells[0] in puzzle.holes:
        return replace(puzzle, holes=puzzle.holes.difference(cells))
    cleared = _without_marks(_without_clues(puzzle, cells), cells)
    return replace(cleared, holes=puzzle.holes.union(cells))


def _bordered(puzzle: Fillomino, gesture: EditorGesture) -> Fillomino:
    crossed = {gesture.near} if gesture.near else _crossed(gesture)
    if not crossed:
        raise PuzzleError(Message("refusal-border-tap"))
    return replace(puzzle, borders=puzzle.borders ^ crossed)


def _resized(puzzle: Fillomino, grid: Grid) -> Fillomino:
    return puzzle.cut(grid, Cell(0, 0))


def _cuts(puzzle: Fillomino, grid: Grid) -> list[Message]:
    kept = _resized(puzzle, grid)
    lost = {
        "cut-hidden": len(puzzle.hidden - kept.hidden),
        "cut-borders": len(puzzle.borders - kept.borders),
        **Counter(f"cut-mark-{kind}" for cell, kind in puzzle.marks if cell not in grid),
    }
    return [Message(name, count=count) for name, count in lost.items() if count]


def _finishing(puzzle: Fillomino) -> str:
    if puzzle.hidden:
        return say("finish-pattern")
    if puzzle.holes:
        return say("finish-shape")
    return say("finish-clues")


_NUMBER = EditorTool(
    "number",
    Message("edit-number"),
    Message("edit-number-help"),
    _numbered,
    takes_number=True,
)
_HIDDEN = EditorTool(
    "hidden", Message("edit-hidden"), Message("edit-hidden-help"), _hidden, key="?"
)
_BORDER = EditorTool(
    "border",
    Message("tool-border"),
    Message("edit-border-help"),
    _bordered,
    takes_path=True,
)
_HOLE = EditorTool(
    "hole",
    Message("edit-hole"),
    Message("edit-hole-help"),
    _holed,
    key="#",
)
_ERASE = EditorTool("erase", Message("edit-erase"), Message("edit-erase-help-fillomino"), _erased)


def _tools(puzzle: Fillomino) -> list[EditorTool[Fillomino]]:
    marks = (
        EditorTool(
            f"mark-{kind}",
            Message(f"edit-mark-{kind}"),
            Message(f"edit-mark-{kind}-help"),
            partial(_marked, kind),
        )
        for kind in puzzle.extra_rules.marks
    )
    return [_NUMBER, _HIDDEN, _BORDER, *marks, _HOLE, _ERASE]


EDITOR = Editor[Fillomino](
    _tools,
    Fillomino,
    _resized,
    _finishing,
    without_pattern=lambda puzzle: replace(puzzle, hidden=frozenset()),
    with_pattern=lambda made, draft: replace(made, hidden=draft.hidden.difference(made.clues())),
    cuts=_cuts,
    with_variants=Fillomino.with_variants,
)
