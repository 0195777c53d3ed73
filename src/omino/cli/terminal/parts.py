"""The picture of one part of a step in a terminal: its marks are signs at the sides of cells."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from omino.cli.terminal.glyphs import ASCII, UNICODE
from omino.cli.terminal.grids import CellSigns, key, paint_with_signs
from omino.cli.terminal.style import Style
from omino.core.grid import Cell
from omino.core.puzzle import Filling, Puzzle
from omino.deduction.reason import Mark
from omino.drawing.terminal_grid import Label, Symbol
from omino.genres import genre_of
from omino.languages import line_breaks
from omino.languages.messages import say
from omino.text.phrases import coordinates, look
from omino.walkthrough.figures import at_origin, extent
from omino.walkthrough.key_steps import window_on
from omino.walkthrough.pictures import entries_shown, ringed_cells, struck_values
from omino.walkthrough.steps import Illustration, ShownFigure

# The signs for the left and the right. A cell with two marks has one at each side.
_SIGNS = {
    Mark.BROKEN: "xx",
    Mark.RESULT: "{}",
    Mark.GHOST: "::",
    Mark.SUBJECT: "**",
    Mark.OBSTACLE: "!!",
    Mark.ROOM: "~~",
}
_LONGEST_WHOLE_SIDE = 3


class PartPicture(NamedTuple):
    lines: list[str]
    remarks: list[str]
    figures: list[str]
    key: list[str]


def part_picture(
    puzzle: Puzzle, position: Filling, illustration: Illustration, style: Style
) -> PartPicture:
    """The cells that a part marks and those beside them, in the position before its step."""
    genre, glyphs = genre_of(puzzle), UNICODE if style.unicode else ASCII
    picture = genre.drawing.terminal_grid(puzzle, position)
    contents = dict(picture.contents)
    sure, supposed = entries_shown(position, illustration)
    entries = {**sure, **supposed}
    drawn = genre.drawing.terminal_grid(puzzle, entries).contents
    for cell in entries:
        contents[cell] = drawn[cell]
        if cell in supposed:
            contents[cell] = Label(f"({_text(drawn[cell], glyphs.figures)})", is_clue=False)
    struck = struck_values(position, illustration)
    unsure = {(cell, value) for cell, value in illustration.supposed_struck if cell in struck}
    for cell, values in struck.items():
        texts = (f"(-{value})" if (cell, value) in unsure else f"-{value}" for value in values)
        contents[cell] = Label("".join(texts), is_clue=False)
    marks = {**illustration.marks, Mark.RESULT: tuple(ringed_cells(illustration))}
    pairs: dict[Cell, list[str]] = defaultdict(list)
    for mark, pair in _SIGNS.items():
        for cell in marks.get(mark, ()):
            pairs[cell].append(pair)
    signs = CellSigns(
        {cell: own[0][0] + own[:2][-1][1] for cell, own in pairs.items()},
        {cells[0]: letter for letter, cells in illustration.letters.items()},
    )
    picture = replace(picture, contents=contents)
    window = window_on(puzzle.grid, illustration, _LONGEST_WHOLE_SIDE, around=1)
    lines = paint_with_signs(picture, style, signs, window)
    noun = genre.wording().noun
    figures = [*figure_lines(illustration.figures, style)] if illustration.figures else []
    meanings = key(picture, style, with_brackets=False)
    meanings += (f"{' '.join(_SIGNS[mark])} {_meaning(mark)}" for mark in _SIGNS if marks.get(mark))
    if supposed:
        meanings.append(f"( ) {say('terminal-supposed')}")
    if sum(map(len, struck.values())) > len(unsure):
        meanings.append(f"-3 {say('terminal-struck')}")
    if unsure:
        meanings.append(f"(-3) {say('terminal-supposed-struck')}")
    if illustration.letters:
        meanings.append(say("terminal-letter", noun=noun))
    return PartPicture(lines, [*_remarks(illustration, noun)], figures, meanings)


def _meaning(mark: Mark) -> str:
    return say("terminal-broken") if mark is Mark.BROKEN else look(mark)


def _remarks(illustration: Illustration, noun: str) -> Iterator[str]:
    """Words for the marks that have no sign in a terminal."""
    for bound in illustration.bounds:
        letters = (name for name, cells in illustration.letters.items() if bound.cell in cells)
        name = next(letters, "") or say("terminal-unnamed", noun=noun, cell=coordinates(bound.cell))
        yield say("terminal-bound", name=name, **bound._asdict())
    route = "terminal-opposite" if illustration.dots else "terminal-route"
    for remark, cells in (
        ("terminal-guessed", illustration.guessed if illustration.speaks_of_tags else ()),
        ("terminal-counted", illustration.marks.get(Mark.NUMBERED, ())),
        ("terminal-extra-square", illustration.marks.get(Mark.EXTRA, ())),
        ("terminal-goals", illustration.marks.get(Mark.GOAL, ())),
        *((route, cells) for cells in illustration.routes),
    ):
        if cells:
            yield say(remark, cells=" ".join(map(coordinates, cells)))
    yield from map(_centre_named, illustration.dots)


def _centre_named(sums: Cell) -> str:
    first = Cell(sums.row // 2, sums.col // 2)
    last = Cell(sums.row - first.row, sums.col - first.col)
    if first == last:
        return say("terminal-centre", cell=coordinates(first))
    return say("terminal-centre-between", first=coordinates(first), last=coordinates(last))


def _text(content: Symbol | Label, figures: Mapping[Symbol, str]) -> str:
    return content.text if isinstance(content, Label) else figures[content]


def figure_lines(figures: Sequence[ShownFigure], style: Style) -> Iterator[str]:
    """Shapes side by side, each over its caption."""
    columns = []
    for figure in map(at_origin, figures):
        signs = dict.fromkeys(figure.room, "~")
        signs |= dict.fromkeys(figure.ghost, ":") | dict.fromkeys(figure.cells, "#")
        signs |= dict.fromkeys(figure.broken, "x") | dict.fromkeys(figure.extra, "+")
        signs |= {cell: str(number) for number, cell in enumerate(figure.numbered, 1)}
        rows, cols = extent(figure)
        lines = [
            "".join(f"{signs.get(Cell(row, col), ''):<2}" for col in range(cols))
            for row in range(rows)
        ]
        caption = style.spelled(figure.caption)
        columns.append((lines, caption, max(2 * cols, line_breaks.columns(caption)) + 3))
    for row in range(max(len(lines) for lines, _, _ in columns)):
        yield "".join("".join(lines[row : row + 1]).ljust(width) for lines, _, width in columns)
    yield "".join(text + " " * (width - line_breaks.columns(text)) for _, text, width in columns)
