"""A check for each claim about the centre of a region that a half turn leaves as it was.

Each tests what its page says of its picture, and then its conclusion against every region that the
group could end as.
"""

from omino.core.grid import Cell
from tests.support.fillomino_claims import CHECKS, checks, latest, since

_EARLIER_CLAIMS = set(CHECKS)
_FAILURES = ("Unpaired", "CentreCramped", "CentreTooLarge")


def _turned(cells, centre):
    return {Cell(centre.row - row, centre.col - col) for row, col in cells}


def _centre_of(cells):
    return Cell(*(min(axis) + max(axis) for axis in zip(*cells, strict=True)))


def _middle(centre):
    return set() if centre.row % 2 or centre.col % 2 else {Cell(centre.row // 2, centre.col // 2)}


@checks("TurnedCopy")
def _(_picture, claim, _before):
    own, turned = (shape.cells for shape in claim.shapes)
    corners = Cell(min(own).row + max(turned).row, min(own).col + max(turned).col)
    assert own == claim.group and _turned(own, corners) == turned


@checks("Centres", "NoCentre")
def _(picture, claim, before):
    assert before[0].group == claim.group and claim.is_odd == claim.number % 2
    claim.reach = picture.reach(claim.group, claim.number)
    assert claim.reach == claim.room | claim.group
    ways = [way for way in picture.ways(claim.group, claim.number) if len(way) == claim.number]
    claim.regions = [way for way in ways if _turned(way, _centre_of(way)) == way]
    assert set(map(_centre_of, claim.regions)) <= set(claim.centres)
    assert all(_turned(claim.group, centre) <= claim.reach for centre in claim.centres)
    assert bool(claim.centres) == (claim.kind == "Centres")


def _about(claim, before):
    """The room of the claim's group, and the regions about its centre that suit its page."""
    listed = latest(before, "Centres")
    assert (claim.group, claim.count) == (listed.group, len(listed.centres))
    assert claim.centre == listed.centres[claim.place - 1]
    assert _turned(claim.group, claim.centre) <= claim.copy
    guess, avoided = (vars(claim).get(name, [set()])[0] for name in ("guess", "avoided"))
    regions = [one for one in listed.regions if _centre_of(one) == claim.centre and guess <= one]
    assert all(claim.copy <= one for one in regions)
    claim.needs, claim.shuts = avoided, guess
    claim.fails = claim.kind in _FAILURES and not guess | avoided
    return listed.reach, [one for one in regions if not one & avoided]


@checks("CentreCovers", "OnlyCentreCovers")
def _(_picture, claim, before):
    _about(claim, before)
    claim.needs = vars(claim).get("cells") or claim.outcome[0]
    assert claim.needs <= claim.copy and (claim.kind == "CentreCovers" or claim.count == 1)


@checks("CentreShuts", "OnlyCentreShuts")
def _(picture, claim, before):
    reach, _ = _about(claim, before)
    claim.shuts = vars(claim).get("cells") or claim.outcome[0]
    assert claim.shuts <= picture.rim(claim.group) and claim.room | claim.group == reach
    assert not _turned(claim.shuts, claim.centre) & reach
    assert claim.kind == "CentreShuts" or claim.count == 1


@checks("Unpaired")
def _(picture, claim, before):
    reach, regions = _about(claim, before)
    assert claim.cell <= picture.holding(claim.number) | claim.guess[0]
    assert claim.cell <= picture.rim(claim.group | claim.copy | claim.guess[0] - claim.cell)
    if claim.is_centre:
        assert claim.cell == _middle(claim.centre) and claim.number % 2 == 0
    else:
        assert not _turned(claim.cell, claim.centre) & reach
    assert not regions and claim.room | claim.group == reach


@checks("CentreCramped")
def _(picture, claim, before):
    _, regions = _about(claim, before)
    shown = claim.room | claim.group
    usable = picture.spread(claim.group, shown & _turned(shown, claim.centre))
    assert usable == claim.usable | claim.group and not regions
    assert claim.copy - usable if claim.is_cut_off else len(usable) < claim.number


@checks("CentreTooLarge")
def _(picture, claim, before):
    _, regions = _about(claim, before)
    cells = claim.group | claim.copy | claim.guess[0] | claim.link
    assert picture.spread(claim.group, cells) == cells and claim.link <= claim.room
    assert len(cells) == claim.total > claim.number and not regions


@checks("NoCentreLeft", "EveryCentreTakes", "NoCentreTakes")
def _(_picture, claim, before):
    listed, pages = since(before, "Centres")
    assert [page.centre for page in reversed(pages)] == list(listed.centres)
    left = [page for page in reversed(pages) if not page.fails]
    assert bool(left) == (claim.kind != "NoCentreLeft")
    for page in left:
        cells = page.needs if claim.kind == "EveryCentreTakes" else page.shuts
        assert claim.outcome == (cells, listed.number)
    assert claim.centres == tuple(page.centre for page in left or reversed(pages))


CENTRE_CLAIMS = CHECKS.keys() - _EARLIER_CLAIMS
