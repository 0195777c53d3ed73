"""Fillomino in a pzprv3 file: the flag, clues, marks, the solver's numbers, then borders."""

from dataclasses import replace

from omino.core.puzzle import Filling
from omino.genres.fillomino.formats.marks import read_marks, write_marks
from omino.genres.fillomino.formats.progress import parts, saved_progress
from omino.genres.fillomino.formats.variant_link import BY_FLAG, link_flag, read_head
from omino.genres.fillomino.puzzle import Fillomino
from omino.genres.parts.pzprv3_layers import LayerReader, Saved, cell_layer, edge_layer

_GIVEN = ("X", "-X")
_DRAWN = ("1", "2")
_JOINED = ("-1", "2", "-X")
# A genre with marks has a layer for them, which also holds its holes. Elsewhere a hole is a 0.
_MARKS = {"circle": "1", "grey": "6"}
_UNMARKED, _HOLE = "0", "7"


def read_layers(reader: LayerReader) -> Saved[Fillomino]:
    flags = "".join(filter(reader.flag, BY_FLAG))
    head = read_head("pzprv3 file", reader.name, reader.variants, flags)
    clues = reader.cells("clues", r"[.-]|\d{1,18}")
    marks = reader.cells("marks", r"[.0167]") if head.marks else {}
    holes = {cell for cell, token in clues.items() if token == "0" and head.may_have_holes}
    entries = reader.cells("answer", r"([.+=%c-]|\d{1,18})(\[[\d,]*\])?")
    edges = reader.edges("borders", r"[012X]|-[1X]")
    puzzle = Fillomino(
        reader.grid,
        tuple((c, int(token)) for c, token in clues.items() if token.isdigit() and c not in holes),
        frozenset(cell for cell, token in clues.items() if token == "-"),
        frozenset(edge for edge, token in edges.items() if token in _GIVEN),
        read_marks(marks, _MARKS),
        variants=head.variants,
        holes=frozenset(holes).union(cell for cell, token in marks.items() if token == _HOLE),
    )
    entered = {}
    for cell, token in entries.items():
        digits = token.partition("[")[0]
        if digits.isdigit() and int(digits) and clues[cell] == ".":
            entered[cell] = int(digits)
    drawn = {edge for edge, token in edges.items() if token in _DRAWN}
    joined = [edge for edge, token in edges.items() if token in _JOINED]
    saved = saved_progress(puzzle, entered, drawn, joined)
    if any(not token.isdigit() and token != "." for token in entries.values()):
        return replace(saved, losses=("pencil marks", *saved.losses))
    return saved


def write_layers(puzzle: Fillomino, position: Filling) -> list[str]:
    grid, rules = puzzle.grid, puzzle.extra_rules
    clues = {cell: str(n) for cell, n in puzzle.numbers} | dict.fromkeys(puzzle.hidden, "-")
    entries = {cell: str(number) for cell, number in position.items() if cell not in clues}
    marks = write_marks(puzzle, _MARKS, "a pzprv3 file") | dict.fromkeys(puzzle.holes, _HOLE)
    edges = {}
    # Only borders can tell pzprjs the number of a `?`. Around open cells they would say too much.
    if len(position) == puzzle.cell_count and position != puzzle.clues():
        edges = {edge: "1" for edge in grid.edges() if parts(position, edge)}
    return [
        *filter(None, [link_flag(rules)]),
        *cell_layer(grid, clues if rules.marks else clues | dict.fromkeys(puzzle.holes, "0")),
        *(cell_layer(grid, dict.fromkeys(grid.cells(), _UNMARKED) | marks) if rules.marks else ()),
        *cell_layer(grid, entries),
        *edge_layer(grid, edges | dict.fromkeys(puzzle.borders, "X")),
    ]
