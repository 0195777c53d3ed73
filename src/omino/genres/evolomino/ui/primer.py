"""Evolomino's rules for a newcomer, with a worked example."""

from omino.core.grid import Cell, Grid
from omino.genres.evolomino.puzzle import Evolomino
from omino.genres.parts.primer import Primer, Sample, Stage, Term

_ARROW = ((3, 0), (2, 0), (1, 0), (0, 0), (0, 1), (0, 2), (0, 3))

PRIMER = Primer(
    task="Draw squares in some of the white cells. Squares that share a side form a block,"
    " and the printed squares count too.",
    rules=(
        "Every block has exactly one of its squares on an arrow.",
        "Every arrow passes through two or more blocks.",
        "From an arrow’s tail to its head, each block repeats the one before it and adds one"
        " square. The shape may shift, but it never turns or flips.",
    ),
    terms=(
        Term(
            "Block",
            "Squares that are joined by their sides. It may still grow while you solve, and it"
            " takes in any squares that it comes to touch.",
            ("block", "blocks"),
        ),
        Term(
            "Chain",
            "The blocks of one arrow, in order from its tail to its head.",
            ("chain", "chains"),
        ),
        Term(
            "Arrow cell",
            "A cell that an arrow passes through. Each block covers exactly one.",
            ("arrow cell", "arrow cells"),
        ),
        Term(
            "Room",
            "The cells that a block can still cover, which hints shade. It ends at black cells and"
            " dots, where the block would reach a second arrow cell, and where it would be too"
            " large.",
            ("room", "rooms"),
        ),
        Term("Finished", "A block is finished once it has no room to grow.", ("finished",)),
        Term(
            "Copy",
            "A block’s shape, slid to another place without turning or flipping. Every later block"
            " on its arrow holds one.",
            ("copy", "copies"),
        ),
        Term(
            "Extra square",
            "The one square that a block adds to its copy of the block before it. Hints mark it +."
            " Without it, the block’s shape must fit the room of the block before.",
            ("extra square", "extra squares"),
        ),
        Term(
            "Closest try",
            "Where a shape fits nowhere, the place that leaves the fewest of its squares outside"
            " the room. If it must cover a block’s squares, only places that do so count. Hints"
            " draw it dashed, over the grey block whose room it must fit, and cross those squares.",
            ("closest try",),
        ),
        Term("Dot", "Your note that a cell stays empty. An answer needs no dots.", ("dot", "dots")),
    ),
    tip="Put a dot in each cell that must stay empty.",
    answer_key="In an answer, drawn squares are grey, and + marks the square that a block adds"
    " to the one before it.",
    brief_answer_key="+ is the added square.",
    brief="Draw squares in some white cells. Squares that share a side form a block. Each block"
    " has exactly one square on an arrow, and each arrow passes through two or more blocks. From"
    " tail to head, each block repeats the one before it, not turned or flipped, and adds one"
    " square.",
    example=Evolomino(
        Grid(5, 4),
        black=frozenset({Cell(0, 4), Cell(3, 1)}),
        printed=frozenset({Cell(1, 0), Cell(1, 3), Cell(3, 0)}),
        arrows=(tuple(Cell(*at) for at in _ARROW),),
    ),
    example_text="There is one arrow, with its tail at the bottom left. Start there.",
    stages=(
        Stage(
            "The square on the tail cannot grow upwards, or its block would have two squares on"
            " the arrow. So the first block is that square alone.",
            ("????.", "o??o?", ".????", "o.???"),
        ),
        Stage(
            "The second block must have two squares, and only one of them on the arrow. So it"
            " grows to the right. The cells around it stay empty.",
            ("..??.", "oo.o?", "..???", "o.???"),
        ),
        Stage(
            "The last printed square joins the arrow at its head. Its block must repeat the"
            " pair that lies side by side, so the third square goes on the right. The"
            " square on the head is the added one.",
            ("...o.", "oo.oo", ".....", "o...."),
        ),
    ),
    sample=Sample("Blocks grow along arrows", "evolmino/3/2/i97005", ("o.o", "..o")),
)
