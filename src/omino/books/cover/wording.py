"""What a cover says in omino's own words. Each claim is made only where the book bears it out."""

from omino.books.cover.design import Cover
from omino.books.manuscript import Item, genres_of, grade_name, shared_variants, title_with_variants
from omino.core.grade import TIERS, Grade
from omino.core.words import counted, listed, sentence
from omino.genres import variant_pages_of

LARGE_PRINT = "LARGE PRINT"


def kind(cover: Cover) -> str:
    """What a buyer must know, if the title does not say it."""
    title, genres = cover.book.title.lower(), genres_of(cover.items)
    variants = shared_variants(cover.items).lower()
    if variants in title and all(genre.name in title for genre in genres):
        return "LOGIC PUZZLES"
    names = title_with_variants(cover.items).upper()
    return f"{names} LOGIC PUZZLES" if names == genres[0].name.upper() else names


def noun(cover: Cover) -> str:
    """What stands beside the number of puzzles."""
    return "PUZZLE" if len(cover.items) == 1 else "PUZZLES"


def boast(cover: Cover) -> str:
    """Two words for a star."""
    if cover.book.design.large_print:
        return LARGE_PRINT
    return "HINTS INSIDE" if _has_hints(cover) else "PURE LOGIC"


def subtitle_beside_a_count(cover: Cover) -> str:
    """The default subtitle would state the number of puzzles a second time."""
    if cover.book.design.subtitle is not None:
        return cover.book.subtitle
    grades = _grades(cover)
    if len(grades) > 1:
        return f"From {grade_name(grades[0]).lower()} to {grade_name(grades[-1]).lower()}"
    return f"Level: {grade_name(grades[0]).lower()}" if grades else ""


def blurbs(cover: Cover) -> list[str]:
    """The owner's blurb. Or else ours, and then a shorter one for a back with little room."""
    if cover.design.blurb is not None:
        return [cover.design.blurb]
    pitches = [genre.primer().pitch for genre in genres_of(cover.items)]
    variants = variant_pages_of(*(item.puzzle for item in cover.items))
    if len(variants) == 1:
        pitches.append(f"{variants[0].title} adds a twist. {variants[0].brief}")
    elif variants:
        pitches.append(f"Extra rules add a twist: {listed(one.title for one in variants)}.")
    offer = ["New to it? The rules and a worked example will get you started."]
    if _needs_no_guess(cover):
        offer.append("From there, all you need is a pencil and the pleasure of working it out.")
    if _has_hints(cover):
        offer.append("If you get stuck, a hint points the way and leaves the solving to you.")
    return ["\n\n".join([*pitches, " ".join(offer)]), " ".join(pitches), offer[0]]


def facts(cover: Cover) -> list[str]:
    design, items = cover.book.design, cover.items
    grids = sorted({item.puzzle.grid for item in items}, key=lambda grid: (grid.area, grid.width))
    smallest, largest = (f"{grid.width}×{grid.height}" for grid in (grids[0], grids[-1]))
    puzzles = counted(len(items), "puzzle")
    help_at_the_back = {
        (True, True): "Hints and all the answers",
        (True, False): "A hint for every puzzle",
        (False, True): "All the answers at the back",
    }
    lines = [
        f"{puzzles}, {smallest}" if smallest == largest else f"{puzzles}, {smallest} to {largest}",
        "Each has exactly one answer",
        "No guessing needed" * _needs_no_guess(cover),
        "Techniques, step by step" if design.techniques else "Rules and a worked example",
        help_at_the_back.get((_has_hints(cover), design.answers), ""),
    ]
    return list(filter(None, lines))


def caption(item: Item, is_mixed: bool) -> str:
    """What stands under a sample."""
    titles = [one.title for one in variant_pages_of(item.puzzle)]
    names = titles or [sentence(item.puzzle.genre) * is_mixed]
    return " · ".join(filter(None, [*names, grade_name(item.grade)]))


def _grades(cover: Cover) -> list[Grade]:
    """From the easiest up, or none unless every puzzle shows its grade."""
    shown = {item.grade for item in cover.items}
    return [] if None in shown else [grade for grade in Grade if grade in shown]


def _needs_no_guess(cover: Cover) -> bool:
    return all(item.level in TIERS for item in cover.items)


def _has_hints(cover: Cover) -> bool:
    return cover.book.design.hints and all(item.hint for item in cover.items)
