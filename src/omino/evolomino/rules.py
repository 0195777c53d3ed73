"""The rules of Evolomino, by flood fill and plain comparisons.

Open cells count as empty. A break that drawing more squares might mend is `unfinished`.
"""

from collections.abc import Iterator
from itertools import pairwise

from omino.engine.puzzle import Filling, Violation
from omino.evolomino.puzzle import EMPTY, SQUARE, Arrow, Evolomino
from omino.grid import Cell, connected, turned_and_flipped
from omino.words import counted, places

Block = tuple[Cell, ...]


def violations(puzzle: Evolomino, position: Filling) -> list[Violation]:
    """Every broken rule: first what is wrong already, then what is only unfinished."""
    drawn = _Drawn(puzzle, position)
    found = [*_changed_clues(puzzle, position), *_misplaced_blocks(drawn)]
    for arrow in puzzle.arrows:
        found += _too_few_blocks(drawn, arrow)
        found += _wrong_growth(drawn, arrow)
    return sorted(found, key=lambda violation: violation.unfinished)


def blocks(position: Filling) -> list[Block]:
    squares = [cell for cell, value in position.items() if value == SQUARE]
    return [tuple(block) for block in connected(squares)]


class _Drawn:
    """The blocks of a position, and the room that each has to grow."""

    def __init__(self, puzzle: Evolomino, position: Filling) -> None:
        self.puzzle = puzzle
        self.position = position
        self.blocks = blocks(position)
        self.block_at = {cell: block for block in self.blocks for cell in block}
        self._rooms: dict[Cell, frozenset[Cell]] = {}
        if len(position) < puzzle.grid.area:
            for part in connected([c for c in puzzle.grid.cells() if self._is_free(c)]):
                self._rooms.update(dict.fromkeys(part, frozenset(part)))

    def arrow_cells(self, block: Block) -> list[Cell]:
        return [cell for cell in block if cell in self.puzzle.arrow_cells]

    def room(self, block: Block) -> frozenset[Cell]:
        """A block and every cell that it might still gain, were its arrow cell the only one."""
        rooms = {
            self._rooms[other]
            for cell in block
            for other in self.puzzle.grid.neighbours(cell)
            if other in self._rooms
        }
        return frozenset(block).union(*rooms)

    def may_hold_square(self, cell: Cell) -> bool:
        return self.position.get(cell) != EMPTY

    def _is_free(self, cell: Cell) -> bool:
        """Whether a block that has its arrow cell could spread over this cell."""
        if cell in self.puzzle.arrow_cells or not self.may_hold_square(cell):
            return False
        near = [self.block_at[c] for c in self.puzzle.grid.neighbours(cell) if c in self.block_at]
        return len({block[0] for block in near if self.arrow_cells(block)}) < 2


def _changed_clues(puzzle: Evolomino, position: Filling) -> Iterator[Violation]:
    for cell, value in puzzle.clues().items():
        if position.get(cell, value) != value:
            text = (
                f"The cell at {cell} is black, so it cannot hold a square."
                if value == EMPTY
                else f"The square at {cell} is printed, so it cannot be left out."
            )
            yield Violation("changed clue", (cell,), text)


def _misplaced_blocks(drawn: _Drawn) -> Iterator[Violation]:
    for block in drawn.blocks:
        on_arrows = drawn.arrow_cells(block)
        if len(on_arrows) > 1:
            text = (
                f"The squares on the arrow cells at {places(on_arrows)} are joined, but each"
                " needs a block of its own. Blocks may touch only at a corner."
            )
            yield Violation("blocks touch", block, text)
        elif not on_arrows:
            yield _stray_block(drawn, block)


def _stray_block(drawn: _Drawn, block: Block) -> Violation:
    start = f"The {'square' if len(block) == 1 else 'block'} at {block[0]} is on no arrow"
    can_reach_arrow = any(
        other in drawn.puzzle.arrow_cells and drawn.may_hold_square(other)
        for cell in drawn.room(block)
        for other in drawn.puzzle.grid.neighbours(cell)
    )
    if can_reach_arrow:
        text = f"{start} yet. It must grow until it covers an arrow cell."
    else:
        text = f"{start}, and cannot reach one. Every block covers exactly one arrow cell."
    return Violation("block on no arrow", block, text, unfinished=can_reach_arrow)


def _too_few_blocks(drawn: _Drawn, arrow: Arrow) -> Iterator[Violation]:
    squares = [place for place, cell in enumerate(arrow) if cell in drawn.block_at]
    if len(squares) >= 2:
        return
    free = [place for place, cell in enumerate(arrow) if drawn.may_hold_square(cell)]
    # Two blocks need two arrow cells that are not side by side.
    has_room = any(abs(one - other) > 1 for one in squares or free[:1] for other in free)
    start = f"The arrow from {arrow[0]} passes through {counted(len(squares), 'block')}"
    text = (
        f"{start} so far. It needs at least two."
        if has_room
        else f"{start}, and has no room for the two that it needs."
    )
    yield Violation("too few blocks", arrow, text, unfinished=has_room)


def _wrong_growth(drawn: _Drawn, arrow: Arrow) -> Iterator[Violation]:
    squares = [place for place, cell in enumerate(arrow) if cell in drawn.block_at]
    for one, other in pairwise(squares):
        earlier, later = drawn.block_at[arrow[one]], drawn.block_at[arrow[other]]
        # Blocks that touch have no shapes of their own to compare, and are reported already.
        if len(drawn.arrow_cells(earlier)) > 1 or len(drawn.arrow_cells(later)) > 1:
            continue
        if len(later) == len(earlier) + 1 and _fits(earlier, frozenset(later)):
            continue
        rule, text = _growth_fault(earlier, later, arrow[one], arrow[other])
        between = sum(map(drawn.may_hold_square, arrow[one + 2 : other - 1]))
        unfinished = _might_grow_right(drawn, earlier, later, between)
        if unfinished:
            text += " More squares may still mend this."
        yield Violation(rule, earlier + later, text, unfinished)


def _might_grow_right(drawn: _Drawn, earlier: Block, later: Block, most_between: int) -> bool:
    """Whether both blocks have the room to end up in one chain, with new blocks between."""
    earlier_room, later_room = drawn.room(earlier), drawn.room(later)
    return (
        len(later_room) > len(earlier)
        and len(later) <= len(earlier_room) + 1 + most_between
        and _fits(earlier, later_room)
    )


def _growth_fault(earlier: Block, later: Block, start: Cell, end: Cell) -> tuple[str, str]:
    if len(later) != len(earlier) + 1:
        return "wrong size", (
            f"The block at {start} has {counted(len(earlier), 'square')}, so the next one on its"
            f" arrow needs {len(earlier) + 1}, but the block at {end} has {len(later)}."
        )
    if any(_fits(tuple(shape), frozenset(later)) for shape in turned_and_flipped(earlier)):
        return "turned or flipped", (
            f"The block at {end} holds the block at {start} only if that is turned or flipped."
            " A block must keep its way round: shift it, then add one square."
        )
    return "wrong shape", (f"The block at {end} is not the block at {start} with one square added.")


def _fits(block: Block, room: frozenset[Cell]) -> bool:
    """Whether the block, shifted, lies inside the room."""
    top, left = block[0]
    return any(
        all((row - top + to.row, col - left + to.col) in room for row, col in block) for to in room
    )
