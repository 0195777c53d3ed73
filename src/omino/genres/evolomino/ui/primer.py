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
            "Earlier, later",
            "Nearer the tail, or nearer the head, of the same arrow. A block has exactly one square"
            " more than the block just before it. It comes just after that one if no other can"
            " stand between them without touching.",
            ("earlier", "later", "just after"),
        ),
        Term(
            "Block A",
            "Hints name a block by a letter and one of its cells. “A block on r2c3” is not drawn"
            " yet, and its outline holds the squares that it would have at once. Two blocks that"
            " join go on under one letter.",
            (),
        ),
        Term(
            "Arrow cell",
            "A cell that an arrow passes through. Each block covers exactly one.",
            ("arrow cell", "arrow cells"),
        ),
        Term(
            "Way",
            "Cells side by side that could join a square to an arrow cell. Hints put a diamond on"
            " each arrow cell in reach, and draw one shortest way to it as a thick line. Longer"
            " ways may run through the shaded cells. A way that touches a block on an arrow joins"
            " that block, and goes no farther.",
            ("way", "ways"),
        ),
        Term(
            "Room",
            "A block’s own squares and the cells that it might still cover, which hints shade. It"
            " ends at black cells, dots and hatched cells, and at cells too far away for the"
            " block’s size. A block need not fill its room.",
            ("room", "rooms"),
        ),
        Term(
            "Hatched",
            "Off limits to the block in question. Taking in such a cell would give it a second"
            " arrow cell, directly or by touching another block, or else too many squares.",
            ("hatched",),
        ),
        Term(
            "Size tag",
            "≤4 on an arrow cell says that a block there has at most 4 squares in all, and ≥4 that"
            " it has at least 4. A hint shows why, and then keeps the tag while it needs it."
            " Where squares are counted past a limit, those beyond it are crossed.",
            ("tag",),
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
            "The one square that a block adds to its copy of the block before it. Slide a block"
            " back onto that one’s room, and only the extra square may land outside. Hints mark it"
            " +, both in its block and where it lands.",
            ("extra square", "extra squares"),
        ),
        Term(
            "Place",
            "Somewhere that a shape can slide to, drawn dashed. Several places or shapes are drawn"
            " as small numbered pictures of part of the grid, with the block’s squares in grey and"
            " lettered. A thick black line there is the grid’s edge.",
            ("place", "places"),
        ),
        Term(
            "Closest try",
            "For a shape that fits nowhere, the place that leaves the fewest of its squares outside"
            " the room. Hints cross those squares. A try that leaves the grid is drawn as a small"
            " picture, and the same squares are crossed in the block that was slid. If the shape"
            " must cover a block, only places that do so count.",
            ("closest try",),
        ),
        Term(
            "Supposition",
            "A guess, tagged “if”. What follows from it is drawn as supposed. It fails if it leads"
            " to a broken rule, and then the opposite is true.",
            ("supposition",),
        ),
        Term("Dot", "Your note that a cell stays empty. An answer needs no dots.", ("dot", "dots")),
    ),
    tip="Put a dot in each cell that must stay empty.",
    head_start_key="The grey squares in the puzzles are drawn for you, and they are right.",
    answer_key="In an answer, drawn squares are grey, and + marks the square that a block adds"
    " to the one before it.",
    brief_answer_key="+ is the added square.",
    brief="Draw squares in some white cells. Squares that share a side form a block. Each block"
    " has exactly one square on an arrow, and each arrow passes through two or more blocks. From"
    " tail to head, each block repeats the one before it, not turned or flipped, and adds one"
    " square.",
    pitch="In Evolomino, shapes evolve. Follow each arrow and draw a chain of blocks, each a copy"
    " of the last with one more square.",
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
