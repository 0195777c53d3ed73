"""A quick guess at paths that join the pieces of a first block. To find none proves nothing."""

from random import Random

from omino.core.limit import Limit
from omino.genres.evolomino.model.sparse.plane import Plane
from omino.prover.masks import Mask, spots

_DETOUR_SHARE = 0.3


def routed(
    plane: Plane, core: Mask, room: Mask, clear: list[int], chance: Random, limit: Limit
) -> Mask | None:
    """A connected block between the core and the room, clear of its copies under these shifts."""
    if chance.random() < _DETOUR_SHARE:
        # The shortest way may pass a square of another block on the wrong side.
        detour = 1 << chance.choice(spots(room))
        core |= detour
        room &= ~plane.shadow(detour, clear)
    tree = chance.choice(plane.pieces(core))
    # A slanting path suits short shifts. One with long straight runs leaves more room for others.
    order = chance.sample(plane.steps, 4)
    slants = chance.random() < 0.5
    while (tree := plane.flood(tree, core)) != core:
        limit.spend(2 * plane.effort)
        layers, reached = [tree], tree
        while not reached & core & ~tree:
            layer = plane.spread(reached) & room & ~reached
            if not layer:
                return None
            layers.append(layer)
            reached |= layer
        spot = goal = chance.choice(spots(layers.pop() & core))
        for layer in reversed(layers) if slants else ():
            goal = next(goal + step for step in order if layer >> goal + step & 1)
        for layer in layers[:0:-1]:
            ahead = [spot + step for step in order if (layer & room) >> spot + step & 1]
            if not ahead:
                break  # The path's own copies are in the way, so look again from here.
            spot = min(ahead, key=lambda s: _square(plane, s - goal)) if slants else ahead[0]
            core |= 1 << spot
            room &= ~plane.shadow(1 << spot, clear)
    return core


def _square(plane: Plane, shift: int) -> int:
    down, right = plane.down_and_right(shift)
    return down * down + right * right
