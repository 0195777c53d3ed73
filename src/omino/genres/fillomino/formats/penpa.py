"""Fillomino in Penpa+: numbers and borders, both printed and entered."""

from collections.abc import Sequence

from omino.core.grid import Cell, Edge, Grid, edge_between
from omino.core.puzzle import Filling
from omino.genres.fillomino.formats.progress import parts, saved_progress
from omino.genres.fillomino.formats.unfit import extras, refuse
from omino.genres.fillomino.puzzle import Fillomino
from omino.genres.parts.penpa import Kind, Mark, Penpa, cells_with
from omino.genres.parts.pzprv3_layers import Saved

_RULES = (
    "Fillomino: give every cell a number. Equal numbers that share a side form a region, which"
    " must have exactly that many cells. A region may hold one clue, several or none."
)
_HIDDEN = "A ? may be any number."
_BORDERS = "A printed border lies between two regions."
# Penpa+ has no field for a rule and drops tags that it does not know, so the rules hold a key.
_TRINUDO = "trinudo"
_AT_MOST_THREE_KEY = "[max3]"
_AT_MOST_THREE = f"No region has more than 3 cells. {_AT_MOST_THREE_KEY}"
# A migration: links that were written before the key have only this line.
_RELEASED_AT_MOST_THREE = "No region has more than 3 cells."
_CHECK = "To finish, write all the numbers or draw all the borders."


def _more_rules(puzzle: Fillomino) -> list[str]:
    is_capped = _TRINUDO in puzzle.variants
    extra = {_HIDDEN: puzzle.hidden, _BORDERS: puzzle.borders, _AT_MOST_THREE: is_capped}
    return [*filter(extra.get, extra), _CHECK]


def _read_puzzle(grid: Grid, marks: Sequence[Mark], rules: str) -> Fillomino:
    is_capped = _AT_MOST_THREE_KEY in rules or _RELEASED_AT_MOST_THREE in rules.split("\n")
    return Fillomino(
        grid,
        tuple(_numbers(marks).items()),
        cells_with(marks, Kind.QUESTION),
        _edges(marks, Kind.BORDER),
        variants=(_TRINUDO,) * is_capped,
    )


def _write_puzzle(puzzle: Fillomino) -> list[Mark]:
    refuse("a Penpa+ link", extras(puzzle, [_TRINUDO]))
    return [
        *(Mark(Kind.NUMBER, (cell,), number) for cell, number in puzzle.numbers),
        *(Mark(Kind.QUESTION, (cell,)) for cell in sorted(puzzle.hidden)),
        *(Mark(Kind.BORDER, edge) for edge in sorted(puzzle.borders)),
    ]


def _read_position(puzzle: Fillomino, marks: Sequence[Mark]) -> Saved[Fillomino]:
    entered = {cell: number for cell, number in _numbers(marks).items() if number}
    return saved_progress(puzzle, entered, _edges(marks, Kind.BORDER), _edges(marks, Kind.JOIN))


def _write_position(puzzle: Fillomino, position: Filling) -> list[Mark]:
    clues = puzzle.clues()
    return [Mark(Kind.NUMBER, (cell,), n) for cell, n in position.items() if cell not in clues]


def _write_answer(puzzle: Fillomino, answer: Filling) -> list[Mark]:
    """The check passes over whatever is drawn on a printed mark, a `?` too."""
    numbers = [m for m in _write_position(puzzle, answer) if m.cells[0] not in puzzle.hidden]
    borders = {edge for edge in puzzle.grid.edges() if parts(answer, edge)}
    return numbers + [Mark(Kind.BORDER, edge) for edge in borders - puzzle.borders]


def _numbers(marks: Sequence[Mark]) -> dict[Cell, int]:
    return {mark.cells[0]: mark.number for mark in marks if mark.kind == Kind.NUMBER}


def _edges(marks: Sequence[Mark], kind: Kind) -> frozenset[Edge]:
    return frozenset(edge_between(*mark.cells) for mark in marks if mark.kind == kind)


PENPA = Penpa(
    rules=_RULES,
    more_rules=_more_rules,
    is_dashed=True,
    tools=(Kind.NUMBER, Kind.BORDER),
    printed_kinds=frozenset({Kind.NUMBER, Kind.QUESTION, Kind.BORDER}),
    read_puzzle=_read_puzzle,
    write_puzzle=_write_puzzle,
    entered_kinds=frozenset({Kind.NUMBER, Kind.BORDER, Kind.JOIN}),
    read_position=_read_position,
    write_position=_write_position,
    write_answer=_write_answer,
)
