"""Penpa+ numbers every point of its grid: all the cells, then all the corners, and so on."""

from dataclasses import dataclass

from omino.core.grid import Cell, Edge, Grid

LARGEST_SIDE = 100
_MARGIN = 2
# The steps to the cells around a corner, the middle of a lower side, and that of a right side.
_TOUCHED = {1: [(0, 0), (0, 1), (1, 0), (1, 1)], 2: [(0, 0), (1, 0)], 3: [(0, 0), (0, 1)]}


@dataclass(frozen=True)
class Points:
    """The points of a grid. Two unseen rows and columns lie around it, and are numbered too."""

    grid: Grid

    @property
    def across(self) -> int:
        return self.grid.width + 2 * _MARGIN

    @property
    def each(self) -> int:
        """How many points there are of each sort."""
        return self.across * (self.grid.height + 2 * _MARGIN)

    def of_cell(self, cell: Cell) -> int:
        return (cell.row + _MARGIN) * self.across + cell.col + _MARGIN

    def of_edge(self, edge: Edge) -> str:
        """Its two corners. A corner goes by the cell whose bottom right it is."""
        one, other = edge
        end = self.each + self.of_cell(one)
        return f"{end - (self.across if one.row == other.row else 1)},{end}"

    def middle(self) -> int:
        """The point that is drawn in the middle: a cell, a corner, or the middle of a side."""
        width, height = self.grid.width, self.grid.height
        sort = {(1, 1): 0, (0, 0): 1, (1, 0): 2, (0, 1): 3}[width % 2, height % 2]
        return sort * self.each + self.of_cell(Cell((height - 1) // 2, (width - 1) // 2))

    def cell_near(self, point: int) -> Cell:
        """The cell that a point is numbered after. From the fifth sort on, a cell has four."""
        place = (point if point < 4 * self.each else point // 4) % self.each
        return Cell(place // self.across - _MARGIN, place % self.across - _MARGIN)

    def cells_at(self, point: int) -> tuple[Cell, ...]:
        """The cells that a point touches."""
        row, col = self.cell_near(point)
        steps = _TOUCHED.get(point // self.each, [(0, 0)])
        return tuple(Cell(row + down, col + right) for down, right in steps)

    def cells_along(self, start: int, end: int) -> tuple[Cell, ...]:
        """The cells that both ends of a line touch, or else those at its start."""
        near = self.cells_at(start)
        return tuple(cell for cell in near if cell in self.cells_at(end)) or near

    def is_cell(self, point: int) -> bool:
        return 0 <= point < self.each

    def edge_along(self, start: int, end: int) -> Edge | None:
        """The cells on both sides of a line, if it runs from one corner to the next."""
        start, end = sorted((start, end))
        if not self.each <= start < end < 2 * self.each or end - start not in (1, self.across):
            return None
        row, col = one = self.cell_near(end)
        return one, Cell(row + 1, col) if end - start == 1 else Cell(row, col + 1)
