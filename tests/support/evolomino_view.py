"""What a reader can work out from the picture of one part of an Evolomino step, in plain sets."""

from math import inf

from omino.core.grid import Cell

BEFORE, AFTER = -1, 1
_MOST_SHAPES = 400


class TooManyShapesError(Exception):
    pass


def rim(cells):
    steps = ((0, 1), (1, 0), (0, -1), (-1, 0))
    return {Cell(row + down, col + across) for row, col in cells for down, across in steps} - cells


def slid(cells, down, across):
    return {Cell(row + down, col + across) for row, col in cells}


def spread(start, inside, steps=inf):
    reached = front = set(start)
    while steps > 0 and (front := rim(front) & inside - reached):
        reached, steps = reached | front, steps - 1
    return reached


def is_joined(cells):
    return bool(cells) and spread({min(cells)}, cells) == cells


def touch(one, other):
    return bool((one | rim(one)) & other)


def slides(cells, room):
    """Every shift that brings one of the cells into a room."""
    return {(to.row - row, to.col - col) for row, col in cells for to in room}


class View:
    """A block is given by its squares, or by the open arrow cell that it may come to cover."""

    def __init__(self, part):
        self.grid = set(part.puzzle.grid.cells())
        self.arrows = part.puzzle.arrows
        self.on_arrows = {cell for arrow in self.arrows for cell in arrow}
        self.squares = {cell for cell, value in part.position.items() if value}
        self.open = self.grid - part.position.keys()
        self.anchored = self.joined(self.squares & self.on_arrows)
        self.bounds = part.bounds

    def joined(self, cells):
        return spread(cells, self.squares)

    def free(self, block):
        """The cells that a block can cover without meeting a second arrow cell."""
        core = self.joined(block)
        others = self.anchored - core
        return (self.open | self.squares) - self.on_arrows - others - rim(others) | core

    def room(self, block, size=inf, without=frozenset()):
        core = self.joined(block)
        return spread(core, self.free(block) - without, size - len(core))

    def most(self, block):
        return min((b.size for b in self.bounds if b.is_upper and b.cell in block), default=inf)

    def least(self, block):
        tags = (b.size for b in self.bounds if not b.is_upper and b.cell in block)
        return max((len(self.joined(block)), *tags))

    def anchors(self):
        """The arrow cells that hold a block or may."""
        return self.on_arrows & (self.squares | self.open - rim(self.anchored))

    def along(self, block, side):
        """The cells of a block's arrow on one side of it, nearest first."""
        cell = min(block & self.on_arrows)
        arrow = next(arrow for arrow in self.arrows if cell in arrow)[::side]
        return arrow[arrow.index(cell) + 1 :]

    def between(self, earlier, later):
        after = self.along(earlier, AFTER)
        return after[: after.index(min(later & self.on_arrows))]

    def neighbours(self, block, side):
        """Where the next block on one side could stand."""
        found, anchors = set(), self.anchors()
        for cell in self.along(block, side):
            if cell in anchors and not touch(self.joined({cell}), self.joined(block)):
                found.add(cell)
            if cell in self.squares:
                break
        return found

    def has_drawn(self, block, side):
        return not self.squares.isdisjoint(self.along(block, side))

    def sources(self, cells):
        return {anchor for anchor in self.anchors() if self.room({anchor}) & cells}

    def can_take(self, source, stray, size=inf, without=frozenset()):
        core = self.joined({source})
        spare = size - len(core | stray)
        return spare >= 0 and bool(spread(core, self.free(core) - without, spare + 1) & stray)

    def is_whole(self, shape):
        return is_joined(shape) and not rim(shape) & self.squares

    def shapes(self, block, inside, most):
        """Every whole shape that a block can have in some cells."""
        seen = front = {frozenset(self.joined(block))}
        while front:
            larger = {frozenset(self.joined(s | {c})) for s in front for c in rim(s) & inside}
            front = {shape for shape in larger - seen if len(shape) <= most and shape <= inside}
            if len(seen := seen | front) > _MOST_SHAPES:
                raise TooManyShapesError
        return [shape for shape in seen if len(shape) <= most and shape <= inside]

    def pairs(self, earlier, later, shift):
        """Every way for one block to be another, shifted so, and one square more."""
        free, core = self.free(later), self.joined(later)
        inside = self.free(earlier) & slid(free, -shift[0], -shift[1])
        least = max(self.least(earlier), self.least(later) - 1)
        most = min(self.most(earlier), self.most(later) - 1)
        return [
            (shape, larger)
            for shape in self.shapes(earlier, inside, most)
            for copy in [slid(shape, *shift)] * (len(shape) >= least)
            for larger in (copy | {extra} for extra in rim(copy) & free)
            if core <= larger and self.is_whole(larger) and not touch(shape, larger)
        ]
