"""A check for each claim that argues from a variant, by the brute force's own statement of it.

They list every region that could hold some cells, so they are for small grids.
"""

from functools import cache
from itertools import combinations_with_replacement

from omino.core.grid import Cell
from tests.support.brute_variants import regions_of
from tests.support.centre_claims import CENTRE_CLAIMS
from tests.support.fillomino_claims import (
    BROKEN_RULES,
    CHECKS,
    checks,
    is_one_region,
    known_regions,
    latest,
    struck_before,
)

_PLAIN_CLAIMS = CHECKS.keys() - {"MustCoverByRule", "RegionCramped"} - CENTRE_CLAIMS
# A region that is larger than some cells by this many shows whether their flaw can be mended.
_MENDING = 3


def _regions(picture, cells, inside, sizes, clause):
    """The regions of these sizes that hold some connected cells, and that keep a rule."""
    level = {frozenset(cells)}
    for size in range(len(cells), max(sizes) + 1):
        yield from (one for one in level if size in sizes and picture.keeps([one], clause))
        if size < max(sizes):
            level = {one | {cell} for one in level for cell in picture.rim(one) & inside}


def _can_hold(picture, cells, inside, clause, size=None):
    sizes = [size] if size else range(len(cells), len(cells) + _MENDING + 1)
    return any(_regions(picture, cells, inside, sizes, clause))


def _allowed_ways(picture, start, number, clause=""):
    ways = picture.ways(start, number)
    return {way for way in ways if len(way) == number and picture.keeps([way], clause)}


def _unfinished(picture):
    groups = picture.groups(picture.cells)
    return picture.blanks.union(*(group for group, number in groups if len(group) != number))


@checks("SizeBroken")
def _(picture, claim, _before):
    assert picture.number_of(claim.cells) == claim.number
    assert not picture.allows(claim.number, claim.clause)


@checks("BarredSizes")
def _(picture, claim, _before):
    assert not any(picture.allows(number, claim.clause) for number in claim.numbers)


@checks("MustEnter")
def _(picture, claim, _before):
    size = len(claim.pocket)
    assert picture.spread({min(claim.pocket)}, picture.blanks) == claim.pocket
    sizes = [one for one in range(1, size + 1) if picture.allows(one, claim.clause)]
    for count in range(1, size + 1):
        for some in combinations_with_replacement(sizes, count):
            assert sum(some) != size or (some == (1, 1) and claim.is_pair)


@checks("OnlyWayIn", "NoWayIn")
def _(picture, claim, before):
    assert before[0].pocket == claim.pocket
    doors = [
        ({cell}, number)
        for cell in claim.pocket
        for number in {number for _, number in picture.growing_beside({cell})}
        if cell in picture.free(number)
    ]
    assert doors == ([claim.outcome] if claim.kind == "OnlyWayIn" else [])


def _may_touch(picture, size, other, clause):
    lines = [frozenset(Cell(row, col) for col in range(n)) for row, n in enumerate((size, other))]
    return picture.keeps(lines, clause)


@checks("NeighboursBroken")
def _(picture, claim, _before):
    one, other = claim.cells
    assert other in picture.rim({one})
    assert sorted(map(picture.numbers.get, claim.cells)) == list(claim.numbers)
    assert not _may_touch(picture, *claim.numbers, claim.clause)


@checks("NeighboursBarred")
def _(picture, claim, _before):
    assert claim.cells <= picture.holding(claim.number)
    assert claim.losing <= picture.rim(claim.cells) & picture.blanks
    assert not any(_may_touch(picture, claim.number, n, claim.clause) for n in claim.numbers)


@checks("ShapeBroken", "ShapeBarred")
def _(picture, claim, _before):
    number, tried = claim.number, vars(claim).get("guess", [set()])[0]
    held = picture.holding(number) | tried
    assert claim.cells <= picture.spread(tried or {min(claim.cells)}, held) <= held
    assert claim.is_finished == (len(claim.cells) == number)
    assert not claim.blocked & picture.free(number)
    whole = picture.spread(claim.cells, held)
    if claim.is_by_size or len(whole) == number:
        assert not _can_hold(picture, whole, picture.cells, claim.clause, number)
    else:
        assert not _can_hold(picture, whole, picture.cells - claim.blocked, claim.clause)
    for cell in claim.alike[0] if tried else ():
        joined = picture.spread({cell}, picture.holding(number))
        assert not _can_hold(picture, joined, picture.cells, claim.clause, number)


@checks("ShapeNeeds")
def _(picture, claim, _before):
    inside = picture.inside(claim.number) if claim.part else picture.cells
    regions = _regions(picture, claim.group, inside, [claim.number], claim.clause)
    assert all(claim.outcome[0] <= region for region in regions)


@checks("MarkTakes", "MarkJoins", "MarkStranded", "MarkSplits")
def _(picture, claim, before):
    assert claim.cell <= dict(picture.puzzle.marks).keys()
    shut = set().union(*map(picture.holding, struck_before(before, claim.cell)))
    assert picture.rim(claim.cell) & _unfinished(picture) - shut == claim.sides
    inside = picture.cells - picture.rim(claim.cell) | claim.sides
    for left_out in [set()] if claim.kind == "MarkStranded" else [{one} for one in claim.sides]:
        assert not _can_hold(picture, claim.cell, inside - left_out, claim.clause)
    numbers = {number for _, number in picture.groups(claim.sides)}
    assert claim.kind != "MarkSplits" or len(numbers) > 1
    if claim.kind == "MarkJoins":
        assert claim.outcome[0] <= claim.cell | claim.sides and {claim.outcome[1]} == numbers


@checks("CannotTake")
def _(picture, claim, before):
    assert len(claim.cells) == 1 or is_one_region(claim.cells, before)
    for cell in claim.shut:
        assert not _can_hold(picture, claim.cells | {cell}, _unfinished(picture), claim.clause)


@checks("RegionMisshapen")
def _(picture, claim, before):
    wholes = [cells for cells in known_regions(before) if claim.cells <= cells]
    assert not _can_hold(picture, max(wholes, key=len), _unfinished(picture), claim.clause)


@checks("Confined")
def _(picture, claim, _before):
    sizes = range(1, claim.size + _MENDING + 1)
    shapes = [shape.cells for shape in claim.shapes]
    assert max(map(len, shapes)) == claim.size
    for region in _regions(picture, claim.cell, _unfinished(picture), sizes, claim.clause):
        assert any(region <= shape for shape in shapes)


def _check_conclusion(picture, claim, ways):
    claim.ways = ways
    if len(ways) == 1:
        assert claim.outcome == (ways[0] & picture.blanks, claim.number)


@checks("SomeWaysBarred", "OneWayLeft", "NoWayLeft", "NoWayLeftAt")
def _(picture, claim, before):
    listed, left = before[0], []
    assert [shape.cells for shape in claim.shapes] == listed.ways
    for place, (way, shape) in enumerate(zip(listed.ways, claim.shapes, strict=True), 1):
        assert (place in claim.too_large) == (len(way) > listed.number)
        assert place not in claim.barred or not picture.keeps([way], claim.clause)
        assert bool(shape.broken) == (place in claim.barred + claim.too_large)
        left += [] if shape.broken else [way]
    claim.number = listed.number
    assert min(len(left), 2) == {"SomeWaysBarred": 2, "OneWayLeft": 1}.get(claim.kind, 0)
    assert claim.kind != "NoWayLeftAt" or claim.outcome == listed.guess
    _check_conclusion(picture, claim, left)


@checks("OnlyWayBarred")
def _(picture, claim, _before):
    assert all(claim.cells <= way for way in picture.ways(claim.guess[0], claim.number))
    assert not picture.keeps([claim.cells], claim.clause)


@cache
def _form(cells):
    """The same for a shape however it is moved, turned or flipped."""
    forms = []
    for _ in range(4):
        cells = [(col, -row) for row, col in cells]
        for turned in (cells, [(row, -col) for row, col in cells]):
            top, left = map(min, zip(*turned, strict=True))
            forms.append(tuple(sorted((row - top, col - left) for row, col in turned)))
    return min(forms)


@checks("AllowedShapes")
def _(picture, claim, _before):
    drawn = {_form(shape.cells) for shape in claim.shapes}
    assert len(drawn) == len(claim.shapes)
    start = {min(claim.in_sight)}
    regions = _regions(picture, start, picture.cells, [claim.number], claim.clause)
    assert set(map(_form, regions)) <= drawn


@checks("ShapesFit", "OneShapeFits", "NoShapeFits", "NoShapeFitsAt")
def _(picture, claim, before):
    seed = vars(claim).get("group") or claim.cell
    assert (before[0].kind, before[0].number) == ("AllowedShapes", claim.number)
    start = picture.spread(seed, picture.holding(claim.number))
    assert picture.reach(start, claim.number) == claim.room | seed
    ways = _allowed_ways(picture, seed, claim.number)
    assert min(len(ways), 2) == {"ShapesFit": 2, "OneShapeFits": 1}.get(claim.kind, 0)
    drawn = [shape.cells for shape in claim.shapes] if len(ways) > 1 else list(ways)
    assert set(drawn) == ways
    _check_conclusion(picture, claim, drawn)


@checks("GrownWays", "OnlyGrowth", "GrowthStuck")
def _(picture, claim, _before):
    ways = _allowed_ways(picture, claim.group, claim.number, claim.clause)
    if claim.kind == "OnlyGrowth":
        assert len(ways) == 1
        return _check_conclusion(picture, claim, list(ways))
    claim.ways = [shape.cells for shape in claim.shapes if not shape.broken]
    assert set(claim.ways) == ways and bool(ways) == (claim.kind == "GrownWays")
    assert all(len(shape.cells) < claim.number for shape in claim.shapes if shape.broken)
    return None


@checks("OnlyWayFinishes")
def _(picture, claim, before):
    (way,) = latest(before, "GrownWays").ways
    assert claim.outcome == (way & picture.blanks, picture.number_of(claim.group))


@checks("LayoutBroken", "LayoutBarred", "MustMatch")
def _(picture, claim, _before):
    labels = {cell: picture.numbers.get(cell) for cell in claim.cells}
    if claim.kind == "LayoutBarred":
        labels |= dict.fromkeys(*claim.guess)
    if claim.kind == "MustMatch":
        assert {labels[cell] for cell in picture.rim(claim.cell) & claim.cells} == {*claim.numbers}
        labels |= dict.fromkeys(claim.cell, 0)
    assert None not in labels.values() and not picture.keeps(regions_of(labels), claim.clause)


@checks("MatchLeft", "NoMatchLeft")
def _(picture, claim, before):
    assert before[0].cell == claim.cell
    assert not any(claim.cell <= picture.free(number) for number in claim.numbers)
    left = [(claim.cell, number) for number in before[0].numbers if number not in claim.numbers]
    assert left == ([claim.outcome] if claim.kind == "MatchLeft" else [])


VARIANT_CLAIMS = CHECKS.keys() - _PLAIN_CLAIMS
BROKEN_RULES |= {
    "SizeBroken",
    "NoWayIn",
    "NeighboursBroken",
    "ShapeBroken",
    "MarkStranded",
    "MarkSplits",
    "RegionMisshapen",
    "RegionCramped",
    "NoWayLeft",
    "NoShapeFits",
    "GrowthStuck",
    "NoCentre",
    "NoCentreLeft",
    "LayoutBroken",
    "NoMatchLeft",
}
