"""Fillomino in Penpa+: numbers and borders, both printed and entered."""

from collections.abc import Sequence

from omino.core.errors import PuzzleError
from omino.core.grid import Cell, Edge, Grid, edge_between
from omino.core.puzzle import Filling
from omino.drawing.holes import enclosed_holes
from omino.genres.fillomino.formats.marks import read_marks, variants_of, write_marks
from omino.genres.fillomino.formats.progress import parts, saved_progress
from omino.genres.fillomino.puzzle import Fillomino
from omino.genres.fillomino.variants import VARIANTS
from omino.genres.parts.penpa import HOLES_KEY, Kind, Mark, Penpa, cells_with
from omino.genres.parts.pzprv3_layers import Saved
from omino.languages.catalogue import ENGLISH
from omino.languages.messages import speaking

_RULES = (
    "Fillomino: give every cell a number. Equal numbers that share a side form a region, which"
    " must have exactly that many cells. A region may hold one clue, several or none."
)
_HIDDEN = "A ? may be any number."
_BORDERS = "A printed border lies between two regions."
_HOLES = f"A hole in the grid is in no region, and nothing touches through it. {HOLES_KEY}"
_CHECK = "To finish, write all the numbers or draw all the borders."
_MARKS = {"circle": Kind.CIRCLE, "grey": Kind.GREY}
# A migration: Trinudo's line is older than the others, and the first links had it with no key.
_TRINUDO = "trinudo"
_AT_MOST_THREE = "No region has more than 3 cells."


def _key(name: str) -> str:
    """Penpa+ has no field for a rule and drops tags that it does not know, so the rules hold it."""
    return "[max3]" if name == _TRINUDO else f"[{name}]"


@speaking(ENGLISH)
def _more_rules(puzzle: Fillomino) -> list[str]:
    extra = {_HIDDEN: puzzle.hidden, _BORDERS: puzzle.borders, _HOLES: puzzle.holes}
    variants = (
        f"{_AT_MOST_THREE if one.name == _TRINUDO else one.sentence} {_key(one.name)}"
        for one in puzzle.extra_rules
    )
    return [*filter(extra.get, extra), *variants, _CHECK]


@speaking(ENGLISH)
def _title_of(puzzle: Fillomino) -> str:
    titles = ", ".join(one.title for one in puzzle.extra_rules)
    return f"Fillomino ({titles})" if titles else "Fillomino"


def _read_puzzle(grid: Grid, marks: Sequence[Mark], rules: str) -> Fillomino:
    keyed = [name for name in VARIANTS if _key(name) in rules]
    keyed += [_TRINUDO] * (_AT_MOST_THREE in rules.split("\n"))
    if both := cells_with(marks, Kind.CIRCLE) & cells_with(marks, Kind.GREY):
        raise PuzzleError(f"{min(both)} has a circle and is grey, but can have only one mark")
    marked = read_marks({m.cells[0]: m.kind for m in marks if m.kind in _MARKS.values()}, _MARKS)
    return Fillomino(
        grid,
        tuple(_numbers(marks).items()),
        cells_with(marks, Kind.QUESTION),
        _edges(marks, Kind.BORDER),
        marked,
        variants=(*keyed, *variants_of(marked)),
        holes=cells_with(marks, Kind.HOLE),
    )


def _write_puzzle(puzzle: Fillomino) -> list[Mark]:
    kinds = write_marks(puzzle, _MARKS, "a Penpa+ link")
    return [
        *(Mark(Kind.NUMBER, (cell,), number) for cell, number in puzzle.numbers),
        *(Mark(Kind.QUESTION, (cell,)) for cell in sorted(puzzle.hidden)),
        *(Mark(Kind.BORDER, edge) for edge in sorted(puzzle.borders)),
        *(Mark(kind, (cell,)) for cell, kind in kinds.items()),
        # With a frame all round it, a hole would look like a cell.
        *(Mark(Kind.BLACK, (cell,)) for cell in enclosed_holes(puzzle)),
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
    title_of=_title_of,
    is_dashed=True,
    tools=(Kind.NUMBER, Kind.BORDER),
    printed_kinds=frozenset({Kind.NUMBER, Kind.QUESTION, Kind.BORDER, Kind.HOLE, *_MARKS.values()}),
    read_puzzle=_read_puzzle,
    write_puzzle=_write_puzzle,
    entered_kinds=frozenset({Kind.NUMBER, Kind.BORDER, Kind.JOIN}),
    read_position=_read_position,
    write_position=_write_position,
    write_answer=_write_answer,
)
