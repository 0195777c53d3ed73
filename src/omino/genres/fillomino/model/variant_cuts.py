"""Clauses against a candidate that breaks a variant's rule, from that variant's predicates."""

from collections import Counter

from omino.core.grid import beside
from omino.genres.fillomino.model.candidate_regions import CandidateRegions, Region
from omino.genres.fillomino.model.encoding import FREE, Encoding
from omino.genres.fillomino.model.free_cuts import FreeCuts
from omino.genres.fillomino.model.groups import Groups
from omino.genres.fillomino.model.patterns import faults_of
from omino.genres.fillomino.model.thresholds import FillominoThresholds
from omino.genres.fillomino.model.tiles import LARGEST_TILE, allowed_shapes, tile_number
from omino.genres.fillomino.model.variant_clauses import VariantClauses


class VariantCuts:
    """A cut on a shape or on the layout names only borders, so it holds under every label."""

    def __init__(
        self,
        encoding: Encoding,
        groups: Groups,
        regions: CandidateRegions,
        free: FreeCuts,
        thresholds: FillominoThresholds,
    ) -> None:
        self._encoding = encoding
        self._indexed = indexed = encoding.indexed
        self._rules = indexed.extra_rules
        self._add = encoding.sat.add
        self._regions = regions
        self._free = free
        self._thresholds = thresholds
        # By label: how many candidates had a wrong region with it, and how many regions that was.
        self._candidates: Counter[int] = Counter()
        self._faults: Counter[int] = Counter()
        self._tiled: set[int] = set()
        self._cells = indexed.grid.cells()
        self._clauses = VariantClauses(encoding, groups, regions)
        self._clauses.state_rules()
        own = [one.clauses(self._clauses) for one in self._rules if one.clauses]
        self.refusals = [refusal for refusal in own if refusal]

    def refuse(self, changed: list[Region], wrong: list[Region]) -> bool:
        """Forbid the faults of these regions and of the layout, and say if there were any.

        Each cut holds in every answer. It forbids this candidate, unless a plain cut does. The
        `wrong` regions are those that break a plain rule.
        """
        if not (self._rules.on_shapes or self._rules.on_neighbours):
            changed = [region for region in changed if self._regions.labels[region[0]] == FREE]
        faulty = []
        for region in changed:
            if region[0] in self._indexed.holes:
                continue
            if self._wrong_size(region) | self._wrong_shape(region) | self._wrong_touch(region):
                self._regions.read_again(region)
                faulty.append(region)
                self._indexed.faults.append(region)
        labels = Counter(self._regions.labels[region[0]] for region in faulty + wrong)
        for label, faults in labels.items():
            self._tile_if_often_wrong(label, faults)
        # The layout takes a look at every cell, so it waits until the regions are right.
        return bool(faulty) or (not wrong and self._wrong_layout())

    def _tile_if_often_wrong(self, label: int, faults: int) -> None:
        if label == FREE or label > LARGEST_TILE or label in self._tiled:
            return
        self._candidates[label] += 1
        self._faults[label] += faults
        if self._candidates[label] < self._thresholds.candidates_before_tiles:
            return
        tiles = len(allowed_shapes(self._rules, label)) * len(self._encoding.holds[label])
        if self._faults[label] * self._thresholds.tiles_per_fault >= tiles:
            self._tiled.add(label)
            tile_number(self._encoding, label)

    def _wrong_size(self, region: Region) -> bool:
        # No cell has a label or a filled number that is not allowed, so only FREE is left.
        if self._regions.labels[region[0]] != FREE or not self._rules.against_size(len(region)):
            return False
        self._add(self._free.changes(region))
        return True

    def _wrong_shape(self, region: Region) -> bool:
        if not self._rules.on_shapes:
            return False
        self._indexed.charge(4 * len(region))
        cells = [self._cells[cell] for cell in sorted(region)]
        faults = faults_of(self._rules, cells, self._indexed.marks)
        for pattern, start in faults:
            self._clauses.forbid(pattern, start)
        for refusal in self.refusals if faults else ():
            refusal(set(cells))
        return bool(faults)

    def _wrong_touch(self, region: Region) -> bool:
        if not self._rules.on_neighbours:
            return False
        self._indexed.charge(4 * len(region))
        number, cuts = self._number(region[0]), set()
        for cell in region:
            for other in self._indexed.beside[cell]:
                theirs = self._number(other)
                if theirs != number and self._rules.against_touch(number, theirs):
                    cuts.add((self._witness(cell), self._witness(other)))
        for cell, other in sorted(cuts):
            self._add(self._loses_number(cell) + self._loses_number(other))
        return bool(cuts)

    def _number(self, cell: int) -> int:
        label = self._regions.labels[cell]
        return len(self._regions.region_of[cell]) if label == FREE else label

    def _witness(self, cell: int) -> int:
        """All the cells of a FREE region give the same cut, so its first stands for them."""
        return self._regions.region_of[cell][0] if self._regions.labels[cell] == FREE else cell

    def _loses_number(self, cell: int) -> list[int]:
        """Literals of which one is true in every answer where the cell has another number."""
        label = self._regions.labels[cell]
        if label == FREE:
            return self._free.changes(self._regions.region_of[cell])
        return [-self._encoding.labels[cell][label]] if cell in self._encoding.labels else []

    def _wrong_layout(self) -> bool:
        if not self._rules.on_layout:
            return False
        indexed, region_of = self._indexed, self._regions.region_of
        indexed.charge(4 * indexed.area)
        labels = {cell: region_of[index][0] for index, cell in indexed.places}
        faults = list(self._rules.layout_faults(labels))
        for fault in faults:
            cells = set(fault.cells)
            sides = [(a, b) for a in fault.cells for b in beside(a) if a < b and b in cells]
            self._add(
                [self._clauses.together(a, b) * (-1) ** (labels[a] == labels[b]) for a, b in sides]
            )
        return bool(faults)
