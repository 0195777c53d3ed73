"""The rules page of each variant, from what its module declares."""

from string import ascii_lowercase

from omino.drawing.grid_scene import Marks
from omino.genres.fillomino.puzzle import Fillomino
from omino.genres.fillomino.rules import broken_rules
from omino.genres.fillomino.ui.examples import signs_in
from omino.genres.fillomino.variants.variant import Picture, Variant
from omino.genres.parts.course import Example
from omino.genres.parts.primer import VariantPage


def page_of(variant: Variant) -> VariantPage[Fillomino]:
    return VariantPage(
        variant.name,
        variant.title,
        variant.sentence,
        str(variant.brief or variant.sentence),
        variant.link_name or variant.link_flag or variant.name,
        _example(variant, variant.right),
        _example(variant, variant.wrong),
    )


def _example(variant: Variant, picture: Picture) -> Example[Fillomino]:
    """The rules themselves say which cells to mark."""
    grid, signs = signs_in(picture.rows)
    position = {cell: int(sign.rstrip(ascii_lowercase)) for cell, sign in signs.items()}
    kinds = {mark.kind[0]: mark.kind for mark in variant.marks}
    marks = tuple((cell, kinds[sign[-1]]) for cell, sign in signs.items() if not sign.isdecimal())
    puzzle = Fillomino(grid, marks=marks, variants=(variant.name,))
    broken = broken_rules(puzzle, position)
    cells = {cell for one in broken for cell in one.cells}
    rule = broken[0].rule if broken else None
    return Example(puzzle, position, Marks(cells), str(picture.caption), rule)
