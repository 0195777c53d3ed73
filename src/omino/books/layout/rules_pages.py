"""The pages that teach a genre: its rules, and a worked example."""

from collections.abc import Sequence
from typing import Any

from omino.books.layout.flow import Flow
from omino.books.layout.page import Page, PlacedScene
from omino.books.layout.paper import TypeArea
from omino.books.layout.typography import Typography
from omino.genres.parts.genre import Genre
from omino.languages.messages import paragraph, say
from omino.languages.names import genre_title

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
    flow = Flow(area, faces, say("book-how-to-solve", genre=genre_title(genre.name)))
    flow.paragraph(primer.task, body)
    for number, rule in enumerate([*primer.rules, *extra_rules], 1):
        flow.paragraph(rule, body, f"{number}.", 1.6 * body.size)
    flow.paragraph(paragraph(primer.tip, primer.answer_key), body)
    if has_head_start:
        flow.paragraph(primer.head_start_key, body)
    flow.y += 0.6 * body.line_height
    _work_example(flow, genre)
    return flow.pages


def _work_example(flow: Flow, genre: Genre[Any]) -> None:
    primer, faces = genre.primer(), flow.faces
    puzzle, body = primer.example, faces.body
    steps = (say("book-example-step", number=number) for number in range(1, len(primer.stages)))
    names = [*steps, say("book-the-answer")]
    stages = [(say("book-the-puzzle"), primer.example_text, None)] + [
        (name, stage.text, genre.formats.read_rows(puzzle, stage.position))
        for name, stage in zip(names, primer.stages, strict=True)
    ]
    scene = genre.drawing.scene(puzzle)
    heading, gap = faces.number.line_height * 1.3, body.size

    def cell_in(room: float) -> float:
        tallest = ((room - heading + gap) / len(stages) - gap) / scene.height
        widest = flow.area.width * _WIDEST_FIGURE / scene.width
        return min(tallest, widest, _LARGEST_CELL * body.size)

    is_cramped = cell_in(flow.room) < _SMALLEST_CELL * body.size
    cell = max(cell_in(flow.area.height if is_cramped else flow.room), faces.least_cell)

    def measured(cell: float) -> tuple[float, list[list[str]], list[float], float]:
        indent = scene.width * cell + 1.5 * body.size
        texts = [body.wrapped(text, flow.area.width - indent) for _, text, _ in stages]
        heights = [max(scene.height * cell, (len(lines) + 1) * body.line_height) for lines in texts]
        return indent, texts, heights, heading + sum(heights) + gap * (len(heights) - 1)

    # A text may be taller than its figure. Slightly smaller figures can then save a page.
    least = max(_SMALLEST_CELL * body.size, faces.least_cell)
    cells = (cell * share for share in (1, 0.95, 0.9, 0.85) if cell * share >= least)
    cell = next((one for one in cells if measured(one)[-1] <= flow.room + 0.01), cell)
    indent, texts, heights, whole = measured(cell)
    # It stays on one page if any page can hold it.
    flow.need(whole if is_cramped and whole <= flow.area.height + 0.01 else heading + heights[0])
    flow.add(*faces.number.block(0, flow.y, [say("book-worked-example")]))
    flow.y += heading
    tops = flow.spread(heights, gap)
    for (name, _, position), lines, top in zip(stages, texts, tops, strict=True):
        flow.add(
            PlacedScene(0, top, cell, puzzle, position),
            *faces.strong.block(indent, top, [name]),
            *body.block(indent, top + body.line_height, lines),
        )
