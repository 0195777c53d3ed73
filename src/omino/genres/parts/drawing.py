"""What pictures and the terminal ask of a genre."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Generic

from omino.core.grid import Cell
from omino.core.puzzle import Filling, P
from omino.core.scene import Role, Scene, Shape
from omino.drawing.grid_scene import Marks, Window, grid_scene
from omino.drawing.reason_marks import Corner
from omino.drawing.terminal_grid import TerminalGrid
from omino.genres.parts.summary import Tally

# Shapes of an answer that belong together, and so share a colour.
Family = list[Sequence[Cell]]


@dataclass(frozen=True, kw_only=True)
class Drawing(Generic[P]):
    """Each of these shows a position or, given None for it, the puzzle as it is printed."""

    shapes: Callable[[P, Filling | None], Iterable[Shape]]
    """What is drawn on the bare grid, in any order."""
    answer_shapes: Callable[[P, Filling], Iterable[Shape]] | None = None
    """What is drawn instead once nothing is left to enter, if that has a look of its own."""
    is_dashed: bool = False
    """Whether a picture's inner lines are dashed, so that borders in pencil show on them."""
    notes: Callable[[P], list[str]] = lambda _puzzle: []
    """The rules of its variants, to print under the grid."""
    supposed: Callable[[P, Cell, int], Iterable[Shape]]
    """An entry that holds only in a case or a what-if."""
    concluded: Callable[[P, Cell, int], Iterable[Shape]]
    """An entry that a reason has just arrived at."""
    head_start: Callable[[P, Cell, int], Iterable[Shape]]
    """An entry that is printed to help, or nothing for one that a solver need not write."""
    supposed_borders: Callable[[P, Filling, Filling], Iterable[Shape]] = lambda *_: ()
    """The lines that supposed entries add to a position, such as round what they finish."""
    black_cells: Callable[[P], Collection[Cell]] = lambda _puzzle: ()
    has_rings: Callable[[P], bool] = lambda _puzzle: False
    """Whether rings are printed in its cells. A reason then dashes its own."""
    taken_corners: Callable[[P], Collection[Corner]] = lambda _puzzle: ()
    """The corners of cells where something is printed, which a reason's tags must keep off."""
    families: Callable[[P, Filling], list[Family]]
    """The shapes that an answer is made of, for a cover."""
    terminal_grid: Callable[[P, Filling | None], TerminalGrid]
    tally: Callable[[P, Filling], Tally]
    tallied_summary: Callable[[P, Tally], str]
    """The `summary` from an answer's `tally` alone, which may be empty."""

    def summary(self, puzzle: P, answer: Filling | None) -> str:
        """One line about what is printed, and about the answer if there is one to show."""
        return self.tallied_summary(puzzle, {} if answer is None else self.tally(puzzle, answer))

    def drawn(
        self, puzzle: P, position: Filling | None, added: Iterable[Shape] = (), *, as_answer: bool
    ) -> list[Shape]:
        """With some `added` shapes. An answer needs no dots, so theirs are left out of one."""
        if as_answer and position is not None and self.answer_shapes:
            kept = [shape for shape in added if shape.role != Role.DOT]
            # A game colours its answer the same way round as its player did.
            taken = {shape.role for shape in kept} & {Role.REGION_SHADE}
            return [
                *(s for s in self.answer_shapes(puzzle, position) if s.role not in taken),
                *kept,
            ]
        return [*self.shapes(puzzle, position), *added]

    def scene(
        self,
        puzzle: P,
        position: Filling | None = None,
        *,
        marks: Marks | None = None,
        rulers: bool = False,
        window: Window | None = None,
        notes: Sequence[str] = (),
        head_start: Filling | None = None,
        with_rules: bool = True,
    ) -> Scene:
        """`rulers` number the rows and columns. `notes` go under the grid, after the genre's.

        Leave out the rules of its variants only where the page states them itself.
        """
        is_full = position is not None and len(position) == puzzle.cell_count
        given = (self.head_start(puzzle, *entry) for entry in (head_start or {}).items())
        return grid_scene(
            puzzle,
            self.drawn(puzzle, position, chain.from_iterable(given), as_answer=is_full),
            [*(self.notes(puzzle) if with_rules else ()), *notes],
            marks or Marks(),
            window,
            rulers=rulers,
            # In small print, solid lines would blur the outlines of an answer.
            dashed=self.is_dashed or is_full,
        )
