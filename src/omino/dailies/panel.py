"""A day's three pictures: its puzzle, its answer, and the panel that goes on the page."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from typing import Any, Self

from omino.books.design import checked_text
from omino.books.layout.paper import MM
from omino.books.layout.puzzle_pages import pips, pips_width
from omino.books.layout.typography import ASCENT, CAP_HEIGHT, RIGHT, Face, extra_lead
from omino.books.manuscript import grade_label
from omino.books.variants import example_like
from omino.core.errors import OptionError
from omino.core.grade import Grade
from omino.core.puzzle import Puzzle
from omino.core.scene import Box, Circle, Role, Scene, Shape
from omino.dailies.day import Day
from omino.dailies.options import WIDTH
from omino.dailies.picture import Picture, Placed
from omino.drawing import fonts
from omino.drawing.pdf import CELL_SIZE
from omino.genres import genre_of, variant_pages_of
from omino.languages.dates import date_in_words
from omino.languages.messages import paragraph, say, speaking
from omino.languages.names import genre_title
from omino.languages.option import LANG

PUZZLE, ANSWER, PANEL = KINDS = ("puzzle", "answer", "panel")

_LONGEST_TITLE = 300
# White on each side, so that no letter touches the picture's edge.
_BORDER = 1.0 * MM
# In units of the body's size.
_ABOVE_TITLE = 0.9
_SMALLEST_ANSWER_CELL = 2.6 * MM
# Of the panel's width. A wider answer would leave the rules beside it too narrow to read.
_ANSWER_SHARE, _WIDEST_SHARE = 0.38, 0.5


@dataclass(frozen=True)
class PanelDesign:
    lang: str
    width: float
    title: str
    title_face: Face
    title_lines: list[str]
    body: Face

    @classmethod
    def of(cls, genre: str, settings: Mapping[str, Any]) -> Self:
        width, lang = WIDTH.value_in(settings) * MM, LANG.value_in(settings)
        with speaking(lang):
            fonts.require_language()
            default_title = genre_title(genre)
        faces = fonts.faces(settings.get("font"), [settings.get("title")])
        title = checked_text("title", settings.get("title"), faces, _LONGEST_TITLE)
        if not title:
            title, faces = default_title, fonts.faces()
        size = max(6.5, 8 * (width / (80 * MM)) ** 0.6)
        body = Face(fonts.faces().regular, size, leading=1.28 + extra_lead(fonts.own_letters()))
        room = width - 2 * _BORDER
        largest = Face(faces.bold, 2.2 * body.size, leading=1.15)
        face, lines = largest.fitted(title, room, largest.line_height)
        if face.size < 1.5 * body.size:
            face, lines = largest.scaled(0.7).fitted(title, room, 1.9 * largest.line_height)
        if face.size < body.size:
            raise OptionError("--title does not fit the panel: shorten it, or use a larger --width")
        return cls(lang, width, " ".join(title.split()), face, lines, body)

    @property
    def heading_share(self) -> float:
        """How far down the title's first line reaches, as a share of the width."""
        return (_BORDER + _ABOVE_TITLE * self.body.size + self.title_face.size) / self.width


def pictures(design: PanelDesign, day: Day, yesterday: Day | None) -> dict[str, Picture]:
    """Each under the word that its file's name ends in."""
    with speaking(design.lang):
        names = {kind: picture_title(design.title, day.date, kind) for kind in KINDS}
        return {
            PUZZLE: puzzle_picture(names[PUZZLE], design.width, day.puzzle),
            ANSWER: _alone(names[ANSWER], design.width, _scene(day, solved=True, with_rules=True)),
            PANEL: _bordered(_panel(names[PANEL], design, day, yesterday)),
        }


def picture_title(title: str, day: date, kind: str) -> str:
    """What a picture's file holds as its title."""
    message = "panel-answer-name" if kind == ANSWER else "panel-name"
    return say(message, title=title, date=date_in_words(day))


def puzzle_picture(name: str, width: float, puzzle: Puzzle) -> Picture:
    return _alone(name, width, genre_of(puzzle).drawing.scene(puzzle))


def _scene(day: Day, *, solved: bool, with_rules: bool = False) -> Scene:
    position = day.answer if solved else None
    return genre_of(day.puzzle).drawing.scene(day.puzzle, position, with_rules=with_rules)


def _alone(name: str, width: float, scene: Scene) -> Picture:
    cell = width / scene.width
    return Picture(name, width, scene.height * cell, [Placed(0, 0, cell, scene)], [])


def _bordered(inner: Picture) -> Picture:
    scenes = [one._replace(x=one.x + _BORDER, y=one.y + _BORDER) for one in inner.scenes]
    words = [one._replace(x=one.x + _BORDER, y=one.y + _BORDER) for one in inner.words]
    return Picture(
        inner.title, inner.width + 2 * _BORDER, inner.height + 2 * _BORDER, scenes, words
    )


def _panel(name: str, design: PanelDesign, day: Day, yesterday: Day | None) -> Picture:
    width, body, grid = design.width - 2 * _BORDER, design.body, _scene(day, solved=False)
    gap, strong = 0.8 * body.size, Face(fonts.faces().bold, body.size, leading=body.leading)
    shapes = [_rule(0, width, 0.3 * body.size)]
    y = _ABOVE_TITLE * body.size
    words = design.title_face.block(0, y, design.title_lines)
    y += len(design.title_lines) * design.title_face.line_height + 0.1 * body.size

    baseline, radius = y + ASCENT * body.size, 0.36 * body.size
    grade = grade_label(day.grade)
    right = width - pips_width(radius) - 0.5 * body.size
    room = right - strong.width(grade) - gap
    when = date_in_words(day.date, is_brief=body.width(date_in_words(day.date)) > room)
    dated = body.shrunk(when, room)
    words += [dated.at(0, baseline, when), strong.at(right, baseline, grade, RIGHT)]
    if day.grade:
        middle = baseline - CAP_HEIGHT * body.size / 2
        shapes += _pips(day.grade, width - pips_width(radius), middle, radius)
    y += body.line_height + 0.6 * gap

    scenes = [Placed(0, y, width / grid.width, grid)]
    y += grid.height * width / grid.width + gap
    for variant in variant_pages_of(day.puzzle):
        heading = strong.wrapped(say("panel-extra-rule", variant=variant.title), width)
        lines = body.wrapped(variant.rule, width)
        words += strong.block(0, y, heading)
        words += body.block(0, y + len(heading) * body.line_height, lines)
        y += (len(heading) + len(lines)) * body.line_height + 0.7 * gap

    # With no answer to show, the panel still keeps its height, to fill the same slot every day.
    slot = _scene(yesterday, solved=True) if yesterday else grid
    side = min(width, max(_ANSWER_SHARE * width, _SMALLEST_ANSWER_CELL * slot.width))
    depth = side * slot.height / slot.width
    is_beside = side <= _WIDEST_SHARE * width and width - side > 13 * body.size
    genre = genre_of(day.puzzle)
    primer = genre.primer()
    rules = paragraph(primer.brief, *primer.extra_rules(day.puzzle))
    column = width - (side + 1.3 * gap) * is_beside
    lines, how = (
        body.wrapped(rules, column),
        say("book-how-to-solve", genre=genre_title(genre.name)),
    )
    words += strong.shrunk(how, column).block(0, y, [how])
    words += body.block(0, y + body.line_height, lines)
    under_rules = y + (len(lines) + 1) * body.line_height
    x, top = (width - side, y) if is_beside else (0, under_rules + gap)
    caption = say("panel-yesterday" if yesterday else "panel-example")
    solved = slot if yesterday else _example(day)
    words.append(strong.shrunk(caption, width - x).at(x, top + ASCENT * body.size, caption))
    top += 1.15 * body.line_height
    scenes.append(Placed(x, top, min(side / solved.width, depth / solved.height), solved))
    top += depth
    if key := primer.brief_answer_key:
        words.append(body.shrunk(key, width - x).at(x, top + body.size, key))
        top += body.line_height
    y = max(under_rules, top) + gap
    shapes.append(_rule(y, width, 0.5))
    height = y + 0.5
    trim = Scene(0, 0, width / CELL_SIZE, height / CELL_SIZE, tuple(shapes))
    return Picture(name, width, height, [*scenes, Placed(0, 0, CELL_SIZE, trim)], words)


def _example(day: Day) -> Scene:
    genre = genre_of(day.puzzle)
    if day.puzzle.variants and (example := example_like(day.puzzle, [day.answer])):
        return genre.drawing.scene(*example, with_rules=False)
    primer = genre.primer()
    answer = genre.formats.read_rows(primer.example, primer.stages[-1].position)
    return genre.drawing.scene(primer.example, answer)


def _rule(y: float, width: float, weight: float) -> Shape:
    return Box(Role.BLACK_CELL, 0, y / CELL_SIZE, width / CELL_SIZE, weight / CELL_SIZE)


def _pips(grade: Grade, x: float, y: float, radius: float) -> list[Shape]:
    size = radius / CELL_SIZE
    return [
        Circle(Role.DOT, pip.x / CELL_SIZE, y / CELL_SIZE, size)
        if pip.filled
        else Circle(Role.NEWLY_SET, pip.x / CELL_SIZE, y / CELL_SIZE, 0.88 * size, 0.24 * size)
        for pip in pips(grade, x, y, radius)
    ]
