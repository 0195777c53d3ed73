"""Game ids of Filling, the Fillomino in Simon Tatham's puzzle collection."""

import re
from collections.abc import Iterator
from string import ascii_lowercase
from typing import Any

from omino.core.errors import FormatError, OminoError, UnfitFormatError
from omino.core.grid import Grid
from omino.core.puzzle import Puzzle
from omino.core.words import listed
from omino.formats.entry import BadEntry, Entry
from omino.formats.lines import Lines, TextLine
from omino.formats.pzpr import side_in
from omino.genres import GENRES, genre_of
from omino.genres.parts.genre import Genre
from omino.languages.messages import Message

GAME = "Filling"
_LARGEST_NUMBER = 9
_SIZE = r"(?P<width>\d++)(?:[xX×](?P<height>\d++))?(?P<kind>[:#]|%23)"
_BARE_ID = re.compile(rf"(?!\d+:$){_SIZE}(?P<body>\S*?)[.,;]?")
# Among other words, only a size with both sides tells an id from a time of day.
_ID_IN_PROSE = re.compile(
    rf"(?:filling\.html#|(?<![\w.#])(?=\d++x\d++[:#][a-z]*+\d)){_SIZE}(?P<body>\w+)"
)


def opens(line: TextLine, lines: Lines) -> bool:
    return any(_ids_in(line.plain))


def read(line: TextLine, lines: Lines) -> Iterator[Entry | BadEntry]:
    for match in _ids_in(line.plain):
        try:
            yield Entry(line.number, _puzzle(match))
        except OminoError as error:
            yield BadEntry(line.number, error)


def read_id(text: str) -> Puzzle:
    if not (match := _BARE_ID.fullmatch(text)):
        raise FormatError(f"{text!r:.40} is not a game id")
    return _puzzle(match)


def write(puzzle: Puzzle) -> str:
    genre = genre_of(puzzle)
    require_genre(genre)
    if marks := genre.formats.rare_marks(puzzle):
        raise UnfitFormatError(f"Tatham's {GAME} cannot hold this puzzle's {listed(marks)}")
    clues = puzzle.clues()
    for cell, number in clues.items():
        if number > largest_number(puzzle.grid):
            raise FormatError(f"the clue at {cell} is {number}, but {number_limit(puzzle.grid)}")
    digits = "".join(str(clues.get(cell, 0)) for cell in puzzle.grid.cells())
    body = re.sub("0{1,26}", lambda run: ascii_lowercase[len(run[0]) - 1], digits)
    return f"{puzzle.grid}:{body}"


def require_genre(genre: Genre[Any]) -> None:
    if genre.formats.tatham_name != GAME:
        raise UnfitFormatError(
            Message("refusal-unfit-genre", genre=Message(f"genre-{genre.name}")),
            ("url", "json", "pzprv3", "grid"),
        )


def largest_number(grid: Grid) -> int:
    """The largest number that the game takes, as a clue or from the player."""
    return min(_LARGEST_NUMBER, max(grid.width, grid.height, 3))


def number_limit(grid: Grid) -> str:
    return f"Tatham's {GAME} takes no number above {largest_number(grid)} in a grid of {grid}"


def _ids_in(text: str) -> Iterator[re.Match[str]]:
    if bare := _BARE_ID.fullmatch(text):
        return iter([bare])
    return _ID_IN_PROSE.finditer(text) if ":" in text or "#" in text else iter([])


def _puzzle(match: re.Match[str]) -> Puzzle:
    if match["kind"] != ":":
        raise FormatError(
            "this is a random seed of Tatham's, which only his generator can turn into clues:"
            " give the game's 'Game ID', which has a ':' after its size"
        )
    width = side_in("game id", "width", match["width"])
    grid = Grid(width, side_in("game id", "height", match["height"] or match["width"]))
    if stray := re.search("[^0-9a-z]", match["body"]):
        raise FormatError(
            f"the game id is garbled at {stray[0]!r}, character {stray.end()} after its ':'"
        )
    digits = ""
    for sign in match["body"][: grid.area + 1]:
        digits += sign if sign.isdigit() else "0" * (ascii_lowercase.index(sign) + 1)
    if len(digits) < grid.area:
        raise FormatError(
            f"the game id is too short: it holds {len(digits)} of the {grid.area} cells of"
            f" a {grid} grid, so it was probably cut"
        )
    if len(digits) > grid.area:
        raise FormatError(f"the game id is too long for the {grid.area} cells of a {grid} grid")
    genre = next(genre for genre in GENRES if genre.formats.tatham_name == GAME)
    clues = {cell: sign for cell, sign in zip(grid.cells(), digits, strict=True) if sign != "0"}
    puzzle: Puzzle = genre.formats.read_typed_clues(grid, clues)
    return puzzle
