"""The grid that a sheet shows, among its titles and notes."""

import re
from dataclasses import replace

from omino.core.errors import FormatError, OminoError
from omino.core.grid import Cell, Grid
from omino.formats.entry import BadEntry, Entry
from omino.formats.lines import TextLine
from omino.formats.typed import cells, kinds, shape
from omino.formats.typed.clues import entry_of
from omino.formats.workbook import extent, looks
from omino.formats.workbook.box import Box, box_around
from omino.formats.workbook.links import LIKE_A_LINK
from omino.formats.workbook.looks import is_sign
from omino.formats.workbook.sheet import UNSAVED_FORMULA, Row, Sheet, address
from omino.genres.titles import is_solution_label

_NUMBER = re.compile(r"-?\d+([.,]\d+)?")


def grid_on(sheet: Sheet) -> Entry | BadEntry | None:
    """None if the sheet holds only words and links."""
    shown = _without_solution(sheet.without(sheet.hidden_rows, sheet.hidden_cols))
    rows = shown.texts_by_row()
    of_grid = [number for number, row in rows.items() if _is_row(row)]
    lines = [TextLine(number + 1, " ".join(row.values())) for number, row in rows.items()]
    # Above a heading such as "7x5", a lone number is a title.
    if of_grid[1:] and len(rows[of_grid[0]]) == 1:
        between = (line for line in lines if of_grid[0] < line.number - 1 < of_grid[1])
        of_grid = of_grid[any(map(kinds.heading, between)) :]
    if not of_grid:
        return None
    above = [line for line in lines if line.number <= of_grid[0]]
    end = min((number for number in rows if number > of_grid[-1]), default=2**31)
    # A grid may start right under its title, and in the same column.
    corner = Cell(above[-1].number, min(rows[above[-1].number - 1])) if above else Cell(0, 0)
    entry: Entry | BadEntry
    try:
        refuse_unsaved(sheet)
        entry = _entry(shown, above, corner, end)
    except OminoError as error:
        entry = BadEntry(of_grid[0] + 1, error)
    number = entry.line
    for hidden in sorted(sheet.hidden_rows):
        number += hidden < number
    return replace(entry, line=number)


def refuse_unsaved(sheet: Sheet) -> None:
    """A program may save a formula without its result. That must not pass for a blank."""
    for cell, text in sheet.texts.items():
        is_shown = cell.row not in sheet.hidden_rows and cell.col not in sheet.hidden_cols
        if text == UNSAVED_FORMULA and is_shown:
            raise FormatError(
                f"cell {address(cell)} holds a formula with no saved result: recalculate the"
                " workbook in a spreadsheet and save it, or type the value"
            )


def _is_row(row: Row) -> bool:
    """Whether anything in a row belongs in a grid. A slip must not pass for a title."""
    texts = list(row.values())
    if any(LIKE_A_LINK.search(text) for text in texts):
        return False
    values = [text for text in texts if is_sign(text) or _NUMBER.fullmatch(text)]
    # Such as "Puzzle" and "12", side by side.
    is_label = len(values) == 1 and texts[0] not in values and min(row) + 1 in row
    has_failed = any(text == UNSAVED_FORMULA or kinds.is_no_value(text) for text in texts)
    return (bool(values) and not is_label) or has_failed


def _without_solution(sheet: Sheet) -> Sheet:
    """A grid under the word "Solution" may stand below the puzzle, or to its right."""
    signs = {cell for cell, text in sheet.texts.items() if is_sign(text)}
    words = sorted(sheet.texts.keys() - signs)
    label = next((cell for cell in words if is_solution_label(sheet.texts[cell])), None)
    if not (label and signs):
        return sheet
    is_first = label.col == min(sheet.texts_by_row()[label.row])
    if is_first and sum(cell.row < label.row for cell in signs) > 1:
        start = Cell(label.row, 0)
    else:
        filled = {cell.col for cell in signs if cell.row > label.row}
        gap = next(col for col in range(label.col, -2, -1) if col not in filled)
        start = Cell(0, min(gap + 1, label.col))
    part = Box(range(start.row, 2**31), range(start.col, 2**31))
    if not (inside := set(filter(part.holds, signs))) or inside == signs:
        return sheet
    # Words between the rows of this part would be the title of another puzzle.
    if any(part.holds(cell) and min(inside).row < cell.row < max(inside).row for cell in words):
        return sheet
    return replace(
        sheet,
        end=Cell(0, 0),
        texts={cell: text for cell, text in sheet.texts.items() if not part.holds(cell)},
        styles={cell: style for cell, style in sheet.styles.items() if not part.holds(cell)},
        merged=[box for box in sheet.merged if not part.holds(box.first)],
    )


def _entry(sheet: Sheet, above: list[TextLine], corner: Cell, end: int) -> Entry:
    genre = size = doubt = None
    for named in filter(None, map(kinds.heading, above)):
        genre, size = named.genre or genre, named.size or size
    sheet, box = looks.unmerged(sheet, range(corner.row, end))
    within = range(corner.row, end)
    if not (box or size or sheet.unseen):
        sheet = sheet.without(gaps := extent.gaps_in(sheet, within), ())
        within = range(corner.row, end - len(gaps))
    texts = {cell: cells.tidied(text) for cell, text in sheet.texts.items()}
    if not box:
        box, doubt = _extent(
            sheet, within, {c: texts[c] for c in texts if c.row in within}, corner, size
        )
    grid = Grid(len(box.col_span), len(box.row_span))
    looks.refuse_unseen(sheet, box)
    rows = [[texts.get(cell, "") for cell in row] for row in box.cells()]
    if not size:
        shape.refuse_labels(rows)
        _refuse_several(rows)
        is_typed = grid.width > 1 and cells.marks_its_blanks(rows) and all(map(all, rows))
        doubt = doubt or (shape.shaped(rows, has_title=False)[1] if is_typed else None)
        doubt = doubt or shape.doubt_of_labels(rows)
    looks.refuse_lines(sheet, box)
    entry = entry_of(box.row_span.start + 1, genre, grid, rows)
    if dark := looks.dark_blanks(sheet, box):
        texts |= dict.fromkeys(dark, "#")
        entry = entry_of(
            entry.line, genre, grid, [[texts.get(c, "") for c in row] for row in box.cells()]
        )
    return entry.doubting(doubt).doubting(looks.doubt_of_colours(sheet, box))


def _extent(
    sheet: Sheet, within: range, texts: extent.Texts, corner: Cell, size: tuple[int, int] | None
) -> tuple[Box, str | None]:
    frame = extent.frame_in(sheet, within)
    outside = [cell for cell in texts if frame and is_sign(texts[cell]) and not frame.holds(cell)]
    title = extent.lone_number(texts)
    if frame and title and outside == [title] and title.row < frame.row_span.start:
        titled = f"{frame} under the title {texts[title]!r:.20}"
        return frame, f"read as {titled}, as its borders say, not as {box_around(texts)}"
    return extent.extent_of(sheet, texts, None if outside else frame, corner, size)


def _refuse_several(rows: cells.Cells) -> None:
    for lines in (rows, [list(column) for column in zip(*rows, strict=True)]):
        if count := shape.stacked_squares(lines):
            readings = f"as one grid of {len(rows[0])}x{len(rows)}", f"as {count} grids"
            raise extent.two_ways(*readings, "give each grid a sheet, or put its size above it")
