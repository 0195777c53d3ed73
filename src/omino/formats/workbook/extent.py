"""Where a grid lies on its sheet. An empty cell at its edge looks just like the margin."""

from omino.core.errors import FormatError
from omino.core.grid import LARGEST_SIDE, Cell
from omino.formats.typed import cells
from omino.formats.workbook.box import Box, box_around
from omino.formats.workbook.sheet import Sheet

_ADVICE = "draw borders around the grid, or put its size above it, width first"

Texts = dict[Cell, str]


def extent_of(
    sheet: Sheet, texts: Texts, frame: Box | None, corner: Cell, size: tuple[int, int] | None
) -> tuple[Box, str | None]:
    """The grid that holds `texts`, and any doubt of it. It starts no earlier than `corner`."""
    used = box_around(texts)
    is_typed = _is_typed(texts)
    if frame and size in (None, (len(frame.col_span), len(frame.row_span))):
        # Borders may have been drawn over more than the grid, to make squared paper.
        if (
            max(len(frame.row_span) - len(used.row_span), len(frame.col_span) - len(used.col_span))
            <= 2
        ):
            return frame, None
        if size or not is_typed:
            spare = f"read as {frame}, as its borders say, though its clues span only {used}"
            return frame, None if size else spare
    corner = Cell(corner.row, min(corner.col, used.col_span.start))
    if size:
        is_turned = _is_full(texts) and size == (len(used.row_span), len(used.col_span))
        return (used, None) if is_turned else _of_size(used, corner, size)
    if is_typed:
        return used, None
    if under := _under_size_row(texts):
        return under, None
    of_title = _doubt_of_title(texts)
    box, doubt = _likeliest(used, corner, _saved_end(sheet, used))
    return box, of_title or doubt


def border_lines(sheet: Sheet, rows: range) -> tuple[dict[Cell, str], dict[Cell, str]]:
    """The kinds of the lines above and to the left of each cell, whichever cell drew them."""
    above, left = {}, {}
    for cell, style in sheet.styles.items():
        for side, kind in style.borders.items() if cell.row in rows else ():
            if side in ("top", "bottom"):
                above[Cell(cell.row + (side == "bottom"), cell.col)] = kind
            else:
                left[Cell(cell.row, cell.col + (side == "right"))] = kind
    return above, left


def frame_in(sheet: Sheet, rows: range) -> Box | None:
    """The rectangle that the borders in these rows outline, if it is one that a grid could fill."""
    lined = [cell.row for cell, style in sheet.styles.items() if style.borders and cell.row in rows]
    if not lined or max(lined) - min(lined) > LARGEST_SIDE + 1:
        return None
    above, left = border_lines(sheet, rows)
    if not (above and left):
        return None
    box = Box(box_around(left).row_span, box_around(above).col_span)
    is_closed = all(
        Cell(row, col) in above
        for row in (box.row_span.start, box.row_span.stop)
        for col in box.col_span
    ) and all(
        Cell(row, col) in left
        for row in box.row_span
        for col in (box.col_span.start, box.col_span.stop)
    )
    return box if is_closed else None


def gaps_in(sheet: Sheet, rows: range) -> set[int]:
    """The empty rows inside a square grid whose blanks are signs. They are no rows of it."""
    texts = {cell: cells.tidied(text) for cell, text in sheet.texts.items() if cell.row in rows}
    used, filled = box_around(texts), {cell.row for cell in texts}
    is_square = len(filled) == len(used.col_span) and len(texts) == len(filled) ** 2
    has_signs = any(map(cells.BLANK.fullmatch, texts.values()))
    if (
        not (is_square and has_signs)
        or len(used.row_span) > 2 * len(filled)
        or frame_in(sheet, rows)
    ):
        return set()
    return set(used.row_span) - filled


def lone_number(texts: Texts) -> Cell | None:
    """The one cell in the top row, if it holds a number, as a title may."""
    first, *others = sorted(texts)
    return first if others and others[0].row > first.row and texts[first].isdecimal() else None


def _is_full(texts: Texts) -> bool:
    used = box_around(texts)
    return len(texts) == len(used.row_span) * len(used.col_span)


def _is_typed(texts: Texts) -> bool:
    return _is_full(texts) and any(map(cells.BLANK.fullmatch, texts.values()))


def two_ways(one: str, other: str, advice: str = _ADVICE) -> FormatError:
    return FormatError(f"the sheet can be read two ways: {one}, or {other}; {advice}")


def _doubt(read: str, other: str) -> str:
    return f"read as {read}, not as {other}; if not, {_ADVICE}"


def _under_size_row(texts: Texts) -> Box | None:
    """The grid under a row with only its height and width, if the clues span just that."""
    top = min(texts).row
    under = {cell: text for cell, text in texts.items() if cell.row > top}
    if len(texts) - len(under) != 2 or not under:
        return None
    box = box_around(under)
    stated = [texts.get(Cell(top, col)) for col in box.col_span[:2]]
    if len(box.col_span) < 3 or stated != [str(len(box.row_span)), str(len(box.col_span))]:
        return None
    if not _is_full(under):
        raise two_ways(f"as {box} under a row with its size", f"as {box_around(texts)}")
    return box


def _doubt_of_title(texts: Texts) -> str | None:
    """A number alone in the top row may be a title. It is refused if that is as likely as not."""
    if not (lone := lone_number(texts)):
        return None
    rest = {cell: text for cell, text in texts.items() if cell != lone}
    whole, below = box_around(texts), box_around(rest)
    if min(len(below.row_span), len(below.col_span)) < 2 or lone.col >= below.col_span.stop:
        return None
    titled = f"{below} under the title {texts[lone]!r:.20}"
    is_at_left = lone.col <= below.col_span.start
    if below.is_square or _is_typed(rest) or (is_at_left and not whole.is_square):
        raise two_ways(f"as {whole}", f"as {titled} (remove it)")
    return f"read as {whole}, not as {titled}; if not, remove it" if is_at_left else None


def _of_size(used: Box, corner: Cell, size: tuple[int, int]) -> tuple[Box, str | None]:
    """A box of a stated size around the clues, as near to the corner as they allow."""
    width, height = size
    if len(used.col_span) > width or len(used.row_span) > height:
        raise FormatError(f"the clues span {used}, but the size above them is {width}x{height}")
    top = max(corner.row, used.row_span.stop - height)
    left = max(corner.col, used.col_span.stop - width)
    box = Box(range(top, top + height), range(left, left + width))
    if (top, left) == (used.row_span.start, used.col_span.start):
        return box, None
    return (
        box,
        f"read with its first cell in row {top + 1}, column {left + 1} of the sheet; if not, draw"
        " borders around the grid",
    )


def _likeliest(used: Box, corner: Cell, end: Cell) -> tuple[Box, str | None]:
    """With nothing to mark its edge, a square is likeliest. It lies between the two cells."""
    whole = Box(range(corner.row, end.row), range(corner.col, end.col))
    if used.is_square:
        above, before = used.row_span.start - corner.row, used.col_span.start - corner.col
        if not (above and before) and end == (used.row_span.stop, used.col_span.stop):
            return used, None
        return used, _doubt(f"{used} with an empty margin", str(whole))
    if whole.is_square:
        return whole, _doubt(str(whole), f"{used} with an empty margin")
    side = max(len(used.row_span), len(used.col_span))
    return used, _doubt(str(used), f"{side}x{side} with blank cells at its edge")


def _saved_end(sheet: Sheet, used: Box) -> Cell:
    """Past the empty cells that were saved after the clues, if they are few enough to be blanks."""
    written = box_around(sheet.texts)
    below, after = sheet.end.row - written.row_span.stop, sheet.end.col - written.col_span.stop
    return Cell(
        sheet.end.row
        if 0 < below <= 2 and written.row_span.stop == used.row_span.stop
        else used.row_span.stop,
        sheet.end.col
        if 0 < after <= 2 and written.col_span.stop == used.col_span.stop
        else used.col_span.stop,
    )
