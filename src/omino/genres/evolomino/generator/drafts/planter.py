"""Answers for a setter's draft."""

from dataclasses import replace
from functools import cached_property

from omino.core.bitboard import Cells
from omino.core.grade import Grade
from omino.core.puzzle import Filling
from omino.generator.failure import NotFoundError, Stall
from omino.generator.judges import Judges
from omino.generator.randomness import Chance
from omino.generator.recipe import Recipe
from omino.generator.thinning.planter import Planted
from omino.genres.evolomino.generator.answers.fitting import Fitting
from omino.genres.evolomino.generator.answers.layout import Layout
from omino.genres.evolomino.generator.answers.settling import settle, unsettled
from omino.genres.evolomino.generator.designed.planter import DesignPlanter
from omino.genres.evolomino.generator.designed.themes import largest_needed
from omino.genres.evolomino.generator.drafts.routing import Routing
from omino.genres.evolomino.generator.drafts.sparest import sparest_answer
from omino.genres.evolomino.generator.options import THEME
from omino.genres.evolomino.puzzle import EMPTY, SQUARE, Evolomino
from omino.languages.messages import Message

_CHANGES_PER_CELL = 2
_CHANGES_PER_ARROW = 100
_ROUNDS_WHILE_LACKING = 3
_MOST_FAILURES = 10
# If no grade is asked for, an easy puzzle is taken once this many answers gave no medium one.
_PLANTED_FOR_ANY_GRADE = 10


class DraftPlanter(DesignPlanter):
    """It gives up with NotFoundError if its first tries find no answer that clues could settle."""

    def __init__(
        self, judges: Judges[Evolomino], recipe: Recipe, draft: Evolomino, answer: Filling | None
    ) -> None:
        theme = THEME.value_in(dict(recipe.settings))
        super().__init__(recipe, theme)
        self._prover = judges.prover
        self._draft = draft
        self._kept = answer
        self._effort = recipe.effort
        self._aim = recipe.aim
        self._arrows = [tuple(map(self.bits.bit, arrow)) for arrow in draft.arrows]
        self._black = self.partners.closed(self.bits.set_of(draft.black))
        self._printed = self.bits.set_of(draft.printed)
        self._stalls: list[Stall] = []
        self._planted = 0
        self._most_planted = None if recipe.difficulty else _PLANTED_FOR_ANY_GRADE
        pieces = self.bits.parts(self._printed)
        needed = max(map(int.bit_count, pieces), default=0) + 2
        if draft.arrows:
            needed = max(needed, largest_needed(theme, self.grid) + 1)
        if needed > self.taste.largest:
            self.taste = replace(self.taste, largest=min(needed, self.max_block or needed))

    def plant(self, chance: Chance) -> Planted[Evolomino] | None:
        if self._planted == self._most_planted:
            return None
        layout = Layout(self.bits, self.partners, self._black, self._printed)
        if self._kept is None:
            found = self._fitted(layout, chance)
        else:
            found = self._as_kept(layout, self._squares_of(self._kept), chance)
        if isinstance(found, Layout) and not self.misses_its_aim(found):
            self._planted += 1
            return self.planted(found, chance)
        self._stalls.append(found if isinstance(found, Stall) else Stall(()))
        if not self._planted and len(self._stalls) >= _MOST_FAILURES * self._effort:
            raise NotFoundError(
                Message("refusal-draft"),
                stall=min(self._stalls, key=lambda stall: len(stall.cells)),
            )
        return None

    def shortfall(self, puzzle: Evolomino, answer: Filling, grade: Grade) -> float | None:
        """The setter's arrows or answer decide how it looks, so any that has the grade will do."""
        shortfall = super().shortfall(puzzle, answer, grade)
        return 0 if shortfall is not None and (self._arrows or self._kept) else shortfall

    def _fitted(self, layout: Layout, chance: Chance) -> Layout | Stall:
        for arrow in self._arrows:
            layout.put(arrow)
        motifs = None
        if not self._arrows:
            layout = self.with_its_lead(layout, chance)
            motifs = self.motifs(self.partners, self.taste, chance)
        fitting = Fitting(layout, self.taste, chance, motifs)
        fitting.start()
        changes = _CHANGES_PER_CELL * self.grid.area
        if self._arrows:
            changes = min(changes, _CHANGES_PER_ARROW * len(self._arrows))
        for _ in range(_ROUNDS_WHILE_LACKING):
            fitting.improve(changes)
            if not fitting.layout.lacking():
                break
        else:
            if self._arrows and self._sparest:
                fitting.layout.put_answer(self._arrows, self._sparest)
                fitting.improve(changes)
        if not (stuck := settle(fitting, self.top)) and fitting.layout.chains:
            return fitting.layout
        stuck = stuck or self.bits.all & ~self._black
        return self._stall(stuck, self._near(stuck), "erase")

    def _as_kept(self, layout: Layout, squares: Cells, chance: Chance) -> Layout | Stall:
        arrows = self._arrows
        if not arrows:
            routing = Routing(self.bits, squares, self._black, chance)
            if not (arrows := routing.arrows() or []):
                lonely = sum(routing.lonely())
                return self._stall(lonely, lonely, "shape")
        layout.put_answer(arrows, squares)
        if lopsided := self.partners.closed(layout.on_arrows) & ~layout.on_arrows:
            return self._stall(lopsided, 0, "")
        if stuck := unsettled(layout, self._aim):
            return self._stall(stuck, stuck, "square")
        return layout

    @cached_property
    def _sparest(self) -> Cells:
        """The squares of an answer that the proof finds, if it finds one."""
        clues = self._draft.clues() | dict.fromkeys(self.bits.cells(self._black), EMPTY)
        answer = sparest_answer(self._prover, self._draft.with_clues(clues), self._effort)
        return self._squares_of(answer or {})

    def _squares_of(self, answer: Filling) -> Cells:
        return self.bits.by_value(answer).get(SQUARE, 0)

    def _near(self, cells: Cells) -> Cells:
        """The draft's clues that are nearest to some cells, or else its arrows' cells."""
        marks = self.bits.set_of(self._draft.clues() or self._draft.arrow_cells)
        while marks and not cells & marks:
            cells = self.bits.grow(cells)
        return cells & marks

    def _stall(self, cells: Cells, helpful: Cells, change: str) -> Stall:
        return Stall(tuple(self.bits.cells(cells)), tuple(self.bits.cells(helpful)), change)
