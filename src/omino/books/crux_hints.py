"""The hint that a book prints for a puzzle: its crux, and a picture of the grid just before it."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from itertools import takewhile
from typing import Any

from omino.books.manuscript import Hint
from omino.core.bitboard import BitGrid
from omino.core.grid import Cell, Grid
from omino.core.puzzle import Filling, Puzzle
from omino.core.scene import DIGIT_HEIGHT, Role, Scene, Shape, Text
from omino.core.words import listed, sentence
from omino.deduction.rating import crux_of
from omino.deduction.trace import Trace, rule_outs_behind, with_facts
from omino.drawing.grid_scene import Marks, Window
from omino.genres import genre_of
from omino.genres.parts.genre import Genre
from omino.text.phrases import cells_named
from omino.text.wording import Wording
from omino.walkthrough.narration import narrated
from omino.walkthrough.steps import IllustratedStep, Illustration, Part, Step

_WINDOW_SIDE = 8
_MOST_NAMED_CELLS = 3
# The picture is small, so its rulers are large.
_RULER_SIZE, _RULER_SHIFT = 0.52, 0.12


def crux_hint(puzzle: Puzzle, trace: Trace) -> Hint | None:
    """None if the techniques take no step in the puzzle."""
    if (crux := crux_of(trace)) is None:
        return None
    earlier = [*takewhile(lambda found: found is not crux, trace.deductions)]
    *_, told = narrated(puzzle, with_facts([*rule_outs_behind(crux, earlier), crux]))
    step, bits = told.step, BitGrid(puzzle.grid)
    position = dict(puzzle.clues())
    for cells, value in (entry for found in earlier for entry in found.deduction.sets):
        position |= dict.fromkeys(bits.cells(cells), value)
    settled = [Cell(row, col) for row, col, _ in step.sets or step.rules_out]
    return Hint(
        sentence(step.technique),
        tuple(_tellings(told, told.technique_id, genre_of(puzzle))),
        _picture(puzzle, position, settled, step.because),
    )


def _tellings(told: IllustratedStep, technique_id: str, genre: Genre[Any]) -> Iterator[str]:
    """The whole reason, then less and less of its start, and then the technique's general idea."""
    step = told.step
    # A hint has one picture, which cannot hold the marks of every part. So it stops before the
    # first part that points to its own marks.
    plain = takewhile(lambda picture: not picture.is_needed, told.illustrations)
    parts = [*_without_reminders(zip(step.parts, plain, strict=False))]
    if len(parts) == len(step.parts):
        yield " ".join(parts)
        parts.pop()
    goal = _goal(step, genre.wording())
    for count in range(len(parts), 0, -1):
        yield f"{' '.join(parts[:count])} Go on to show that {goal}."
    for lesson in genre.course().lessons:
        if lesson.teaches(technique_id):
            sentences = re.split(r"(?<=\.) ", lesson.idea)
            for count in range(len(sentences), 0, -1):
                yield f"{' '.join(sentences[:count])} Show that {goal}."
    yield f"Show that {goal}."


def _without_reminders(pages: Iterable[tuple[Part, Illustration]]) -> Iterator[str]:
    """One paragraph says what it supposes once, where pages say so each time."""
    guessed = None
    for part, picture in pages:
        reminder = picture.supposition if picture.guessed == guessed else ""
        yield sentence(part.text.removeprefix(reminder).lstrip())
        guessed = picture.guessed


def _goal(step: Step, wording: Wording) -> str:
    cells_of = defaultdict(list)
    for row, col, value in (step.sets or step.rules_out)[:_MOST_NAMED_CELLS]:
        cells_of[value].append(Cell(row, col))
    verbs = ("is", "are") if step.sets else ("cannot be", "cannot be")
    return listed(
        f"{cells_named(cells)} {verbs[len(cells) > 1]} {wording.value(value, len(cells))}"
        for value, cells in cells_of.items()
    )


def _picture(
    puzzle: Puzzle, position: Filling, settled: list[Cell], because: Collection[Cell]
) -> Scene:
    scene = genre_of(puzzle).drawing.scene(
        puzzle,
        position,
        marks=Marks(look=settled, newly_set=settled),
        rulers=True,
        window=_window(puzzle.grid, settled[0], [*settled, *because]),
    )
    return replace(
        scene,
        left=scene.left - 2 * _RULER_SHIFT,
        top=scene.top - _RULER_SHIFT,
        width=scene.width + 2 * _RULER_SHIFT,
        height=scene.height + _RULER_SHIFT,
        shapes=tuple(map(_legible, scene.shapes)),
    )


def _window(grid: Grid, held: Cell, cells: Collection[Cell]) -> Window:
    """As near the middle of the cells as it can be, while it shows the one that is `held`."""

    def span(place: int, marked: Iterable[int], side: int) -> range:
        first, *_, last = sorted([place, *marked])
        length = min(side, _WINDOW_SIDE)
        start = min(max((first + last + 1 - length) // 2, place + 2 - length), place - 1)
        start = min(max(start, 0), side - length)
        return range(start, start + length)

    return Window(
        span(held.row, (cell.row for cell in cells), grid.height),
        span(held.col, (cell.col for cell in cells), grid.width),
    )


def _legible(shape: Shape) -> Shape:
    if not isinstance(shape, Text) or shape.role is not Role.RULER:
        return shape
    is_above = shape.x % 1 == 0.5
    sunk = (_RULER_SIZE - shape.size) * DIGIT_HEIGHT / 2
    x, y = (shape.x, shape.y - _RULER_SHIFT) if is_above else (shape.x - _RULER_SHIFT, shape.y)
    return replace(shape, x=x, y=y + sunk, size=_RULER_SIZE)
