"""Evolomino's parts, gathered as a genre."""

from collections.abc import Sequence
from types import MappingProxyType

from omino.core.errors import FormatError
from omino.core.grid import Grid
from omino.genres.evolomino import givens, rules
from omino.genres.evolomino.formats import link, pzprv3, rows, typed_grid
from omino.genres.evolomino.generator.options import MAX_BLOCK, OPTIONS, THEMES
from omino.genres.evolomino.puzzle import Evolomino, arrows_from_steps
from omino.genres.evolomino.ui import drawing, families, summary, terminal
from omino.genres.parts.drawing import Drawing
from omino.genres.parts.formats import Formats
from omino.genres.parts.genre import Genre


def _read_link(
    grid: Grid, flags: str, body: str, _link_name: str, _names: Sequence[str]
) -> Evolomino:
    if flags:
        raise FormatError(f"the link has the flag {flags!r:.20}, but Evolomino has no flags")
    black, printed, steps = link.read_body(grid, body)
    return Evolomino(grid, frozenset(black), frozenset(printed), arrows_from_steps(steps))


class EvolominoGenre(Genre[Evolomino]):
    name = Evolomino.genre
    default_size = 7
    own_options = OPTIONS
    beginners_settings = MappingProxyType({MAX_BLOCK.name: 4})
    themes = THEMES

    formats = Formats(
        link_names=("evolmino",),
        read_link=_read_link,
        read_layers=pzprv3.read_layers,
        write_layers=pzprv3.write_layers,
        notation=typed_grid.NOTATION,
        read_typed_clues=typed_grid.read_typed_clues,
        write_typed_clues=typed_grid.write_typed_clues,
        read_rows=rows.read_rows,
        read_typed_cell=rows.read_typed_cell,
        write_rows=rows.write_rows,
    )
    drawing = Drawing(
        shapes=drawing.shapes,
        answer_shapes=drawing.answer_shapes,
        supposed=drawing.supposed,
        concluded=drawing.concluded,
        head_start=drawing.head_start,
        black_cells=lambda puzzle: puzzle.black,
        families=families.families,
        terminal_grid=terminal.terminal_grid,
        tally=summary.tally,
        tallied_summary=summary.summary,
    )
    givens = givens.GIVENS
    broken_rules = staticmethod(rules.broken_rules)
