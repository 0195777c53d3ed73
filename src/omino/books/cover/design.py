"""From the options of a book to the design of its cover."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from omino.books.cover.art import Art, read_art
from omino.books.cover.options import ART, BLURB, COLOUR, COVER, STOCK, STYLE, STYLES, THICKNESS
from omino.books.cover.palette import WHITE, Palette, colour_named
from omino.books.cover.sheet import Sheet
from omino.books.design import checked_text
from omino.books.layout.pagination import Pagination
from omino.books.layout.paper import INCH
from omino.books.manuscript import Design, Item
from omino.core.errors import OptionError
from omino.drawing import fonts
from omino.drawing.press import ANY_PRESS, Press
from omino.generator.randomness import Chance
from omino.languages.line_breaks import has_japanese

_LONGEST_BLURB = 5000


@dataclass(frozen=True)
class CoverDesign:
    """`style` and `colour` are spelt as their options take them."""

    style: str
    colour: str
    blurb: str | None
    page_thickness: float
    art: Art | None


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

    @cached_property
    def palette(self) -> Palette:
        return Palette.named(self.design.colour)

    @property
    def press(self) -> Press:
        printer = self.book.design.printer
        return printer.press if printer else ANY_PRESS

    def font(self, style: str, text: str | None = None) -> str:
        """A look's face of Roboto, unless the owner's `text` needs the font of their texts."""
        if style in ("Light", "Medium") and has_japanese(text or fonts.own_letters()):
            # The Japanese font has no such weights, and the digits among its letters must match.
            style = "Regular"
        theirs, ours = self.book.design.faces, fonts.roboto(style)
        if text and (theirs != fonts.faces() or not ours.suits(text)):
            return theirs.bold if "Bold" in style or "Black" in style else theirs.regular
        return ours.regular


def cover_designs_of(
    settings: Mapping[str, Any], book: Design, puzzles: Sequence[str]
) -> list[CoverDesign]:
    """The designs to try in turn, or none for a book with no cover.

    The title, the author and some words for the `puzzles` settle what the options leave open. So
    books differ, and each is the same when it is made again.
    """
    thickness = THICKNESS[STOCK.checked(STOCK.value_in(settings))] * INCH
    if COVER.name not in settings:
        for option in (STYLE, COLOUR, ART, BLURB):
            if option.name in settings:
                raise OptionError(f"--{option.dashed} is for a cover: add --cover FILE.pdf")
        return []
    if book.is_sheet:
        raise OptionError("worksheets have no cover: leave out --cover or --layout sheet")
    blurb = checked_text(BLURB.name, settings.get(BLURB.name), book.faces, _LONGEST_BLURB)
    chance = Chance(repr([book.title, book.author, *puzzles]))
    colours = {style: chance.choice(STYLES[style]) for style in chance.shuffled(STYLES)}
    styles = [STYLE.checked(settings[STYLE.name])] if STYLE.name in settings else list(colours)
    colour = settings.get(COLOUR.name)
    behind = WHITE if colour is None else colour_named(colour)
    art = read_art(settings[ART.name], book.paper, behind) if ART.name in settings else None
    if art and colour is None:
        colour = art.colour
    return [
        CoverDesign(one, colours[one] if colour is None else colour, blurb, thickness, art)
        for one in styles
    ]
