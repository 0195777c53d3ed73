"""The front of a cover: the title, a half-solved specimen of each genre, and the author."""

from omino.books.cover.cards import card, for_the_front
from omino.books.cover.design import Cover
from omino.books.cover.sheet import SMALLEST_TYPE, Area, Mark, Patch, Turned, lettered
from omino.books.layout.typography import CENTRE, Face
from omino.books.manuscript import default_title, genres_of
from omino.core.errors import OptionError
from omino.drawing import fonts


def front(cover: Cover) -> tuple[list[Mark], list[Area]]:
    """Its marks, and the areas of its text."""
    sheet, book, palette = cover.sheet, cover.book, cover.design.palette
    area, scale = sheet.front.grown(-sheet.margin), sheet.scale
    ours, theirs = fonts.faces(), book.design.faces
    marks: list[Mark] = []
    clear: list[Area] = []

    def centred(name: str, face: Face, text: str, top: float | None, height: float) -> float:
        """With no `top`, it stands at the foot. Returns its height."""
        face, lines = face.fitted(text, area.width, height)
        if face.size < SMALLEST_TYPE:
            raise OptionError(f"--{name} does not fit on the cover: shorten it")
        height, width = len(lines) * face.line_height, max(map(face.width, lines))
        top = area.bottom - height if top is None else top
        colour = palette.accent if name == "genre" else palette.text
        # A face with tight leading would otherwise stand low in its area.
        rise = max(0, 1.2 - face.leading) * face.size / 2
        marks.extend(lettered(face.block(area.middle, top - rise, lines, CENTRE), colour))
        clear.append(Area(area.middle - width / 2, top, width, height).grown(8 * scale))
        return height

    top, bottom = area.top + 4 * scale, area.bottom
    face = Face(ours.bold, max(9, 13 * scale), spacing=0.2)
    top += centred("genre", face, _kind(cover).upper(), top, area.height) + 4 * scale
    face = Face(cover.title_font, 84 * scale, leading=1.04)
    top += centred("title", face, book.title, top, 0.26 * area.height) + 8 * scale
    if book.subtitle:
        face = Face((theirs if book.design.subtitle else ours).regular, 19 * scale, leading=1.25)
        top += centred("subtitle", face, book.subtitle, top, 0.13 * area.height)
    if author := book.design.author:
        face = Face(theirs.bold, 21 * scale, leading=1.2)
        bottom -= centred("author", face, author, None, 0.1 * area.height)
    # The pattern keeps off the whole band of the heading, so none shows between its lines.
    clear.append(Area(sheet.front.left, 0, sheet.whole.width, top - 10 * scale))
    gap = 20 * scale
    if cover.specimens:
        marks += _picture(cover, Area(area.left, top + gap, area.width, bottom - top - 2 * gap))
    return marks, clear


def _kind(cover: Cover) -> str:
    """What a buyer must know, if the title does not say it."""
    title = cover.book.title.lower()
    is_named = all(genre.name in title for genre in genres_of(cover.items))
    kind = "Logic puzzles" if is_named else default_title(cover.items)
    return f"{kind} · Large print" if cover.book.design.large_print else kind


def _picture(cover: Cover, area: Area) -> list[Mark]:
    palette, scale = cover.design.palette, cover.sheet.scale
    shown = for_the_front(cover.specimens)
    x, y = area.middle, area.top + area.height / 2
    radius = max(28, min(43 * scale, 0.16 * area.height))
    if len(shown) == 1:
        side = min(0.88 * area.width, 0.95 * area.height)
        marks = [card(shown[0], palette, (x, y), side, -5, half_solved=True)]
        seal = x + 0.47 * side, y + 0.42 * side
    else:
        side = min(0.6 * area.width, 0.74 * area.height)
        aside = min(0.56 * side, (1.02 * area.width - side) / 2)
        down = min(0.4 * side, (area.height - 1.02 * side) / 2)
        marks = [
            card(shown[0], palette, (x - aside, y - down), side, -6, half_solved=True),
            card(shown[1], palette, (x + aside, y + down), side, 5, half_solved=True),
        ]
        seal = x - aside - 0.2 * side, y - down + 0.66 * side
    x, y = min(seal[0], area.right + 8 * scale - radius), min(seal[1], area.bottom - 0.8 * radius)
    return [*marks, Turned(x, y, -8, _seal(cover, radius))]


def _seal(cover: Cover, radius: float) -> list[Mark]:
    palette, count = cover.design.palette, len(cover.items)
    disc = Area(-radius, -radius, 2 * radius, 2 * radius)
    rim = 0.07 * radius
    number = Face(fonts.heavy(), 0.86 * radius).shrunk(str(count), 1.45 * radius)
    noun = Face(fonts.faces().bold, max(SMALLEST_TYPE, 0.25 * radius), spacing=0.06)
    lines = [
        number.at(0, 0.15 * radius, str(count), CENTRE),
        noun.at(0, 0.5 * radius, "PUZZLE" + "S" * (count > 1), CENTRE),
    ]
    return [
        Patch(disc.grown(rim), palette.on_accent, radius + rim),
        Patch(disc, palette.accent, radius),
        *lettered(lines, palette.on_accent),
    ]
