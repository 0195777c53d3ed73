"""The answers of a Fillomino as clauses, with no cap on the size of a region."""

from omino.genres.fillomino.model.dead_end import dead_end
from omino.genres.fillomino.model.light_and_heavy import FillominoModel, is_plainly_broken

__all__ = ["FillominoModel", "dead_end", "is_plainly_broken"]
