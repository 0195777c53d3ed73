"""The owner's picture for the front: read, checked, and made ready to print."""

import io
import math
import warnings
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageCms, ImageOps, UnidentifiedImageError

from omino.books.cover.palette import Colour
from omino.books.cover.sheet import BLEED, Area, Sheet
from omino.books.layout.paper import INCH, Paper
from omino.core.errors import OptionError
from omino.core.files import note_input

# In pixels to an inch. A printer asks for the first, and can show no more than the second.
_COARSEST, _FINEST = 300, 600
_MOST_PIXELS = 80_000_000
_LARGEST_FILE = 200_000_000
# A photo of 3:4 or 2:3 loses less than this on any common upright book.
_MOST_CUT = 1 / 6
# A picture that was made with a bleed on all four sides loses less than this.
_UNNOTICED_CUT = 0.025
# The place of the byte that gives the bits of each sample.
_PNG_DEPTH = 24


class Art(NamedTuple):
    """A PNG or a JPEG in sRGB that is just the front with its bleed, and its main colour."""

    data: bytes
    colour: str
    warning: str | None


class _UnfitError(Exception):
    """What is wrong with a picture, as a sentence about it."""


def read_art(name: str, paper: Paper, behind: Colour) -> Art:
    """`behind` shows through what is transparent."""
    note_input(name)
    front = Sheet(paper, 0).bled_front
    needed = _pixels(front, _COARSEST)
    try:
        image = _opened(name)
        is_photo = image.format != "PNG"
        cut = _cut(image.size, needed)
    except _UnfitError as fault:
        raise OptionError(
            f"cannot use --cover-art {name!r:.200}: {fault}. This front needs a PNG or a JPEG of"
            f" {needed[0]}x{needed[1]} pixels, which is {front.width / INCH:.5g}x"
            f"{front.height / INCH:.5g} in with its bleed at {_COARSEST} dpi"
        ) from None
    warning = None
    if cut > _UNNOTICED_CUT:
        warning = (
            f"{cut:.0%} of --cover-art is cut off, to give it the front's shape: look at the"
            f" cover, or use a picture of {needed[0]}x{needed[1]} pixels"
        )
    image = _in_srgb(image.crop(_kept(image.size, front)), behind)
    if image.width > (finest := _pixels(front, _FINEST))[0]:
        image = image.resize(finest, Image.Resampling.LANCZOS)
    # Writing it afresh also leaves out what a camera noted, such as where the photo was taken.
    image.info.clear()
    stream = io.BytesIO()
    if is_photo:
        image.save(stream, "JPEG", quality=95, subsampling=0)
    else:
        image.save(stream, "PNG", compress_level=1)
    return Art(stream.getvalue(), _main_colour(image), warning)


def _pixels(area: Area, dpi: int) -> tuple[int, int]:
    # Rounding first keeps the noise of a division from asking for one more pixel.
    width, height = (math.ceil(round(side / INCH * dpi, 3)) for side in (area.width, area.height))
    return width, height


def _opened(name: str) -> Image.Image:
    """Decoded, and turned as its camera was held."""
    if not name:
        raise _UnfitError("a file's name cannot be empty")
    try:
        with Path(name).open("rb") as stream:
            data = stream.read(_LARGEST_FILE + 1)
    except FileNotFoundError:
        raise _UnfitError("there is no such file") from None
    except (OSError, ValueError) as error:
        raise _UnfitError(f"it cannot be read ({getattr(error, 'strerror', error)})") from None
    if len(data) > _LARGEST_FILE:
        raise _UnfitError(f"it is too large, at over {_LARGEST_FILE // 10**6} MB")
    try:
        # Pillow warns of odd EXIF fields, and of a size that is refused here anyway.
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(data), formats=("PNG", "JPEG"))
            if image.width * image.height > _MOST_PIXELS:
                raise Image.DecompressionBombError
            ImageOps.exif_transpose(image, in_place=True)
    except UnidentifiedImageError:
        raise _UnfitError("it is not a PNG or a JPEG") from None
    except Image.DecompressionBombError:
        raise _UnfitError(f"it is too large, at over {_MOST_PIXELS // 10**6} megapixels") from None
    except Exception:  # Pillow lets whatever a damaged file causes pass through.
        raise _UnfitError("it is damaged or cut short") from None
    # Pillow narrows colours of 16 bits, but not the one that a PNG names as transparent.
    if isinstance(clear := image.info.get("transparency"), tuple) and data[_PNG_DEPTH] == 16:
        image.info["transparency"] = tuple(level >> 8 for level in clear)
    return image


def _cut(size: tuple[int, int], needed: tuple[int, int]) -> float:
    """The share of a picture that is lost when it fills the front."""
    shorter, longer = sorted(have / need for have, need in zip(size, needed, strict=True))
    if (cut := 1 - shorter / longer) > _MOST_CUT:
        raise _UnfitError(
            f"it has the wrong shape, at {size[0]}x{size[1]} pixels, so {cut:.0%} would be cut off"
        )
    if shorter < 1:
        raise _UnfitError(
            f"it is too small, at {size[0]}x{size[1]} pixels, and would print at"
            f" {int(_COARSEST * shorter)} dpi"
        )
    return cut


def _kept(size: tuple[int, int], front: Area) -> tuple[int, int, int, int]:
    """The part that fills the front, centred on the trimmed front as far as it can be."""
    density = min(size[0] / front.width, size[1] / front.height)
    width, height = (
        math.ceil(front.width * density - 0.01),
        math.ceil(front.height * density - 0.01),
    )
    left = min(size[0] - width, round((size[0] - width + BLEED * density) / 2))
    top = (size[1] - height) // 2
    return left, top, left + width, top + height


def _in_srgb(image: Image.Image, behind: Colour) -> Image.Image:
    profile = image.info.get("icc_profile")
    if image.mode.startswith("I"):
        image = _in_8_bits(image)
    mask = None
    if image.has_transparency_data:
        mask = (image := image.convert("LA" if image.mode[0] in "1L" else "RGBA")).getchannel("A")
    if image.mode != "CMYK":
        image = image.convert("L" if image.mode[0] in "1L" else "RGB")
    image = _through(profile, image) or image.convert("RGB")
    if mask is None:
        return image
    red, green, blue = (round(255 * level) for level in behind)
    return Image.composite(image, Image.new("RGB", image.size, (red, green, blue)), mask)


def _in_8_bits(grey: Image.Image) -> Image.Image:
    """Pillow narrows colours of 16 bits by itself, but would turn such greys white."""
    levels, clear = grey.convert("I"), grey.info.get("transparency")
    tone = levels.point([level >> 8 for level in range(1 << 16)], "L")
    mask = levels.point([255 * (level != clear) for level in range(1 << 16)], "L")
    return Image.merge("LA", (tone, mask))


def _through(profile: bytes | None, image: Image.Image) -> Image.Image | None:
    """None with no profile or a damaged one, which a viewer would pass over too."""
    if not profile:
        return None
    try:
        srgb = ImageCms.createProfile("sRGB")
        return ImageCms.profileToProfile(image, io.BytesIO(profile), srgb, outputMode="RGB")
    except ImageCms.PyCMSError:
        return None


def _main_colour(image: Image.Image) -> str:
    """The digits of the colour that there is most of, where a vivid one counts for more."""
    few = image.resize((48, 48), Image.Resampling.NEAREST).quantize(8).convert("RGB")
    pixels = few.tobytes()
    colours = [pixels[start : start + 3] for start in range(0, len(pixels), 3)]
    best = max(
        sorted(set(colours)), key=lambda one: colours.count(one) * (40 + max(one) - min(one))
    )
    return f"#{best.hex()}"
