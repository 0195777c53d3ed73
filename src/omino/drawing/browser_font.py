"""How wide text is that a browser will draw, where no font file is at hand to measure.

The widths are Roboto's, so lines break as in a PDF. The browser fits its own font to each line.
"""

import unicodedata

REGULAR, BOLD = "browser-regular", "browser-bold"

LETTERS = "".join(map(chr, range(32, 127))) + "·×’–ß„“”…"
# For each of the letters, in hundredths of the font's size.
_LISTED = {
    REGULAR: (
        "25 26 32 62 56 73 62 17 34 35 43 57 20 28 26 41 56 56 56 56 56 56 56 56 56 56 24 21 51 "
        "55 52 47 90 65 62 65 66 57 55 68 71 27 55 63 54 87 71 69 63 69 62 59 60 65 64 89 63 60 "
        "60 27 41 27 42 45 31 54 56 52 56 53 35 56 55 24 24 51 24 88 55 57 56 57 34 52 33 55 48 "
        "75 50 47 50 34 24 34 68 26 53 20 66 59 34 35 36 67"
    ),
    BOLD: (
        "25 27 32 60 57 74 66 16 35 35 45 55 24 39 29 37 57 57 57 57 57 57 57 57 57 57 28 26 51 "
        "57 52 50 90 67 64 65 65 56 55 68 71 29 56 63 54 88 71 69 65 69 64 61 62 66 65 87 64 62 "
        "61 28 42 28 44 45 33 54 56 52 56 54 36 57 56 27 26 53 27 87 56 57 56 56 36 51 34 56 51 "
        "73 51 50 51 33 25 33 65 30 53 23 63 63 40 41 41 74"
    ),
}
_WIDTHS = {
    font: dict(zip(LETTERS, map(int, listed.split()), strict=True))
    for font, listed in _LISTED.items()
}
_NARROW_GUESS, _WIDE_GUESS = 58, 100


def width(font: str, text: str) -> float:
    """At size 1."""
    return sum(_WIDTHS[font].get(letter) or _guess(font, letter) for letter in text) / 100


def _guess(font: str, letter: str) -> int:
    # An accent adds no width, and a no-break space is as wide as any other.
    plain = unicodedata.normalize("NFD", letter)[0].replace("\u00a0", " ")
    if plain in _WIDTHS[font]:
        return _WIDTHS[font][plain]
    # Signs such as ◇ and ① come from a Japanese font, in which they fill a square.
    is_sign = unicodedata.category(letter) in ("So", "No")
    is_wide = is_sign or unicodedata.east_asian_width(letter) in ("W", "F")
    return _WIDE_GUESS if is_wide else _NARROW_GUESS
