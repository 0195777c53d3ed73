"""Fillomino's parts, gathered as a genre."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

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
        concluded=drawing.concluded,
        taken_corners=drawing.taken_corners,
        families=families.families,
        terminal_grid=terminal.terminal_grid,
        summary=summary.summary,
    )
    givens = givens.GIVENS
    violations = staticmethod(rules.violations)

    def is_solved(self, puzzle: Fillomino, position: Filling) -> bool:
        return rules.is_solved(puzzle, position)

    def prover(self) -> Prover[Fillomino]:
        from omino.genres.fillomino.model import FillominoModel, is_plainly_broken

        return Prover(FillominoModel, rules.violations, is_plainly_broken)

    def reasoner(self) -> Reasoner[Fillomino]:
        from omino.genres.fillomino.techniques import REASONER

        return REASONER

    def wording(self) -> Wording:
        from omino.text.fillomino import WORDING

        return WORDING

    def planter(self) -> type[Planter[Fillomino]]:
        from omino.genres.fillomino.generator.quick.planter import FillominoPlanter

        return FillominoPlanter

    def composer(self) -> type[Composer[Fillomino]]:
        from omino.genres.fillomino.generator.composer import FillominoComposer

        return FillominoComposer

    def primer(self) -> Primer[Fillomino]:
        from omino.genres.fillomino.ui.primer import PRIMER

        return PRIMER

    def prompting(self) -> Prompting[Fillomino]:
        from omino.genres.fillomino.ui.prompting import PROMPTING

        return PROMPTING

    def course(self) -> Course[Fillomino]:
        from omino.genres.fillomino.ui.course import COURSE

        return COURSE

    def controls(self, puzzle: Fillomino) -> Controls[Fillomino]:
        from omino.genres.fillomino.ui.controls import FillominoControls

        return FillominoControls(puzzle)

    def editor(self) -> Editor[Fillomino]:
        from omino.genres.fillomino.ui.editor import EDITOR

        return EDITOR

    def penpa(self) -> Penpa[Fillomino]:
        from omino.genres.fillomino.formats.penpa import PENPA

        return PENPA
