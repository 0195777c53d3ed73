"""The loop that refuses wrong candidates until an answer is left, or nothing."""

from contextlib import suppress

from omino.core.puzzle import Filling
from omino.genres.fillomino.model.candidate_regions import CandidateRegions
from omino.genres.fillomino.model.encoding import FREE, Encoding
from omino.genres.fillomino.model.free_cuts import FreeCuts
from omino.genres.fillomino.model.groups import Groups
from omino.genres.fillomino.model.guesses import suggest_repairs
from omino.genres.fillomino.model.indexed_grid import OPEN, IndexedGrid
from omino.genres.fillomino.model.numbered_cuts import NumberedCuts
from omino.genres.fillomino.model.thresholds import FillominoThresholds
from omino.genres.fillomino.model.tiles import probe_literal
from omino.genres.fillomino.model.variant_cuts import VariantCuts
from omino.prover.sat import Candidate, Sat
from omino.prover.stints import StintOverError

# Among few open cells, most searches end so soon that planning repairs would only slow them.
_FEW_OPEN_CELLS = 200
_CANDIDATES_BEFORE_REPAIRS = 16
# Every so many candidates, the search checks how many of the differences that it asked for are
# met. Under this share, it suggests all of them at once.
_CANDIDATES_PER_CHECK = 8
_CLOSE_SHARE = 0.05


class Search:
    """One solver with its clauses. Cells are given by their index."""

    def __init__(
        self, indexed: IndexedGrid, groups: Groups, thresholds: FillominoThresholds
    ) -> None:
        self._indexed = indexed
        self._sat = Sat(indexed.limit)
        self.encoding = Encoding(indexed, groups, self._sat, thresholds.most_labels)
        self._regions = CandidateRegions(self.encoding)
        self._numbered = NumberedCuts(self.encoding, groups, self._regions, thresholds)
        self._free = FreeCuts(self.encoding, self._regions)
        self._variants = None
        if indexed.extra_rules and not groups.broken:
            self._variants = VariantCuts(
                self.encoding, groups, self._regions, self._free, thresholds
            )
        self.cells = indexed.grid.cells()
        # The latest clause that asks for a different answer, and the candidates since then.
        self._differences: list[int] = []
        self._refused = 0
        # The literal that limits the search to its probe, while it has one.
        self._probe = 0

    def answer(self, patience: float) -> Filling | None:
        if self._probe:
            # The probe has the first half of the stint. If it ends with no answer, that proves
            # nothing, but it can never find one again.
            patience /= 2
            with suppress(StintOverError):
                if found := self._sat.search(self._refine, [self._probe], patience):
                    return found
                self._sat.add([-self._probe])
                self._probe = 0
        return self._sat.search(self._refine, patience=patience)

    @property
    def learns_from_variants(self) -> bool:
        """Whether a variant adds clauses of its own as the search goes on."""
        return bool(self._variants and self._variants.refusals)

    def start_probe(self) -> None:
        """From now on, also look for an answer whose regions with no clue are all small.

        Where few shapes are allowed, a large FREE region hardly ever has one of them.
        """
        self._probe = probe_literal(self.encoding)

    def forbid(self, numbers: list[int]) -> None:
        literals = self.encoding.literals_of(numbers)
        if literals is not None:
            self._require_one([-literal for literal in literals])

    def require_difference(self, numbers: dict[int, int]) -> None:
        indexed = self._indexed
        indexed.charge(len(numbers))
        differences = []
        for cell, number in numbers.items():
            if indexed.numbers[cell] == OPEN:
                differences.append(self._free.differs(cell, number))
            elif indexed.numbers[cell] != number:
                return
        self._require_one(differences)

    def close(self) -> None:
        self._sat.close()

    def _require_one(self, differences: list[int]) -> None:
        self._sat.add(differences)
        self._differences = differences
        self._refused = 0

    def _refine(self, candidate: Candidate) -> Filling | None:
        regions = self._regions
        wrong = []
        changed = regions.update(candidate)
        for region in changed:
            label = regions.labels[region[0]]
            if self._free.refuse(region) if label == FREE else self._numbered.refuse(region, label):
                regions.read_again(region)
                wrong.append(region)
        self._indexed.faults += wrong
        breaks_variant = self._variants is not None and self._variants.refuse(changed, wrong)
        if self._free.refuse_unwanted_sizes() or wrong or breaks_variant:
            if (
                self._refused >= _CANDIDATES_BEFORE_REPAIRS
                or len(self.encoding.open) > _FEW_OPEN_CELLS
            ):
                suggest_repairs(self.encoding, regions, wrong)
            self._look_everywhere_if_slow()
            return None
        self._indexed.charge(len(self.cells))
        answer = dict(zip(self.cells, map(len, regions.region_of), strict=True))
        for hole in self._indexed.holes:
            del answer[self.cells[hole]]
        return answer

    def _look_everywhere_if_slow(self) -> None:
        """Suggest every difference at once, if candidates keep close to the last answer.

        The solver tries one place at a time, so it would need rounds in proportion to the area.
        """
        self._refused += 1
        if self._refused % _CANDIDATES_PER_CHECK == 0:
            self._indexed.charge(len(self._differences) // 4)
            tried = sum(map(self._regions.is_true, self._differences))
            if tried < _CLOSE_SHARE * len(self._differences):
                self._sat.prefer(self._differences)
