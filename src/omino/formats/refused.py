"""Formats that omino knows by sight but cannot read, so that it can refuse them by name."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from omino.errors import FormatError
from omino.formats.entry import BadEntry
from omino.formats.lines import Line, Lines


@dataclass(frozen=True)
class Refused:
    """A format, by the pattern of its first line and that of the lines that belong with it."""

    name: str
    first_line: str
    other_lines: str | None = None

    def opens(self, line: Line, lines: Lines) -> bool:
        return bool(re.fullmatch(self.first_line, line.text.strip()))

    def read(self, line: Line, lines: Lines) -> Iterator[BadEntry]:
        advice = "give the puzzle's puzz.link link instead"
        yield BadEntry(line.number, FormatError(f"omino cannot read {self.name} yet: {advice}"))
        while self.other_lines and (other := lines.peek()):
            if not re.fullmatch(self.other_lines, other.text.strip()):
                break
            next(lines)


_ROW = r"[\d\s.,;_?-]+"

PZPRV3 = Refused("pzprv3 files", r"pzprv3(\.\d+)?(/.*)?", ".*")
TATHAM = Refused("Tatham's game ids", r"\d+(x\d+)?[:#]\w+")
TYPED_GRID = Refused("typed grids", r"(?=.*\d)" + _ROW, _ROW)
