"""What must hold in every look of a cover, measured from its PDF."""

import ctypes
import math
from itertools import combinations
from pathlib import Path

import pypdfium2
import pytest
from PIL import ImageChops, ImageFilter, ImageStat
from pypdfium2 import raw

import omino
from omino.books.cover.options import STYLES
from omino.books.cover.sheet import Area
from tests.support.covers import BOTH, STRIPS, picture, squeezed

pytestmark = pytest.mark.usefixtures("specimens_made_once")

LONG = "Émile’s Very Long Book of Jigsaw-Like Puzzles for Adults and Clever Teens, " * 4
CASES = {
    "mixed": (BOTH, (6, 9), {"title": "Quay Ångström", "author": "Your Name"}),
    "large print": (BOTH, (8.5, 11), {"title": "Z", "large_print": True}),
    "fillomino": (BOTH[1::2], (5, 8), {"title": "Donaudampfschifffahrtsrätselbuchsammlung"}),
    "evolomino": (BOTH[::2], (8.25, 6), {"title": "Ǎ ἀρχή\nII", "subtitle": "", "blurb": ""}),
    "japanese": (
        BOTH[1::2],
        (5, 8),
        {"title": "はじめての「フィルオミノ」100問", "author": "山田"},
    ),
    "crowded": (
        BOTH,
        (5, 5),
        {"title": LONG.strip(), "subtitle": LONG[:140], "author": LONG[:90], "large_print": True},
    ),
}


def written(puzzles=BOTH, **options):
    """The book's page count, and the width of its cover."""
    book = omino.book(puzzles, "book.pdf", cover="cover.pdf", **options)
    with pypdfium2.PdfDocument("cover.pdf") as pages:
        return book.page_count, pages[0].get_width()


def letters():
    """Each with the box of its own outline, which pdfplumber does not know."""
    with pypdfium2.PdfDocument("cover.pdf") as pages:
        height, text = pages[0].get_height(), pages[0].get_textpage()
        return [
            (letter, Area(left, height - top, right - left, top - bottom))
            for place in range(text.count_chars())
            if (letter := chr(raw.FPDFText_GetUnicode(text, place))).strip()
            for left, bottom, right, top in [text.get_charbox(place)]
        ]


def text_between(left, right):
    # PDFium marks a hyphen at the end of a line with a character of its own.
    return "".join(one for one, box in letters() if left < box.middle < right).replace("\2", "-")


def is_black(read_colour, thing):
    levels = [ctypes.c_uint() for _ in range(4)]
    read_colour(thing, *levels)
    return not any(level.value for level in levels[:3])


def is_of_a_grid(thing):
    """Only a genre's scene is painted in pure black."""
    fills, strokes = ctypes.c_int(1), ctypes.c_int(0)
    if thing.type == raw.FPDF_PAGEOBJ_PATH:
        raw.FPDFPath_GetDrawMode(thing, fills, strokes)
    return (fills.value and is_black(raw.FPDFPageObj_GetFillColor, thing)) or (
        strokes.value and is_black(raw.FPDFPageObj_GetStrokeColor, thing)
    )


def lies_on_top(is_chosen):
    """Whether the cover looks the same when some of it is painted last."""
    with pypdfium2.PdfDocument("cover.pdf") as pages:
        page = pages[0]
        before = page.render().to_pil().convert("RGB")
        for thing in [one for one in page.get_objects() if is_chosen(one)]:
            page.remove_obj(thing)
            page.insert_obj(thing)
        return not ImageChops.difference(before, page.render().to_pil().convert("RGB")).getbbox()


def type_sizes():
    """Of each letter as it is set, before any turn."""
    with pypdfium2.PdfDocument("cover.pdf") as pages:
        texts = pages[0].get_objects([raw.FPDF_PAGEOBJ_TEXT])
        return [thing.get_font_size() for thing in texts]


@pytest.mark.parametrize("case", CASES)
@pytest.mark.parametrize("style", STYLES)
def test_all_is_whole_and_clear_of_the_edges_the_folds_and_the_barcode(style, case):
    puzzles, (width, height), options = CASES[case]
    _, whole = written(puzzles, cover_style=style, paper=f"{width}x{height}", **options)
    back = Area(9, 9, 72 * width, 72 * height)
    front = back._replace(left=whole - 9 - back.width)
    barcode = Area(back.right - 18 - 144, back.bottom - 18 - 86.4, 144, 86.4)
    for _, box in letters():
        safe = (back if box.left < back.right else front).grown(-18)
        assert safe.left <= box.left <= box.right <= safe.right
        assert safe.top <= box.top <= box.bottom <= safe.bottom
        assert not box.meets(barcode.grown(2))
    place = barcode.grown(-1)
    blank = picture().crop((place.left, place.top, place.right, place.bottom))
    assert [colour for _, colour in blank.getcolors()] == [(255, 255, 255)]
    on_the_front = text_between(front.left, whole)
    for name in ("title", "subtitle", "author"):
        assert squeezed(options.get(name, "")) in on_the_front
    assert ("LARGEPRINT" in on_the_front) == ("large_print" in options)
    assert min(type_sizes()) >= (13.99 if case == "large print" else 7)
    assert lies_on_top(is_of_a_grid), "something hides a clue"
    assert lies_on_top(lambda thing: thing.type == raw.FPDF_PAGEOBJ_TEXT), "something hides a text"


@pytest.mark.parametrize("style", STYLES)
def test_a_cover_for_kdp_keeps_its_rules(style):
    options = {"title": "Jiggy Émile", "author": "Your Name", "per_page": 1, "answers": False}
    pages, whole = written([*BOTH[:3], *STRIPS[:110]], cover_style=style, printer="kdp", **options)
    assert whole == pytest.approx(72 * (12.25 + pages * 0.002252), abs=0.01)
    left, right = 441, whole - 441
    assert text_between(left, right).lower() == "jiggyémileyourname"
    for _, box in letters():
        if left - 18 < box.middle < right + 18:
            assert left + 4.49 <= box.left < box.right <= right - 4.49
    assert min(type_sizes()) >= 7
    with pypdfium2.PdfDocument("cover.pdf") as sheet:
        assert not any(sheet.get_metadata_dict().values())
        for path in sheet[0].get_objects([raw.FPDF_PAGEOBJ_PATH]):
            fills, strokes, weight = ctypes.c_int(), ctypes.c_int(), ctypes.c_float()
            raw.FPDFPath_GetDrawMode(path, fills, strokes)
            raw.FPDFPageObj_GetStrokeWidth(path, weight)
            a, b, c, d, _, _ = path.get_matrix().get()
            assert not strokes.value or weight.value * math.hypot(b, d) >= 0.7499 * math.hypot(a, c)
    data = Path("cover.pdf").read_bytes()
    assert not [word for word in (b"/SMask", b"/ca ", b"/CA ", b"/Annots") if word in data]
    assert data.count(b"/FontFile2") == data.count(b"/BaseFont")
    image = picture()
    for x in (0, image.width - 2):
        for y in (0, image.height - 2):
            assert image.getpixel((x, y)) != (255, 255, 255), "the colour must fill the bleed"


def test_the_looks_differ_in_type_and_in_drawing_even_in_one_colour():
    fonts, drawings = [], []
    for style in STYLES:
        written(cover_style=style, cover_colour="navy", title="Quiz")
        with pypdfium2.PdfDocument("cover.pdf") as pages:
            texts = pages[0].get_objects([raw.FPDF_PAGEOBJ_TEXT])
            largest = max(texts, key=lambda thing: thing.get_font_size())
            fonts.append(largest.get_font().get_base_name().split("+")[-1])
        drawings.append(picture().convert("L").reduce(4).filter(ImageFilter.FIND_EDGES))
    assert len(set(fonts)) == len(STYLES)
    for one, other in combinations(drawings, 2):
        shared = ImageStat.Stat(ImageChops.darker(one, other)).sum[0]
        assert shared < 0.4 * ImageStat.Stat(ImageChops.lighter(one, other)).sum[0]


def test_japanese_stands_upright_on_a_spine_and_keeps_off_the_folds():
    options = {"title": "一二のパズル12巻", "author": "山田", "per_page": 1, "answers": False}
    _, whole = written(STRIPS[:110], cover_style="mosaic", **options)
    spine = [(one, box) for one, box in letters() if 441 < box.middle < whole - 441]
    assert (
        "".join(one for one, _ in sorted(spine, key=lambda pair: pair[1].centre[1]))[:6]
        == "一二のパズル"
    )
    assert all(445.49 <= box.left < box.right <= whole - 445.49 for _, box in spine)
    boxes = dict(spine)
    assert boxes["一"].width > 4 * boxes["一"].height
    assert boxes["1"].right < boxes["2"].left
