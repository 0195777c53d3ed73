"""Which message a printed hint has. It asks the question that a step answers, and gives no answer.

Messages go by the name of a claim's class and may use its fields, as `books/crux_hints.py` says.
A claim needs none: the hint then points to its cells, and gives the idea of its technique.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Nudges:
    """The ids of a genre's messages for printed hints."""

    questions: Mapping[str, str] = field(default_factory=dict)
    """By the name of a claim's class, what to ask so that a reader finds a step with that claim."""
    endings: Mapping[str, str] = field(default_factory=dict)
    """The same for the step at which a supposition fails."""
    note: str = ""
    """What its hints mean by their special words."""


_FILLOMINO = Nudges(
    questions={
        "AcrossBorder": "nudge-across-border",
        "TooBigIfJoined": "nudge-too-big-if-joined",
        "OnlyExit": "nudge-where-next",
        "OnlyPath": "nudge-where-next",
        "ExactFit": "nudge-enough-room",
        "OneWay": "nudge-enough-room",
        "Bottleneck": "nudge-group-bottleneck",
        "LoneOne": "nudge-alone",
        "LoneJoins": "nudge-alone",
        "LonePair": "nudge-lone-pair",
        "Pocket": "nudge-pocket",
        "AtMost": "nudge-at-most",
        "MustJoin": "nudge-must-join",
        "CannotJoin": "nudge-cannot-join",
        "MustCover": "nudge-must-cover",
        "NoneToSpare": "nudge-none-to-spare",
        "Spare": "nudge-spare",
        "OneRegion": "nudge-one-region",
        "MustEnter": "nudge-must-enter",
        "NeighboursBarred": "nudge-neighbours-barred",
        "ShapeBarred": "nudge-shape-barred",
        "ShapeNeeds": "nudge-shape-needs",
        "MarkJoins": "nudge-mark-joins",
        "MustCoverByRule": "nudge-must-cover-by-rule",
        "Confined": "nudge-confined",
        "AllowedShapes": "nudge-allowed-shapes",
        "TurnedCopy": "nudge-turned-copy",
        "GrownWays": "nudge-grow-by-rule",
        "OnlyGrowth": "nudge-grow-by-rule",
        "LayoutBarred": "nudge-layout-barred",
        "MustMatch": "nudge-must-match",
        "Ways": "nudge-ways",
    },
    endings={
        "NoExit": "nudge-then-room",
        "TooLittleRoom": "nudge-then-room",
        "ShutOut": "nudge-then-room",
        "MustJoin": "nudge-then-room",
        "LoneStranded": "nudge-then-number-left",
        "NoNumberLeft": "nudge-then-number-left",
        "PairStranded": "nudge-then-pair-stranded",
        "ShapeBroken": "nudge-then-shape-broken",
        "AllowedShapes": "nudge-then-allowed-shapes",
        "TurnedCopy": "nudge-then-turned-copy",
        "GrowthStuck": "nudge-then-growth-stuck",
        "NeighboursBroken": "nudge-then-neighbours-broken",
        "MustEnter": "nudge-then-must-enter",
        "TooBig": "nudge-then-too-big",
        "TooFewToShare": "nudge-then-too-few-to-share",
        "Ways": "nudge-then-ways",
        "WaysAt": "nudge-then-ways-at",
    },
    note="nudge-fillomino-note",
)

_EVOLOMINO = Nudges(
    questions={
        "ShortArrow": "nudge-two-blocks",
        "SecondBlock": "nudge-two-blocks",
        "TwoBlocks": "nudge-two-blocks",
        "AloneSoEmpty": "nudge-alone-so-empty",
        "Joining": "nudge-joining",
        "StrayExit": "nudge-stray-exit",
        "Bottleneck": "nudge-stray-bottleneck",
        "WaysToStray": "nudge-ways-to-stray",
        "CutOff": "nudge-cut-off",
        "WaysIn": "nudge-who-reaches",
        "TooFar": "nudge-who-reaches",
        "Finished": "nudge-finished",
        "TooManyJoined": "nudge-too-many-joined",
        "MustGrow": "nudge-must-grow",
        "NoneBefore": "nudge-none-before",
        "NoneBetween": "nudge-none-between",
        "NoneAfter": "nudge-none-after",
        "TooSmallSoEmpty": "nudge-if-a-block",
        "TooLargeSoEmpty": "nudge-if-a-block",
        "OnePlace": "nudge-one-place",
        "Places": "nudge-places",
        "Matches": "nudge-matches",
        "PlacesBack": "nudge-places-back",
        "Shapes": "nudge-shapes",
    },
    endings={
        "OnTwoArrowCells": "nudge-then-two-arrow-cells",
        "NoTwoBlocks": "nudge-then-two-blocks",
        "Stranded": "nudge-then-joins",
        "WaysToStray": "nudge-then-joins",
        "TooSmall": "nudge-then-too-small",
        "TooLarge": "nudge-then-too-large",
        "NoPlace": "nudge-then-fits",
        "NoPlaceSoLong": "nudge-then-fits",
        "Places": "nudge-then-matches",
        "PlacesBack": "nudge-then-matches",
        "NoMatch": "nudge-then-matches",
        "Shapes": "nudge-then-shapes",
    },
)

NUDGES = {"evolomino": _EVOLOMINO, "fillomino": _FILLOMINO}
