"""What is wrong with the text on laid-out pages, covers and panels: where it lies, by its ink."""

from itertools import combinations, product

from omino.books.cover.sheet import Area, Clipped, Lettering, Patch, Turned
from omino.books.layout.page import Picture, Pip, PlacedScene, QrCode, Words
from omino.books.layout.typography import Face
from omino.core.scene import Text

# In points. Sides may touch, and a scene has a little white around its ink.
_PLAY = 0.6


def box_of(words):
    """From the baseline to the top of its capitals."""
    width = Face(words.font, words.size, words.spacing / words.size).width(words.text)
    return Area(words.x, words.y - 0.7 * words.size, width, 0.7 * words.size)


def scene_box(placed):
    scene = placed.scene
    return Area(placed.x, placed.y, scene.width * placed.cell, scene.height * placed.cell)


def holds(outer, inner):
    outer = outer.grown(_PLAY)
    across = outer.left <= inner.left and inner.right <= outer.right
    return across and outer.top <= inner.top and inner.bottom <= outer.bottom


def faults(words, rooms, obstacles):
    """Each line must lie in one of the `rooms`, clear of all other lines and of the `obstacles`."""
    boxes = [(one.text, box_of(one)) for one in words if one.text.strip()]
    for text, box in boxes:
        if not any(holds(room, box) for room in rooms):
            yield f"{text!r} is past the margin"
    others = [("a picture", area) for area in obstacles]
    for (text, box), (name, other) in (*combinations(boxes, 2), *product(boxes, others)):
        if box.grown(-_PLAY).meets(other):
            yield f"{text!r} runs into {name!r}"


def page_faults(pages, area):
    room = Area(0, area.head, area.width, area.foot - area.head)
    for number, page in enumerate(pages, 1):
        words = [one for one in page.marks if isinstance(one, Words)]
        obstacles = filter(None, map(_room_taken, page.marks))
        yield from (f"page {number}: {fault}" for fault in faults(words, [room], obstacles))


def page_texts(pages):
    """Their lines, their bookmarks, and what their pictures say."""
    for page in pages:
        yield from (text for _, text in page.bookmarks)
        for mark in page.marks:
            if isinstance(mark, Words):
                yield mark.text
            elif isinstance(mark, Picture | PlacedScene):
                yield from scene_texts(mark.scene)


def scene_texts(scene):
    return (shape.text for shape in scene.shapes if isinstance(shape, Text))


def cover_faults(wrap):
    """A line lies wholly on a patch or wholly off it. Turned text is fitted to its own room."""
    sheet, words = wrap.sheet, [one.words for one in wrap.marks if isinstance(one, Lettering)]
    yield from faults(words, [sheet.back.grown(-18), sheet.front.grown(-18)], [sheet.barcode])
    patches = [one.area for one in wrap.marks if isinstance(one, Patch)]
    for one, patch in product(words, patches):
        if box_of(one).grown(-_PLAY).meets(patch) and not holds(patch, box_of(one)):
            yield f"{one.text!r} crosses the edge of a patch"


def cover_texts(marks):
    for mark in marks:
        if isinstance(mark, Lettering):
            yield mark.words.text
        elif isinstance(mark, Turned | Clipped):
            yield from cover_texts(mark.marks)


def panel_faults(picture):
    """The last scene is the panel's trim, which is as large as the panel."""
    whole = Area(0, 0, picture.width, picture.height)
    return faults(picture.words, [whole], map(scene_box, picture.scenes[:-1]))


def _room_taken(mark):
    match mark:
        case Picture() | PlacedScene():
            return scene_box(mark)
        case Pip(x, y, radius):
            return Area(x, y, 0, 0).grown(radius)
        case QrCode(x, y, side):
            return Area(x, y, side, side)
    return None
