"""Placing a manuscript on pages, and saying what is wrong with the result. Nothing is painted."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from omino.books.layout.bound_book import Volume
from omino.books.layout.page import Page, too_small
from omino.books.layout.paper import GUTTERS, MM, MOST_PAGES, TypeArea
from omino.books.layout.spacing import ARRANGEMENTS, Place, cell_sizes
from omino.books.layout.worksheets import Worksheets
from omino.books.manuscript import LARGE_TYPE, Design, Item, grade_words, title_with_variants
from omino.core.errors import OptionError
from omino.core.grade import Grade
from omino.core.words import counted, listed
from omino.languages.messages import say

MOST_PUZZLES = MOST_PAGES * max(ARRANGEMENTS)

_SMALLEST_PRINTABLE_CELL = 0.5 * MM


@dataclass(frozen=True)
class Pagination:
    """`warnings` are keyed by their kind, so that a second layout need not repeat the first's."""

    design: Design
    title: str
    subtitle: str
    area: TypeArea
    pages: Sequence[Page]
    last_places: Callable[[Sequence[Item]], Iterator[list[Place]]]
    """For other items in the same design, the last page of each run of puzzle pages."""
    warnings: Mapping[str, str]
    sets: Mapping[int, Grade | None]
    """For the number of each set of worksheets, the grade that all its puzzles have."""


def lay_out(design: Design, items: Sequence[Item]) -> Pagination:
    items = design.as_printed(items)
    title = design.title or title_with_variants(items)
    subtitle = design.subtitle
    if subtitle is None:
        subtitle = "" if design.is_sheet else _default_subtitle(items)
    matter: Volume | Worksheets
    if design.is_sheet:
        area = TypeArea.loose(design.paper)
        matter = Worksheets(design, area, items, design.title or "", subtitle)
    else:
        area, matter = _bound(design, items, title, subtitle)
    return Pagination(
        design,
        title,
        subtitle,
        area,
        matter.pages,
        matter.last_places,
        _warnings(design, matter.places) | _small_type(design, matter.pages),
        matter.levels if isinstance(matter, Worksheets) else {},
    )


def puzzles_to_a_page(design: Design, item: Item) -> int:
    """How many puzzles like this one fill the first worksheet that has any."""
    items = [item] * max(ARRANGEMENTS)
    area = TypeArea.loose(design.paper)
    sheets = Worksheets(design, area, items, design.title or "", design.subtitle or "")
    return sheets.places[0].shares


def fills_its_pages(layout: Pagination, items: Sequence[Item]) -> bool:
    """Whether these items, in the design of a layout, would leave no place empty."""
    last_pages = layout.last_places(layout.design.as_printed(items))
    return all(len(places) == places[0].shares for places in last_pages)


def _bound(
    design: Design, items: Sequence[Item], title: str, subtitle: str
) -> tuple[TypeArea, Volume]:
    """The gutter changes the page count in turn, so take the narrowest that holds its own book."""
    pages = 0
    for most_pages, gutter in GUTTERS:
        # A wider gutter may save a page or two of answers, but never a third of a book.
        if pages > 1.5 * most_pages:
            continue
        area = TypeArea.bound(design.paper, gutter)
        volume = Volume(design, area, items, title, subtitle)
        # A book that is too thin for its printer has room for every technique.
        if design.techniques and design.printer and len(volume.pages) < design.printer.fewest_pages:
            volume = Volume(design, area, items, title, subtitle, all_techniques=True)
        if (pages := len(volume.pages)) <= most_pages:
            return area, volume
    raise OptionError(
        f"the book would have {pages} pages, past the limit of {MOST_PAGES} that can"
        " be bound: use fewer puzzles, a larger --per-page or a larger --paper"
    )


def _default_subtitle(items: Sequence[Item]) -> str:
    grades = [grade for grade in Grade if any(item.grade is grade for item in items)]
    if len(grades) > 1:
        easiest, hardest = grade_words(grades[0]), grade_words(grades[-1])
        return say("book-count-of-grades", count=len(items), easiest=easiest, hardest=hardest)
    if grades != [Grade.BEYOND] and all(item.grade for item in items):
        return say("book-count-of-grade", count=len(items), grade=grades[0])
    return say("book-count", count=len(items))


def _warnings(design: Design, places: Sequence[Place]) -> dict[str, str]:
    warnings = {}
    worst = min(places, key=lambda place: place.cell)
    least = cell_sizes(design).least_to_write_in
    if worst.cell < least:
        grid = worst.item.puzzle.grid
        cures = ["a smaller --per-page"] * ((design.per_page or 1) > 1)
        if grid.width > grid.height and design.paper.width < design.paper.height:
            wide = "8.25x6" if design.printer else "11x8.5"
            cures.append(f"a --paper on its side such as {wide}")
        cures += ["a larger --paper", *["no --qr"] * design.qr, "smaller grids"]
        advice = f"use {listed(cures, 'or')}"
        if worst.cell < _SMALLEST_PRINTABLE_CELL:
            raise OptionError(f"a {grid} puzzle has no room on the page: {advice}")
        warnings["cells"] = (
            f"the cells of a {grid} puzzle are {int(worst.cell / MM * 10) / 10} mm wide, too small"
            f" to write in{' for large print' * design.large_print} (under {least / MM:.0f} mm):"
            f" {advice}"
        )
    if design.qr and (numbers := [place.number for place in places if not place.qr_side]):
        more = f" and {counted(len(numbers) - 1, 'other')}" * (len(numbers) > 1)
        warnings["qr"] = f"no QR code can hold a link as long as that of puzzle {numbers[0]}{more}"
    return warnings


def _small_type(design: Design, pages: Sequence[Page]) -> dict[str, str]:
    """Large print gives way where a text or a grid has no room for it, and says so."""
    for number, page in enumerate(pages if design.large_print else (), 1):
        for mark in page.marks:
            if fault := too_small(mark, design.press):
                return {
                    "type": f"large print is {LARGE_TYPE} pt or more, but on page {number} {fault}"
                }
    return {}
