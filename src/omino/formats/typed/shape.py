"""Finding the size of a typed grid that has no size line, and saying where it could be another."""

import re
from itertools import groupby, pairwise

from omino.core.errors import FormatError
from omino.core.grid import LARGEST_SIDE
from omino.formats.lines import TextLine
from omino.formats.typed import cells, gaps
from omino.formats.typed.cells import Cells
from omino.formats.typed.kinds import cell_count, is_numbering, sample

_ADVICE = "put its size on a line above it, width first"
# A strip or a tiny grid is no more likely to be square than not.
_SMALLEST_SQUARE = 3


def two_ways(one: str, other: str, size: str) -> FormatError:
    return FormatError(
        f"the grid can be read two ways: as {one}, or as {other}; {_ADVICE}, such as '{size}'"
    )


def grids_in(
    run: list[TextLine], *, is_one_of_many: bool
) -> list[list[TextLine] | tuple[int, FormatError]]:
    """Part rows at their blank lines, unless those are stray lines inside one grid."""
    rows = cells.split([line.text for line in run])
    may_hide_rows = gaps.may_hide_rows(run, rows)
    if may_hide_rows and gaps.span(run) == len(rows[0]):
        return [run]
    if cells.marks_its_blanks(rows) and not _counts_from(0, rows[0]):
        run = [line for line in run if any(sample(line))] or run
    spacing = min((after.number - line.number for line, after in pairwise(run)), default=1)
    parts = [[run[0]]]
    for line, after in pairwise(run):
        if after.number - line.number > spacing:
            parts.append([])
        parts[-1].append(after)
    grids: list[list[TextLine] | tuple[int, FormatError]] = []
    # Where the tabs at each line's end were stripped, the parts of one grid may differ in width.
    has_tabs = any("\t" in line.text for line in run)
    is_stripped = may_hide_rows and has_tabs and any(map(_is_stripped, parts))
    is_one_width = is_stripped and any(_width(part) != len(part) for part in parts)
    for width, same in groupby(parts, lambda part: len(rows[0]) if is_one_width else _width(part)):
        alike = list(same)
        heights = [len(part) for part in alike]
        whole = [line for part in alike for line in part]
        if len(alike) == 1 or is_one_of_many or set(heights) == {width}:
            grids += alike
        elif len(whole) == width or 1 in heights:
            grids.append(whole)
        else:
            size = f"{width}x{len(whole)}"
            several = f"{len(alike)} grids with blank lines between them"
            grids.append((whole[0].number, two_ways(f"one grid of {size}", several, size)))
    return grids


def doubt_of_empty_lines(run: list[TextLine]) -> str | None:
    """Where a blank is an empty cell, an empty line may be a row with no clues."""
    rows = cells.split([line.text for line in run])
    width, height = len(rows[0]), gaps.span(run)
    if not gaps.may_hide_rows(run, rows) or (gaps.is_double_spaced(run) and width != height):
        return None
    size = f"{width}x{height}"
    without, with_them = f"{width}x{len(rows)}", f"{size} with no clues on its empty lines"
    if width != len(rows):
        raise two_ways(with_them, without, size)
    return _doubt(without, with_them)


def without_number(run: list[TextLine]) -> list[TextLine]:
    """A puzzle's number or year, alone on a line, may look like a row. Drop it or name both."""
    rows = cells.split([line.text for line in run])
    if len(rows) > 1 and is_numbering(run[0]) and cell_count(run[0]) != len(rows):
        size = f"{cell_count(run[0])}x{len(rows)}"
        commented = f"a grid under the comment {run[0].plain!r:.20} (remove it)"
        raise two_ways(f"{size} with a hole in its first row", commented, size)
    if len(rows) < 3 or not all(rows):
        return run
    is_packed = cells.is_packed(rows)
    is_apart = run[1].number - run[0].number > run[2].number - run[1].number
    for end, rest in ((0, rows[1:]), (-1, rows[:-1]))[: 1 + is_packed]:
        number, *beside = rows[end]
        if not number.isdecimal() or any(beside):
            continue
        width = len(rest[0][0]) if is_packed else len(rest[0])
        is_square, signs = width == len(rest) >= _SMALLEST_SQUARE, "".join(row[0] for row in rest)
        if not is_packed:
            tabs = {line.text.count("\t") for line in run[1:]}
            is_stripped = "\t" not in run[0].text and tabs == {width - 1}
            is_likely = is_square or (is_stripped and width != len(rows))
        elif is_square and not end and (len(number) != width or is_apart):
            return run[1:]
        else:
            # Someone who types blanks as signs would not type one of them as 0.
            has_signs, is_year = not signs.isdecimal(), re.fullmatch(r"(19|20)\d\d", number)
            is_odd = has_signs and "0" in number and "0" not in signs
            is_likely = len(number) == width > 2 and (
                is_odd or (is_square and bool(has_signs or is_year))
            )
        if is_likely:
            size, place = f"{width}x{len(rows)}", "above the note" if end else "under the title"
            raise two_ways(size, f"{width}x{len(rest)} {place} {number!r:.20} (remove it)", size)
    return run


def shaped(rows: Cells, *, has_title: bool) -> tuple[Cells, str | None]:
    """The grid's own cells and, if it may have been meant another way, how it was read."""
    rows = [row for row in rows if row] or [[""]]
    if cells.is_packed(rows):
        rows = _packed_or_column([row for row in rows if any(row)] or rows)
        return rows, _doubt_of_squares(rows)
    doubt = None
    if _counts_from(0, rows[0]) and len({len(row) for row in rows}) == 1:
        refuse_labels(rows)
    if cells.marks_its_blanks(rows):
        rows, doubt = _without_margin(rows)
    if len({len(row) for row in rows}) > 1 or len(rows[0]) > LARGEST_SIDE:
        return rows, None
    refuse_labels(rows)
    _refuse_stacked(rows)
    if not doubt:
        rows, doubt = _with_empty_edges(rows, has_title=has_title)
    return rows, doubt or doubt_of_labels(rows) or _doubt_of_squares(rows)


def _doubt(read: str, other: str) -> str:
    return f"read as {read}, not as {other}; if not, {_ADVICE}"


def _doubt_of_squares(rows: Cells) -> str | None:
    """Square grids may follow each other with nothing between them."""
    side = len(rows[0])
    if side < _SMALLEST_SQUARE or len(rows) == side or len(rows) % side:
        return None
    count = len(rows) // side
    several = f"{'two' if count == 2 else count} grids of {side}x{side}"
    return _doubt(f"one grid of {side}x{len(rows)}", several)


def _without_margin(rows: Cells) -> tuple[Cells, str | None]:
    """Where blanks are signs, empty cells are margin. But a column of blanks may be left empty."""
    inner = cells.without_margin(rows)
    width, side = max(map(len, inner)), len(inner)
    if width < side <= min(len(row) for row in rows if any(row)) and side >= _SMALLEST_SQUARE:
        square = f"{side}x{side} with a blank column at its edge"
        return inner, _doubt(f"{width}x{side} with an empty margin", square)
    return inner, None


def _is_stripped(part: list[TextLine]) -> bool:
    return len({line.text.count("\t") for line in part}) > 1 or "\t" not in part[0].text


def _width(part: list[TextLine]) -> int:
    rows = [row for row in cells.split([line.text for line in part]) if row] or [[""]]
    return len(rows[0][0]) if cells.is_packed(rows) else len(rows[0])


def _packed_or_column(rows: Cells) -> Cells:
    words = [row[0] for row in rows]
    fit_a_column = all(
        len(word) <= 1 or (word.isdecimal() and len(word) < 4 and 10 <= int(word) <= len(words))
        for word in words
    )
    if not fit_a_column:
        return cells.unpacked(rows)
    if len(set(map(len, words))) == 1 and len(words[0]) > 1:
        size = f"{len(words[0])}x{len(words)}"
        raise two_ways(f"{size} with one digit to a cell", "one column of numbers", size)
    return rows


def refuse_labels(rows: Cells) -> None:
    """Tables are often saved with their columns numbered, and perhaps their rows too."""
    width, height = len(rows[0]), len(rows)
    side = [row[0] for row in rows]
    # Someone who leaves blanks empty would not type one of them as 0.
    has_empty_blanks = any("" in row for row in rows) and not any("0" in r[1:] for r in rows[1:])
    if any(_counts_from(n, rows[0][1:]) and _counts_from(n, side[1:]) for n in (0, 1)):
        labelled = f"{width - 1}x{height - 1} with its rows and columns numbered (remove those)"
    elif (has_empty_blanks and height > 1 and _counts_from(0, rows[0], fewest=2)) or (
        height == width + 1 > 4 and any(_counts_from(n, rows[0]) for n in (0, 1))
    ):
        labelled = f"{width}x{height - 1} under a header that numbers its columns (remove that row)"
    elif has_empty_blanks and _counts_from(0, side):
        labelled = f"{width - 1}x{height} with its rows numbered (remove that column)"
    else:
        return
    raise two_ways(f"{width}x{height}", labelled, f"{width}x{height}")


def doubt_of_labels(rows: Cells) -> str | None:
    for name, labels in (("row", rows[0]), ("column", [row[0] for row in rows])):
        fewest = 3 if len(rows) != len(rows[0]) else 4
        if min(len(rows), len(rows[0])) > 1 and (
            _counts_from(0, labels) or _counts_from(1, labels, fewest=fewest)
        ):
            return f"its first {name} was read as clues; if it is a header of numbers, remove it"
    return None


def _counts_from(start: int, labels: list[str], fewest: int = 3) -> bool:
    return len(labels) >= fewest and labels == [str(start + n) for n in range(len(labels))]


def stacked_squares(rows: Cells) -> int:
    """How many squares the rows would be, with an empty row between each two. 0 if not several."""
    width = len(rows[0])
    count, left_over = divmod(len(rows) + 1, width + 1)
    is_parted = not any(map(any, rows[width :: width + 1]))
    return count if width >= _SMALLEST_SQUARE and count > 1 and not left_over and is_parted else 0


def _refuse_stacked(rows: Cells) -> None:
    width, height = len(rows[0]), len(rows)
    if count := stacked_squares(rows):
        several = f"{count} grids of {width}x{width} with empty rows between them"
        raise two_ways(f"one grid of {width}x{height}", several, f"{width}x{width}")


def _with_empty_edges(rows: Cells, *, has_title: bool) -> tuple[Cells, str | None]:
    """Where a blank is an empty cell, an empty row at the edge may be blanks or just margin."""
    width, height = len(rows[0]), len(rows)
    in_rows, in_columns = list(map(any, rows)), list(map(any, zip(*rows, strict=True)))
    top, bottom = cells.leading(in_rows), cells.leading(in_rows[::-1])
    left, right = cells.leading(in_columns), cells.leading(in_columns[::-1])
    if top == height or not (top or bottom or left or right):
        return rows, None
    size, side = f"{width}x{height}", min(width, height)
    if has_title and top > bottom and width != height:
        if not 0 < height - width <= top:
            below = f"{width}x{height - top} with an empty row under its title"
            raise two_ways(size, below, size)
        return rows[height - width :], _doubt(f"{width}x{width} with a gap above it", size)
    if width == height and top == bottom and left == right:
        return rows, None
    before, after = (left, right) if width > height else (top, bottom)
    if side >= _SMALLEST_SQUARE and before != after and 0 < abs(width - height) <= before + after:
        raise two_ways(size, f"{side}x{side} with an empty margin", size)
    inner = f"{width - left - right}x{height - top - bottom} with an empty margin"
    # A spreadsheet saves the margin above and to the left of a grid, but none after it.
    if top and left and not (bottom or right) and width - left == height - top >= _SMALLEST_SQUARE:
        raise two_ways(size, inner, size)
    return rows, _doubt(size, inner)
