"""What every look provides."""

from abc import ABC, abstractmethod

from omino.books.cover.design import Cover
from omino.books.cover.sheet import Area, Mark
from omino.books.cover.spine import SpineStyle


class Look(ABC):
    """One cover in one style. The front is not asked for if it is the owner's picture."""

    def __init__(self, cover: Cover) -> None:
        self.cover, self.book, self.palette = cover, cover.book, cover.palette
        self.sheet, self.scale = cover.sheet, cover.sheet.scale
        self.taken: list[Area] = []
        """What the front and the back fill, which a pattern on the ground must keep off."""

    @abstractmethod
    def front(self) -> list[Mark]: ...

    @abstractmethod
    def back(self) -> list[Mark]: ...

    @abstractmethod
    def spine_style(self) -> SpineStyle: ...

    @abstractmethod
    def ground(self) -> list[Mark]:
        """All that lies under the rest, out to the bleed. It is asked for last."""
