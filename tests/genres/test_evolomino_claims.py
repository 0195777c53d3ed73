"""Every sentence of an Evolomino's reasons is true of the picture that comes with it."""

import random
from collections import Counter
from itertools import combinations, islice
from math import inf

import pytest

from omino.core.grade import Grade
from omino.core.grid import Grid
from omino.core.limit import Limit
from omino.deduction.hints import next_move
from omino.deduction.reason import Fact
from omino.deduction.trace import trace_of, with_facts
from omino.generator.randomness import Chance
from omino.genres import genre_named
from omino.text.evolomino import WORDING
from omino.walkthrough.narration import narrated
from tests.support.evolomino_view import (
    AFTER,
    BEFORE,
    TooManyShapesError,
    View,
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


@checks("StrayShutIn")
def _(view, claim):
    assert not claim.block & view.on_arrows and not rim(claim.block) & view.open


@checks("RoomFor")
def _(view, claim):
    assert view.room(claim.block) == claim.room and len(claim.room) == claim.size


def fewest_steps(view, earlier, later):
    return 1 + len(view.squares.intersection(view.between(earlier, later)))


def most_steps(view, earlier, later):
    anchors = view.anchors()

    def fitting(cells):
        if not cells:
            return 0
        return max(fitting(cells[1:]), 1 + fitting(cells[2:]) if cells[0] in anchors else 0)

    return 1 + fitting(view.between(earlier, later)[1:-1])


@checks("AtMostNext", "AtMostAfter")
def _(view, claim):
    assert claim.steps == most_steps(view, claim.other, claim.block)
    assert claim.size >= view.most(claim.other) + claim.steps


@checks("AtMostBefore", "AtMostFarBefore")
def _(view, claim):
    assert claim.steps == fewest_steps(view, claim.block, claim.other)
    assert claim.size >= view.most(claim.other) - claim.steps


@checks("AtLeastJustBefore", "AtLeastBefore")
def _(view, claim):
    assert claim.steps == most_steps(view, claim.block, claim.other)
    assert claim.size <= view.least(claim.other) - claim.steps


@checks("AtLeastAfter", "AtLeastFarAfter")
def _(view, claim):
    assert claim.steps == fewest_steps(view, claim.other, claim.block)
    assert claim.size <= view.least(claim.other) + claim.steps


@checks("AtMostNext", "AtMostBefore", "AtLeastJustBefore", "AtLeastAfter")
def _(view, claim):
    assert claim.steps == 1 and claim.other <= view.squares


@checks("NeighbourOn", "OnlyAfter", "OnlyBefore")
def _(view, claim):
    before, after = (view.neighbours(claim.block, side) for side in (BEFORE, AFTER))
    assert claim.cells == before | after
    assert (bool(before), bool(after)) == (claim.kind != "OnlyBefore", claim.kind != "OnlyAfter")


@checks("PreviousOn", "NextOn")
def _(view, claim):
    side = BEFORE if claim.kind == "PreviousOn" else AFTER
    assert view.has_drawn(claim.block, side) and claim.cells == view.neighbours(claim.block, side)


@checks("AtMostEitherWay", "AtLeastEitherWay")
def _(view, claim):
    assert claim.cells == claim.told[-1].cells
    for cell in claim.cells:
        side = AFTER if cell in view.along(claim.block, AFTER) else BEFORE
        assert claim.theirs in (0, claim.size + side)
        if claim.kind == "AtMostEitherWay":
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
    assert all(len(block) > claim.size for block in joined)
    assert set().union(*joined) == claim.block | claim.strays | cells_of(claim)


@checks("MustGrow")
def _(view, claim):
    assert view.least(claim.block) >= claim.size
    assert all(len(view.room(claim.block, without={c})) < claim.size for c in cells_of(claim))


@checks("NoneBefore")
def _(view, claim):
    assert len(claim.block) == 1 >= view.most(claim.block)
    assert cells_of(claim) <= set(view.along(claim.block, BEFORE))


@checks("NoneBetween")
def _(view, claim):
    assert view.least(claim.earlier) >= claim.least >= claim.most - 1
    assert view.most(claim.later) <= claim.most
    assert cells_of(claim) <= set(view.between(claim.earlier, claim.later))


@checks("Cramped")
def _(view, claim):
    assert view.least(claim.earlier) + 1 >= claim.size
    assert cells_of(claim) <= set(view.along(claim.earlier, AFTER))
    assert all(len(view.room({cell})) < claim.size for cell in cells_of(claim))


@checks("NoSize", "NoSizeSoEmpty")
def _(view, claim):
    assert view.least(claim.block) >= claim.least > claim.most >= view.most(claim.block)


@checks("JoinsTooMany")
def _(view, claim):
    assert view.joined(claim.block) == claim.block | claim.strays
    assert len(claim.block | claim.strays) > claim.most >= view.most(claim.block)


@checks("Alone", "AloneSoEmpty")
def _(view, claim):
    lacking = [side for side in (BEFORE, AFTER) if not view.neighbours(claim.block, side)]
    assert len(lacking) == 2 or any(view.has_drawn(claim.block, side) for side in lacking)


@checks("NoSizeSoEmpty", "JoinsTooMany", "AloneSoEmpty", "UnsuitedSoEmpty")
def _(view, claim):
    assert claim.outcome == (claim.block, 0)


@checks("Follows", "WouldFollow")
def _(view, claim):
    earlier, later = claim.earlier & view.on_arrows, claim.later & view.on_arrows
    assert view.neighbours(earlier, AFTER) == later or view.neighbours(later, BEFORE) == earlier
    assert (earlier | later <= view.squares) == (claim.kind == "Follows")


@checks("IfFollows", "TooLargeToFollow", "TooSmallToFollow")
def _(view, claim):
    assert claim.later & view.neighbours(claim.earlier, AFTER)


@checks("TooLargeToFollow")
def _(view, claim):
    assert view.least(claim.later) >= claim.least > claim.most + 1 > view.most(claim.earlier)


@checks("TooSmallToFollow")
def _(view, claim):
    assert view.least(claim.earlier) >= claim.least >= claim.most >= view.most(claim.later)


@checks("WalledRoom", "SizedRoom", "RoomByNeighbour")
def _(view, claim):
    other = view.joined(claim.other)
    assert claim.room == view.room(claim.block, getattr(claim, "size", inf), other | rim(other))
    assert claim.is_shut == (claim.room == view.joined(claim.block))
    if claim.kind == "SizedRoom":
        assert view.most(claim.block) <= claim.size
    elif claim.kind == "RoomByNeighbour":
        assert view.most(claim.other) <= claim.other_size
        assert claim.size - claim.other_size == (1 if claim.block == claim.told[-1].later else -1)


@checks("Places", "NoPlace", "SizedPlaces", "NoSizedPlace")
def _(view, claim):
    earlier, later = view.joined(claim.earlier), view.joined(claim.later)
    places = 0
    for shift in slides({min(earlier)}, claim.room):
        if (copy := slid(earlier, *shift)) <= claim.room:
            whole = view.joined(later | copy)
            spare = getattr(claim, "size", inf) - len(whole)
            is_near = spread(later, claim.room, spare + 1) & view.joined(copy)
            places += bool(whole <= claim.room and spare >= 0 and is_near)
    assert claim.room == claim.told[-1].room
    assert places == claim.places and (places == 0) == claim.kind.startswith("No")


@checks("PlacesBack", "NoPlaceBack", "SizedPlacesBack", "NoSizedPlaceBack")
def _(view, claim):
    earlier, later = view.joined(claim.earlier), view.joined(claim.later)
    places = 0
    for shift in slides(later, claim.room):
        ghost = slid(later, *shift)
        spare = getattr(claim, "size", inf) - len(ghost | earlier)
        if len(ghost - claim.room) <= 1 and spare >= 0:
            places += bool(spread(ghost & view.grid, view.grid, spare + 1) & earlier)
    assert claim.room == claim.told[-1].room
    assert places == claim.places and (places == 0) == claim.kind.startswith("No")


@checks("BestTry", "BestTryBack")
def _(view, claim):
    is_back = claim.kind == "BestTryBack"
    shape = view.joined(claim.later if is_back else claim.earlier)
    tries = [slid(shape, *shift) for shift in slides(shape, claim.room)]
    assert claim.room == claim.told[-1].room and claim.outside == claim.ghost - claim.room
    assert claim.misses == min(len(one - claim.room) for one in tries) > is_back
    assert any(
        one & view.grid == claim.ghost and len(one - claim.room) == claim.misses for one in tries
    )


@checks("Oversized", "OversizedBack")
def _(view, claim):
    is_back = claim.kind == "OversizedBack"
    shape = view.joined(claim.later if is_back else claim.earlier)
    shifts = [by for by in slides(shape, claim.room) if slid(shape, *by) & view.grid == claim.ghost]
    assert shifts and len(shape) - len(claim.ghost & claim.room) <= is_back
    assert claim.size >= min(view.most(claim.later), view.most(claim.earlier) + 1)
    for down, across in shifts:
        shift = (-down, -across) if is_back else (down, across)
        assert not list(view.pairs(claim.earlier, claim.later, shift))


@checks("EarlierRoom")
def _(view, claim):
    later = view.joined(claim.later)
    assert claim.room == view.room(claim.earlier, claim.size - 1, later | rim(later))


@checks("CopyOutside", "EarlierBarred")
def _(view, claim):
    source = getattr(claim, "cells", None) or view.joined(claim.earlier)
    assert claim.outside <= slid(source, *claim.shift) - claim.room
    if claim.kind == "EarlierBarred":
        assert claim.is_off == view.grid.isdisjoint(slid(source, *claim.shift))


@checks("TwoExtra", "TooFewShared", "LaterBarred")
def _(view, claim):
    earlier = view.joined(claim.earlier)
    copy = slid(earlier, *claim.shift)
    assert (claim.room == earlier | copy) == (claim.gain == 0)


ASIDES = ("Oversized", "OversizedBack", "EarlierRoom")
FAILING = ("CopyOutside", "TwoExtra", "TooFewShared")
WORKING = ("PlainPlace", "CopyCovers", "AllShared", "ExtraKnown", "EarlierBarred", "LaterBarred")


@checks(*FAILING, *WORKING)
def _(view, claim):
    down, across = claim.shift
    copy = slid(view.joined(claim.earlier), down, across)
    back = slid(view.joined(claim.later), -down, -across) & view.grid
    assert claim.ghost in (copy, back, copy | back)
    assert claim.number <= claim.told[-claim.number].places
    if claim.kind == "CopyCovers":
        assert claim.cells <= copy


@checks(*FAILING, *WORKING[2:])
def _(view, claim):
    for earlier, later in view.pairs(claim.earlier, claim.later, claim.shift):
        assert claim.kind not in FAILING
        if claim.kind == "AllShared":
            assert (
                len(earlier) == claim.size and earlier | slid(earlier, *claim.shift) == claim.room
            )
        elif claim.kind == "ExtraKnown":
            assert later - slid(earlier, *claim.shift) == claim.extra and claim.cells <= earlier
        else:
            assert not claim.cells & (earlier if claim.kind == "EarlierBarred" else later)


@checks("TooFewShared", "AllShared")
def _(view, claim):
    assert claim.size <= max(view.least(claim.earlier), view.least(claim.later) - 1)


@checks("Covers", "CannotTake")
def _(view, claim):
    assert claim.told[-1].kind not in ("Places", "SizedPlaces", "PlacesBack", "SizedPlacesBack")
    assert claim.outcome[1] == (claim.kind == "Covers")
    assert cells_of(claim) <= (view.room(claim.block) if claim.outcome[1] else rim(claim.block))


@checks("Unsuited", "UnsuitedSoEmpty", "OnlyNeighbour")
def _(view, claim):
    assert claim.told[-1].kind not in WORKING
    assert (claim.block <= view.squares) == (claim.kind != "UnsuitedSoEmpty")
    if claim.kind == "OnlyNeighbour":
        assert cells_of(claim) <= set().union(
            *(view.neighbours(claim.block, side) for side in (BEFORE, AFTER))
        )


@checks("CutOff")
def _(view, claim):
    assert not view.sources(cells_of(claim))


@checks("WaysIn")
def _(view, claim):
    assert view.sources(claim.cells) == claim.sources


@checks("StrayCutOff", "WaysToStray")
def _(view, claim):
    assert view.sources(claim.stray) == getattr(claim, "sources", set())


@checks("Bottleneck")
def _(view, claim):
    for cell in cells_of(claim):
        assert not any(
            view.can_take(one, claim.stray, inf, {cell}) for one in view.anchors() - {cell}
        )


def limits(view, claim):
    sources = sorted(claim.sources)
    sizes = getattr(claim, "sizes", [inf] * len(sources))
    for source, size in zip(sources, sizes, strict=True):
        assert view.most({source}) <= size
        yield source, size


@checks("TooFar")
def _(view, claim):
    rooms = set().union(*(view.room({source}, size) for source, size in limits(view, claim)))
    assert rooms == claim.room and not rooms & claim.cells


@checks("TooFarToJoin")
def _(view, claim):
    assert not any(view.can_take(source, claim.stray, size) for source, size in limits(view, claim))


@checks("OnlyThrough", "SizedOnlyThrough")
def _(view, claim):
    for source, size in limits(view, claim):
        for cell in claim.cells - {source}:
            assert not view.can_take(source, claim.stray, size, {cell})


@checks("Unreached", "Unowned", "Joined", "OnlySource", "Owner")
def _(view, claim):
    """Every source that was named has been dealt with since."""
    start = max(at for at, one in enumerate(claim.told) if one.kind.startswith(("Way", "StrayCut")))
    left = set(getattr(claim.told[start], "sources", ()))
    for one in claim.told[start + 1 :]:
        left -= set().union(
            *(getattr(one, n, ()) for n in ("sources", "block", "later", "earlier"))
        )
    kept = {"OnlySource": lambda: cells_of(claim), "Owner": lambda: claim.block}
    assert left <= kept.get(claim.kind, set)()


@checks("Shapes", "ShapesWithStray")
def _(view, claim):
    block, stray = claim.block, getattr(claim, "stray", set())
    assert view.least(block) >= claim.sizes[0]
    assert min(view.most(block), len(view.room(block))) <= claim.sizes[-1]
    shapes = view.shapes(block, view.free(block), claim.sizes[-1])
    assert claim.shapes == sum(len(shape) in claim.sizes and stray <= shape for shape in shapes)


@checks("PlainShape")
def _(view, claim):
    assert len(claim.block) == claim.size


@checks("NotInNext", "NotFromPrevious")
def _(view, claim):
    size = len(claim.block) + (1 if claim.kind == "NotInNext" else -1)
    tries = [slid(claim.block, *by) & view.grid for by in slides(claim.block, claim.room)]
    assert claim.ghost in tries
    assert len(claim.ghost & claim.room) == max(len(one & claim.room) for one in tries)
    for shape in view.shapes(claim.other, view.free(claim.other), size):
        small, large = sorted((shape, claim.block), key=len)
        assert len(shape) < size or not any(
            slid(small, *by) <= large for by in slides(small, large)
        )


@checks("ShapesAgree", "NoShape")
def _(view, claim):
    told = claim.told[-claim.told[-1].number :]
    assert len(told) == next(one.shapes for one in claim.told[::-1] if hasattr(one, "shapes"))
    left = [one.block for one in told if one.kind == "PlainShape"]
    assert len(left) == getattr(claim, "ways", 0)
    for shape in left:
        cells, value = claim.outcome
        assert cells <= (shape if value else rim(shape))


@checks("Outsider")
def _(view, claim):
    for cell in claim.cells:
        assert view.joined({cell}) & view.on_arrows - claim.block


@checks("Squeezed")
def _(view, claim):
    assert view.least(claim.block) >= claim.size
    for cell in cells_of(claim):
        assert len(view.room(claim.block, without=rim({cell}))) < claim.size


@checks("CopiesTouch")
def _(view, claim):
    places = claim.told[-1 - claim.told[-2].number : -1]
    for one in places:
        assert one.kind in FAILING or cells_of(claim) <= rim(one.ghost)


def check_parts(puzzle, position, found, counts):
    told = []
    for part in shown_parts(puzzle, position, narrated(puzzle, with_facts(found))):
        view, claim = View(part), part.claim
        claim.kind, claim.told = part.kind, told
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
        if part.kind not in ASIDES:
            told.append(claim)


def planted_puzzles(rng, count):
    """With so few clues that most have several answers, and the steps go as far as they can."""
    for _ in range(count):
        planter = GENRE.planter()(Grid(rng.randint(5, 7), rng.randint(4, 6)), {})
        planted, share = planter.plant(Chance(str(rng.random()))), rng.uniform(0.2, 0.6)
        clues = {c: value for c, value in planted.puzzle.clues().items() if rng.random() < share}
        yield planted.puzzle.with_clues(clues), planted.answer


def test_every_kind_of_claim_has_a_check():
    assert CHECKS.keys() == WORDING.sentences.keys()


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


def test_each_claim_inside_a_deep_what_if_is_true_of_its_picture():
    lesson = next(one for one in GENRE.course().lessons if one.technique_id == "deep-what-if")
    deep = 0
    for puzzle, position in islice(variations(lesson, random.Random(2)), 40):
        found = trace_of(GENRE.reasoner().scheduler(puzzle, position, Limit())).deductions
        deep += sum(step.technique.id == lesson.technique_id for step in found)
        check_parts(puzzle, position, found, Counter())
    assert deep >= 5


def test_a_weaker_bound_is_never_told_after_a_stronger_one():
    for puzzle, answer in planted_puzzles(random.Random(3), 60):
        scheduler = GENRE.reasoner().scheduler(puzzle, puzzle.clues(), Limit(), answer)
        told = {}
        for fact in with_facts(trace_of(scheduler, Grade.MEDIUM).deductions):
            if isinstance(fact, Fact):
                slack = fact.size if fact.is_upper else -fact.size
                assert slack < told.get((fact.cell, fact.is_upper), inf)
                told[fact.cell, fact.is_upper] = slack
