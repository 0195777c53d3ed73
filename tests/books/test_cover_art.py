"""The owner's picture as the front of a cover."""

import io
import struct
import zlib
from pathlib import Path

import pytest
from PIL import ExifTags, Image, ImageCms

import omino
from omino.books.cover.options import STYLES
from omino.genres.parts.genre import Genre
from tests.support.command import run
from tests.support.covers import BOTH, made, picture, squeezed, text_between

pytestmark = pytest.mark.usefixtures("specimens_made_once")

# A front of 5 by 5 inches with its bleed, at 300 dpi.
SIZE = 1538, 1575
RED, GREEN, BLUE, WHITE = (200, 30, 30), (30, 160, 60), (20, 40, 180), (255, 255, 255)


def quarters(*colours, mode="RGB", size=SIZE):
    image = Image.new(mode, (2, 2))
    image.putdata(colours or [RED, GREEN, BLUE, WHITE])
    return image.resize(size, Image.Resampling.NEAREST)


def assert_quarters(name, *expected, **options):
    omino.book(BOTH[3:], "book.pdf", cover="cover.pdf", paper="5x5", cover_art=name, **options)
    image = picture()
    # These are the very corners of the front with its bleed.
    found = [image.getpixel((image.width - x, y)) for y in (0, 376) for x in (367, 2)]
    assert found == [pytest.approx(one, abs=4) for one in expected or [RED, GREEN, BLUE, WHITE]]


def png(size, depth, kind, rows, *chunks):
    """Pillow writes no colours of 16 bits, and no picture that it cannot hold."""
    header = struct.pack(">2I5B", *size, depth, kind, 0, 0, 0)
    parts = [b"IHDR" + header, *chunks, b"IDAT" + zlib.compress(rows, 1), b"IEND"]
    framed = (
        struct.pack(">I", len(one) - 4) + one + struct.pack(">I", zlib.crc32(one)) for one in parts
    )
    return b"\x89PNG\r\n\x1a\n" + b"".join(framed)


def saved(image, kind):
    image.save(stream := io.BytesIO(), kind)
    return stream.getvalue()


@pytest.mark.parametrize("style", STYLES)
def test_the_picture_fills_the_front_and_its_bleed_with_nothing_on_it(style):
    quarters().save("front.jpg")
    _, page = made(
        BOTH[3:], paper="5x5", cover_art="front.jpg", cover_style=style, large_print=True
    )
    (image,) = page.images
    assert image["srcsize"] == SIZE
    place = [image[side] for side in ("x0", "top", "x1", "bottom")]
    assert place == pytest.approx([page.width - 369, 0, page.width, page.height], abs=0.01)
    assert not text_between(page, page.width - 369, page.width)
    assert "LARGEPRINT" in squeezed(text_between(page, 0, 369))


@pytest.mark.parametrize(
    ("tag", "held"),
    [(3, "ROTATE_180"), (6, "ROTATE_90"), (8, "ROTATE_270"), (2, "FLIP_LEFT_RIGHT")],
)
def test_a_phones_photo_stands_upright_and_its_notes_stay_private(tag, held):
    exif = Image.Exif()
    exif.update({ExifTags.Base.Orientation: tag, ExifTags.Base.ImageDescription: "At home"})
    quarters().transpose(Image.Transpose[held]).save("photo.jpg", exif=exif, comment="At home")
    assert_quarters("photo.jpg")
    assert b"At home" not in Path("cover.pdf").read_bytes()


def test_inks_come_out_as_their_colours():
    quarters().convert("CMYK").save("inks.jpg", quality=95)
    assert_quarters("inks.jpg")


def test_a_colour_profile_is_obeyed_and_a_damaged_one_is_passed_over():
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = profile.replace(b"rXYZ", b"?XYZ").replace(b"bXYZ", b"rXYZ").replace(b"?XYZ", b"bXYZ")
    quarters().save("swapped.jpg", icc_profile=swapped, quality=95)
    assert_quarters("swapped.jpg", RED[::-1], GREEN[::-1], BLUE[::-1], WHITE)
    quarters().save("damaged.jpg", icc_profile=profile[:99], quality=95)
    assert_quarters("damaged.jpg")


def test_what_is_transparent_shows_white_or_the_given_colour():
    quarters((*RED, 255), (0, 0, 0, 0), (0, 0, 0, 128), (*BLUE, 255), mode="RGBA").save("a.png")
    assert_quarters("a.png", RED, WHITE, (127, 127, 127), BLUE)
    assert b"/SMask" not in Path("cover.pdf").read_bytes()
    indexed = quarters(0, 1, 2, 3, mode="P")
    indexed.putpalette([*RED, *GREEN, *BLUE, *WHITE])
    indexed.save("p.png", transparency=1)
    assert_quarters("p.png", RED, (255, 255, 0), BLUE, WHITE, cover_colour="#ff0")


@pytest.mark.parametrize("kind", [0, 2], ids=["grey", "colour"])
def test_16_bits_keep_their_tones_and_their_transparent_one(kind):
    def pixel(level):
        return struct.pack(">H", level) * (kind + 1)

    pairs = (0x2000, 0x8000), (0xC000, 0x4011)
    rows = (b"\0" + pixel(one) * 800 + pixel(other) * 800 for one, other in pairs)
    data = png((1600, 1600), 16, kind, b"".join(row * 800 for row in rows), b"tRNS" + pixel(0x4011))
    Path("deep.png").write_bytes(data)
    assert_quarters("deep.png", (32,) * 3, (128,) * 3, (192,) * 3, WHITE)


def test_a_picture_of_nearly_the_shape_is_cut_and_never_stretched():
    image = Image.new("RGB", (1800, 1575), RED)
    image.paste(BLUE, (600, 487, 1200, 1087))
    image.save("wide.jpg")
    book = omino.book(BOTH[3:], "book.pdf", cover="cover.pdf", paper="5x5", cover_art="wide.jpg")
    assert [one for one in book.warnings if one.startswith("15% of --cover-art is cut off")]
    assert tuple(bytes.fromhex(book.cover_colour[1:])) == pytest.approx(RED, abs=3)
    front = (sheet := picture()).crop((sheet.width - 369, 9, sheet.width - 9, 369))
    square = front.getchannel("B").point(lambda level: 255 * (level > 100)).getbbox()
    assert square == pytest.approx((108, 108, 252, 252), abs=1.5)


FAULTS = {
    "too small, at 1800x2700 pixels, and would print at 291 dpi": lambda: saved(
        Image.new("1", (1800, 2700)), "PNG"
    ),
    "wrong shape, at 4032x3024 pixels": lambda: saved(Image.new("1", (4032, 3024)), "PNG"),
    "too large, at over 80 megapixels": lambda: png((8000, 12000), 8, 2, b""),
    "it is too large": lambda: png((40000, 60000), 8, 2, b""),
    "damaged or cut short": lambda: saved(quarters(), "JPEG")[:9000],
    "it is not a PNG or a JPEG": lambda: saved(Image.new("L", (9, 9)), "GIF"),
    "not a PNG": lambda: b"",
    "there is no such file": None,
}


@pytest.mark.parametrize("cause", FAULTS)
def test_an_unfit_picture_gets_one_line_before_any_puzzle_is_made(cause, monkeypatch):
    monkeypatch.setattr(Genre, "make", lambda *_: pytest.fail("a puzzle was made"))
    if FAULTS[cause]:
        Path("a.png").write_bytes(FAULTS[cause]())
    done = run(
        "book", "--genre", "fillomino", "--cover", "c.pdf", "--cover-art", "a.png", "-o", "b.pdf"
    )
    assert (done.code, done.err.count("\n")) == (2, 1)
    assert cause in done.err
    assert "1838x2775 pixels" in done.err
    assert not list(Path().glob("*.pdf"))


def test_a_toml_file_finds_the_picture_beside_itself_and_python_gives_the_same_bytes():
    Path("mine").mkdir()
    quarters().save(art := Path("mine/front.jpg"))
    keys = "cover = 'c.pdf'\ncover_art = 'front.jpg'\ncover-style = 'classic'\npaper = '5x5'"
    Path("mine/book.toml").write_text(keys)
    assert run("book", BOTH[3], "--config", "mine/book.toml", "-o", "b.pdf").code == 0
    made(BOTH[3:], paper="5x5", cover_art=art, cover_style="classic")
    assert Path("mine/c.pdf").read_bytes() == Path("cover.pdf").read_bytes()


@pytest.mark.parametrize(("book", "cover"), [("art.pdf", "c.pdf"), ("b.pdf", "art.pdf")])
def test_the_picture_is_never_replaced(book, cover):
    Path("art.pdf").write_bytes(data := saved(quarters(), "JPEG"))
    done = run(
        "book", BOTH[3], "--paper", "5x5", "--cover-art", "art.pdf", "--cover", cover, "-o", book
    )
    assert (done.code, "this command reads it" in done.err) == (2, True)
    with pytest.raises(OSError, match="this command reads it"):
        omino.book(BOTH[3:], book, paper="5x5", cover_art="art.pdf", cover=cover)
    assert Path("art.pdf").read_bytes() == data


def test_an_empty_name_is_not_taken_for_a_folder():
    with pytest.raises(omino.OptionError, match="name cannot be empty"):
        omino.book(["fillomino/4/1/3h1"], "b.pdf", cover="c.pdf", cover_art="")
