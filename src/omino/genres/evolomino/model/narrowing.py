"""Cheap, sound narrowing of where each block can lie, before any clause is built."""

from omino.genres.evolomino.model.blocks import Blocks
from omino.genres.evolomino.model.chains import Chains, NarrowingLevel


class Narrowing:
    """The bounds on blocks and their links. Except in a probe, every answer lies within them."""

    def __init__(self, blocks: Blocks, arrows: list[list[int]]) -> None:
        self.blocks = blocks
        self.arrows = arrows
        self.chains = Chains(blocks)
        self.is_probe = False

    def probe(self, radius: int) -> "Narrowing":
        """A copy that keeps only some answers: those of small blocks, close together."""
        twin = Narrowing(self.blocks.confined(radius), self.arrows)
        twin.chains = self.chains.for_probe(twin.blocks, radius)
        twin.is_probe = True
        return twin

    def narrow_quickly(self) -> int:
        """Narrow what is cheap to narrow. Say about how many shifts that leaves untried."""
        # Sizes alone shrink most rooms, and a small room has few shifts.
        self._apply_rules(NarrowingLevel.SIZES)
        self._apply_rules(NarrowingLevel.QUICK)
        return sum(self.chains.put_off.values())

    def narrow(self) -> None:
        self.blocks.forget_traces()
        self._apply_rules(NarrowingLevel.SIZES)
        self._apply_rules(NarrowingLevel.FULL)

    def _apply_rules(self, level: NarrowingLevel) -> None:
        blocks, quick = self.blocks, level < NarrowingLevel.FULL
        changes = -1
        while changes != blocks.changes:
            changes = blocks.changes
            for arrow in self.arrows:
                blocks.trace(arrow, quick=quick)
                self.chains.follow(arrow, level)
            blocks.claim_squares()
