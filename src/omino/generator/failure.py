"""Why there is no puzzle, with what the user might change."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import reduce
from typing import NamedTuple

from omino.core.errors import OptionError
from omino.core.grid import Cell
from omino.core.words import counted, listed, rc_name
from omino.generator.recipe import DIFFICULTY
from omino.languages.catalogue import ENGLISH
from omino.languages.messages import Message, speaking
from omino.languages.names import grade_name

_MOST_NAMED = 6


class Advice(NamedTuple):
    """A change to one option. Its `words` are given the name of the `option`."""

    option: str
    words: Message


def advice_on_grades(grades: Iterable[str]) -> Advice:
    return Advice(DIFFICULTY.name, Message("advice-grades", grades=tuple(map(grade_name, grades))))


@dataclass(frozen=True)
class Stall:
    """Where the best try at a draft got stuck."""

    cells: tuple[Cell, ...]
    """The cells that its techniques left open."""
    helpful: tuple[Cell, ...] = ()
    """Cells where a change would help, the best first."""
    change: str = "clue"
    """What to do at those, as one of the choices of the message `advice-change`."""


class AdvisedError(OptionError):
    """A refusal whose advice each front end words in its own names for the options."""

    def __init__(
        self, problem: Message, advice: Sequence[Advice] = (), stall: Stall | None = None
    ) -> None:
        # With all its arguments here, it can be sent from one process to another.
        super().__init__(problem, advice, stall)
        self.problem, self.advice, self.stall = problem, advice, stall

    def __str__(self) -> str:
        """In English, with the command's names for the options, and the cells of a stall."""
        with speaking(ENGLISH):
            problem, ways = str(self.problem), self._ways(lambda name: name.replace("_", "-"))
            if self.stall and self.stall.cells:
                problem += f", and the search stalls {_place(self.stall.cells)}"
            if self.stall and self.stall.helpful:
                place = _named(self.stall.helpful[:_MOST_NAMED])
                ways.insert(0, Message("advice-change", change=self.stall.change, place=place))
            return str(_advised(problem, ways) if ways else problem)

    def worded(self, name_of: Callable[[str], object]) -> Message:
        """In a front end's own names. Advice on an option that has no name is left out."""
        ways = self._ways(name_of)
        return _advised(self.problem, ways) if ways else self.problem

    def _ways(self, name_of: Callable[[str], object]) -> list[Message]:
        return [
            Message(words.id, **dict(words.variables), option=name)
            for one, words in self.advice
            if (name := name_of(one))
        ]


class NotFoundError(AdvisedError):
    """No puzzle was found. That proves nothing: another code or more effort may find one."""


def _advised(problem: object, ways: Sequence[Message]) -> Message:
    either = reduce(lambda first, next: Message("advice-or", first=first, next=next), ways)
    return Message("advice-after", problem=problem, ways=either)


def _place(cells: Sequence[Cell]) -> str:
    if len(cells) <= _MOST_NAMED:
        return f"at {_named(cells)}"
    rows, cols = zip(*cells, strict=True)
    first, last = Cell(min(rows), min(cols)), Cell(max(rows), max(cols))
    return f"at {counted(len(cells), 'cell')} between {rc_name(first)} and {rc_name(last)}"


def _named(cells: Iterable[Cell]) -> str:
    return listed(map(rc_name, sorted(cells)))
