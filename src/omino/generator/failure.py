"""Why there is no puzzle, with what the user might change."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from omino.core.errors import OptionError
from omino.core.grid import Cell
from omino.core.words import counted, listed, rc_name

_MOST_NAMED = 6


class Advice(NamedTuple):
    """A change to one option. In `words`, `{}` stands for the option's name."""

    option: str
    words: str


@dataclass(frozen=True)
class Stall:
    """Where the best try at a draft got stuck."""

    cells: tuple[Cell, ...]
    """The cells that its techniques left open."""
    helpful: tuple[Cell, ...] = ()
    """Cells where a change would help, the best first."""
    change: str = "a clue at"
    """What to do at those, as words that come between "try" and their names."""


class AdvisedError(OptionError):
    """A refusal whose advice each front end words in its own names for the options."""

    def __init__(
        self, problem: str, advice: Sequence[Advice] = (), stall: Stall | None = None
    ) -> None:
        # With all its arguments here, it can be sent from one process to another.
        super().__init__(problem, advice, stall)
        self.problem, self.advice, self.stall = problem, advice, stall

    def __str__(self) -> str:
        return self.worded(lambda option: option.replace("_", "-"))

    def worded(self, name_of: Callable[[str], str | None]) -> str:
        """The message in a front end's own names. An option that has no name there is left out."""
        problem = self.problem
        ways = [words.format(name) for option, words in self.advice if (name := name_of(option))]
        if self.stall and self.stall.cells:
            problem += f", and the search stalls {_place(self.stall.cells)}"
        if self.stall and self.stall.helpful:
            ways.insert(0, f"{self.stall.change} {_named(self.stall.helpful[:_MOST_NAMED])}")
        return f"{problem}: try {'; or '.join(ways)}" if ways else problem


class NotFoundError(AdvisedError):
    """No puzzle was found. That proves nothing: another code or more effort may find one."""


def _place(cells: Sequence[Cell]) -> str:
    if len(cells) <= _MOST_NAMED:
        return f"at {_named(cells)}"
    rows, cols = zip(*cells, strict=True)
    first, last = Cell(min(rows), min(cols)), Cell(max(rows), max(cols))
    return f"at {counted(len(cells), 'cell')} between {rc_name(first)} and {rc_name(last)}"


def _named(cells: Iterable[Cell]) -> str:
    return listed(map(rc_name, sorted(cells)))
