"""The entries of a workbook. A sheet has a grid, links, or text that was pasted in one column."""

import csv
import io
import re
from collections import deque
from collections.abc import Iterator
from dataclasses import replace

from omino.core.errors import FormatError, OminoError
from omino.core.grid import Grid
from omino.formats import other_rules, readers
from omino.formats.entry import BadEntry, Entry
from omino.formats.lines import Lines, TextLine
from omino.formats.solutions import Solutions
from omino.formats.titles import Titles
from omino.formats.workbook import extent, links, looks
from omino.formats.workbook.book import sheets_in
from omino.formats.workbook.box import Box, box_around
from omino.formats.workbook.grid import grid_on, refuse_unsaved
from omino.formats.workbook.sheet import Sheet
from omino.genres.titles import is_solution_label, names_a_solution, naming_in

_UNNAMED = re.compile(
    r"(sheet|tabelle|feuil(le)?|hoja|foglio|blad|planilha|лист|シート) ?\d*", re.I
)
_NO_PUZZLE = "there is no puzzle on any of its sheets, in the rows and columns that are shown"
_ALL_ROWS = range(2**31)

# An entry, and whether it was typed as a grid.
_Found = tuple[Entry | BadEntry, bool]


def entries(stream: io.BufferedReader) -> Iterator[tuple[str, Entry | BadEntry]]:
    """Each entry, after its sheet and row. Sheets of words, and solutions, are passed over."""
    sheets, solutions = sheets_in(stream), Solutions()
    names = [sheet.name for sheet in sheets]
    is_empty = True
    for is_solution, _, sheet in sorted(
        (_is_solution(s, names), n, s) for n, s in enumerate(sheets)
    ):
        for entry, is_typed in _entries_on(sheet):
            if is_typed and is_solution and not is_empty:
                continue
            if is_typed and solutions.is_one(entry, is_typed=True):
                continue
            is_empty = False
            if not _UNNAMED.fullmatch(sheet.name):
                entry = replace(entry, fields={"id": sheet.name[:200], **entry.fields})
            yield f"sheet {sheet.name[:40]!r}, row {entry.line}", entry
    if is_empty:
        raise FormatError(_NO_PUZZLE)


def text_in(stream: io.BufferedReader) -> str:
    """The one sheet of an answer or a position, as CSV."""
    sheets = [sheet for sheet in sheets_in(stream) if sheet.texts]
    names = [sheet.name for sheet in sheets]
    sheets = [sheet for sheet in sheets if _is_solution(sheet, names)] or sheets
    if len(sheets) != 1:
        raise FormatError(f"expected the grid's rows on one sheet, but {len(sheets)} are in use")
    (sheet,) = sheets
    refuse_unsaved(sheet)
    sheet, box = looks.unmerged(sheet.without(sheet.hidden_rows, sheet.hidden_cols), _ALL_ROWS)
    used = box_around(sheet.texts or [sheet.end])
    box = box or extent.frame_in(sheet, _ALL_ROWS)
    box = box or Box(range(used.row_span.stop), range(used.col_span.stop))
    Grid(len(box.col_span), len(box.row_span))  # It refuses a size past the limit.
    return "\n".join(_csv([sheet.texts.get(cell, "") for cell in row]) for row in box.cells())


def _is_solution(sheet: Sheet, names: list[str]) -> bool:
    """Whether it is called "Solution" or, beside a sheet "Harbour", "Harbour solution"."""
    if names_a_solution(sheet.name) and any(n in sheet.name != n for n in names):
        return True
    return any(map(is_solution_label, (sheet.name, min(sheet.texts.items(), default=(0, ""))[1])))


def _entries_on(sheet: Sheet) -> Iterator[_Found]:
    linked = links.behind_labels(sheet)
    if (rows := links.table_entries(sheet, linked)) is not None:
        words = [(n, row) for n, row in sheet.texts_by_row().items() if len(row) == 1]
        found: list[_Found] = [(entry, False) for entry in rows]
    else:
        # A row of links is no row of a grid, though its labels may be numbers.
        rest = replace(sheet, texts=sheet.texts | dict.fromkeys(linked, "://"))
        if _is_pasted(sheet):
            words, found = [], list(_pasted(sheet, linked))
        else:
            words, found = list(sheet.texts_by_row().items()), list(_laid_out(rest))
        shown = {
            (e.puzzle, None if typed else e.line) for e, typed in found if isinstance(e, Entry)
        }
        found += [
            (one, False)
            for one in linked.values()
            if isinstance(one, BadEntry)
            or shown.isdisjoint({(one.puzzle, n) for n in (None, one.line)})
        ]
    of_links = {entry.line for entry, is_typed in found if not is_typed}
    lines = [
        TextLine(number + 1, " ".join(text for text in row.values() if not looks.is_sign(text)))
        for number, row in words
        if number + 1 not in of_links
    ]
    return _titled(sheet.name, lines, sorted(found, key=lambda one: one[0].line))


def _titled(name: str, lines: list[TextLine], found: list[_Found]) -> Iterator[_Found]:
    """Each entry under the sheet's name and the words above it, as in a text."""
    titles, waiting = Titles(), deque(line for line in lines if line.text)
    read: list[_Found] = []
    for entry, is_typed in found:
        while waiting and waiting[0].number <= entry.line:
            titles.note(waiting.popleft())
        if isinstance(entry, Entry):
            try:
                entry = other_rules.named(entry, naming_in(name), "sheet", is_link=not is_typed)
            except OminoError as error:
                entry = BadEntry(entry.line, error, entry.fields)
        read.append((titles.over(entry, "", is_link=not is_typed, is_typed=is_typed), is_typed))
    for line in waiting:
        titles.note(line)
    if fault := titles.left_over():
        if read[-1][1] and isinstance(read[-1][0], Entry):
            read.pop()
        read.append((fault, False))
    return iter(read)


def _laid_out(sheet: Sheet) -> Iterator[_Found]:
    if entry := grid_on(sheet):
        yield entry, True
    for number, row in sheet.texts_by_row().items():
        yield from ((one, False) for one in links.entries_in(number + 1, " ".join(row.values())))


def _is_pasted(sheet: Sheet) -> bool:
    """Whether one column holds lines of text. A grid one cell wide has only a title that long."""
    texts = [text for _, text in sorted(sheet.texts.items())]
    is_one_column = len({cell.col for cell in sheet.texts}) == 1
    return is_one_column and any(len(text) > 2 for text in texts[1:] or texts)


def _pasted(sheet: Sheet, linked: links.Linked) -> Iterator[_Found]:
    texts = {cell: text for cell, text in sheet.texts.items() if cell not in linked}
    try:
        refuse_unsaved(replace(sheet, texts=texts))
    except FormatError as error:
        yield BadEntry(min(texts).row + 1, error), False
        return
    text, last = "", 0
    for cell, line in sorted(texts.items()):
        text, last = text + "\n" * (cell.row - last) + line, cell.row
    if not readers.is_puzzle_text(text):
        return
    is_typed = not links.LIKE_A_LINK.search(text)
    if is_typed and (hidden := [cell for cell in texts if cell.row in sheet.hidden_rows]):
        yield (
            BadEntry(hidden[0].row + 1, FormatError("this row is hidden: show it, or delete it")),
            False,
        )
    else:
        yield from ((entry, is_typed) for entry in readers.unsettled_entries(Lines.of_text(text)))


def _csv(row: list[str]) -> str:
    text = io.StringIO()
    csv.writer(text, lineterminator="").writerow([" ".join(cell.split()) for cell in row])
    return text.getvalue()
