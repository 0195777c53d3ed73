"""The new puzzles of a book: a set of distinct ones, with a recipe for each section and size."""

from collections.abc import Mapping, Sequence
from itertools import product
from typing import Any

from omino.books.crux_hints import crux_hint
from omino.books.head_start import solving_order
from omino.books.layout.pagination import (
    MOST_PUZZLES,
    Pagination,
    fills_its_pages,
    lay_out,
    puzzles_to_a_page,
)
from omino.books.manuscript import Design, Item
from omino.books.options import FOR_EVERY_SECTION, GENRE_SIZES, VARIANTS
from omino.core.errors import OptionError
from omino.core.grade import TIERS, Grade
from omino.core.integers import shares
from omino.core.words import counted
from omino.datasets.selection import Quota, Selection
from omino.generator.certification import Certified
from omino.generator.recipe import DIFFICULTY, SIZE, Recipe
from omino.genres import genre_named
from omino.languages.catalogue import ENGLISH
from omino.languages.messages import speaking

_PUZZLES_TO_A_SECTION = 12
_BEGINNERS_SIZE = 5
# Pages hold 1, 2, 4 or 6 puzzles, and this is a multiple of them all.
_FURTHEST_FILLING = 12

# The recipes of one section, smallest size first.
_Section = Sequence[Recipe]


class NewPuzzles:
    """The `selection` that some options ask for, and what other counts would give."""

    def __init__(self, settings: Mapping[str, Any], design: Design) -> None:
        self._design = design
        self._sections = _sections(_for_beginners(settings) if design.is_sheet else settings)
        self._blanks = {id(one): _stand_in(one) for section in self._sections for one in section}
        self.count: int = settings.get("count") or self._default_count()
        if self.count > MOST_PUZZLES:
            raise OptionError(
                f"--count {self.count} is past the limit of {MOST_PUZZLES} for a book"
            )
        quotas = self._quotas(self.count)
        if not all(quota.puzzles for quota in quotas):
            sections = counted(len(self._sections), "section")
            sizes = " and every size" * (len(quotas) > len(self._sections))
            raise OptionError(f"--count {self.count} is too few for {sections}{sizes}")
        self.selection = Selection(quotas, settings.get("code"), distinct=True)

    def stand_ins(self, count: int) -> list[Item]:
        """Empty grids that take as much room as that many puzzles will."""
        quotas = self._quotas(count)
        return [self._blanks[id(one.recipe)] for one in quotas for _ in range(one.puzzles)]

    def filling_count(self, layout: Pagination) -> int | None:
        """The next count that leaves no gap on a section's last page, if this one leaves any."""
        most = min(MOST_PUZZLES, self.count + _FURTHEST_FILLING * len(self._sections))
        counts = range(self.count, most + 1)
        full = next((one for one in counts if fills_its_pages(layout, self.stand_ins(one))), None)
        return None if full == self.count else full

    def count_for(self, pages: int) -> int:
        """The next count that gives a book of at least so many pages."""
        count = self.count
        while len(lay_out(self._design, self.stand_ins(count)).pages) < pages:
            count += len(self._sections)
        return count

    def _quotas(self, count: int) -> list[Quota]:
        sections = self._sections
        return [
            Quota(recipe, puzzles)
            for section, share in zip(sections, shares(count, len(sections)), strict=True)
            for recipe, puzzles in zip(section, shares(share, len(section)), strict=True)
        ]

    def _default_count(self) -> int:
        each = _PUZZLES_TO_A_SECTION
        if self._design.is_sheet:
            # Rules take more room in some languages, but a code must give all the same puzzles.
            with speaking(ENGLISH):
                each = min(puzzles_to_a_page(self._design, one) for one in self._blanks.values())
        return len(self._sections) * max(each, *map(len, self._sections))


def item_of(new: Certified[Any], *, with_hint: bool, lang: str) -> Item:
    """A worker starts in English, so it must be told the language."""
    with speaking(lang):
        hint = crux_hint(new.puzzle, new.trace) if with_hint and new.trace else None
    order = solving_order(new.puzzle, new.trace)
    used = new.trace.technique_ids if new.trace else ()
    return Item(new.puzzle, new.answer, new.grade, new.rating, hint, order=order, techniques=used)


def _stand_in(recipe: Recipe) -> Item:
    formats = genre_named(recipe.genre).formats
    blank = formats.read_typed_clues(recipe.grid, {})
    for name in dict(recipe.settings).get(VARIANTS.name, ()):
        blank = formats.variants[name](blank)
    return Item(blank, {}, recipe.aim)


def _for_beginners(settings: Mapping[str, Any]) -> Mapping[str, Any]:
    """Where nothing is asked of the puzzles but that they be easy, they are small and gentle."""
    tiers = [DIFFICULTY.checked(name) for name in settings.get(DIFFICULTY.name, ())]
    asked = (SIZE, *GENRE_SIZES.values(), *FOR_EVERY_SECTION)
    if tiers != [Grade.EASY] or any(option.name in settings for option in asked):
        return settings
    gentle = {**settings, SIZE.name: [[_BEGINNERS_SIZE]]}
    for name in settings["genre"]:
        gentle |= genre_named(name).beginners_settings
    return gentle


def _sections(settings: Mapping[str, Any]) -> list[_Section]:
    """Genre by genre, then variant by variant, and easiest first."""
    genres = [genre_named(name) for name in settings["genre"]]
    tiers = [DIFFICULTY.checked(name) for name in settings.get(DIFFICULTY.name, ())]
    names = [*(genre.name for genre in genres), *tiers]
    if twice := [name for name in names if names.count(name) > 1]:
        raise OptionError(f"{twice[0]} is named twice: a book has one section for it")
    for name, option in GENRE_SIZES.items():
        if option.name in settings and name not in names:
            raise OptionError(f"--{option.dashed} is for a book whose --genre has {name}")
    given = {one.name: settings[one.name] for one in FOR_EVERY_SECTION if one.name in settings}
    own = {genre: {option.name for option in genre.options()} for genre in genres}
    sections: list[_Section] = []
    for genre in genres:
        # An option is for the genres that have it. One that none has is left in, to be refused.
        for_others = set().union(*own.values()) - own[genre]
        shared = {name: value for name, value in given.items() if name not in for_others}
        runs = settings.get(GENRE_SIZES[genre.name].name) or settings.get(SIZE.name, [[None]])
        variants = shared.get(VARIANTS.name, [None])
        for variant, (tier, sizes) in product(variants, _tiers_and_sizes(tiers, runs)):
            section = {**shared, VARIANTS.name: variant, DIFFICULTY.name: tier}
            asked = ({**section, SIZE.name: size} for size in sizes)
            recipes = sorted(map(genre.recipe, asked), key=lambda one: one.grid.area)
            sections.append(recipes)
    return sections


def _tiers_and_sizes(
    tiers: Sequence[str], runs: Sequence[Sequence[object]]
) -> list[tuple[str | None, Sequence[object]]]:
    """With as many runs of sizes as tiers, each tier gets its own. Otherwise they share all."""
    if len(runs) == len(tiers):
        return [(tier, runs[tiers.index(tier)]) for tier in TIERS if tier in tiers]
    if len(runs) > 1 and any(len(run) > 1 for run in runs):
        raise OptionError(
            f"there are {len(runs)} runs of sizes: give one, or one for each --difficulty"
        )
    sizes = [size for run in runs for size in run]
    return [(tier, sizes) for tier in TIERS if tier in tiers] or [(None, sizes)]
