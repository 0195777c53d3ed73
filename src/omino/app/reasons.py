"""The parts of some steps, as the app shows them: each a sentence, and shapes to lay on a grid."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from omino.app.request import Reply
from omino.core.grid import Cell
from omino.core.puzzle import Filling, Puzzle
from omino.core.scene import Role, shape_as_json
from omino.deduction.reason import Mark
from omino.genres import genre_of
from omino.genres.parts.controls import Controls
from omino.genres.parts.genre import Genre
from omino.genres.parts.primer import Term
from omino.languages.messages import in_a_row, say
from omino.text.phrases import coordinates, look
from omino.text.technique_names import technique_heading, technique_name
from omino.walkthrough.pictures import (
    KeyEntry,
    beside_scene,
    entries_shown,
    part_shapes,
    struck_values,
    whole_key,
)
from omino.walkthrough.steps import IllustratedStep, Illustration, with_positions

_FEWEST_FLAGS, _MOST_FLAGS = 3, 5


def reasons(
    puzzle: Puzzle, position: Filling, steps: Iterable[IllustratedStep], *, on_one_grid: bool = True
) -> Reply:
    """With `on_one_grid`, every part is laid on `position`, so it draws what earlier steps set.

    Otherwise each is laid on the position before its own step.
    """
    genre, key = genre_of(puzzle), whole_key(puzzle)
    controls = genre.controls(puzzle)
    parts = []
    for place, (before, one) in enumerate(with_positions(position, steps)):
        lesson = lesson_for(puzzle, one.technique_id)
        earlier = sorted(before.items() - position.items()) if on_one_grid else []
        for part, illustration in zip(one.step.parts, one.illustrations, strict=True):
            shapes = [*part_shapes(puzzle, before, illustration)]
            for cell, value in earlier:
                shapes += genre.drawing.concluded(puzzle, cell, value)
            beside = beside_scene(illustration)
            roles = {shape.role for shape in (*shapes, *(beside.shapes if beside else ()))}
            parts.append(
                {
                    "step": place,
                    "name": technique_name(one.technique_id),
                    "title": one.title,
                    "heading": technique_heading(one.technique_id),
                    "lesson": lesson,
                    "text": part.text,
                    "supposition": illustration.supposition,
                    "beside": beside and beside.as_json(),
                    "cells": part.cells,
                    "shapes": list(map(shape_as_json, shapes)),
                    "remarks": _remarks(controls, before, illustration),
                    "key": [index for index, entry in enumerate(key) if entry.roles & roles],
                }
            )
    return {"parts": parts, "key": key_of(key), "terms": terms_of(genre), "roles": list(Role)}


def lesson_for(puzzle: Puzzle, technique_id: str) -> str | None:
    """A technique that argues from a variant has no lesson of its own, so the variant's serves."""
    lessons = genre_of(puzzle).course().lessons
    if any(lesson.teaches(technique_id) for lesson in lessons):
        return technique_id
    own = [lesson for lesson in lessons if lesson.variant in puzzle.variants]
    own.sort(key=lambda lesson: lesson.technique_id != technique_id)
    return own[0].slug if own else None


def key_of(key: Iterable[KeyEntry]) -> list[Reply]:
    return [{"scene": one.sample.as_json(), "meaning": one.meaning} for one in key]


def terms_of(genre: Genre[Any]) -> list[Reply]:
    cell_names = Term(coordinates(Cell(1, 2)), say("legend-coordinates"), ())
    return [term._asdict() for term in (*genre.primer().terms, cell_names)]


def where_to_look(steps: Sequence[IllustratedStep]) -> list[Cell]:
    """A few cells round the move of the last step. What its reason opens with comes first."""
    last = steps[-1]
    moved = min(Cell(row, col) for row, col, _ in last.step.sets or last.step.rules_out)
    opening = {moved, *last.illustrations[0].marks.get(Mark.SUBJECT, ())}

    def order(cell: Cell) -> tuple[int, Cell]:
        return abs(cell.row - moved.row) + abs(cell.col - moved.col), cell

    others = sorted(set(last.step.because) - opening, key=order)
    count = min(max(len(opening), _FEWEST_FLAGS), _MOST_FLAGS)
    return [*sorted(opening, key=order), *others][:count]


def _remarks(
    controls: Controls[Any], position: Filling, illustration: Illustration
) -> list[tuple[int, int, str]]:
    """What the picture adds to each cell, for a screen reader."""
    words = defaultdict(list)
    for cell, remark in _each_remark(controls, position, illustration):
        words[cell].append(remark)
    return [(*cell, in_a_row("list-middle", words[cell])) for cell in sorted(words)]


def _each_remark(
    controls: Controls[Any], position: Filling, illustration: Illustration
) -> Iterator[tuple[Cell, str]]:
    for letter, cells in illustration.letters.items():
        yield from ((cell, say("remark-letter", letter=letter)) for cell in cells)
    for mark, cells in illustration.marks.items():
        yield from ((cell, look(mark)) for cell in cells if mark is not Mark.NUMBERED)
    for number, cell in enumerate(illustration.marks.get(Mark.NUMBERED, ()), 1):
        yield cell, say("remark-counted", number=number)
    sure, supposed = entries_shown(position, illustration)
    for name, entries in (("remark-shown", sure), ("remark-supposed", supposed)):
        for cell, value in entries.items():
            yield cell, say(name, value=controls.value_text(value))
    for cell, values in struck_values(position, illustration).items():
        for value in values:
            is_supposed = (cell, value) in illustration.supposed_struck
            yield (
                cell,
                say("remark-struck", value=controls.value_text(value), is_supposed=is_supposed),
            )
    for bound in illustration.bounds:
        name = "remark-supposed-size" if bound.is_supposed else "remark-size"
        yield bound.cell, say(name, size=bound.size, is_upper=bound.is_upper)
