"""The rules of Fillomino, by flood fill and plain comparisons."""

from collections.abc import Iterator, Mapping

from omino.core.grid import Cell, connected, edge_between
from omino.core.puzzle import Filling
from omino.genres.fillomino.puzzle import Fillomino
from omino.genres.fillomino.rules.hidden_clues import TooManyGuessesError, cells_with_no_numbers
from omino.genres.fillomino.rules.variant_faults import broken_variants, filled_in
from omino.genres.parts.broken_rule import BrokenRule
from omino.languages.messages import Message
from omino.languages.places import place_of

_GroupAt = Mapping[Cell, list[Cell]]

# To keep huge grids quick, the count of a group's room stops early, and the group is then taken to
# have enough. The unfinished groups share this many cells of counting equally, but each gets at
# least `_LEAST_LOOKS`.
_SHARED_LOOKS = 50_000
_LEAST_LOOKS = 2


def broken_rules(puzzle: Fillomino, position: Filling) -> list[BrokenRule]:
    """Every broken rule: first what is wrong already, then what is only unfinished."""
    if filled := sorted(cell for cell in puzzle.holes if cell in position):
        text = Message("fault-filled-hole", place=place_of(filled[0]))
        return [BrokenRule("filled hole", tuple(filled), text)]
    every = list(groups(position))
    group_at = {cell: group for group in every for cell in group}
    found = [
        *_changed_clues(puzzle, position),
        *_crossed_borders(puzzle, position),
        *_wrong_sizes(puzzle, position, group_at),
        *(broken_variants(puzzle, position, every) if puzzle.variants else ()),
        *_dead_cells(puzzle, position, group_at),
        *_open_cells(puzzle, position),
    ]
    if found and all(broken.unfinished for broken in found) and _is_full(puzzle, position):
        return list(_hidden_cells(puzzle, position, group_at))
    return sorted(found, key=lambda broken: broken.unfinished)


def is_solved(puzzle: Fillomino, position: Filling) -> bool:
    """Counting the cells first is much quicker than listing the mistakes."""
    return _is_full(puzzle, position) and not broken_rules(puzzle, position)


def _is_full(puzzle: Fillomino, position: Filling) -> bool:
    """A player cannot write in a `?` cell, so it is enough that numbers for those exist."""
    return len(puzzle.hidden.union(position)) == puzzle.cell_count


def groups(position: Filling) -> Iterator[list[Cell]]:
    return connected(position, lambda one, other: position[one] == position[other])


def _changed_clues(puzzle: Fillomino, position: Filling) -> Iterator[BrokenRule]:
    for cell, number in puzzle.numbers:
        if position.get(cell, number) != number:
            text = Message(
                "fault-changed-number",
                place=place_of(cell),
                number=number,
                entry=position[cell],
            )
            yield BrokenRule("changed clue", (cell,), text)


def _crossed_borders(puzzle: Fillomino, position: Filling) -> Iterator[BrokenRule]:
    for one, other in sorted(puzzle.borders):
        if one in position and position[one] == position.get(other):
            text = Message(
                "fault-crossed-border",
                place=place_of(one),
                other_place=place_of(other),
                number=position[one],
            )
            yield BrokenRule("crossed border", (one, other), text)


def _wrong_sizes(puzzle: Fillomino, position: Filling, group_at: _GroupAt) -> Iterator[BrokenRule]:
    every = [group for cell, group in group_at.items() if cell == group[0]]
    short = sum(len(group) < position[group[0]] for group in every)
    looks = max(_LEAST_LOOKS, _SHARED_LOOKS // max(1, short))
    rules = puzzle.extra_rules
    for group in every:
        number = position[group[0]]
        if rules.on_sizes and (variant := rules.against_size(number)):
            text = filled_in(variant.size_text, place=place_of(group[0]), number=number)
            yield BrokenRule(variant.rule, tuple(group), text)
            continue
        if len(group) == number:
            continue
        about = {"place": place_of(group[0]), "number": number, "count": len(group)}
        if len(group) > number:
            text = Message("fault-too-large", **about)
            yield BrokenRule("region too large", tuple(group), text)
        else:
            room = _room(puzzle, position, group_at, group, looks)
            if room < number:
                text = (
                    Message("fault-no-room", **about)
                    if room == len(group)
                    else Message("fault-little-room", **about, room=room)
                )
                yield BrokenRule("region too small", tuple(group), text)
            else:
                text = Message("fault-unfinished-region", **about, missing=number - len(group))
                yield BrokenRule("unfinished region", tuple(group), text, unfinished=True)


def _room(
    puzzle: Fillomino, position: Filling, group_at: _GroupAt, group: list[Cell], looks: int
) -> int:
    """At most how many cells a group could spread over. Counting stops once it has enough."""
    number = position[group[0]]
    reached = list(group)
    seen = set(group)
    for cell in reached:
        if len(reached) >= min(number, len(group) + looks):
            return puzzle.grid.area
        for other in puzzle.grid.neighbours(cell):
            if other in puzzle.holes or edge_between(cell, other) in puzzle.borders:
                continue
            if other not in seen and position.get(other, number) == number:
                seen.add(other)
                if other in position or _fits(puzzle, position, group_at, other, number, group):
                    reached.append(other)
    return len(reached)


def _fits(
    puzzle: Fillomino,
    position: Filling,
    group_at: _GroupAt,
    cell: Cell,
    number: int,
    *joined: list[Cell],
) -> bool:
    """Whether an open cell can take a number, and so join these groups and the ones beside it."""
    equal = [other for other in puzzle.grid.neighbours(cell) if position.get(other) == number]
    if any(edge_between(cell, other) in puzzle.borders for other in equal):
        return False
    sizes = {group[0]: len(group) for group in (*joined, *(group_at[other] for other in equal))}
    return 1 + sum(sizes.values()) <= number


def _dead_cells(puzzle: Fillomino, position: Filling, group_at: _GroupAt) -> Iterator[BrokenRule]:
    for cell in puzzle.cells():
        if cell in position:
            continue
        around = puzzle.grid.neighbours(cell)
        if not all(other in position or other in puzzle.holes for other in around):
            continue
        # With no open cell beside it, it is a region of its own or it joins a neighbour.
        numbers = {position[other] for other in around if other in position}
        if any(_fits(puzzle, position, group_at, cell, number) for number in numbers):
            continue
        if 1 in numbers:
            text = Message("fault-walled-in-by-one", place=place_of(cell))
            yield BrokenRule("no number fits", (cell,), text)
        elif not _may_be_a_one(puzzle, numbers):
            text = Message("fault-walled-in", place=place_of(cell))
            yield BrokenRule("no number fits", (cell,), text)


def _may_be_a_one(puzzle: Fillomino, around: set[int]) -> bool:
    rules = puzzle.extra_rules
    is_allowed = not rules.against_size(1)
    return is_allowed and not any(rules.against_touch(1, number) for number in around)


def _hidden_cells(puzzle: Fillomino, position: Filling, group_at: _GroupAt) -> Iterator[BrokenRule]:
    try:
        cells = cells_with_no_numbers(puzzle, position, group_at)
    except TooManyGuessesError:
        text = Message("fault-too-many-guesses")
        cells = sorted(puzzle.hidden.difference(position))
        yield BrokenRule("open cells", tuple(cells), text, unfinished=True)
        return
    if cells:
        text = Message("fault-hidden-cells", place=place_of(cells[0]), count=len(cells))
        yield BrokenRule("no number fits", tuple(cells), text)


def _open_cells(puzzle: Fillomino, position: Filling) -> Iterator[BrokenRule]:
    cells = [cell for cell in puzzle.cells() if cell not in position]
    # The `?` cells are named only when no other is left for the player to fill.
    if cells := [cell for cell in cells if cell not in puzzle.hidden] or cells:
        text = Message("fault-open-cells", place=place_of(cells[0]), count=len(cells))
        yield BrokenRule("open cells", tuple(cells), text, unfinished=True)
