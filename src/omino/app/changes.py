"""Entries as short text, and a move as the changes that it makes to them.

A slot is a layer's letter and a cell's number, such as `v12`. Saved games hold this text, so
what it means can never change.
"""

import re
from collections.abc import Mapping
from typing import Any

from omino.core.errors import FormatError
from omino.core.grid import Cell, Grid
from omino.genres.parts.controls import Controls, Entries
from omino.languages.messages import Message

# What each slot that is not blank holds.
Slots = Mapping[str, str]

_NUMBER = r"(?:0|[1-9]\d{0,8})"
_ENTRY = re.compile(rf"([vpxrbs])({_NUMBER})=({_NUMBER}(?:,{_NUMBER})*)", re.ASCII)
_CHANGE = re.compile(r"(\w+)=([\d,]*)>([\d,]*)", re.ASCII)


def slots_of(grid: Grid, entries: Entries) -> Slots:
    width = grid.width
    slots = {f"v{row * width + col}": str(value) for (row, col), value in entries.values.items()}
    for layer, notes in (("p", entries.pencil), ("x", entries.ruled_out)):
        for (row, col), marks in notes.items():
            slots[f"{layer}{row * width + col}"] = ",".join(map(str, sorted(marks)))
    for one, other in sorted(entries.borders):
        slots[f"{'r' if one.row == other.row else 'b'}{one.row * width + one.col}"] = "1"
    for row, col in sorted(entries.shaded):
        slots[f"s{row * width + col}"] = "1"
    return slots


def written(slots: Slots) -> str:
    return " ".join(f"{slot}={held}" for slot, held in slots.items())


def read_entries(controls: Controls[Any], text: str) -> Entries:
    """The entries that `written` wrote. Each must be one that a player could have made."""
    grid, holes = controls.puzzle.grid, controls.puzzle.holes
    values, borders, shaded = {}, set(), set()
    notes: dict[str, dict[Cell, frozenset[int]]] = {"p": {}, "x": {}}
    for word in text.split():
        match = _ENTRY.fullmatch(word)
        if not match or int(match[2]) >= grid.area:
            raise _misfit(word)
        layer, held = match[1], match[3]
        cell = Cell(*divmod(int(match[2]), grid.width))
        if cell in holes:
            raise _misfit(word)
        if layer == "v":
            if "," in held or cell in controls.clues or not controls.is_value(int(held)):
                raise _misfit(word)
            values[cell] = int(held)
        elif not controls.has_notes:
            raise _misfit(word)
        elif layer == "s":
            if held != "1" or not controls.has_shading:
                raise _misfit(word)
            shaded.add(cell)
        elif layer in notes:
            notes[layer][cell] = marks = frozenset(map(int, held.split(",")))
            in_order = held == ",".join(map(str, sorted(marks)))
            if cell in controls.clues or not in_order or not all(map(controls.is_value, marks)):
                raise _misfit(word)
        else:
            other = Cell(cell.row + (layer == "b"), cell.col + (layer == "r"))
            if held != "1" or other not in grid or other in holes:
                raise _misfit(word)
            borders.add((cell, other))
    return Entries(values, notes["p"], frozenset(borders), notes["x"], frozenset(shaded))


def between(before: Slots, after: Slots) -> str:
    """The changes from some slots to others. It is empty if there are none."""
    pairs = ((slot, before.get(slot, ""), after.get(slot, "")) for slot in {**before, **after})
    return " ".join(f"{slot}={old}>{new}" for slot, old, new in pairs if old != new)


def make(slots: dict[str, str], changes: str, *, undo: bool = False) -> Slots:
    """Change the slots in place, and give those that now hold something new."""
    filled = {}
    for word in changes.split():
        match = _CHANGE.fullmatch(word)
        if not match:
            raise FormatError(f"its history holds {word!r:.30}, which is no move")
        slot, old, new = match.group(1, 3, 2) if undo else match.groups()
        if slots.pop(slot, "") != old:
            raise FormatError(Message("refusal-history"))
        if new:
            slots[slot] = filled[slot] = new
    return filled


def _misfit(word: str) -> FormatError:
    return FormatError(f"the entry {word!r:.30} does not fit its puzzle")
