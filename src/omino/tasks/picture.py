"""A task's picture: the printed grid, with its rows and columns numbered."""

from omino.core.puzzle import Puzzle
from omino.genres import genre_of


def picture_of(puzzle: Puzzle) -> bytes:
    """A PNG. The rules of any variants are left to the prompt."""
    # Imported here, so that a task in plain text does not wait for the libraries that draw.
    from omino.drawing import png

    scene = genre_of(puzzle).drawing.scene(puzzle, rulers=True, with_rules=False)
    return png.document(scene, puzzle.genre.capitalize())
