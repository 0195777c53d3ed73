"""A Fillomino in plain text, for a reasoning model."""

import re

from omino.core.grid import Cell
from omino.core.words import rc_name
from omino.genres.fillomino.puzzle import Fillomino
from omino.genres.parts.prompting import DOTS, PLACES, Prompting, grid_text
from omino.languages.catalogue import ENGLISH
from omino.languages.messages import speaking

_RULES = """\
Write a whole number, 1 or more, in every empty cell. The printed numbers stay. Cells with the \
same number that share a side form a region.
1. Each region has exactly as many cells as its number. So two regions of one size never share \
a side, though they may meet at a corner.
2. A region may hold one printed number, several, or none."""
_HOLES = "A # is a hole. It is in no region, and nothing touches through it. Write 0 for it."
_PICTURED_HOLES = """\
A place that is black, or that lies outside the grid's outline, is a hole. It is in no region, \
and nothing touches through it. Write 0 for it."""


def _printed(puzzle: Fillomino) -> list[str]:
    # A `?` constrains nothing, so it is shown as the empty cell that it is to a solver.
    paragraphs = [
        "In the grid, a number is printed in its cell, and . is an empty cell.",
        grid_text(puzzle.grid, {**puzzle.clues(), **dict.fromkeys(puzzle.holes, "#")}),
    ]
    paragraphs += _variant_rules(puzzle)
    if puzzle.marks:
        nouns = {kind: mark.noun.capitalize() for kind, mark in puzzle.extra_rules.marks.items()}
        paragraphs += [
            f"These cells are marked. {PLACES}",
            "\n".join(f"{nouns[kind]}: {rc_name(cell)}" for cell, kind in puzzle.marks),
        ]
    if puzzle.holes:
        paragraphs.append(_HOLES)
    if puzzle.borders:
        pairs = (" and ".join(map(rc_name, border)) for border in sorted(puzzle.borders))
        paragraphs += [
            f"The two cells at each of these borders hold different numbers. {PLACES}",
            "\n".join(f"Border: {pair}" for pair in pairs),
        ]
    return paragraphs


def _pictured(puzzle: Fillomino) -> list[str]:
    signs = [
        (puzzle.hidden, "A cell with a ? may hold any number, as an empty cell may."),
        (puzzle.holes, _PICTURED_HOLES),
        (puzzle.borders, "The two cells at a thick line inside the grid hold different numbers."),
    ]
    return [*_variant_rules(puzzle), *(meaning for printed, meaning in signs if printed)]


@speaking(ENGLISH)
def _variant_rules(puzzle: Fillomino) -> list[str]:
    return [variant.in_prompt or variant.sentence for variant in puzzle.extra_rules]


def _cell(puzzle: Fillomino) -> re.Pattern[str]:
    # A reply may copy a hole as the prompt or the terminal shows it.
    holes = "|#|▓▓▓|▓" if puzzle.holes else ""
    return re.compile(f"[0-9]{{1,6}}|[.?_{DOTS}-]{holes}")


def _usual_sign(_puzzle: Fillomino, _place: Cell, sign: str) -> str:
    return sign if sign.isdecimal() else "."


PROMPTING = Prompting(
    rules=_RULES,
    printed=_printed,
    pictured=_pictured,
    answer_form="Write the number of every cell, the printed ones too.",
    cell=_cell,
    usual_sign=_usual_sign,
)
