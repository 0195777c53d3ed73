"""The key to what a game's own grid shows. Each sample is cut out of a genre's worked example."""

from collections.abc import Iterator
from typing import Any

from omino.app.request import Reply
from omino.core.scene import Line, Role, Scene, Shape
from omino.drawing.grid_scene import cell_under
from omino.genres.parts.genre import Genre
from omino.languages.messages import Message

_MEANINGS = {
    Role.CLUE: Message("legend-clue"),
    Role.ENTRY: Message("legend-entry"),
    Role.BORDER: Message("legend-border"),
    Role.BLACK_CELL: Message("legend-black"),
    Role.PRINTED_SQUARE: Message("legend-printed-square"),
    Role.DRAWN_SQUARE: Message("legend-drawn-square"),
    Role.DOT: Message("legend-dot"),
    Role.PLUS: Message("legend-plus"),
}


def grid_key(genre: Genre[Any]) -> Iterator[Reply]:
    primer = genre.primer()
    samples = {
        shape.role: shape
        for stage in primer.stages
        for shape in genre.drawing.shapes(
            primer.example, genre.formats.read_rows(primer.example, stage.position)
        )
    }
    answer = genre.formats.read_rows(primer.example, primer.stages[-1].position)
    for shape in genre.drawing.drawn(primer.example, answer, as_answer=True):
        samples.setdefault(shape.role, shape)
    for role, meaning in _MEANINGS.items():
        if role in samples:
            yield {"scene": _cut_out(samples[role]).as_json(), "meaning": meaning}


def _cut_out(shape: Shape) -> Scene:
    if isinstance(shape, Line):
        start, end, *_ = shape.points
        return Scene((start.x + end.x - 1) / 2, (start.y + end.y - 1) / 2, 1, 1, (shape,))
    row, col = cell_under(shape)
    return Scene(col, row, 1, 1, (shape,))
