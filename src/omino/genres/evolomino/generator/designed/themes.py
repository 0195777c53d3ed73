"""The themes: what each asks of a puzzle, and which one a code picks."""

from math import sqrt

from omino.core.errors import OptionError
from omino.core.grid import Grid
from omino.generator.randomness import Chance
from omino.generator.recipe import Recipe
from omino.generator.symmetry import NO_SYMMETRY
from omino.genres.evolomino.generator.answers.decoys import first_decoy
from omino.genres.evolomino.generator.answers.layout import Layout
from omino.genres.evolomino.generator.answers.reflection import Reflection
from omino.genres.evolomino.generator.capacity import may_hold_chain
from omino.genres.evolomino.generator.options import (
    ARROWS,
    CHAIN,
    GIANT,
    HALF_TURN,
    MAX_BLOCK,
    PINWHEEL,
    SOLO,
    SYMMETRY,
    THEME,
    TURN,
)
from omino.languages.messages import Message
from omino.languages.names import choice_name

# From this side up there is room for blocks whose shapes matter.
SIDE_FOR_SHAPE = 5
# A block of two squares grows from a single one, which has no shape to get wrong.
BLOCK_FOR_SHAPE = 3

_MOST_BLOCKS = 8
_LARGEST_GIANT = 24
# How often a code picks each theme, and on grids of which areas. Smaller grids have so few layouts
# with a theme that codes would share puzzles.
_PICKS = {
    None: (3, range(10_001)),
    CHAIN: (5, range(25, 10_001)),
    GIANT: (3, range(42, 226)),
    TURN: (3, range(25, 10_001)),
    PINWHEEL: (2, range(48, 226)),
    SOLO: (2, range(25, 65)),
}


def chain_length(grid: Grid) -> int:
    """The fewest blocks on the long arrow of `chain`: 4 at 7×7, and 6 at 10×10."""
    return min(_MOST_BLOCKS, max(3, round(2 * (sqrt(grid.area) - 1) / 3)))


def giant_size(grid: Grid) -> int:
    """The fewest squares in the largest block of `giant`: 10 at 8×8, and 12 at 10×10."""
    return min(_LARGEST_GIANT, round(sqrt(grid.area)) + 2)


def largest_needed(theme: str | None, grid: Grid) -> int:
    """How large a block a theme cannot do without."""
    sizes = {CHAIN: chain_length(grid), GIANT: giant_size(grid), TURN: BLOCK_FOR_SHAPE}
    return sizes.get(theme or "", 2)


def has_theme(theme: str | None, layout: Layout) -> bool:
    grid = layout.bits.grid
    if theme == CHAIN:
        return any(len(chain.blocks) >= chain_length(grid) for chain in layout.chains.values())
    if theme == GIANT:
        return layout.largest_block() >= giant_size(grid)
    if theme == TURN:
        return first_decoy(layout, is_turned=True) is not None
    if theme == PINWHEEL:
        closed = Reflection(layout.bits, HALF_TURN).closed
        return closed(layout.on_arrows) == layout.on_arrows and closed(layout.black) == layout.black
    return theme != SOLO or len(layout.chains) == 1


def require_possible(recipe: Recipe) -> None:
    """Refuse a theme that the other options plainly rule out."""
    settings = dict(recipe.settings)
    if not (theme := THEME.value_in(settings)):
        return
    needed, name = largest_needed(theme, recipe.grid), choice_name(THEME.name, theme)
    if (MAX_BLOCK.value_in(settings) or needed) < needed:
        raise OptionError(
            Message("refusal-theme-block", size=recipe.grid, theme=name, least=needed)
        )
    least_sizes = {CHAIN: range(1, needed + 1), GIANT: range(needed - 1, needed + 1)}
    if theme in least_sizes and not may_hold_chain(recipe.grid, least_sizes[theme]):
        raise OptionError(Message("refusal-theme-room", size=recipe.grid, theme=name))
    if theme == SOLO and ARROWS.value_in(settings) not in (None, 1):
        raise OptionError(Message("refusal-theme-solo"))
    symmetry = SYMMETRY.value_in(settings)
    if theme == PINWHEEL and symmetry not in (NO_SYMMETRY, HALF_TURN, "quarter"):
        raise OptionError(
            Message("refusal-theme-pinwheel", symmetry=choice_name(SYMMETRY.name, symmetry))
        )


def may_need_shape(recipe: Recipe) -> bool:
    largest = MAX_BLOCK.value_in(dict(recipe.settings)) or BLOCK_FOR_SHAPE
    has_room = min(recipe.grid.width, recipe.grid.height) >= SIDE_FOR_SHAPE
    return has_room and largest >= BLOCK_FOR_SHAPE and not recipe.is_quick


def must_need_shape(recipe: Recipe) -> bool:
    """A draft or an option may leave no room for shape. It wins once a search has found none."""
    return may_need_shape(recipe) and not _is_constrained(recipe)


def _is_constrained(recipe: Recipe) -> bool:
    named = dict(recipe.settings)
    return bool(recipe.draft or recipe.teach) or ARROWS.name in named or SYMMETRY.name in named


def picked_theme(recipe: Recipe, chance: Chance) -> str | None:
    """A theme for a recipe that names none. Options that shape the layout are its idea already."""
    grid, settings = recipe.grid, dict(recipe.settings)
    if _is_constrained(recipe) or min(grid.width, grid.height) < SIDE_FOR_SHAPE:
        return None
    largest = MAX_BLOCK.value_in(settings) or grid.area
    weights = [
        weight * (not theme or (grid.area in areas and largest_needed(theme, grid) <= largest))
        for theme, (weight, areas) in _PICKS.items()
    ]
    return list(_PICKS)[chance.weighted(weights)]
