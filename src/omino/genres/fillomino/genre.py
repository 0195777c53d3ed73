"""Fillomino's parts, gathered as a genre."""

from dataclasses import replace

from omino.core.errors import FormatError
from omino.core.grid import Grid
from omino.core.puzzle import Filling
from omino.genres.fillomino import givens, rules
from omino.genres.fillomino.formats import link, pzprv3, rows, typed_grid
from omino.genres.fillomino.generator.options import OPTIONS
from omino.genres.fillomino.puzzle import Fillomino
from omino.genres.fillomino.ui import drawing, families, summary, terminal
from omino.genres.parts.drawing import Drawing
from omino.genres.parts.formats import Formats
from omino.genres.parts.genre import Genre


def _read_link(grid: Grid, flags: str, body: str) -> Fillomino:
    if flags not in ("", "t"):
        raise FormatError(f"the link has the flag {flags!r:.20}, but Fillomino has only 't'")
    numbers, hidden, borders = link.read_body(grid, body)
    return Fillomino(
        grid, tuple(numbers.items()), frozenset(hidden), frozenset(borders), flags == "t"
    )


class FillominoGenre(Genre[Fillomino]):
    name = Fillomino.genre
    default_size = 8
    own_options = OPTIONS
    untaught = ("printed-border",)

    formats = Formats(
        link_names=("fillomino", "fillomino01"),
        tatham_name="Filling",
        read_link=_read_link,
        read_layers=pzprv3.read_layers,
        write_layers=pzprv3.write_layers,
        notation=typed_grid.NOTATION,
        read_typed_clues=typed_grid.read_typed_clues,
        write_typed_clues=typed_grid.write_typed_clues,
        rare_marks=typed_grid.rare_marks,
        with_borders=lambda puzzle, borders: replace(puzzle, borders=borders),
        variants={"trinudo": lambda puzzle: replace(puzzle, at_most_three=True)},
        read_rows=rows.read_rows,
        read_typed_cell=rows.read_typed_cell,
        write_rows=rows.write_rows,
    )
    drawing = Drawing(
        shapes=drawing.shapes,
        is_dashed=True,
        notes=drawing.notes,
        supposed=drawing.supposed,
        supposed_borders=drawing.supposed_borders,
        concluded=drawing.concluded,
        head_start=drawing.head_start,
        taken_corners=drawing.taken_corners,
        families=families.families,
        terminal_grid=terminal.terminal_grid,
        summary=summary.summary,
    )
    givens = givens.GIVENS
    violations = staticmethod(rules.violations)

    def is_solved(self, puzzle: Fillomino, position: Filling) -> bool:
        return rules.is_solved(puzzle, position)
