"""From the options of a book to the design of its cover."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from omino.books.cover.options import BLURB, COLOUR, COVER, STOCK, THICKNESS
from omino.books.cover.palette import Palette
from omino.books.cover.sheet import Sheet
from omino.books.design import checked_text
from omino.books.layout.pagination import Pagination
from omino.books.layout.paper import INCH
from omino.books.manuscript import Design, Item
from omino.core.errors import OptionError
from omino.drawing import fonts

_LONGEST_BLURB = 5000


@dataclass(frozen=True)
class CoverDesign:
    palette: Palette
    blurb: str | None
    page_thickness: float


@dataclass(frozen=True)
class Cover:
    """All that the back, the spine and the front are made from.

    Only the answers of the `specimens` may show. The texts can be fitted without any.
    """

    design: CoverDesign
    book: Pagination
    items: Sequence[Item]
    specimens: Sequence[Item] = ()

    @property
    def sheet(self) -> Sheet:
        return Sheet(self.book.design.paper, len(self.book.pages) * self.design.page_thickness)

    @property
    def title_font(self) -> str:
        theirs = self.book.design.faces
        is_theirs = self.book.design.title and theirs != fonts.faces()
        return theirs.bold if is_theirs else fonts.heavy()


def cover_design_of(settings: Mapping[str, Any], book: Design) -> CoverDesign | None:
    thickness = THICKNESS[STOCK.checked(STOCK.value_in(settings))] * INCH
    if COVER.name not in settings:
        for option in (COLOUR, BLURB):
            if option.name in settings:
                raise OptionError(f"--{option.dashed} is for a cover: add --cover FILE.pdf")
        return None
    if book.is_sheet:
        raise OptionError("worksheets have no cover: leave out --cover or --layout sheet")
    blurb = checked_text(BLURB.name, settings.get(BLURB.name), book.faces, _LONGEST_BLURB)
    return CoverDesign(Palette.named(COLOUR.value_in(settings)), blurb, thickness)
