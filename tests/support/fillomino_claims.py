"""A check for each kind of Fillomino claim, from its picture alone and with none of omino's logic.

A check gets the picture, the claim, and the claims before it in its step, latest first. It knows
only the rule-outs that the picture draws, so a premise that is not shown makes it fail.
"""

from itertools import combinations, takewhile
from operator import attrgetter

from omino.core.grid import Cell
from omino.genres.fillomino.variants import VARIANTS
from tests.support.brute_variants import RULES

CHECKS = {}
# The claims that list ways. The check of each leaves those that are still open in its `ways`.
LISTS = ("Ways", "WaysAt", "SomeWaysBarred", "ShapesFit", "GrownWays")


def checks(*kinds):
    def register(check):
        CHECKS.update(dict.fromkeys(kinds, check))
        return check

    return register


class Picture:
    def __init__(self, part):
        self.puzzle, self.numbers, self.struck = part.puzzle, part.position, part.struck
        self.cells = set(self.puzzle.grid.cells()) - self.puzzle.holes
        self.blanks = self.cells - self.numbers.keys()

    def rim(self, cells):
        steps = ((0, 1), (1, 0), (0, -1), (-1, 0))
        return {Cell(r + down, c + on) for r, c in cells for down, on in steps} & self.cells - cells

    def spread(self, cells, inside, steps=None):
        cells = set(cells)
        for _ in range(len(self.cells) if steps is None else steps):
            if not (more := self.rim(cells) & inside):
                break
            cells |= more
        return cells

    def holding(self, number):
        return {cell for cell, held in self.numbers.items() if held == number}

    def groups(self, cells):
        """Each group that holds one of the cells, with its number."""
        filled = {(cell, self.numbers[cell]) for cell in cells - self.blanks}
        return {(frozenset(self.spread({cell}, self.holding(n))), n) for cell, n in filled}

    def growing_beside(self, cells):
        return {(group, n) for group, n in self.groups(self.rim(cells)) if len(group) < n}

    def finished(self, number):
        groups = self.groups(self.holding(number))
        return set().union(*(group for group, _ in groups if len(group) == number))

    def free(self, number):
        struck = {cell for cell, value in self.struck if value == number}
        return self.blanks - struck - self.rim(self.finished(number))

    def inside(self, number):
        return self.free(number) | self.holding(number)

    def room(self, group, number, without=frozenset()):
        return self.spread(group, self.inside(number) - without) - group

    def reach(self, group, number, without=frozenset()):
        return self.spread(group, self.inside(number) - without, number - len(group))

    def ways(self, start, number, without=frozenset()):
        """Every shape that growing cell by cell can end in, also those that are too large."""
        free, held = self.free(number) - without, self.holding(number)
        ways, waiting = set(), {frozenset(self.spread(start, held))}
        while waiting:
            ways |= {way for way in waiting if len(way) >= number}
            waiting = {
                frozenset(self.spread(way | {cell}, held))
                for way in waiting
                if len(way) < number
                for cell in self.rim(way) & free
            }
        return ways

    def keeps(self, regions, clause):
        """Whether regions obey the variant that a clause names, or all if that is unclear."""
        names = self.puzzle.variants
        named = [
            name for name in names if clause and clause.id.startswith(VARIANTS[name].clause.id)
        ]
        return all(RULES[name](regions, dict(self.puzzle.marks)) for name in named or names)

    def allows(self, size, clause=""):
        """Whether a straight or a bent line of this size is allowed, with no regard to marks."""
        line = [Cell(-9, col) for col in range(size)]
        bent = [*line[1:], Cell(-8, 1)] if size > 2 else line
        return any(self.keeps([frozenset(shape)], clause) for shape in (line, bent))

    def number_of(self, group):
        ((whole, number),) = self.groups(group)
        assert whole == group
        return number


def check_common_fields(picture, claim):
    fields = vars(claim)
    for name in {"group", "other"} & fields.keys():
        number = picture.number_of(fields[name])
        assert fields.get("number", number) == number
        assert fields.get("missing", 0) in (0, number - len(claim.group))
        assert fields.get("missing", 1) > 0
    for region, number in picture.groups(fields.get("finished", set())):
        assert len(region) == number and region <= claim.finished
        own = [fields.get("number", number)]
        assert number in fields.get("touched", fields.get("numbers", own))
    if "avoided" in fields:
        assert {(cell, claim.number) for cell in claim.avoided[0]} <= picture.struck
    if "outcome" in fields:
        assert claim.outcome[0] and claim.outcome[0] <= picture.blanks


def latest(before, *kinds):
    return next(one for one in before if one.kind in kinds)


def since(before, *kinds):
    """The latest claim of these kinds, and those that came after it."""
    place = before.index(latest(before, *kinds))
    return before[place], before[:place]


@checks("AcrossBorder")
def _(picture, claim, _before):
    ((cell,), (facing, number)) = claim.cell, claim.outcome
    assert picture.numbers[cell] == number == claim.number
    assert all(tuple(sorted((cell, other))) in picture.puzzle.borders for other in facing)


@checks("BorderInside")
def _(picture, claim, _before):
    assert tuple(sorted(claim.cells)) in picture.puzzle.borders
    assert claim.cells <= picture.holding(claim.number)


@checks("TooBig")
def _(picture, claim, _before):
    assert len(claim.cells) > claim.number == picture.number_of(claim.cells)


@checks("TooBigIfJoined")
def _(picture, claim, _before):
    cells, number = claim.outcome
    for cell in cells:
        assert picture.spread({cell}, picture.holding(number)) == claim.groups | {cell}
    assert len(claim.groups) + 1 == claim.size > number


@checks("OnlyExit", "OnlyPath")
def _(picture, claim, _before):
    grown, (path, number) = claim.group, claim.outcome
    for _ in path:
        (way_out,) = picture.rim(grown) & picture.inside(number)
        grown |= {way_out}
    assert grown == claim.group | path and len(grown) <= number == claim.number


@checks("NoExit", "TooLittleRoom")
def _(picture, claim, _before):
    room = picture.room(claim.group, claim.number)
    assert room == vars(claim).get("room", set()) and len(room) < claim.missing


@checks("ExactFit")
def _(picture, claim, _before):
    assert picture.room(claim.group, claim.number) == claim.room
    assert len(claim.room) == claim.missing
    assert len(claim.room - picture.blanks) == claim.filled
    assert claim.outcome == (claim.room & picture.blanks, claim.number)


@checks("Bottleneck")
def _(picture, claim, _before):
    gate, number = claim.outcome
    assert picture.room(claim.group, number, gate) == claim.room
    assert len(gate) == 1 and len(claim.room) < claim.missing and number == claim.number


@checks("OnTheWay")
def _(picture, claim, before):
    cells, number = claim.outcome
    assert before[0].outcome == (claim.goal, number)
    assert all(not picture.room(claim.group, number, {cell}) & claim.goal for cell in cells)


@checks("CannotJoin")
def _(picture, claim, _before):
    inside, length = picture.inside(claim.number) - claim.avoided[0], len(claim.path)
    assert claim.sizes == (len(claim.group), length, len(claim.other))
    assert sum(claim.sizes) == claim.total > claim.number
    assert claim.path <= inside and claim.other <= picture.spread(
        claim.group, claim.path | claim.other
    )
    assert not picture.spread(claim.group, inside, length) & claim.other
    assert claim.guess == (claim.path & picture.blanks, claim.number)


def _kept_apart(group, before):
    """The groups that the claims just before show that a group cannot join."""
    claims = takewhile(lambda one: one.kind == "CannotJoin" and one.group == group, before)
    return set().union(*(one.other for one in claims))


@checks("ShutOut", "RoomApart", "MustJoin")
def _(picture, claim, before):
    others, gate = vars(claim).get("others", set()), vars(claim).get("outcome", [set()])[0]
    shut = picture.rim(others or claim.other) | gate
    assert picture.room(claim.group, claim.number, shut) == claim.room
    assert len(claim.room) < claim.missing and others <= _kept_apart(claim.group, before)


def _must_join(claim, premise):
    if premise.kind == "OneRegion":
        return claim.group | claim.other <= premise.groups
    return (premise.kind, premise.group, premise.other) == ("MustJoin", claim.group, claim.other)


@checks("OnlyLink")
def _(picture, claim, before):
    assert _must_join(claim, before[0])
    assert not picture.room(claim.group, claim.number, claim.outcome[0]) & claim.other


@checks("MustTake")
def _(picture, claim, before):
    assert _must_join(claim, before[1]) and claim.other == _kept_apart(claim.group, before)
    assert claim.outcome == (before[0].avoided[0], picture.number_of(claim.group))


def _joinable(picture, cell):
    return {number for _, number in picture.growing_beside(cell) if cell <= picture.free(number)}


def struck_before(before, cell):
    """The numbers that the claims just before say a cell cannot hold."""
    numbers = set()
    for one in before:
        if one.kind != "Barred":
            break
        numbers |= {*one.touched, *one.struck} if one.cell == cell else set()
    return numbers


@checks("LoneOne", "LoneJoins", "LoneStranded")
def _(picture, claim, before):
    cell, number = vars(claim).get("outcome") or (claim.cell, None)
    assert not picture.rim(cell) & picture.blanks
    if is_barred := bool(vars(claim).get("clause")):
        assert not picture.allows(1, claim.clause)
    elif before and (before[0].kind, vars(before[0]).get("cell")) == ("BarredSizes", cell):
        is_barred, before = 1 in before[0].numbers, before[1:]
    left = _joinable(picture, cell) | ({1} if cell <= picture.free(1) and not is_barred else set())
    assert left - struck_before(before, cell) == {number} - {None}
    assert vars(claim).get("ones", set()) <= picture.rim(cell) & picture.holding(1)
    assert {(*cell, out) for out in claim.struck} <= picture.struck


@checks("LonePair", "PairStranded")
def _(picture, claim, before):
    pair, number = vars(claim).get("outcome") or (claim.cells, None)
    assert len(pair) == 2 and picture.spread({min(pair)}, picture.blanks) == pair
    assert not any(_joinable(picture, {cell}) for cell in pair)
    is_barred = number is None and before[0].kind == "BarredSizes" and before[0].numbers == (2,)
    assert number == 2 or is_barred or any(2 in struck_before(before, {cell}) for cell in pair)


@checks("Pocket")
def _(picture, claim, _before):
    assert picture.spread(claim.cell, picture.blanks) == claim.pocket
    assert len(claim.pocket) == claim.size
    beside = {number for _, number in picture.growing_beside(claim.pocket)}
    assert set(claim.larger) == {number for number in beside if number > claim.size}


@checks("AtMost")
def _(picture, claim, _before):
    assert "trinudo" in picture.puzzle.variants and claim.size == 3


def _check_bars(picture, cells, claim):
    assert all(picture.rim(cells) & picture.holding(n) & claim.finished for n in claim.touched)
    assert all(any((cell, n) in picture.struck for cell in cells) for n in claim.struck)
    assert sorted(claim.touched + claim.struck) == list(
        vars(claim).get("numbers", sorted(claim.touched + claim.struck))
    )


@checks("Barred")
def _(picture, claim, _before):
    _check_bars(picture, claim.cell, claim)


@checks("TooFar")
def _(picture, claim, _before):
    groups = picture.groups(claim.groups)
    assert {number for _, number in groups} == set(claim.numbers)
    assert set(claim.needs) == {max(number - len(group), 0) for group, number in groups}
    assert (claim.count, claim.most) == (len(groups), max(claim.needs))
    assert not any(claim.cell <= picture.reach(group, number) for group, number in groups)


@checks("NoRoomFor")
def _(picture, claim, _before):
    assert picture.room(claim.cell, claim.number) == claim.room
    assert len(claim.room) < claim.missing == claim.number - 1


@checks("NoRoomForNew")
def _(picture, claim, _before):
    assert claim.others <= picture.holding(claim.number)
    inside = picture.free(claim.number) - picture.rim(claim.others)
    assert picture.spread(claim.cell, inside) - claim.cell == claim.room
    assert len(claim.room) < claim.missing == claim.number - 1


@checks("NumberLeft", "NoNumberLeft")
def _(_picture, claim, before):
    cell, number = vars(claim).get("outcome") or (claim.cell, None)
    bound, after = since(before, "Pocket", "AtMost", "Spare", "Confined")
    size = bound.spare if bound.kind == "Spare" else bound.size
    left = {*range(1, size + 1), *vars(bound).get("larger", ())}
    for one in after:
        assert one.cell == cell == bound.cell
        if one.kind == "TooFar":
            left -= {far for far in one.numbers if far > size}
        elif one.kind == "BarredSizes":
            left -= set(one.numbers)
        else:
            left -= {*one.touched, *one.struck} if one.kind == "Barred" else {one.number}
    assert left == {number} - {None}


@checks("MustCover", "MustCoverByRule", "RegionCramped")
def _(picture, claim, before):
    barred, shut = vars(claim).get("barred", ()), vars(claim).get("shut", set())
    assert len(claim.cells) == 1 or is_one_region(claim.cells, before)
    assert sorted(claim.numbers + barred) == list(range(len(claim.cells), claim.least))
    assert not any(picture.allows(size, claim.clause) for size in barred)
    assert not (barred and claim.numbers) or before[0].numbers == barred
    if shut:
        assert (claim.cells, shut) == attrgetter("cells", "shut")(latest(before, "CannotTake"))
    _check_bars(picture, claim.cells, claim)
    groups = picture.groups(picture.cells)
    inside = picture.blanks.union(*(one for one, n in groups if len(one) < n >= claim.least))
    if claim.kind == "RegionCramped":
        assert picture.spread(claim.cells, inside - shut) == claim.cells | claim.covered
        assert len(claim.cells | claim.covered) < claim.least
    for cell in claim.covered:
        assert len(picture.spread(claim.cells, inside - shut - {cell})) < claim.least


def is_one_region(cells, before):
    return cells in known_regions(before)


def known_regions(before):
    """The sets of cells that earlier claims have each shown to lie in one region."""
    known = [one.cells | one.covered for one in before if one.kind.startswith("MustCover")]
    # A marked cell shares a region with its sides, and so does all that shares one with it.
    for one in reversed(before):
        if one.kind == "MarkTakes":
            known += [some | one.sides for some in (*known, one.cell) if one.cell <= some]
    return known + [one.cells | one.rest for one in before if one.kind == "SameRegion"]


@checks("SameRegion")
def _(_picture, claim, before):
    assert is_one_region(claim.cells, before) and is_one_region(claim.rest, before)
    assert claim.cells & claim.rest and len(claim.cells | claim.rest) == claim.size


@checks("FillsPocket")
def _(picture, claim, before):
    assert is_one_region(claim.cells, before) and claim.outcome == (claim.cells, len(claim.cells))
    growing = set().union(*(group for group, _ in picture.growing_beside(claim.cells)))
    exits = picture.rim(claim.cells) & (picture.blanks | growing)
    assert not exits or (before[0].cells, before[0].shut) == (claim.cells, exits)


@checks("CoversGroup")
def _(picture, claim, before):
    assert is_one_region(claim.cells, before) and claim.outcome[0] <= claim.cells
    assert claim.cells & picture.holding(claim.number) and claim.number == claim.outcome[1]


@checks("SameNumber")
def _(picture, claim, before):
    assert is_one_region(claim.cells, before) and claim.losing | claim.source <= claim.cells
    _check_bars(picture, claim.source, claim)


@checks("Needs")
def _(picture, claim, _before):
    assert picture.reach(claim.group, claim.number) == claim.group | claim.others | claim.room
    assert claim.room <= picture.blanks
    assert claim.count == claim.number - len(claim.group | claim.others)


def _needs_before(before):
    needs = []
    for one in before:
        if one.kind != "Needs":
            break
        needs.insert(0, one)
    assert not any(one.group & other.others for one in needs for other in needs)
    return needs


@checks("TooFewToShare", "NoneToSpare")
def _(_picture, claim, before):
    needs = _needs_before(before)
    assert claim.needs == tuple(one.count for one in needs) and sum(claim.needs) == claim.total
    assert claim.room == set().union(*(one.room for one in needs))
    is_exact = claim.total == len(claim.room)
    assert claim.total >= len(claim.room) and is_exact == (claim.kind == "NoneToSpare")


@checks("OnlyOneReaches", "TakenByThem")
def _(_picture, claim, before):
    (cells, number), shared = claim.outcome, latest(before, "NoneToSpare")
    needs = _needs_before(before[before.index(shared) + 1 :])
    assert cells <= shared.room
    if claim.kind == "TakenByThem":
        assert number not in {one.number for one in needs}
    else:
        (only,) = (one for one in needs if one.room & cells)
        assert (only.group, only.number) == (claim.group, number)
        assert claim.rivals == set().union(*(one.group for one in needs if one is not only))
        assert claim.contested == set().union(*(one.room for one in needs if one is not only))


@checks("Spare")
def _(picture, claim, before):
    needs = _needs_before(before)
    assert picture.spread(claim.cell, picture.blanks) == claim.pocket
    assert claim.groups == set().union(*(one.group for one in needs)) and claim.count == len(needs)
    assert all(one.room <= claim.pocket for one in needs)
    assert sum(one.count for one in needs) == claim.total == len(claim.pocket) - claim.spare
    beside = {number for _, number in picture.growing_beside(claim.pocket)}
    assert set(claim.larger) == {number for number in beside if number > claim.spare}


@checks("SeparateRegions")
def _(picture, claim, _before):
    groups = picture.groups(claim.groups)
    assert tuple(sorted(number for _, number in groups)) == claim.numbers
    assert sum(claim.numbers) == claim.total
    assert claim.repeats == len(claim.numbers) - len(set(claim.numbers))
    for (one, number), (other, its_number) in combinations(groups, 2):
        spare, inside = number - len(one | other), picture.blanks | picture.holding(number)
        if number == its_number and spare > 0:
            assert not picture.spread(one, inside, spare + 1) & other


@checks("OneRegion")
def _(picture, claim, before):
    finished = set().union(*(one for one, n in picture.groups(picture.cells) if len(one) == n))
    assert picture.spread({min(claim.groups)}, picture.cells - finished) == claim.area
    assert claim.groups == claim.area & picture.holding(claim.number)
    assert len(claim.area) - claim.total == claim.spare < 2 * claim.number
    if claim.total:
        assert before[0].total == claim.total and claim.number not in before[0].numbers
        assert claim.others == before[0].groups <= claim.area


def _all_ways(picture, claim, start, before):
    apart = claim.kept_off - picture.finished(claim.number)
    assert apart == _kept_apart(start, before)
    assert claim.missing == claim.number - len(picture.spread(start, picture.holding(claim.number)))
    return picture.ways(start, claim.number, picture.rim(apart))


@checks("OneWay")
def _(picture, claim, before):
    ways = _all_ways(picture, claim, claim.group, before)
    assert claim.group | claim.room in ways and all(claim.room <= way for way in ways)
    assert claim.outcome == (claim.room & picture.blanks, claim.number)
    assert len(claim.room) == claim.missing and len(claim.room - picture.blanks) == claim.filled


@checks("Ways", "WaysAt")
def _(picture, claim, before):
    start = vars(claim).get("group") or claim.guess[0]
    ways = _all_ways(picture, claim, start, before)
    claim.ways = [shape.cells for shape in claim.shapes]
    assert len(set(claim.ways)) == len(claim.ways) > 1 and set(claim.ways) <= ways
    # One that is too large need not be drawn again with more cells.
    assert all(any(drawn <= way for drawn in claim.ways) for way in ways)
    assert all(way & picture.blanks <= claim.room | start for way in claim.ways)
    for shape, way in zip(claim.shapes, claim.ways, strict=True):
        assert bool(shape.broken) == (len(way) > claim.number)


@checks("Way", "FailingWay")
def _(picture, claim, before):
    counted, after = since(before, *LISTS)
    cells, number = claim.guess
    assert claim.place == 1 + sum(one.kind in ("Way", "FailingWay") for one in after)
    assert claim.count == len(counted.ways) and number == counted.number
    way = counted.ways[claim.place - 1]
    assert picture.spread(cells, picture.holding(number) | cells) <= way
    assert way <= cells | picture.holding(number)
    if claim.kind == "Way":
        assert len(way) == number and claim.beside[0] <= picture.rim(way) & picture.blanks
        assert claim.joined == way - cells - claim.group


def _ends_a_case(later):
    return later is None or later.kind == "FailingWay"


@checks("AllCover", "AllTouch", "AllFail", "AllFailWith")
def _(picture, claim, before):
    (counted, after), (cells, number) = since(before, *LISTS), claim.outcome
    shown = [one for one in after if one.kind == "Way"]
    # The claims come latest first, so each case's last claim is just before the next one's first.
    ends = [one for one, later in zip(after, [None, *after], strict=False) if _ends_a_case(later)]
    ends = [one for one in ends if one.kind in BROKEN_RULES]
    assert len(shown) + len(ends) == len(counted.ways) and number == counted.number
    fitting = counted.ways[: len(shown)]
    if claim.kind == "AllCover":
        assert claim.failed == len(ends) and all(cells <= way for way in fitting)
    elif claim.kind == "AllTouch":
        assert claim.failed == len(ends) and all(cells <= picture.rim(way) for way in fitting)
        assert all(one.beside == claim.outcome for one in shown)
    else:
        assert not shown
        assert claim.outcome == (counted.avoided if claim.kind == "AllFail" else counted.guess)


@checks("Suppose", "Trying")
def _(picture, claim, _before):
    assert claim.guess[0] <= picture.holding(claim.guess[1])


@checks("SupposeNot", "TryingNot")
def _(picture, claim, _before):
    assert (*claim.guess[0], claim.guess[1]) in picture.struck


@checks("Therefore", "ThereforeNot")
def _(_picture, claim, before):
    waiting = []
    for one in reversed(before):
        if one.kind in ("Suppose", "SupposeNot", "Trying", "TryingNot"):
            waiting.append(one)
        elif one.kind in ("Therefore", "ThereforeNot"):
            waiting.pop()
    assert waiting[-1].guess == claim.outcome
    assert waiting[-1].kind.endswith("Not") == (claim.kind == "Therefore")
    assert before[0].kind in BROKEN_RULES


BROKEN_RULES = {
    "BorderInside",
    "TooBig",
    "NoExit",
    "TooLittleRoom",
    "ShutOut",
    "LoneStranded",
    "PairStranded",
    "NoNumberLeft",
    "TooFewToShare",
}
