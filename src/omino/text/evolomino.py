"""The sentences of Evolomino's reasons, by the idea that they tell."""

from omino.core.scene import Role
from omino.text.wording import Wording

_IS_EMPTY = "{outcome:it is|they are} empty."
_IS_A_SQUARE = "{outcome:it is a square|they are squares}."
_THOSE_ARE_SQUARES = "{outcome:that cell is a square|those cells are squares}."
_SURPLUS = "{surplus:? (squares beyond that limit are {look:broken})}."
_BARRED = "{barred:? (a {look:obstacle} cell would give it two arrow cells)}"

# Rule 1: a block has one square on an arrow, and no more.
_ONE_ARROW_CELL = {
    "Joining": "A square on {outcome:or} would join {block} to a second arrow cell"
    "{others:?, directly or through a {look:obstacle} block}, so " + _IS_EMPTY,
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
    "NoTwoBlocks": "Every arrow passes through two or more blocks, but the {look:broken} one has"
    " no space for two that do not touch.",
    "AloneSoEmpty": "A block on {outcome:cells} would leave this arrow no space for the other"
    " block that it needs, so " + _IS_EMPTY,
}

# Rule 1 again: every square must be joined to an arrow.
_SOURCES = " Through the {look:room} cells it can reach only {sources}" + _BARRED + "."
_SPARE = (
    "{spare:?just {spare} more than its outline holds. It cannot reach past the {look:room} cells}"
    "{spare:!which its outline already holds. It cannot grow}"
)
_REACHING = {
    "StrayExit": "{block} is on no arrow yet, so it must grow. Its only way out leads through"
    " {outcome:cells}, so " + _THOSE_ARE_SQUARES,
    "Stranded": "{stray} cannot reach an arrow{area:? through the {look:room} cells}, but every"
    " block needs a square on one.",
    "Bottleneck": "{stray} must reach an arrow cell" + _BARRED + ". Every way there uses"
    " {outcome:cells}, so " + _THOSE_ARE_SQUARES,
    "WaysToStray": "{stray} must join an arrow cell." + _SOURCES,
    "TooFarToJoin": "{without:?If {without}, }{block} needs at least {counted:#} squares in all to"
    " join {stray}, as {look:numbered}. But it can have at most {most}" + _SURPLUS,
    "Joined": "{stray} can join an arrow only at {sources:or}{is_source:?, so }"
    "{is_source:!. Every way there {has_detour:?that is short enough }uses {outcome:cells}, so }"
    + _THOSE_ARE_SQUARES,
    "CutOff": "A square on {outcome:or} could not be joined to any arrow, so " + _IS_EMPTY,
    "WaysIn": "A square on {cells:or} must join an arrow cell." + _SOURCES,
    "TooFar": "{block:?{block} can have at most {most:# square}, " + _SPARE + "}"
    "{block:!A block on {sources:or} is limited to the size on that cell’s tag. It cannot reach"
    " past the {look:room} cells}, so {outcome}.",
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
_ARE_BETWEEN = "{between:?, with the {between:block|blocks} on {middle} between}"
_SHORT = "at least {least} squares, but has room for only {counted:#}, as {look:numbered}" + _BARRED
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
    "TooManyJoined": "{block} can have at most {size:# square}. A square on {outcome:or} would join"
    " it to {strays}, making {least} or more, so {outcome:that cell is|those cells are} empty.",
    "MustGrow": "{block} needs at least {size} squares. If {outcome:or} were empty, it would"
    " have room for at most {most}" + _BARRED + ", so " + _THOSE_ARE_SQUARES,
    "NoneBefore": "{block} has just 1 square, and an earlier block would have to be smaller, so"
    " {outcome}.",
    "NoneBetween": "{earlier} has at least {least:# square} and {later} at most {most}. No size"
    " lies between those, so no block does: {outcome}.",
    "NoneAfter": "A block after {earlier} needs at least {size} squares. {outcome:On|On each of}"
    " {outcome:cells} it has room for at most {most}"
    + _BARRED
    + ", so {outcome:that cell is|those cells are} empty.",
    "TooSmall": "{block} needs " + _SHORT + ".",
    "TooSmallSoEmpty": "{block} would need " + _SHORT + ". So {outcome}.",
    "TooLarge": "{block} {counted:?has}{counted:!needs at least} {least:# square}, but can have at"
    " most {most}{counted:? (squares beyond that limit are {look:broken})}"
    "{counted:!{surplus:?, so it is {look:broken} out}}.",
    "TooLargeSoEmpty": "{block} would {counted:?have}{counted:!need at least} {least:# square}, but"
    " can have at most {most}. So {outcome}.",
}

# Rule 3, by shape: each block repeats the one before it.
_HOLDS = "{later} comes after {earlier}, so it holds a copy of {earlier}. "
_WHERE = "{ghost:?only where {look:ghost}}{ghost:!only in the {shifts:# place} drawn below}."
_IN_PLACES = "{numbers:?In {numbers:place|places} {numbers:and}, }"
_WITH_SHAPE = "{number:?Try shape {number}: }"
_JUST_AFTER = "comes just after {earlier}, so its shape must "
_COVER = "cover {earlier} with at most one square outside {room:?{earlier}’s room}{room:!it}"
_SLIDE = "slide {room:?into {earlier}’s room}{room:!onto {earlier}} with at most one square outside"
_MUST_FIT = (
    _WITH_SHAPE
    + "{later} {is_back:?"
    + _JUST_AFTER
    + ("{is_over:?" + _COVER + "}{is_over:!" + _SLIDE + "}}")
    + "{is_back:!comes after {earlier}, so a copy of {earlier} must fit"
    " {room:?{later}’s room}{room:!inside {later}}}"
)
_ADDS = "{steps:just one square|at most {steps} squares}"
_COPIES = {
    "Reach": "{size:?With at most {size:# square} in all, }{block} {room:?has room to grow only"
    " on the {look:room} cells}{room:!cannot grow}" + _BARRED + ".",
    "OnePlace": _HOLDS + "The copy fits {later}’s room only where {look:ghost}, so {outcome}.",
    "Places": _HOLDS + "The copy fits {later}’s room " + _WHERE,
    "PlacesBack": "{later} {is_finished:?is finished}{is_finished:!may still grow} and "
    + _JUST_AFTER
    + ("{is_finished:?" + _COVER + "}{is_finished:!" + _SLIDE + "}")
    + " (+). That works "
    + _WHERE,
    "TooMany": _IN_PLACES + "{block} must cover the {look:ghost} cells and any squares that they"
    " touch, all joined up. That takes at least {least} squares, but it can have at most {most}.",
    "TwoExtra": _IN_PLACES + "{block} would need {figures:?at least {least}}{figures:!the {least}}"
    " {look:numbered} squares as well as the {look:ghost} copy, but a block adds only one square.",
    "Covered": "{numbers:That leaves place {numbers:and}, where|In each of places {numbers:and},}"
    " the copy covers {outcome:cells}, so " + _IS_A_SQUARE,
    "CoveredBack": "{numbers:?In {numbers:place|places} {numbers:and}, }the + lands outside"
    " {block}’s room and is {later}’s extra square. The remaining {look:ghost} cells belong to"
    " {block}{numbers:!, so {outcome}.}{numbers:?, and {numbers:this|each} place covers"
    " {outcome:cells}, so " + _IS_A_SQUARE + "}",
    "NoPlace": _MUST_FIT + ". The closest try ({look:ghost}) leaves {misses}"
    "{is_back:! {misses:square|squares}} outside ({look:broken}).",
    "NoPlaceSoLong": _MUST_FIT + ". But {is_back:?{later}}{is_back:!{earlier}} is {length} cells"
    " {is_wide:?wide}{is_wide:!tall}, and {room:?that room}"
    "{room:!{is_back:?{earlier}}{is_back:!{later}}} only {space}.",
    "Matches": "{later} repeats {earlier} and adds " + _ADDS + ". Try every place for the copy:"
    " both blocks’ rooms and sizes allow only the {shifts:# place} drawn below.",
    "NoMatch": "{later} must repeat {earlier} and add " + _ADDS + ". Try every place for the copy:"
    " none suits both blocks’ rooms and sizes.",
    "Matched": "{is_earlier:?In each place, the squares that {block} cannot match are all the extra"
    " ones, and it must match the rest}{is_earlier:!The copy is part of {block} in each place},"
    " so {outcome}.",
    "Try": "Suppose that {guess}.",
    "Shapes": "{block} must have {least} {most:?to {most} }squares in all{stray:?, take in {stray}}"
    " and stay in its room. That allows only the {figures:# shape} drawn below.",
    "ShapesAgree": "{numbers:That leaves shape {numbers:and}, where|"
    "In each of shapes {numbers:and},} {block}"
    " {is_covered:?covers}{is_covered:!touches but does not cover} {outcome:cells}, so"
    " {is_covered:?" + _IS_A_SQUARE + "}{is_covered:!" + _IS_EMPTY + "}",
}

CAPTIONS = {
    **{f"{kind}{at}": f"{kind} {at}" for kind in ("Place", "Shape") for at in range(1, 6)},
    "ClosestTry": "Closest try",
    "OverTheEdge": "+ is off the grid",
}

# These are short, so that a page's key leaves its figures room on a phone.
_MEANINGS = {
    Role.HATCH: "Hatched: off limits",
    Role.ROOM_SHADE: "Shaded: could be used",
    Role.GHOST_OUTLINE: "Dashed: shape slid here",
    Role.ROUTE: "One way to an arrow",
    Role.GOAL: "Arrow cell in reach",
    Role.COUNT: "Counts the cells",
    Role.EXTRA: "The extra square",
    Role.FIGURE_SQUARE: "The block, drawn small",
    Role.SUPPOSED_NUMBER: "Supposed square",
    Role.SUPPOSED_DOT: "Supposed empty",
    Role.BOUND_TAG: "Size of a block there: ≤ at most, ≥ at least",
}


def _value(value: int, cells: int) -> str:
    if not value:
        return "empty"
    return "a square" if cells == 1 else "squares"


WORDING = Wording(
    "block",
    _value,
    _ONE_ARROW_CELL | _TWO_BLOCKS | _REACHING | _SIZES | _COPIES | CAPTIONS,
    _MEANINGS,
)
