"""Evolomino's common mistakes, an exercise on shifting, and tips on where to start."""

from omino.genres.evolomino.puzzle import EMPTY, SQUARE
from omino.genres.evolomino.techniques.lessons import LESSONS
from omino.genres.evolomino.ui.examples import TURNED, example
from omino.genres.parts.course import Chapter, Course, Exercise, Topic

_OPENING = Topic(
    "Blocks grow along an arrow",
    "Each block slides along the arrow onto the next one, which has one square more.",
    (
        example(
            "......o. o..oo.oo o..o..o.",
            "Each block is the one before it, plus the square that is marked +.",
        ),
        example(
            "......oo o..oo..o o..o...o",
            "The last block holds a turned copy. Slid without turning, the block before it sticks"
            " out at the cross.",
            TURNED,
        ),
    ),
)

_MISTAKES = (
    Topic(
        "Turning or flipping a block",
        "Imagine sliding a block across the table without lifting or twisting it. It has to land"
        " inside the next block, with one square to spare.",
        (
            example("oo.oss o....s", "The shaded squares are the first block, turned.", TURNED),
            example("oo.ss+ o..s..", "The same way round, plus the ringed square."),
        ),
    ),
    Topic(
        "Leaving a stray square",
        "Every square belongs to a block, and every block stands on an arrow. Touching at a corner"
        " does not join two squares.",
        (
            example(".s...o o....o", "The shaded square is on no arrow.", "block on no arrow"),
            example(".....o o....o", "Each block has one square on the arrow."),
        ),
        "stray-square",
    ),
    Topic(
        "Letting blocks touch",
        "Squares that share a side are one block, whatever you meant them to be. Leave a gap"
        " between blocks. Meeting at a corner is fine.",
        (
            example("sss... s.s...", "This is one block, on the arrow twice.", "blocks touch"),
            example("o.oo.. o.o...", "A gap keeps the two blocks apart."),
        ),
        "keep-apart",
    ),
)

_EXERCISE = Exercise(
    "Shifted or turned?",
    "The second block has one square more than the first. How did the first get there?",
    "Only shifted",
    "Turned or flipped",
    (
        example(
            ".....+. oo..ss. o...s..",
            "The shaded squares are the first block, slid to the right. The ringed one is new.",
        ),
        example(
            "s...... s..ooo. s...o..",
            "The first block stands upright, and the second has no upright line of three.",
            TURNED,
        ),
        example(
            "....ss. oo..s.. o...+..",
            "It slid up as well as along, which is allowed. The new square is on the arrow.",
        ),
        example(
            "s....oo ss..oo. .s..o..",
            "The first block steps down to the right. The second steps down to the left.",
            TURNED,
        ),
    ),
)

_TIPS = (
    Topic(
        "Begin with short arrows",
        "An arrow needs two blocks with a gap between them, and a short one leaves little choice.",
        (example("..o s.s", "On three cells, the blocks stand on the two ends."),),
        "short-arrow",
    ),
    Topic(
        "An arrow’s first block is its smallest",
        "It is often a single square at the tail. Once you know one block’s size, count along the"
        " arrow to get the others.",
        (example("..o.oo s.o.o.", "One square, then two, then three."),),
        "size-bounds",
    ),
    Topic(
        "Look for black cells beside an arrow",
        "They limit how a block can grow. A block that is hemmed in also limits the blocks before"
        " and after it.",
        (example("#..o s..o", "The first block cannot grow, so the next has two squares."),),
        "must-fit-inside",
    ),
)

COURSE = Course(
    (Chapter("Three common mistakes", _MISTAKES),),
    _EXERCISE,
    _TIPS,
    LESSONS,
    {SQUARE: "Square", EMPTY: "Dot"},
    _OPENING,
)
