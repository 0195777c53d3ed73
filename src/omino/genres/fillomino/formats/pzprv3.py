"""Fillomino in a pzprv3 file: the flag, clues, the solver's numbers, then borders."""

from dataclasses import replace

from omino.core.puzzle import Filling
from omino.genres.fillomino.formats.progress import parts, saved_progress
from omino.genres.fillomino.formats.unfit import extras, refuse
from omino.genres.fillomino.formats.variant_link import BY_FLAG
from omino.genres.fillomino.puzzle import Fillomino
from omino.genres.parts.pzprv3_layers import LayerReader, Saved, cell_layer, edge_layer

_GIVEN = ("X", "-X")
_DRAWN = ("1", "2")
_JOINED = ("-1", "2", "-X")


def read_layers(reader: LayerReader) -> Saved[Fillomino]:
    variants = tuple(one.name for flag, one in BY_FLAG.items() if reader.flag(flag))
    clues = reader.cells("clues", r"[.-]|\d{1,18}")
    entries = reader.cells("answer", r"([.+=%c-]|\d{1,18})(\[[\d,]*\])?")
    edges = reader.edges("borders", r"[012X]|-[1X]")
    puzzle = Fillomino(
        reader.grid,
        tuple((cell, int(token)) for cell, token in clues.items() if token.isdigit()),
        frozenset(cell for cell, token in clues.items() if token == "-"),
        frozenset(edge for edge, token in edges.items() if token in _GIVEN),
        variants=variants,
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
    refuse("a pzprv3 file", extras(puzzle, [one.name for one in BY_FLAG.values()]))
    grid = puzzle.grid
    clues = {cell: str(n) for cell, n in puzzle.numbers} | dict.fromkeys(puzzle.hidden, "-")
    entries = {cell: str(number) for cell, number in position.items() if cell not in clues}
    edges = {}
    # Only borders can tell pzprjs the number of a `?`. Around open cells they would say too much.
    if len(position) == grid.area and position != puzzle.clues():
        edges = {edge: "1" for edge in grid.edges() if parts(position, edge)}
    return [
        *(one.link_flag for one in puzzle.extra_rules),
        *cell_layer(grid, clues),
        *cell_layer(grid, entries),
        *edge_layer(grid, edges | dict.fromkeys(puzzle.borders, "X")),
    ]
