"""The fonts that a PDF embeds: Roboto and, for a user's text, Noto Sans or their own file.

ReportLab is imported late, because the app lays out worksheets in a browser that lacks it.
"""

import hashlib
import io
import struct
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from pathlib import Path
from typing import Any

from omino.core.errors import OptionError
from omino.core.files import note_input
from omino.drawing import browser_font

_LARGEST_FILE = 100_000_000
_LABEL = "the built-in font"
# Unicode has these for the sake of older encodings, and itself advises letters in their place.
_ROMAN_NUMERALS = range(0x2160, 0x2180)


@dataclass(frozen=True)
class Faces:
    """The names that ReportLab knows two faces by, and what a message calls them."""

    regular: str
    bold: str
    label: str

    def checked(self, text: str, what: str = "the text") -> str:
        """Text that is ready to draw. Refuse it if a character is missing."""
        text = self.spelt(text)
        if missing := self.missing(text):
            raise OptionError(
                f"{what} holds {missing[0]!r} (U+{ord(missing[0]):04X}), which {self.label} lacks:"
                " name a TrueType font that has it with --font FILE"
            )
        return text

    def spelt(self, text: str) -> str:
        """Text with its accents composed, and letters for a Roman numeral that is missing."""
        text = unicodedata.normalize("NFC", text)
        numerals = [char for char in self.missing(text) if ord(char) in _ROMAN_NUMERALS]
        return text.translate({ord(char): unicodedata.normalize("NFKC", char) for char in numerals})

    def missing(self, text: str) -> str:
        covered = [_loaded(name).face.charToGlyph for name in (self.regular, self.bold)]
        return "".join(
            char
            for char in dict.fromkeys(text)
            if char not in " \t\r\n" and not all(glyphs.get(ord(char)) for glyphs in covered)
        )


BROWSER_FACES = Faces(browser_font.REGULAR, browser_font.BOLD, "the browser's font")


def faces(font: str | Path | None = None, texts: Iterable[str | None] = ()) -> Faces:
    """The registered faces for some texts of a user's.

    A `--font` serves as both faces. So does Noto Sans, if the texts have letters that Roboto lacks.
    """
    if font is None:
        roboto = Faces(_built_in("Regular"), _built_in("Bold"), _LABEL)
        if not (missing := roboto.missing(roboto.spelt("".join(filter(None, texts))))):
            return roboto
        noto = _noto_sans()
        return noto if noto.missing(missing) != missing else roboto
    note_input(font)
    try:
        with Path(font).open("rb") as stream:
            data = stream.read(_LARGEST_FILE)
    except OSError as error:
        reason = "there is no such file" if isinstance(error, FileNotFoundError) else error.strerror
        raise OptionError(f"cannot read --font {font}: {reason}") from None
    try:
        name = _registered(data, is_built_in=False)
    except Exception:  # ReportLab lets whatever a damaged file causes pass through.
        raise OptionError(
            f"cannot use --font {font}: it must be a TrueType font (.ttf) that allows embedding"
        ) from None
    return Faces(name, name, f"the font {Path(font).name}")


def roboto(style: str) -> Faces:
    """One more face of the family, for a cover, such as `BlackItalic` or `Slab-Bold`."""
    return Faces(name := _built_in(style), name, _LABEL)


def width(font: str, text: str) -> float:
    """At size 1."""
    if font in (browser_font.REGULAR, browser_font.BOLD):
        return browser_font.width(font, text)
    return float(_loaded(font).stringWidth(text, 1))


def ink_extent(font: str, text: str) -> tuple[float, float] | None:
    """The lowest and highest ink above the baseline, at size 1. None if a character is missing."""
    face = _loaded(font).face
    outlines, low, high = face.get_table("glyf"), 0, 0
    for char in set(text) - {" "}:
        if not (glyph := face.charToGlyph.get(ord(char))):
            return None
        if (start := face.glyphPos[glyph]) + 10 <= min(face.glyphPos[glyph + 1], len(outlines)):
            _, _, bottom, _, top = struct.unpack_from(">5h", outlines, start)
            low, high = min(low, bottom), max(high, top)
    return low / face.unitsPerEm, high / face.unitsPerEm


def roboto_file(weight: str) -> Traversable:
    folder = "Roboto-Slab" if weight.startswith("Slab") else "roboto"
    return files("xstatic.pkg.roboto_fontface") / f"data/fonts/{folder}/Roboto-{weight}.ttf"


def _loaded(font: str) -> Any:
    from reportlab.pdfbase import pdfmetrics

    return pdfmetrics.getFont(font)


@cache
def _noto_sans() -> Faces:
    # It is a variable font, of which ReportLab reads only the regular weight.
    file = files("fontpkg_noto_sans") / "files" / "NotoSans[wdth,wght].ttf"
    name = _registered(file.read_bytes(), is_built_in=True)
    return Faces(name, name, _LABEL)


@cache
def _built_in(weight: str) -> str:
    return _registered(roboto_file(weight).read_bytes(), is_built_in=True)


def _registered(data: bytes, *, is_built_in: bool) -> str:
    from reportlab.pdfbase import pdfmetrics
    from reportlab.pdfbase.ttfonts import TTFont

    # It is named by its content, so that the same font gives the same bytes wherever its file lies.
    digest = hashlib.sha256(data).hexdigest()[:12]
    name = f"omino-{digest}" if is_built_in else f"user-{digest}"
    if name not in pdfmetrics.getRegisteredFontNames():
        font = TTFont(name, io.BytesIO(data))
        if not is_built_in:
            # ReportLab takes two files that state one name, such as two releases of Roboto, for
            # one font. It would draw both with whichever came first.
            font.face.name = f"{digest}-".encode() + font.face.name
        # Damaged outlines would otherwise show only when the finished PDF is saved.
        font.face.makeSubset(list(range(32, 127)))
        pdfmetrics.registerFont(font)
    return name
