"""The words of a printed hint, which asks the question that a step answers and gives no answer.

Templates go by the name of a claim's class and may use its fields, as `books/crux_hints.py` says.
A claim needs none: the hint then points to its cells, and gives the idea of its technique.
"""

from omino.text.wording import Nudges

SHARED = {
    "Ringed": "the ringed cell",
    "At": "row\xa0{row}, column\xa0{col}",
    "Lettered": "{noun}\xa0{letter}",
    "OnRinged": "the ringed cell’s {noun}",
    "ThingAt": "the {noun} at {cell}",
    "NewThingAt": "the {noun} that then covers {cell}",
    "LookAt": "Look closely at {target}{things:?, and at {things}}.",
    "ByVariant": "What does this puzzle’s extra rule allow at {target}?",
    "Later": "When simple steps run out, look at {place}.",
    "LaterWhatIf": "When simple steps run out, ask “what if?” at {cell}.",
    "RuleOutFirst": "First rule out {value} at {cell}.",
    "RuleOutBoth": "First rule out {value} at {cell}, and {other_value} at {other_cell}.",
    "SizeHelps": "It helps to show that {thing} has {is_upper:?at most}{is_upper:!at least}"
    " {size:# cell}.",
    "Suppose": "Suppose that {cell} is {value}.",
    "SupposeNot": "Suppose that {cell} is not {value}.",
    "Follow": "Pencil in what follows, for about {steps:# step}.",
    "FollowFrom": "Pencil in what follows, for about {steps:# step}, starting with {thing}.",
    "SupposeAgain": "On the way, try both cases for {cell}.",
    "MindSizes": "Keep in mind how large each {noun} may be.",
    "WhatBreaks": "Which rule is then broken{things:? near {things}}?",
}

_WHERE_NEXT = "Where can {group} grow?{finished:? It must not touch a finished {number}.}"
_ENOUGH_ROOM = "How many more cells does {group} need, and how many can it reach?"
_ALONE = "{outcome} has no empty cell beside it. Does it join a neighbour, or stand alone?"
_STILL_ROOM = "Does {group} then have room to finish?"
_GROW_BY_RULE = "Grow {group} cell by cell in an allowed shape. Which cell does it always take?"
_NUMBER_LEFT = "Which number is then left for {cell}?"

FILLOMINO = Nudges(
    questions={
        "AcrossBorder": "Which number can the printed border keep out of {outcome}?",
        "TooBigIfJoined": "Could {outcome} be {value}? Count the cells that it would join.",
        "OnlyExit": _WHERE_NEXT,
        "OnlyPath": _WHERE_NEXT,
        "ExactFit": _ENOUGH_ROOM,
        "OneWay": _ENOUGH_ROOM,
        "Bottleneck": "Count the room on each side of {group}. Which cell can it not do without?",
        "LoneOne": _ALONE,
        "LoneJoins": _ALONE,
        "LonePair": "{outcome} is shut in with one other empty cell. What can the two be?",
        "Pocket": "{cell} lies in a pocket of {pocket:# empty cell}. List the numbers that could"
        " fit there or reach in, and rule them out one by one.",
        "AtMost": "List the numbers that {cell} could be, and rule them out one by one.",
        "MustJoin": "Can {group} be finished without touching {other}? If not, how can they meet?",
        "CannotJoin": "Could {group} and {other} be one region? If not, they must not touch."
        " Which of them is then short of room?",
        "MustCover": "Rule out the smallest numbers for {cells}. Which cells must its region then"
        " cover, and what does that rule out next?",
        "NoneToSpare": "The same empty cells must serve {needs:# group}, including {things}."
        " Add up the cells that they need, and count those that they can reach.",
        "Spare": "Count the pocket of empty cells around {cell}, and take away what the groups"
        " beside it must use. Which numbers are left for the cell?",
        "OneRegion": "Finished regions wall in an area around {target}. Count all its cells, and"
        " take away what the other numbers need. Is there room for two regions of {number}s?",
        "MustEnter": "Could new regions alone fill the pocket at {target}? Which group can enter?",
        "NeighboursBarred": "Which numbers may not lie beside {number:a}, as at {cells}?",
        "ShapeBarred": "Could {guess} be {value}? Look at the shape that this would make.",
        "ShapeNeeds": "Which cells must {group} take to have a shape that the rules allow?",
        "MarkJoins": "What does the mark in {cell} say about the cells beside it?",
        "MustCoverByRule": "How small can the region over {cells} be? Which cells must it then"
        " cover?",
        "Confined": "How far can a region over {cell} spread in an allowed shape? Rule out the"
        " numbers that are left, one by one.",
        "AllowedShapes": "Sketch the shapes that a region of {number}s may have. Where can one"
        " cover {in_sight}?",
        "TurnedCopy": "Where can the centre of {group} still lie? Give the group a half turn about"
        " each such point, and see where its cells land.",
        "GrownWays": _GROW_BY_RULE,
        "OnlyGrowth": _GROW_BY_RULE,
        "LayoutBarred": "Could {guess} be {value}? Draw the borders that this would make.",
        "MustMatch": "Draw the borders around {cell}. Could it differ from all its neighbours?",
        "Ways": "Sketch the few ways to finish {group}, and drop any that break a rule. Which cell"
        " do all the others cover, or touch?",
    },
    endings={
        "NoExit": _STILL_ROOM,
        "TooLittleRoom": _STILL_ROOM,
        "ShutOut": _STILL_ROOM,
        "MustJoin": _STILL_ROOM,
        "LoneStranded": _NUMBER_LEFT,
        "NoNumberLeft": _NUMBER_LEFT,
        "PairStranded": "Which number is then left for {cells}?",
        "ShapeBroken": "Can the region at {cells} then have a shape that the rules allow?",
        "AllowedShapes": "Does an allowed shape of {number:# cell} then fit over {in_sight}?",
        "TurnedCopy": "Is there then a point that could be the centre of {group}?",
        "GrowthStuck": "Can {group} then grow to its size in an allowed shape?",
        "NeighboursBroken": "Which numbers are then side by side at {cells}?",
        "MustEnter": "Can the pocket of {pocket:# empty cell} then be filled?",
        "TooBig": "How large is the region at {cells} then?",
        "TooFewToShare": "Is there then room for all the groups near {things}?",
        "Ways": "Sketch the few ways to finish {group}. What does each do to the cells around it?",
        "WaysAt": "Sketch the few ways to finish its region. What does each do to the cells"
        " around it?",
    },
    phrases={"ThingAt": "the {number} at {cell}"},
    note="A group is a region that is not finished yet, and a pocket is a patch of empty cells.",
)

_TWO_BLOCKS = "Where can two blocks stand, apart, on the arrow through {arrow}?"
_HOW_LARGE = "Compare {block} with the other blocks of its arrow."
_WHO_REACHES = "Which block could reach {target}? Work out how large each may be."
_IF_A_BLOCK = "If a block stood on {outcome}, how large must it be, and how large could it be?"
_SLIDE = "{later} holds a copy of {earlier}. Slide that shape about, without turning it."
_STILL_FITS = (
    "{is_back:?Can {later} then have the shape of {earlier}, plus one square?}"
    "{is_back:!Does a copy of {earlier} then fit {later}?}"
)
_STILL_MATCHES = "Can {later} then hold a copy of {earlier}, without growing too large?"
_STILL_JOINS = "Can {stray} then join an arrow?"

EVOLOMINO = Nudges(
    questions={
        "ShortArrow": _TWO_BLOCKS,
        "SecondBlock": _TWO_BLOCKS,
        "TwoBlocks": _TWO_BLOCKS,
        "AloneSoEmpty": "If a block stood on {outcome}, where would its arrow’s other block go?",
        "Joining": "Which cells would join {block} to a second arrow cell?",
        "StrayExit": "{block} is on no arrow yet. Which way can it grow?",
        "Bottleneck": "{stray} must join an arrow. Which cell does every way there use?",
        "WaysToStray": "{stray} must join an arrow. Which arrow cells can it reach, and which of"
        " their blocks may be large enough to take it in?",
        "CutOff": "Could a square on {outcome} be joined to any arrow?",
        "WaysIn": _WHO_REACHES,
        "TooFar": _WHO_REACHES,
        "Finished": _HOW_LARGE + " How many squares may it have?",
        "TooManyJoined": _HOW_LARGE + " How many squares may it have, and what can it not take in?",
        "MustGrow": _HOW_LARGE + " How many squares does it need, and where can they go?",
        "NoneBefore": "How large would a block before {block} be?",
        "NoneBetween": "Compare the sizes of {earlier} and {later}. Could a block come between?",
        "NoneAfter": "How large would a block after {earlier} be? Where is there room for one?",
        "TooSmallSoEmpty": _IF_A_BLOCK,
        "TooLargeSoEmpty": _IF_A_BLOCK,
        "OnePlace": _SLIDE + " Where does it fit?",
        "Places": _SLIDE + " Which cell does it cover wherever it fits?",
        "Matches": _SLIDE + " Few places suit the room and the size of both.",
        "PlacesBack": "{later} is {earlier} plus one square. Slide its shape back onto the earlier"
        " block. Which square can be the extra one?",
        "Shapes": "{stray:?Only {block} can take in the square on {stray}. Sketch the shapes that"
        " do so.}{stray:!Sketch the few shapes that {block} can have.} Keep those that suit the"
        " other blocks of its arrow. What do they agree on?",
    },
    endings={
        "OnTwoArrowCells": "How many arrow cells does {block} then cover?",
        "NoTwoBlocks": "Is there then space for two blocks on the arrow through {arrow}?",
        "Stranded": _STILL_JOINS,
        "WaysToStray": _STILL_JOINS,
        "TooSmall": "How many squares does {block} then need, and has it room for them?",
        "TooLarge": "How many squares does {block} then have, and how many may it have?",
        "NoPlace": _STILL_FITS,
        "NoPlaceSoLong": _STILL_FITS,
        "Places": _STILL_MATCHES,
        "PlacesBack": _STILL_MATCHES,
        "NoMatch": _STILL_MATCHES,
        "Shapes": "Does any shape for {block} then suit the other blocks of its arrow?",
    },
    phrases={
        "SizeHelps": "It helps to show that {thing} has {is_upper:?at most}{is_upper:!at least}"
        " {size:# square}.",
    },
)
