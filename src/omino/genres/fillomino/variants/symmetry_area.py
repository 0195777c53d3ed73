"""Symmetry Area: every region looks the same upside down."""

from collections import Counter
from collections.abc import Iterator

from omino.genres.fillomino.variants.geometry import rim
from omino.genres.fillomino.variants.variant import Fault, Group, MarkAt, Picture, Variant

_LOPSIDED = "In this puzzle a half turn leaves each region as it was, but not the one at {place}."
_TOO_FEW = (
    "In this puzzle a half turn leaves each region as it was, but the group at {place} would need"
    " too many cells for that."
)
# Trying every centre takes a look at each pair of cells, so a larger group waits until it is full.
_LARGEST_TRIED = 32


def _needs(group: Group, _: MarkAt) -> Iterator[Fault]:
    # A half turn reverses the reading order.
    cells = sorted(group)
    pairs = zip(cells, reversed(cells), strict=True)
    if len({(one.row + other.row, one.col + other.col) for one, other in pairs}) > 1:
        yield Fault(tuple(cells), _LOPSIDED, rim(group))


def _breaches(group: Group, size: int | None, _: MarkAt) -> Iterator[Fault]:
    # The region holds the group and its turned copy. Those share a cell for each pair of cells
    # whose middle is the centre of the turn.
    if size is not None and size / 2 < len(group) <= _LARGEST_TRIED:
        centres = Counter((a.row + b.row, a.col + b.col) for a in group for b in group)
        if 2 * len(group) - max(centres.values()) > size:
            yield Fault(tuple(sorted(group)), _TOO_FEW)


VARIANT = Variant(
    name="symmetry-area",
    title="Symmetry Area",
    spellings="symm?(?:etry|etric|etrical)? areas?|シンメトリーエリア",
    words="symmetry|symmetric(?:al)?|symmetrie|symmetrisch(?:e[rs]?)?",
    link_name="symmarea",
    sentence="A half turn leaves each region as it was.",
    clause="a half turn leaves each region as it was",
    rule="not symmetric",
    right=Picture("2 1 4 4 / 2 4 4 2 / 3 3 3 2", "Each shape is the same upside down."),
    wrong=Picture("2 4 4 4 / 2 1 4 2 / 3 3 3 2", "Upside down, the 4s would point up."),
    breaches=_breaches,
    needs=_needs,
)
