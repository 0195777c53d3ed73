"""What the generator asks of a genre for a puzzle that starts from a design."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Generic

from omino.core.puzzle import P
from omino.generator.candidate import Candidate
from omino.generator.judges import Judges
from omino.generator.randomness import Chance
from omino.generator.recipe import Recipe


class Composer(ABC, Generic[P]):
    """Finishes a recipe's draft or, if it has none, a design of the genre's own."""

    def __init__(self, judges: Judges[P], recipe: Recipe) -> None:
        """This is quick. Raise OptionError if the options or the draft plainly allow no puzzle."""
        self.judges = judges
        self.recipe = recipe

    @abstractmethod
    def candidate(self, chance: Chance) -> Candidate[P]:
        """A puzzle whose trace the recipe `accepts`. Or NotFoundError, after a counted effort."""

    def choice(self, offer: Callable[[], Candidate[P]]) -> Candidate[P]:
        """The one to certify, of the candidates that either style offers one at a time."""
        return offer()

    @abstractmethod
    def breach(self, candidate: Candidate[P]) -> str | None:
        """The name of an option that a candidate of any style breaks, or else `draft`, or None."""

    def adds_only_clues(self) -> bool:
        """If so, every answer of the finished draft is an answer of the draft as it stands."""
        return True
