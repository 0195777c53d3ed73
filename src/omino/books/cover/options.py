"""The options of a cover. They need no ReportLab, so that help does not wait for it."""

from omino.core.options import ChoiceOption, Option

COLOURS = {
    "blue": "1457a8",
    "navy": "16294d",
    "teal": "08727a",
    "green": "1c6e42",
    "yellow": "ffcb2e",
    "orange": "f58a2a",
    "red": "bf2a2e",
    "pink": "c22a6c",
    "purple": "56308f",
    "wine": "74202f",
    "forest": "1d4436",
    "plum": "2f173d",
    "black": "1b1c20",
    "white": "ffffff",
}
# Each look, with the colours that it takes when none is given.
STYLES = {
    "mosaic": ("blue", "teal", "green", "pink", "purple"),
    "classic": ("wine", "forest", "navy", "teal"),
    "modern": ("black", "navy", "plum"),
    "kiosk": ("red", "blue", "green", "yellow"),
}
# In inches for each page.
THICKNESS = {"white": 0.002252, "cream": 0.0025}

COVER = Option("cover", "also write the back, spine and front, as one PDF", metavar="FILE.pdf")
STYLE = ChoiceOption(
    "cover_style",
    "mosaic, classic, modern or kiosk (default: it varies from book to book)",
    metavar="S",
    choices=tuple(STYLES),
)
COLOUR = Option(
    "cover_colour",
    "a name such as teal, or digits such as '#1d4e89' (default: one that suits the style)",
    metavar="C",
    choices=tuple(COLOURS),
)
ART = Option("cover_art", "your own PNG or JPEG as the whole front", metavar="FILE")
BLURB = Option("blurb", "the text on the back (default: what the book offers)")
STOCK = ChoiceOption(
    "stock",
    "the pages' paper, which decides the spine's width: white (default) or cream",
    metavar="S",
    choices=tuple(THICKNESS),
    default="white",
)
COVER_OPTIONS = (COVER, STYLE, COLOUR, ART, BLURB, STOCK)
