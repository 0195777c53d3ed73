"""The pages that teach a genre: its rules, and a worked example."""

from collections.abc import Sequence
from typing import Any

from omino.books.layout.flow import Flow
from omino.books.layout.page import Page, PlacedScene
from omino.books.layout.paper import TypeArea
from omino.books.layout.typography import Typography
from omino.core.words import sentence
from omino.genres.parts.genre import Genre

# These are multiples of the body text's size.
_SMALLEST_CELL, _LARGEST_CELL = 1.5, 2.6
# This is a share of the type area's width.
_WIDEST_FIGURE = 0.4


def primer_pages(
    area: TypeArea,
    faces: Typography,
    genre: Genre[Any],
    extra_rules: Sequence[str],
    *,
    has_head_start: bool,
) -> list[Page]:
    primer, body = genre.primer(), faces.body
    flow = Flow(area, faces, f"How to solve {sentence(genre.name)}")
    flow.paragraph(primer.task, body)
    for number, rule in enumerate([*primer.rules, *extra_rules], 1):
        flow.paragraph(rule, body, f"{number}.", 1.6 * body.size)
    flow.paragraph(f"{primer.tip} {primer.answer_key}".strip(), body)
    if has_head_start:
        flow.paragraph(primer.head_start_key, body)
    flow.y += 0.6 * body.line_height
    _work_example(flow, genre)
    return flow.pages


def _work_example(flow: Flow, genre: Genre[Any]) -> None:
    primer, faces = genre.primer(), flow.faces
    puzzle, body = primer.example, faces.body
    names = [*(f"Step {number}" for number in range(1, len(primer.stages))), "The answer"]
    stages = [("The puzzle", primer.example_text, None)] + [
        (name, stage.text, genre.formats.read_rows(puzzle, stage.position))
        for name, stage in zip(names, primer.stages, strict=True)
    ]
    scene = genre.drawing.scene(puzzle)
    heading, gap = faces.number.line_height * 1.3, body.size

    def cell_in(room: float) -> float:
        tallest = ((room - heading + gap) / len(stages) - gap) / scene.height
        widest = flow.area.width * _WIDEST_FIGURE / scene.width
        return min(tallest, widest, _LARGEST_CELL * body.size)

    if cell_in(flow.room) < _SMALLEST_CELL * body.size:
        flow.turn_page()
    cell = max(cell_in(flow.room), faces.least_cell)
    flow.add(*faces.number.block(0, flow.y, ["A worked example"]))
    flow.y += heading
    indent = scene.width * cell + 1.5 * body.size
    for name, text, position in stages:
        lines = body.wrapped(text, flow.area.width - indent)
        height = max(scene.height * cell, (len(lines) + 1) * body.line_height)
        flow.need(height)
        flow.add(
            PlacedScene(0, flow.y, cell, puzzle, position),
            *faces.strong.block(indent, flow.y, [name]),
            *body.block(indent, flow.y + body.line_height, lines),
        )
        flow.y += height + gap
