"""Fillomino in the app: numbers, pencil marks and borders, and regions that are complete."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import filterfalse, pairwise

from omino.core.errors import OptionError
from omino.core.grid import Cell, Edge, edge_between
from omino.core.puzzle import Filling
from omino.core.scene import DIGIT_WIDTH, Point, Polygon, Role, Shape, Text
from omino.drawing import reason_marks
from omino.drawing.grid_scene import BORDER_WEIGHT, centred_text, lines
from omino.drawing.highlights import shades
from omino.genres.fillomino.formats.link import LARGEST_CLUE
from omino.genres.fillomino.puzzle import Fillomino
from omino.genres.fillomino.rules import is_solved
from omino.genres.fillomino.ui.drawing import dark_cells
from omino.genres.parts.controls import (
    ERASER,
    ERASING_KEYS,
    Controls,
    Entries,
    Gesture,
    Key,
    Overlay,
    Tool,
    add_to_labels,
)
from omino.languages.messages import Message, listing, say
from omino.languages.names import number_name

_BORDER = Tool("border", "┼", Message("tool-border"), on="edges")
_SHADE = Tool("shade", "▒", Message("tool-shade"))
_DIGITS = tuple("0123456789")
_MOST_LARGE_TOOLS = 6
_PENCIL_SIZE = 0.27
_PENCIL_WIDTH = 0.8
_MOST_PENCIL_MARKS = 9
_MARKS_IN_A_LINE = 3
_FOOT_SCALE, _FOOT_MIDDLE = 0.55, 0.83


class FillominoControls(Controls[Fillomino]):
    help = Message("tool-help-fillomino")
    keys = (*_DIGITS, *ERASING_KEYS)
    has_notes = True

    @property
    def largest_number(self) -> int:
        return self.puzzle.largest_size

    @property
    def has_shading(self) -> bool:
        return any(variant.dark_cells for variant in self.puzzle.extra_rules)

    def tools(self) -> list[Tool]:
        large = sorted({number for number in self.clues.values() if number > 9})
        digits = range(1, min(9, self.largest_number) + 1)
        allowed = filterfalse(self.puzzle.extra_rules.against_size, digits)
        numbers = map(str, [*allowed, *large[:_MOST_LARGE_TOOLS]])
        others = [ERASER, _BORDER, *[_SHADE] * self.has_shading]
        return [*(Tool(n, n, Message("tool-number", number=n), echo=n) for n in numbers), *others]

    def is_value(self, value: int) -> bool:
        return 1 <= value <= LARGEST_CLUE

    def value_text(self, value: int) -> Message:
        return number_name(value)

    def after_gesture(self, entries: Entries, gesture: Gesture) -> Entries:
        if gesture.tool == ERASER.id:
            return _rubbed_out(entries, gesture.cells, gesture.edges)
        if gesture.tool == _BORDER.id:
            return self._bordered(entries, gesture.edges)
        if gesture.tool == _SHADE.id and self.has_shading:
            return self._shaded(entries, gesture.cells)
        number, position = self._number_of(gesture.tool), self.position(entries)
        cells = list(dict.fromkeys(gesture.cells))
        empty = [cell for cell in cells if cell not in position and cell not in self.fixed]
        if len(cells) > 1 and not (gesture.pencil and number):
            number = position.get(cells[0], number)
        if number is None:
            return entries
        if gesture.pencil:
            return _pencilled(entries, empty, number)
        # A drag fills only empty cells. A tap replaces a number, or erases it if it is the same.
        if len(cells) == 1 and cells[0] in entries.values:
            is_same = position[cells[0]] == number
            return entries.erased(cells) if is_same else entries.filled({cells[0]: number})
        return entries.filled(dict.fromkeys(empty, number))

    def typed(self, entries: Entries, key: Key) -> Entries:
        if self.continues(entries, key):
            return entries.filled({key.cell: entries.values[key.cell] * 10 + int(key.key)})
        if key.key in ("0", *ERASING_KEYS):
            return _rubbed_out(entries, [key.cell])
        if key.pencil:
            is_empty = key.cell not in entries.values
            return _pencilled(entries, [key.cell] * is_empty, int(key.key))
        return entries.filled({key.cell: int(key.key)})

    def continues(self, entries: Entries, key: Key) -> bool:
        return (
            key.again
            and not key.pencil
            and key.key in _DIGITS
            and key.cell in entries.values
            and entries.values[key.cell] * 10 + int(key.key) <= self.largest_number
        )

    def is_full(self, entries: Entries) -> bool:
        unwritten = self.puzzle.hidden.difference(entries.values)
        return len(entries.values) + len(self.clues) + len(unwritten) == len(self.cells)

    def overlay(self, entries: Entries) -> Overlay:
        puzzle, position = self.puzzle, self.position(entries)
        complete = self._complete(position)
        # The drawing has the borders between unequal numbers already.
        around = {
            edge_between(cell, other)
            for cell in complete
            for other in self._neighbours[cell]
            if other not in position
        }
        solved = is_solved(puzzle, position)
        dark = self._dark(position, entries.shaded, solved=solved)
        shapes: list[Shape] = [
            *shades(Role.DONE_SHADE, complete),
            *shades(Role.REGION_SHADE, dark),
            *lines(Role.BORDER, around - puzzle.borders, BORDER_WEIGHT),
            *lines(Role.DRAWN_BORDER, entries.borders, BORDER_WEIGHT),
        ]
        for cell, marks in sorted(entries.pencil.items()):
            shapes += _pencil_marks(cell, sorted(marks))
        for cell, numbers in sorted(entries.ruled_out.items()):
            marks_of_cell = reason_marks.struck(cell, sorted(numbers))
            shapes += _at_the_foot(cell, marks_of_cell) if cell in entries.pencil else marks_of_cell
        progress = (
            1 if solved else len(entries.values) / max(1, puzzle.cell_count - len(self.clues))
        )
        return Overlay(shapes, self._labels(entries, complete, dark), solved, progress)

    def _number_of(self, tool: str | None) -> int | None:
        if tool is None:
            return None
        if tool.isdecimal() and len(tool) < 10 and self.is_value(int(tool)):
            return int(tool)
        raise OptionError(f"{tool!r:.20} is neither a tool nor a number from 1 to {LARGEST_CLUE}")

    def _bordered(self, entries: Entries, edges: Sequence[Edge]) -> Entries:
        printed, holes = self.puzzle.borders, self.puzzle.holes
        free = [edge for edge in edges if edge not in printed and holes.isdisjoint(edge)]
        if free and free[0] in entries.borders:
            return replace(entries, borders=entries.borders.difference(free))
        return replace(entries, borders=entries.borders.union(free))

    def _shaded(self, entries: Entries, touched: Sequence[Cell]) -> Entries:
        """The first cell decides whether all that is touched gains its shade, or loses it."""
        cells = [cell for cell in touched if cell not in self.puzzle.holes]
        position = self.position(entries)
        if entries.shaded.isdisjoint(self._with_their_groups(position, cells[:1])):
            return replace(entries, shaded=entries.shaded.union(cells))
        return replace(entries, shaded=entries.shaded - self._with_their_groups(position, cells))

    def _with_their_groups(self, position: Filling, cells: Collection[Cell]) -> set[Cell]:
        given = set(cells)
        groups = self._groups(position) if given else ()
        return given.union(*filterfalse(given.isdisjoint, groups))

    def _dark(self, position: Filling, shaded: Collection[Cell], *, solved: bool) -> set[Cell]:
        """A shaded cell shades its whole group. An answer is coloured whatever was shaded."""
        chosen = self._with_their_groups(position, shaded)
        if not (solved and self.has_shading):
            return chosen
        dark = dark_cells(self.puzzle, position)
        return position.keys() - dark if len(chosen - dark) > len(chosen & dark) else dark

    def _complete(self, position: Filling) -> set[Cell]:
        """The cells of the groups that are regions as they stand."""
        crossed = {
            one for one, other in self.puzzle.borders if position.get(one) == position.get(other)
        }
        rules, marks = self.puzzle.extra_rules, dict(self.puzzle.marks)
        return {
            cell
            for group in self._groups(position)
            if len(group) == position[group[0]] and crossed.isdisjoint(group)
            if not rules or rules.allows_region(set(group), marks)
            for cell in group
        }

    def _groups(self, position: Filling) -> Iterator[list[Cell]]:
        """As `rules.groups`, in no order. A table of neighbours keeps a move quick."""
        left = dict(position)
        while left:
            start, number = left.popitem()
            group = [start]
            for cell in group:
                for other in self._neighbours[cell]:
                    if left.get(other) == number:
                        del left[other]
                        group.append(other)
            yield group

    @cached_property
    def _neighbours(self) -> dict[Cell, list[Cell]]:
        grid, holes = self.puzzle.grid, self.puzzle.holes
        return {cell: [c for c in grid.neighbours(cell) if c not in holes] for cell in self.cells}

    def _labels(
        self, entries: Entries, complete: Collection[Cell], dark: Collection[Cell]
    ) -> dict[Cell, str]:
        puzzle = self.puzzle
        clues = {number: say("cell-clue", number=number) for number in set(self.clues.values())}
        labels = dict.fromkeys(self.cells, say("cell-empty"))
        labels |= dict.fromkeys(puzzle.holes, say("cell-hole"))
        labels |= {cell: clues[number] for cell, number in self.clues.items()}
        labels |= {cell: str(number) for cell, number in entries.values.items()}
        add_to_labels(labels, puzzle.hidden, Message("cell-question-mark"))
        for cell, kind in puzzle.marks:
            add_to_labels(labels, [cell], puzzle.extra_rules.marks[kind].name)
        add_to_labels(labels, dark, Message("cell-dark"))
        add_to_labels(labels, complete, Message("cell-complete"))
        for cell, marks in entries.pencil.items():
            add_to_labels(labels, [cell], say("cell-pencilled", numbers=listing(sorted(marks))))
        for cell, numbers in entries.ruled_out.items():
            words = say("cell-ruled-out", numbers=listing(sorted(numbers), "or"))
            add_to_labels(labels, [cell], words)
        for name, edges in (
            ("cell-printed-border", puzzle.borders),
            ("cell-border", entries.borders),
        ):
            for side, cells in _by_side(edges).items():
                add_to_labels(labels, cells, Message(name, side=side))
        return labels


def _by_side(edges: Iterable[Edge]) -> dict[str, list[Cell]]:
    """The cells that have one of these edges on each of their sides."""
    cells: dict[str, list[Cell]] = {"above": [], "left": [], "right": [], "below": []}
    for one, other in edges:
        is_level = one.row == other.row
        cells["right" if is_level else "below"].append(one)
        cells["left" if is_level else "above"].append(other)
    return cells


def _rubbed_out(entries: Entries, cells: Sequence[Cell], edges: Sequence[Edge] = ()) -> Entries:
    """A border goes if it is aimed at, if it is crossed, or if its cell has nothing else to lose.

    So a number can be corrected, and the borders round it stay. So does its shade.
    """
    if aimed := entries.borders.intersection(edges):
        return replace(entries, borders=entries.borders - aimed)
    bare = set(cells) - entries.values.keys() - entries.pencil.keys() - entries.ruled_out.keys()
    crossed = {frozenset(step) for step in pairwise(cells)}
    kept = (e for e in entries.borders if bare.isdisjoint(e) and frozenset(e) not in crossed)
    return replace(entries.erased(cells), borders=frozenset(kept), shaded=entries.shaded - bare)


def _pencilled(entries: Entries, cells: Sequence[Cell], number: int) -> Entries:
    """The first cell decides whether the mark is added to all, or taken from all."""
    pencil = dict(entries.pencil)
    removing = bool(cells) and number in pencil.get(cells[0], ())
    for cell in cells:
        marks = pencil.get(cell, frozenset())
        if removing:
            pencil[cell] = marks - {number}
        elif len(marks) < _MOST_PENCIL_MARKS:
            pencil[cell] = marks | {number}
    return replace(entries, pencil={cell: marks for cell, marks in pencil.items() if marks})


def _at_the_foot(cell: Cell, struck: Iterable[Shape]) -> Iterator[Shape]:
    """Struck numbers made smaller and moved down, to leave the middle to the pencil marks."""

    def moved(x: float, y: float) -> Point:
        across, down = x - cell.col - 0.5, y - cell.row - 0.5
        return Point(
            cell.col + 0.5 + across * _FOOT_SCALE, cell.row + _FOOT_MIDDLE + down * _FOOT_SCALE
        )

    for shape in struck:
        if isinstance(shape, Text):
            x, y = moved(shape.x, shape.y)
            yield replace(shape, x=x, y=y, size=shape.size * _FOOT_SCALE)
        elif isinstance(shape, Polygon):
            points = tuple(moved(*point) for point in shape.points)
            yield replace(shape, points=points, weight=shape.weight * _FOOT_SCALE)


def _pencil_marks(cell: Cell, marks: Sequence[int]) -> Iterator[Text]:
    starts = range(0, len(marks), _MARKS_IN_A_LINE)
    for place, start in enumerate(starts):
        text = " ".join(map(str, marks[start : start + _MARKS_IN_A_LINE]))
        digits = len(text) - text.count(" ") / 2
        size = min(_PENCIL_SIZE, _PENCIL_WIDTH / (digits * DIGIT_WIDTH))
        down = (place - (len(starts) - 1) / 2) * _PENCIL_SIZE
        yield centred_text(Role.PENCIL, Point(cell.col + 0.5, cell.row + 0.5 + down), text, size)
