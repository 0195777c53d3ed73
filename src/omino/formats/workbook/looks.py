"""What merged cells, hidden cells, colours and lines make of a grid."""

from omino.core.errors import FormatError
from omino.core.grid import Cell
from omino.formats.typed import cells, kinds
from omino.formats.workbook.box import Box, box_around
from omino.formats.workbook.extent import border_lines, two_ways
from omino.formats.workbook.sheet import Sheet, Style, address
from omino.genres import GENRES


def is_sign(text: str) -> bool:
    sign = cells.tidied(text)
    return len(sign) <= 1 or any(kinds.fitting_cells(genre, [sign]) for genre in GENRES)


def unmerged(sheet: Sheet, rows: range) -> tuple[Sheet, Box | None]:
    """If equal merged ranges tile a grid in these rows, the sheet with one cell for each."""
    tiles = [
        box
        for box in sheet.merged
        if box.row_span.start in rows and is_sign(sheet.texts.get(box.first, ""))
    ]
    if len(tiles) < 2 or len({str(tile) for tile in tiles}) > 1:
        return sheet, None
    whole = box_around([cell for tile in tiles for cell in (tile.first, tile.last)])
    tops, lefts = (
        whole.row_span[:: len(tiles[0].row_span)],
        whole.col_span[:: len(tiles[0].col_span)],
    )
    firsts = {tile.first for tile in tiles if tile.first.row in tops and tile.first.col in lefts}
    signs = {cell for cell, text in sheet.texts.items() if cell.row in rows and is_sign(text)}
    if len(firsts) != len(tops) * len(lefts) or not signs <= firsts:
        return sheet, None
    smaller = sheet.without({*whole.row_span} - {*tops}, {*whole.col_span} - {*lefts})
    smaller.unseen = [
        (cell, whole.first, text) for cell, at, text in sheet.unseen if whole.holds(at)
    ]
    return smaller, Box(whole.row_span[: len(tops)], whole.col_span[: len(lefts)])


def refuse_unseen(sheet: Sheet, box: Box) -> None:
    """Raise FormatError if the grid's cells are not those that the sheet shows."""
    if any(box.meets(merged) for merged in sheet.merged):
        raise FormatError(
            "only some cells of the grid are merged: unmerge them, or merge all alike"
        )
    reach = Box(
        range(box.row_span.start, box.row_span.stop + 1),
        range(box.col_span.start, box.col_span.stop + 1),
    )
    for cell, place, text in sheet.unseen:
        is_in_line = place.row in box.row_span or place.col in box.col_span
        if reach.holds(place) and is_in_line and is_sign(text) and not _is_blank(text):
            hidden = f"with the hidden {text!r:.20} in cell {address(cell)}"
            advice = "show its row and column, or delete it"
            raise two_ways(f"as the {box} that it shows", hidden, advice)


def refuse_lines(sheet: Sheet, box: Box) -> None:
    """Lines that differ from the others may be given borders."""
    above, left = border_lines(sheet, box.row_span)
    inside = [cell for row in box.cells() for cell in row]
    inner = {above.get(cell) for cell in inside if cell.row > box.row_span.start}
    inner |= {left.get(cell) for cell in inside if cell.col > box.col_span.start}
    if len(inner) > 1:
        readings = "without the borders between its cells", "with some as given borders"
        raise two_ways(*readings, "make them all alike, or give the puzzle as a link")


def dark_blanks(sheet: Sheet, box: Box) -> list[Cell]:
    """The blanks that are filled with black, unless the whole grid is."""
    inside = [cell for row in box.cells() for cell in row]
    dark = [cell for cell in inside if sheet.styles.get(cell, Style()).is_dark]
    return [c for c in dark if _is_blank(sheet.texts.get(c, ""))] if dark != inside else []


def doubt_of_colours(sheet: Sheet, box: Box) -> str | None:
    blanks = [cell for row in box.cells() for cell in row if _is_blank(sheet.texts.get(cell, ""))]
    styles = [sheet.styles.get(cell, Style()) for cell in blanks]
    is_mixed = len({style.fill for style in styles if not style.is_dark}) > 1
    return (
        "read without the colours of its cells: type # for a black cell or a hole"
        if is_mixed
        else None
    )


def _is_blank(text: str) -> bool:
    return bool(cells.BLANK.fullmatch(cells.tidied(text)))
