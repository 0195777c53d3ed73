"""A book's display pages: title, copyright, contents, and the heading of a section."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from omino.books.layout.flow import Flow
from omino.books.layout.page import Mark, Page, PageLine, PlacedScene
from omino.books.layout.paper import TypeArea
from omino.books.layout.puzzle_pages import pips, pips_width
from omino.books.layout.typography import ASCENT, CENTRE, RIGHT, Face, Typography
from omino.books.manuscript import Section, span
from omino.genres.parts.genre import Genre
from omino.languages.messages import say


class Listing(NamedTuple):
    """A line of the contents."""

    name: str
    detail: str
    page_number: int


def title_page(
    area: TypeArea,
    faces: Typography,
    title: str,
    subtitle: str,
    author: str,
    genres: Sequence[Genre[Any]],
) -> Page:
    page = Page(has_folio=False, bookmarks=[(0, say("book-title-page"))])
    middle, height = area.width / 2, area.height

    def centred(face: Face, text: str, top: float, room: float, *, rising: bool = False) -> None:
        face, lines = face.fitted(text, 0.92 * area.width, room * height)
        start = top * height - rising * len(lines) * face.line_height
        page.marks += face.block(middle, start, lines, CENTRE)

    centred(faces.title.scaled(1.75), title, 0.3, 0.28, rising=True)
    page.marks.append(PageLine(0.42 * area.width, 0.325 * height, 0.16 * area.width, 1.5))
    centred(faces.subtitle.scaled(1.4), subtitle, 0.355, 0.15)
    centred(faces.author.scaled(1.3), author, 0.88, 0.12)

    # The ornament is each genre's example, solved.
    primers = [(genre, genre.primer()) for genre in genres]
    scenes = [genre.drawing.scene(primer.example) for genre, primer in primers]
    across = sum(scene.width + 1 for scene in scenes) - 1
    cell = min(0.7 * area.width / across, 0.17 * height / max(scene.height for scene in scenes))
    cell = max(cell, faces.least_cell)
    x = middle - across * cell / 2
    for (genre, primer), scene in zip(primers, scenes, strict=True):
        answer = genre.formats.read_rows(primer.example, primer.stages[-1].position)
        page.marks.append(PlacedScene(x, 0.55 * height, cell, primer.example, answer))
        x += (scene.width + 1) * cell
    return page


def copyright_page(area: TypeArea, faces: Typography, notice: str) -> Page:
    """The user's notice, if there is one, and what the book promises, at the foot of the page."""
    width = min(area.width, 34 * faces.small.size)
    promise = faces.small.wrapped(say("book-promise"), width)
    top = area.height - len(promise) * faces.small.line_height
    bottom = top - faces.small.line_height
    face, _ = faces.imprint.fitted(notice, width, bottom)
    lines = face.wrapped(notice, width)
    marks = face.block(0, bottom - len(lines) * face.line_height, lines)
    return Page([*marks, *faces.small.block(0, top, promise)], has_folio=False)


def contents_page(area: TypeArea, faces: Typography, groups: Sequence[Sequence[Listing]]) -> Page:
    flow = Flow(area, faces, say("book-contents"))
    flow.y += 0.5 * faces.body.line_height
    listings = [listing for group in groups for listing in group]
    columns = [groups]
    # A page on its side has room for a second column, which keeps large print large.
    if area.width > area.height and flow.room < 1.3 * faces.least * len(listings):
        half = (len(listings) + 1) // 2
        columns = [[listings[:half]], [listings[half:]]]
    gap = 1.5 * faces.body.size
    width = (area.width + gap) / len(columns) - gap
    lines = max(sum(len(group) + 0.6 for group in column) for column in columns)
    pitch = min(2.1 * faces.body.size, flow.room / lines)
    smallest = faces.least / faces.body.size

    def scale_for(lines: Iterable[str]) -> float:
        return min(1, width / max(faces.strong.width(f"{line}  ..  000") for line in lines))

    scale = scale_for(f"{name}   {detail}" for name, detail, _ in listings)
    # Large print does without the details before it lets them shrink.
    if not (has_details := scale >= smallest):
        scale = scale_for(name for name, _, _ in listings)
    scale = min(scale, max(pitch / faces.body.line_height, min(smallest, pitch / faces.body.size)))
    strong, body = faces.strong.scaled(scale), faces.body.scaled(scale)
    named = (strong.width(name) for name, detail, _ in listings if detail)
    details = 1.5 * body.size + max(named, default=0)
    if details + max(body.width(f"{detail}  ..  000") for _, detail, _ in listings) > width:
        details = 0

    def marks(listing: Listing, left: float, baseline: float) -> Iterator[Mark]:
        end, leader_end = left + strong.width(listing.name), left + width - body.width("000 ")
        yield strong.at(left, baseline, listing.name)
        if has_details and listing.detail:
            start = max(left + details, end + 0.6 * body.size)
            yield body.at(start, baseline, listing.detail)
            end = start + body.width(listing.detail)
        # Drawn from the right, so that the dots of all lines stand in columns.
        length = min(0, end + 0.6 * body.size - leader_end)
        yield PageLine(leader_end, baseline - 0.5, length, 0.1 * body.size, dotted=True)
        yield body.at(left + width, baseline, str(listing.page_number), RIGHT)

    for place, column in enumerate(columns):
        baseline = flow.y + ASCENT * body.size
        for group in column:
            for listing in group:
                flow.add(*marks(listing, place * (width + gap), baseline))
                baseline += pitch
            baseline += 0.6 * pitch
    return flow.pages[0]


def section_heading(
    area: TypeArea, faces: Typography, section: Section
) -> tuple[list[Mark], float]:
    """What stands above a section's first puzzles, and how much of the type area that takes.

    It starts where other pages have their running head.
    """
    small, radius = faces.small, 0.36 * faces.body.size
    shown = span("book-puzzle-span", section.puzzles)
    full, room = faces.heading.scaled(0.9), area.width - pips_width(radius) - 8 * radius
    title = full.shrunk(section.name, max(1, room - small.width(shown)))
    if title.size < faces.number.size:
        title, shown = full.shrunk(section.name, room + 4 * radius), ""
    baseline = area.head + ASCENT * title.size
    y = baseline + 0.4 * title.size
    marks: list[Mark] = [
        title.at(0, baseline, section.name),
        small.at(area.width, baseline, shown, RIGHT),
        PageLine(0, y, area.width, 1),
    ]
    y += 0.5 * small.size
    if section.grade:
        left, middle = title.width(section.name) + 3 * radius, baseline - 0.33 * title.size
        lines = small.wrapped(say(f"book-about-{section.grade}"), area.width)
        marks += [*pips(section.grade, left, middle, radius), *small.block(0, y, lines)]
        y += len(lines) * small.line_height
    return marks, max(0, y + small.size)
