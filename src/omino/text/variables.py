"""What a reason's message is given. Each value says itself, in the form that the message asks for.

The forms are the catalogue's own affair: `PHRASE($outcome, form: "is")` hands `form` on to the
message `reason-place`.
"""

from collections.abc import Sequence
from typing import NamedTuple

from omino.core.grid import Cell
from omino.languages.messages import in_a_row, say
from omino.text.phrases import MOST_LISTED, coordinates, runs_named

_MOST_LISTED_IN_A_GUESS = 2


class Number(int):
    def phrase(self, **forms: object) -> str:
        return say("reason-number", number=self, **forms) if forms else str(self)


class Numbers(tuple[int, ...]):
    def __str__(self) -> str:
        return self.phrase()

    def phrase(self, **forms: object) -> str:
        if forms.get("form") == "sum":
            return in_a_row("reason-sum", map(str, self))
        first, last, is_many = self[0], self[-1], len(self) >= MOST_LISTED
        return say(
            "reason-numbers",
            numbers=[*map(Number, self)],
            first=first,
            last=last,
            is_many=is_many,
            is_run=is_many and last - first == len(self) - 1,
            **forms,
        )


class Place:
    """Some cells, with the name of their mark, and perhaps a value."""

    def __init__(self, cells: Sequence[Cell], mark: str, value: int = 0, entry: str = "") -> None:
        """`entry` is the kind of entry that the value is: see `Wording.entry`."""
        self.cells, self.mark, self.value, self.entry = cells, mark, value, entry

    def __len__(self) -> int:
        return len(self.cells)

    def __str__(self) -> str:
        return self.phrase()

    def phrase(self, **forms: object) -> str:
        names = [*map(coordinates, self.cells)] if len(self) <= MOST_LISTED else []
        return say(
            "reason-place",
            cells=names,
            runs=names if 0 < len(names) < MOST_LISTED else runs_named(self.cells),
            count=Number(len(self)),
            mark=self.mark,
            entry=self.entry,
            number=self.value,
            **forms,
        )


class Guess(NamedTuple):
    """That some cells hold their value, or that they do not."""

    place: Place
    is_denied: bool

    @property
    def is_tagged(self) -> bool:
        """Whether its cells go by their tags in the picture, and not by their names."""
        return len(self.place) > _MOST_LISTED_IN_A_GUESS

    def phrase(self) -> str:
        place, is_denied = self
        return say("reason-guess", guess=place, is_denied=is_denied, is_tagged=self.is_tagged)


class Thing(NamedTuple):
    """A group or block, which goes by its letter."""

    noun: str
    letter: str
    cells: Sequence[Cell]
    is_new: bool
    """Whether this is the first that a step says of its letter."""
    is_site: bool = False


class Mention:
    """A thing in one sentence. A new one is introduced where the language first names it."""

    def __init__(self, thing: Thing, introduced: set[str]) -> None:
        """`introduced` has the letters that the sentence has named so far."""
        self.thing, self.introduced = thing, introduced

    def __len__(self) -> int:
        return len(self.thing.cells)

    def __str__(self) -> str:
        return self.phrase()

    def phrase(self, **forms: object) -> str:
        thing = self.thing
        is_new = thing.is_new and thing.letter not in self.introduced
        self.introduced.add(thing.letter)
        return say(
            "reason-thing",
            noun=thing.noun,
            letter=thing.letter,
            cell=coordinates(thing.cells[0]) if is_new else "",
            is_new=is_new,
            is_site=thing.is_site,
            **forms,
        )
