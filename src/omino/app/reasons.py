"""The parts of some steps, as the app shows them: each a sentence, and shapes to lay on a grid."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any

from omino.app.request import Reply
from omino.core.grid import Cell
from omino.core.puzzle import Filling, Puzzle
from omino.core.scene import Role, shape_as_json
from omino.core.words import listed, sentence
from omino.genres import genre_of
from omino.genres.parts.controls import Controls
from omino.text.phrases import LOOKS
from omino.walkthrough.pictures import part_shapes, struck_values, whole_key
from omino.walkthrough.steps import IllustratedStep, Illustration, with_positions


def reasons(
    puzzle: Puzzle, position: Filling, steps: Iterable[IllustratedStep], *, on_one_grid: bool = True
) -> Reply:
    """With `on_one_grid`, every part is laid on `position`, so it draws what earlier steps set.

    Otherwise each is laid on the position before its own step.
    """
    genre, key = genre_of(puzzle), whole_key(puzzle)
    controls = genre.controls(puzzle)
    lessons = genre.course().lessons
    parts = []
    for place, (before, one) in enumerate(with_positions(position, steps)):
        is_taught = any(lesson.teaches(one.technique_id) for lesson in lessons)
        earlier = sorted(before.items() - position.items()) if on_one_grid else []
        for part, illustration in zip(one.step.parts, one.illustrations, strict=True):
            shapes = [*part_shapes(puzzle, before, illustration)]
            for cell, value in earlier:
                shapes += genre.drawing.concluded(puzzle, cell, value)
            roles = {shape.role for shape in shapes}
            parts.append(
                {
                    "step": place,
                    "title": sentence(one.step.technique),
                    "lesson": one.technique_id if is_taught else None,
                    "text": part.text,
                    "cells": part.cells,
                    "shapes": list(map(shape_as_json, shapes)),
                    "remarks": _remarks(controls, before, illustration),
                    "key": [index for index, entry in enumerate(key) if entry.roles & roles],
                }
            )
    return {
        "parts": parts,
        "key": [{"scene": entry.sample.as_json(), "meaning": entry.meaning} for entry in key],
        "roles": list(Role),
    }


def _remarks(
    controls: Controls[Any], position: Filling, illustration: Illustration
) -> list[tuple[int, int, str]]:
    """What the picture adds to each cell, for a screen reader."""
    words = defaultdict(list)
    for cell, remark in _each_remark(controls, position, illustration):
        words[cell].append(remark)
    return [(*cell, ", ".join(words[cell])) for cell in sorted(words)]


def _each_remark(
    controls: Controls[Any], position: Filling, illustration: Illustration
) -> Iterator[tuple[Cell, str]]:
    for letter, cells in illustration.letters.items():
        yield from ((cell, f"in {letter}") for cell in cells)
    for mark, cells in illustration.marks.items():
        yield from ((cell, LOOKS[mark]) for cell in cells)
    for cell, value in illustration.supposed.items():
        yield cell, f"supposed to be {controls.value_text(value)}"
    for cell, values in struck_values(position, illustration).items():
        yield cell, f"not {listed(map(controls.value_text, values), 'or')}"
    for bound in illustration.bounds:
        yield bound.cell, f"size {bound.words}"
