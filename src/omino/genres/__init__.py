"""The registry of genres."""

from typing import TYPE_CHECKING, Any

from omino.core.errors import OptionError, PuzzleError
from omino.core.puzzle import Filling, Puzzle
from omino.genres.evolomino.genre import EvolominoGenre
from omino.genres.fillomino.genre import FillominoGenre
from omino.genres.parts.genre import Genre
from omino.languages.messages import Message, in_a_row, say
from omino.languages.names import genre_name, genre_title

if TYPE_CHECKING:
    from omino.genres.parts.primer import VariantPage

GENRES: tuple[Genre[Any], ...] = (EvolominoGenre(), FillominoGenre())


def genre_named(name: str) -> Genre[Any]:
    """The genre with this name, ours or a link's, in any case."""
    for genre in GENRES:
        if isinstance(name, str) and name.strip().lower() in (
            genre.name,
            *genre.formats.link_names,
        ):
            return genre
    known = tuple(genre_name(genre.name) for genre in GENRES)
    raise OptionError(Message("refusal-no-genre", name=f"{name!r:.40}", genres=known))


def genre_of(puzzle: Puzzle) -> Genre[Any]:
    if not isinstance(puzzle, Puzzle):
        way = "pass its .puzzle" if hasattr(puzzle, "puzzle") else "use omino.parse first"
        raise PuzzleError(f"expected a puzzle, not {type(puzzle).__name__}: {way}")
    return genre_named(puzzle.genre)


def svg_of(puzzle: Puzzle, position: Filling | None = None) -> str:
    from omino.drawing import svg

    return svg.document(genre_of(puzzle).drawing.scene(puzzle, position), title(puzzle))


def variant_pages_of(*puzzles: Puzzle) -> list["VariantPage[Any]"]:
    """The rules page of each variant among some puzzles, once and as they first appear."""
    names = dict.fromkeys((genre_of(one), name) for one in puzzles for name in one.variants)
    return [genre.primer().variants[name] for genre, name in names]


def variant_titles(puzzle: Puzzle) -> str:
    """Such as "Checkered, No 2×2", or nothing for a plain puzzle."""
    return in_a_row("list-middle", (page.title for page in variant_pages_of(puzzle)))


def title(puzzle: Puzzle) -> str:
    if not puzzle.variants:
        return short_title(puzzle)
    return say(
        "puzzle-title-with-variants", title=short_title(puzzle), variants=variant_titles(puzzle)
    )


def short_title(puzzle: Puzzle) -> str:
    """It names no variant, so it may only stand beside the rules."""
    genre = genre_title(puzzle.genre)
    return say("puzzle-title", genre=genre, width=puzzle.width, height=puzzle.height)
