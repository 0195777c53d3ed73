"""What surprises newcomers to Fillomino, and tips on where to start."""

from omino.genres.fillomino.puzzle import Fillomino
from omino.genres.fillomino.techniques.lessons import LESSONS
from omino.genres.fillomino.ui.examples import example
from omino.genres.fillomino.variants import VARIANTS
from omino.genres.parts.course import Chapter, Course, Topic

_SURPRISES = (
    Topic(
        "Some regions have no clue",
        "When the regions around a gap are finished, the gap still needs numbers. They need not"
        " be printed anywhere in the puzzle.",
        (example("1c 4s 4s 4s / 2c 2c 4s 1c", "No 4 is printed, yet only 4s fit the gap."),),
        "one-number-left",
    ),
    Topic(
        "Equal regions may meet at a corner",
        "Only a shared side joins cells. Two regions of one size can touch at a corner, but along"
        " a side they would be one region, and too large.",
        (
            example(
                "2cs 2s 1c / 3c 2s 2cs / 3 3 1c", "These 2s make four cells.", "region too large"
            ),
            example("2cs 2s 1c / 3c 3 2cs / 1c 3 2s", "Two pairs, corner to corner."),
        ),
        "too-big-if-joined",
    ),
    Topic(
        "Several clues may share a region",
        "Equal clues near each other are often parts of the same region, so do not assume that"
        " each needs one of its own.",
        (example("4cs 4s 4cs / 2c 2 4cs", "Three clues, and one region of four."),),
        "forced-join",
    ),
)

_TIPS: tuple[Topic[Fillomino], ...] = (
    Topic(
        "Begin with the 1s",
        "A 1 is finished from the start. Like every finished region, it is a wall for the others.",
        technique_id="only-exit",
    ),
    Topic(
        "Look for a number with one way out",
        "Edges, corners and other numbers hem a group in. If it must grow and has one empty cell"
        " beside it, that cell is settled.",
        technique_id="only-exit",
    ),
    Topic(
        "Count the room",
        "Count the cells that a large number can reach. If it has few to spare, some of them are"
        " certain.",
        technique_id="exact-fit",
    ),
)

_VARIANT_LESSONS = [
    one.lesson._replace(variant=one.name, variant_title=one.title)
    for one in VARIANTS.values()
    if one.lesson
]

COURSE = Course(
    (Chapter("Easy to miss", _SURPRISES),),
    None,
    _TIPS,
    (*LESSONS, *_VARIANT_LESSONS),
    {number: str(number) for number in range(1, 10)},
)
