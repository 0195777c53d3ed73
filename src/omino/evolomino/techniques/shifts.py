"""Medium techniques: lay a block over its neighbour in the chain, the same way round."""

from collections.abc import Callable
from itertools import groupby

from omino.bitboard import Cells, Frame, index_of, lowest
from omino.engine.technique import Deduction, Entry, Quiet
from omino.evolomino.puzzle import EMPTY, SQUARE
from omino.evolomino.techniques.board import SquareBoard
from omino.evolomino.techniques.outlook import Outlook, may_cover, must_cover, outlook_at
from omino.evolomino.techniques.placements import Option
from omino.evolomino.techniques.spots import AFTER, BEFORE, Spot
from omino.words import listed, sentence


def no_room(board: SquareBoard, cell: Cells) -> Deduction | Quiet:
    outlook = outlook_at(board, cell)
    for spot, lists in outlook.options.items():
        if not all(lists):
            return _no_neighbour(board, outlook, spot)
        for options in lists if spot.drawn else ():
            partner = options[0].partner
            if not partner.drawn and all(other.partner is partner for other in options):
                return _only_neighbour(board, outlook, spot, options[0])
    return outlook.cells, outlook.watch


def must_contain(board: SquareBoard, cell: Cells) -> Deduction | Quiet:
    return _by_placements(board, cell, lambda options: options[0].side == BEFORE)


def must_fit_inside(board: SquareBoard, cell: Cells) -> Deduction | Quiet:
    return _by_placements(board, cell, lambda options: options[0].side == AFTER)


def _by_placements(
    board: SquareBoard, cell: Cells, wanted: Callable[[list[Option]], bool]
) -> Deduction | Quiet:
    # The block uses one of the placements. It covers what all of them must, and a square beside
    # it would be part of it, so that needs a placement which may cover it.
    outlook = outlook_at(board, cell)
    for spot, lists in outlook.options.items():
        for options in lists:
            if spot.drawn and options and wanted(options):
                squares = must_cover(options) & board.open
                beside = board.frame.grow(spot.core | squares) & board.open
                sets = [(squares, SQUARE), (beside & ~may_cover(options), EMPTY)]
                if sets := [entry for entry in sets if entry[0]]:
                    return _agreement(board, outlook, spot, options, sets)
    return outlook.cells, outlook.watch


def _agreement(
    board: SquareBoard, outlook: Outlook, spot: Spot, options: list[Option], sets: list[Entry]
) -> Deduction:
    def text() -> str:
        lines = [placements_in_words(board, spot, options)]
        lead = (
            "Then" if len(options) == 1 else "Either way" if len(options) == 2 else "In each case"
        )
        for cells, value in sets:
            verb = "must cover" if value == SQUARE else "cannot cover"
            which = "is" if cells.bit_count() == 1 else "are"
            result = "empty" if value == EMPTY else "a square" if which == "is" else "squares"
            lines.append(
                f"{lead} {board.block_named(spot.cell)} {verb} {board.frame.name(cells)},"
                f" which {which} therefore {result}."
            )
            lead = "And"
        return " ".join(lines)

    return Deduction(outlook.watch, text, sets)


def placements_in_words(board: SquareBoard, spot: Spot, options: list[Option]) -> str:
    """The shifts that are left between a block and its neighbours in the chain."""
    cases = []
    for (side, partner), found in groupby(options, lambda one: (one.side, one.partner)):
        earlier = spot if side == AFTER else partner
        moves = listed((_move(board.frame, earlier.core, one.shift) for one in found), "or")
        verb = "fit inside" if side == AFTER else "hold a copy of"
        cases.append(f"{verb} {board.block_named(partner.cell)}, shifted {moves}")
    return (
        f"{sentence(board.block_named(spot.cell))} must {'; or '.join(cases)}."
        " No other shift leaves the later block exactly one square more."
    )


def _move(frame: Frame, block: Cells, shift: int) -> str:
    """Such as "2 right and 1 up"."""
    start = frame.first(block)
    end = frame.first(1 << index_of(lowest(block)) + shift)
    across, down = end.col - start.col, end.row - start.row
    parts = [
        f"{abs(across)} {'right' if across > 0 else 'left'}" if across else "",
        f"{abs(down)} {'down' if down > 0 else 'up'}" if down else "",
    ]
    return " ".join(filter(None, parts))


def _no_neighbour(board: SquareBoard, outlook: Outlook, spot: Spot) -> Deduction:
    def text() -> str:
        sides = {side for side, _ in outlook.without_options(spot)}
        lacks = listed(
            (
                words
                for side, words in (
                    (BEFORE, "hold a copy of the block before it"),
                    (AFTER, "fit inside the block after it"),
                )
                if side in sides or not sides
            ),
            "or",
        )
        start = f"{sentence(board.block_named(spot.cell))} cannot {lacks}"
        start += ": no shift leaves the later block exactly one square more."
        return start if spot.drawn else f"{start} So {board.becomes(spot.cell, EMPTY)}."

    return Deduction(outlook.watch, text, [] if spot.drawn else [(spot.cell, EMPTY)])


def _only_neighbour(board: SquareBoard, outlook: Outlook, spot: Spot, option: Option) -> Deduction:
    cell = option.partner.cell

    def text() -> str:
        return (
            f"{sentence(board.block_named(spot.cell))} needs a neighbour in its chain, and only"
            f" one cell of the arrow has room for a block that matches it,"
            f" so {board.becomes(cell, SQUARE)}."
        )

    return Deduction(outlook.watch, text, [(cell, SQUARE)])
