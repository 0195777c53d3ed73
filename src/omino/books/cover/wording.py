"""What a cover says in omino's own words. Each claim is made only where the book bears it out."""

from omino.books.cover.design import Cover
from omino.books.manuscript import (
    Item,
    genres_of,
    grade_label,
    grade_words,
    shared_variants,
    title_with_variants,
)
from omino.core.grade import TIERS, Grade
from omino.genres import variant_pages_of
from omino.languages.messages import listing, paragraph, say
from omino.languages.names import genre_title


def kind(cover: Cover) -> str:
    """What a buyer must know, if the title does not say it."""
    genres = [genre_title(genre.name) for genre in genres_of(cover.items)]
    title = cover.book.title.casefold()
    if all(name.casefold() in title for name in (*genres, shared_variants(cover.items))):
        return say("cover-kind").upper()
    if len(genres) > 1 or any(item.puzzle.variants for item in cover.items):
        return title_with_variants(cover.items).upper()
    return say("cover-kind-of", genre=genres[0]).upper()


def noun(cover: Cover) -> str:
    """What stands beside the number of puzzles."""
    return say("cover-noun", count=len(cover.items))


def large_print() -> str:
    return say("cover-large-print")


def boast(cover: Cover) -> list[str]:
    """The short lines of a star."""
    if cover.book.design.large_print:
        return say("cover-star-large-print").splitlines()
    return say("cover-star-hints" if _has_hints(cover) else "cover-star-logic").splitlines()


def subtitle_beside_a_count(cover: Cover) -> str:
    """The default subtitle would state the number of puzzles a second time."""
    if cover.book.design.subtitle is not None:
        return cover.book.subtitle
    grades = list(map(grade_words, _grades(cover)))
    if len(grades) > 1:
        return say("cover-grades", easiest=grades[0], hardest=grades[-1])
    return say("cover-grade", grade=grades[0]) if grades else ""


def blurbs(cover: Cover) -> list[str]:
    """The owner's blurb. Or else ours, and then a shorter one for a back with little room."""
    if cover.design.blurb is not None:
        return [cover.design.blurb]
    pitches = [genre.primer().pitch for genre in genres_of(cover.items)]
    variants = variant_pages_of(*(item.puzzle for item in cover.items))
    if len(variants) == 1:
        pitches.append(paragraph(say("cover-twist", variant=variants[0].title), variants[0].brief))
    elif variants:
        pitches.append(say("cover-twists", variants=listing(one.title for one in variants)))
    offer = [say("cover-offer-rules")]
    if _needs_no_guess(cover):
        offer.append(say("cover-offer-logic"))
    if _has_hints(cover):
        offer.append(say("cover-offer-hints"))
    return ["\n\n".join([*pitches, paragraph(*offer)]), paragraph(*pitches), offer[0]]


def facts(cover: Cover) -> list[str]:
    design, items = cover.book.design, cover.items
    grids = sorted({item.puzzle.grid for item in items}, key=lambda grid: (grid.area, grid.width))
    smallest, largest = (f"{grid.width}×{grid.height}" for grid in (grids[0], grids[-1]))
    if smallest == largest:
        lines = [say("cover-fact-size", count=len(items), size=smallest)]
    else:
        lines = [say("cover-fact-sizes", count=len(items), smallest=smallest, largest=largest)]
    help_at_the_back = {
        (True, True): "cover-fact-hints-and-answers",
        (True, False): "cover-fact-hints",
        (False, True): "cover-fact-answers",
    }
    others = [
        "cover-fact-unique",
        "cover-fact-no-guessing" * _needs_no_guess(cover),
        "cover-fact-techniques" if design.techniques else "cover-fact-rules",
        help_at_the_back.get((_has_hints(cover), design.answers), ""),
    ]
    return [*lines, *map(say, filter(None, others))]


def caption(item: Item, is_mixed: bool) -> str:
    """What stands under a sample."""
    titles = [one.title for one in variant_pages_of(item.puzzle)]
    names = titles or [genre_title(item.puzzle.genre) * is_mixed]
    return " · ".join(filter(None, [*names, grade_label(item.grade)]))


def _grades(cover: Cover) -> list[Grade]:
    """From the easiest up, or none unless every puzzle shows its grade."""
    shown = {item.grade for item in cover.items}
    return [] if None in shown else [grade for grade in Grade if grade in shown]


def _needs_no_guess(cover: Cover) -> bool:
    return all(item.level in TIERS for item in cover.items)


def _has_hints(cover: Cover) -> bool:
    return cover.book.design.hints and all(item.hint for item in cover.items)
