"""What a printer can print."""

from dataclasses import dataclass, replace
from typing import Self

from omino.core.scene import Scene, Text

# Text in a scene has room to grow by this much, to meet a press's smallest size.
_MOST_GROWTH = 1.35
_TWO_DIGITS = 0.515


@dataclass(frozen=True)
class Press:
    """The finest that a printer allows: lines and type in points, and a tint as a share of ink."""

    line: float = 0
    type_size: float = 0
    tint: float = 0

    @property
    def smallest_cell_for_digits(self) -> float:
        return self.type_size / _MOST_GROWTH / _TWO_DIGITS

    def within(self, scene: Scene, cell: float) -> Self:
        """The same, with smaller type if cells of that size have no room for its own."""
        least = self.smallest_cell(scene) if self.type_size else 0
        return (
            replace(self, type_size=self.type_size * cell / least) if cell < least - 0.01 else self
        )

    def smallest_cell(self, scene: Scene) -> float:
        """The cell size, in points, under which some text of a scene cannot be printed.

        Every grid has room for two digits, so that an empty one can stand in for a puzzle.
        """
        sizes = (shape.size for shape in scene.shapes if isinstance(shape, Text))
        return self.type_size / _MOST_GROWTH / min([_TWO_DIGITS, *sizes])


ANY_PRESS = Press()
