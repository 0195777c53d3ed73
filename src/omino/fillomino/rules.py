"""The rules of Fillomino, by flood fill and plain comparisons."""

from collections.abc import Iterator

from omino.engine.puzzle import Filling, Violation
from omino.fillomino.puzzle import Fillomino
from omino.grid import Cell, connected, edge_between
from omino.words import a_number, counted


def violations(puzzle: Fillomino, position: Filling) -> list[Violation]:
    """Every broken rule: first what is wrong already, then what is only unfinished."""
    found = [
        *_changed_clues(puzzle, position),
        *_crossed_borders(puzzle, position),
        *_wrong_sizes(puzzle, position),
        *_open_cells(puzzle, position),
    ]
    return sorted(found, key=lambda violation: violation.unfinished)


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


def _wrong_sizes(puzzle: Fillomino, position: Filling) -> Iterator[Violation]:
    for group in groups(position):
        number = position[group[0]]
        start = f"The group of {number}s at {group[0]} has {counted(len(group), 'cell')}"
        if puzzle.at_most_three and number > 3:
            text = f"In this puzzle no region is larger than 3, but {group[0]} holds {number}."
            yield Violation("larger than three", tuple(group), text)
        elif len(group) > number:
            text = f"{start}, but a region of {number}s has exactly {number}."
            yield Violation("region too large", tuple(group), text)
        elif len(group) < number:
            room = _room(puzzle, position, group)
            if room < number:
                space = "no room to grow" if room == len(group) else f"room for only {room}"
                text = f"{start} and needs {number}, but it has {space}."
                yield Violation("region too small", tuple(group), text)
            else:
                text = f"{start} so far, and needs {number - len(group)} more."
                yield Violation("unfinished region", tuple(group), text, unfinished=True)


def _room(puzzle: Fillomino, position: Filling, group: list[Cell]) -> int:
    """How many cells a group could spread over. Counting stops once it has enough."""
    number = position[group[0]]
    reached = list(group)
    seen = set(group)
    for cell in reached:
        if len(reached) >= number:
            break
        for other in puzzle.grid.neighbours(cell):
            if (
                other not in seen
                and position.get(other, number) == number
                and edge_between(cell, other) not in puzzle.borders
            ):
                seen.add(other)
                reached.append(other)
    return len(reached)


def _open_cells(puzzle: Fillomino, position: Filling) -> Iterator[Violation]:
    if cells := [cell for cell in puzzle.grid.cells() if cell not in position]:
        text = (
            f"The cell at {cells[0]} has no number yet."
            if len(cells) == 1
            else f"{len(cells)} cells have no number yet, the first at {cells[0]}."
        )
        yield Violation("open cells", tuple(cells), text, unfinished=True)
