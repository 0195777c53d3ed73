"""Each part of an explanation as its picture shows it, in plain sets, for checking its claim."""

from dataclasses import fields
from types import SimpleNamespace
from typing import get_type_hints

from omino.core.grid import Cell
from omino.deduction.reason import Figure
from omino.walkthrough.paging import SoFar


def shown_parts(puzzle, position, illustrated_steps):
    """For each claim: its `kind` of claim, the `claim`'s fields, and what its picture holds.

    Cells are sets of `Cell`, and cells with a value are a pair. `position` has what is supposed.
    """
    position = dict(position)
    for illustrated in illustrated_steps:
        pages = zip(illustrated.step.parts, illustrated.illustrations, strict=True)
        for part, picture in ((part, one) for part, page in pages for one in page.claims):
            if isinstance(picture.claim, SoFar):
                # It claims nothing new: the stages before it have shown each of its entries.
                continue
            assert position.keys().isdisjoint(picture.supposed), part.text
            yield SimpleNamespace(
                puzzle=puzzle,
                text=part.text,
                kind=type(picture.claim).__name__,
                claim=_in_plain_sets(puzzle, picture.claim),
                position=position | picture.supposed,
                struck=set(picture.struck),
                bounds=set(picture.bounds),
                routes=picture.routes,
            )
        position |= illustrated.entries


def _in_plain_sets(puzzle, claim):
    def cells(bits):
        places = (place for place in range(bits.bit_length()) if bits >> place & 1)
        return frozenset(Cell(*divmod(place, puzzle.width + 1)) for place in places)

    plain, types = {}, get_type_hints(type(claim), include_extras=True)
    for name in (field.name for field in fields(claim)):
        held = getattr(claim, name)
        notes = getattr(types[name], "__metadata__", ())
        if Figure in notes:
            sets = ("cells", "letter_of", "numbered", "ghost", "broken", "room")
            held = [one._replace(**{at: cells(getattr(one, at)) for at in sets}) for one in held]
        elif notes:
            held = (cells(held[0]), held[1]) if isinstance(held, tuple) else cells(held)
        plain[name] = held
    return SimpleNamespace(**plain)
