"""The lead: the long or giant chain that a theme lays first, and that the others fit around."""

from dataclasses import replace

from omino.core.bitboard import union
from omino.generator.randomness import Chance
from omino.genres.evolomino.generator.answers.growth import Growth
from omino.genres.evolomino.generator.answers.layout import Layout
from omino.genres.evolomino.generator.answers.motifs import Motifs, long_motifs
from omino.genres.evolomino.generator.answers.taste import Taste

_MOST_TRIES = 400
_COMPARED = 3
_TRIES_PER_SET_OF_MOTIFS = 20
# An arrow needs about this many cells for each block after its first.
_CELLS_PER_LINK = 2.6
# The cost of a cell that a lead keeps from other chains, and does not use.
_SPOILED_CELL = 3


def with_lead(
    empty: Layout, taste: Taste, chance: Chance, *, blocks: int, sizes: range
) -> Layout | None:
    """The best of a few leads of so many blocks or more, whose last has one of these sizes."""
    bits, growth = empty.bits, Growth(empty.bits, chance)
    judged = replace(taste, further=0)
    # Giant blocks need more room between them.
    length = round(_CELLS_PER_LINK * (blocks - 1) + 1 + (sizes.start - blocks) / 4)
    passable = empty.passable()
    found: list[Layout] = []
    for tried in range(_MOST_TRIES):
        if not tried % _TRIES_PER_SET_OF_MOTIFS:
            motifs = Motifs(empty.partners, chance, 0, long_motifs(length, bits.grid, chance))
        if not (arrows := motifs.propose(chance.cell(bits.all), passable, passable)):
            continue
        layout = empty.copy()
        for arrow in arrows:
            layout.put(arrow)
        chain = growth.chain(arrows[0], layout.room(), sizes[-1])
        if len(chain.blocks) < blocks or chain.blocks[-1].bit_count() < sizes.start:
            continue
        layout.put(arrows[0], chain)
        for arrow in arrows[1:]:
            layout.put(arrow, growth.chain(arrow, layout.room(), taste.largest))
        if all(chain.blocks for chain in layout.chains.values()):
            layout.lead = union(map(sum, arrows))
            found.append(layout)
            if len(found) == _COMPARED:
                break

    def worth(layout: Layout) -> int:
        spoiled = (bits.grow(layout.squares) | layout.on_arrows) & ~layout.squares
        return judged.around(layout, bits.all) - _SPOILED_CELL * spoiled.bit_count()

    return max(found, key=worth, default=None)
