"""Tables with a header and a link in each row. The other columns are the fields of a record.

A reader that has the cells already, such as a sheet's, asks `link_column(header, first_row)`. If
that is not None, it calls `row_entries(number, header, column, row)` for each row under the header.
A row is the text of its cells from the left, with "" for an empty one.
"""

import csv
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from omino.core.errors import FormatError
from omino.formats.entry import BadEntry, Entry
from omino.formats.lines import Lines, TextLine
from omino.formats.typed.cells import TABLE_RULER
from omino.formats.wrapped_links import holds_puzzle, in_text

# People write these with capitals in a header, but a record knows them only in small letters.
_KNOWN = ("url", "id", "title", "author", "position", "answer", "response", "date", "variant")
_MOST_COLUMNS = 1000
_WORD = re.compile(r"[^\W\d_]{2}")


def link_column(header: Sequence[str], first_row: Sequence[str]) -> int | None:
    """The column named `url`, or else the only one with a puzzle. None if this is no table."""
    names = _names(header)
    if any(map(in_text, header)) or not _WORD.search("".join(header)):
        return None
    if "url" in names:
        return names.index("url")
    found = [at for at, cell in enumerate(first_row) if holds_puzzle(cell.strip())]
    return found[0] if len(found) == 1 and sum(map(bool, header)) > 1 else None


def row_entries(
    number: int, header: Sequence[str], column: int, row: Sequence[str]
) -> Iterator[Entry | BadEntry]:
    """The puzzle of one row, with each other cell that is not empty as a field, in text."""
    names = _names([*header, *[""] * (len(row) - len(header))])
    fields = {name: cell.strip() for name, cell in zip(names, row, strict=False) if cell.strip()}
    text = fields.pop(names[column], "")
    error = FormatError(f"its {names[column]!r:.30} is {text!r:.40}, not a link or a game id")
    for entry in in_text(text) or ([BadEntry(number, error)] if text or fields else []):
        url = {"url": text} if isinstance(entry, BadEntry) else {}
        yield replace(entry, line=number, fields={**entry.fields, **fields, **url})


def opens(line: TextLine, lines: Lines) -> bool:
    separator = _separator(line)
    if separator not in line.text or line.is_comment or not _WORD.search(line.text):
        return False
    if line.text.count(separator) > _MOST_COLUMNS or in_text(line.text):
        return False
    if re.fullmatch(r"(?i)(?!.*(?:url|link))[^,]*, [^,]*", line.text):  # Such as "Hello, Ann".
        return False
    lines.put_back([line])
    taken: list[TextLine] = []
    header, row = _take_row(lines, separator, taken), _take_row(lines, separator, taken)
    lines.put_back(taken[1:])
    return 1 < len(row) <= _MOST_COLUMNS and link_column(header, row) is not None


def read(first: TextLine, lines: Lines) -> Iterator[Entry | BadEntry]:
    lines.put_back([first])
    separator, column = _separator(first), None
    header = _take_row(lines, separator, [])
    while (line := lines.peek()) and separator in line.text and not line.text.startswith('{"'):
        if line.text.startswith(("# ", "// ")) and not in_text(line.text):
            next(lines)
            continue
        row = _take_row(lines, separator, [])
        column = link_column(header, row) if column is None else column
        # Files that were joined repeat their header.
        if column is not None and row != header:
            yield from row_entries(line.number, header, column, row)


def _separator(line: TextLine) -> str:
    return max("\t;|,", key=line.text.count)


def _take_row(lines: Lines, separator: str, taken: list[TextLine]) -> list[str]:
    """The next row's cells. A cell in quotes may take several lines, which are added to `taken`."""
    start = len(taken)

    def texts() -> Iterator[str]:
        for line in lines:
            gap = line.number - taken[-1].number - 1 if taken[start:] else 0
            taken.append(line)
            if not TABLE_RULER.fullmatch(line.text):
                yield "\n" * gap + line.text + "\n"

    try:
        rows = csv.reader(texts(), delimiter=separator, skipinitialspace=True, strict=True)
        return _with_whole_links(next(rows, []))
    except csv.Error:
        # A quote that never closes must not take the later rows with it.
        lines.put_back(taken[start + 1 :])
        del taken[start + 1 :]
        return taken[start].text.split(separator)


def _with_whole_links(row: list[str]) -> list[str]:
    """A link that is not in quotes falls apart at the commas between its variants."""
    cells: list[str] = []
    for cell in row:
        if cells and re.search(r"/v:[\w,-]+$", cells[-1][-300:]):
            cells[-1] += f",{cell}"
        else:
            cells.append(cell)
    return cells


def _names(header: Sequence[str]) -> list[str]:
    """A name for each column, even one whose header is empty or repeats another."""
    names: list[str] = []
    for place, cell in enumerate(map(str.strip, header), 1):
        name = cell.lower() if cell.lower() in _KNOWN else cell
        names.append(name if name and name not in names else f"{name or 'column'} {place}")
    return names
