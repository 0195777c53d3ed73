"""Evolomino, as the engine sees it."""

from omino.engine.genre import Genre, Model
from omino.engine.limit import Limit
from omino.engine.puzzle import Filling
from omino.errors import FormatError
from omino.evolomino import link, rows, rules
from omino.evolomino.puzzle import Evolomino, arrows_from_steps
from omino.grid import Grid


class EvolominoGenre(Genre[Evolomino]):
    name = Evolomino.genre
    link_names = ("evolmino",)
    default_size = 7

    read_rows = staticmethod(rows.read_rows)
    write_rows = staticmethod(rows.write_rows)
    violations = staticmethod(rules.violations)

    def read_link(self, grid: Grid, flags: str, body: str) -> Evolomino:
        if flags:
            raise FormatError(f"the link has the flag {flags!r:.20}, but Evolomino has no flags")
        black, printed, steps = link.read_body(grid, body)
        return Evolomino(grid, frozenset(black), frozenset(printed), arrows_from_steps(steps))

    def model(self, puzzle: Evolomino, position: Filling, limit: Limit) -> Model:
        # Imported here, so that commands which prove nothing do not wait for the SAT solver.
        from omino.evolomino.model import EvolominoModel

        return EvolominoModel(puzzle, position, limit)
