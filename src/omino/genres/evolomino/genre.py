"""Evolomino's parts, gathered as a genre."""

from __future__ import annotations

from typing import TYPE_CHECKING

from omino.core.errors import FormatError
from omino.core.grid import Grid
from omino.genres.evolomino import givens, rules
from omino.genres.evolomino.formats import link, pzprv3, rows, typed_grid
from omino.genres.evolomino.generator.options import OPTIONS
from omino.genres.evolomino.puzzle import Evolomino, arrows_from_steps
from omino.genres.evolomino.ui import drawing, families, summary, terminal
from omino.genres.parts.drawing import Drawing
from omino.genres.parts.formats import Formats
from omino.genres.parts.genre import Genre
from omino.prover.model import Prover

if TYPE_CHECKING:
    from omino.deduction.reasoner import Reasoner
    from omino.generator.composer import Composer
    from omino.generator.thinning.planter import Planter
    from omino.genres.parts.controls import Controls
    from omino.genres.parts.course import Course
    from omino.genres.parts.editor import Editor
    from omino.genres.parts.penpa import Penpa
    from omino.genres.parts.primer import Primer
    from omino.genres.parts.prompting import Prompting
    from omino.text.wording import Wording


def _read_link(grid: Grid, flags: str, body: str) -> Evolomino:
    if flags:
        raise FormatError(f"the link has the flag {flags!r:.20}, but Evolomino has no flags")
    black, printed, steps = link.read_body(grid, body)
    return Evolomino(grid, frozenset(black), frozenset(printed), arrows_from_steps(steps))


class EvolominoGenre(Genre[Evolomino]):
    name = Evolomino.genre
    default_size = 7
    own_options = OPTIONS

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
        outlines=drawing.outlines,
        supposed=drawing.supposed,
        concluded=drawing.concluded,
        black_cells=lambda puzzle: puzzle.black,
        families=families.families,
        terminal_grid=terminal.terminal_grid,
        summary=summary.summary,
    )
    givens = givens.GIVENS
    violations = staticmethod(rules.violations)

    def prover(self) -> Prover[Evolomino]:
        from omino.genres.evolomino.model import EvolominoModel, is_plainly_broken

        return Prover(EvolominoModel, rules.violations, is_plainly_broken)

    def reasoner(self) -> Reasoner[Evolomino]:
        from omino.genres.evolomino.techniques import REASONER

        return REASONER

    def wording(self) -> Wording:
        from omino.text.evolomino import WORDING

        return WORDING

    def planter(self) -> type[Planter[Evolomino]]:
        from omino.genres.evolomino.generator.planter import EvolominoPlanter

        return EvolominoPlanter

    def composer(self) -> type[Composer[Evolomino]]:
        from omino.genres.evolomino.generator.composer import EvolominoComposer

        return EvolominoComposer

    def primer(self) -> Primer[Evolomino]:
        from omino.genres.evolomino.ui.primer import PRIMER

        return PRIMER

    def prompting(self) -> Prompting[Evolomino]:
        from omino.genres.evolomino.ui.prompting import PROMPTING

        return PROMPTING

    def course(self) -> Course[Evolomino]:
        from omino.genres.evolomino.ui.course import COURSE

        return COURSE

    def controls(self, puzzle: Evolomino) -> Controls[Evolomino]:
        from omino.genres.evolomino.ui.controls import EvolominoControls

        return EvolominoControls(puzzle)

    def editor(self) -> Editor[Evolomino]:
        from omino.genres.evolomino.ui.editor import EDITOR

        return EDITOR

    def penpa(self) -> Penpa[Evolomino]:
        from omino.genres.evolomino.formats.penpa import PENPA

        return PENPA
