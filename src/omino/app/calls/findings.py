"""What the editor's panels list: a sentence, with the things that it speaks of."""

from collections.abc import Iterable

from omino.app.request import Reply
from omino.core.grid import Cell
from omino.core.puzzle import Puzzle
from omino.core.words import sentence
from omino.diagnosis.givens import Given
from omino.genres import genre_of


def finding(text: str, items: Iterable[str] = ()) -> Reply:
    return {"text": text, "items": list(map(sentence, items))}


def flaws_in(puzzle: Puzzle) -> list[Reply]:
    return [finding(text) for text in genre_of(puzzle).editor().flaws(puzzle)]


def cells_of(givens: Iterable[Given]) -> set[Cell]:
    return {cell for given in givens for cell in given.cells}
