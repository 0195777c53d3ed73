"""Provers that bring the methods for hard grids to small ones, which would never need them."""

from dataclasses import replace

from omino.genres import genre_named
from omino.genres.fillomino.model import FillominoModel
from omino.genres.fillomino.model.thresholds import FillominoThresholds

_HASTY = FillominoThresholds(
    faults_allowed=2,
    patience=30,
    candidates_before_tiles=1,
    tiles_per_fault=10_000,
    steps_before_probe=1,
)


class _HastyModel(FillominoModel):
    """Starts its tiles at the first fault, and its probe and its heavy search within a few."""

    def __init__(self, *arguments):
        super().__init__(*arguments, _HASTY)


HASTY = replace(genre_named("fillomino").prover(), model=_HastyModel)
