"""What is printed in an Evolomino, as things that can be named and erased."""

from collections.abc import Collection
from dataclasses import replace

from omino.core.grid import Cell
from omino.diagnosis.givens import Given, Givens
from omino.genres.evolomino.puzzle import EMPTY, SQUARE, Arrow, Evolomino
from omino.languages.messages import Message, say
from omino.languages.places import cell_name

_KINDS = {EMPTY: "black cell", SQUARE: "printed square"}
_PRINTED = {EMPTY: "given-black", SQUARE: "given-printed-square"}
_VALUES = {EMPTY: Message("value-black"), SQUARE: Message("value-printed-square")}


def erasable(puzzle: Evolomino) -> list[Given]:
    """The clues and, if no square is printed, the arrows.

    Erase an arrow and its chain from an answer, and what is left is an answer still. A printed
    square spoils that, since it may have been in that chain.
    """
    clues = [
        Given(_KINDS[value], (cell,), clue_text(cell, value))
        for cell, value in puzzle.clues().items()
    ]
    arrows = [] if puzzle.printed else list(map(_arrow, puzzle.arrows))
    return sorted(clues + arrows, key=lambda given: given.cells)


def keeping(puzzle: Evolomino, givens: Collection[Given]) -> Evolomino:
    kept = {given.cells for given in givens}
    clues = {cell: value for cell, value in puzzle.clues().items() if (cell,) in kept}
    arrows = tuple(arrow for arrow in puzzle.arrows if puzzle.printed or arrow in kept)
    return replace(puzzle, arrows=arrows).with_clues(clues)


def new_clue_text(puzzle: Evolomino, cell: Cell, value: int) -> str:
    return say("given-new", clue=_VALUES[value], cell=cell_name(cell))


def clue_text(cell: Cell, value: int) -> str:
    return say(_PRINTED[value], cell=cell_name(cell))


def pattern(puzzle: Evolomino) -> frozenset[Cell]:
    """Printed squares follow the answer, so only the black cells are laid out."""
    return puzzle.black


def likely_values(puzzle: Evolomino, was: int | None) -> list[int]:
    return [EMPTY, SQUARE]


def are_alike(one: int, other: int) -> bool:
    return False


def _arrow(arrow: Arrow) -> Given:
    name = "given-short-arrow" if len(arrow) == 2 else "given-arrow"
    return Given("arrow", arrow, say(name, cell=cell_name(arrow[0])))


GIVENS = Givens(
    erasable,
    keeping,
    new_clue_text,
    clue_text,
    _VALUES.__getitem__,
    pattern,
    likely_values,
    are_alike,
)
