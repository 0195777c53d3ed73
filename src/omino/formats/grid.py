"""Typed grids and CSV. The genres say what may stand in a cell."""

import re
from collections.abc import Iterator
from typing import Any

from omino.core.errors import FormatError, OminoError, PuzzleError
from omino.core.grid import LARGEST_SIDE, Grid
from omino.core.puzzle import Puzzle
from omino.formats import other_rules, printout
from omino.formats.entry import BadEntry, Entry, Scrap
from omino.formats.lines import Lines, TextLine
from omino.formats.typed import cells, gaps, shape
from omino.formats.typed.cells import Cells
from omino.formats.typed.clues import entry_of, grid_of
from omino.formats.typed.kinds import (
    Heading,
    cell_count,
    has_cross,
    heading,
    height_and_width,
    is_crossed_row,
    is_numbering,
    is_row,
    is_ruler,
    sample,
)
from omino.formats.typed.runs import is_only_a_comment, size_on_two_lines, take_rows
from omino.genres import genre_of
from omino.genres.names import HOLES
from omino.genres.parts.genre import Genre
from omino.genres.titles import is_solution_label


def opens(line: TextLine, lines: Lines) -> bool:
    if _is_crossed_top(line, lines):
        return True
    if named := heading(line):
        following = lines.peek()
        if following is None:
            return named.size is not None
        is_under = is_row(following, None) or (named.size and is_numbering(following))
        return bool(heading(following) or is_under or is_ruler(following))
    if not is_row(line, None) and not is_row(line, lines.peek()):
        return False
    if is_only_a_comment(line, None, lines):
        return False
    # One word above rows of several cells is a title or its underline, unless it is a packed row.
    word, following = sample(line), lines.peek()
    if following and is_ruler(line) and "-" not in following.text:
        return cell_count(following) == len(line.plain)
    if len(word) != 1 or not following:
        return True
    if re.fullmatch(r"\(?\d+\)?", word[0]):
        # Editors strip a row's last tabs, so above such rows a number may be a row too.
        return len(sample(following)) < 2 or "\t" in following.text or not is_row(following, None)
    return len(sample(following)) in (0, 1, len(word[0])) and not heading(following)


def read(first: TextLine, lines: Lines) -> Iterator[Entry | BadEntry | Scrap]:
    if _is_crossed_top(first, lines):
        yield _crossed(first, lines)
        return
    lines.put_back([first])
    genre, size, rules = _take_headings(lines)
    size = size or _take_two_size_lines(lines)
    try:
        if size:
            sized = _under_heading(first.number, genre, size, lines)
            yield other_rules.titled(sized, rules, holder="heading") if rules else sized
            return
        # Under a title, a spreadsheet's empty rows may come before the size line.
        gap = _take_empty_rows(lines) if first.number > 1 or genre else []
        if entry := _under_size_line(first.number, genre, lines):
            yield entry
        else:
            lines.put_back(gap)
            yield from _unsized(first, genre, lines)
    except OminoError as error:
        yield BadEntry(first.number, error)


def write(puzzle: Puzzle) -> str:
    genre = genre_of(puzzle)
    clues = genre.formats.write_typed_clues(puzzle)
    rows = [
        [clues.get(cell, genre.formats.notation.blank) for cell in row]
        for row in puzzle.grid.cells_by_row()
    ]
    names = ", ".join([*puzzle.variants, *[HOLES.id] * bool(puzzle.holes)])
    if genre.formats.notation.is_default and not names:
        # Over a grid two cells wide, two numbers would look like one more row.
        size = str(puzzle.grid) if puzzle.width == 2 else f"{puzzle.height} {puzzle.width}"
        return "\n".join([size, *map(" ".join, rows)])
    widest = max(len(cell) for row in rows for cell in row)
    texts = [" ".join(cell.ljust(widest) for cell in row).rstrip() for row in rows]
    # An omino that knows no variants refuses a grid under the words "Fillomino variant".
    of_variant = f"{puzzle.genre.title()} variant {puzzle.grid}: {names}"
    return "\n".join([of_variant if names else printout.heading(puzzle), *texts])


def _is_crossed_top(line: TextLine, lines: Lines) -> bool:
    return bool(heading(line)) and has_cross(lines.peek()) and is_crossed_row(line, lines.peek())


def _crossed(first: TextLine, lines: Lines) -> Entry | BadEntry:
    """The rows are read as they are, so that the message names the first x."""
    try:
        return _unsized_entry([first, *take_rows(lines, None, first)], None, has_title=False)
    except OminoError as error:
        return BadEntry(first.number, error)


def _take_two_size_lines(lines: Lines) -> tuple[int, int] | None:
    if not (line := next(lines, None)):
        return None
    if size := size_on_two_lines(line, lines):
        next(lines)
    else:
        lines.put_back([line])
    return size


def _take_headings(lines: Lines) -> Heading:
    genre = size = rules = None
    while (line := lines.peek()) and (named := heading(line)) and not (size and named.size):
        genre, size, rules = named.genre or genre, named.size or size, named.rules or rules
        next(lines)
    # An underline, which no row of several cells can be mistaken for.
    if (genre or size) and (line := lines.peek()) and is_ruler(line):
        next(lines)
        following = lines.peek()
        if "=" not in line.text and not (following and len(sample(following)) > 1):
            lines.put_back([line])
    return Heading(genre, size, rules)


def _take_empty_rows(lines: Lines) -> list[TextLine]:
    empty: list[TextLine] = []
    while len(empty) < LARGEST_SIDE and (line := lines.peek()) and line.text:
        if any(sample(line)):
            break
        empty.append(next(lines))
    return empty


def _under_heading(
    number: int, genre: Genre[Any] | None, size: tuple[int, int], lines: Lines
) -> Entry:
    """A grid under "WxH". People also write the rows first, and then the rows themselves tell."""
    if size[0] != 2 and (line := lines.peek()):
        repeated = len(sample(line)) == 2 and height_and_width(line)
        if repeated in (size, size[::-1]):
            next(lines)
    line = lines.peek()
    if line and cell_count(line) == size[1] and all(sample(line)) and size[0] > 1:
        size = size[::-1]
    run = take_rows(lines, size)
    grid = Grid(*size)
    try:
        return entry_of(number, genre, grid, _fitted(run, grid))
    except PuzzleError as error:
        gaps.refuse_spaces(run)
        raise PuzzleError(f"{error} (its heading gives the size {grid})") from None


def _under_size_line(number: int, genre: Genre[Any] | None, lines: Lines) -> Entry | None:
    """A grid under "H W", if the first line is that and no row."""
    line = lines.peek()
    if not (line and (numbers := height_and_width(line))):
        return None
    height, width = numbers
    next(lines)
    run = take_rows(lines, (width, height))
    rows = _split(run)
    own = len(sample(line))
    if not run and own == 2:
        grid = Grid(width, height)
        raise shape.two_ways("one row of 2 clues", f"{grid} with its rows cut off", "2x1")
    is_like_a_row = not run or (
        (len(cells.split([line.text, *(row.text for row in run)])[0]) == len(rows[0]))
        and not (own > 2 and cells.marks_its_blanks(rows))
    )
    if is_like_a_row and not (run and len(rows[0]) == width and _has_height(rows, height)):
        lines.put_back([line, *run])
        return None
    # With the tabs at its end stripped, a row is like a size line only if nothing else fits.
    grid = Grid(width, height)
    if is_like_a_row and own == width:
        taller = f"{width}x{len(rows) + 1} with two clues in its first row"
        raise shape.two_ways(f"{grid} under a line with its size", taller, str(grid))
    try:
        return entry_of(number, genre, grid, _fitted(run, grid))
    except PuzzleError as error:
        # With spaces for blanks, a first row may hold just two numbers.
        gaps.refuse_spaces(run if len(run) == height else [line, *run])
        raise PuzzleError(f"{error} (the size line gives the height, then the width)") from None


def _fitted(run: list[TextLine], grid: Grid) -> Cells:
    rows = _split(run)
    if run and gaps.span(run) == grid.height and gaps.may_hide_rows(run, rows):
        rows = gaps.with_empty_rows(run, rows)
    return cells.fitted(rows, grid)


def _has_height(rows: Cells, height: int) -> bool:
    return len(rows) >= height and not any(map(any, rows[height:]))


def _unsized(
    first: TextLine, genre: Genre[Any] | None, lines: Lines
) -> Iterator[Entry | BadEntry | Scrap]:
    run = take_rows(lines, None)
    if not run:
        if lines.peek() is first:
            next(lines)
        raise FormatError(f"{first.plain!r:.40} has no rows of a grid under it")
    gaps.refuse_spaces(run)
    after, is_tall = lines.peek(), len(run) > len(sample(run[0]))
    if after and is_tall and not any(sample(run[-1])) and is_solution_label(after.plain):
        run.pop()
    is_one_of_many = len(run) > LARGEST_SIDE
    has_title = run[0].number > 1
    while run:
        for part in shape.grids_in(run, is_one_of_many=is_one_of_many):
            if isinstance(part, tuple):
                yield BadEntry(*part)
                continue
            entry = _unsized_entry(part, genre, has_title=has_title)
            yield Scrap(part[0].plain, entry) if genre is None and _is_scrap(part) else entry
            has_title = False
        run = take_rows(lines, None, run[-1]) if is_one_of_many else []


def _unsized_entry(
    part: list[TextLine], genre: Genre[Any] | None, *, has_title: bool
) -> Entry | BadEntry:
    try:
        part = shape.without_number(part)
        of_lines = shape.doubt_of_empty_lines(part)
        rows, of_edges = shape.shaped(_split(part), has_title=has_title)
        gaps.refuse_uneven_spaces(part)
        return entry_of(part[0].number, genre, grid_of(rows), rows).doubting(of_lines or of_edges)
    except OminoError as error:
        return BadEntry(part[0].number, error)


def _is_scrap(part: list[TextLine]) -> bool:
    is_one_word = len(part) == 1 and len(sample(part[0])) == 1
    return is_one_word or all(re.fullmatch(r'#+|[\s,;"]*', line.plain) for line in part)


def _split(run: list[TextLine]) -> Cells:
    return cells.split([line.text for line in run])
