"""A technique on a small example."""

from typing import NamedTuple


class Lesson(NamedTuple):
    """A position in which a technique makes the next step.

    Nothing easier applies there, apart from easy steps that only rule out a value.
    """

    technique_id: str
    idea: str
    link: str
    rows: str = ""
    """The position as typed rows with `/` between them, if it holds more than the clues."""
    also: tuple[str, ...] = ()
    """Other ids, also of techniques that are gone, whose addresses lead to this lesson."""

    def teaches(self, technique_id: str) -> bool:
        return technique_id == self.technique_id or technique_id in self.also
