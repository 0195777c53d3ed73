"""A grid that is shown and is no game: its scene, and each cell in words."""

from collections.abc import Iterable

from omino.app.request import Reply
from omino.app.variants import variants_of
from omino.app.view import by_row
from omino.core.grid import Cell
from omino.core.puzzle import Filling, Puzzle
from omino.core.scene import Role, Shape
from omino.drawing.grid_scene import Marks, grid_scene
from omino.genres import genre_of
from omino.genres.parts.controls import Entries, add_to_labels
from omino.languages.messages import Message

_OF_A_GAME = (Role.DONE_SHADE, Role.DONE_FLAG, Role.REGION_SHADE)


def diagram(
    puzzle: Puzzle,
    position: Filling | None = None,
    marks: Marks | None = None,
    *,
    rulers: bool = False,
    as_played: bool = False,
    as_answer: bool = False,
    laid_over: Iterable[Shape] = (),
    ruled_out: Iterable[tuple[Cell, int]] = (),
) -> Reply:
    """`as_played` adds what a game shows by itself, such as the borders of complete regions,
    and the values that are `ruled_out`. `as_answer` gives a full grid the look of an answer,
    unless that would hide shaded cells.
    """
    genre, marks = genre_of(puzzle), marks or Marks()
    controls = genre.controls(puzzle)
    entered = {
        cell: value for cell, value in (position or {}).items() if cell not in controls.fixed
    }
    added, labels, *_ = controls.overlay(Entries(entered).struck(ruled_out))
    as_answer = as_answer and len(position or ()) == puzzle.cell_count and not marks.look
    drawn = [*laid_over]
    if as_played:
        # Complete regions are not shaded, because the marks' shade would cover a part of them.
        drawn += (shape for shape in added if shape.role not in _OF_A_GAME)
    drawn = genre.drawing.drawn(puzzle, position, drawn, as_answer=as_answer)
    scene = grid_scene(puzzle, drawn, (), marks, None, rulers=rulers)
    add_to_labels(labels, marks.look, Message("cell-shaded"))
    add_to_labels(labels, {*marks.newly_set, *marks.narrowed}, Message("cell-ringed"))
    return {
        "scene": scene.as_json(),
        "width": puzzle.width,
        "height": puzzle.height,
        "variants": variants_of(puzzle),
        "labels": by_row(controls.cells_by_row, labels),
    }
