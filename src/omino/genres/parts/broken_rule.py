"""What a genre's rules find, before it is put into words."""

from typing import NamedTuple

from omino.core.grid import Cell
from omino.core.puzzle import Violation, WrongCopy
from omino.languages.messages import Message


class BrokenRule(NamedTuple):
    """A `Violation` whose text is not said yet. The generator and most judging never need it."""

    rule: str
    cells: tuple[Cell, ...]
    message: Message
    unfinished: bool = False
    wrong_copy: WrongCopy | None = None

    def said(self) -> Violation:
        return Violation(self.rule, self.cells, str(self.message), self.unfinished, self.wrong_copy)
