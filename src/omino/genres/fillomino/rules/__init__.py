"""The rules of Fillomino, by flood fill and plain comparisons."""

from collections.abc import Iterator, Mapping

from omino.core.grid import Cell, connected, edge_between
from omino.core.puzzle import Filling, Violation
from omino.core.words import a_number, counted
from omino.genres.fillomino.puzzle import Fillomino
from omino.genres.fillomino.rules.hidden_clues import TooManyGuessesError, cells_with_no_numbers
from omino.genres.fillomino.rules.variant_faults import variant_violations

_GroupAt = Mapping[Cell, list[Cell]]

# To keep huge grids quick, the count of a group's room stops early, and the group is then taken to
# have enough. The unfinished groups share this many cells of counting equally, but each gets at
# least `_LEAST_LOOKS`.
_SHARED_LOOKS = 50_000
_LEAST_LOOKS = 2


def violations(puzzle: Fillomino, position: Filling) -> list[Violation]:
    """Every broken rule: first what is wrong already, then what is only unfinished."""
    if filled := sorted(cell for cell in puzzle.holes if cell in position):
        text = f"There is a hole at {filled[0]}, and a hole holds no number."
        return [Violation("filled hole", tuple(filled), text)]
    every = list(groups(position))
    group_at = {cell: group for group in every for cell in group}
    found = [
        *_changed_clues(puzzle, position),
        *_crossed_borders(puzzle, position),
        *_wrong_sizes(puzzle, position, group_at),
        *(variant_violations(puzzle, position, every) if puzzle.variants else ()),
        *_dead_cells(puzzle, position, group_at),
        *_open_cells(puzzle, position),
    ]
    if found and all(violation.unfinished for violation in found) and _is_full(puzzle, position):
        return list(_hidden_cells(puzzle, position, group_at))
    return sorted(found, key=lambda violation: violation.unfinished)


def is_solved(puzzle: Fillomino, position: Filling) -> bool:
    """Counting the cells first is much quicker than listing the mistakes."""
    return _is_full(puzzle, position) and not violations(puzzle, position)


def _is_full(puzzle: Fillomino, position: Filling) -> bool:
    """A player cannot write in a `?` cell, so it is enough that numbers for those exist."""
    return len(puzzle.hidden.union(position)) == puzzle.cell_count


def groups(position: Filling) -> Iterator[list[Cell]]:
    return connected(position, lambda one, other: position[one] == position[other])


def _changed_clues(puzzle: Fillomino, position: Filling) -> Iterator[Violation]:
    for cell, number in puzzle.numbers:
        if position.get(cell, number) != number:
            text = f"The clue at {cell} is {a_number(number)}, and cannot become {position[cell]}."
            yield Violation("changed clue", (cell,), text)


def _crossed_borders(puzzle: Fillomino, position: Filling) -> Iterator[Violation]:
    for one, other in sorted(puzzle.borders):
        if one in position and position[one] == position.get(other):
            text = (
                f"A printed border lies between {one} and {other},"
                f" so they cannot both hold {a_number(position[one])}."
            )
            yield Violation("crossed border", (one, other), text)


def _wrong_sizes(puzzle: Fillomino, position: Filling, group_at: _GroupAt) -> Iterator[Violation]:
    every = [group for cell, group in group_at.items() if cell == group[0]]
    short = sum(len(group) < position[group[0]] for group in every)
    looks = max(_LEAST_LOOKS, _SHARED_LOOKS // max(1, short))
    rules = puzzle.extra_rules
    for group in every:
        number = position[group[0]]
        if rules.on_sizes and (variant := rules.against_size(number)):
            text = variant.size_text.format(place=group[0], number=number)
            yield Violation(variant.rule, tuple(group), text)
            continue
        if len(group) == number:
            continue
        start = f"The group of {number}s at {group[0]} has {counted(len(group), 'cell')}"
        if len(group) > number:
            text = (
                f"{start}, but a region of {number}s has exactly {number}."
                " Equal numbers that share a side always belong to one region."
            )
            yield Violation("region too large", tuple(group), text)
        else:
            room = _room(puzzle, position, group_at, group, looks)
            if room < number:
                space = "no room to grow" if room == len(group) else f"room for at most {room}"
                text = f"{start} and needs {number}, but it has {space}."
                yield Violation("region too small", tuple(group), text)
            else:
                text = f"{start} so far, and needs {number - len(group)} more."
                yield Violation("unfinished region", tuple(group), text, unfinished=True)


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


def _dead_cells(puzzle: Fillomino, position: Filling, group_at: _GroupAt) -> Iterator[Violation]:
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
            text = (
                f"The cell at {cell} is walled in. It cannot be a 1 beside another 1,"
                " and no group around it can take it."
            )
            yield Violation("no number fits", (cell,), text)
        elif not _may_be_a_one(puzzle, numbers):
            text = (
                f"The cell at {cell} is walled in. This puzzle allows no 1 there,"
                " and no group around it can take it."
            )
            yield Violation("no number fits", (cell,), text)


def _may_be_a_one(puzzle: Fillomino, around: set[int]) -> bool:
    rules = puzzle.extra_rules
    is_allowed = not rules.against_size(1)
    return is_allowed and not any(rules.against_touch(1, number) for number in around)


def _hidden_cells(puzzle: Fillomino, position: Filling, group_at: _GroupAt) -> Iterator[Violation]:
    try:
        cells = cells_with_no_numbers(puzzle, position, group_at)
    except TooManyGuessesError:
        text = (
            "Only ? cells are open, but there are too many ways to fill them to try each."
            " Give their numbers too."
        )
        cells = sorted(puzzle.hidden.difference(position))
        yield Violation("open cells", tuple(cells), text, unfinished=True)
        return
    if cells:
        text = (
            f"No number for the ? at {cells[0]} fits the numbers around it."
            if len(cells) == 1
            else f"No numbers for the {len(cells)} ? cells from {cells[0]} on fit the rest."
        )
        yield Violation("no number fits", tuple(cells), text)


def _open_cells(puzzle: Fillomino, position: Filling) -> Iterator[Violation]:
    cells = [cell for cell in puzzle.cells() if cell not in position]
    # The `?` cells are named only when no other is left for the player to fill.
    if cells := [cell for cell in cells if cell not in puzzle.hidden] or cells:
        text = (
            f"The cell at {cells[0]} has no number yet."
            if len(cells) == 1
            else f"{len(cells)} cells have no number yet, the first at {cells[0]}."
        )
        yield Violation("open cells", tuple(cells), text, unfinished=True)
