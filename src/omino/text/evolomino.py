"""The sentences of Evolomino's reasons, by the idea that they tell."""

from omino.text.wording import Wording

_IS_EMPTY = "{outcome:it is|they are} empty."
_IS_A_SQUARE = "{outcome:it is a square|they are squares}."
_SURPLUS = "{surplus:? (squares beyond that limit are {look:broken})}."
_BARRED = "{barred:? ({look:obstacle} cells would join it to a second arrow cell)}"

# Rule 1: a block has one square on an arrow, and no more.
_ONE_ARROW_CELL = {
    "Joining": "A square on {outcome:or} would join {block} to a second arrow cell"
    "{others:? or to another block ({look:obstacle})}, so " + _IS_EMPTY,
    "AllJoining": "A square on {outcome:or} would join a block to a second arrow cell, so "
    + _IS_EMPTY,
    "OnTwoArrowCells": "{block} has {cells:#} squares on arrows, but a block has exactly one.",
}

# Rule 2: an arrow has two blocks.
_TWO_BLOCKS = {
    "ShortArrow": "This arrow needs two blocks that do not touch, and has only 3 cells. So they"
    " stand on its ends: {outcome}.",
    "SecondBlock": "This arrow needs another block, which must not touch the one that it has, so"
    " {outcome}.",
    "TwoBlocks": "This arrow needs two blocks that do not touch, and only {left} are left, so"
    " {outcome}.",
    "NoTwoBlocks": "Every arrow passes through two or more blocks, but this one has no space for"
    " two that do not touch.",
    "AloneSoEmpty": "A block on {outcome:cells} would leave this arrow no space for the other"
    " block that it needs, so " + _IS_EMPTY,
}

# Rule 1 again: every square must be joined to an arrow.
_PASSED = "{barred:? ({look:obstacle} cells would put a block on two arrow cells)}"
_SOURCES = (
    "{sources:# arrow cell} where it could do so, {sources:marked 1|each marked with a number}"
    + _PASSED
    + "."
)
_REACHING = {
    "StrayExit": "{block} is on no arrow yet, so it must grow. It has only one way out, so"
    " {outcome}.",
    "Stranded": "{stray} cannot reach an arrow{area:? through the {look:room} cells}, but every"
    " block needs a square on one.",
    "Bottleneck": "{stray} must reach an arrow cell" + _PASSED + ". Every way there uses"
    " {outcome:cells}, so " + _IS_A_SQUARE,
    "WaysToStray": "{stray} must join an arrow. The {look:room} cells lead to only " + _SOURCES,
    "TooFarToJoin": "{without:?If {without}, then }{block} needs at least {counted:#} squares to"
    " join {stray}, as {look:numbered}. But it can have at most {most}" + _SURPLUS,
    "Joined": "Every way that is left for {stray} to reach an arrow uses {outcome:cells}, so "
    + _IS_A_SQUARE,
    "CutOff": "A square on {outcome:or} could not be joined to any arrow, so " + _IS_EMPTY,
    "WaysIn": "A square on {cells:or} must join an arrow."
    " The {look:room} cells lead to only " + _SOURCES,
    "TooFar": "With at most {sizes:{sizes:or} squares|the sizes shown}, a block on {sources:or}"
    " reaches only the {look:room} cells. So {outcome}.",
}

# Rule 3, by counting: each block adds one square.
_THEIR_MOST = (
    "{other} {is_finished:?is finished with {theirs:# square}}{is_finished:!"
    "{counted:?has room for only the {theirs} {look:numbered} cells}"
    "{counted:!has at most {theirs} {theirs:square|squares}}}. "
)
_THEIR_LEAST = (
    "{other} {counted:?{is_finished:!already }has}{counted:!needs at least} {theirs:# square}. "
)
_COMES = "{is_drawn:?comes}{is_drawn:!would come}"
_NEXT = "Each block adds one square, and {block} " + _COMES + " "
_LIMIT = "{is_upper:?most}{is_upper:!least}"
_AT_MOST = ", so {block} has at most {size}."
_AT_LEAST = ", so {block} needs at least {size}."
_FIT_BETWEEN = ", with {between:?at most {between:# block}}{between:!no space for a block} between"
_ARE_BETWEEN = "{between:? with {between:# block} between}"
_SHORT = "at least {least} squares, but has room for only {counted:#}" + _BARRED
_SIZES = {
    "RoomFor": "{block} {is_drawn:?has}{is_drawn:!would have} room for only"
    " {counted:# square}, as {look:numbered}" + _BARRED + ".",
    "AtMostAfter": _THEIR_MOST + _NEXT + "later" + _FIT_BETWEEN + _AT_MOST,
    "AtMostBefore": _THEIR_MOST + _NEXT + "earlier" + _ARE_BETWEEN + _AT_MOST,
    "AtLeastBefore": _THEIR_LEAST + _NEXT + "earlier" + _FIT_BETWEEN + _AT_LEAST,
    "AtLeastAfter": _THEIR_LEAST + _NEXT + "later" + _ARE_BETWEEN + _AT_LEAST,
    "ByNeighbours": "{block} needs a block just {is_after:?after}{is_after:!before} it"
    "{is_second:?, as every arrow has at least two}. That block can stand only on {cells:or}"
    " ({look:room}), with at "
    + _LIMIT
    + " {theirs} {theirs:square|squares}, so {block} has at "
    + _LIMIT
    + " {size}.",
    "Finished": "{block} already has {size:# square}, the most that it can have, so {outcome}.",
    "TooManyJoined": "{block} can have at most {size} squares. A square on {outcome:or} would join"
    " it to {strays} and pass that limit, so {outcome:that cell is|those cells are} empty.",
    "MustGrow": "{block} needs at least {size} squares. If {outcome:{outcome:cells}|even one of"
    " {outcome:cells}} were empty it would have too little room"
    + _BARRED
    + ", so {outcome:that cell is a square|those cells are squares}.",
    "NoneBefore": "{block} has just 1 square, and an earlier block would have to be smaller, so"
    " {outcome}.",
    "NoneBetween": "{earlier} has at least {least:# square} and {later} at most {most}. No size"
    " lies between those, so no block does: {outcome}.",
    "NoneAfter": "A block after {earlier} needs at least {size} squares. On {outcome:or} it has"
    " too little room" + _BARRED + ", so {outcome:that cell is|those cells are} empty.",
    "TooSmall": "As each block adds one square, {block} needs " + _SHORT + ".",
    "TooSmallSoEmpty": "{block} would need " + _SHORT + ". So {outcome}.",
    "TooLarge": "{block} {counted:?has}{counted:!needs at least} {least:# square}. But its"
    " arrow’s other blocks allow it at most {most}, as each adds one square" + _SURPLUS,
    "TooLargeSoEmpty": "{block} would {counted:?have}{counted:!need at least} {least:# square}, but"
    " can have at most {most}. So {outcome}.",
}

# Rule 3, by shape: each block repeats the one before it.
_HOLDS = "{later} comes after {earlier}, so it holds a copy of {earlier}. "
_WHERE = "{ghost:?only where {look:ghost}}{ghost:!only in the {shifts:# place} drawn below}."
_IN_PLACES = (
    "{numbers:?In {numbers:place|places} {numbers:and}, }{numbers:!In the {look:ghost} place, }"
)
_WITH_SHAPE = "{number:?Try shape {number}: }"
_MUST_FIT = (
    _WITH_SHAPE
    + "{is_back:?{later}, less its extra square, must fit {room:?the room of }{earlier}}"
    "{is_back:!a copy of {earlier} must fit {room:?the room of}{room:!inside} {later}}"
)
_ADDS = "{steps:just one square|at most {steps} squares}"
_COPIES = {
    "Reach": "{size:?With at most {size:# square}, }{block} {room:?has room only on the {look:room}"
    " cells}{room:!cannot grow}" + _BARRED + ".",
    "OnePlace": _HOLDS + "The copy fits {later}’s room only where {look:ghost}, so {outcome}.",
    "Places": _HOLDS + "The copy fits {later}’s room " + _WHERE,
    "PlacesBack": "{later} is a copy of {earlier} with one extra square (+). Without that square,"
    " {later}’s shape {is_finished:?covers {earlier} and fits its}{is_finished:!fits {earlier}’s}"
    " room " + _WHERE,
    "TooMany": _IN_PLACES + "{block} would have to cover the {look:ghost} cells and stay in one"
    " piece, which takes every {look:numbered} square. But it can have at most {most}" + _SURPLUS,
    "TwoExtra": _IN_PLACES + "{block} would need the {look:numbered} squares as well as the copy,"
    " but a block adds only one square.",
    "Covered": "{numbers:That leaves place {numbers:and}, where|In each of places {numbers:and},}"
    " the copy covers {outcome:cells}, so " + _IS_A_SQUARE,
    "CoveredBack": "{numbers:?In {numbers:place|each of places} {numbers:and}, }the extra square"
    " (+) is outside {block}’s room, so {block} has the other {look:ghost} cells."
    " {figures:?{figures:So|Keep those that the places share:}}{figures:!So} {outcome}.",
    "NoPlace": _MUST_FIT + "{is_over:? and cover {earlier}’s squares}. But even the closest try"
    " leaves {misses} {look:broken} {misses:square|squares} outside{is_back:?, not just 1}.",
    "NoPlaceSoLong": _MUST_FIT + ". But the {is_back:?whole }shape is {length} cells"
    " {is_wide:?wide}{is_wide:!tall}, and {room:?the room}{room:!that block} only {space}.",
    "Matches": "{later} repeats {earlier} and adds " + _ADDS + ". Try every place for the copy:"
    " both blocks’ rooms and sizes allow only the {shifts:# place} drawn below.",
    "NoMatch": "{later} must repeat {earlier} and add " + _ADDS + ". Try every place for the copy:"
    " none suits both blocks’ rooms and sizes.",
    "Matched": "{is_earlier:?In each place, the squares that {block} cannot match are all the extra"
    " ones, and it must match the rest}{is_earlier:!The copy is part of {block} in each place},"
    " so {outcome}.",
    "Try": "Suppose that {guess}.",
    "Shapes": "With {least} {most:?to {most} }squares in its room{stray:?, joined to {stray}},"
    " {block} can have only the {figures:# shape} drawn below.",
    "ShapesAgree": "{numbers:That leaves shape {numbers:and}, where|"
    "In each of shapes {numbers:and},} {block}"
    " {is_covered:?covers}{is_covered:!touches but does not cover} {outcome:cells}, so"
    " {is_covered:?" + _IS_A_SQUARE + "}{is_covered:!" + _IS_EMPTY + "}",
}

CAPTIONS = {f"Figure{number}": str(number) for number in range(1, 6)} | {
    "ClosestTry": "Closest try",
    "OverTheEdge": "+ is off the grid",
}


def _value(value: int, cells: int) -> str:
    if not value:
        return "empty"
    return "a square" if cells == 1 else "squares"


WORDING = Wording(
    "block", _value, _ONE_ARROW_CELL | _TWO_BLOCKS | _REACHING | _SIZES | _COPIES | CAPTIONS
)
