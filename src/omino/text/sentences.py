"""The sentences of reasons, kept as data until they are shown."""

import re
from functools import cache

from omino.languages.catalogue import ENGLISH
from omino.languages.messages import say, speaking, spoken
from omino.text.variables import Mention, Thing


class Sentence:
    """A message of a page. It is filled in only once for each language."""

    def __init__(self, message_id: str, /, **variables: object) -> None:
        self._id, self._variables = message_id, variables
        self._said: dict[str, str] = {}

    def __str__(self) -> str:
        if (code := spoken().code) not in self._said:
            self._said[code] = self.phrase()
        return self._said[code]

    def phrase(self, **more: object) -> str:
        introduced: set[str] = set()
        variables = {
            name: Mention(one, introduced) if isinstance(one, Thing) else one
            for name, one in self._variables.items()
        }
        return say(self._id, **variables | more)

    @property
    def length(self) -> int:
        """Its words in English. A step must have the same pages in every language, because
        records count its pages and name the crux by its place among them.
        """
        with speaking(ENGLISH):
            return len(str(self).split())


@cache
def claim_id(genre: str, kind: type) -> str:
    """`OnlyExit` of Fillomino has `reason-fillomino-only-exit`. A shared claim names no genre."""
    name = re.sub(r"(?<=.)(?=[A-Z])", "-", kind.__name__).lower()
    return f"reason-{genre}-{name}" if ".genres." in kind.__module__ else f"reason-{name}"
