"""puzz.link links."""

from omino.engine.puzzle import Puzzle
from omino.genres import genre_named
from omino.grid import Grid


def read_link(text: str) -> Puzzle:
    name, *parts = text.rpartition("?")[2].split("/")
    flags = "" if parts[0].isdigit() else parts.pop(0)
    width, height, body = [*parts, ""][:3]
    puzzle: Puzzle = genre_named(name).read_link(Grid(int(width), int(height)), flags, body)
    return puzzle
