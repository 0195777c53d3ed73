"""Every kind of page in other languages: no English is left, and all text keeps to its room."""

import pickle
import re
from contextvars import Context
from dataclasses import replace
from datetime import date
from functools import cache

import pypdfium2
import pytest

import omino
from omino.books import plan
from omino.books.cover.design import Cover, cover_designs_of
from omino.books.cover.looks import LOOKS
from omino.books.cover.sheet import Lettering
from omino.books.cover.wrap import lay_out_cover
from omino.books.design import design_of
from omino.books.given_puzzles import NamedPuzzle, proved_items
from omino.books.layout.page import Words
from omino.books.layout.pagination import lay_out
from omino.books.manuscript import Credit
from omino.books.reporter import Reporter
from omino.dailies.day import Day
from omino.dailies.panel import PANEL, PanelDesign, pictures
from omino.drawing import fonts
from omino.languages.dates import date_in_words
from omino.languages.messages import speaking
from omino.workers.pool import Workers
from tests.support import placed_text
from tests.support.book_pages import SAMPLES
from tests.support.command import run
from tests.support.pseudo_language import english_in

LINKS = (SAMPLES[0], SAMPLES[5], "fillomino/3/1/2g1")
VARIANT = "fillomino/v:checkered,no-2x2/4/4/33g2i52i2g33"
NEW = ("--size", 4, "--difficulty", "easy", "--count", 1, "--code", "kept")
SMALLEST = {"paper": "5x5", "large_print": True}
BOOK = {"hints": True, "techniques": True, "head_start": 20, "introduction": "…", "about": "…"}
SHEETS = {"layout": "sheet", "hints": True, "head_start": 20}


@cache
def items_in(lang):
    credit = Credit("Α", "Ω", fonts.faces())
    puzzles = [NamedPuzzle(omino.parse(link), link, credit) for link in (*LINKS, VARIANT)]
    with speaking(lang):
        return list(proved_items(puzzles, 60, Reporter(), Workers(), with_hint=True))


def everything_in(lang, size):
    """The faults and the texts of books, covers, sheets and panels."""
    mixed, faults, texts = items_in(lang), [], []
    plain, variant = [mixed[0]] * 3, mixed[-1:]
    jobs = [
        (BOOK, mixed),
        ({"answers": False}, plain),
        ({}, variant),
        (SHEETS, mixed),
        ({"layout": "sheet", "techniques": True}, variant),
        ({"layout": "sheet", "examples": False, "grades": False}, [mixed[0], mixed[2], mixed[1]]),
    ]
    with speaking(lang):
        for options, items in jobs:
            design = design_of(options | size)
            book = lay_out(design, items)
            faults += placed_text.page_faults(book.pages, book.area)
            texts += [book.title, book.subtitle, *placed_text.page_texts(book.pages)]
            for wrap in () if design.is_sheet else covers_of(book, items):
                faults += placed_text.cover_faults(wrap)
                texts += placed_text.cover_texts(wrap.marks)
    for item in mixed:
        day = Day(date(2027, 9, 30), item.puzzle, item.answer, item.grade)
        design = PanelDesign.of(item.puzzle.genre, {"lang": lang, "width": 40 if size else 80})
        for shown in (pictures(design, day, None), pictures(design, day, day)):
            faults += placed_text.panel_faults(shown[PANEL])
            for one in shown.values():
                texts += [one.title, *(words.text for words in one.words)]
                texts += (text for at in one.scenes for text in placed_text.scene_texts(at.scene))
    return faults, "\n".join(texts)


def covers_of(book, items):
    for design in cover_designs_of({"cover": "cover.pdf"}, book.design, []):
        yield lay_out_cover(Cover(design, book, items))


@pytest.mark.parametrize("size", [{}, SMALLEST], ids=["usual", "smallest"])
def test_no_page_has_english_left_or_text_out_of_its_room(size, pseudo):
    faults, text = everything_in(pseudo, size)
    assert (faults, english_in(text)) == ([], [])


def test_japanese_fits_the_smallest_paper_in_large_print():
    assert everything_in("ja", SMALLEST)[0] == []


def test_english_and_text_that_is_out_of_its_room_are_found():
    items = items_in("en")
    book = lay_out(design_of({}), items)
    assert {"Contents", "Answers"} <= {*english_in(" ".join(placed_text.page_texts(book.pages)))}

    def longer(mark):
        if isinstance(mark, Lettering):
            return mark._replace(words=longer(mark.words))
        return mark._replace(text=mark.text * 9) if isinstance(mark, Words) else mark

    pages = [replace(page, marks=[*map(longer, page.marks)]) for page in book.pages]
    faults = "\n".join(placed_text.page_faults(pages, book.area))
    assert "past the margin" in faults
    assert {"'a picture'"} < {*re.findall(r"runs into (.*)", faults)}
    wraps = list(covers_of(book, items))
    assert len(wraps) == len(LOOKS)
    for wrap in wraps:
        assert list(placed_text.cover_faults(replace(wrap, marks=[*map(longer, wrap.marks)])))


@pytest.mark.parametrize(
    "source", [LINKS[:1], ("--genre", "fillomino", *NEW)], ids=["given", "new"]
)
def test_the_language_reaches_workers_metadata_and_bookmarks(source, folder, monkeypatch):
    def as_elsewhere(_, work, items):
        return (Context().run(pickle.loads(pickle.dumps(work)), item) for item in items)

    monkeypatch.setattr(Workers, "map", as_elsewhere)
    (folder / "book.toml").write_text('lang = "de"\nhints = true\n')
    assert run("book", *source, "--config", "book.toml", "--jobs", 1, "-o", "b.pdf").code == 0
    assert b"/Lang (de)" in (folder / "b.pdf").read_bytes()
    with pypdfium2.PdfDocument("b.pdf") as pages:
        text = " ".join(page.get_textpage().get_text_range() for page in pages)
        assert pages.get_metadata_value("Keywords") == "Rätsel, Fillomino"
        assert pages.get_metadata_value("Subject") == "1 leichtes Rätsel"
        assert "Erste Tipps" in [mark.get_title() for mark in pages.get_toc()]
    assert re.search(r"Zeile\s\d,\s+Spalte\s\d", text)
    assert not re.search(r"\b(the|row)\b", text)


def test_a_code_gives_the_same_worksheets_in_every_language(monkeypatch):
    """On this paper, the Japanese rules leave no room for puzzles, so a page of them holds more."""
    sets = {}
    monkeypatch.setattr(plan, "print_pages", lambda *_: None)
    for lang in ("en", "ja"):
        options = {"genre": "fillomino", "difficulty": "easy", "code": "same", "paper": "8x9"}
        sets[lang] = omino.book(None, "s.pdf", layout="sheet", lang=lang, **options).sets
    assert sets["en"] == sets["ja"]


def test_an_unknown_language_is_refused_in_english():
    with pytest.raises(omino.OptionError, match=r"'lang': there is no language 'xx': use en, de"):
        omino.book(LINKS[:1], "b.pdf", lang="xx")


def test_dates_follow_the_language():
    said = []
    for lang in ("en", "de", "ja"):
        with speaking(lang):
            said.append(date_in_words(date(2027, 3, 7)))
    assert said == ["Sunday 7 March 2027", "Sonntag, 7. März 2027", "2027年3月7日（日）"]
