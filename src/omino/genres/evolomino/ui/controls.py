"""Evolomino in the app: squares and dots, finished chains, and a block's outline on the next."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import pairwise

from omino.core.errors import OptionError
from omino.core.grid import Cell, beside
from omino.core.puzzle import Violation
from omino.core.scene import Role, Shape, Slide
from omino.drawing import highlights
from omino.genres.evolomino.puzzle import EMPTY, SQUARE, Arrow, Evolomino
from omino.genres.evolomino.rules.drawn_blocks import Block, DrawnBlocks
from omino.genres.evolomino.ui.chains import chain_of, growth, growths, is_finished
from omino.genres.evolomino.ui.drawing import dots
from omino.genres.evolomino.ui.slides import MOST_PAIRS, failing, growing, overlaps
from omino.genres.parts.controls import (
    ERASER,
    ERASING_KEYS,
    Comparison,
    Controls,
    Entries,
    Gesture,
    Key,
    Overlay,
    Tool,
    add_to_labels,
)
from omino.languages.messages import Message, paragraph, say
from omino.text.phrases import coordinates

_CYCLE = Tool("cycle", "↻", Message("tool-cycle"), caption=Message("tool-cycle-caption"))
_SELECT = Tool(
    "select", "⬚", Message("tool-compare"), on="nothing", caption=Message("tool-compare-caption")
)
_TOOL_VALUES = {"square": SQUARE, "dot": EMPTY, ERASER.id: None}
_KEY_VALUES = {
    **dict.fromkeys(("o", "1"), SQUARE),
    **dict.fromkeys((".", "x", "0"), EMPTY),
    **dict.fromkeys(ERASING_KEYS),
}
_NEXT = {None: SQUARE, SQUARE: EMPTY, EMPTY: None}
_NAMES = {SQUARE: Message("value-square"), EMPTY: Message("value-dot")}
_DIRECTIONS = {(-1, 0): "up", (1, 0): "down", (0, -1): "left", (0, 1): "right"}


class EvolominoControls(Controls[Evolomino]):
    help = Message("tool-help-evolomino")
    keys = tuple(_KEY_VALUES)
    first_tool = _CYCLE.id
    blank_value = EMPTY

    def tools(self) -> list[Tool]:
        square = Tool("square", "■", Message("tool-square"), echo="■")
        dot = Tool("dot", "•", Message("tool-dot"), echo="•")
        return [_CYCLE, square, dot, ERASER, _SELECT]

    def is_value(self, value: int) -> bool:
        return value in _NAMES

    def value_text(self, value: int) -> Message:
        return _NAMES[value]

    def after_gesture(self, entries: Entries, gesture: Gesture) -> Entries:
        if gesture.tool not in (None, *(tool.id for tool in self.tools())):
            raise OptionError(f"{gesture.tool!r:.20} is not a tool")
        cells = [cell for cell in gesture.cells if cell not in self.clues]
        if not cells or gesture.tool == _SELECT.id:
            return entries
        if gesture.tool in _TOOL_VALUES:
            value = _TOOL_VALUES[gesture.tool]
            is_second_tap = len(gesture.cells) == 1 and entries.values.get(cells[0]) == value
            return _painted(entries, cells, None if is_second_tap else value)
        if gesture.cells[0] in self.puzzle.printed:
            return _painted(entries, cells, SQUARE)
        return _painted(entries, cells, _NEXT[entries.values.get(cells[0])])

    def typed(self, entries: Entries, key: Key) -> Entries:
        return _painted(entries, [key.cell], _KEY_VALUES[key.key])

    def overlay(self, entries: Entries) -> Overlay:
        puzzle, position = self.puzzle, self.position(entries)
        drawn = DrawnBlocks(puzzle, position)
        chains = [chain_of(drawn, arrow) for arrow in puzzle.arrows]
        finished = [chain for chain in chains if is_finished(drawn, chain)]
        blocks = [block for chain in finished for block in chain]
        cells = [cell for block in blocks for cell in block]
        solved = len(finished) == len(chains) and len(blocks) == len(drawn.blocks)
        shapes: list[Shape] = [*highlights.shades(Role.DONE_SHADE, cells)]
        shapes += (highlights.tick(b[0]) for b in blocks if not solved and _is_closed(drawn, b))
        if len(position) == puzzle.grid.area:
            # The drawing of a full grid has no dots, but those that were entered stay.
            shapes += dots(puzzle, position)
        names = {SQUARE: say("cell-square"), EMPTY: say("cell-dot")}
        labels = dict.fromkeys(self.cells, say("cell-blank"))
        labels |= {cell: names[value] for cell, value in entries.values.items()}
        labels |= dict.fromkeys(puzzle.black, say("cell-black"))
        labels |= dict.fromkeys(puzzle.printed, say("cell-printed-square"))
        for words, on_arrows in self._arrow_labels.items():
            add_to_labels(labels, on_arrows, words)
        add_to_labels(labels, cells, Message("cell-finished-chain"))
        progress = 1 if solved else len(finished) / max(1, len(chains))
        return Overlay(shapes, labels, solved, progress)

    def slides(self, entries: Entries, since: Entries | None = None) -> list[list[Slide]]:
        before = _squares(since or Entries())
        changed = _squares(entries) ^ before
        if since is not None and not changed:
            return []
        drawn = DrawnBlocks(self.puzzle, self.position(entries))
        # An erased square lay beside the block that it was a part of.
        near = changed.union(*map(beside, changed & before))

        def is_new(arrow: Arrow, chain: list[Block]) -> bool:
            return not changed.isdisjoint(arrow) or not all(map(near.isdisjoint, chain))

        return [
            [growing(self.puzzle.grid, arrow, one) for one in growths(drawn, arrow)]
            for arrow in self.puzzle.arrows
            for chain in [chain_of(drawn, arrow)]
            if (since is None or is_new(arrow, chain)) and is_finished(drawn, chain)
        ]

    def fault_shown(self, violation: Violation) -> Comparison | None:
        return failing(self.puzzle, violation.wrong_copy) if violation.wrong_copy else None

    def _work_done(self, entries: Entries, filled: int | None) -> str:
        drawn = sum(value == SQUARE for value in entries.values.values())
        if filled is None:
            return say("standing-drawn", count=drawn)
        needed = filled - len(self.puzzle.printed)
        if drawn < needed:
            return say("standing-drawn-of", drawn=drawn, count=needed)
        return say("standing-drawn-wrong", count=drawn)

    def selection(self, entries: Entries, cell: Cell) -> Comparison | None:
        drawn = DrawnBlocks(self.puzzle, self.position(entries))
        block = drawn.block_at.get(cell)
        if block is None or len(anchors := drawn.arrow_cells(block)) != 1:
            return None
        chain = chain_of(drawn, next(arrow for arrow in self.puzzle.arrows if anchors[0] in arrow))
        shapes: list[Shape] = [*highlights.outline(Role.SELECTED_OUTLINE, block)]
        start = say("compare-size", count=len(block))
        if block == chain[-1]:
            return Comparison(shapes, paragraph(start, say("compare-last")))
        later = chain[chain.index(block) + 1]
        if grown := growth(drawn, block, later):
            shapes += highlights.outline(Role.OUTLINE, set(later) - {grown.extra})
            shapes.append(highlights.added(grown.extra))
            adds = say("compare-adds", cell=coordinates(grown.extra))
            return Comparison(shapes, paragraph(start, adds))
        copy = _best_copy(drawn, block, later)
        shapes += highlights.outline(Role.OUTLINE, copy)
        closest = say("compare-closest") if copy else ""
        return Comparison(shapes, paragraph(start, say("compare-needs"), closest))

    @cached_property
    def _arrow_labels(self) -> dict[Message, list[Cell]]:
        cells = defaultdict(list)
        for arrow in self.puzzle.arrows:
            for cell, words in _along(arrow):
                cells[words].append(cell)
        return cells


def _painted(entries: Entries, cells: Sequence[Cell], value: int | None) -> Entries:
    return entries.erased(cells) if value is None else entries.filled(dict.fromkeys(cells, value))


def _squares(entries: Entries) -> set[Cell]:
    return {cell for cell, value in entries.values.items() if value == SQUARE}


def _is_closed(drawn: DrawnBlocks, block: Block) -> bool:
    return not any(_may_gain(drawn, near) for cell in block for near in beside(cell))


def _best_copy(drawn: DrawnBlocks, block: Block, later: Block) -> set[Cell]:
    """The block, shifted to cover most of the later one. Empty if no one place is best."""
    if len(block) * len(later) > MOST_PAIRS:
        return set()
    best: list[set[Cell]] = []
    for (down, right), count in overlaps(block, later).most_common():
        if best and count < len(best[0].intersection(later)):
            break
        copy = {Cell(row + down, col + right) for row, col in block}
        if all(_may_gain(drawn, cell) for cell in copy.difference(later)):
            best.append(copy)
    return best[0] if len(best) == 1 else set()


def _may_gain(drawn: DrawnBlocks, cell: Cell) -> bool:
    return (
        cell not in drawn.puzzle.arrow_cells
        and cell not in drawn.position
        and drawn.may_hold_square(cell)
    )


def _along(arrow: Arrow) -> Iterator[tuple[Cell, Message]]:
    for cell, after in pairwise(arrow):
        way = _DIRECTIONS[after.row - cell.row, after.col - cell.col]
        yield cell, Message("cell-arrow-tail" if cell == arrow[0] else "cell-arrow", way=way)
    yield arrow[-1], Message("cell-arrow-head")
