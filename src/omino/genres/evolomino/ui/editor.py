"""The tools that set an Evolomino."""

from collections import Counter
from dataclasses import replace
from itertools import groupby

from omino.core.errors import PuzzleError
from omino.core.grid import Grid
from omino.genres.evolomino.puzzle import EMPTY, SQUARE, Arrow, Evolomino
from omino.genres.parts.editor import Editor, EditorGesture, EditorTool
from omino.languages.messages import Message, say
from omino.languages.places import cell_name


def _toggled(puzzle: Evolomino, gesture: EditorGesture, value: int) -> Evolomino:
    """The first cell decides whether the whole gesture adds this clue or takes it away."""
    cells = [cell for cell in gesture.cells if puzzle.can_hold_clue(cell, value)]
    if not cells:
        raise PuzzleError(Message("refusal-black-on-arrow"))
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
        raise PuzzleError(Message("refusal-arrow-on-black"))
    if not rest:
        raise PuzzleError(Message("refusal-arrow-tap"))
    old = next((arrow for arrow in puzzle.arrows if start in arrow), (start,))
    others = tuple(arrow for arrow in puzzle.arrows if arrow != old)
    blocked = puzzle.black.union(*others)
    if rest[0] in blocked:
        raise PuzzleError(Message("refusal-arrow-crossing"))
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


def _cuts(puzzle: Evolomino, grid: Grid) -> list[Message]:
    counts: Counter[int] = Counter()
    for arrow in puzzle.arrows:
        if (parts := _parts_inside(arrow, grid)) != [arrow]:
            counts[min(len(parts), 2)] += 1
    fates = ("cut-dropped-arrows", "cut-shortened-arrows", "cut-split-arrows")
    return [Message(fates[left], count=counts[left]) for left in sorted(counts, reverse=True)]


def _flaws(puzzle: Evolomino) -> list[str]:
    """An arrow has two blocks or more, and blocks on neighbouring cells would be one."""
    return [
        say("review-short-arrow", cell=cell_name(arrow[0]))
        for arrow in puzzle.arrows
        if len(arrow) < 3
    ]


def _finishing(puzzle: Evolomino) -> str:
    if puzzle.arrows:
        return say("finish-arrows")
    return say("finish-no-arrows")


EDITOR = Editor[Evolomino](
    lambda _: (
        EditorTool(
            "arrow",
            Message("edit-arrow"),
            Message("edit-arrow-help"),
            _arrow,
            takes_path=True,
        ),
        EditorTool(
            "square",
            Message("tool-square"),
            Message("edit-square-help"),
            lambda puzzle, gesture: _toggled(puzzle, gesture, SQUARE),
            key="o",
        ),
        EditorTool(
            "black",
            Message("edit-black"),
            Message("edit-black-help"),
            lambda puzzle, gesture: _toggled(puzzle, gesture, EMPTY),
            key="b",
        ),
        EditorTool("erase", Message("edit-erase"), Message("edit-erase-help-evolomino"), _erased),
    ),
    Evolomino,
    _resized,
    _finishing,
    cuts=_cuts,
    flaws=_flaws,
)
