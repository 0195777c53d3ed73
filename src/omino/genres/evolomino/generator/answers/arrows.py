"""What the answer maker asks of a source of new arrows."""

from abc import ABC, abstractmethod
from typing import ClassVar

from omino.core.bitboard import Cells
from omino.genres.evolomino.generator.answers.growth import Path
from omino.genres.evolomino.generator.answers.layout import Layout


class Arrows(ABC):
    share_redrawn: ClassVar[float]
    """How many of a search's changes draw new arrows, and do not just grow new chains."""
    tries: ClassVar[int]
    """How many proposals are worth trying near one cell."""

    @abstractmethod
    def propose(self, near: Cells, passable: Cells, for_blocks: Cells) -> list[Path]:
        """One try at arrows near a cell, to be drawn all together or not at all."""

    def erased_with(self, cells: Cells) -> Cells:
        """The cells whose arrows must go when the arrows on these cells do."""
        return cells

    def adapt(self, layout: Layout, arrow: Path, largest: int) -> None:  # noqa: B027
        """Redraw an arrow to suit its chain, if its kind allows. No block may pass `largest`."""
