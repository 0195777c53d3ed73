"""What a design means by its numbers: a few values, a run such as 1 2 3 4, or a repeat."""

from collections.abc import Sequence
from dataclasses import replace

from omino.core.bitboard import BitGrid, Cells, each
from omino.core.grade import Grade
from omino.generator.randomness import Chance
from omino.genres.fillomino.generator.designed.motifs import Shape
from omino.genres.fillomino.generator.numbering.taste import Taste, costs_of
from omino.genres.fillomino.generator.options import USUAL_LARGEST

# How often each number is the largest that is printed.
_TOPS = {4: 1, 5: 4, 6: 10, 7: 10, 8: 6, 9: 5}
_TOPS_BY_GRADE = {Grade.EASY: {4: 2, 5: 5, 6: 2}, Grade.EXPERT: {6: 3, 7: 4, 8: 2, 9: 1}}
# Now and then a puzzle makes a point of the few values that it uses.
_PALETTES = (
    (2, 3, 4),
    (3, 4, 5),
    (1, 3, 5),
    (1, 2, 4, 6),
    (1, 3, 5, 7),
    (2, 3, 4, 5),
    (3, 4, 5, 6),
)
_SHARE_WITH_PALETTE = 0.08
_SHARE_WITH_WISHES = 0.7
_CELLS_PER_WISH = 9
_CELLS_PER_LARGE_REGION = 70


def palette(taste: Taste, grade: Grade, grid_area: int, chance: Chance) -> Taste:
    """The same taste, for only some of its numbers."""
    tops = _TOPS_BY_GRADE.get(grade, _TOPS)
    top = min(list(tops)[chance.weighted(list(tops.values()))], 4 + grid_area // 12)
    numbers: Sequence[int] = range(1, top + 1)
    if grade is not Grade.EXPERT and chance.fraction() < _SHARE_WITH_PALETTE:
        numbers = chance.choice(_PALETTES)
    chosen = [number for number in numbers if number in taste.costs and number <= top]
    return replace(taste, costs=costs_of(chosen)) if len(chosen) >= 3 else taste


def wishes(
    bits: BitGrid, families: Sequence[Sequence[Shape]], numbers: Sequence[int], chance: Chance
) -> dict[Cells, int]:
    """Numbers for a few families of pieces. The search grants those that it can."""
    wished: dict[Cells, int] = {}
    if chance.fraction() >= _SHARE_WITH_WISHES:
        return wished
    play = chance.choice((_run, _run, _repeat))
    for family in chance.shuffled(families):
        cells = [bits.bit(cell) for piece in family for cell in piece]
        if len(wished) + len(cells) <= bits.grid.area // _CELLS_PER_WISH + 1:
            wished |= zip(cells, play(bits, family, numbers, chance), strict=False)
    return wished


def large_wishes(bits: BitGrid, pattern: Cells, largest: int, chance: Chance) -> dict[Cells, int]:
    """A few regions past the usual sizes, if those are allowed. Each gets clues that lie close."""
    wished: dict[Cells, int] = {}
    spare = min(largest, bits.grid.area // 3) - USUAL_LARGEST
    for _ in range(1 + bits.grid.area // _CELLS_PER_LARGE_REGION if spare > 0 and pattern else 0):
        size = USUAL_LARGEST + 1 + chance.below(spare)
        near = bits.flood_until(chance.cell(pattern), bits.all, size // 2) & pattern
        wished |= dict.fromkeys(each(near), size)
    return wished


def _run(
    _bits: BitGrid, family: Sequence[Shape], numbers: Sequence[int], chance: Chance
) -> list[int]:
    """Counting along each piece or, if they are short, through them all."""
    length = len(family[0])
    whole = length * len(family)
    counted = whole if length < 3 and whole <= len(numbers) else length
    if not 2 <= counted <= len(numbers):
        return []
    start = chance.choice((0, chance.below(len(numbers) - counted + 1)))
    return list(numbers[start : start + counted]) * (whole // counted)


def _repeat(
    bits: BitGrid, family: Sequence[Shape], numbers: Sequence[int], chance: Chance
) -> list[int]:
    """One number all through each piece. Cells that are joined need one that is large enough."""
    joined = max(part.bit_count() for part in bits.parts(bits.set_of(family[0])))
    fitting = [number for number in numbers if number > joined or joined == 1]
    return [chance.choice(fitting)] * len(family[0]) * len(family) if fitting else []
