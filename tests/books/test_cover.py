"""A book's cover, measured from its PDF."""

from dataclasses import replace

import pdfplumber
import pypdfium2
import pytest

import omino
from omino.books import plan
from omino.books.cover import specimens
from omino.books.cover.options import COLOURS, STYLES
from omino.books.cover.palette import Colour, Palette
from omino.books.manuscript import Item
from omino.core.grid import Cell
from omino.genres.parts.genre import Genre
from tests.support.command import run
from tests.support.covers import BOTH, STRIPS, made, picture, squeezed, text_between

pytestmark = pytest.mark.usefixtures("specimens_made_once")


@pytest.mark.parametrize(
    ("options", "width", "height", "thickness"),
    [
        ({}, 6, 9, 0.002252),
        ({"paper": "letter", "stock": "cream"}, 8.5, 11, 0.0025),
        ({"paper": "5x5"}, 5, 5, 0.002252),
    ],
)
def test_the_sheet_fits_its_book(options, width, height, thickness):
    pages, page = made(cover_style="mosaic", cover_colour="#204080", author="Your Name", **options)
    assert page.width == pytest.approx(72 * (2 * width + pages * thickness + 0.25), abs=0.01)
    assert page.height == pytest.approx(72 * (height + 0.25), abs=0.01)
    assert not page.images
    image = picture()
    assert max(image.getcolors(10**6))[1] == (0x20, 0x40, 0x80)
    for x in (0, image.width - 2):
        for y in (0, image.height - 2):
            assert sum(image.getpixel((x, y))) < 500, "the colour must reach the bleed's corners"


@pytest.mark.parametrize("count", [60, 80, 120])
def test_only_a_thick_spine_has_text_and_it_keeps_off_the_folds(count):
    options = {"title": "Jiggy Émile", "author": "Your Name", "cover_colour": "#000"}
    options["cover_style"] = "mosaic"
    pages, page = made(STRIPS[:count], per_page=1, answers=False, **options)
    assert (pages >= 80) == (count > 60)
    left, right = 9 + 432, page.width - 9 - 432
    assert text_between(page, left, right).lower() == "jiggy émileyour name" * (pages >= 80)
    with pypdfium2.PdfDocument("cover.pdf") as sheet:
        image = sheet[0].render(scale=10, crop=(left, 0, left, 0)).to_pil().convert("L")
    if ink := image.point(lambda level: 255 * (level > 128)).getbbox():
        assert 44 <= ink[0] < ink[2] <= image.width - 44
    assert bool(ink) == (pages >= 80)


def test_a_spine_too_thin_for_the_printers_smallest_type_is_blank():
    options = {"per_page": 1, "answers": False, "title": "Strips", "cover": "cover.pdf"}
    options["cover_style"] = "mosaic"
    texts = []
    for printer in (None, "kdp"):
        book = omino.book(STRIPS[:76], "book.pdf", printer=printer, **options)
        assert 80 <= book.page_count <= 86
        with pdfplumber.open("cover.pdf") as cover:
            texts.append(text_between(page := cover.pages[0], 441, page.width - 441))
    assert texts == ["STRIPS", ""]
    assert "the spine is left blank" in book.warnings[-1]


def test_the_users_text_stays_text_and_the_command_gives_the_same_bytes(tmp_path):
    title, blurb = "A (b) \\ <i>&", "Tj ET %) Ωμέγα"
    _, page = made(title=title, blurb=blurb)
    assert blurb in text_between(page, 0, 440)
    assert title.replace(" ", "") in text_between(page, 440, 900).replace(" ", "")
    done = run("book", *BOTH, "--title", title, "--blurb", blurb, "--cover", "c.pdf", "-o", "b.pdf")
    assert done.code == 0
    assert (tmp_path / "c.pdf").read_bytes() == (tmp_path / "cover.pdf").read_bytes()
    assert (tmp_path / "b.pdf").read_bytes() == (tmp_path / "book.pdf").read_bytes()


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("puzzles", [BOTH, None], ids=["given", "new"])
def test_the_cover_is_the_same_whatever_the_books_answers_are(puzzles, style, monkeypatch):
    new = {} if puzzles else {"genre": "fillomino", "size": 5, "count": 2, "code": "c"}
    options = {"cover": "cover.pdf", "cover_style": style, "head_start": 50, **new}
    omino.book(puzzles, "book.pdf", **options)
    before, cover = picture(), plan.Cover

    def with_no_answers(design, book, items, *rest):
        return cover(
            design, book, [replace(item, answer={}, head_start=None) for item in items], *rest
        )

    monkeypatch.setattr(plan, "Cover", with_no_answers)
    omino.book(puzzles, "book.pdf", **options)
    assert picture() == before


def test_no_specimen_has_an_answer_of_the_book_even_turned(monkeypatch):
    made_for = specimens._made
    monkeypatch.setattr(
        specimens, "_made", lambda genre, options, _: made_for(genre, options, "fixed")
    )
    first, *others = specimens.specimens_for([Item(omino.parse(BOTH[0]), {}, None)])

    def turn(cell):
        return Cell(cell.col, specimens.SIDE - 1 - cell.row)

    answer = {turn(cell): value for cell, value in first.answer.items()}
    turned = Item(first.puzzle.moved(first.puzzle.grid, turn), answer, None)
    assert specimens.specimens_for([turned])[:2] == others


@pytest.mark.parametrize(
    ("link", "side"), [("fillomino/t/4/1/3h1", 7), ("fillomino/v:all-even/2/1/2g", 6)]
)
def test_a_specimen_has_the_variant_of_its_book(link, side):
    puzzle = omino.parse(link)
    (specimen,) = specimens.specimens_for([Item(puzzle, {}, None)])
    assert (specimen.puzzle.variants, specimen.puzzle.width) == (puzzle.variants, side)


@pytest.mark.parametrize("flags", [("--cover", "cover.pdf", "--qr"), ("--layout", "sheet")])
def test_no_pdf_holds_the_code(flags, tmp_path):
    new = ("--genre", "fillomino", "--size", 4, "--count", 2, "--code", "secret", "--no-answers")
    assert run("book", *new, *flags, "-o", "book.pdf").code == 0
    for file in tmp_path.glob("*.pdf"):
        with pdfplumber.open(file) as pdf:
            assert "secret" not in str([pdf.metadata, *(one.extract_text() for one in pdf.pages)])
    assert (b"/Duplex /Simplex" in (tmp_path / "book.pdf").read_bytes()) == ("sheet" in flags)


def test_a_script_that_would_be_misspelt_is_refused():
    with pytest.raises(omino.OminoError, match="Devanagari letters"):
        made(title="पहेलियाँ")


def test_a_look_that_has_no_room_for_the_blurb_is_never_the_default():
    blurb = "Quiz\n" * 38
    with pytest.raises(omino.OminoError, match="--blurb does not fit"):
        made(blurb=blurb, cover_style="kiosk")
    for title in "ABC":
        _, page = made(BOTH[:1], title=title, blurb=blurb)
        assert text_between(page, 0, 441).count("Quiz") == 38


def test_covers_vary_by_default_and_say_how_to_get_them_again(tmp_path):
    books = [omino.book(BOTH[3:], "b.pdf", cover="c.pdf", title=title) for title in "ABCDEFGHIJKL"]
    assert len({book.cover_style for book in books}) >= 3
    assert len({book.cover_colour for book in books}) >= 4
    flags = ["--cover-style", books[-1].cover_style, "--cover-colour", books[-1].cover_colour]
    done = run("book", BOTH[3], "--title", "L", *flags, "--cover", "again.pdf", "-o", "b.pdf")
    assert " ".join(flags) in done.err
    assert (tmp_path / "again.pdf").read_bytes() == (tmp_path / "c.pdf").read_bytes()


@pytest.mark.parametrize(
    ("options", "said", "unsaid"),
    [
        ({}, ["In Fillomino", "In Evolomino", "All the answers"], ["hint", "Hint", "LARGE"]),
        ({"hints": True, "answers": False}, ["a hint points", "A hint for every"], ["answers"]),
        ({"grades": False}, ["No guessing"], ["easy", "Easy", "medium", "Medium"]),
        ({"blurb": "Mine."}, ["Mine."], ["In Fillomino"]),
    ],
)
def test_a_cover_claims_only_what_its_book_holds(options, said, unsaid):
    _, page = made(BOTH[:3], cover_style="kiosk", **options)
    text = squeezed(text_between(page, 0, page.width))
    assert [words for words in said if squeezed(words) not in text] == []
    assert [words for words in unsaid if squeezed(words) in text] == []


def test_a_variant_is_named_on_both_sides():
    _, page = made(["fillomino/t/4/1/3h1"], cover_style="classic", title="Threes")
    assert "FILLOMINO: TRINUDO" in text_between(page, 441, page.width)
    assert squeezed("No region is larger than 3.") in squeezed(text_between(page, 0, 441))
    assert "Trinudo · " in text_between(page, 0, 441)


def test_a_long_blurb_is_whole_and_above_the_barcode():
    _, page = made(blurb="Quiz " * 500)
    letters = [char for char in page.chars if char["text"] == "Q"]
    assert len(letters) == 500
    assert max(char["bottom"] for char in letters) < page.height - 9 - 18 - 86.4


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (["--blurb", "line\n" * 60], "--blurb does not fit"),
        (["--blurb", "한"], "--blurb holds '한'"),
        (["--author", "a\n" * 20], "--author does not fit"),
        (["--cover-colour", "sludge"], "unknown --cover-colour 'sludge'"),
        (["--cover-style", "gothic"], "use mosaic, classic, modern or kiosk"),
        (["--stock", "vellum"], "unknown stock"),
        (["--layout", "sheet"], "worksheets have no cover"),
        (["--cover", "cover.png"], "must end in .pdf"),
        (["--cover", "./book.pdf"], "both named"),
        (["--cover", "nowhere/cover.pdf"], "cannot write nowhere/cover.pdf"),
        (["-o", "nowhere/book.pdf"], "cannot write nowhere/book.pdf"),
    ],
)
def test_a_fault_is_named_before_any_puzzle_is_made(flags, words, tmp_path, monkeypatch):
    monkeypatch.setattr(Genre, "make", lambda *_: pytest.fail("a puzzle was made"))
    done = run("book", "--genre", "fillomino", "--cover", "cover.pdf", "-o", "book.pdf", *flags)
    assert (done.code, done.err.count("\n")) == (2, 1)
    assert words in done.err
    assert not list(tmp_path.iterdir())


def test_a_failed_run_changes_neither_file(tmp_path):
    for name in ("book.pdf", "cover.pdf"):
        (tmp_path / name).write_text("earlier")
    assert run("book", *BOTH, "fillomino/3/3/o", "--cover", "cover.pdf", "-o", "book.pdf").code == 1
    assert [file.read_text() for file in tmp_path.iterdir()] == ["earlier"] * 2


@pytest.mark.parametrize("name", ["mine.pdf", "../mine.pdf", "{}/mine.pdf", "link/mine.pdf"])
def test_a_toml_file_writes_a_cover_only_in_its_own_folder(name, tmp_path):
    (folder := tmp_path / "theirs").mkdir()
    (folder / "link").symlink_to(tmp_path)
    (folder / "book.toml").write_text(f"cover = '{name.format(tmp_path)}'")
    done = run("book", BOTH[0], "--config", "theirs/book.toml", "-o", "book.pdf")
    assert (done.code == 0) == (folder / "mine.pdf").exists() == (name == "mine.pdf")
    assert not (tmp_path / "mine.pdf").exists()


def test_text_can_be_read_on_any_colour():
    assert Colour(0, 0, 0).contrast(Colour(1, 1, 1)) == pytest.approx(21)
    for name in [*COLOURS, *(f"{number:03x}" for number in range(4096))]:
        palette = Palette.named(name)
        assert palette.text.contrast(palette.ground) >= 4.5
        assert palette.accent.contrast(palette.ground) >= 3
