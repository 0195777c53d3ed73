"""Choosing the clues for an answer that is already settled."""

from collections.abc import Mapping

from omino.core.bitboard import Cells, union
from omino.core.grade import Grade
from omino.core.puzzle import Filling
from omino.generator.randomness import Chance
from omino.generator.thinning.planter import Planted
from omino.genres.fillomino.generator.designed.patterns import designed
from omino.genres.fillomino.generator.options import NUMBERS, SYMMETRY
from omino.genres.fillomino.generator.quick.planter import FillominoPlanter
from omino.genres.fillomino.puzzle import Fillomino

_SHARE_KEPT_LONGEST = 0.35


class KeptAnswer(FillominoPlanter):
    """It plants one answer again and again, each time with another order for dropping clues."""

    def __init__(
        self, draft: Fillomino, answer: Filling, settings: Mapping[str, object], tries: int
    ) -> None:
        super().__init__(draft.grid, {SYMMETRY.name: SYMMETRY.value_in(settings)}, draft)
        self._answer, self._tries = answer, tries
        self._given = given = self.bits.set_of(draft.clues())
        numbers = NUMBERS.value_in(settings)
        barred = (
            self.bits.set_of(c for c in answer if numbers and answer[c] not in numbers) & ~given
        )
        self.unprintable = self.with_partners(given) & barred
        """Cells that the symmetry needs a clue in, but whose numbers may not be printed."""
        self._optional = [pair for pair in self.orbits() if not pair & (barred | given)]
        printed = self.bits.cells(union(self._optional) | self.with_partners(given))
        self.fullest = draft.with_clues({cell: answer[cell] for cell in printed})

    def plant(self, chance: Chance) -> Planted[Fillomino] | None:
        if not self._tries:
            return None
        self._tries -= 1
        # A draft's own clues would spoil a pattern, so only a blank one is steered towards any.
        pattern = 0
        if not self._given:
            pattern = designed(self.bits, self._symmetry, _SHARE_KEPT_LONGEST, chance).cells

        def order(pair: Cells) -> tuple[bool, tuple[int, ...]]:
            return bool(pair & pattern), self.patch(pair)

        return Planted(
            self.fullest, self._answer, sorted(chance.shuffled(self._optional), key=order)
        )

    def shortfall(self, puzzle: Fillomino, answer: Filling, grade: Grade) -> float:
        return len(puzzle.numbers) - self._given.bit_count()
