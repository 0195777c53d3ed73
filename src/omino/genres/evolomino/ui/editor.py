"""The tools that set an Evolomino."""

from collections import Counter
from dataclasses import replace
from itertools import groupby

from omino.core.errors import PuzzleError
from omino.core.grid import Grid
from omino.core.words import counted
from omino.genres.evolomino.puzzle import EMPTY, SQUARE, Arrow, Evolomino
from omino.genres.parts.editor import Editor, EditorGesture, EditorTool


def _toggled(puzzle: Evolomino, gesture: EditorGesture, value: int) -> Evolomino:
    """The first cell decides whether the whole gesture adds this clue or takes it away."""
    cells = [cell for cell in gesture.cells if puzzle.can_hold_clue(cell, value)]
    if not cells:
        raise PuzzleError("a black cell cannot lie on an arrow: erase the arrow first")
    clues = puzzle.clues()
    if clues.get(cells[0]) != value:
        return puzzle.with_clues(clues | dict.fromkeys(cells, value))
    return puzzle.with_clues({c: v for c, v in clues.items() if v != value or c not in cells})


def _arrow(puzzle: Evolomino, gesture: EditorGesture) -> Evolomino:
    """Start an arrow, or redraw one from where the gesture starts. Going back shortens it.

    A drag outward from a tail lengthens the arrow at that end.
    """
    start, *rest = gesture.cells
    if start in puzzle.black:
        raise PuzzleError("an arrow cannot start on a black cell")
    if not rest:
        raise PuzzleError("an arrow needs three cells or more: drag from its tail to its head")
    old = next((arrow for arrow in puzzle.arrows if start in arrow), (start,))
    others = tuple(arrow for arrow in puzzle.arrows if arrow != old)
    blocked = puzzle.black.union(*others)
    if rest[0] in blocked:
        raise PuzzleError("an arrow cannot cross a black cell or another arrow")
    way = -1 if len(old) > 1 and start == old[0] and rest[0] not in old else 1
    path = list(old[::way])
    del path[path.index(start) + 1 :]
    for cell in rest:
        if cell in blocked:
            break
        path = path[: path.index(cell) + 1] if cell in path else [*path, cell]
    return replace(puzzle, arrows=(*others, tuple(path[::way])) if len(path) > 1 else others)


def _erased(puzzle: Evolomino, gesture: EditorGesture) -> Evolomino:
    """A square on an arrow goes first, so that it can be erased without the arrow."""
    clues = puzzle.clues()
    bare = set(gesture.cells) - clues.keys()
    arrows = tuple(arrow for arrow in puzzle.arrows if bare.isdisjoint(arrow))
    kept = {cell: value for cell, value in clues.items() if cell not in gesture.cells}
    return replace(puzzle, arrows=arrows).with_clues(kept)


def _parts_inside(arrow: Arrow, grid: Grid) -> list[Arrow]:
    runs = (tuple(run) for is_inside, run in groupby(arrow, key=grid.__contains__) if is_inside)
    return [run for run in runs if len(run) > 1]


def _resized(puzzle: Evolomino, grid: Grid) -> Evolomino:
    arrows = tuple(part for arrow in puzzle.arrows for part in _parts_inside(arrow, grid))
    clues = {cell: value for cell, value in puzzle.clues().items() if cell in grid}
    return Evolomino(grid, arrows=arrows).with_clues(clues)


def _cuts(puzzle: Evolomino, grid: Grid) -> list[str]:
    fates: Counter[str] = Counter()
    for arrow in puzzle.arrows:
        if (parts := _parts_inside(arrow, grid)) != [arrow]:
            fates[("dropped", "shortened", "split")[min(len(parts), 2)]] += 1
    return [f"{fate} {counted(count, 'arrow')}" for fate, count in sorted(fates.items())[::-1]]


def _flaws(puzzle: Evolomino) -> list[str]:
    """An arrow has two blocks or more, and blocks on neighbouring cells would be one."""
    return [
        f"The arrow that starts at {arrow[0]} is too short. An arrow needs three cells or more."
        for arrow in puzzle.arrows
        if len(arrow) < 3
    ]


def _finishing(puzzle: Evolomino) -> str:
    if puzzle.arrows:
        return "Adds black cells and squares to your arrows."
    return "Adds arrows and clues. Or draw your own arrows first."


EDITOR = Editor[Evolomino](
    lambda _: (
        EditorTool(
            "arrow",
            "Arrow",
            "Drag from the tail to the head. Drag on from either end to lengthen an arrow.",
            _arrow,
            takes_path=True,
        ),
        EditorTool(
            "square",
            "Square",
            "Tap or drag to print squares. Tap one again to take it away.",
            lambda puzzle, gesture: _toggled(puzzle, gesture, SQUARE),
            key="o",
        ),
        EditorTool(
            "black",
            "Black",
            "Tap or drag to make cells black. Tap one again to make it white.",
            lambda puzzle, gesture: _toggled(puzzle, gesture, EMPTY),
            key="b",
        ),
        EditorTool("erase", "Erase", "Tap a clue or an arrow to erase it.", _erased),
    ),
    Evolomino,
    _resized,
    _finishing,
    cuts=_cuts,
    flaws=_flaws,
)
