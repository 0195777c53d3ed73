"""The whole cover, laid out. Nothing is painted."""

from collections.abc import Sequence
from dataclasses import dataclass

from omino.books.cover.design import Cover, CoverDesign
from omino.books.cover.looks import LOOKS
from omino.books.cover.palette import WHITE
from omino.books.cover.sheet import Mark, Patch, Photo, Sheet
from omino.books.cover.spine import FEWEST_PAGES, spine
from omino.books.layout.pagination import Pagination
from omino.books.manuscript import Item
from omino.core.errors import OptionError
from omino.drawing.press import Press

# Type of this size fits the spine of 80 pages, even if a capital has a tail or an accent.
_SMALLEST_ON_A_SPINE = 4


@dataclass(frozen=True)
class Wrap:
    sheet: Sheet
    marks: list[Mark]
    press: Press
    warning: str | None


def lay_out_cover(cover: Cover) -> Wrap:
    sheet, art, look = cover.sheet, cover.design.art, LOOKS[cover.design.style](cover)
    front = [Photo(sheet.bled_front, art.data)] if art else look.front()
    back = look.back()
    smallest = max(_SMALLEST_ON_A_SPINE, cover.press.type_size)
    on_spine = spine(cover, look.spine_style(), smallest)
    warning = None
    if not on_spine and len(cover.book.pages) >= FEWEST_PAGES:
        warning = (
            f"the spine is left blank, for its title would be under {smallest:g} pt:"
            " use more pages or a shorter --title"
        )
    marks = [*look.ground(), *back, *on_spine, *front, Patch(sheet.barcode, WHITE)]
    return Wrap(sheet, marks, cover.press, warning)


def first_that_fits(
    designs: Sequence[CoverDesign], book: Pagination, stand_ins: Sequence[Item]
) -> CoverDesign:
    """Whether the texts fit depends only on the paper, so this can run before any puzzle exists."""
    faults = {}
    for design in designs:
        try:
            lay_out_cover(Cover(design, book, stand_ins))
        except OptionError as fault:
            faults[design.style] = fault
        else:
            return design
    # The first look has the most room, so its fault says how much must go.
    raise next(faults[style] for style in LOOKS if style in faults)
