"""A Fillomino as it is printed."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import ClassVar, Self

from omino.core.errors import PuzzleError
from omino.core.grid import Cell, Edge, Grid, edge_between
from omino.core.puzzle import Filling, Puzzle
from omino.genres.fillomino.formats.link import LARGEST_CLUE, Body, write_body
from omino.genres.fillomino.formats.variant_link import BY_FLAG, write_head
from omino.genres.fillomino.variants.extra_rules import ExtraRules, extra_rules
from omino.languages.messages import Message
from omino.languages.places import place_of


@dataclass(frozen=True, repr=False)
class Fillomino(Puzzle):
    """Numbers, sorted by their cells, and the rarer marks that puzz.link allows.

    `hidden` holds the `?` clues, which constrain nothing. The two cells at a given border hold
    different numbers. `marks` holds the kind of each mark of a variant, sorted by their cells.
    """

    genre: ClassVar[str] = "fillomino"

    numbers: tuple[tuple[Cell, int], ...] = ()
    hidden: frozenset[Cell] = frozenset()
    borders: frozenset[Edge] = frozenset()
    marks: tuple[tuple[Cell, str], ...] = ()

    def __post_init__(self) -> None:
        object.__setattr__(self, "numbers", tuple(sorted(self.numbers)))
        for cell, number in self.numbers:
            if number < 1:
                raise PuzzleError(Message("refusal-small-clue", cell=place_of(cell), number=number))
            if number > LARGEST_CLUE:
                raise PuzzleError(
                    Message("refusal-large-clue", cell=place_of(cell), largest=LARGEST_CLUE)
                )
        object.__setattr__(self, "variants", tuple(sorted(set(self.variants))))
        object.__setattr__(self, "marks", tuple(sorted(dict(self.marks).items())))
        known = self.extra_rules.marks
        for cell, kind in self.marks:
            if kind not in known:
                raise PuzzleError(f"no variant of this puzzle has the mark {kind!r:.20} at {cell}")
        if self.holes:
            self._settle_holes()

    def __setstate__(self, state: dict[str, object]) -> None:
        # A pickle from before variants has a field for the link's flag. Its rule must not be lost.
        if state.pop("at_most_three", False):
            state["variants"] = (BY_FLAG["t"].name,)
        vars(self).update(state)

    def _settle_holes(self) -> None:
        if self.cell_count < 1:
            raise PuzzleError(Message("refusal-all-holes"))
        if taken := self.holes.intersection([*self.clues(), *self.hidden, *dict(self.marks)]):
            raise PuzzleError(f"{min(taken)} is a hole, so nothing can be printed there")
        # A border beside a hole says nothing, and would give one puzzle two links.
        object.__setattr__(self, "borders", frozenset(filter(self.holes.isdisjoint, self.borders)))

    @property
    def extra_rules(self) -> ExtraRules:
        return extra_rules(self.variants)

    @property
    def largest_size(self) -> int:
        """No region can be larger."""
        return min(self.extra_rules.largest or self.cell_count, self.cell_count)

    def with_variants(self, names: Iterable[str]) -> Self:
        """The same grid under these variants in place of its own, and with only their marks."""
        variants = tuple(names)
        marks = tuple(mark for mark in self.marks if mark[1] in extra_rules(variants).marks)
        return replace(self, variants=variants, marks=marks)

    def clues(self) -> dict[Cell, int]:
        return dict(self.numbers)

    def with_clues(self, clues: Filling) -> Self:
        return replace(self, numbers=tuple(clues.items()), hidden=self.hidden.difference(clues))

    def moved(self, grid: Grid, to: Callable[[Cell], Cell]) -> Self:
        return replace(
            self,
            grid=grid,
            numbers=tuple((to(cell), number) for cell, number in self.numbers),
            hidden=frozenset(map(to, self.hidden)),
            borders=frozenset(edge_between(to(one), to(other)) for one, other in self.borders),
            marks=tuple((to(cell), kind) for cell, kind in self.marks),
            holes=frozenset(map(to, self.holes)),
        )

    def cut(self, grid: Grid, corner: Cell) -> Self:
        """What is printed in a rectangle with this top left cell. It may reach past the grid."""

        def to(cell: Cell) -> Cell:
            return Cell(cell.row - corner.row, cell.col - corner.col)

        return replace(
            self,
            grid=grid,
            numbers=tuple((to(cell), number) for cell, number in self.numbers if to(cell) in grid),
            hidden=frozenset(cell for cell in map(to, self.hidden) if cell in grid),
            borders=frozenset(
                (to(one), to(other))
                for one, other in self.borders
                if to(one) in grid and to(other) in grid
            ),
            marks=tuple((to(cell), kind) for cell, kind in self.marks if to(cell) in grid),
            holes=frozenset(cell for cell in map(to, self.holes) if cell in grid),
        )

    def _link_path(self) -> str:
        head, kinds = write_head(self.extra_rules, has_holes=bool(self.holes))
        numbers = self.clues() | dict.fromkeys(self.holes, 0)
        body = Body(numbers, self.hidden, self.borders, dict(self.marks))
        return f"{head}/{self.width}/{self.height}/{write_body(self.grid, body, kinds)}"
