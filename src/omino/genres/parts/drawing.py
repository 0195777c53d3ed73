"""What pictures and the terminal ask of a genre."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import Generic

from omino.core.grid import Cell
from omino.core.puzzle import Filling, P
from omino.core.scene import Scene, Shape
from omino.drawing.grid_scene import Marks, Window, grid_scene
from omino.drawing.reason_marks import Corner
from omino.drawing.terminal_grid import TerminalGrid

# Shapes of an answer that belong together, and so share a colour.
Family = list[Sequence[Cell]]


@dataclass(frozen=True, kw_only=True)
class Drawing(Generic[P]):
    """Each of these shows a position or, given None for it, the puzzle as it is printed."""

    shapes: Callable[[P, Filling | None], Iterable[Shape]]
    """What is drawn on the bare grid, in any order."""
    outlines: Callable[[Filling], Iterable[Shape]] = lambda _answer: ()
    """What a picture adds when the grid is full."""
    is_dashed: bool = False
    """Whether a picture's inner lines are dashed, so that borders in pencil show on them."""
    notes: Callable[[P], list[str]] = lambda _puzzle: []
    """Sentences to print under the grid, for what it cannot show."""
    supposed: Callable[[P, Cell, int], Iterable[Shape]]
    """An entry that holds only in a case or a what-if."""
    concluded: Callable[[P, Cell, int], Iterable[Shape]]
    """An entry that a reason has just arrived at."""
    supposed_borders: Callable[[P, Filling, Filling], Iterable[Shape]] = lambda *_: ()
    """The lines that supposed entries add to a position, such as round what they finish."""
    black_cells: Callable[[P], Collection[Cell]] = lambda _puzzle: ()
    taken_corners: Callable[[P], Collection[Corner]] = lambda _puzzle: ()
    """The corners of cells where something is printed, which a reason's tags must keep off."""
    families: Callable[[P, Filling], list[Family]]
    """The shapes that an answer is made of, for a cover."""
    terminal_grid: Callable[[P, Filling | None], TerminalGrid]
    summary: Callable[[P, Filling | None], str]
    """One line about what is printed, and about the answer if there is one to show."""

    def scene(
        self,
        puzzle: P,
        position: Filling | None = None,
        *,
        marks: Marks | None = None,
        rulers: bool = False,
        window: Window | None = None,
        notes: Sequence[str] = (),
    ) -> Scene:
        """`rulers` number the rows and columns. `notes` go under the grid, after the genre's."""
        drawn, every_note = [*self.shapes(puzzle, position)], [*self.notes(puzzle), *notes]
        if position is not None and len(position) == puzzle.grid.area:
            drawn += self.outlines(position)
        return grid_scene(
            puzzle.grid,
            drawn,
            every_note,
            marks or Marks(),
            window,
            rulers=rulers,
            dashed=self.is_dashed,
        )
