"""What the generator asks of a genre."""

from typing import Generic

from omino.engine.puzzle import P


class Planter(Generic[P]):
    pass
