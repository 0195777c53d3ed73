"""The part of a worksheet that teaches: rules with right and wrong pictures, and an example."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from omino.books.layout.flow import Flow
from omino.books.layout.page import Mark, PageLine, Picture
from omino.books.layout.typography import ASCENT, Face
from omino.books.manuscript import Item, labelled, shared_variants
from omino.books.variants import example_like
from omino.core.scene import Role, Scene, Text
from omino.drawing import highlights
from omino.drawing.grid_scene import Marks, in_painting_order
from omino.genres import genre_of, variant_pages_of
from omino.genres.parts.course import Example
from omino.genres.parts.primer import VariantPage
from omino.genres.parts.sheet_rules import PicturedRule, SheetRules
from omino.languages.messages import say

# These are multiples of the body text's size.
_RULE_SIZE, _CAPTION_SIZE = 1.22, 0.92
_CELL, _SIGN, _GAP = 1.5, 1.6, 0.9
_NARROWEST_RULE, _NARROWEST_PICTURE, _NARROWEST_STAGE = 17, 12.6, 10


def sheet_rules_of(items: Sequence[Item]) -> list[SheetRules[Any]]:
    """For each genre among some puzzles, every rule that one of them has."""
    merged: dict[str, SheetRules[Any]] = {}
    is_shared = bool(shared_variants(items))
    for item in items:
        own = item.genre.sheet_rules(item.puzzle)
        more = (
            PicturedRule(_variant_rule(one, is_shared=is_shared), one.right, one.wrong)
            for one in variant_pages_of(item.puzzle)
        )
        own = replace(own, rules=(*own.rules, *more))
        known = merged.get(item.genre.name, own)
        rules = {rule.text: rule for rule in (*known.rules, *own.rules)}
        merged[item.genre.name] = replace(known, rules=tuple(rules.values()))
    # The usual example would break the rule of a set's variant.
    secret = [item.answer for item in items]
    if is_shared and (example := example_like(items[0].puzzle, secret)):
        puzzle, answer = example
        captions = say("worksheet-example-puzzle"), say("worksheet-example-answer")
        shown = zip((puzzle.clues(), answer), captions, strict=True)
        stages = tuple(Example(puzzle, position, Marks(), text) for position, text in shown)
        return [replace(one, stages=stages) for one in merged.values()]
    return list(merged.values())


def _variant_rule(page: VariantPage[Any], *, is_shared: bool) -> str:
    if is_shared:
        return labelled(page.title, page.rule)
    return say("worksheet-rule-of-some", variant=page.title, rule=page.rule)


class RulesPanel:
    """It writes to a flow. `zoom` sizes the pictures, and leaves the words as they are."""

    def __init__(self, flow: Flow, zoom: float) -> None:
        self._flow, self._zoom = flow, zoom
        faces = flow.faces
        self._unit = faces.body.size
        self._gap = _GAP * self._unit
        self._air = 0.35 * self._unit * zoom**2
        self._text = replace(faces.body.scaled(_RULE_SIZE), leading=1.22)
        self._strong = replace(self._text, font=faces.strong.font)
        self._caption = Face(
            faces.body.font, max(_CAPTION_SIZE * self._unit, faces.small.size), leading=1.2
        )

    def add(self, taught: SheetRules[Any]) -> None:
        self._add_lines(taught.task, self._strong)
        pictures = (one for rule in taught.rules for one in (rule.right, rule.wrong) if one)
        cell = self._cell(list(map(_scene, pictures)), (self._flow.area.width / 2) - 3 * self._unit)
        for number, rule in enumerate(taught.rules, 1):
            self._add_rule(number, rule, cell)
        self._add_stages(taught.stages)

    def add_tips(self, tips: Sequence[str]) -> None:
        """What stands between the rules and the puzzles."""
        self._add_row([], 0)
        self._flow.y -= self._air
        self._add_lines("\n".join(tips), replace(self._flow.faces.body, leading=1.25))

    def _add_lines(self, text: str, face: Face) -> None:
        flow = self._flow
        lines = face.wrapped(text, flow.area.width)
        flow.need(len(lines) * face.line_height)
        flow.add(*face.block(0, flow.y, lines))
        flow.y += len(lines) * face.line_height + self._air

    def _add_row(self, marks: Sequence[Mark], height: float) -> None:
        """Marks that are measured from the row's top, under a line."""
        flow = self._flow
        flow.need(height + self._air)
        flow.add(PageLine(0.25, flow.y, flow.area.width - 0.5))
        flow.add(*(mark._replace(y=mark.y + flow.y + self._air) for mark in marks))
        flow.y += height + 2 * self._air

    def _cell(self, scenes: Sequence[Scene], width: float) -> float:
        """No digit in a picture is smaller than the smallest type, if the page is wide enough."""
        sizes = [one.size for scene in scenes for one in scene.shapes if isinstance(one, Text)]
        least = self._flow.faces.small.size / min(sizes, default=1)
        widest = max((scene.width for scene in scenes), default=1)
        return min(max(_CELL * self._unit * self._zoom, least), width / widest)

    def _add_rule(self, number: int, rule: PicturedRule[Any], cell: float) -> None:
        """The pictures stand beside the words if those keep room enough, and else below."""
        full, indent = self._flow.area.width, 1.5 * self._text.size
        shown = [(one, _scene(one)) for one in (rule.right, rule.wrong) if one]
        widest = max((scene.width * cell for _, scene in shown), default=0)
        column = max(_NARROWEST_PICTURE * self._unit, widest + _SIGN * self._unit + self._gap)
        is_beside = bool(shown) and full - 2 * column >= _NARROWEST_RULE * self._unit
        start = full - 2 * column if is_beside else 0
        column = column if is_beside else full / 2
        lines = self._text.wrapped(rule.text, (start - self._gap if is_beside else full) - indent)
        words = len(lines) * self._text.line_height
        top = 0 if is_beside else words + self._air
        marks: list[Mark] = []
        height = words
        for place, (one, scene) in enumerate(shown):
            x, sign = start + place * column, _SIGN * self._unit
            middle, bottom = top + scene.height * cell / 2, top + scene.height * cell
            caption = self._caption.wrapped(one.caption, column - 0.3 * self._unit)
            verdict = highlights.verdict(is_right=not one.breaks)
            marks += [
                Picture(x, middle - 0.45 * sign, 0.9 * sign, verdict),
                Picture(x + sign, top, cell, scene),
                *self._caption.block(x, bottom + 1, caption),
            ]
            height = max(height, bottom + 1 + len(caption) * self._caption.line_height)
        y = (height - words) / 2 if is_beside else 0
        label = self._strong.at(0, y + ASCENT * self._text.size, str(number))
        self._add_row([label, *self._text.block(indent, y, lines), *marks], height)

    def _add_stages(self, stages: Sequence[Example[Any]]) -> None:
        full, gap = self._flow.area.width, self._gap
        fitting = int((full + gap) // (_NARROWEST_STAGE * self._unit + gap))
        # Two even rows read better than one that is full and one with a single picture.
        columns = len(stages) if fitting >= len(stages) else max(1, min(fitting, 2))
        width = (full + gap) / columns - gap
        scenes = list(map(_scene, stages))
        cell = self._cell(scenes, width)
        wrapped = partial(self._caption.wrapped, width=width)
        marks: list[Mark] = [*self._strong.block(0, 0, [say("book-solved-example")])]
        top = self._strong.line_height + 0.5 * self._air
        for start in range(0, len(stages), columns):
            height = top
            for column, stage in enumerate(stages[start : start + columns]):
                scene, x = scenes[start + column], column * (width + gap)
                bottom, lines = top + scene.height * cell + 1, wrapped(stage.caption)
                marks += [Picture(x, top, cell, scene), *self._caption.block(x, bottom, lines)]
                height = max(height, bottom + len(lines) * self._caption.line_height)
            self._add_row(marks, height)
            marks, top = [], 0


def _scene(shown: Example[Any]) -> Scene:
    puzzle = shown.puzzle
    position = None if shown.position == puzzle.clues() else shown.position
    scene = genre_of(puzzle).drawing.scene(puzzle, position, marks=shown.marks, with_rules=False)
    # A caption says what to look at, and a flag would be one more sign to explain.
    shapes = [shape for shape in scene.shapes if shape.role is not Role.LOOK_FLAG]
    return replace(scene, shapes=in_painting_order([*shapes, *shown.added]))
