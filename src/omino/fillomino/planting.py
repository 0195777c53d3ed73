"""Planting a Fillomino: regions of varied sizes with few 1s, and an order to drop clues in."""

from collections.abc import Callable, Mapping
from numbers import Integral

from omino.bitboard import Cells, each, lowest
from omino.engine.chance import Chance
from omino.engine.planter import Planted, Planter, one_of
from omino.engine.puzzle import Filling
from omino.engine.technique import Grade
from omino.errors import OptionError
from omino.fillomino.puzzle import Fillomino
from omino.fillomino.rules import groups
from omino.grid import Cell, Grid

_PARTNERS: dict[str, Callable[[Grid, Cell], Cell]] = {
    "rotational": lambda grid, cell: Cell(grid.height - 1 - cell.row, grid.width - 1 - cell.col),
    "mirror": lambda grid, cell: Cell(cell.row, grid.width - 1 - cell.col),
    "none": lambda _grid, cell: cell,
}
# For each choice: the share of regions to try to leave without a clue, and the share that must be.
_UNCLUED = {"some": (0.15, 0.05), "none": (0.0, 0.0), "many": (1.0, 0.2)}
# How often each size is tried, from 1 up. Most 1s are leftovers, so few are planted on purpose.
_SIZE_WEIGHTS = (3, 14, 18, 18, 15, 11, 7, 5, 3)
_DEFAULT_LARGEST = len(_SIZE_WEIGHTS)
_SHAPES_TRIED = 12
_REPAIRS_PER_CELL = 4
# Below this area there are too few regions to promise that some have no clue.
_ROOM_FOR_UNCLUED = 25


class FillominoPlanter(Planter[Fillomino]):
    option_names = ("symmetry", "max_region", "unclued")

    def __init__(self, grid: Grid, options: Mapping[str, object]) -> None:
        super().__init__(grid, options)
        self._symmetry = one_of("symmetry", options.get("symmetry"), list(_PARTNERS))
        self._unclued = one_of("choice of unclued regions", options.get("unclued"), list(_UNCLUED))
        self._largest = _largest_region(options.get("max_region"))
        self.settings = {
            "symmetry": self._symmetry,
            "max_region": self._largest,
            "unclued": self._unclued,
        }

    def plant(self, chance: Chance, grade: Grade) -> Planted[Fillomino] | None:
        regions = self._regions(chance)
        if regions is None:
            return None
        frame = self.frame
        answer = {cell: region.bit_count() for region in regions for cell in frame.cells(region)}
        pairs = [self._with_partners(cell) for cell in each(frame.all)]
        whole = [self._with_partners(region) for region in self._to_leave_unclued(chance, regions)]
        return Planted(
            Fillomino(self.grid, tuple(answer.items())),
            answer,
            whole + chance.shuffled(dict.fromkeys(pairs)),
            regions if self._unclued == "none" else (),
        )

    def accepts(self, puzzle: Fillomino, answer: Filling) -> bool:
        clues = puzzle.clues()
        is_unclued = [clues.keys().isdisjoint(region) for region in groups(answer)]
        wanted = _UNCLUED[self._unclued][1] * len(is_unclued)
        return self.grid.area < _ROOM_FOR_UNCLUED or sum(is_unclued) >= wanted

    def easing(self) -> list[str]:
        ways = ["a larger max-region"] * (self._largest < _DEFAULT_LARGEST)
        ways += ["a smaller max-region"] * (self._largest > _DEFAULT_LARGEST)
        ways += ["symmetry none"] * (self._symmetry != "none")
        return ways + ["unclued some"] * (self._unclued != "some")

    def _regions(self, chance: Chance) -> list[Cells] | None:
        """Cover the grid in reading order. Where no size fits, uproot what is near and go on."""
        frame = self.frame
        regions: list[Cells] = []
        holding = [0] * (min(self._largest, self.grid.area) + 1)
        free = frame.all
        repairs = _REPAIRS_PER_CELL * self.grid.area
        while free:
            cell = lowest(free)
            if region := self._region_at(chance, cell, free, holding):
                regions.append(region)
                holding[region.bit_count()] |= region
                free &= ~region
                continue
            if (repairs := repairs - 1) < 0:
                return None
            near = frame.flood(cell, frame.all, 1 + chance.below(2))
            for region in [region for region in regions if region & near]:
                regions.remove(region)
                holding[region.bit_count()] &= ~region
                free |= region
        return regions

    def _region_at(self, chance: Chance, cell: Cells, free: Cells, holding: list[int]) -> Cells:
        """A region over a cell that touches none of its size, and if possible leaves no hole."""
        frame = self.frame
        rooms = {}
        for size in range(1, len(holding)):
            inside = free & ~frame.grow(holding[size])
            if cell & inside and frame.flood_until(cell, inside, size).bit_count() >= size:
                rooms[size] = inside
        if not rooms:
            return 0
        sizes = list(rooms)
        weights = [_SIZE_WEIGHTS[min(size, _DEFAULT_LARGEST) - 1] for size in sizes]
        region = 0
        for _ in range(_SHAPES_TRIED):
            size = sizes[chance.weighted(weights)]
            region = cell
            while region.bit_count() < size:
                region |= chance.cell(frame.rim(region) & rooms[size])
            if not frame.alone(free & ~region) & frame.grow(region) or chance.fraction() < 0.3:
                break
        return region

    def _with_partners(self, cells: Cells) -> Cells:
        partner = _PARTNERS[self._symmetry]
        return cells | self.frame.bits(partner(self.grid, cell) for cell in self.frame.cells(cells))

    def _to_leave_unclued(self, chance: Chance, regions: list[Cells]) -> list[Cells]:
        """Small regions. Their clues go first, while all around them is still given."""
        small = chance.shuffled(region for region in regions if region.bit_count() <= 4)
        return small[: round(_UNCLUED[self._unclued][0] * len(regions))]


def _largest_region(option: object) -> int:
    if option is None:
        return _DEFAULT_LARGEST
    if not isinstance(option, Integral) or isinstance(option, bool) or int(option) < 1:
        raise OptionError(f"max-region must be a whole number from 1 up, not {option!r:.40}")
    return int(option)
