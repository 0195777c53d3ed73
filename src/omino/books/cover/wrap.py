"""The whole cover, laid out. Nothing is painted."""

from dataclasses import dataclass

from omino.books.cover.back import back
from omino.books.cover.design import Cover
from omino.books.cover.front import front
from omino.books.cover.mosaic import mosaic
from omino.books.cover.sheet import Mark, Patch, Sheet
from omino.books.cover.spine import FEWEST_PAGES, spine

# Type of this size fits the spine of 80 pages, even if a capital has a tail or an accent.
_SMALLEST_ON_A_SPINE = 4


@dataclass(frozen=True)
class Wrap:
    sheet: Sheet
    marks: list[Mark]
    warning: str | None


def lay_out_cover(cover: Cover) -> Wrap:
    """Whether the texts fit depends only on the paper, so this can run before any puzzle exists."""
    sheet = cover.sheet
    (on_front, front_text), (on_back, back_text) = front(cover), back(cover)
    smallest = max(_SMALLEST_ON_A_SPINE, cover.book.design.press.type_size)
    on_spine = spine(cover, smallest)
    warning = None
    if not on_spine and len(cover.book.pages) >= FEWEST_PAGES:
        warning = (
            f"the spine is left blank, for its title would be under {smallest:g} pt:"
            " use more pages or a shorter --title"
        )
    clear = [*front_text, *back_text, *[sheet.spine.grown(2)] * bool(on_spine)]
    ground = Patch(sheet.whole, cover.design.palette.ground)
    return Wrap(sheet, [ground, *mosaic(cover, clear), *on_back, *on_spine, *on_front], warning)
