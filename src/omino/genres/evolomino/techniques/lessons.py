"""Each of Evolomino's techniques on a small example, from the easiest to the hardest."""

from omino.deduction.lesson import Lesson

LESSONS = (
    Lesson(
        "short-arrow",
        "Arrow cells side by side cannot both hold squares. So an arrow of 3 cells has two"
        " blocks, one on each end.",
        "evolmino/3/2/022037",
    ),
    Lesson(
        "keep-apart",
        "A block covers just one arrow cell. A cell that would join it to another is empty.",
        "evolmino/3/2/k07005",
    ),
    Lesson(
        "two-blocks-needed",
        "Every arrow has at least two blocks. A cell that every pair of them needs is a square.",
        "evolmino/3/2/i042005",
        "o.? / .??",
    ),
    Lesson(
        "stray-square",
        "A square that is on no arrow must be joined to one. If it has one way to go, it goes"
        " that way.",
        "evolmino/4/2/1o0a3004",
        "??.o / o.??",
    ),
    Lesson(
        "size-bounds",
        "Each block is exactly one square larger than the one before. So the room of one block"
        " limits the others, and the squares of one make the others grow.",
        "evolmino/3/2/k07005",
        "o.o / ???",
    ),
    Lesson(
        "out-of-reach",
        "A cell is empty if walls or sizes keep every block away from it.",
        "evolmino/4/2/0j00007a",
        "o..o / o.?.",
    ),
    Lesson(
        "exact-copy",
        "A finished block must be in the next one, the same way round. If its copy fits the next"
        " block’s room in just one place, draw it there.",
        "evolmino/4/3/l0i1h609",
        "o.?? / o.o? / o.o.",
    ),
    Lesson(
        "must-contain",
        "A block holds a copy of each earlier one, finished or not. Find the places where the copy"
        " fits its room. A cell that they all cover is a square.",
        "evolmino/5/4/83a3i66a7451v",
        "ooo?. / ?.... / .oo.? / ?o.oo",
    ),
    Lesson(
        "must-fit-inside",
        "A block is the next one less one square. Lay the next block’s shape on its room: once"
        " you know which square is the extra one, the rest is the earlier block.",
        "evolmino/4/4/c3lb80oi31",
        "..o? / .?o. / ...o / .ooo",
    ),
    Lesson(
        "only-owner",
        "Ask which blocks can take in a square that is on no arrow. A cell that each of them"
        " needs for that is a square.",
        "evolmino/5/2/i77053310a",
        "oo.?o / ..o.?",
    ),
    Lesson(
        "no-room",
        "Try a block on an arrow cell. If it cannot repeat the block before it, or be repeated by"
        " the next, the cell is empty. And if two blocks need one between them, draw it.",
        "evolmino/4/3/3kf2h600033",
        "?..o / ?o.o / .?.o",
    ),
    Lesson(
        "no-shape-reaches",
        "Try a square beside a block. If the later of two blocks then cannot repeat the earlier"
        " and add just one square, the cell is empty.",
        "evolmino/4/3/ii06h7232",
        "oo.o / o.oo / ?.o?",
    ),
    Lesson(
        "crowding",
        "Blocks must not touch, so a square of one block takes the cells beside it from all the"
        " others. A cell is empty if a square there would take room that another block needs.",
        "evolmino/4/4/03100io0080532",
        "o.o? / .??? / .??o / ??.o",
    ),
    Lesson(
        "few-shapes",
        "When a block has only a few shapes left, draw each. Drop those that do not suit the block"
        " before or after it, and see what the others agree on.",
        "evolmino/4/4/ki3i40e264j",
        "oooo / .... / ?o?? / ?...",
        also=("whole-chain",),
    ),
    Lesson(
        "ways-to-join",
        "If only one block can take in a square that is on no arrow, that uses up most of"
        " its size. Draw the few shapes that do it, and see what they agree on.",
        "evolmino/5/3/i230b000jm",
        "o..o? / o?.o? / ??.?o",
    ),
    Lesson(
        "what-if",
        "Suppose something about one cell, and follow it for a few steps. If they break a rule,"
        " the opposite is true.",
        "evolmino/4/3/f020641320074",
        ".o?. / .??? / o.??",
    ),
    Lesson(
        "deep-what-if",
        "When a what-if gets stuck, make a second one inside it. The inner one settles a cell for"
        " as long as the outer guess stands, and then the outer one can go on.",
        "evolmino/6/4/00090010c9562z3",
        "?o???? / ??..?? / oo?.?o / ??.oo?",
    ),
)
