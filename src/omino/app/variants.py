"""Variants as the page names them."""

from typing import Any

from omino.app.request import Reply
from omino.core.puzzle import Puzzle
from omino.genres import variant_pages_of
from omino.genres.parts.genre import Genre
from omino.genres.parts.primer import VariantPage


def variants_of(puzzle: Puzzle) -> list[Reply]:
    return list(map(named, variant_pages_of(puzzle)))


def all_variants(genre: Genre[Any]) -> list[Reply]:
    return list(map(named, genre.primer().variants.values()))


def named(page: VariantPage[Any]) -> Reply:
    return {name: getattr(page, name) for name in ("name", "title", "brief", "link_word")}
