"""The sentences of Fillomino's reasons. Their only special words are the terms of its primer."""

from omino.core.scene import Role
from omino.core.words import a_number
from omino.text.wording import SHARED, Wording

_NEEDS = "{group} needs {missing:# more cell}"
_CLEAR = "{finished:? without touching a finished {number}}"
_ROOM = "{room:?room for only {room:# cell}}{room:!no room}"
_TOO_SMALL = ", so its region is too small."
_STRUCK = "{struck:? ({struck:and} {struck:is|are} ruled out there)}"
_NOT_ONE = "cannot be a 1{ones:? beside another 1}{clause:?, as {clause}}"
_TOUCHES = "it touches a finished {touched:{touched:and}|region of each}"
_WHY_NOT = (
    "{struck:!" + _TOUCHES + "}{touched:!{struck:that is|those are} ruled out}"
    "{touched:?{struck:?each is ruled out or would touch a finished region}}"
)
_FILLED = "{filled:?, including the {look:room} {number}{filled:|s}}"
_WAYS = (
    " needs {missing:# more cell} from those {look:room}"
    "{filled:?, where a {look:room} {number} counts as a cell too}"
    "{kept_off:?, as it must not touch the {look:obstacle} {number}{kept_off:|s}}."
    " Its only {shapes:#} ways appear below."
)
_RULE = "{clause:?the rule that {clause}}{clause:!this puzzle’s rules}"
_HERE = "{clause:?In this puzzle {clause}}{clause:!This puzzle has several extra rules}"
_MISSHAPEN = (
    "{is_by_size:?no region of {number} cells can hold the {look:broken} cells and keep}"
    "{is_by_size:!{is_finished:?the finished region breaks}"
    "{is_finished:!the {look:broken} {cells:cell breaks|cells break}}} "
    + _RULE
    + "{blocked:?, and the group cannot take {blocked:or}{finished:? beside a finished {number}}}"
)
_BARRED_WAYS = (
    "{barred:Way {barred:and} breaks|Ways {barred:and} break} "
    + _RULE
    + "{too_large:?, and {too_large:way {too_large:and} is|ways {too_large:and} are} too large}."
)
_IN_THE_ROOM = (
    " within the {look:room} cells{is_marked:? and suit the printed marks}"
    "{others:? without touching another {number}}{others:!" + _CLEAR + "}"
)
_AT_LEAST = (
    "{numbers:?{cells:{cells}|Their region} cannot be {numbers:a or}{barred:? either}, as "
    + _WHY_NOT
    + "}{numbers:!"
    + _HERE
    + "}. So {numbers:?{cells:its region|it}}"
    "{numbers:!{cells:the region over {cells}|their region}} has at least {least} cells"
)
_GROWING = "Growing one cell at a time and keeping " + _RULE + ", {group} "
_SIDES = "To keep " + _RULE + ", {cell} must join {sides}, as it can join no other neighbour."
_LAYOUT = "the {look:broken} cells break " + _RULE
_PARITY = (
    " {is_odd:?With an odd size, the centre is one of those cells}"
    "{is_odd:!With an even size, the centre lies between those cells"
    "{may_ring:?, or inside a ring}}."
)
_CENTRE = "With {count:that centre|centre {place} of {count}}"
_CENTRE_AND = (
    _CENTRE + "{guess:? and {guess:value} in {guess:cells}}{avoided:? and without {avoided:cells}}"
)
_HOLDS = (
    ", the region holds the {look:ghost} copy{is_odd:? and the centre}"
    "{joined:?, plus the {number}s it touches, and their copies}"
)

_SENTENCES = {
    # A group or a cell, and what is beside it.
    "AcrossBorder": "Numbers differ across a printed border, so {outcome:cannot be}.",
    "BorderInside": "{cells} are both {number}s, but numbers must differ across a printed border.",
    "TooBig": "The {look:broken} {number}s join into {cells:# cell}, so their region is too large.",
    "TooBigIfJoined": (
        "{outcome:cannot be}: {outcome:that|each} would join the {look:obstacle} numbers"
        " into {size} cells, so the region would be too large."
    ),
    "OnlyExit": "{group} must grow, and has only one way out" + _CLEAR + ", so {outcome}.",
    "OnlyPath": (
        _NEEDS
        + ". Taking one at a time, it has only one way out each time"
        + _CLEAR
        + ", so {outcome}."
    ),
    # The room of one group.
    "NoExit": _NEEDS + " but has no way out" + _CLEAR + _TOO_SMALL,
    "TooLittleRoom": _NEEDS + " but has " + _ROOM + _CLEAR + _TOO_SMALL,
    "ExactFit": (
        _NEEDS + " and has room for exactly {room:# cell}" + _CLEAR + _FILLED + ", so {outcome}."
    ),
    "Bottleneck": (
        _NEEDS
        + ", but without {outcome:cells} it has "
        + _ROOM
        + "{finished:?, as it must not touch a finished {number}}, so {outcome}."
    ),
    "OnTheWay": "{group} can reach {goal} only through {outcome:cells}, so {outcome} too.",
    # Groups of one number.
    "CannotJoin": (
        "{group} cannot join {other}{avoided:? without {avoided:cells}}: with the shortest path"
        " between them{finished:? touching no finished {number}}, they make {sizes:+} = {total}"
        " cells, too large a region."
    ),
    "ShutOut": (
        _NEEDS
        + " but has "
        + _ROOM
        + " without touching the {look:obstacle} {number}{others:|s}"
        + _TOO_SMALL
    ),
    "RoomApart": (
        _NEEDS + ", and cannot use cells touching the {look:obstacle} {number}{others:|s}."
        " Without {outcome:cells} it has " + _ROOM + ", so {outcome}."
    ),
    "MustJoin": (
        _NEEDS + ", but has " + _ROOM + " without touching {other}"
        "{finished:? or a finished {number}}. So they must join."
    ),
    "OnlyLink": (
        "Every way from {group} to {other}" + _CLEAR + " goes through {outcome:cells},"
        " so it is {outcome:value}."
    ),
    "MustTake": "{group} must join {other}, and cannot without {outcome:cells}, so {outcome}.",
    # The numbers that one blank could hold.
    "LoneOne": (
        "{outcome:cells} has no empty neighbour and no unfinished group it can join"
        + _STRUCK
        + ", so it is a 1."
    ),
    "LoneJoins": (
        "{outcome:cells} has no empty neighbour and " + _NOT_ONE + "."
        " {struck:?With {struck:and} ruled out there, it}{struck:!It} can only join {group},"
        " so it is {outcome:value}."
    ),
    "LoneStranded": (
        "{cell} has no empty neighbour or unfinished group to join, and "
        + _NOT_ONE
        + "{struck:?. With {struck:and} ruled out there,}{struck:!, so} no number fits."
    ),
    "LonePair": (
        "{outcome:cells} have no other empty neighbour and no unfinished group they can join."
        " Two 1s cannot touch, so both are 2s."
    ),
    "PairStranded": (
        "{cells} have no other empty neighbour or unfinished group they can join."
        " They cannot be 2s or two touching 1s, so no number fits."
    ),
    "Pocket": (
        "{cell} is in a pocket of {size:# cell}, where no larger region fits"
        "{larger:!, and no unfinished group of a larger number touches the pocket}."
        " So it is at most {size:a}{larger:?, unless it joins {larger:a or} beside the pocket}."
    ),
    "AtMost": "In this puzzle no region is larger than {size}, so {cell} is at most {size:a}.",
    "Barred": (
        "{touched:?{cell} cannot be {touched:a or}, as " + _TOUCHES + "."
        "{struck:? Also, {struck:and} {struck:is|are} ruled out there.}}"
        "{touched:!{cell} cannot be {struck:a or}: {struck:that is|those are} ruled out there.}"
    ),
    "TooFar": (
        "{cell} cannot join {numbers:a or}: {count:the|each} {look:obstacle} group needs only"
        " {needs:or} more {most:cell|cells}, too few to reach {cell}"
        "{finished:? without touching a finished region of its number}."
    ),
    "NoRoomFor": (
        "If {cell} were {number:a}, it would need {missing:# more cell} but have "
        + _ROOM
        + _CLEAR
        + ". Its region would be too small."
    ),
    "NoRoomForNew": (
        "If {cell} started a new region of {number}s, it would need {missing:# more cell} but have "
        + _ROOM
        + " without touching another {number}. Its region would be too small."
    ),
    "NumberLeft": "Every other number has failed, so {outcome}.",
    "NoNumberLeft": "Every number that {cell} could be has failed, so no number fits.",
    # Blanks whose region cannot be small.
    "MustCover": (
        "{cells:{cells}|Their region} cannot be {numbers:a or}, as " + _WHY_NOT + "."
        " So {cells:its region|it} has at least {least} cells, and must take {covered} to get them."
    ),
    "SameRegion": (
        "The {look:subject} cells share a region, and so do the {look:ghost} ones."
        " They overlap, so all {size} cells are in one region."
    ),
    "FillsPocket": "These {cells:#} cells are one region with no way out, so {outcome}.",
    "CoversGroup": "That region includes {number:a}, so {outcome}.",
    "SameNumber": (
        "{cells} share a region, and so a number."
        " As {source} cannot be {numbers:a or}{untold:? (" + _WHY_NOT + ")}, neither can {losing}."
    ),
    # Groups that compete for the same blanks.
    "Needs": (
        "{group} needs {others:?at least }{count:# more cell}"
        "{others:?, even if it joins other {number}s}."
        " It can reach only the {look:room} {room:cell|cells}" + _CLEAR + "."
    ),
    "TooFewToShare": (
        "Together these groups need {needs:+} = {total} cells but can reach only {room:# cell},"
        " so a region is too small."
    ),
    "NoneToSpare": (
        "Together these groups need {needs:+} = {total} cells and can reach just {room:# cell},"
        " so they take them all."
    ),
    "OnlyOneReaches": (
        "The {look:obstacle} {count:group reaches|groups reach} only the"
        " {look:room} {contested:cell|cells}."
        " Only {group} can take {outcome:cells}, so {outcome:it is|they are} {outcome:value}."
    ),
    "TakenByThem": "No {look:subject} group is made of {number}s, so {outcome:cannot be}.",
    "Spare": (
        "The {look:obstacle} {count:group needs|groups need} {total:# cell} of this"
        " {pocket:#}-cell pocket, leaving {spare:?{spare:# cell}}{spare:!none}"
        " for a new region. So {cell}"
        "{spare:? is at most {spare:a}}{spare:! must join a group}"
        "{larger:?{spare:?, unless it joins}{spare:!:} {larger:a or}}."
    ),
    "SeparateRegions": (
        "{numbers:The {look:subject} group's region takes {total} cells.|"
        "The {look:subject} groups are in different regions"
        "{repeats:?, as equal numbers among them are too far apart to join}."
        " Those regions take {numbers:+} = {total} cells.}"
    ),
    "OneRegion": (
        "Finished regions leave these {area:#} cells"
        "{total:?, and the regions of the {look:obstacle} numbers take {total:# cell}}."
        " {total:?That leaves {spare:# cell},}{total:!They are} too few"
        " for two regions of {number}s,"
        " so the {look:subject} {number}s are one region."
    ),
    # The ways to finish a group.
    "OneWay": (
        _NEEDS
        + "{filled:!, and only the {look:room} {room:cell is|cells are} near enough to reach}"
        "{filled:? and has only one way to get them}"
        + _FILLED
        + "{kept_off:? without touching the {look:obstacle} {number}{kept_off:|s}}, so {outcome}."
    ),
    "Ways": "{avoided:?If {avoided:is not}, }{group}" + _WAYS,
    "WaysAt": "If {guess}, its region" + _WAYS,
    "Trying": SHARED["Suppose"],
    "TryingNot": SHARED["SupposeNot"],
    "Way": (
        "Way {place} of {count}: {group} takes {guess:cells}"
        "{joined:? and joins the other {look:subject} {number}{joined:|s}}. It is then finished"
        "{beside:?, and touches {beside:cells}, which could not also be {beside:value}}."
    ),
    "FailingWay": "Way {place} of {count}.",
    "AllCover": (
        "Every way{failed:? that fits} takes {outcome:cells},"
        " so {outcome:it is|they are} {outcome:value}."
    ),
    "AllTouch": (
        "In every way{failed:? that fits}, the finished region touches {outcome:cells}."
        " One more cell would make it too large, so {outcome:cannot be}."
    ),
    "AllFail": "Every way to finish {group} without {outcome:cells} breaks a rule, so {outcome}.",
    "AllFailWith": (
        "With {outcome:value} in {outcome:cells}, every way to finish its region breaks a rule,"
        " so {outcome:cannot be}."
    ),
    # The variants' rules on sizes.
    "SizeBroken": "A region of {number:# cell} breaks " + _RULE + ".",
    "BarredSizes": _HERE + ", so {cell} cannot be {numbers:a or}.",
    "MustCoverByRule": _AT_LEAST + ", and must take {covered}.",
    "RegionCramped": (
        _AT_LEAST + ", but has {covered:?room for only {covered:#} more}{covered:!no way out},"
        " and is too small."
    ),
    "MustEnter": (
        _HERE + "{is_pair:?, and two 1s cannot touch}. So new regions alone cannot fill this pocket"
        " of {pocket:# cell}, and a group must enter it."
    ),
    "OnlyWayIn": (
        "Only {group} can enter the pocket, and only at {outcome:cells}"
        "{struck:?, as the other numbers are ruled out at its edge}"
        "{finished:?{struck:? or would touch a finished region}"
        "{struck:!, as any other way in touches a finished region of its number}}."
        " So {outcome}."
    ),
    "NoWayIn": (
        "No group can enter the pocket{finished:? without touching a finished region of its number}"
        "{struck:?{finished:? or}{finished:! without} taking a cell where its number is ruled out},"
        " so no number fits."
    ),
    # Their rules on neighbours.
    "NeighboursBroken": "The {look:broken} {numbers:and} break " + _RULE + ".",
    "NeighboursBarred": (
        _HERE + ". As {losing} {losing:is|are} beside {number:a},"
        " {losing:it cannot|none of them can} be {numbers:a or}."
    ),
    # Their rules on shapes.
    "ShapeBroken": _MISSHAPEN + ".",
    "ShapeBarred": (
        "If {guess}, " + _MISSHAPEN + ". So {guess:cannot be}{alike:?, and nor can {alike:cells}}."
    ),
    "ShapeNeeds": (
        "To keep " + _RULE + ", {group} must take {part:!{outcome:cells}, so"
        " {outcome:it is|they are} {outcome:value}}"
        "{part:?another cell beside {part}. Only one is free" + _CLEAR + ", so {outcome}}."
    ),
    "MarkTakes": _SIDES,
    "MarkJoins": _SIDES + " So {outcome}.",
    "MarkStranded": (
        "{cell} can join {sides:?only {sides}}{sides:!no neighbour}, which breaks " + _RULE + "."
    ),
    "MarkSplits": _SIDES + " But their numbers differ.",
    "CannotTake": (
        "The region over {cells} cannot take {shut:or}, as that would break " + _RULE + "."
    ),
    "RegionMisshapen": (
        "The {look:broken} cells are in one region and break " + _RULE + "."
        "{is_need:? No cell is left to mend that.}"
    ),
    "SomeWaysBarred": _BARRED_WAYS + " That leaves ways {left:and}.",
    "OneWayLeft": _BARRED_WAYS + " Only way 1 is left, so {outcome}.",
    "NoWayLeft": _BARRED_WAYS + " So {group} cannot be finished.",
    "NoWayLeftAt": _BARRED_WAYS + " No way is left, so {outcome:cannot be}.",
    "OnlyWayBarred": (
        "If {guess}, its region can only be the {look:broken} cells"
        + _CLEAR
        + ", and they break "
        + _RULE
        + ". So {guess:cannot be}."
    ),
    "GrownWays": (
        _GROWING + "can only end as shown below."
        "{stuck:? {stuck:The crossed way gets|The crossed ways get} stuck.}"
    ),
    "OnlyGrowth": _GROWING
    + "can finish in only one way{filled:?, joining another {number}}, so {outcome}.",
    "GrowthStuck": _GROWING + "always gets stuck, as below, and is too small.",
    "OnlyWayFinishes": "Only way 1 finishes {group}, so {outcome}.",
    "Confined": (
        "To keep " + _RULE + ", the region over {cell} can spread no further than"
        " {shapes:the shape|one of the shapes} below. So it is at most {size:a}."
    ),
    "AllowedShapes": (
        _HERE + ". So {shapes:!no region of {number}s fits in this grid}"
        "{shapes:?a region of {number}s in this grid has"
        " {shapes:the shape|one of the {shapes:#} shapes} below, perhaps turned or flipped}."
    ),
    "ShapesFit": (
        "Such a shape can cover {group}" + _IN_THE_ROOM + " in only {shapes:#} ways,"
        " which appear below."
    ),
    "OneShapeFits": (
        "Such a shape can cover {group}" + _IN_THE_ROOM + " in only one way, so {outcome}."
    ),
    "NoShapeFits": (
        "{turns:?No such shape can cover {group}" + _IN_THE_ROOM + ", so its region}"
        "{turns:!So {group}} breaks " + _RULE + "."
    ),
    "NoShapeFitsAt": (
        "{turns:?No such shape can cover {cell}" + _IN_THE_ROOM + ", so}{turns:!So}"
        " {outcome:cannot be}."
    ),
    # The centre of a region that a half turn leaves as it was.
    "TurnedCopy": _HERE + ". So the region of {group} also holds a turned copy of it, as below.",
    "Centres": (
        "Only {centres:the dotted centre puts|the {centres:#} dotted centres put} the copy on"
        " {look:room} or {look:subject} cells, near enough to join {group}." + _PARITY
    ),
    "NoCentre": (
        "No centre puts the copy on {look:room} or {look:broken} cells, near enough to join"
        " {group}." + _PARITY
    ),
    "CentreCovers": _CENTRE + _HOLDS + ". That includes {cells}.",
    "OnlyCentreCovers": _CENTRE + _HOLDS + ", so {outcome}.",
    "CentreShuts": (
        _CENTRE + ", {group} cannot take {cells:or}, as the turn moves {cells:it|them} outside the"
        " {look:room} cells."
    ),
    "OnlyCentreShuts": (
        _CENTRE + ", the turn moves {outcome:cells} outside the {look:room} cells. So {group}"
        " cannot take {outcome:it, and it|them, and they} cannot be {outcome:value}."
    ),
    "Unpaired": (
        _CENTRE_AND + ", the region {joined:?takes the {number}s it touches and their copies, so}"
        "{joined:!touches and} gains the {look:broken} cell. But"
        " {is_centre:?a cell at the centre makes its size odd}"
        "{is_centre:!the turn moves that off the {look:room} cells}."
    ),
    "CentreCramped": (
        _CENTRE_AND + ", {group} {usable:?can take only the {look:numbered} {usable:cell|cells}}"
        "{usable:!cannot grow}, as the turn moves any other neighbour off the {look:room} cells."
        " {is_cut_off:?That cuts off a {look:ghost} cell}{is_cut_off:!Its region is too small}."
    ),
    "CentreTooLarge": (
        _CENTRE_AND + ", {group}{guess:?, that cell} and the {look:ghost} cells"
        "{joined:? (copies and touching {number}s)}"
        "{link:?, with the shortest link that the turn allows ({look:broken}),} make {total} cells:"
        " too many."
    ),
    "NoCentreLeft": "{count:Its only|Every} centre fails, so {group} breaks " + _RULE + ".",
    "EveryCentreTakes": (
        "With {centres:the one centre|each centre} that is left, {group} needs {outcome:cells},"
        " so {outcome:it is|they are} {outcome:value}."
    ),
    "NoCentreTakes": "No centre lets {group} take {outcome:or}, so {outcome:cannot be}.",
    # Their rules on the layout.
    "LayoutBroken": _LAYOUT + ".",
    "LayoutBarred": "If {guess}, " + _LAYOUT + ". So {guess:cannot be}.",
    "MustMatch": "Unless {cell} is {numbers:a or}, " + _LAYOUT + ".",
    "MatchLeft": "{numbers:?{cell} cannot be {numbers:a or}, as " + _WHY_NOT + ". }So {outcome}.",
    "NoMatchLeft": "{cell} cannot be {numbers:a or}, as " + _WHY_NOT + ", so no number fits.",
}

CAPTIONS = {f"Way{place}": f"Way {place}" for place in range(1, 6)} | {"Turned": "Turned"}

WORDING = Wording(
    "group",
    lambda number, cells: a_number(number) if cells == 1 else f"{number}s",
    _SENTENCES | CAPTIONS,
    variant_meanings={
        Role.ROUTE: "Line: joins cells that the half turn swaps",
        Role.CENTRE: "Dot: the centre of a half turn",
    },
)
