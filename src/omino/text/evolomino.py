"""The sentences of Evolomino's reasons."""

from omino.text.wording import Wording

_AT_MOST = "so it has at most {size} {size:square|squares}."
_AT_LEAST = "so it has at least {size:# square}."
_IS_EMPTY = "{outcome:it is|they are} empty."
_IS_A_SQUARE = "{outcome:it is a square|they are squares}."

_GLANCES = {
    "ShortArrow": "This arrow has only 3 cells, so its two blocks stand on its ends: {outcome}.",
    "Joining": "A square on {outcome:or} would join {block} to a second arrow cell, so "
    + _IS_EMPTY,
    "AllJoining": "A square on {outcome:or} would join a block to a second arrow cell, so "
    + _IS_EMPTY,
    "OnTwoArrowCells": "{block} covers more than one arrow cell: {cells}.",
    "SecondBlock": "This arrow needs a second block, apart from its first, so {outcome}.",
    "TwoBlocks": "This arrow needs two blocks that do not touch, and only {left} are left, so"
    " {outcome}.",
    "NoTwoBlocks": "This arrow has no room for two blocks that do not touch.",
    "StrayExit": "{block} must reach an arrow and has only one way to go, so {outcome}.",
    "StrayShutIn": "{block} must reach an arrow, but it has no way to go.",
}

_BY_NEIGHBOURS = "{theirs:!Neighbours differ by one square, so the sizes shown give {block}}"
_FIT_BETWEEN = "with room for only {between:# block} between them, "
_ARE_BETWEEN = "with {between:# block} already between them, "
_FACTS = {
    "RoomFor": "{block} has room for only {size:# square}.",
    "AtMostNext": "{block} comes next after {other}, " + _AT_MOST,
    "AtMostAfter": "{block} comes after {other}, " + _FIT_BETWEEN + _AT_MOST,
    "AtMostBefore": "{block} comes before {other}, " + _AT_MOST,
    "AtMostFarBefore": "{block} comes before {other}, " + _ARE_BETWEEN + _AT_MOST,
    "AtLeastJustBefore": "{block} comes just before {other}, " + _AT_LEAST,
    "AtLeastBefore": "{block} comes before {other}, " + _FIT_BETWEEN + _AT_LEAST,
    "AtLeastAfter": "{block} comes after {other}, " + _AT_LEAST,
    "AtLeastFarAfter": "{block} comes after {other}, " + _ARE_BETWEEN + _AT_LEAST,
    "NeighbourOn": "{block} needs a neighbour in its chain, on {cells:or}.",
    "OnlyAfter": "{block} needs a neighbour in its chain, so it follows a block on {cells:or}.",
    "OnlyBefore": "{block} needs a neighbour in its chain, so a block on {cells:or} follows it.",
    "PreviousOn": "The block just before {block} stands on {cells:or}.",
    "NextOn": "The next block after {block} stands on {cells:or}.",
    "AtMostEitherWay": "{theirs:?That neighbour has at most {theirs}, so {block} has}"
    + _BY_NEIGHBOURS
    + " at most {size} {size:square|squares}.",
    "AtLeastEitherWay": "{theirs:?That neighbour has at least {theirs}, so {block} has}"
    + _BY_NEIGHBOURS
    + " at least {size:# square}.",
}

_NO_SIZE = "{block} needs at least {least:# square} but can have at most {most}"
_ALONE = "{block} leaves no place for a neighbour in its chain"
_SIZES = {
    "Finished": "{block} already has its {size:# square}, so {outcome}.",
    "TooManyJoined": "A square on {outcome:or} would join {block} to {strays}, making more than"
    " {size} squares, so " + _IS_EMPTY,
    "MustGrow": "To grow to {size} squares, {block} needs {outcome:cells}, so " + _IS_A_SQUARE,
    "NoneBefore": "{block} has just 1 square, so no block comes before it: {outcome}.",
    "NoneBetween": "{earlier} has at least {least:# square} and {later} at most {most}, so no block"
    " comes between them: {outcome}.",
    "Cramped": "A block after {earlier} needs at least {size} squares, and one on {outcome:or}"
    " lacks the room, so {outcome:that cell is|those cells are} empty.",
    "NoSize": _NO_SIZE + ".",
    "NoSizeSoEmpty": _NO_SIZE + ", so {outcome}.",
    "JoinsTooMany": "{block} would join the {look:obstacle} {strays:square|squares},"
    " passing its size"
    " limit of {most}, so {outcome}.",
    "Alone": _ALONE + ".",
    "AloneSoEmpty": _ALONE + ", so {outcome}.",
}

_FITS = "The copy fits there"
_WITHIN = "Keeping {later} within {size} squares, the copy fits there"
_FITS_BACK = "Slid back, {later} fits there, all but one square,"
_WITHIN_BACK = "Slid back, {later} fits there, all but one square, and within that size,"
_PLACE = "In place {number}, "
_FAILS = "Place {number} fails: "
_GROWTH = (
    "{earlier} and its copy {gain:?grow alike only where {look:room}}{gain:!cannot both grow}, "
)
_SHIFTS = {
    "Follows": "Next in the chain, {later} holds a copy of {earlier}.",
    "IfFollows": "If nothing comes between, {later} holds a copy of {earlier}.",
    "WouldFollow": "Next in the chain, {later} would hold a copy of {earlier}.",
    "TooLargeToFollow": "With at least {least} squares, {later} cannot come next after {earlier},"
    " which has at most {most}.",
    "TooSmallToFollow": "With at most {most} {most:square|squares}, {later} cannot come after"
    " {earlier}, which has at least {least}.",
    "WalledRoom": "{block} {is_shut:?cannot grow}{is_shut:!can use only the {look:room} cells}.",
    "SizedRoom": "With at most {size:# square}, {block} stays in the {look:room} cells.",
    "RoomByNeighbour": "{other} has at most {other_size:# square}, so {block} has at most {size},"
    " in the {look:room} cells.",
    "Places": _FITS + " in only {places:# place}.",
    "NoPlace": "The copy fits nowhere in those cells.",
    "SizedPlaces": _WITHIN + " in only {places:# place}.",
    "NoSizedPlace": "No other place fits that size.",
    "PlacesBack": _FITS_BACK + " in only {places:# place}.",
    "NoPlaceBack": "However {later} slides back, two of its squares miss those cells.",
    "SizedPlacesBack": _WITHIN_BACK + " in only {places:# place}.",
    "NoSizedPlaceBack": "Anywhere else, two squares miss those cells or {earlier} is too large.",
    "BestTry": "No copy fits there: the best try, {look:ghost}, leaves {misses:# square} outside.",
    "BestTryBack": "Slid back, all but one square of {later} must fit there, but the best"
    " try, {look:ghost}, leaves {misses} outside.",
    "Oversized": "This copy gives {later} more than {size} squares.",
    "OversizedBack": "Slid back as {look:ghost}, {later} would need more than {size} squares.",
    "EarlierRoom": "{earlier} itself stays in these {look:room} cells.",
    "PlainPlace": "Place {number} is {look:ghost}.",
    "CopyCovers": _PLACE + "the copy of {earlier} covers {cells}.",
    "CopyOutside": _FAILS + "{later} has no room for the copy of {earlier}"
    "{outside:? on {outside}}.",
    "TwoExtra": _FAILS
    + _GROWTH
    + "{extra:so the copy cannot even touch {extra}|leaving {later} {extra:#} extra squares}.",
    "TooFewShared": _FAILS + _GROWTH + "but need {size} squares each.",
    "AllShared": _PLACE + "{earlier} and its copy need all the {look:room} cells for their {size}"
    " squares.",
    "ExtraKnown": _PLACE + "{earlier} cannot match {extra}, so that is the extra square of {later},"
    " and {earlier} matches all the others.",
    "EarlierBarred": _PLACE + "{earlier} cannot take {cells}: the copy would "
    "{is_off:?leave the grid}{is_off:!not fit}"
    "{outside:?{outside: on {outside}| where {look:obstacle}}}.",
    "LaterBarred": _PLACE + _GROWTH + "so with {cells:or}, {later} has two extra squares.",
    "Covers": "{ways:So|In every case,} {block} covers {outcome:cells}: " + _IS_A_SQUARE,
    "CannotTake": "A square on {outcome:or} would join {block}, so " + _IS_EMPTY,
    "Unsuited": "So {block} lacks a neighbour that its chain needs.",
    "UnsuitedSoEmpty": "{block} would lack a neighbour that its chain needs, so {outcome}.",
    "OnlyNeighbour": "That leaves only {outcome:cells}, so " + _IS_A_SQUARE,
}

_SMALL = "Within {sizes:its size limit of {sizes:or}|the size limits shown}, "
_THROUGH = "a block on {sources:or} can take in {stray} only by using {cells}."
_REACH = {
    "CutOff": "No block has a way to {outcome:cells}, so " + _IS_EMPTY,
    "StrayCutOff": "{stray} has no way to an arrow.",
    "Bottleneck": "{stray} must reach an arrow, and every way there uses {outcome:cells}, so "
    + _IS_A_SQUARE,
    "WaysIn": "Only a block on {sources:or} has a way to {cells}.",
    "WaysToStray": "{stray} must reach an arrow, and can do so only at {sources:or}.",
    "TooFar": _SMALL + "no block on {sources:or} can get that far.",
    "TooFarToJoin": _SMALL + "no block on {sources:or} can take in {stray}.",
    "OnlyThrough": _THROUGH,
    "SizedOnlyThrough": _SMALL + _THROUGH,
    "Unreached": "So {outcome}.",
    "Unowned": "So no block can take in {stray}.",
    "Joined": "So {outcome}.",
    "OnlySource": "That leaves only {outcome:cells}, so it is a square.",
}

_BEST_TRY = " (best try {look:ghost})."
_CASES = {
    "Shapes": "With {sizes:or} squares, {block} has only {shapes:# possible shape}, drawn in turn.",
    "Owner": "So {block} takes in {stray}.",
    "ShapesWithStray": "With {sizes:or} squares, {block} can do that in only {shapes:# shape},"
    " drawn in turn.",
    "PlainShape": "Shape {number}, of {size:# square}, stays possible.",
    "NotInNext": "Shape {number} fails: {other} cannot be that shape plus one square" + _BEST_TRY,
    "NotFromPrevious": "Shape {number} fails: {other} cannot be that shape less one square"
    + _BEST_TRY,
    "ShapesAgree": "In {ways:the shape that is left|each shape that is left}, {outcome}.",
    "NoShape": "So no shape is left for {block}.",
    "Outsider": "A square on {cells:or} would belong to another block, which {block} must not"
    " touch.",
    "Squeezed": "That would leave {block} room for fewer than its {size} squares, so {outcome}.",
    "CopiesTouch": "But the copy touches {outcome:cells} wherever it lies, so " + _IS_EMPTY,
}


def _value(value: int, cells: int) -> str:
    if not value:
        return "empty"
    return "a square" if cells == 1 else "squares"


WORDING = Wording("block", _value, _GLANCES | _FACTS | _SIZES | _SHIFTS | _REACH | _CASES)
