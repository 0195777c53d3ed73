"""Fillomino's rules for a newcomer, with a worked example."""

from omino.core.grid import Cell, Grid
from omino.drawing.holes import enclosed_holes
from omino.genres.fillomino.puzzle import Fillomino
from omino.genres.fillomino.ui.variant_pages import page_of
from omino.genres.fillomino.variants import VARIANTS
from omino.genres.parts.primer import Primer, Sample, Stage, Term

_CLUES = {(0, 0): 2, (0, 1): 1, (0, 3): 3, (1, 2): 4, (2, 0): 4, (2, 2): 1, (2, 3): 2}


def _extra_rules(puzzle: Fillomino) -> list[str]:
    applies = {
        "A ? is a clue that may be any number.": puzzle.hidden,
        "A thick line that is printed lies between two regions.": puzzle.borders,
        "A black cell is a hole, and holds no number.": enclosed_holes(puzzle),
    }
    return [rule for rule, mark in applies.items() if mark]


PRIMER = Primer(
    task="Write a number in every empty cell. Equal numbers that share a side form a region.",
    rules=(
        "Each region has as many cells as its number: a 1 stands alone, 2s come in pairs,"
        " and so on.",
        "Two regions of the same size cannot share a side. They may meet at a corner.",
        "A region may hold one of the printed clues, several of them, or none at all.",
    ),
    terms=(
        Term(
            "Region",
            "Equal numbers that are joined by their sides, as many cells as their number. With"
            " fewer it is too small, and with more it is too large.",
            ("region", "regions"),
        ),
        Term(
            "Group",
            "Equal numbers that are joined so far, but too few. A group must grow into a region,"
            " and it joins any equal number that it touches.",
            ("group", "groups", "unfinished group"),
        ),
        Term(
            "Finished",
            "A finished region has all its cells. No other cell of its number may touch it.",
            ("finished", "finish"),
        ),
        Term(
            "Room",
            "The cells that a group could still spread to, including any that already hold its"
            " number. A way out is one that is beside it.",
            ("room", "way out"),
        ),
        Term(
            "Pocket",
            "Empty cells that are joined by their sides, and walled in by numbers or the edge.",
            ("pocket",),
        ),
        Term(
            "New region",
            "A region that has no number on the grid yet.",
            ("new region",),
        ),
        Term(
            "Ruled out",
            "Already shown not to fit a cell. The number is drawn there, struck through.",
            ("ruled out",),
        ),
    ),
    tip="Draw a line around each region as you finish it.",
    head_start_key="The grey numbers in the puzzles are written for you, and they are right.",
    brief="Write a number in every cell. Equal numbers that share a side form a region, which"
    " must have exactly that many cells. A region may hold one printed clue, several, or none.",
    pitch="In Fillomino, a scatter of numbers grows into a patchwork. Each number tells you the"
    " size of its region, and you discover the shape.",
    example=Fillomino(Grid(4, 4), tuple((Cell(*at), number) for at, number in _CLUES.items())),
    example_text="Start by looking for clues that are hemmed in by other numbers.",
    stages=(
        Stage(
            "The 2 in the corner can only grow downwards. The 3 needs two more cells, and can"
            " reach just two. That leaves the other 2 with one way out.",
            ((2, 1, 3, 3), (2, 0, 4, 3), (4, 0, 1, 2), (0, 0, 0, 2)),
        ),
        Stage(
            "The upper 4 can only grow to the left and then down. There it meets the other 4,"
            " so both clues lie in one region.",
            ((2, 1, 3, 3), (2, 4, 4, 3), (4, 4, 1, 2), (0, 0, 0, 2)),
        ),
        Stage(
            "Three cells are left. The last of them touches both a 1 and a 2, so it can be"
            " neither. They form a region of 3s with no clue.",
            ((2, 1, 3, 3), (2, 4, 4, 3), (4, 4, 1, 2), (3, 3, 3, 2)),
        ),
    ),
    sample=Sample("Numbers make regions", "fillomino/3/2/3g2g1g", ((3, 3, 2), (3, 1, 2))),
    extra_rules=_extra_rules,
    variants={name: page_of(variant) for name, variant in VARIANTS.items()},
)
