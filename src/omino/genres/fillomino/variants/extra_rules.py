"""The variants of one puzzle, asked as one."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from math import gcd

from omino.core.errors import PuzzleError
from omino.core.grid import Cell
from omino.core.words import listed
from omino.genres.fillomino.variants import VARIANTS
from omino.genres.fillomino.variants.variant import Fault, Group, MarkAt, Variant


class ExtraRules:
    """It is false for a plain puzzle, and iterates over its variants in the order of the names."""

    def __init__(self, names: tuple[str, ...]) -> None:
        for name in names:
            if name not in VARIANTS:
                raise PuzzleError(f"unknown variant {name!r:.40}: use {listed(VARIANTS, 'or')}")
        self._variants = [VARIANTS[name] for name in names]
        self.largest = min((one.largest for one in self if one.largest), default=None)
        self.marks = {mark.kind: mark for one in self for mark in one.marks}
        self.on_sizes = [one for one in self if one.largest or one.allows_size]
        self.on_shapes = [one for one in self if one.breaches or one.needs]
        self.half_turn_clause = next((one.clause for one in self if one.has_centres), None)
        self.on_neighbours = [one for one in self if one.may_touch]
        self.on_layout = [one for one in self if one.layout_faults]

    def __iter__(self) -> Iterator[Variant]:
        return iter(self._variants)

    def __bool__(self) -> bool:
        return bool(self._variants)

    def against_size(self, size: int) -> Variant | None:
        """The first variant that allows no region of this size."""
        for one in self.on_sizes:
            if not one.has_size(size):
                return one
        return None

    def against_touch(self, size: int, other: int) -> Variant | None:
        """The first variant that keeps regions of these two different sizes from sharing a side."""
        for one in self.on_neighbours:
            if one.may_touch and not one.may_touch(size, other):
                return one
        return None

    def breaches(self, group: Group, size: int | None, marks: MarkAt) -> Iterator[Fault]:
        for one in self.on_shapes:
            if one.breaches:
                yield from one.breaches(group, size, marks)

    def shape_faults(self, group: Group, size: int | None, marks: MarkAt) -> Iterator[Fault]:
        for one in self.on_shapes:
            yield from one.shape_faults(group, size, marks)

    def allows_region(self, region: Group, marks: MarkAt) -> bool:
        return not (self.against_size(len(region)) or any(self.shape_faults(region, None, marks)))

    def layout_faults(self, labels: Mapping[Cell, int]) -> Iterator[Fault]:
        for one in self.on_layout:
            if one.layout_faults:
                yield from one.layout_faults(labels)

    def may_fill(self, cell_count: int) -> bool:
        """False if the allowed regions plainly cannot add up to this many cells."""
        if any(other.name in one.excludes for one in self for other in self):
            return False
        step = self.size_step(cell_count)
        return step > 0 and cell_count % step == 0

    def size_step(self, cell_count: int) -> int:
        """The greatest common divisor of the allowed sizes up to this one, or 0 for none."""
        step = 0
        for size in range(1, cell_count + 1):
            if not self.against_size(size) and (step := gcd(step, size)) == 1:
                break
        return step


@lru_cache(maxsize=64)
def extra_rules(names: tuple[str, ...]) -> ExtraRules:
    """Raise PuzzleError for an unknown name."""
    return ExtraRules(names)
