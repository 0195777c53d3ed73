"""Trying to derive clues again, on as little of the grid as holds them and their surroundings."""

from collections.abc import Iterable
from typing import Generic, NamedTuple, Self

from omino.core.bitboard import Cells
from omino.core.grade import Grade
from omino.core.puzzle import P
from omino.deduction.reasoner import Reasoner
from omino.generator.thinning.deriver import Deriver, Scope
from omino.generator.thinning.planter import Planted, Planter
from omino.generator.thinning.tiles import Cutout


class _Part(NamedTuple):
    cutout: Cutout
    deriver: Deriver


class Trial:
    """A position on the cutouts around some clues. Its cells are those of the whole grid.

    Every operation on a set of cells takes time with the size of the board, so a small board is
    what keeps the time for each cell of a large grid flat.
    """

    def __init__(self, parts: Iterable[_Part]) -> None:
        self._parts = list(parts)

    def copy(self) -> Self:
        return type(self)(_Part(cutout, deriver.copy()) for cutout, deriver in self._parts)

    def give(self, clues: Cells) -> Self:
        for cutout, deriver in self._parts:
            deriver.give(cutout.inward(clues))
        return self

    def advance(self, cells: Cells, top: Grade) -> bool:
        return all([deriver.advance(cutout.inward(cells), top) for cutout, deriver in self._parts])  # noqa: C419 (each part must advance)

    def derive(self, cells: Cells, top: Grade, guessing_at: Cells = 0) -> bool:
        """Whether techniques fill these cells, with what-ifs at the second cells only."""
        return all(
            deriver.derive(cutout.inward(cells), top, cutout.inward(guessing_at))
            for cutout, deriver in self._parts
        )

    def has_second_answer(self, cells: Cells) -> bool | None:
        """None if that is not quick to tell."""
        found = [one.has_second_answer(cutout.inward(cells)) for cutout, one in self._parts]
        return any(found) or (None if None in found else False)

    @property
    def open(self) -> Cells:
        """The open cells where techniques are tried."""
        return sum(cutout.outward(deriver.open) for cutout, deriver in self._parts)

    @property
    def is_held_back(self) -> bool:
        return any(deriver.is_held_back for _, deriver in self._parts)


class Trials(Generic[P]):
    """Starts the trials of one planted puzzle."""

    def __init__(self, reasoner: Reasoner[P], planter: Planter[P], planted: Planted[P]) -> None:
        self._reasoner, self._planter, self._puzzle = reasoner, planter, planted.puzzle
        self._latest: tuple[Cells, Grade, Trial] | None = None
        """Copies of one trial share what the genre's board remembers."""
        self.answer: dict[int, Cells] = {}
        """The cells of each value."""
        for cell, value in planted.answer.items():
            self.answer[value] = self.answer.get(value, 0) | planter.bits.bit(cell)

    def blank(self, focus: Cells, top: Grade) -> Trial:
        """A trial with no clues, where techniques up to a tier are tried at the focus alone."""
        # A deriver for `medium` serves the harder tiers too.
        top = top if top is Grade.EASY else Grade.MEDIUM
        whole = self._planter.bits
        if self._latest is None or self._latest[:2] != (focus, top):
            seen = whole.parts(whole.flood(focus, whole.all, self._planter.sight))
            parts = (self._part(Cutout(whole, one), focus & one, top) for one in seen)
            self._latest = focus, top, Trial(parts)
        return self._latest[2].copy()

    def _part(self, cutout: Cutout, focus: Cells, top: Grade) -> _Part:
        puzzle = self._planter.cut(self._puzzle, cutout.corner, cutout.bits.grid)
        answer = {value: cutout.inward(cells) for value, cells in self.answer.items()}
        scope = Scope(answer, cutout.inward(focus), cutout.cut_edge)
        return _Part(cutout, self._planter.deriver(puzzle, self._reasoner, top, scope))
