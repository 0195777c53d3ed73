"""The back of a cover: the blurb, a few puzzles, what the book holds, and the barcode's place."""

from collections.abc import Iterator

from omino.books.cover.cards import best_to_show, card, shows_whole
from omino.books.cover.design import Cover
from omino.books.cover.palette import BRIGHTS, WHITE
from omino.books.cover.sheet import SMALLEST_TYPE, Area, Mark, Patch, lettered
from omino.books.layout.typography import ASCENT, CAP_HEIGHT, CENTRE, Face
from omino.books.manuscript import Item, genres_of, grade_name
from omino.core.errors import OptionError
from omino.core.grade import TIERS
from omino.core.words import counted, sentence
from omino.drawing import fonts

_SMALLEST_BLURB = 9
_MOST_SAMPLES = 3


def back(cover: Cover) -> tuple[list[Mark], list[Area]]:
    """Its marks, and the areas that the pattern must keep off."""
    sheet, palette, scale = cover.sheet, cover.design.palette, cover.sheet.scale
    area, gap = sheet.back.grown(-1.15 * sheet.margin), 20 * scale
    bottom = sheet.barcode.top - gap
    heading, lines = Face(cover.title_font, 28 * scale, leading=1.12).fitted(
        cover.book.title, area.width, 0.13 * area.height
    )
    marks: list[Mark] = [Patch(sheet.barcode, WHITE)]
    top = area.top + 8 * scale
    # A very long title is on the front already, and would only be a second blurb here.
    if heading.size >= 14 * scale:
        marks += lettered(heading.block(area.left, top, lines), palette.accent)
        top += len(lines) * heading.line_height + 0.6 * gap
    side = min((area.width - 0.8 * gap * (_MOST_SAMPLES - 1)) / _MOST_SAMPLES, 0.22 * area.height)
    for_samples = side + 2.2 * gap
    face, lines = _blurb(cover, area.width, bottom - top, for_samples)
    marks += lettered(face.block(area.left, top, lines), palette.text)
    top += len(lines) * face.line_height
    clear = [Area(0, 0, sheet.back.right, top + 0.4 * gap)]
    if bottom - top >= for_samples and (samples := _samples(cover, side)):
        widest = (area.width - 0.8 * gap * (len(samples) - 1)) / max(2, len(samples))
        side = min(widest, bottom - top - 2.2 * gap, 0.3 * area.height)
        row = Area(area.left, (top + bottom - side) / 2 - 0.2 * gap, area.width, side)
        marks += _in_a_row(cover, samples, row)
        clear.append(Area(area.left, row.bottom, area.width, 1.2 * gap))
    facts = Area(area.left, sheet.barcode.top, sheet.barcode.left - area.left - gap / 2, 80)
    marks += _facts(cover, facts)
    return marks, [*clear, facts.grown(4), sheet.barcode.grown(4)]


def _blurb(cover: Cover, width: float, height: float, for_samples: float) -> tuple[Face, list[str]]:
    """The blurb shrinks a little to fit above the samples. If that fails, it takes their room."""
    blurb, largest = cover.design.blurb, max(_SMALLEST_BLURB, 13.5 * cover.sheet.scale)
    font = (fonts.faces() if blurb is None else cover.book.design.faces).regular
    if blurb is None:
        genres = genres_of(cover.items)
        blurb = "\n\n".join(
            f"{sentence(genre.name)}: " * (len(genres) > 1) + genre.primer().brief
            for genre in genres
        )
    modest = max(_SMALLEST_BLURB, 0.8 * largest)
    for room, smallest in ((height - for_samples, modest), (height, _SMALLEST_BLURB)):
        for step in range(9):
            face = Face(font, largest + (smallest - largest) * step / 8)
            lines = face.wrapped(blurb, width)
            if len(lines) * face.line_height <= room:
                return face, lines
    raise OptionError(
        f"--blurb does not fit on the back of the cover: it takes {len(lines)} lines at"
        f" {_SMALLEST_BLURB} pt, and there is room for {int(height / face.line_height)}"
    )


def _samples(cover: Cover, side: float) -> list[tuple[str, Item]]:
    """Labelled puzzles from the book's first section, its last, and one between."""
    kinds: dict[str, list[Item]] = {}
    is_mixed = len(genres_of(cover.items)) > 1
    for item in cover.items:
        # A buyer may try to solve a sample, so only a puzzle that shows whole is used.
        if not shows_whole(item, side):
            continue
        words = [sentence(item.puzzle.genre) * is_mixed, grade_name(item.grade)]
        kinds.setdefault(" · ".join(filter(None, words)), []).append(item)
    names, samples = list(kinds), []
    count = _MOST_SAMPLES if len(names) >= _MOST_SAMPLES else 2
    for place in range(count if names else 0):
        name = names[round(place * (len(names) - 1) / (count - 1))]
        if kinds[name]:
            samples.append((name, item := best_to_show(kinds[name])))
            kinds[name].remove(item)
    return samples


def _in_a_row(cover: Cover, samples: list[tuple[str, Item]], row: Area) -> Iterator[Mark]:
    palette, side = cover.design.palette, row.height
    pitch = min(1.3 * side, (row.width - side) / max(1, len(samples) - 1))
    face = Face(fonts.faces().bold, max(SMALLEST_TYPE, 10 * cover.sheet.scale))
    for place, (name, item) in enumerate(samples):
        x = row.middle + (place - (len(samples) - 1) / 2) * pitch
        yield card(item, palette, (x, row.top + side / 2), side)
        if name and face.width(name) < pitch:
            caption = face.at(x, row.bottom + 1.8 * face.size, name, CENTRE)
            yield from lettered([caption], palette.text)


def _facts(cover: Cover, area: Area) -> Iterator[Mark]:
    design, items, palette = cover.book.design, cover.items, cover.design.palette
    grids = sorted({item.puzzle.grid for item in items}, key=lambda grid: (grid.area, grid.width))
    sizes = dict.fromkeys(f"{grid.width}×{grid.height}" for grid in (grids[0], grids[-1]))
    facts = [
        f"{counted(len(items), 'puzzle')}, {' to '.join(sizes)}",
        "Each has exactly one answer",
        "No guessing needed" * all(item.grade in TIERS for item in items),
        "Rules and a worked example",
        {
            (True, True): "Hints and all the answers",
            (True, False): "A hint for every puzzle",
            (False, True): "All the answers at the back",
        }.get((design.hints, design.answers), ""),
    ]
    facts = list(filter(None, facts))
    face = Face(
        fonts.faces().bold, max(_SMALLEST_BLURB, min(11, 10.5 * cover.sheet.scale)), leading=1.55
    )
    face = face.shrunk(max(facts, key=face.width), area.width - 1.3 * face.size)
    side = CAP_HEIGHT * face.size
    for place, fact in enumerate(facts):
        baseline = area.top + place * face.line_height + ASCENT * face.size
        colour = BRIGHTS[place] if palette.text == WHITE else palette.accent
        yield Patch(Area(area.left, baseline - side, side, side), colour, 0.2 * side)
        yield from lettered([face.at(area.left + 1.3 * face.size, baseline, fact)], palette.text)
