"""The variants' rules on shapes, neighbours and the layout, as violations."""

from collections.abc import Iterable, Iterator

from omino.core.grid import Cell, beside
from omino.core.puzzle import Filling
from omino.genres.fillomino.puzzle import Fillomino
from omino.genres.fillomino.variants.variant import Fault, Variant
from omino.genres.parts.broken_rule import BrokenRule
from omino.languages.messages import Message
from omino.languages.places import place_of


def broken_variants(
    puzzle: Fillomino, position: Filling, groups: Iterable[list[Cell]]
) -> Iterator[BrokenRule]:
    """Only what no filling of the open cells can mend."""
    rules, marks = puzzle.extra_rules, dict(puzzle.marks)

    def is_open(cell: Cell) -> bool:
        return cell in puzzle.grid and cell not in position and cell not in puzzle.holes

    for group in groups if rules.on_shapes or rules.on_neighbours else ():
        number, cells = position[group[0]], set(group)
        yield from _wrong_neighbours(puzzle, position, group)
        # A group that is too large, or whose number is not allowed, is a violation already.
        if len(group) > number or rules.against_size(number):
            continue
        for variant in rules.on_shapes:
            for fault in variant.shape_faults(cells, number, marks):
                if len(group) == number or not any(map(is_open, fault.lacks)):
                    yield _broken_rule(variant, fault)
                    break
    for variant in rules:
        if variant.layout_faults:
            yield from (_broken_rule(variant, fault) for fault in variant.layout_faults(position))


def filled_in(text: Message | None, **variables: object) -> Message:
    """A variant's text, which it must declare for each kind of rule that it has."""
    assert text is not None
    return Message(text.id, **variables)


def _wrong_neighbours(
    puzzle: Fillomino, position: Filling, group: list[Cell]
) -> Iterator[BrokenRule]:
    """One violation for each larger number that may not lie beside the group."""
    rules, number = puzzle.extra_rules, position[group[0]]
    sides: dict[int, tuple[Cell, Cell]] = {}
    for cell in group if rules.on_neighbours else ():
        for other in beside(cell):
            if position.get(other, 0) > number:
                sides.setdefault(position[other], (cell, other))
    for larger, (cell, other) in sides.items():
        if variant := rules.against_touch(number, larger):
            text = filled_in(
                variant.touch_text,
                place=place_of(cell),
                number=number,
                other_place=place_of(other),
                other_number=larger,
            )
            yield BrokenRule(variant.rule, (cell, other), text)


def _broken_rule(variant: Variant, fault: Fault) -> BrokenRule:
    text = filled_in(fault.text, place=place_of(fault.cells[0]))
    return BrokenRule(variant.rule, tuple(sorted(fault.cells)), text)
