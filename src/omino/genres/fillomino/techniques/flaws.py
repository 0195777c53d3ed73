"""What the variants' rules on shapes find wrong with a group, as sets of cells."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from omino.core.bitboard import BitGrid, Cells, each, index_of, lowest, union
from omino.core.grid import Cell
from omino.genres.fillomino.variants.extra_rules import ExtraRules
from omino.genres.fillomino.variants.geometry import rim
from omino.genres.fillomino.variants.variant import Fault, Variant
from omino.languages.messages import Message

_MOST_REMEMBERED = 50_000
_LARGEST_WIDEST, _MOST_WIDEST, _MOST_SEEN = 6, 4, 40


class Flaw(NamedTuple):
    """Cells that break a variant's rule, unless their region takes one of `lacks`."""

    cells: Cells
    lacks: Cells
    variant: Variant
    clause: Message | None
    is_need: bool
    is_by_size: bool
    """Whether a region of another size could hold the cells."""


class Flaws:
    """All the boards of a puzzle share one. It remembers each shape that it has judged."""

    def __init__(self, rules: ExtraRules, bits: BitGrid, marks: tuple[tuple[Cell, str], ...]):
        self._rules, self._bits, self._marks = rules, bits, dict(marks)
        self._known = _memory(rules, bits.stride, marks)
        self.marked = bits.set_of(self._marks)

    def of(self, group: Cells, number: int | None) -> list[Flaw]:
        """The flaws of connected cells, in a region of this size or of any. The plainest is first.

        A flaw that any further cell would mend is left out while the group must grow anyway.
        """
        # Without marks, a shape has the same flaws wherever it lies.
        shift = 0 if self._marks else index_of(lowest(group))
        if (found := self._known.get(key := (group >> shift, number))) is None:
            if len(self._known) >= _MOST_REMEMBERED:
                self._known.clear()
            found = self._known[key] = self._judged(group, number, shift)
        if not found:
            return found
        stride, inside = self._bits.stride, self._bits.all
        return [
            Flaw(one.cells << shift >> stride, one.lacks << shift >> stride & inside, *one[2:])
            for one in found
        ]

    def lasting(self, group: Cells, number: int, free: Cells) -> Flaw | None:
        """A flaw that none of the `free` cells can mend."""
        return next((flaw for flaw in self.of(group, number) if not flaw.lacks & free), None)

    def widest(self, cell: Cells, inside: Cells) -> list[Cells]:
        """A few small shapes, one of which holds any allowed region over a cell. Or else none."""
        # Every part of an allowed region is free of flaws that no cell inside could mend.
        waiting, seen, widest = [cell], {cell: True}, []
        while waiting:
            part, can_grow = waiting.pop(), False
            for larger in (part | side for side in each(self._bits.rim(part) & inside)):
                if larger not in seen:
                    seen[larger] = all(one.lacks & inside for one in self.of(larger, None))
                    waiting += [larger] * seen[larger]
                can_grow |= seen[larger]
            widest += [part] * (not can_grow)
            if part.bit_count() > _LARGEST_WIDEST or len(seen) > _MOST_SEEN:
                return []
        return sorted(widest) if len(widest) <= _MOST_WIDEST else []

    def _judged(self, group: Cells, number: int | None, shift: int) -> list[Flaw]:
        cells, marks = frozenset(self._bits.cells(group)), self._marks
        stride, is_full = self._bits.stride, len(cells) == number

        def relative(some: Iterable[Cell]) -> Cells:
            # A spare row on top holds the places above the group.
            return union(1 << (row + 1) * stride + col - shift for row, col in some)

        def flaw(variant: Variant, fault: Fault, *, is_by_size: bool = False) -> Flaw:
            lacks = 0 if is_full else relative(fault.lacks)
            told = variant, fault.clause or variant.clause, bool(fault.lacks)
            return Flaw(relative(fault.cells), lacks, *told, is_by_size and not is_full)

        needs, by_size = [], []
        for variant in self._rules.on_shapes:
            if variant.breaches and (fault := next(variant.breaches(cells, number, marks), None)):
                if always := next(variant.breaches(cells, None, marks), None):
                    return [flaw(variant, always)]
                by_size.append(flaw(variant, fault, is_by_size=True))
            for fault in variant.needs(cells, marks) if variant.needs else ():
                if is_full or number is None or not set(fault.lacks).issuperset(rim(cells)):
                    needs.append(flaw(variant, fault))
        return needs + by_size


@lru_cache(maxsize=16)
def _memory(*_puzzle: object) -> dict[tuple[Cells, int | None], list[Flaw]]:
    """Puzzles with the same rules, width and marks share what has been judged."""
    return {}


def common_clause(flaws: Iterable[Flaw]) -> Message | None:
    """The one rule that all these flaws break, or nothing if they are of several variants."""
    clauses = {flaw.clause: flaw.variant.clause for flaw in flaws}
    names = set(clauses if len(clauses) == 1 else clauses.values())
    return names.pop() if len(names) == 1 else None
