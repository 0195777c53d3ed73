"""Each of Fillomino's techniques on a small example, in the order of the list."""

from omino.deduction.lesson import Lesson

LESSONS = (
    Lesson(
        "printed-border",
        "The two cells at a printed border are in different regions, so their numbers differ.",
        "fillomino/2/2/g33g0g",
    ),
    Lesson(
        "too-big-if-joined",
        "A cell cannot take a number if that would join more cells than the number allows.",
        "fillomino/5/1/g2g2g",
    ),
    Lesson(
        "only-exit",
        "A group that is too small must grow. If it has one way out, it goes that way. It may"
        " never touch a finished region of its own number, which would then be too large.",
        "fillomino/4/2/22g2j",
        also=("finished-region",),
    ),
    Lesson(
        "lone-hole",
        "An empty cell with no empty cell beside it either joins a group beside it or is a 1.",
        "fillomino/3/1/22g",
    ),
    Lesson(
        "lone-pair",
        "Two empty cells that can join nothing around them cannot both be 1s, since those would"
        " touch. So they are a region of 2.",
        "fillomino/3/2/g33g31",
    ),
    Lesson(
        "exact-fit",
        "A group that has room for just as many cells as it needs takes them all.",
        "fillomino/3/1/g3g",
    ),
    Lesson(
        "bottleneck",
        "If a group has too little room without some cell, it takes that cell.",
        "fillomino/3/2/2g4h4",
    ),
    Lesson(
        "one-number-left",
        "An empty cell joins a group that can reach it, or lies in a new region among the empty"
        " cells. Rule out the numbers one by one, and one may be all that is left. This is how a"
        " region with no clue is found.",
        "fillomino/3/2/122i",
        also=("enclosed-area", "large-enclosed-area", "vast-enclosed-area"),
    ),
    Lesson(
        "forced-join",
        "A group that cannot finish without touching another of its number must join it. Their"
        " size then limits the way between them.",
        "fillomino/3/3/55j4g4",
    ),
    Lesson(
        "keep-apart",
        "Two groups of one number that would be too large together must not touch. So each has"
        " less room than it seems to have.",
        "fillomino/4/3/3h3g1g3j",
    ),
    Lesson(
        "least-size",
        "An empty cell beside a 1 is not a 1, so its region covers more cells. Those may rule out"
        " more numbers, and then it must be larger still. This finds large regions with no clue.",
        "fillomino/4/2/h441g44",
    ),
    Lesson(
        "few-shapes",
        "Draw the few ways to finish a group. It takes a cell that all of them cover, and a cell"
        " that all of them touch cannot have its number.",
        "fillomino/3/2/1h33g",
        also=("common-cells",),
    ),
    Lesson(
        "stranded-cell",
        "Every cell needs a number. A group cannot grow in a way that leaves an empty cell with"
        " none.",
        "fillomino/4/2/5g5155h",
    ),
    Lesson(
        "shared-room",
        "Groups that compete for the same empty cells may need all of them. Then an empty cell"
        " that only one of them can reach belongs to that one.",
        "fillomino/3/3/g32h24h",
    ),
    Lesson(
        "area-count",
        "Count the empty cells of a pocket, and take away those that its groups need. A region"
        " with no clue can have only what is left over. And if there is no room for two regions of"
        " a number, its groups are all one.",
        "fillomino/3/2/g44h1",
    ),
    Lesson(
        "crowding",
        "Draw the ways to finish a group that leave out one cell. If each of them shuts in a group"
        " or leaves a cell with no number, the group takes that cell.",
        "fillomino/4/4/k5g3j4g51",
    ),
    Lesson(
        "awkward-number",
        "Try a small number in an empty cell, and draw the region that it would make. If that"
        " shuts in a group or leaves a cell with no number, the number is wrong there.",
        "fillomino/3/2/22j",
    ),
    Lesson(
        "what-if",
        "Suppose something about one cell, and follow it for a few steps. If they break a rule,"
        " the opposite is true. In the hardest puzzles, one of those steps is another what-if.",
        "fillomino/4/3/k41g3h4",
        also=("deep-what-if",),
    ),
)
