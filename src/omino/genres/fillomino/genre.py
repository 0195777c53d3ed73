"""Fillomino's parts, gathered as a genre."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from types import MappingProxyType

from omino.core.grid import Grid
from omino.core.puzzle import Filling
from omino.genres.fillomino import givens, rules
from omino.genres.fillomino.formats import link, marks, pzprv3, rows, typed_grid, variant_link
from omino.genres.fillomino.generator.options import MAX_REGION, OPTIONS, UNCLUED
from omino.genres.fillomino.puzzle import Fillomino
from omino.genres.fillomino.ui import drawing, families, summary, terminal
from omino.genres.fillomino.variants import VARIANTS
from omino.genres.parts.drawing import Drawing
from omino.genres.parts.formats import Formats
from omino.genres.parts.genre import Genre


def _read_link(
    grid: Grid, flags: str, body: str, link_name: str, names: Sequence[str]
) -> Fillomino:
    head = variant_link.read_head("link", link_name, names, flags)
    numbers, hidden, borders, marked = link.read_body(grid, body, head.marks)
    holes = frozenset(cell for cell, n in numbers.items() if head.may_have_holes and n == 0)
    return Fillomino(
        grid,
        tuple(clue for clue in numbers.items() if clue[0] not in holes),
        frozenset(hidden),
        frozenset(borders),
        tuple(marked.items()),
        variants=head.variants,
        holes=holes,
    )


def _with_variant(name: str, puzzle: Fillomino) -> Fillomino:
    return puzzle.with_variants([*puzzle.variants, name])


class FillominoGenre(Genre[Fillomino]):
    name = Fillomino.genre
    default_size = 8
    own_options = OPTIONS
    beginners_settings = MappingProxyType({MAX_REGION.name: 4, UNCLUED.name: "none"})
    untaught = ("printed-border",)

    formats = Formats(
        link_names=("fillomino", "fillomino01"),
        tatham_name="Filling",
        read_link=_read_link,
        variant_link_names=tuple(variant_link.BY_LINK_NAME),
        read_layers=pzprv3.read_layers,
        write_layers=pzprv3.write_layers,
        notation=typed_grid.NOTATION,
        read_typed_clues=typed_grid.read_typed_clues,
        write_typed_clues=typed_grid.write_typed_clues,
        rare_marks=typed_grid.rare_marks,
        with_borders=lambda puzzle, borders: replace(puzzle, borders=borders),
        variants={name: partial(_with_variant, name) for name in VARIANTS},
        first_mark=marks.first_mark,
        read_rows=rows.read_rows,
        read_typed_cell=rows.read_typed_cell,
        write_rows=rows.write_rows,
    )
    drawing = Drawing(
        shapes=drawing.shapes,
        answer_shapes=drawing.answer_shapes,
        is_dashed=True,
        notes=drawing.notes,
        supposed=drawing.supposed,
        supposed_borders=drawing.supposed_borders,
        concluded=drawing.concluded,
        head_start=drawing.head_start,
        has_rings=drawing.has_rings,
        taken_corners=drawing.taken_corners,
        families=families.families,
        terminal_grid=terminal.terminal_grid,
        tally=summary.tally,
        tallied_summary=summary.summary,
    )
    givens = givens.GIVENS
    broken_rules = staticmethod(rules.broken_rules)

    def is_solved(self, puzzle: Fillomino, position: Filling) -> bool:
        return rules.is_solved(puzzle, position)
