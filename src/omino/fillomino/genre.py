"""Fillomino, as the engine sees it."""

from omino.engine.genre import Genre, Model
from omino.engine.limit import Limit
from omino.engine.puzzle import Filling
from omino.errors import FormatError
from omino.fillomino import link, rows, rules
from omino.fillomino.puzzle import Fillomino
from omino.grid import Grid


class FillominoGenre(Genre[Fillomino]):
    name = Fillomino.genre
    link_names = ("fillomino", "fillomino01")
    default_size = 8

    read_rows = staticmethod(rows.read_rows)
    write_rows = staticmethod(rows.write_rows)
    violations = staticmethod(rules.violations)

    def read_link(self, grid: Grid, flags: str, body: str) -> Fillomino:
        if flags not in ("", "t"):
            raise FormatError(f"the link has the flag {flags!r:.20}, but Fillomino has only 't'")
        numbers, hidden, borders = link.read_body(grid, body)
        return Fillomino(
            grid, tuple(numbers.items()), frozenset(hidden), frozenset(borders), flags == "t"
        )

    def model(self, puzzle: Fillomino, position: Filling, limit: Limit) -> Model:
        # Imported here, so that commands which prove nothing do not wait for the SAT solver.
        from omino.fillomino.model import FillominoModel

        return FillominoModel(puzzle, position, limit)
