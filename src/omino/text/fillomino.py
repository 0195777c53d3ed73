"""The sentences of Fillomino's reasons."""

from omino.core.words import a_number
from omino.text.wording import Wording

_NEEDS = "{group} needs {missing:# more cell}"
_CLEAR = "{finished:? without touching a finished {number}}"
_STRUCK = "{struck:?, with {struck:and} already ruled out there}"
_NOT_ONE = "cannot be a 1{ones:? beside another 1}"
_WAYS = (
    "{others:?, counting any {look:room} {number}s that it touches}"
    "{finished:?, and keeping clear of finished {number}s}."
)

_SENTENCES = {
    # A group or a cell, and what is beside it.
    "AcrossBorder": "Numbers differ across a printed border, so {outcome:cannot be}.",
    "BorderInside": "{cells} are both {number}s, but a printed border parts them.",
    "TooBig": "{group} has {group:# cell}, which is too many for {number:a}.",
    "TooBigIfJoined": (
        "{outcome:cannot be}, because {outcome:that|each} would make a group of {size} cells."
    ),
    "OnlyExit": "{group} must grow, and has only one way out" + _CLEAR + ", so {outcome}.",
    "OnlyPath": (
        "{group} must grow, and has only one way out" + _CLEAR + ", cell after cell, so {outcome}."
    ),
    # The room of one group.
    "NoExit": _NEEDS + ", but has no way out" + _CLEAR + ".",
    "TooLittleRoom": _NEEDS + ", but has room for only {room:#}" + _CLEAR + ".",
    "ExactFit": (
        _NEEDS
        + " and has room for exactly {room:#}"
        + _CLEAR
        + "{filled:?, counting {filled} already filled}, so {outcome}."
    ),
    "Bottleneck": (
        _NEEDS + ", but without {outcome:cells} it has room for {room:?only }{room:#}"
        "{finished:?, as it must not touch a finished {number}}, so {outcome}."
    ),
    "OnTheWay": "{group} has only one way to reach {goal}, so {outcome} too.",
    # Groups of one number.
    "CannotJoin": (
        "{group} cannot join {other}{avoided:? without {avoided:cells}}: the shortest link"
        "{finished:? clear of finished {number}s} makes {sizes:+} = {total} cells,"
        " too many for {number:a}."
    ),
    "RoomApart": (
        _NEEDS + ", but{avoided:? without {avoided:cells}} it has room for {room:?only }{room:#}"
        ", as it must not touch the {look:obstacle} {number}{others:|s}."
    ),
    "MustJoin": (
        _NEEDS + ", but has room for {room:?only }{room:#} without touching {other}"
        "{finished:? or a finished {number}}, so they must join."
    ),
    "OnlyLink": (
        "Every link from {group} to {other}{finished:? clear of finished {number}s}"
        " uses {outcome:cells}, so it is {outcome:value}."
    ),
    "MustTake": "So {group} must take {outcome:cells}, which is {outcome:value}.",
    # The numbers that one blank could hold.
    "LoneOne": (
        "{outcome:cells} has no blank neighbour and no group it can join"
        + _STRUCK
        + ", so it is a 1."
    ),
    "LoneJoins": (
        "{outcome:cells} has no blank neighbour and " + _NOT_ONE + "."
        " It can only join {group}, as {outcome:value}" + _STRUCK + "."
    ),
    "LoneStranded": (
        "{cell} has no blank neighbour and no group it can join, yet it " + _NOT_ONE + _STRUCK + "."
    ),
    "LonePair": (
        "{outcome:cells} have no other blank neighbour and no group they can join."
        " Two 1s cannot touch, so both are 2s."
    ),
    "PairStranded": (
        "{cells} have no other blank neighbour and no group they can join,"
        " and they cannot be 2s. So they would be two 1s that touch."
    ),
    "Pocket": (
        "{cell} is in a pocket of {size:# blank}{larger:! with no larger number to join},"
        " so it is at most {size:a}{larger:?, unless it joins {larger:a or}}."
    ),
    "AtMost": "In this puzzle, no number is more than {size}.",
    "Touches": (
        "{cell} cannot be {numbers:a or}, as it touches"
        " {numbers:a finished {numbers:and}|a finished region of each}."
    ),
    "Struck": "For {cell}, {numbers:and} {numbers:is|are} already ruled out.",
    "TooFar": (
        "The {look:obstacle} {groups:|groups of }{numbers:and} would be full before reaching {cell}"
        "{finished:?, going round finished regions of the same number}."
    ),
    "NoRoomFor": "As {number:a}, {cell} would have room for only {room:# cell}" + _CLEAR + ".",
    "NoRoomForNew": (
        "A new region of {number} there has room for only {room:# cell}"
        " without touching another {number}."
    ),
    "NumberLeft": "So {outcome}.",
    "NoNumberLeft": "So no number is left for {cell}.",
    # Blanks whose region cannot be small.
    "AtLeast": (
        "The region over {cells} cannot be {numbers:a or}"
        "{finished:?, given the finished regions that it touches},"
        " so it has at least {least} cells."
    ),
    "MustCover": "It cannot reach {least} cells without covering {covered}.",
    "SameRegion": "The {look:subject} and {look:ghost} cells overlap,"
    " so all {size} are in one region.",
    "FillsPocket": "That region has no room to grow further, so {outcome}.",
    "CoversGroup": "Those cells include a filled one, so {outcome}.",
    "AllAlike": (
        "So these {cells:#} cells share one number, which is at least {cells:#}"
        "{numbers:? and is not {numbers:or}, as one of them cannot be}."
    ),
    # Groups that compete for the same blanks.
    "Needs": (
        "{group} can reach {room:# blank}"
        + _CLEAR
        + ", and needs {others:?at least }{count}{others:?, even if it joins other {number}s}."
    ),
    "TooFewToShare": "Together they need {needs:+} = {total} blanks, but can reach only {room:#}.",
    "NoneToSpare": (
        "Together they need {needs:+} = {total} blanks and can reach just {room:#},"
        " so they take them all."
    ),
    "OnlyOneReaches": (
        "Of them, only {group} can reach {outcome:cells},"
        " so {outcome:it is|they are} {outcome:value}."
    ),
    "TakenByThem": "So {outcome:cannot be}.",
    "Spare": (
        "That leaves {pocket:#} − {total} = {spare} of this pocket's blanks, so {cell}"
        "{spare:? is at most {spare:a}}{spare:! is in no new region}"
        "{larger:?, {spare:?unless}{spare:!and} it joins {larger:a or}}."
    ),
    # The ways to finish a group.
    "Ways": (
        "{group} has {count:?only }{count:# way} to reach {number} cells"
        "{taken:? with {taken}}{avoided:? without {avoided:cells}}" + _WAYS
    ),
    "WaysAt": (
        "If {cell} is {number:a}, it has {count:?only }{count:# way} to reach {number} cells"
        + _WAYS
    ),
    "Trying": "Suppose that {guess}.",
    "Way": (
        "In {place:?way {place}}{place:!that way}, the region is {guess:cells}"
        "{beside:?, and touches {beside}}."
    ),
    "FailingWay": (
        "Try {place:?way {place}}{place:!that way}: suppose that the region is {guess:cells}."
    ),
    "Taking": "Suppose that {group} takes {guess:cells}.",
    "AllCover": (
        "{count:That|Every} way covers {outcome:cells},"
        " so {outcome:it is|they are} {outcome:value}."
    ),
    "AllTouch": (
        "{count:That|Every} way leaves {group} finished beside {outcome:cells},"
        " so {outcome:cannot be}."
    ),
    "AllFail": "Every way without {outcome:cells} breaks a rule, so {outcome}.",
    "AllFailWith": "Every way with {outcome:cells} breaks a rule, so {outcome:cannot be}.",
    "Fails": "That breaks a rule, so {outcome:cannot be}.",
}

WORDING = Wording(
    "group", lambda number, cells: a_number(number) if cells == 1 else f"{number}s", _SENTENCES
)
