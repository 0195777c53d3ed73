"""Fillomino, as the engine sees it."""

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
from omino.fillomino import drawing, givens, layers, link, picture, rows, rules, summary, typed
from omino.fillomino.puzzle import Fillomino
from omino.grid import Grid


class FillominoGenre(Genre[Fillomino]):
    name = Fillomino.genre
    link_names = ("fillomino", "fillomino01")
    tatham_name = "Filling"
    notation = typed.NOTATION
    default_size = 8

    read_layers = staticmethod(layers.read_layers)
    write_layers = staticmethod(layers.write_layers)
    read_typed_clues = staticmethod(typed.read_typed_clues)
    write_typed_clues = staticmethod(typed.write_typed_clues)
    rare_marks = staticmethod(typed.rare_marks)
    read_rows = staticmethod(rows.read_rows)
    read_typed_cell = staticmethod(rows.read_typed_cell)
    write_rows = staticmethod(rows.write_rows)
    violations = staticmethod(rules.violations)
    picture = staticmethod(picture.picture)
    shapes = staticmethod(drawing.shapes)
    notes = staticmethod(drawing.notes)
    summary = staticmethod(summary.summary)
    erasable = staticmethod(givens.erasable)
    keeping = staticmethod(givens.keeping)
    new_clue_text = staticmethod(givens.new_clue_text)

    def read_link(self, grid: Grid, flags: str, body: str) -> Fillomino:
        if flags not in ("", "t"):
            raise FormatError(f"the link has the flag {flags!r:.20}, but Fillomino has only 't'")
        numbers, hidden, borders = link.read_body(grid, body)
        return Fillomino(
            grid, tuple(numbers.items()), frozenset(hidden), frozenset(borders), flags == "t"
        )

    # The rest are imported when first used, so that no command waits for what it does not need.

    def primer(self) -> Primer[Fillomino]:
        from omino.fillomino.primer import PRIMER

        return PRIMER

    def extra_rules(self, puzzle: Fillomino) -> list[str]:
        from omino.fillomino.primer import extra_rules

        return extra_rules(puzzle)

    def playing(self, puzzle: Fillomino) -> Playing[Fillomino]:
        from omino.fillomino.playing import FillominoPlaying

        return FillominoPlaying(puzzle)

    def course(self) -> Course[Fillomino]:
        from omino.fillomino.course import COURSE

        return COURSE

    def editor(self) -> Editor[Fillomino]:
        from omino.fillomino.editor import EDITOR

        return EDITOR

    def model(self, puzzle: Fillomino, position: Filling, limit: Limit) -> Model:
        from omino.fillomino.model import FillominoModel

        return FillominoModel(puzzle, position, limit)

    def board(self, puzzle: Fillomino, position: Filling, limit: Limit) -> Board:
        from omino.fillomino.techniques import FillominoBoard

        return FillominoBoard(puzzle, position, limit)

    def planter(self) -> type[Planter[Fillomino]]:
        from omino.fillomino.planting import FillominoPlanter

        return FillominoPlanter
