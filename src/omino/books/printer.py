"""The rules of a printer that a book can keep to. docs/books.md gives their sources."""

from dataclasses import dataclass

from omino.books.layout.paper import INCH, Paper
from omino.core.errors import OptionError
from omino.drawing.press import Press

_NARROWEST, _WIDEST, _SHORTEST, _TALLEST = 4, 8.5, 6, 11.69
# The most pages on white paper and on cream, for the trim sizes that KDP lists.
_MOST_PAGES = {
    **dict.fromkeys(
        [
            *((5, 8), (5.06, 7.81), (5.25, 8), (5.5, 8.5), (6, 9), (6.14, 9.21), (6.69, 9.61)),
            *((7, 10), (7.44, 9.69), (7.5, 9.25), (8, 10)),
        ],
        (828, 776),
    ),
    **dict.fromkeys([(8.25, 6), (8.25, 8.25)], (800, 750)),
    **dict.fromkeys([(8.5, 8.5), (8.5, 11)], (590, 550)),
    (8.27, 11.69): (780, 730),
}
# No limit is published for any other size, so it gets the strictest.
_MOST_CUSTOM_PAGES = min(_MOST_PAGES.values())


@dataclass(frozen=True)
class Printer:
    """A printer's rules for one kind of book. Its files hold no bookmarks and no metadata."""

    name: str
    press: Press
    fewest_pages: int
    most_pages: int
    book: str
    """The size and the paper that `most_pages` holds for, in words."""


def kdp(paper: Paper, *, is_cream: bool) -> Printer:
    """Amazon's rules for a paperback in black ink. Raise OptionError for a size that it lacks."""
    width, height = (round(side / INCH, 2) for side in paper)
    size = f"{width:g}x{height:g}"
    if not (_NARROWEST <= width <= _WIDEST and _SHORTEST <= height <= _TALLEST):
        raise OptionError(
            f"KDP's trim sizes are {_NARROWEST} to {_WIDEST} in wide and {_SHORTEST} to {_TALLEST}"
            f" in high, and {size} is not: use a --paper such as 6x9, 8.5x11 or 8.25x6"
        )
    most_pages = _MOST_PAGES.get((width, height), _MOST_CUSTOM_PAGES)[is_cream]
    book = f"{size} in on {'cream' if is_cream else 'white'} paper"
    return Printer("KDP", Press(line=0.75, type_size=7, tint=0.1), 24, most_pages, book)
