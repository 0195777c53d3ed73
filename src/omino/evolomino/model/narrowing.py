"""Cheap, sound narrowing of where each block can lie, before any clause is built."""

from omino.evolomino.model.blocks import Blocks
from omino.evolomino.model.chains import Chains, Effort


class Narrowing:
    """Blocks and links. With no radius, every answer of the position stays inside them."""

    def __init__(self, blocks: Blocks, arrows: list[list[int]], radius: int | None = None) -> None:
        self.blocks = blocks
        self.arrows = arrows
        self.chains = Chains(blocks, radius)
        self.is_trial = radius is not None

    def trial(self, radius: int) -> "Narrowing":
        """A copy that keeps only some answers: those of small blocks, close together."""
        return Narrowing(self.blocks.confined(radius), self.arrows, radius)

    def narrow_in_haste(self) -> bool:
        """Narrow what is cheap to narrow. Say whether that was everything."""
        # Sizes alone shrink most rooms, and a small room has few shifts.
        self._apply_rules(Effort.SIZES)
        self._apply_rules(Effort.HASTY)
        return not self.chains.put_off

    def narrow(self) -> None:
        self.blocks.forget_haste()
        self._apply_rules(Effort.FULL)

    def _apply_rules(self, effort: Effort) -> None:
        blocks, hasty = self.blocks, effort < Effort.FULL
        changes = -1
        while changes != blocks.changes:
            changes = blocks.changes
            for arrow in self.arrows:
                blocks.trace(arrow, hasty=hasty)
                self.chains.follow(arrow, effort)
            blocks.claim_squares()
