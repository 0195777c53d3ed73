"""Evolomino, as the engine sees it."""

from omino.engine.course import Course
from omino.engine.editor import Editor
from omino.engine.genre import Genre, Model
from omino.engine.limit import Limit
from omino.engine.planter import Planter
from omino.engine.playing import Playing
from omino.engine.primer import Primer
from omino.engine.puzzle import Filling
from omino.engine.technique import Board
from omino.errors import FormatError
from omino.evolomino import drawing, givens, layers, link, picture, rows, rules, summary, typed
from omino.evolomino.puzzle import Evolomino, arrows_from_steps
from omino.grid import Grid


class EvolominoGenre(Genre[Evolomino]):
    name = Evolomino.genre
    link_names = ("evolmino",)
    notation = typed.NOTATION
    default_size = 7

    read_layers = staticmethod(layers.read_layers)
    write_layers = staticmethod(layers.write_layers)
    read_typed_clues = staticmethod(typed.read_typed_clues)
    write_typed_clues = staticmethod(typed.write_typed_clues)
    read_rows = staticmethod(rows.read_rows)
    read_typed_cell = staticmethod(rows.read_typed_cell)
    write_rows = staticmethod(rows.write_rows)
    violations = staticmethod(rules.violations)
    picture = staticmethod(picture.picture)
    shapes = staticmethod(drawing.shapes)
    summary = staticmethod(summary.summary)
    erasable = staticmethod(givens.erasable)
    keeping = staticmethod(givens.keeping)
    new_clue_text = staticmethod(givens.new_clue_text)

    def read_link(self, grid: Grid, flags: str, body: str) -> Evolomino:
        if flags:
            raise FormatError(f"the link has the flag {flags!r:.20}, but Evolomino has no flags")
        black, printed, steps = link.read_body(grid, body)
        return Evolomino(grid, frozenset(black), frozenset(printed), arrows_from_steps(steps))

    # The rest are imported when first used, so that no command waits for what it does not need.

    def primer(self) -> Primer[Evolomino]:
        from omino.evolomino.primer import PRIMER

        return PRIMER

    def playing(self, puzzle: Evolomino) -> Playing[Evolomino]:
        from omino.evolomino.playing import EvolominoPlaying

        return EvolominoPlaying(puzzle)

    def course(self) -> Course[Evolomino]:
        from omino.evolomino.course import COURSE

        return COURSE

    def editor(self) -> Editor[Evolomino]:
        from omino.evolomino.editor import EDITOR

        return EDITOR

    def model(self, puzzle: Evolomino, position: Filling, limit: Limit) -> Model:
        from omino.evolomino.model import EvolominoModel

        return EvolominoModel(puzzle, position, limit)

    def board(self, puzzle: Evolomino, position: Filling, limit: Limit) -> Board:
        from omino.evolomino.techniques import EvolominoBoard

        return EvolominoBoard(puzzle, position, limit)

    def planter(self) -> type[Planter[Evolomino]]:
        from omino.evolomino.planting import EvolominoPlanter

        return EvolominoPlanter
