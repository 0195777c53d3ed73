"""Every sentence of an Evolomino's reasons is true of the picture that comes with it."""

import random
from collections import Counter
from itertools import combinations, islice, pairwise, takewhile
from math import inf

import pytest

import omino
from omino.core.grade import Grade
from omino.core.grid import Grid
from omino.core.limit import Limit
from omino.deduction.hints import next_move
from omino.deduction.reason import Fact
from omino.deduction.trace import trace_of, with_facts
from omino.generator.randomness import Chance
from omino.genres import genre_named
from omino.walkthrough.narration import narrated
from tests.languages.families.claims import claims_of
from tests.support.evolomino_view import (
    AFTER,
    BEFORE,
    TooManyShapesError,
    View,
    is_joined,
    rim,
    slid,
    slides,
    spread,
    touch,
)
from tests.support.positions import variations
from tests.support.shown import shown_parts

GENRE = genre_named("evolomino")
CHECKS = {}


def checks(*kinds):
    """A check gets the picture and the claim, with its `kind` and the claims `told` before it."""

    def register(check):
        for kind in kinds:
            CHECKS.setdefault(kind, []).append(check)
        return check

    return register


def cells_of(claim):
    return claim.outcome[0]


@checks("ShortArrow")
def _(view, claim):
    tail, _, head = next(arrow for arrow in view.arrows if set(arrow) == claim.arrow)
    assert cells_of(claim) <= {tail, head}


@checks("Joining", "AllJoining")
def _(view, claim):
    for cell in cells_of(claim):
        assert len(view.joined({cell}) & view.on_arrows) > 1
        assert cell in rim(getattr(claim, "block", None) or claim.blocks)


@checks("OnTwoArrowCells")
def _(view, claim):
    assert claim.cells == claim.block & view.on_arrows and len(claim.cells) > 1


def pairs_on(view, arrow):
    assert arrow in map(set, view.arrows)
    left = arrow & (view.open | view.squares)
    pairs = [{one, other} for one, other in combinations(left, 2) if not touch({one}, {other})]
    return left, [pair for pair in pairs if arrow & view.squares <= pair]


@checks("SecondBlock", "TwoBlocks")
def _(view, claim):
    left, pairs = pairs_on(view, claim.arrow)
    assert len(left & view.squares) == (claim.kind == "SecondBlock")
    assert getattr(claim, "left", left) == left
    assert pairs and all(cells_of(claim) <= pair for pair in pairs)


@checks("NoTwoBlocks")
def _(view, claim):
    assert not pairs_on(view, claim.arrow)[1]


@checks("StrayExit")
def _(view, claim):
    assert len(rim(claim.block) & view.open) == 1
    for cell in cells_of(claim):
        assert not spread(claim.block, view.open - {cell} | view.squares) & view.on_arrows


@checks("RoomFor", "TooSmall", "TooSmallSoEmpty")
def _(view, claim):
    assert view.room(claim.block) == claim.room == claim.counted
    assert claim.barred == rim(claim.room) & view.open
    if claim.kind != "RoomFor":
        assert view.least(claim.block) >= claim.least > len(claim.room)


@checks("RoomFor", "TooSmall", "TooSmallSoEmpty", "MustGrow", "Reach")
def _(view, claim):
    assert claim.barred <= view.open - view.free(claim.block)


def fewest_steps(view, earlier, later):
    return 1 + len(view.squares.intersection(view.between(earlier, later)))


def most_steps(view, earlier, later):
    anchors = view.anchors()

    def fitting(cells):
        if not cells:
            return 0
        return max(fitting(cells[1:]), 1 + fitting(cells[2:]) if cells[0] in anchors else 0)

    return 1 + fitting(view.between(earlier, later)[1:-1])


@checks("AtMostAfter", "AtMostBefore")
def _(view, claim):
    if claim.counted:
        assert claim.counted == view.room(claim.other) and len(claim.counted) == claim.theirs
        assert not rim(claim.counted) & view.open
    else:
        assert view.most(claim.other) <= claim.theirs
    if claim.kind == "AtMostAfter":
        assert claim.between + 1 == most_steps(view, claim.other, claim.block)
        assert claim.size >= claim.theirs + claim.between + 1
    else:
        assert claim.between + 1 == fewest_steps(view, claim.block, claim.other)
        assert claim.size >= claim.theirs - claim.between - 1


@checks("AtLeastBefore", "AtLeastAfter")
def _(view, claim):
    assert view.least(claim.other) >= claim.theirs
    assert not claim.counted or (claim.counted == claim.other and len(claim.other) == claim.theirs)
    if claim.kind == "AtLeastBefore":
        assert claim.between + 1 == most_steps(view, claim.block, claim.other)
        assert claim.size <= claim.theirs - claim.between - 1
    else:
        assert claim.between + 1 == fewest_steps(view, claim.other, claim.block)
        assert claim.size <= claim.theirs + claim.between + 1


@checks("AtMostAfter", "AtMostBefore", "AtLeastBefore", "AtLeastAfter")
def _(view, claim):
    assert claim.other <= view.squares and claim.is_drawn == (claim.block <= view.squares)
    assert not claim.is_finished or view.room(claim.other) == claim.other
    if claim.kind in ("AtMostBefore", "AtLeastAfter"):
        ends = (claim.block, claim.other)[:: 1 if claim.kind == "AtMostBefore" else -1]
        assert claim.middle == view.squares.intersection(view.between(*ends))


@checks("ByNeighbours")
def _(view, claim):
    side = AFTER if claim.is_after else BEFORE
    assert claim.cells == view.neighbours(claim.block, side)
    assert view.has_drawn(claim.block, side) != claim.is_second
    assert not (claim.is_second and view.neighbours(claim.block, -side))
    assert claim.theirs == max(claim.size + side, 0)
    for cell in claim.cells:
        if claim.is_upper:
            assert view.most({cell}) - side <= claim.size
        else:
            assert view.least({cell}) - side >= claim.size


@checks("Finished")
def _(view, claim):
    assert len(claim.block) == claim.size >= view.most(claim.block)
    assert cells_of(claim) <= rim(claim.block)


@checks("TooManyJoined")
def _(view, claim):
    assert view.most(claim.block) <= claim.size and cells_of(claim) <= rim(claim.block)
    joined = [view.joined({cell}) for cell in cells_of(claim)]
    assert min(map(len, joined)) == claim.least > claim.size
    assert set().union(*joined) == claim.block | claim.strays | cells_of(claim)


@checks("MustGrow")
def _(view, claim):
    assert view.least(claim.block) >= claim.size
    rooms = [view.room(claim.block, without={cell}) for cell in cells_of(claim)]
    assert max(map(len, rooms)) == claim.most < claim.size


@checks("NoneBefore")
def _(view, claim):
    assert len(claim.block) == 1 >= view.most(claim.block)
    assert cells_of(claim) <= set(view.along(claim.block, BEFORE))


@checks("NoneBetween")
def _(view, claim):
    assert view.least(claim.earlier) >= claim.least >= claim.most - 1
    assert view.most(claim.later) <= claim.most
    assert cells_of(claim) <= set(view.between(claim.earlier, claim.later))


@checks("NoneAfter")
def _(view, claim):
    assert view.least(claim.earlier) + 1 >= claim.size
    assert cells_of(claim) <= set(view.along(claim.earlier, AFTER))
    assert max(len(view.room({cell})) for cell in cells_of(claim)) == claim.most < claim.size


@checks("TooLarge", "TooLargeSoEmpty")
def _(view, claim):
    assert view.least(claim.block) >= claim.least > claim.most >= view.most(claim.block)
    assert claim.counted in (set(), view.joined(claim.block))
    assert len(claim.counted) in (0, claim.least)


@checks("TooSmallSoEmpty", "TooLargeSoEmpty")
def _(view, claim):
    assert claim.outcome == (claim.block, 0)


@checks("AloneSoEmpty")
def _(view, claim):
    assert not any(view.neighbours(cells_of(claim), side) for side in (BEFORE, AFTER))


def room_of(view, claim, block):
    """The room that a claim shades, which a size that was told before it may have cut short."""
    shaded = claim.room or block
    reaches = (one for one in claim.told[::-1] if one.kind == "Reach" and one.block == block)
    size = next((one.size for one in reaches), 0) or inf
    assert shaded in (view.room(block), view.room(block, size))
    return shaded


@checks("Reach")
def _(view, claim):
    assert (claim.room or claim.block) == view.room(claim.block, claim.size or inf)
    assert view.most(claim.block) <= (claim.size or inf)


def places_of(view, claim):
    """Every place where one block can be slid onto the other, by the claim's own test."""
    earlier, later = claim.earlier, claim.later
    assert later & set(view.along(earlier, AFTER))
    is_back = claim.kind == "PlacesBack" or getattr(claim, "is_back", False)
    is_over = getattr(claim, "is_over", False) or getattr(claim, "is_finished", False)
    shape, host = (later, earlier) if is_back else (earlier, later)
    if getattr(claim, "number", 0):
        # The shape that is supposed is whole, and so is its own room.
        room = claim.room or host
        assert not claim.room or room >= view.room(host, view.most(host))
    else:
        room = room_of(view, claim, host)
        assert not is_over or view.room(later) == later
    ghosts = [slid(shape, *shift) for shift in slides(shape, room)]
    if not is_back:
        return [ghost for ghost in ghosts if ghost <= room]
    assert most_steps(view, earlier, later) == 1
    return [one for one in ghosts if len(one - room) <= 1 and (host <= one or not is_over)]


def as_drawn(view, host, ghost, figures):
    """The places that a claim draws, where they lie on the grid."""
    places = [slid(figure.ghost, *figure.slide) & view.grid for figure in figures]
    assert all(figure.cells == host for figure in figures)
    assert not (ghost and places) or places == [ghost]
    return places or [ghost]


def in_order(shapes):
    return sorted(map(sorted, shapes))


@checks("OnePlace")
def _(view, claim):
    assert places_of(view, claim) == [claim.ghost] and cells_of(claim) <= claim.ghost


@checks("Places", "PlacesBack")
def _(view, claim):
    claim.host = claim.earlier if claim.kind == "PlacesBack" else claim.later
    claim.drawn = list(as_drawn(view, claim.host, claim.ghost, claim.figures))
    places = [place & view.grid for place in places_of(view, claim)]
    assert in_order(claim.drawn) == in_order(places) and len(places) == len(claim.shifts)


def given_by(listing, numbers):
    """For each of some places in a list, the squares that it gives the block that is slid onto."""
    room = listing.room or listing.host
    for number in numbers or (1,):
        given = listing.drawn[number - 1] & room
        assert listing.kind == "Places" or len(given) == len(listing.later) - 1
        yield given


@checks("TooMany", "TwoExtra")
def _(view, claim):
    listing = claim.told[-1]
    counted = [figure.numbered for figure in claim.figures] or [claim.counted]
    most = claim.most
    if claim.kind == "TwoExtra":
        assert view.room(listing.earlier) == listing.earlier and most == 1
        assert most_steps(view, listing.earlier, listing.later) == 1
        most += len(listing.earlier)
    else:
        assert view.most(claim.block) <= most
    for given, cells in zip(given_by(listing, claim.numbers), counted, strict=True):
        assert not view.can_take(min(claim.block & view.on_arrows), view.joined(given), most)
        assert len(cells) >= claim.least > claim.most and claim.block <= cells | given


@checks("Covered", "CoveredBack")
def _(view, claim):
    before = claim.told[-1]
    listing, failed = (before, ()) if "Places" in before.kind else (claim.told[-2], before.numbers)
    assert sorted((*failed, *(claim.numbers or (1,)))) == [*range(1, len(listing.shifts) + 1)]
    assert all(cells_of(claim) <= given for given in given_by(listing, claim.numbers))


@checks("NoPlace", "NoPlaceSoLong")
def _(view, claim):
    assert not places_of(view, claim)
    shape, host = (claim.later, claim.earlier) if claim.is_back else (claim.earlier, claim.later)
    room = claim.room | host
    if claim.kind == "NoPlaceSoLong":
        spans = [len({cell[claim.is_wide] for cell in cells}) for cells in (shape, room)]
        assert spans == [claim.length, claim.space] and claim.length - claim.is_back > claim.space
        return
    ghost = claim.ghost or slid(shape, *claim.figures[0].slide)
    tries = [slid(shape, *shift) for shift in slides(shape, room)]
    assert ghost in tries
    assert claim.misses == len(claim.outside) == len(ghost - room) > claim.is_back
    tries = [one for one in tries if not claim.is_over or host <= one]
    assert not tries or claim.misses == min(len(one - room) for one in tries)


@checks("Matches", "NoMatch")
def _(view, claim):
    assert claim.steps == most_steps(view, claim.earlier, claim.later)
    claim.drawn = [figure.ghost for figure in claim.figures if claim.kind == "Matches"]
    claim.pairs = []
    for shift in slides({min(claim.earlier)}, view.free(claim.later)):
        copy = slid(claim.earlier, *shift)
        if copy <= view.free(claim.later):
            pairs = view.pairs(claim.earlier, claim.later, shift) if claim.steps == 1 else []
            assert not pairs or copy in claim.drawn
            claim.pairs += pairs


@checks("Matched")
def _(view, claim):
    for earlier, later in getattr(claim.told[-1], "pairs", ()):
        assert cells_of(claim) <= (earlier if claim.is_earlier else later)


@checks("Try")
def _(view, claim):
    (cell,), value = claim.guess
    assert cell not in view.open and (cell in view.squares) == value


@checks("CutOff")
def _(view, claim):
    assert not view.sources(cells_of(claim))


@checks("WaysIn")
def _(view, claim):
    assert view.sources(claim.cells) == claim.sources


@checks("WaysToStray", "Bottleneck")
def _(view, claim):
    assert view.sources(claim.stray) == claim.sources


@checks("WaysIn", "WaysToStray", "Bottleneck", "Joined", "TooFarToJoin")
def _(view, claim):
    """An unbroken route runs to each arrow cell that is named, through cells its block may use."""
    start = getattr(claim, "stray", None) or claim.cells
    ends = getattr(claim, "sources", None) or claim.block & view.on_arrows
    assert sorted(route[-1] for route in claim.routes) == sorted(ends)
    for route in claim.routes:
        assert route[0] in start and all(touch({one}, {other}) for one, other in pairwise(route))
        assert {*route} <= view.free({route[-1]})
        assert {*route} <= getattr(claim, "counted", view.grid)
        assert {*route} >= getattr(claim, "outcome", [set()])[0]


@checks("Bottleneck")
def _(view, claim):
    for cell in cells_of(claim):
        assert not any(
            view.can_take(one, claim.stray, inf, {cell}) for one in view.anchors() - {cell}
        )


@checks("TooFar")
def _(view, claim):
    assert claim.sources == claim.told[-1].sources
    rooms = set()
    for source, size in zip(sorted(claim.sources), claim.sizes, strict=True):
        assert view.most({source}) <= size
        rooms |= view.room({source}, size)
    assert rooms == claim.room and not rooms & cells_of(claim)
    assert bool(claim.block) == (len(claim.sources) == 1)
    if claim.block:
        assert claim.sizes == (claim.most,) == (len(view.joined(claim.block)) + claim.spare,)


@checks("TooFarToJoin")
def _(view, claim):
    source, size = min(claim.block & view.on_arrows), len(claim.counted)
    assert view.most(claim.block) <= claim.most < size
    assert not view.can_take(source, claim.stray, size - 1, claim.without[0])
    assert is_joined(claim.counted) and claim.block | claim.stray <= claim.counted


def not_dismissed(view, claim):
    """The arrow cells with a way to a stray square, less those just shown to be too far."""
    left = view.sources(claim.stray)
    for one in takewhile(lambda one: one.kind == "TooFarToJoin", claim.told[::-1]):
        left -= one.block
    return left


@checks("Stranded")
def _(view, claim):
    assert not not_dismissed(view, claim)


@checks("Joined")
def _(view, claim):
    too_far = list(takewhile(lambda one: one.kind == "TooFarToJoin", claim.told[::-1]))
    dropped = set().union(*(one.block for one in too_far if not one.without[0]))
    assert claim.sources == view.sources(claim.stray) - dropped
    assert claim.has_detour == any(one.without[0] for one in too_far)
    assert claim.is_source == (claim.sources == cells_of(claim))
    for source in not_dismissed(view, claim) - cells_of(claim):
        assert not view.can_take(source, claim.stray, inf, cells_of(claim))


@checks("Shapes")
def _(view, claim):
    block, most = claim.block, claim.most or claim.least
    assert view.least(block) >= claim.least
    assert min(view.most(block), len(view.room(block))) <= most
    shapes = view.shapes(block, view.free(block), most)
    assert in_order(figure.cells for figure in claim.figures) == in_order(
        shape for shape in shapes if len(shape) >= claim.least and claim.stray <= shape
    )


@checks("ShapesAgree")
def _(view, claim):
    start = max(at for at, one in enumerate(claim.told) if one.kind == "Shapes")
    failed = [one.number for one in claim.told[start:] if one.kind.startswith("NoPlace")]
    listed = claim.told[start].figures
    assert sorted((*failed, *claim.numbers)) == [*range(1, len(listed) + 1)]
    for shape in (listed[number - 1].cells for number in claim.numbers):
        assert cells_of(claim) <= (shape if claim.is_covered else rim(shape))


def check_parts(puzzle, position, found, counts):
    told = []
    for part in shown_parts(puzzle, position, narrated(puzzle, with_facts(found))):
        view, claim = View(part), part.claim
        claim.kind, claim.told, claim.routes = part.kind, told, part.routes
        try:
            for name in ("block", "other", "later", "earlier", "stray"):
                if cells := getattr(claim, name, None):
                    is_site = len(cells) == 1 and cells <= view.open & view.on_arrows
                    assert is_site or (cells <= view.squares and view.is_whole(cells))
            assert getattr(claim, "outcome", [set()])[0] <= view.open
            assert not getattr(claim, "stray", set()) & view.on_arrows
            for check in CHECKS.get(part.kind, ()):
                check(view, claim)
            counts[part.kind] += 1
        except TooManyShapesError:
            counts["too many shapes to list"] += 1
        except AssertionError as error:
            error.add_note(f"{puzzle.url}\n{GENRE.formats.write_rows(puzzle, part.position)}")
            error.add_note(f"{part.kind}: {part.text} {part.bounds}")
            raise
        told.append(claim)


def planted_puzzles(rng, count):
    """With so few clues that most have several answers, and the steps go as far as they can."""
    for _ in range(count):
        planter = GENRE.planter()(Grid(rng.randint(5, 7), rng.randint(4, 6)), {})
        planted, share = planter.plant(Chance(str(rng.random()))), rng.uniform(0.2, 0.6)
        clues = {c: value for c, value in planted.puzzle.clues().items() if rng.random() < share}
        yield planted.puzzle.with_clues(clues), planted.answer


def test_every_kind_of_claim_has_a_check():
    assert CHECKS.keys() == {kind.__name__ for kind in claims_of(GENRE)}


@pytest.mark.parametrize("batch", range(2))
def test_each_claim_is_true_of_its_picture(batch):
    counts, reasoner = Counter(), GENRE.reasoner()
    for puzzle, answer in planted_puzzles(rng := random.Random(batch), 120):
        scheduler = reasoner.scheduler(puzzle, puzzle.clues(), Limit(), answer)
        trace = trace_of(scheduler, Grade.EXPERT)
        check_parts(puzzle, puzzle.clues(), trace.deductions, counts)
        if trace.finished:
            drawn = {c: value for c, value in answer.items() if value and rng.random() < 0.5}
            position = puzzle.clues() | drawn
            hint = next_move(reasoner, puzzle, position, answer, Limit())
            check_parts(puzzle, position, hint, counts)
    assert counts["too many shapes to list"] < counts.total() / 50
    assert len(CHECKS.keys() & counts.keys()) > 0.8 * len(CHECKS), CHECKS.keys() - counts.keys()


def test_an_arrow_cell_that_no_page_dismisses_is_still_named():
    # r7c5 is in reach of the square on r3c3, though its block would be too small to take it in.
    puzzle, counts = omino.parse("evolmino/7/7/31i90700000f03k00z100000z7gz1u"), Counter()
    found = trace_of(GENRE.reasoner().scheduler(puzzle, puzzle.clues(), Limit())).deductions
    check_parts(puzzle, puzzle.clues(), found, counts)
    assert counts["Joined"]


def test_each_claim_inside_a_deep_what_if_is_true_of_its_picture():
    lesson = next(one for one in GENRE.course().lessons if one.technique_id == "deep-what-if")
    deep = 0
    for puzzle, position in islice(variations(lesson, random.Random(2)), 20):
        found = trace_of(GENRE.reasoner().scheduler(puzzle, position, Limit())).deductions
        deep += sum(step.technique.id == lesson.technique_id for step in found)
        check_parts(puzzle, position, found, Counter())
    assert deep >= 5


def test_a_weaker_bound_is_never_told_after_a_stronger_one():
    retold = 0
    for puzzle, answer in planted_puzzles(random.Random(3), 60):
        scheduler = GENRE.reasoner().scheduler(puzzle, puzzle.clues(), Limit(), answer)
        told = {}
        for fact in with_facts(trace_of(scheduler, Grade.MEDIUM).deductions):
            if isinstance(fact, Fact):
                slack = fact.size if fact.is_upper else -fact.size
                retold += (fact.cell, fact.is_upper) in told
                assert slack < told.get((fact.cell, fact.is_upper), inf)
                told[fact.cell, fact.is_upper] = slack
    assert retold
