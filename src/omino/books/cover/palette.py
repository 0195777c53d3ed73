"""The colours of a cover, which all follow from the one that the user chose."""

import colorsys
import re
from dataclasses import dataclass
from typing import NamedTuple, Self

from omino.books.cover.options import COLOURS
from omino.core.errors import OptionError

_LEGIBLE = 4.5


class Colour(NamedTuple):
    red: float
    green: float
    blue: float

    @classmethod
    def of(cls, digits: str) -> Self:
        return cls(*(level / 255 for level in bytes.fromhex(digits)))

    def mixed(self, other: "Colour", share: float) -> "Colour":
        return Colour(*(a + (b - a) * share for a, b in zip(self, other, strict=True)))

    def toned(self, lightness: float) -> "Colour":
        """The same hue at another lightness."""
        hue, _, saturation = colorsys.rgb_to_hls(*self)
        return Colour(*colorsys.hls_to_rgb(hue, lightness, saturation))

    def legible_on(self, ground: "Colour", contrast: float = _LEGIBLE) -> "Colour":
        """Itself, or as much darker or lighter as it must be to be read there."""
        end = max(WHITE, BLACK, key=ground.contrast)
        steps = (self.mixed(end, step / 10) for step in range(11))
        return next((one for one in steps if one.contrast(ground) >= contrast), end)

    def contrast(self, other: "Colour") -> float:
        """The ratio that WCAG defines, from 1 to 21."""
        darker, lighter = sorted((self._luminance(), other._luminance()))
        return (lighter + 0.05) / (darker + 0.05)

    def _luminance(self) -> float:
        r, g, b = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in self)
        return float(0.2126 * r + 0.7152 * g + 0.0722 * b)


WHITE, BLACK = Colour(1, 1, 1), Colour(0, 0, 0)
# For the shapes of an answer. Black figures read well on each of them.
BRIGHTS = tuple(
    map(Colour.of, ("ffcf3f", "ff8f70", "6fd6c0", "7fbfff", "c9a7f5", "b5e06a", "ffa9cb", "ffb054"))
)


@dataclass(frozen=True)
class Palette:
    """`text` and `accent` can be read on the `ground`."""

    ground: Colour
    text: Colour
    accent: Colour
    deep: Colour
    tones: tuple[Colour, ...]
    """Near the ground, for the pattern that lies on it."""

    @classmethod
    def named(cls, name: str) -> Self:
        ground = colour_named(name)
        hue, lightness, saturation = colorsys.rgb_to_hls(*ground)
        deep = Colour(*colorsys.hls_to_rgb(hue, min(0.13, 0.55 * lightness), 0.8 * saturation))
        text = next(one for one in (WHITE, deep, BLACK) if one.contrast(ground) >= _LEGIBLE)
        if text != WHITE:
            shade = Colour(*colorsys.hls_to_rgb(hue, 0.7 * lightness, saturation))
            tones = ground.mixed(WHITE, 0.35), ground.mixed(shade, 0.2), ground.mixed(shade, 0.4)
            return cls(ground, text, text, deep, tones)
        yellows = (BRIGHTS[0].mixed(WHITE, step / 4) for step in range(5))
        accent = next(one for one in yellows if one.contrast(ground) >= 3.5)
        glow = Colour(*colorsys.hls_to_rgb(hue, lightness + 0.25, saturation))
        tones = ground.mixed(glow, 0.22), ground.mixed(glow, 0.45), ground.mixed(deep, 0.4)
        return cls(ground, text, accent, deep, tones)


def colour_named(name: str) -> Colour:
    word = name.strip().lower()
    if match := re.fullmatch(r"#?([0-9a-f]{6}|[0-9a-f]{3})", COLOURS.get(word, word)):
        digits = match[1]
        return Colour.of(digits if len(digits) == 6 else "".join(digit * 2 for digit in digits))
    raise OptionError(
        f"unknown --cover-colour {name!r:.40}: use {', '.join(COLOURS)} or digits such as '#1d4e89'"
    )
