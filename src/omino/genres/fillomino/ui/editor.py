"""The tools that set a Fillomino."""

from dataclasses import replace
from itertools import pairwise

from omino.core.errors import PuzzleError
from omino.core.grid import Cell, Edge, Grid, edge_between
from omino.core.words import counted
from omino.genres.fillomino.puzzle import Fillomino
from omino.genres.parts.editor import Editor, EditorGesture, EditorTool


def _without_clues(puzzle: Fillomino, gesture: EditorGesture) -> Fillomino:
    numbers = tuple(clue for clue in puzzle.numbers if clue[0] not in gesture.cells)
    return replace(puzzle, numbers=numbers, hidden=puzzle.hidden.difference(gesture.cells))


def _crossed(gesture: EditorGesture) -> set[Edge]:
    return {edge_between(*step) for step in pairwise(gesture.cells)}


def _erased(puzzle: Fillomino, gesture: EditorGesture) -> Fillomino:
    """A cell's clue goes before its borders, so that it can be erased without them."""
    if gesture.near in puzzle.borders:
        return replace(puzzle, borders=puzzle.borders - {gesture.near})
    bare = set(gesture.cells) - puzzle.clues().keys() - puzzle.hidden
    kept = frozenset(filter(bare.isdisjoint, puzzle.borders - _crossed(gesture)))
    return replace(_without_clues(puzzle, gesture), borders=kept)


def _numbered(puzzle: Fillomino, gesture: EditorGesture) -> Fillomino:
    return puzzle.with_clues(puzzle.clues() | dict.fromkeys(gesture.cells, gesture.number))


def _hidden(puzzle: Fillomino, gesture: EditorGesture) -> Fillomino:
    """The first cell decides whether the whole gesture paints the pattern or takes it away."""
    if gesture.cells[0] in puzzle.hidden:
        return replace(puzzle, hidden=puzzle.hidden.difference(gesture.cells))
    return replace(_without_clues(puzzle, gesture), hidden=puzzle.hidden.union(gesture.cells))


def _bordered(puzzle: Fillomino, gesture: EditorGesture) -> Fillomino:
    crossed = {gesture.near} if gesture.near else _crossed(gesture)
    if not crossed:
        raise PuzzleError("a border lies between two cells: tap their line, or drag across it")
    return replace(puzzle, borders=puzzle.borders ^ crossed)


def _resized(puzzle: Fillomino, grid: Grid) -> Fillomino:
    return puzzle.cut(grid, Cell(0, 0))


def _cuts(puzzle: Fillomino, grid: Grid) -> list[str]:
    kept = _resized(puzzle, grid)
    lost = {"? clue": puzzle.hidden - kept.hidden, "border": puzzle.borders - kept.borders}
    return [f"dropped {counted(len(gone), name)}" for name, gone in lost.items() if gone]


def _finishing(puzzle: Fillomino) -> str:
    if puzzle.hidden:
        return "Gives each ? a number, and adds no other clue."
    return "Adds clues. Or paint a pattern with “? clue” first."


EDITOR = Editor[Fillomino](
    (
        EditorTool(
            "number",
            "Number",
            "Choose a number and tap its cells, or tap a cell and then its number.",
            _numbered,
            takes_number=True,
        ),
        EditorTool(
            "hidden",
            "? clue",
            "Tap or drag to paint a pattern. A ? may be any number.",
            _hidden,
            key="?",
        ),
        EditorTool(
            "border",
            "Border",
            "Tap a line, or drag across it, to add or remove a border.",
            _bordered,
            takes_path=True,
        ),
        EditorTool(
            "erase", "Erase", "Tap a clue or a border. A blank cell loses all its borders.", _erased
        ),
    ),
    Fillomino,
    _resized,
    _finishing,
    lambda puzzle: replace(puzzle, hidden=frozenset()),
    _cuts,
)
