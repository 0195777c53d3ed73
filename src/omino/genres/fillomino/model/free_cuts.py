"""Clauses against a candidate's FREE regions, whose sizes no variable holds."""

from omino.genres.fillomino.model.candidate_regions import CandidateRegions, Region
from omino.genres.fillomino.model.encoding import FREE, Encoding


class FreeCuts:
    """A FREE region's number is its size, so a clause about the number names all its cells."""

    def __init__(self, encoding: Encoding, regions: CandidateRegions) -> None:
        self._encoding = encoding
        self._indexed = encoding.indexed
        self._sat = encoding.sat
        self._regions = regions
        self._differs: dict[tuple[int, int], int] = {}

    def differs(self, cell: int, number: int) -> int:
        """A literal that is true only if this open cell does not hold this number."""
        labels = self._encoding.labels[cell]
        if number in labels and (number <= self._encoding.small or FREE not in labels):
            return -labels[number]
        if (cell, number) not in self._differs:
            literal = self._differs[cell, number] = self._sat.variable()
            # A candidate holds only variables that are in some clause, so add one even if it is
            # always true.
            self._sat.add([-literal, -labels[number] if number in labels else literal])
        return self._differs[cell, number]

    def refuse_unwanted_sizes(self) -> bool:
        """Refuse each FREE region that gives a cell the number that its `differs` literal denies.

        A region's size is its number, so the literal can be true only if the region changes.
        """
        regions, differs = self._regions, self._differs
        self._indexed.charge(len(differs) // 4)
        wrong = {
            regions.region_of[cell][0]
            for (cell, number), literal in differs.items()
            if regions.labels[cell] == FREE
            and len(regions.region_of[cell]) == number
            and regions.is_true(literal)
        }
        for start in sorted(wrong):
            region = regions.region_of[start]
            size = len(region)
            claims = [differs[cell, size] for cell in region if (cell, size) in differs]
            self._sat.each_needs_one(claims, self.changes(region))
        return bool(wrong)

    def refuse(self, region: Region) -> bool:
        """If this region is wrong, forbid its kind of fault and say so."""
        self._indexed.charge(2 * len(region))
        return (
            self._too_small(region) or self._inner_borders(region) or self._equal_neighbours(region)
        )

    def _too_small(self, region: Region) -> bool:
        """A FREE region is not small, so if it has one of these few cells it leaves them."""
        if len(region) > self._encoding.small:
            return False
        free = self._encoding.holds[FREE]
        self._sat.each_needs_one([free[cell] for cell in region], self._edges_out(region))
        return True

    def _inner_borders(self, region: Region) -> bool:
        """Two neighbours that a path of joined edges links are joined themselves."""
        joined, regions = self._encoding.joined, self._regions
        found = False
        for cell in region:
            for other in self._indexed.beside[cell]:
                if other > cell and regions.region_of[other] is region:
                    edge = joined[cell].get(other)
                    if edge is None or not regions.is_true(edge):
                        path = [-step for step in self._path(cell, other)]
                        self._sat.add(path if edge is None else [*path, edge])
                        found = True
        return found

    def _equal_neighbours(self, region: Region) -> bool:
        """While this region keeps its cells, no neighbour has its size for a number."""
        regions, size = self._regions, len(region)
        holds = self._encoding.holds.get(size, {})
        rim = {other for cell in region for other in self._indexed.beside[cell]}.difference(region)
        found = False
        twins = {}
        for cell in sorted(rim):
            if regions.labels[cell] == size:
                self._sat.add(self.changes(region) + ([-holds[cell]] if cell in holds else []))
                found = True
            elif regions.labels[cell] == FREE and len(regions.region_of[cell]) == size:
                twins[regions.region_of[cell][0]] = regions.region_of[cell]
        for twin in twins.values():
            self._sat.add(self.changes(region) + self.changes(twin))
        return found or bool(twins)

    def changes(self, region: Region) -> list[int]:
        """Literals of which one is true, unless exactly these cells make a FREE region."""
        self._indexed.charge(2 * len(region))
        joined, is_true = self._encoding.joined, self._regions.is_true
        linked = {region[0]}
        tree = []
        for cell in region:
            for other, edge in joined[cell].items():
                if other not in linked and is_true(edge):
                    linked.add(other)
                    tree.append(-edge)
        free = self._encoding.holds[FREE][region[0]]
        return [-free, *tree, *self._edges_out(region)]

    def _edges_out(self, region: Region) -> list[int]:
        joined, inside = self._encoding.joined, set(region)
        return [edge for c in region for other, edge in joined[c].items() if other not in inside]

    def _path(self, start: int, end: int) -> list[int]:
        """The edges of a shortest joined path between two cells of one region."""
        joined, is_true = self._encoding.joined, self._regions.is_true
        parent = {start: start}
        queue = [start]
        for cell in queue:
            if end in parent:
                break
            for other, edge in joined[cell].items():
                if other not in parent and is_true(edge):
                    parent[other] = cell
                    queue.append(other)
        self._indexed.charge(len(queue))
        path = []
        while end != start:
            path.append(joined[end][parent[end]])
            end = parent[end]
        return path
