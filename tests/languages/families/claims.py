from omino.deduction.reason import Claim
from omino.deduction.what_if import Suppose
from omino.genres import GENRES
from omino.text.sentences import claim_id
from omino.walkthrough.paging import SoFar

_ONLY_BASES = {"Compared", "Routed", "Run", "Spread"}


def _kinds(base):
    for kind in base.__subclasses__():
        if not kind.__name__.startswith("_") and kind.__name__ not in _ONLY_BASES:
            yield kind
        yield from _kinds(kind)


def claims_of(genre):
    """The kinds of claim that are a genre's own."""
    genre.reasoner()
    return {one for one in _kinds(Claim) if one.__module__.startswith(f"omino.genres.{genre.name}")}


_SHARED = {one for one in _kinds(Claim) if one.__module__ == Suppose.__module__} | {SoFar}
# A supposition has no sentence of its own, as the next page opens with it.
SAID = {
    claim_id(genre.name, kind): (genre, kind)
    for genre in GENRES
    for kind in claims_of(genre) | _SHARED
    if not issubclass(kind, Suppose) or kind.is_heading
}
IDS = set(SAID)
