"""Rows as lists, the way programs hold them: `[3, 0, 1],` with or without brackets around all."""

import re
from collections.abc import Iterator

from omino.core.errors import FormatError, OminoError
from omino.formats.entry import BadEntry, Entry
from omino.formats.lines import LONGEST_TEXT, TOO_LONG, Lines, TextLine
from omino.formats.typed import cells, shape
from omino.formats.typed.cells import Cells
from omino.formats.typed.clues import entry_of, grid_of

_NAME = re.compile(r"(?:(?:const|let|var)\s+)?(?:(\w{1,40})\s*=\s*)?(?:[\w.]{1,20}\()?", re.ASCII)
_BLANKS = re.compile(r"\b(?:None|null|nil)\b")
_CELL = r"""(?:-?[\d.]++|None|null|nil|[Nn]a[Nn]|"[^"]{0,3}"|'[^']{0,3}'|[_?-])"""
_ROW = re.compile(rf"(?:\[\s*+){{2,3}}{_CELL}\s*+[,\]\s\d]|\[\s*+{_CELL}(?:\s*+,|\s++\d)")
_COMMENT = re.compile(r"(?<=[\s,\[\]])(?:#(?![\"'])|//).*")
_TOKEN = re.compile(r"\[([^\[\]]*+)\]|[\[\]]|[^\s,\[\]]+")
_AFTER = re.compile(r"(?:dtype=[\w.]+)?[\s,;)]*+")


def opens(line: TextLine, lines: Lines) -> bool:
    if "[" not in line.plain:
        return False
    text = _after_name(line)
    ahead: list[TextLine] = []
    # Indented JSON gives each bracket, and each cell, a line of its own.
    while len(ahead) < 3 and re.fullmatch(r"[\[\s]+", text) and lines.peek():
        ahead.append(next(lines))
        text += f" {_code(ahead[-1])}"
    lines.put_back(ahead)
    below = following.plain if (following := lines.peek()) else ""
    if not _ROW.match(f"{text} "):
        # A first row with a slip in it must not pass for a title.
        return bool(re.fullmatch(r"\[[^\[\]{,]*+,[^\[\]{]*+\],?", text) and _ROW.match(below))
    # One list alone is more likely a label, such as "[1, 2]".
    return text.count("[") > 1 or below.startswith("[")


def read(first: TextLine, lines: Lines) -> Iterator[Entry | BadEntry]:
    name = _NAME.match(first.plain)
    is_answer = first.number > 1 and name and re.match("solution|answer", name[1] or "", re.I)
    try:
        grids = take_grids(first, lines)
    except OminoError as error:
        yield BadEntry(first.number, error)
        return
    for number, rows in [] if is_answer else grids:
        try:
            yield entry_of(number, None, grid_of(rows), rows)
        except OminoError as error:
            yield BadEntry(number, error)


def take_grids(first: TextLine, lines: Lines) -> list[tuple[int, Cells]]:
    """The rows of each grid in one value, with the line that the grid starts on."""
    taken = _take_lines(first, lines)
    text = "\n".join(line.text for line in taken)
    grids: list[list[TextLine]] = [[]]
    depth = place = end = 0
    is_bare = False
    for token in _TOKEN.finditer(text):
        place += text.count("\n", end, token.start())
        end = token.start()
        if token[1] is not None:
            is_bare = depth == 0
            row = _BLANKS.sub(".", " ".join(token[1].split())).removesuffix(",")
            grids[-1].append(TextLine(taken[place].number, row))
        elif token[0] == "[":
            depth += 1
        elif token[0] == "]":
            depth -= 1
            grids.append([])
        elif depth <= 0 and _AFTER.fullmatch(text, token.start()):
            break
        else:
            raise FormatError(f"the lists hold {token[0]!r:.20} outside their rows")
    if depth:
        raise FormatError("the brackets of the lists do not pair up, so they were probably cut")
    runs = [run for run in grids if run]
    return [(run[0].number, _cells(run)) for run in (_parted(runs[-1]) if is_bare else runs)]


def _take_lines(first: TextLine, lines: Lines) -> list[TextLine]:
    """Up to the last bracket or, with none around the rows, up to the last row."""
    taken = [TextLine(first.number, _after_name(first))]
    depth, size = _deepening(taken[0].text), 0
    is_bare = depth == 0 and not re.match(r"\[\s*\[", taken[0].text)
    while line := lines.peek():
        text = _code(line)
        is_next_row = is_bare and re.match(r"\[[^\[\]{]*\]|\]|$", text) and not line.too_long
        if not is_next_row and (depth <= 0 or not re.match(rf"[\[\],]|$|{_CELL}", text)):
            break
        next(lines)
        depth, size = depth + _deepening(text), size + len(line.text) + 1
        if size <= LONGEST_TEXT:
            taken.append(TextLine(line.number, text))
    if size > LONGEST_TEXT:
        raise FormatError(TOO_LONG)
    return taken


def _parted(run: list[TextLine]) -> list[list[TextLine]]:
    """With no brackets around them, only blank lines tell one grid from the next."""
    parts = []
    for part in shape.grids_in(run, is_one_of_many=False):
        if isinstance(part, tuple):
            raise part[1]
        parts.append(part)
    return parts


def _cells(run: list[TextLine]) -> Cells:
    return [cells.cells_of(line.text) if "," in line.text else _words(line.text) for line in run]


def _words(text: str) -> list[str]:
    """NumPy prints no commas, and ends a whole float with a point."""
    return [re.sub(r"(?<=\d)\.0*$", "", word).strip("\"'") for word in text.split()]


def _after_name(line: TextLine) -> str:
    return _NAME.sub("", _code(line), count=1)


def _code(line: TextLine) -> str:
    return "" if line.is_comment else _COMMENT.sub("", line.plain).strip()


def _deepening(text: str) -> int:
    return text.count("[") - text.count("]")
