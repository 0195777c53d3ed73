"""The rules of Evolomino, by flood fill and plain comparisons.

Open cells count as empty. A break that drawing more squares might mend is `unfinished`.
"""

from collections.abc import Iterator
from itertools import pairwise

from omino.core.grid import Cell
from omino.core.puzzle import Filling, WrongCopy
from omino.genres.evolomino.puzzle import EMPTY, Arrow, Evolomino
from omino.genres.evolomino.rules.drawn_blocks import Block, DrawnBlocks, blocks
from omino.genres.evolomino.rules.growth import grows_into, wrong_copy
from omino.genres.parts.broken_rule import BrokenRule
from omino.languages.messages import Message
from omino.languages.places import Places, place_of

__all__ = ["Block", "blocks", "broken_rules", "grows_into"]


def broken_rules(puzzle: Evolomino, position: Filling) -> list[BrokenRule]:
    """Every broken rule: first what is wrong already, then what is only unfinished."""
    drawn = DrawnBlocks(puzzle, position)
    found = [*_changed_clues(puzzle, position), *_misplaced_blocks(drawn)]
    for arrow in puzzle.arrows:
        found += _too_few_blocks(drawn, arrow)
        found += _wrong_growth(drawn, arrow)
    return sorted(found, key=lambda broken: broken.unfinished)


def _changed_clues(puzzle: Evolomino, position: Filling) -> Iterator[BrokenRule]:
    for cell, value in puzzle.clues().items():
        if position.get(cell, value) != value:
            text = (
                Message("fault-square-on-black", place=place_of(cell))
                if value == EMPTY
                else Message("fault-square-left-out", place=place_of(cell))
            )
            yield BrokenRule("changed clue", (cell,), text)


def _misplaced_blocks(drawn: DrawnBlocks) -> Iterator[BrokenRule]:
    for block in drawn.blocks:
        on_arrows = drawn.arrow_cells(block)
        if len(on_arrows) > 1:
            text = Message("fault-blocks-touch", places=Places(tuple(on_arrows)))
            yield BrokenRule("blocks touch", block, text)
        elif not on_arrows:
            yield _stray_block(drawn, block)


def _stray_block(drawn: DrawnBlocks, block: Block) -> BrokenRule:
    about = {"place": place_of(block[0]), "count": len(block)}
    can_reach_arrow = drawn.may_reach_arrow(block)
    if can_reach_arrow:
        text = Message("fault-not-on-arrow-yet", **about)
    else:
        text = Message("fault-cut-off", **about)
    return BrokenRule("block on no arrow", block, text, unfinished=can_reach_arrow)


def _too_few_blocks(drawn: DrawnBlocks, arrow: Arrow) -> Iterator[BrokenRule]:
    squares = [place for place, cell in enumerate(arrow) if cell in drawn.block_at]
    if len(squares) >= 2:
        return
    free = [place for place, cell in enumerate(arrow) if drawn.may_hold_square(cell)]
    # Two blocks need two arrow cells that are not side by side.
    has_room = any(abs(one - other) > 1 for one in squares or free[:1] for other in free)
    about = {"place": place_of(arrow[0]), "count": len(squares)}
    text = (
        Message("fault-too-few-blocks-yet", **about)
        if has_room
        else Message("fault-too-few-blocks", **about)
    )
    yield BrokenRule("too few blocks", arrow, text, unfinished=has_room)


def _wrong_growth(drawn: DrawnBlocks, arrow: Arrow) -> Iterator[BrokenRule]:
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
            text = Message("fault-may-be-mended", fault=text)
        yield BrokenRule(rule, earlier + later, text, unfinished, copy)


def _growth_fault(
    earlier: Block, later: Block, copy: WrongCopy | None, start: Cell, end: Cell
) -> tuple[str, Message]:
    about = {"start": place_of(start), "end": place_of(end)}
    if len(later) != len(earlier) + 1:
        sizes = {"count": len(earlier), "needed": len(earlier) + 1, "found": len(later)}
        return "wrong size", Message("fault-wrong-size", **about, **sizes)
    if copy:
        return "turned or flipped", Message("fault-wrong-copy", **about, how=copy.how)
    return "wrong shape", Message("fault-wrong-shape", **about)
