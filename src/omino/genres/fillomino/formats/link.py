"""The body of a Fillomino link: cells, then a variant's marks, then any given borders."""

from collections.abc import Collection, Mapping, Sequence
from operator import mul
from typing import NamedTuple

from omino.core.grid import Cell, Edge, Grid
from omino.genres.fillomino.variants.variant import Mark
from omino.genres.parts.link_body import DIGITS, BodyReader

# A prefix, how many hex digits follow it, and what is added to their value.
_PREFIXES = {
    "-": (2, 0),
    "+": (3, 0),
    "=": (3, 4096),
    "@": (3, 8192),
    "%": (3, 8192),
    "*": (4, 12240),
    "$": (5, 77776),
}
LARGEST_CLUE = 77776 + 16**5 - 1
_LONGEST_RUN = 20
# One digit holds the marks of three cells, each as 0 for none, 1 or 2.
_MARK_WEIGHTS = (9, 3, 1)


class Body(NamedTuple):
    numbers: Mapping[Cell, int]
    """A hole is a 0."""
    hidden: Collection[Cell]
    borders: Collection[Edge]
    marks: Mapping[Cell, str]


def read_body(grid: Grid, body: str, kinds: Sequence[Mark]) -> Body:
    if not body:
        return Body({}, [], [], {})
    reader = BodyReader(body)
    numbers, hidden = _read_cells(reader, grid.cells())
    marks = _read_marks(reader, grid.cells(), kinds) if kinds else {}
    borders = []
    if not reader.at_end:
        borders += _read_borders(reader, grid.vertical_edges())
        borders += _read_borders(reader, grid.horizontal_edges())
    reader.finish()
    return Body(numbers, hidden, borders, marks)


def write_body(grid: Grid, body: Body, kinds: Sequence[Mark]) -> str:
    numbers, hidden, borders, marks = body
    tokens = []
    run = 0
    for cell in grid.cells():
        clue = _write_number(numbers[cell]) if cell in numbers else "." if cell in hidden else ""
        run += not clue
        if run and (clue or run == _LONGEST_RUN):
            tokens.append(DIGITS[15 + run])
            run = 0
        tokens.append(clue)
    if run:
        tokens.append(DIGITS[15 + run])
    if kinds:
        tokens += _write_marks(grid.cells(), marks, kinds)
    if borders:
        tokens += _write_borders(grid.vertical_edges(), borders)
        tokens += _write_borders(grid.horizontal_edges(), borders)
    return "".join(tokens)


def _read_cells(reader: BodyReader, cells: list[Cell]) -> tuple[dict[Cell, int], list[Cell]]:
    numbers = {}
    hidden = []
    place = 0
    while place < len(cells):
        character = reader.character("cells")
        value = DIGITS.find(character)
        if value > 15:
            place += value - 15
            if place > len(cells):
                raise reader.error("it runs past the last cell, so the link is too long")
            continue
        if character == ".":
            hidden.append(cells[place])
        elif character in _PREFIXES:
            length, start = _PREFIXES[character]
            digits = [reader.digit(16, "digits of a clue") for _ in range(length)]
            numbers[cells[place]] = start + int("".join(DIGITS[digit] for digit in digits), 16)
        elif value < 0:
            raise reader.error("it cannot stand in the cells")
        else:
            numbers[cells[place]] = value
        place += 1
    return numbers, hidden


def _write_number(number: int) -> str:
    if number < 16:
        return DIGITS[number]
    for prefix, (length, start) in _PREFIXES.items():
        # puzz.link changes from "@" to "*" before three digits run out.
        if number < (12240 if prefix in "@%" else start + 16**length):
            return f"{prefix}{number - start:0{length}x}"
    raise AssertionError("a puzzle holds no clue above LARGEST_CLUE")


def _read_marks(reader: BodyReader, cells: list[Cell], kinds: Sequence[Mark]) -> dict[Cell, str]:
    marks = {}
    for start in range(0, len(cells), len(_MARK_WEIGHTS)):
        digit = reader.digit(27, "marks")
        for place, weight in enumerate(_MARK_WEIGHTS, start):
            if value := digit // weight % 3:
                if place >= len(cells) or value > len(kinds):
                    raise reader.error("it holds a mark that this grid cannot have")
                marks[cells[place]] = kinds[value - 1].kind
    return marks


def _write_marks(cells: list[Cell], marks: Mapping[Cell, str], kinds: Sequence[Mark]) -> list[str]:
    value_of = {mark.kind: value for value, mark in enumerate(kinds, 1)}
    values = [value_of[marks[cell]] if cell in marks else 0 for cell in cells]
    return [
        DIGITS[sum(map(mul, values[start : start + len(_MARK_WEIGHTS)], _MARK_WEIGHTS))]
        for start in range(0, len(cells), len(_MARK_WEIGHTS))
    ]


def _read_borders(reader: BodyReader, edges: list[Edge]) -> list[Edge]:
    bits = ""
    while len(bits) < len(edges):
        bits += f"{reader.digit(32, 'borders'):05b}"
    if "1" in bits[len(edges) :]:
        raise reader.error("it puts a border past the last edge")
    return [edge for edge, bit in zip(edges, bits, strict=False) if bit == "1"]


def _write_borders(edges: list[Edge], borders: Collection[Edge]) -> list[str]:
    bits = "".join("1" if edge in borders else "0" for edge in edges)
    return [DIGITS[int(bits[i : i + 5].ljust(5, "0"), 2)] for i in range(0, len(bits), 5)]
