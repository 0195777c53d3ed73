"""The rules of Evolomino, by flood fill and plain comparisons.

Open cells count as empty. A break that drawing more squares might mend is `unfinished`.
"""

from collections.abc import Iterator
from itertools import pairwise

from omino.core.grid import Cell
from omino.core.puzzle import Filling, Violation, WrongCopy
from omino.core.words import counted, places
from omino.genres.evolomino.puzzle import EMPTY, Arrow, Evolomino
from omino.genres.evolomino.rules.drawn_blocks import Block, DrawnBlocks, blocks
from omino.genres.evolomino.rules.growth import grows_into, wrong_copy

__all__ = ["Block", "blocks", "grows_into", "violations"]

_WRONG_COPY_TEXTS = {
    "turned": "The block at {end} repeats the block at {start}, but turned."
    " Slide a block without turning it, then add one square.",
    "flipped": "The block at {end} repeats the block at {start}, but flipped, as in a mirror."
    " Slide a block without flipping it, then add one square.",
}


def violations(puzzle: Evolomino, position: Filling) -> list[Violation]:
    """Every broken rule: first what is wrong already, then what is only unfinished."""
    drawn = DrawnBlocks(puzzle, position)
    found = [*_changed_clues(puzzle, position), *_misplaced_blocks(drawn)]
    for arrow in puzzle.arrows:
        found += _too_few_blocks(drawn, arrow)
        found += _wrong_growth(drawn, arrow)
    return sorted(found, key=lambda violation: violation.unfinished)


def _changed_clues(puzzle: Evolomino, position: Filling) -> Iterator[Violation]:
    for cell, value in puzzle.clues().items():
        if position.get(cell, value) != value:
            text = (
                f"The cell at {cell} is black, so it cannot hold a square."
                if value == EMPTY
                else f"The square at {cell} is printed, so it cannot be left out."
            )
            yield Violation("changed clue", (cell,), text)


def _misplaced_blocks(drawn: DrawnBlocks) -> Iterator[Violation]:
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


def _stray_block(drawn: DrawnBlocks, block: Block) -> Violation:
    start = f"The {'square' if len(block) == 1 else 'block'} at {block[0]} is on no arrow"
    can_reach_arrow = drawn.may_reach_arrow(block)
    if can_reach_arrow:
        text = f"{start} yet. It must grow until it covers an arrow cell."
    else:
        text = f"{start}, and cannot reach one. Every block covers exactly one arrow cell."
    return Violation("block on no arrow", block, text, unfinished=can_reach_arrow)


def _too_few_blocks(drawn: DrawnBlocks, arrow: Arrow) -> Iterator[Violation]:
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


def _wrong_growth(drawn: DrawnBlocks, arrow: Arrow) -> Iterator[Violation]:
    squares = [place for place, cell in enumerate(arrow) if cell in drawn.block_at]
    for one, other in pairwise(squares):
        earlier, later = drawn.block_at[arrow[one]], drawn.block_at[arrow[other]]
        # Blocks that touch have no shapes of their own to compare, and are reported already.
        if len(drawn.arrow_cells(earlier)) > 1 or len(drawn.arrow_cells(later)) > 1:
            continue
        if grows_into(earlier, later):
            continue
        copy = wrong_copy(earlier, later)
        rule, text = _growth_fault(earlier, later, copy, arrow[one], arrow[other])
        between = sum(map(drawn.may_hold_square, arrow[one + 2 : other - 1]))
        unfinished = drawn.may_share_chain(earlier, later, between)
        if unfinished:
            text += " More squares may still mend this."
        yield Violation(rule, earlier + later, text, unfinished, copy)


def _growth_fault(
    earlier: Block, later: Block, copy: WrongCopy | None, start: Cell, end: Cell
) -> tuple[str, str]:
    if len(later) != len(earlier) + 1:
        return "wrong size", (
            f"The block at {start} has {counted(len(earlier), 'square')}, so the next one on its"
            f" arrow needs {len(earlier) + 1}, but the block at {end} has {len(later)}."
        )
    if copy:
        return "turned or flipped", _WRONG_COPY_TEXTS[copy.how].format(start=start, end=end)
    return "wrong shape", (
        f"The block at {end} has the right size, but it is not the shape of the block at {start}"
        " with one square added."
    )
