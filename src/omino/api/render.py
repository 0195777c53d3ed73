"""`render`: from a puzzle to a picture."""

from omino.api.doubts import position_in
from omino.core.puzzle import Puzzle, Rows
from omino.genres import svg_of


def render(puzzle: Puzzle, answer: Rows | None = None) -> str:
    """SVG text for a puzzle, with an answer or a position if one is given. Nothing is solved."""
    position = None if answer is None else position_in(puzzle, answer)
    return svg_of(puzzle, position)
