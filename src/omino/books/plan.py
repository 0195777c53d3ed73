"""A book from its options to its PDF. All that can be refused is refused before the long work."""

import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, BinaryIO

from omino.books import given_puzzles, new_puzzles
from omino.books.cover.design import Cover, cover_designs_of
from omino.books.cover.pdf import print_cover
from omino.books.cover.specimens import specimens_for
from omino.books.cover.wrap import first_that_fits, lay_out_cover
from omino.books.design import design_of
from omino.books.layout.pagination import lay_out
from omino.books.manuscript import Design, Item, easiest_first, title_with_variants
from omino.books.new_puzzles import NewPuzzles
from omino.books.options import MAKING, TIMEOUT, VARIANTS
from omino.books.pdf import print_pages
from omino.books.preflight import require_enough_pages, require_printable
from omino.books.reporter import Reporter
from omino.core.errors import OptionError
from omino.core.grade import Grade
from omino.formats.entry import BadEntry, Entry
from omino.languages.messages import say, speaking, spoken
from omino.languages.option import LANG
from omino.workers.pool import Workers

PlacedEntries = Iterable[tuple[str, Entry | BadEntry]]


@dataclass(frozen=True)
class Book:
    """What was written. `code` makes the same puzzles again, and is None if they were given.

    `filling_count` is the next `count` that would fill every section's last page, if this does not.
    `sets` has the number of each set of worksheets, with the grade that all its puzzles have.
    `cover_style` and `cover_colour` give another book a cover like this one's, if it has one.
    """

    puzzle_count: int
    page_count: int
    code: str | None
    warnings: tuple[str, ...]
    filling_count: int | None = None
    sets: tuple[tuple[int, Grade | None], ...] = ()
    cover_style: str | None = None
    cover_colour: str | None = None


@dataclass(frozen=True)
class _Supply:
    """`items` do the long work as they are read. Until then, `stand_ins` take their room."""

    stand_ins: Sequence[Item]
    items: Callable[[Workers], Iterable[Item]]
    doing: str
    new: NewPuzzles | None = None

    @property
    def identity(self) -> list[str]:
        """What tells these puzzles from others, before any is made."""
        return [self.new.selection.codes.text] if self.new else [one.link for one in self.stand_ins]


class BookPlan:
    def __init__(
        self, settings: Mapping[str, Any], entries: PlacedEntries | None, reporter: Reporter
    ) -> None:
        """`settings` hold only what was given. With no `entries`, the puzzles are new."""
        self._reporter, self._lang = reporter, LANG.value_in(settings)
        self._sorts = settings.get("sort", entries is None)
        with speaking(self._lang):
            self._prepare(settings, entries)

    def write(self, stream: BinaryIO, workers: Workers, cover: BinaryIO | None = None) -> Book:
        with speaking(self._lang):
            return self._write(stream, workers, cover)

    def _prepare(self, settings: Mapping[str, Any], entries: PlacedEntries | None) -> None:
        self._design = design_of(settings)
        self._supply = (
            _new(settings, self._design)
            if entries is None
            else _given(settings, self._design, entries, self._reporter)
        )
        covers = cover_designs_of(settings, self._design, self._supply.identity)
        early = lay_out(self._design, self._supply.stand_ins)
        self._early_warnings = early.warnings
        require_printable(early)
        new, printer = self._supply.new, self._design.printer
        if new and printer and len(early.pages) < printer.fewest_pages:
            require_enough_pages(early, f"--count {new.count_for(printer.fewest_pages)} or more")
        self._filling_count = new.filling_count(early) if new else None
        self._cover = first_that_fits(covers, early, self._supply.stand_ins) if covers else None

    def _write(self, stream: BinaryIO, workers: Workers, cover: BinaryIO | None) -> Book:
        reporter, supply = self._reporter, self._supply
        for warning in self._early_warnings.values():
            reporter.warn(warning)
        if (design := self._cover) and design.art and design.art.warning:
            reporter.warn(design.art.warning)
        if code := supply.new.selection.codes.text if supply.new else None:
            reporter.show_code(code)
        if self._filling_count:
            reporter.show_filling_count(self._filling_count)
        items = []
        with reporter.bar(supply.doing, len(supply.stand_ins), "puzzle") as advance:
            for item in supply.items(workers):
                items.append(item)
                advance()
        if self._sorts:
            items = easiest_first(
                items, sizes_grow=bool(supply.new), is_sheet=self._design.is_sheet
            )
        layout = lay_out(self._design, items)
        require_printable(layout)
        require_enough_pages(layout)
        for kind, warning in layout.warnings.items():
            if kind not in self._early_warnings:
                reporter.warn(warning)
        with reporter.bar("print", len(layout.pages), "page") as advance:
            keywords = say("book-keywords", title=title_with_variants(items))
            print_pages(layout, stream, keywords, advance)
        if design and cover:
            shown = self._design.as_printed(items)
            wrap = lay_out_cover(Cover(design, layout, shown, specimens_for(items)))
            if wrap.warning:
                reporter.warn(wrap.warning)
            print_cover(wrap, cover)
            # A full disk must show now, before the book has replaced an earlier one.
            cover.flush()
        warnings, sets = tuple(reporter.warnings), tuple(layout.sets.items())
        look = (design.style, design.colour) if design else ()
        return Book(len(items), len(layout.pages), code, warnings, self._filling_count, sets, *look)


def require_pdf_names(book: str, cover: str | None) -> None:
    for what, name in (("book", book), ("cover", cover)):
        if name is not None and ("\0" in name or not name.lower().endswith(".pdf")):
            raise OptionError(f"a {what} is a PDF, so its name must end in .pdf: {name!r:.200}")
    # Some file systems take names that differ only in case for one.
    if cover and os.path.realpath(cover).lower() == os.path.realpath(book).lower():
        raise OptionError(f"the book and its cover are both named {cover!r:.200}: rename one")


def _given(
    settings: Mapping[str, Any], design: Design, entries: PlacedEntries, reporter: Reporter
) -> _Supply:
    for option in MAKING:
        if option.name in settings and option is not VARIANTS:
            raise OptionError(f"--{option.dashed} is for making new puzzles: not with PUZZLE")
    given = given_puzzles.distinct_puzzles(entries, design, reporter)
    timeout, with_hint = TIMEOUT.value_in(settings), bool(settings.get("hints"))
    items = partial(given_puzzles.proved_items, given, timeout, reporter, with_hint=with_hint)
    return _Supply([Item(one.puzzle, {}, None, credit=one.credit) for one in given], items, "prove")


def _new(settings: Mapping[str, Any], design: Design) -> _Supply:
    if "genre" not in settings:
        raise OptionError("give PUZZLE files to print, or a --genre to make new puzzles")
    new = NewPuzzles(settings, design)
    item_of = partial(new_puzzles.item_of, with_hint=design.hints, lang=spoken().code)
    items = partial(new.selection.rest, finish=item_of)
    return _Supply(new.stand_ins(new.count), items, "generate", new)
