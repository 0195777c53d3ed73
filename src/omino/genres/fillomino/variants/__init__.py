"""The registry of Fillomino's variants. Each is one module here, and one line below."""

from importlib import import_module

from omino.genres.fillomino.variants.variant import Variant

_MODULES = (
    "trinudo",
    "all_odd",
    "all_even",
    "no_rectangles",
    "all_rectangles",
    "no_2x2",
    "symmetry_area",
    "snake_pit",
    "nonconsecutive",
    "checkered",
)

_LISTED: list[Variant] = [import_module(f"{__name__}.{module}").VARIANT for module in _MODULES]
VARIANTS = {variant.name: variant for variant in _LISTED}
