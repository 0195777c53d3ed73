"""From the options of a book to its design, with the user's text checked against its font."""

import re
import unicodedata
from collections.abc import Mapping
from typing import Any

from omino.books.cover.options import BLURB, STOCK
from omino.books.layout.paper import Paper, paper_named
from omino.books.manuscript import Design
from omino.books.options import LAYOUT, PRINTER
from omino.books.printer import Printer, kdp
from omino.core.errors import OptionError
from omino.drawing import fonts

_LONGEST = {"title": 300, "subtitle": 300, "author": 300, "copyright": 3000}
_LONGEST_PROSE = 20_000
_TEXTS = (*_LONGEST, "introduction", "about", BLURB.name)
_FOR_BOOKS_ONLY = ("printer", "about")
# Set one by one, the letters of the Indic scripts, Tibetan, Myanmar, Khmer and Mongolian misspell.
_SHAPED = re.compile("[\u0900-\u0dff\u0f00-\u109f\u1780-\u18af]")
# It must end where a share link's own part starts, and hold only what every QR reader takes.
_SITE = re.compile(r"(?=[!-~]{,200}$)(https?://[^/?#]+)(/[^?#]*)?(?:#/?)?", re.IGNORECASE)


def design_of(settings: Mapping[str, Any]) -> Design:
    is_sheet = LAYOUT.checked(LAYOUT.value_in(settings)) == "sheet"
    fonts.require_language()
    faces = fonts.faces(settings.get("font"), map(settings.get, _TEXTS))
    title, subtitle, author, notice = (
        checked_text(name, settings.get(name), faces, longest) for name, longest in _LONGEST.items()
    )
    if is_sheet and len(notice or "") > _LONGEST["author"]:
        raise OptionError(
            f"the foot of a sheet holds {_LONGEST['author']} characters of --copyright"
        )
    if is_sheet and (name := next(filter(settings.get, _FOR_BOOKS_ONLY), None)):
        raise OptionError(f"--{name} is for a book: not with --layout sheet")
    introduction, about = (
        checked_text(name, settings.get(name), faces, _LONGEST_PROSE)
        for name in ("introduction", "about")
    )
    paper = paper_named(settings.get("paper", "a4" if is_sheet else "6x9"))
    site = _site(settings.get("qr_site", ""))
    if site and settings.get("qr", True) and not settings.get("grades", True):
        raise OptionError("--qr-site opens a page that shows the grade: with --no-grades, use --qr")
    if not is_sheet and not settings.get("examples", True):
        raise OptionError("--no-examples is for --layout sheet: a book always has its example")
    return Design(
        is_sheet=is_sheet,
        paper=paper,
        faces=faces,
        title=title,
        subtitle=subtitle,
        author=author or "",
        copyright=notice or "",
        per_page=settings.get("per_page"),
        large_print=bool(settings.get("large_print")),
        answers=settings.get("answers", True),
        grades=settings.get("grades", True),
        head_start=settings.get("head_start", 0),
        examples=settings.get("examples", True),
        hints=bool(settings.get("hints")),
        qr=settings.get("qr", bool(site)),
        qr_site=site,
        introduction=introduction or "",
        about=about or "",
        techniques=bool(settings.get("techniques")),
        printer=_printer(settings, paper),
    )


def _printer(settings: Mapping[str, Any], paper: Paper) -> Printer | None:
    if PRINTER.name not in settings:
        return None
    PRINTER.checked(settings[PRINTER.name])
    return kdp(paper, is_cream=STOCK.checked(STOCK.value_in(settings)) == "cream")


def _site(address: str) -> str:
    if not address:
        return ""
    if not (match := _SITE.fullmatch(address.strip())):
        raise OptionError(
            "--qr-site must be an address such as https://example.org/puzzles/, of at most 200"
            f" ASCII characters and with no ? or #, not {address!r:.60}"
        )
    host, path = match[1], match[2] or ""
    return host + path + "/" * (not path.endswith(("/", ".html")))


def checked_text(name: str, text: str | None, faces: fonts.Faces, longest: int) -> str | None:
    if text is None:
        return None
    text = re.sub(r"\r\n?", "\n", text).replace("\t", " ").strip()
    if len(text) > longest:
        raise OptionError(f"--{name} has {len(text)} characters, past the limit of {longest}")
    return settable(text, f"--{name}", faces)


def settable(text: str, what: str, faces: fonts.Faces) -> str:
    """Text ready to draw in some faces, or OptionError with `what` it is."""
    text = faces.checked(text, what)
    if any(unicodedata.bidirectional(char) in ("R", "AL") for char in text):
        raise OptionError(f"{what} is written from right to left, which omino cannot set")
    if shaped := _SHAPED.search(text):
        script = unicodedata.name(shaped[0], "such").split()[0].title()
        raise OptionError(f"{what} holds {script} letters, which omino cannot join or reorder")
    return text
