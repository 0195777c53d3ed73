"""What people call Fillomino's variants and other genres, in each spelling that omino knows.

A spelling is a regular expression in small letters. A space in it also stands for a hyphen, an
underscore or nothing, so "snake pit" covers "Snake-Pit" and "snakepit".
"""

import re
from typing import NamedTuple

from omino.genres.fillomino import variants


class Name(NamedTuple):
    id: str
    spellings: str = ""
    """Words that mean this wherever they stand in a title, parted by `|`."""
    words: str = ""
    """Everyday words, which mean it only beside a genre's name, as in "Liar Fillomino"."""


PLAIN = (
    Name("fillomino", "fil+omino(?:s|es)?|polyominous|allied occupation|フィルオミノ|филломино"),
    Name("evolomino", "evolo?mino(?:s|es)?|シンカミノ"),
)

BUILT = tuple(Name(one.name, one.spellings, one.words) for one in variants.VARIANTS.values())

HOLES = Name("holes", "", "holes")
"""Holes are no rule, but a grid that lacks them is not the puzzle that its title means."""
SOME_VARIANT = Name("variant", "", "variant[se]?|variations?")

_NOT_BUILT = (
    Name("even-odd", "", "evens? (?:[/&]|and|or)? odds?|odds? (?:[/&]|and|or)? evens?|parity"),
    Name("wafusuma", "wafusuma|和フスマ"),
    Name("cipher", "", "c[iy]pher(?:ed)?|coded|crypto|encrypted|krypto"),
    Name("consecutive", "", "consecutive"),
    Name("greater-than", "", "(?:greater|less) than|inequality|futoshiki|größer kleiner"),
    Name("hexagonal", "", "hex(?:a|agons?|agonal)?|triangular|toroidal|torus|cylindrical"),
    Name("killer", "", "killer|sums?|summen|products?|cages?"),
    Name("kropki", "kropki"),
    Name("liar", "", "liars?|lying|lügner|knapp daneben|off by one|wrogn"),
    Name("loop", "", "loop"),
    Name("matching", "", "matching|unique shapes?|no repeats?|no row or col(?:umn)? repeats"),
    Name("primes", "", "primes?|primzahl(?:en)?"),
    Name("sentry", "", "sentry|sentries|anti (?:knight|king)|thermo(?:meters?)?"),
    Name("skyscrapers", "", "skyscrapers?"),
    Name("snake", "", "snakes?|schlangen?"),
    Name("star", "", "stars?"),
    Name("walls", "", "walls|blocks"),
    Name("hybrid", "", "hybrid"),
    HOLES,
    SOME_VARIANT,
)

# The first name that fits wins, and "even odd" must not be read as "even".
VARIANTS = (*(name for name in _NOT_BUILT if name.id not in variants.VARIANTS), *BUILT)

# Their grids may hold only numbers, and then look just like a Fillomino. Here an everyday word
# counts only if the title says no more, as in "Cave 12".
OTHER_GENRES = (
    Name("akari", "akari|light up|bijutsukan|美術館"),
    Name("cave", "", "cave|corral|bag"),
    Name("five-cells", "", "(?:four|five) cells|palisade"),
    Name("hashi", "hashi(?:wokakero)?|橋をかけろ", "bridges"),
    Name("hidato", "hidato|hidoku|numbrix|rikudo"),
    Name("hitori", "hitori|ひとりにしてくれ"),
    Name("kenken", "ken ken|calcudoku|mathdoku"),
    Name("kuromasu", "kuromasu|kurodoko"),
    Name("mosaic", "fill a pix", "mosaic"),
    Name("numberlink", "number link|arukone|ナンバーリンク"),
    Name("nurikabe", "nurikabe|ぬりかべ"),
    Name("ripple-effect", "ripple effect|hakyuu|波及効果"),
    Name("shikaku", "sh?ikaku|四角に切れ"),
    Name("skyscrapers", "", "skyscrapers?|towers"),
    Name("slitherlink", "slither link|スリザーリンク", "fences|loopy|rundweg"),
    Name("sudoku", "su doku|number place|数独|ナンプレ"),
    Name("suguru", "suguru", "tectonic"),
    Name("takuzu", "takuzu|binairo"),
    Name("tents", "", "tents"),
    *(
        Name(spelling.replace(" ", "-"), spelling)
        for spelling in re.split(
            ", ",
            "aqre, aquapelago, araf, canal view, choco banana, chocona, cojun, country road,"
            " dominosa, double choco, fillmat, fillodoku, fobidoshi, futoshiki, geradeweg,"
            " heteromino, heyawake, kakuro, kuroshuto, kurotto, latin square, makaro, masyu,"
            " minesweeper, mochikoro, mochinyoro, nanro, nawabari, nonogram, norinori, nuribou,"
            " nurimisaki, pentominous, renban, sashigane, shakashaka, shimaguni, shingoki,"
            " star battle, str8ts, sukoro, tapa, tasquare, tatamibari, tetrominous, usotatami,"
            " yajilin",
        )
    ),
)
