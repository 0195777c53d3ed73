"""What a book is made from: its puzzles in sections, and the choices of its design."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import groupby
from typing import Any, NamedTuple

from omino.books.head_start import head_start, to_write
from omino.books.layout.paper import Paper
from omino.books.printer import Printer
from omino.core.grade import TIERS, Grade, hardest
from omino.core.grid import Cell
from omino.core.puzzle import Filling, Puzzle
from omino.core.scene import Scene
from omino.core.words import sentence
from omino.drawing import fonts
from omino.drawing.fonts import Faces
from omino.drawing.press import ANY_PRESS, Press
from omino.genres import genre_of, variant_titles
from omino.genres.parts.genre import Genre
from omino.languages.messages import listing, say
from omino.languages.names import genre_title

# In points: no letter or digit of large print is smaller.
LARGE_TYPE = 14


class Hint(NamedTuple):
    """A place to `start`, and a `nudge` for the crux, when a share of the blanks is `filled`."""

    start: str
    technique: str
    filled: float
    nudge: str
    picture: Scene


class Credit(NamedTuple):
    """A puzzle's title and author, either of which may be empty, and the fonts that hold them."""

    title: str
    author: str
    faces: Faces


@dataclass(frozen=True)
class Item:
    """One puzzle of a book."""

    puzzle: Puzzle
    answer: Filling
    grade: Grade | None
    rating: float | None = None
    hint: Hint | None = None
    credit: Credit | None = None
    caption: str = ""
    """A line under its grid on a worksheet."""
    order: Sequence[Cell] = ()
    """The cells in the order in which they are solved."""
    techniques: Collection[str] = ()
    """The ids of those that solve it."""
    head_start: Filling | None = None
    hidden_grade: Grade | None = None
    """Its grade, where that must not be printed. `grade` is then None."""

    @property
    def level(self) -> Grade | None:
        """Its grade, whether that is printed or not."""
        return self.grade or self.hidden_grade

    @property
    def genre(self) -> Genre[Any]:
        return genre_of(self.puzzle)

    @property
    def rules(self) -> tuple[str, ...]:
        """The names of its genre and its variants."""
        return self.puzzle.genre, *self.puzzle.variants

    @cached_property
    def extent(self) -> tuple[float, float]:
        """The width and height of its drawing, in cells."""
        scene = self.genre.drawing.scene(self.puzzle, with_rules=False)
        return scene.width, scene.height

    @cached_property
    def link(self) -> str:
        return self.puzzle.url


# An item, after the number that is printed by it.
Numbered = tuple[int, Item]


@dataclass(frozen=True)
class Design:
    """`faces` draw the user's texts, and have been checked against them. None means the default."""

    is_sheet: bool
    paper: Paper
    faces: Faces
    title: str | None = None
    subtitle: str | None = None
    author: str = ""
    copyright: str = ""
    per_page: int | None = None
    large_print: bool = False
    answers: bool = True
    grades: bool = True
    head_start: int = 0
    """In percent."""
    examples: bool = True
    hints: bool = False
    qr: bool = False
    qr_site: str = ""
    introduction: str = ""
    about: str = ""
    techniques: bool = False
    printer: Printer | None = None
    foot_note: str = ""
    """It stands at the foot of each worksheet that holds puzzles."""
    own_faces: Faces = field(default_factory=fonts.faces)
    """These draw omino's own words."""

    @property
    def press(self) -> Press:
        press = self.printer.press if self.printer else ANY_PRESS
        return replace(press, type_size=LARGE_TYPE) if self.large_print else press

    def as_printed(self, items: Sequence[Item]) -> Sequence[Item]:
        """With their head starts, and with no grade that a page could show unless it may."""
        if not self.grades:
            items = [replace(one, grade=None, hidden_grade=one.level) for one in items]
        if percent := self.head_start:
            items = [
                replace(one, head_start=head_start(one.puzzle, one.answer, one.order, percent))
                for one in items
            ]
        return items

    def qr_link(self, item: Item) -> str:
        """What an item's QR code holds, or nothing if the book has no codes."""
        if self.qr and self.qr_site:
            return f"{self.qr_site}#/p/1/{item.link.partition('?')[2]}"
        return item.link if self.qr else ""


@dataclass(frozen=True)
class Section:
    """`genre` names its genre or variants, in a book of several. All its puzzles have `grade`."""

    title: str
    genre: str
    grade: Grade | None
    puzzles: Sequence[Numbered]

    @property
    def name(self) -> str:
        return labelled(self.genre, self.title) if self.genre else self.title


def sections_of(items: Sequence[Item]) -> list[Section]:
    """A section for each genre, variant and grade, as far as the puzzles stand in such runs."""
    numbered = list(enumerate(items, 1))
    if not _in_runs(item.puzzle.genre for item in items):
        return [Section(say("book-puzzles"), "", None, numbered)]
    kinds = {item.rules for item in items}
    # A sampler, with one puzzle of each variant, reads better as one section.
    by_variant = len(kinds) < len(items) and _in_runs(item.rules for item in items)

    def name_of(item: Item) -> str:
        return variant_titles(item.puzzle) * by_variant or genre_title(item.puzzle.genre)

    is_mixed = len(set(map(name_of, items))) > 1
    sections = []
    for name, run in groupby(numbered, lambda pair: name_of(pair[1])):
        puzzles = list(run)
        grades = [item.grade for _, item in puzzles]
        if None in grades or not _in_runs(grades):
            sections.append(Section(name if is_mixed else say("book-puzzles"), "", None, puzzles))
            continue
        for grade, graded in groupby(puzzles, lambda pair: pair[1].grade):
            sections.append(Section(grade_label(grade), name * is_mixed, grade, list(graded)))
    return sections


def genres_of(items: Iterable[Item]) -> list[Genre[Any]]:
    return list(dict.fromkeys(item.genre for item in items))


def hardest_tier(items: Iterable[Item]) -> Grade:
    """That of the hardest techniques which some puzzles call for."""
    levels = (item.level for item in items if item.level)
    return hardest(level if level in TIERS else Grade.EXPERT for level in levels)


def easiest_first(items: Sequence[Item], *, sizes_grow: bool, is_sheet: bool) -> list[Item]:
    """By genre and variant as they first appear, then grade, size if `sizes_grow`, and rating."""
    genres, grades = genres_of(items), [*Grade, None]
    kinds = list(dict.fromkeys(item.rules for item in items))

    def place(item: Item) -> tuple[float, ...]:
        grid = item.puzzle.grid
        size = (grid.area, grid.width) if sizes_grow else ()
        kind = genres.index(item.genre), kinds.index(item.rules)
        # Easy puzzles often have one rating, and a pupil's first should be the shortest.
        length = len(to_write(item.puzzle, item.answer)) if is_sheet else 0
        return *kind, grades.index(item.grade), *size, item.rating or 0, length

    return sorted(items, key=place)


def extra_rules_of(items: Iterable[Item], genre: Genre[Any]) -> list[str]:
    puzzles = (item.puzzle for item in items if item.genre is genre)
    return list(
        dict.fromkeys(rule for puzzle in puzzles for rule in genre.primer().extra_rules(puzzle))
    )


def default_title(items: Iterable[Item]) -> str:
    return listing(genre_title(genre.name) for genre in genres_of(items))


def shared_variants(items: Sequence[Item]) -> str:
    """The titles of the variants, if all the puzzles have just the same."""
    return variant_titles(items[0].puzzle) if len({item.rules for item in items}) == 1 else ""


def title_with_variants(items: Sequence[Item]) -> str:
    """The default title, which promises the plain rules only if no puzzle has more."""
    genres = default_title(items)
    if titles := shared_variants(items):
        return labelled(genres, titles)
    has_variants = any(item.puzzle.variants for item in items)
    return say("book-title-with-variants", genres=genres) if has_variants else genres


def grade_words(grade: Grade) -> str:
    """As it stands in the middle of a line."""
    return say("book-grade-beyond" if grade is Grade.BEYOND else f"grade-{grade}")


def grade_label(grade: Grade | None) -> str:
    """As it stands alone, with a capital."""
    return sentence(grade_words(grade)) if grade else ""


def labelled(label: str, text: str) -> str:
    return say("book-labelled", label=label, text=text)


def span(message_id: str, puzzles: Sequence[Numbered]) -> str:
    """Such as "Puzzle 3" or "Puzzles 1–40"."""
    first, last = puzzles[0][0], puzzles[-1][0]
    return say(message_id, first=first, last=last, count=last - first + 1)


def _in_runs(values: Iterable[object]) -> bool:
    runs = [value for value, _ in groupby(values)]
    return len(runs) == len(set(runs))
