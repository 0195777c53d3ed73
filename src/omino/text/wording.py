"""How one genre speaks, and the sentences that all genres share."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from omino.core.scene import Role

_GUESSES = "{guess}{earlier:?, after {earlier:# earlier supposition}}"
_FAILS = "{depth:the|the last} supposition fails"

SHARED = {
    "Suppose": "Suppose that {guess}.",
    "SupposeNot": "Suppose that {guess:is not}.",
    "NewlySupposing": "Suppose that " + _GUESSES + ":",
    "Supposing": "Still supposing that " + _GUESSES + ":",
    "CaseFails": _FAILS + ".",
    "Therefore": _FAILS + ", so {outcome}.",
    "ThereforeNot": _FAILS + ", so {outcome:cannot be}.",
    "Citing": "With {value} ruled out {cells:?at {cells}}{cells:!where it is struck through},",
    "HasJoined": "{thing} is now joined to {joined}.",
    "SoFar": "All that is drawn as supposed here follows. The next step goes on from there.",
}


@dataclass(frozen=True)
class Wording:
    noun: str
    """What a lettered thing is called."""
    value: Callable[[int, int], str]
    """A value, as so many cells hold it: "a 4" for one cell, and "4s" for more."""
    sentences: Mapping[str, str]
    """Templates, by the name of a claim's class. `phrases.py` says what a field can become."""
    meanings: Mapping[Role, str] = field(default_factory=dict)
    """What the key says of the marks that only this genre has, or that it has its own words for."""
    variant_meanings: Mapping[Role, str] = field(default_factory=dict)
    """More `meanings`, for the marks that only a puzzle with variants has."""
