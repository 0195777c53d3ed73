"""What is printed in a Fillomino, as things that can be named and erased."""

from collections.abc import Collection
from dataclasses import replace

from omino.core.grid import Cell, Edge
from omino.diagnosis.givens import Given, Givens
from omino.genres.fillomino.formats.link import LARGEST_CLUE
from omino.genres.fillomino.puzzle import Fillomino
from omino.genres.fillomino.variants.variant import Variant
from omino.languages.messages import say
from omino.languages.names import number_name
from omino.languages.places import cell_name

_LOOK_ALIKES = {("1", "7"), ("2", "7"), ("3", "5"), ("3", "8"), ("4", "9"), ("6", "8"), ("6", "9")}


def erasable(puzzle: Fillomino) -> list[Given]:
    """Each of these only rules answers out. A `?` rules out none, so it is in no conflict."""
    placed = [*(_number(*clue) for clue in puzzle.numbers), *map(_border, puzzle.borders)]
    placed += [_mark(puzzle, *mark) for mark in puzzle.marks]
    return [*sorted(placed, key=lambda given: given.cells), *map(_flag, puzzle.extra_rules)]


def keeping(puzzle: Fillomino, givens: Collection[Given]) -> Fillomino:
    """A variant's marks go with it."""
    kept = {given.cells for given in givens if given.kind in ("number", "border")}
    givens = set(givens) if puzzle.marks else givens
    thinned = replace(
        puzzle,
        numbers=tuple((cell, number) for cell, number in puzzle.numbers if (cell,) in kept),
        borders=puzzle.borders & kept,
        marks=tuple(mark for mark in puzzle.marks if _mark(puzzle, *mark) in givens),
    )
    if not puzzle.variants:
        return thinned
    return thinned.with_variants(one.name for one in puzzle.extra_rules if _flag(one) in givens)


def new_clue_text(puzzle: Fillomino, cell: Cell, value: int) -> str:
    name = "given-new-for-question" if cell in puzzle.hidden else "given-new"
    return say(name, clue=number_name(value), cell=cell_name(cell))


def clue_text(cell: Cell, number: int) -> str:
    return say("given-number", number=number, cell=cell_name(cell))


def pattern(puzzle: Fillomino) -> frozenset[Cell]:
    return puzzle.hidden.union(cell for cell, _ in puzzle.numbers)


def likely_values(puzzle: Fillomino, was: int | None) -> list[int]:
    """Each digit, each number that is printed, and each that is like the one in the cell."""
    printed = {number for _, number in puzzle.numbers}
    return [
        number
        for number in range(1, min(puzzle.cell_count, LARGEST_CLUE) + 1)
        if number < 10 or number in printed or (was is not None and are_alike(was, number))
        if not puzzle.extra_rules.against_size(number)
    ]


def are_alike(one: int, other: int) -> bool:
    """Neighbours on the keyboard, digits that look alike, or a digit lost, gained or swapped."""
    small, large = map(str, sorted((one, other)))
    return (
        abs(one - other) == 1
        or (small, large) in _LOOK_ALIKES
        or small in (large[1:], large[:-1], large[::-1])
    )


def is_mark(given: Given) -> bool:
    return given.kind not in ("number", "border", "flag")


def _number(cell: Cell, number: int) -> Given:
    return Given("number", (cell,), clue_text(cell, number))


def _mark(puzzle: Fillomino, cell: Cell, kind: str) -> Given:
    noun = puzzle.extra_rules.marks[kind].noun
    return Given(noun, (cell,), say(f"given-mark-{kind}", cell=cell_name(cell)))


def _flag(variant: Variant) -> Given:
    return Given("flag", (), say("given-rule", clause=variant.clause))


def _border(edge: Edge) -> Given:
    return Given(
        "border", edge, say("given-border", first=cell_name(edge[0]), second=cell_name(edge[1]))
    )


GIVENS = Givens(
    erasable,
    keeping,
    new_clue_text,
    clue_text,
    number_name,
    pattern,
    likely_values,
    are_alike,
    is_mark,
    has_numbers=True,
)
