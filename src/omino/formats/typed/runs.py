"""Taking the rows of one typed grid from a stream of lines, and no more."""

import re

from omino.core.errors import FormatError, PuzzleError
from omino.core.grid import LARGEST_SIDE
from omino.formats.lines import LONGEST_TEXT, TOO_LONG, Lines, TextLine
from omino.formats.typed import cells
from omino.formats.typed.cells import TABLE_RULER
from omino.formats.typed.kinds import (
    cell_count,
    height_and_width,
    is_crossed_row,
    is_numbering,
    is_row,
    is_ruler,
    sample,
)

# Room for a spreadsheet's empty rows, or for many grids with such rows between them.
MOST_ROWS = 25 * LARGEST_SIDE


def take_rows(
    lines: Lines, size: tuple[int, int] | None, last: TextLine | None = None
) -> list[TextLine]:
    """The rows up to the next grid or, if there is no size, enough of them to tell grids apart."""
    run: list[TextLine] = []
    count = length = skipped = 0
    spacing = LONGEST_TEXT
    # Rows past the limit are only counted. So many rows must be short and so must repeat, which
    # makes it worth remembering the ones that were already judged.
    known: set[str] = set()
    for line in lines:
        if line.text in known:
            count, length = count + 1, length + len(line.text) + 1
            continue
        is_inside = last and line.number == last.number + 1 and not (size and count >= size[1])
        is_crossed = is_inside and is_crossed_row(line, last)
        is_due = size and size[0] == 2 and count < size[1] and is_numbering(line)
        is_one = is_crossed or is_row(line, last) or is_row(line, lines.peek())
        if not is_due and (not is_one or is_only_a_comment(line, last, lines)):
            if line.is_comment or TABLE_RULER.fullmatch(line.text):
                skipped += bool(last)
                continue
            lines.put_back([line])
            break
        step = line.number - last.number - skipped if last else 0
        if last and count <= MOST_ROWS and _ends(line, last, lines, size, count, step, spacing):
            lines.put_back([line])
            break
        spacing = min(spacing, step or spacing)
        count, length = count + 1, length + len(line.text) + 1
        if count <= MOST_ROWS and length <= LONGEST_TEXT:
            # A comment between two rows must not look like a blank line.
            run.append(line._replace(number=run[-1].number + step) if run and step == 1 else line)
        elif count > MOST_ROWS and len(known) < MOST_ROWS and len(line.text) < LARGEST_SIDE:
            known.add(line.text)
        last, skipped = line, 0
    if length > LONGEST_TEXT:
        raise FormatError(TOO_LONG)
    if count > MOST_ROWS:
        raise PuzzleError(f"the grid has {count} rows, which is past the limit of {LARGEST_SIDE}")
    return run


def is_only_a_comment(line: TextLine, last: TextLine | None, lines: Lines) -> bool:
    """Whether a line that could start with a hole numbers a size line, or is a row struck out."""
    if not line.is_comment or not re.search(r"\d", line.text):
        return False
    if is_numbering(line) and lines.peek():
        following = next(lines)
        is_size_line = _heads_rows(following, lines)
        lines.put_back([following])
        return is_size_line
    other = last or lines.peek()
    if not other or "#" in other.text + line.plain[1:]:
        return False
    return cell_count(line) == cell_count(other) + 1


def size_on_two_lines(line: TextLine, lines: Lines) -> tuple[int, int] | None:
    """The width and height, if a line and the next each hold one, above a row of that width."""
    if not (one := _side(line)) or not (other := _side(lines.peek())):
        return None
    second = next(lines)
    row = lines.peek()
    lines.put_back([second])
    if not row or not is_row(row, None) or (len(sample(row)) == 1 and len(row.plain) < 3):
        return None
    widths = (cell_count(row), len(cells.used(sample(row))))
    return (other, one) if other in widths else (one, other) if one in widths else None


def _side(line: TextLine | None) -> int | None:
    """A number alone. With empty cells after it, it would be a row."""
    text = line.text.strip(" ") if line else ""
    return int(text) if text.isascii() and text.isdigit() and len(text) < 4 else None


def _ends(
    line: TextLine,
    last: TextLine,
    lines: Lines,
    size: tuple[int, int] | None,
    count: int,
    step: int,
    spacing: int,
) -> bool:
    """Whether a line that is `step` lines after the last of `count` rows starts something else."""
    if count > 1 and len(sample(last)) > 1 and is_ruler(line):
        return True
    if size and count >= size[1]:
        is_headed = _heads_rows(line, lines) or size_on_two_lines(line, lines)
        return bool(step > 1 or is_ruler(line) or is_headed)
    if size:
        return len(sample(line)) == 2 != size[0] and _heads_rows(line, lines)
    if count > LARGEST_SIDE and step > spacing:
        return True
    return step > 1 and len(sample(line)) == 2 and _heads_rows(line, lines, unlike_it=True)


def _heads_rows(line: TextLine, lines: Lines, *, unlike_it: bool = False) -> bool:
    """Whether a line gives a size, and a row of that width follows."""
    numbers = height_and_width(line)
    following = numbers and lines.peek()
    if not (numbers and following) or (unlike_it and len(sample(following)) == 2):
        return False
    row = sample(following)
    return numbers[1] in (len(row), len(cells.used(row)), cell_count(following))
