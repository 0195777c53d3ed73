"""A technique on a small example."""

from collections.abc import Collection
from typing import NamedTuple

from omino.languages.messages import Message


class Lesson(NamedTuple):
    """A position in which a technique makes the next step.

    Nothing easier applies there, apart from easy steps that only rule out a value.
    """

    technique_id: str
    idea_message: Message
    link: str
    rows: str = ""
    """The position as typed rows with `/` between them, if it holds more than the clues."""
    also: tuple[str, ...] = ()
    """Other ids, also of techniques that are gone, whose addresses lead to this lesson."""
    variant: str = ""
    variant_title: str = ""
    """The lesson of a variant goes by these, and not by its technique."""

    @property
    def idea(self) -> str:
        return str(self.idea_message)

    @property
    def slug(self) -> str:
        """The last part of its address."""
        return self.variant or self.technique_id

    def teaches(self, technique_id: str, variants: Collection[str] = ()) -> bool:
        """Whether it suits a step by this technique in a puzzle with these variants."""
        is_of_it = technique_id == self.technique_id or technique_id in self.also
        return is_of_it and (not self.variant or self.variant in variants)
