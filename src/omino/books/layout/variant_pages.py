"""The pages that teach a section's variants: each rule in pictures, and a solved example."""

from collections.abc import Sequence
from typing import Any

from omino.books.layout.flow import Flow
from omino.books.layout.page import Page, Picture, PlacedScene
from omino.books.layout.paper import TypeArea
from omino.books.layout.typography import Typography
from omino.books.manuscript import Item, shared_variants
from omino.books.variants import example_like
from omino.drawing import highlights
from omino.genres import genre_of, variant_pages_of
from omino.genres.parts.primer import VariantPage
from omino.languages.messages import say

# These are multiples of the body text's size.
_CELL, _SMALL_CELL, _SIGN, _SMALLEST_CELL = 2.6, 1.8, 2, 1.5


def variant_pages(
    area: TypeArea, faces: Typography, shown: Sequence[Item], book: Sequence[Item]
) -> list[Page]:
    """For the puzzles that are `shown` next. The example gives away no answer of the `book`."""
    taught = variant_pages_of(*(item.puzzle for item in shown))
    titles = shared_variants(shown)
    if titles:
        flow = Flow(area, faces, say("book-rules-of", variants=titles))
        flow.paragraph(say("book-more-rules", count=len(taught)), faces.body)
    else:
        flow = Flow(area, faces, say("book-extra-rules"))
        flow.paragraph(say("book-more-rules-in-some"), faces.body)
    cell = max(faces.least_cell, (_CELL if len(taught) == 1 else _SMALL_CELL) * faces.body.size)
    for one in taught:
        _add_rule(flow, one, cell, is_alone=bool(titles) and len(taught) == 1)
    if titles:
        _add_example(flow, shown[0], book, cell)
    return flow.pages


def _add_rule(flow: Flow, taught: VariantPage[Any], cell: float, *, is_alone: bool) -> None:
    """The rule stays on one page with its pictures. One that is alone is named by the heading."""
    faces, column = flow.faces, flow.area.width / 2
    face, sign = faces.strong.scaled(1.15) if is_alone else faces.body, _SIGN * faces.body.size
    pair, room = (taught.right, taught.wrong), column - sign - 0.5 * faces.body.size
    scenes = [
        genre_of(one.puzzle).drawing.scene(
            one.puzzle, one.position, marks=one.marks, with_rules=False
        )
        for one in pair
    ]
    cell = min(cell, *(room / scene.width for scene in scenes))
    captions = [faces.small.wrapped(one.caption, room) for one in pair]
    depth = cell * max(scene.height for scene in scenes) + 0.3 * faces.small.size
    height = depth + faces.small.line_height * max(map(len, captions))
    words = (len(face.wrapped(taught.rule, flow.area.width)) + 0.4) * face.line_height
    flow.y += 0.4 * faces.body.line_height
    flow.need(faces.number.line_height * (not is_alone) + words + height)
    if not is_alone:
        flow.add(*faces.number.block(0, flow.y, [taught.title]))
        flow.y += faces.number.line_height
    flow.paragraph(taught.rule, face)
    for x, one, scene, lines in zip((0, column), pair, scenes, captions, strict=True):
        verdict = highlights.verdict(is_right=one is taught.right)
        flow.add(
            Picture(x, flow.y + (depth - sign) / 2, 0.8 * sign, verdict),
            Picture(x + sign, flow.y, cell, scene),
            *faces.small.block(x + sign, flow.y + depth, lines),
        )
    flow.y += height + 0.6 * faces.body.line_height


def _add_example(flow: Flow, like: Item, book: Sequence[Item], cell: float) -> None:
    if not (example := example_like(like.puzzle, [item.answer for item in book])):
        return
    (puzzle, answer), faces, column = example, flow.faces, flow.area.width / 2
    body, indent, about = faces.body, _SIGN * faces.body.size, say("book-variant-example")
    scene = PlacedScene(0, 0, 1, puzzle).scene
    cell = min(max(faces.least_cell, 1.25 * cell), (column - indent - 1) / scene.width)
    words = (
        faces.number.line_height + (len(body.wrapped(about, 2 * column)) + 1.6) * body.line_height
    )
    flow.y += 0.4 * body.line_height
    # It shrinks a little before it takes a page of its own.
    fitting = (flow.room - words) / scene.height
    cell = (
        min(cell, fitting) if fitting >= max(faces.least_cell, _SMALLEST_CELL * body.size) else cell
    )
    flow.need(words + scene.height * cell)
    flow.add(*faces.number.block(0, flow.y, [say("book-solved-example")]))
    flow.y += faces.number.line_height
    flow.paragraph(about, body)
    for x, name, position in (
        (indent, say("book-the-puzzle"), None),
        (column + indent, say("book-the-answer"), answer),
    ):
        flow.add(
            *faces.strong.block(x, flow.y, [name]),
            PlacedScene(x, flow.y + 1.2 * body.line_height, cell, puzzle, position),
        )
