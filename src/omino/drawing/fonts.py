"""The fonts that a PDF embeds: Roboto and, for a user's text, Noto Sans or their own file.

A letter that a font lacks comes from a built-in one, which is loaded only then.
ReportLab is imported late, because the app lays out worksheets in a browser that lacks it.
"""

import hashlib
import io
import math
import struct
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from itertools import groupby
from pathlib import Path
from typing import Any

from omino.core.errors import OptionError
from omino.core.files import note_input
from omino.drawing import browser_font
from omino.languages.line_breaks import has_japanese
from omino.languages.messages import say, spoken

_LARGEST_FILE = 100_000_000
_LABEL = "the built-in font"
# Unicode has these for the sake of older encodings, and itself advises letters in their place.
_ROMAN_NUMERALS = range(0x2160, 0x2180)
_LIGHTEST_BOLD = 600
_INSTALL_JAPANESE = "needs the Japanese font: in omino's folder, run pip install '.[ja]'"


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
            holds = f"{what} holds {missing[0]!r} (U+{ord(missing[0]):04X}), which"
            if _needs_extra(missing[0]):
                raise OptionError(f"{holds} {_INSTALL_JAPANESE}")
            raise OptionError(
                f"{holds} {self.label} lacks: name a TrueType font that has it with --font FILE"
            )
        return text

    def spelt(self, text: str) -> str:
        """Text with its accents composed, and letters for a Roman numeral that is borrowed."""
        text = unicodedata.normalize("NFC", text)
        numerals = [char for char in self.borrowed(text) if ord(char) in _ROMAN_NUMERALS]
        return text.translate({ord(char): unicodedata.normalize("NFKC", char) for char in numerals})

    def borrowed(self, text: str) -> str:
        """The characters that these faces do not hold themselves."""
        held = _characters(self.regular), _characters(self.bold)
        return "".join(
            char
            for char in dict.fromkeys(text)
            if char not in " \t\r\n" and not all(char in one for one in held)
        )

    def missing(self, text: str) -> str:
        """The characters that no other font can lend them either."""
        return "".join(
            char
            for char in self.borrowed(text)
            if not (_holder(self.regular, char) and _holder(self.bold, char))
        )

    def suits(self, text: str) -> bool:
        """Whether no word would mix two fonts. Japanese always has a font of its own."""
        return has_japanese(text) or not self.borrowed(self.spelt(text))


BROWSER_FACES = Faces(browser_font.REGULAR, browser_font.BOLD, "the browser's font")


def faces(font: str | Path | None = None, texts: Iterable[str | None] = ()) -> Faces:
    """The registered faces for some texts of a user's.

    A `--font` serves as both faces. So does Noto Sans, if the texts have letters that Roboto lacks.
    """
    if font is None:
        roboto = Faces(_built_in("Regular"), _built_in("Bold"), _LABEL)
        if roboto.suits(text := "".join(filter(None, texts))):
            return roboto
        noto, rare = _noto_sans(), roboto.borrowed(roboto.spelt(text))
        return noto if noto.borrowed(rare) != rare else roboto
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


def own_letters() -> str:
    """A sample of the letters of the language that is being spoken."""
    return say("language-name")


def require_language() -> None:
    """Refuse the language that is being spoken, if no font has its letters."""
    if missing := faces().missing(own_letters()):
        fault = _INSTALL_JAPANESE if _needs_extra(missing[0]) else "has letters that no font holds"
        raise OptionError(f"--lang {spoken().code} {fault}")


def roboto(style: str) -> Faces:
    """One more face of the family, for a cover, such as `BlackItalic` or `Slab-Bold`."""
    return Faces(name := _built_in(style), name, _LABEL)


def runs(font: str, text: str) -> list[tuple[str, str]]:
    """Each stretch of a text, after the font that draws it."""
    if _characters(font).issuperset(text):
        return [(font, text)]
    stretches = groupby(text, lambda char: _holder(font, char) or font)
    return [(holder, "".join(chars)) for holder, chars in stretches]


def width(font: str, text: str) -> float:
    """At size 1."""
    if font in (browser_font.REGULAR, browser_font.BOLD):
        return browser_font.width(font, text)
    return float(sum(_loaded(holder).stringWidth(run, 1) for holder, run in runs(font, text)))


def slant(font: str) -> float:
    """How far its letters lean to the right, as a share of their height."""
    return math.tan(math.radians(-_loaded(font).face.italicAngle))


def ink_extent(font: str, text: str) -> tuple[float, float] | None:
    """The lowest and highest ink above the baseline, at size 1. None if a character is missing."""
    low = high = 0.0
    for char in set(text) - {" "}:
        if not (holder := _holder(font, char)):
            return None
        bottom, top = _ink_of(holder, char)
        low, high = min(low, bottom), max(high, top)
    return low, high


def roboto_file(weight: str) -> Traversable:
    folder = "Roboto-Slab" if weight.startswith("Slab") else "roboto"
    return files("xstatic.pkg.roboto_fontface") / f"data/fonts/{folder}/Roboto-{weight}.ttf"


def _loaded(font: str) -> Any:
    from reportlab.pdfbase import pdfmetrics

    return pdfmetrics.getFont(font)


@cache
def _characters(font: str) -> frozenset[str]:
    return frozenset(chr(code) for code, glyph in _loaded(font).face.charToGlyph.items() if glyph)


@cache
def _ink_of(font: str, char: str) -> tuple[float, float]:
    face = _loaded(font).face
    glyph, outlines = face.charToGlyph[ord(char)], face.get_table("glyf")
    if (start := face.glyphPos[glyph]) + 10 > min(face.glyphPos[glyph + 1], len(outlines)):
        return 0, 0
    _, _, bottom, _, top = struct.unpack_from(">5h", outlines, start)
    return bottom / face.unitsPerEm, top / face.unitsPerEm


@cache
def _holder(font: str, char: str) -> str | None:
    """The font that draws a character in place of `font`, or that font itself."""
    return next((one for one in _lenders(font, char) if char in _characters(one)), None)


def _lenders(font: str, char: str) -> Iterator[str]:
    yield font
    if not char.isprintable() and unicodedata.category(char) != "Zs":
        return
    weight = "Bold" if _weight(font) >= _LIGHTEST_BOLD else "Regular"
    if not has_japanese(char):
        yield _built_in(weight)
        yield _noto_sans().regular
    if japanese := _japanese(weight):
        yield japanese


def _weight(font: str) -> int:
    face = _loaded(font).face
    return int.from_bytes(face.get_table("OS/2")[4:6]) if "OS/2" in face.table else 0


def _needs_extra(char: str) -> bool:
    return has_japanese(char) and _japanese("Regular") is None


@cache
def _japanese(weight: str) -> str | None:
    """Noto Sans JP, or None without the extra."""
    try:
        file = files("rendercv_fonts") / "Noto Sans" / f"NotoSansJP-{weight}.ttf"
    except ImportError:
        return None
    return _registered(file.read_bytes(), is_built_in=True, with_ascii=False)


@cache
def _noto_sans() -> Faces:
    # It is a variable font, of which ReportLab reads only the regular weight.
    file = files("fontpkg_noto_sans") / "files" / "NotoSans[wdth,wght].ttf"
    name = _registered(file.read_bytes(), is_built_in=True)
    return Faces(name, name, _LABEL)


@cache
def _built_in(weight: str) -> str:
    return _registered(roboto_file(weight).read_bytes(), is_built_in=True)


def _registered(data: bytes, *, is_built_in: bool, with_ascii: bool = True) -> str:
    """`with_ascii` embeds all of ASCII, used or not, so that a page spells it as it is."""
    from reportlab.pdfbase import pdfmetrics
    from reportlab.pdfbase.ttfonts import TTFont

    # It is named by its content, so that the same font gives the same bytes wherever its file lies.
    digest = hashlib.sha256(data).hexdigest()[:12]
    name = f"omino-{digest}" if is_built_in else f"user-{digest}"
    if name not in pdfmetrics.getRegisteredFontNames():
        font = TTFont(name, io.BytesIO(data), asciiReadable=with_ascii)
        if not is_built_in:
            # ReportLab takes two files that state one name, such as two releases of Roboto, for
            # one font. It would draw both with whichever came first.
            font.face.name = f"{digest}-".encode() + font.face.name
        # Damaged outlines would otherwise show only when the finished PDF is saved.
        font.face.makeSubset(list(range(32, 127)))
        pdfmetrics.registerFont(font)
    return name
