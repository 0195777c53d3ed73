"""A genre's chapter of techniques: the app's lessons, as far as the book's puzzles need them."""

from bisect import bisect
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from omino.books.layout.flow import Flow
from omino.books.layout.page import Page, Picture
from omino.books.layout.puzzle_pages import pips, pips_width
from omino.books.layout.typography import ASCENT, CAP_HEIGHT, RIGHT
from omino.books.manuscript import Design, Item, grade_label, hardest_tier
from omino.core.grade import TIERS, Grade
from omino.core.scene import Scene
from omino.deduction.lesson import Lesson
from omino.drawing.press import Press
from omino.genres.parts.genre import Genre
from omino.languages.messages import per_language, say
from omino.walkthrough.lesson_problem import problem_of, title_of
from omino.walkthrough.pictures import key_to, part_scene

# These are multiples of the small text's size.
_CELL, _NARROWEST, _NARROWEST_OF_FOUR, _GAP = 2.4, 13.2, 9.5, 1.4
_NARROWEST_MEANING = 9


class _Part(NamedTuple):
    text: str
    scene: Scene


def technique_pages(
    flow: Flow,
    genre: Genre[Any],
    items: Sequence[Item],
    design: Design,
    most_pages: int | None = None,
) -> list[Page]:
    """If the lessons outrun `most_pages`, those stay that the puzzles have most use for."""
    tiers = {technique_id: some[0] for technique_id, some in genre.teachable().items()}
    variants = {name for item in items for name in item.puzzle.variants}
    of_variants = [lesson for lesson in genre.course().lessons if lesson.variant in variants]
    lessons = [
        lesson
        for tier in TIERS[: TIERS.index(hardest_tier(items)) + 1]
        for lesson in genre.course().lessons
        if tiers.get(lesson.slug) is tier
    ]
    flow.paragraph(say("book-about-techniques"), flow.faces.body)
    press = design.press

    def pages_with(chosen: Collection[Lesson]) -> list[Page]:
        own = flow.copy()
        _add_key(own, genre, (part.scene for one in chosen for part in _parts(one)), press)
        for lesson in filter(chosen.__contains__, lessons + of_variants):
            tier = tiers.get(lesson.slug) if design.grades else None
            _add_lesson(own, lesson, tier, _parts(lesson), press)
        return own.pages

    if most_pages is None:
        return pages_with(lessons + of_variants)
    ranked = of_variants + _most_useful_first(lessons, tiers, items)
    counts = range(2, len(ranked) + 1)
    more = bisect(counts, most_pages, key=lambda count: len(pages_with(ranked[:count])))
    return pages_with(ranked[: 1 + more])


def _most_useful_first(
    lessons: Sequence[Lesson], tiers: Mapping[str, Grade], items: Sequence[Item]
) -> list[Lesson]:
    """The tiers take turns, so that a short chapter has something for each section."""

    def uses(lesson: Lesson) -> int:
        return sum(any(map(lesson.teaches, item.techniques)) for item in items)

    turns: Counter[Grade] = Counter()
    places = {}
    for lesson in sorted(lessons, key=uses, reverse=True):
        turns[tier := tiers[lesson.technique_id]] += 1
        places[lesson] = not uses(lesson), turns[tier], TIERS.index(tier)
    return sorted(places, key=places.__getitem__)


@per_language
def _parts(lesson: Lesson) -> list[_Part]:
    problem = problem_of(lesson)
    return [
        _Part(part.text, part_scene(problem.puzzle, problem.position, illustration))
        for one in problem.uses[0].steps
        for part, illustration in zip(one.step.parts, one.illustrations, strict=True)
    ]


def _add_key(flow: Flow, genre: Genre[Any], scenes: Iterable[Scene], press: Press) -> None:
    small = replace(flow.faces.small, leading=1.15)
    entries = key_to(genre.primer().example, (shape for one in scenes for shape in one.shapes))
    least = (press.smallest_cell(one.sample) * one.sample.width for one in entries)
    side = max([2 * small.size, *least])
    indent = side + 0.6 * small.size
    columns = max(1, int(flow.area.width // (indent + _NARROWEST_MEANING * small.size)))
    pitch = flow.area.width / columns
    for start in range(0, len(entries), columns):
        row = entries[start : start + columns]
        texts = [small.wrapped(entry.meaning, pitch - indent - 0.5 * small.size) for entry in row]
        height = max(side + 2, small.line_height * max(map(len, texts)))
        flow.need(height)
        for column, (entry, lines) in enumerate(zip(row, texts, strict=True)):
            x, middle = column * pitch + 1, flow.y + height / 2
            flow.add(
                Picture(x, middle - side / 2, side / entry.sample.width, entry.sample),
                *small.block(x + indent, middle - len(lines) * small.line_height / 2, lines),
            )
        flow.y += height + 0.4 * small.size
    flow.y += small.line_height


def _add_lesson(
    flow: Flow, lesson: Lesson, tier: Grade | None, parts: Sequence[_Part], press: Press
) -> None:
    faces, full = flow.faces, flow.area.width
    face, gap = replace(faces.small, leading=1.25), _GAP * faces.small.size
    across = max(part.scene.width for part in parts)
    least = max(press.smallest_cell(part.scene) for part in parts)
    # Four pictures may be narrower than usual, so that the fourth is not left alone on a second
    # line.
    narrowest = max(_NARROWEST_OF_FOUR, 0.9 * _CELL * across) if len(parts) == 4 else _NARROWEST
    columns = max(1, int((full + gap) // (max(narrowest * face.size, least * across) + gap)))
    width = (full + gap) / columns - gap
    # Parts that have a row to themselves have their text beside their picture.
    is_beside = columns == 1 or len(parts) == 1
    cell = max(least, min(_CELL * face.size, (full / 2 if is_beside else width) / across))
    longest_word = max(face.width(face.longest_word(part.text)) for part in parts)
    if is_beside and cell * across + gap + longest_word > full:
        is_beside, width = False, full
    down = cell * max(part.scene.height for part in parts)
    indent, drop = (cell * across + gap, 0.6 * cell) if is_beside else (0, down + 0.2 * face.size)
    texts = [face.wrapped(part.text, full - indent if is_beside else width) for part in parts]
    for start in range(0, len(parts), columns):
        row = slice(start, start + columns)
        height = max(down, drop + face.line_height * max(map(len, texts[row])))
        if not start:
            _add_heading(flow, lesson, tier, height)
        flow.need(height)
        for column, (part, lines) in enumerate(zip(parts[row], texts[row], strict=True)):
            x = column * (width + gap)
            flow.add(Picture(x, flow.y, cell, part.scene))
            flow.add(*face.block(x + indent, flow.y + drop, lines))
        flow.y += height + 0.6 * face.size
    flow.y += faces.body.line_height


def _add_heading(flow: Flow, lesson: Lesson, tier: Grade | None, kept_with: float) -> None:
    faces, width = flow.faces, flow.area.width
    lines = len(faces.body.wrapped(lesson.idea, width)) + 0.4
    flow.need(faces.number.line_height + lines * faces.body.line_height + kept_with)
    baseline, capital = flow.y + ASCENT * faces.number.size, CAP_HEIGHT * faces.small.size
    radius = 0.42 * capital
    left = width - pips_width(radius) - 1
    title, room = title_of(lesson), left - 2 * radius if tier else width
    flow.add(faces.number.shrunk(title, room).at(0, baseline, title))
    if tier:
        # Beside a long title, the pips alone tell the grade.
        if faces.number.width(f"{title} ") + faces.small.width(grade_label(tier)) <= room:
            flow.add(faces.small.at(room, baseline, grade_label(tier), RIGHT))
        flow.add(*pips(tier, left, baseline - capital / 2, radius))
    flow.y += faces.number.line_height
    flow.paragraph(lesson.idea, faces.body)
