"""The pictures that a folder already holds, and what can be read from them."""

import html
import io
import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import date
from pathlib import Path
from typing import NamedTuple

import pypdfium2
from PIL import Image

from omino.books.layout.paper import INCH, MM
from omino.core.errors import OptionError
from omino.core.puzzle import Puzzle
from omino.dailies.day import Day
from omino.dailies.options import FILE_TYPES
from omino.dailies.panel import (
    KINDS,
    PANEL,
    PUZZLE,
    PanelDesign,
    picture_title,
    pictures,
    puzzle_picture,
)
from omino.dailies.picture import file_of
from omino.drawing import png
from omino.languages.catalogue import ENGLISH, languages
from omino.languages.messages import speaking

_NAME = re.compile(rf"(\d{{4}}-\d\d-\d\d)-({'|'.join(KINDS)})\.({'|'.join(FILE_TYPES)})")
_SVG_TITLE = re.compile(r"<title>(.*?)</title>")
_SVG_LANGUAGE = re.compile(r'<svg [^>]*xml:lang="([^"]+)"')
_PDF_LANGUAGE = re.compile(rb"/Lang \(([^)]+)\)")
# ReportLab writes this into a PDF for each font that `--font` named.
_USERS_FONT = re.compile(rb"/BaseFont /\w+\+[0-9a-f]{12}-")
_COARSE, _FAINT = (80, 6), 48


class File(NamedTuple):
    """One picture of one day."""

    date: date
    kind: str
    type: str

    @property
    def name(self) -> str:
        return f"{self.date}-{self.kind}.{self.type}"


def file_named(name: object) -> File | None:
    if isinstance(name, str) and (match := _NAME.fullmatch(name)):
        with suppress(ValueError):
            return File(date.fromisoformat(match[1]), match[2], match[3])
    return None


class Drawn:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        by_date = defaultdict(list)
        for path in sorted(folder.iterdir()):
            if (file := file_named(path.name)) and path.is_file():
                by_date[file.date].append(file)
        self.files: dict[date, list[File]] = dict(by_date)

    def of(self, day: date, kind: str | None = None, file_type: str | None = None) -> list[File]:
        files = self.files.get(day, ())
        return [one for one in files if kind in (None, one.kind) and file_type in (None, one.type)]

    def shows(self, day: date, puzzle: Puzzle) -> bool:
        """Whether the day has pictures of its grid, and all show this one, under any title."""
        files = self.of(day, PUZZLE)
        return bool(files) and all(self._shows(file, puzzle) for file in files)

    def width(self, day: date) -> float | None:
        """In millimetres."""
        files = sorted(self.of(day), key=lambda file: file.type == "png")
        return next(filter(None, map(self._width, files)), None)

    def title(self, day: date) -> str | None:
        """A PNG does not hold its title as text."""
        for file in self.of(day):
            with self._reading(file) as data:
                if file.type == "pdf":
                    with pypdfium2.PdfDocument(data) as pages:
                        name = pages.get_metadata_value("Title")
                elif file.type == "svg":
                    name = html.unescape(_SVG_TITLE.findall(data.decode())[0])
                else:
                    continue
                with speaking(self.language(day)):
                    before, _, after = picture_title("\0", day, file.kind).partition("\0")
                if name.startswith(before) and name.endswith(after):
                    return str(name.removeprefix(before).removesuffix(after))
        return None

    def language(self, day: date) -> str | None:
        """A PNG does not declare its language."""
        for file in self.of(day):
            with self._reading(file) as data:
                if file.type == "svg":
                    lang = [*_SVG_LANGUAGE.findall(data.decode()), ENGLISH][0]
                elif file.type == "pdf":
                    lang = _PDF_LANGUAGE.findall(data)[0].decode()
                else:
                    continue
                if lang in languages():
                    return str(lang)
        return None

    def has_own_font(self, day: date) -> bool:
        for file in self.of(day, PANEL, "pdf"):
            with self._reading(file) as data:
                return bool(_USERS_FONT.search(data))
        return False

    def has_other_heading(self, day: Day, design: PanelDesign) -> bool:
        """Whether the first line of a PNG panel's title is not the one that `design` would draw."""
        for file in self.of(day.date, PANEL, "png"):
            with self._reading(file) as data:
                new = file_of(pictures(design, day, None)[PANEL], file.type)
                old, new = (_top_of(one, design.heading_share) for one in (data, new))
                return max(abs(a - b) for a, b in zip(old, new, strict=True)) > _FAINT
        return False

    def _shows(self, file: File, puzzle: Puzzle) -> bool:
        """A variant's rule stands under its grid, so the language matters too."""
        if not (width := self.width(file.date)):
            return False
        declared = self.language(file.date)
        for lang in [declared] if declared else languages():
            # A language whose font is not installed cannot be compared.
            with speaking(lang), suppress(OptionError):
                new = file_of(puzzle_picture("", width * MM, puzzle), file.type)
                with self._reading(file) as data:
                    if _content(data, file.type) == _content(new, file.type):
                        return True
        return False

    def _width(self, file: File) -> float | None:
        with self._reading(file) as data:
            if file.type == "svg":
                return float(re.findall(r'width="([\d.]+)mm"', data.decode())[0])
            if file.type == "pdf":
                with pypdfium2.PdfDocument(data) as pages:
                    return round(float(pages[0].get_width()) / MM, 3)
            with Image.open(io.BytesIO(data)) as image:
                return round(image.width / float(image.info["dpi"][0]) * INCH / MM, 2)
        return None

    @contextmanager
    def _reading(self, file: File) -> Iterator[bytes]:
        """A damaged picture ends the block, for it tells nothing."""
        data = (self._folder / file.name).read_bytes()
        with suppress(OSError, ValueError, LookupError, ZeroDivisionError, pypdfium2.PdfiumError):
            yield data


def _content(data: bytes, file_type: str) -> object:
    if file_type == "svg":
        return _SVG_TITLE.sub("", data.decode()).split()
    with Image.open(io.BytesIO(png.rasterised(data, 2) if file_type == "pdf" else data)) as image:
        return image.convert("L").tobytes()


def _top_of(data: bytes, depth: float) -> bytes:
    """A PNG down to `depth` times its width, so coarsely that a shift of a pixel hardly shows."""
    with Image.open(io.BytesIO(data)) as image:
        top = (0, 0, image.width, depth * image.width)
        return image.convert("L").resize(_COARSE, Image.Resampling.BOX, top).tobytes()
