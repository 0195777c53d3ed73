"""Large print is large and pages are even, as measured from the PDF."""

from collections import Counter
from dataclasses import replace
from pathlib import Path

import pypdfium2
import pytest
from hypothesis import given
from hypothesis import strategies as st

import omino
from benchmarks.book_layout import used_shares
from omino.books.design import design_of
from omino.books.given_puzzles import NamedPuzzle, proved_items
from omino.books.layout.flow import Flow
from omino.books.layout.pagination import lay_out
from omino.books.layout.paper import MM, TypeArea
from omino.books.layout.typography import Typography
from omino.books.manuscript import Credit
from omino.books.pdf import print_pages
from omino.books.preflight import require_printable
from omino.books.reporter import Reporter
from omino.core.grade import Grade
from omino.drawing.fonts import faces
from omino.workers.pool import Workers
from tests.support.book_pages import SAMPLES, grids, page_texts, puzzles_in


def items_of(puzzles):
    named = [NamedPuzzle(puzzle, "", None) for puzzle in puzzles]
    return [*proved_items(named, 60, Reporter(), Workers(), with_hint=True)]


def quick(genre, size):
    return omino.generate(genre, size=size, difficulty="easy", style="quick", code="c").puzzle


@pytest.fixture(scope="module")
def items():
    return items_of(map(omino.parse, SAMPLES))


def printed(items, **options):
    layout = lay_out(design_of(options), items)
    require_printable(layout)
    with Path("b.pdf").open("wb") as stream:
        print_pages(layout, stream, "", lambda: None)
    return layout.warnings


def smallest_type(path):
    return min(
        pypdfium2.raw.FPDFText_GetFontSize(text, index)
        for text in (page.get_textpage() for page in pypdfium2.PdfDocument(path))
        for index in range(text.count_chars())
        if chr(pypdfium2.raw.FPDFText_GetUnicode(text, index)).isalnum()
    )


@pytest.mark.parametrize(
    "options",
    [
        {"paper": "5x8", "printer": "kdp", "qr": True},
        {"paper": "6x9", "printer": "kdp", "head_start": 30},
        {"paper": "8.25x6"},
        {"paper": "8.5x11", "per_page": 4},
        {"layout": "sheet"},
    ],
    ids=str,
)
def test_no_letter_or_digit_of_large_print_is_under_14_pt(options, items):
    credit = Credit("A title that is too long for its line " * 2, "Your Name", faces())
    shown = [replace(items[0], credit=credit), *items[1:]]
    texts = {"title": "Harbour Puzzles", "author": "Your Name", "introduction": "Welcome."}
    warnings = printed(shown, large_print=True, hints=True, techniques=True, **texts, **options)
    assert (smallest_type("b.pdf"), "type" in warnings) == (pytest.approx(14), False)


def test_a_grid_with_no_room_for_large_digits_is_printed_with_a_warning():
    book = omino.book(["fillomino/30/1/-1e" + "z" + "o"], "b.pdf", large_print=True)
    assert any("large print is 14 pt or more, but on page" in one for one in book.warnings)
    assert smallest_type("b.pdf") < 14


@pytest.mark.parametrize("large_print", [False, True])
def test_genres_get_cells_of_a_like_size(large_print):
    printed(items_of([quick("fillomino", 10), quick("evolomino", 5)]), large_print=large_print)
    one, other = sorted(grid.cell for grid in puzzles_in("b.pdf"))
    assert other <= 1.26 * one


def test_a_book_keeps_one_count_to_a_page():
    small, middling, large = items_of(quick("fillomino", size) for size in (5, 7, 9))
    printed([small] * 6 + [middling] * 4 + [large] * 2, answers=False)
    assert set(Counter(grid.page for grid in puzzles_in("b.pdf")).values()) == {2}


def test_one_large_puzzle_does_not_thin_out_a_whole_book():
    small, large = items_of(quick("fillomino", size) for size in (5, 12))
    printed([small] * 12 + [large], answers=False)
    assert [*Counter(grid.page for grid in puzzles_in("b.pdf")).values()] == [6, 6, 1]


@pytest.mark.parametrize("layout", ["book", "sheet"])
def test_a_short_last_page_has_a_larger_grid_and_room_for_working(layout, items):
    printed(items[:1] * 5, answers=False, per_page=4, layout=layout)
    assert ["Room for working" in text for text in page_texts("b.pdf")[-2:]] == [False, True]
    *_, usual, alone = puzzles_in("b.pdf")
    assert alone.cell > 1.2 * usual.cell


def test_a_few_hints_grow_to_fill_their_page(items):
    printed(items[:1] * 4, layout="sheet", hints=True, answers=False)
    assert used_shares("b.pdf")[-1] >= 0.6


def test_no_page_of_a_book_of_120_is_less_than_half_used():
    (item,) = items_of([quick("fillomino", 8)])
    printed([item] * 60 + [replace(item, grade=Grade.MEDIUM)] * 60, hints=True, printer="kdp")
    assert min(used_shares("b.pdf")[4:]) >= 0.5
    assert not any(
        "Solving log" in page.get_textpage().get_text_range()
        for page in pypdfium2.PdfDocument("b.pdf")
    )


def test_a_book_that_lacks_one_leaf_for_its_printer_gets_it(items):
    def pages(**options):
        return len(lay_out(design_of({"per_page": 1, "answers": False, **options}), thin).pages)

    thin = items[:1] * 18
    assert (pages(), pages(printer="kdp")) == (22, 24)
    thin = thin[:16]
    assert pages(printer="kdp") == 20


@pytest.mark.parametrize("count", [2, 4, 7])
def test_a_few_answers_grow_to_fill_their_page(count, items):
    printed(items[:1] * count, layout="sheet")
    assert min(grid.cell for grid in grids("b.pdf")[-count:]) >= 7 * MM
    assert used_shares("b.pdf")[-1] >= 0.5


@given(
    st.lists(st.integers(10, 520), min_size=1, max_size=30),
    st.integers(40, 500),
    st.sampled_from([None, False, True]),
)
def test_rows_that_are_spread_stay_on_their_pages_and_apart(heights, start, is_odd):
    design = design_of({})
    flow = Flow(TypeArea.bound(design.paper, 0.375), Typography.of(design), "Rows")
    flow.y = start
    fewest, end = flow.pages_for(heights, 5), (1, start - 5)
    for height, top in zip(heights, flow.spread(heights, 5, is_odd=is_odd), strict=True):
        assert (len(flow.pages), top + 0.001) >= (end[0], end[1] + 5)
        assert len(flow.pages) <= end[0] + 1
        assert top + height <= flow.area.height + 0.02
        end = len(flow.pages), top + height
    assert len(flow.pages) in (fewest, fewest + (is_odd is not None and is_odd != fewest % 2))
