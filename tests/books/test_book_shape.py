"""A book's order, hints, prose and credits, and its printer's rules, read back from the PDF."""

import json
import re
from itertools import groupby

import pdfplumber
import pypdfium2
import pytest
import zxingcpp

import omino
from omino.genres import GENRES
from omino.text.technique_names import english_name
from tests.support.book_pages import page_texts, puzzles_in
from tests.support.command import run

STRIP = "fillomino/4/1/3h1"
QUICK = ["--style", "quick", "--code", "c"]
PROSE = "<b>Ωμέγα</b> & (l'été)\\"


@pytest.fixture(scope="module")
def forty():
    return [
        made
        for genre in GENRES
        for grade, size in (("easy", 5), ("medium", 6))
        for made in omino.generate_many(
            genre.name,
            count=10,
            size=size,
            difficulty=grade,
            style="quick",
            code="c",
            distinct=True,
        )
    ]


@pytest.fixture(scope="module")
def for_kdp(forty, tmp_path_factory):
    path = tmp_path_factory.mktemp("kdp") / "book.pdf"
    texts = {"title": "Harbour", "author": "Your Name", "about": PROSE}
    texts["introduction"] = f"{PROSE} one\nline.\n\n" + "Words go on. " * 300 + "Last word."
    options = {"printer": "kdp", "hints": True, "techniques": True, "sort": True}
    omino.book(forty[::2], path, cover=path.with_name("cover.pdf"), **options, **texts)
    return path


def test_a_book_for_kdp_keeps_to_its_lines_type_tints_and_margins(for_kdp):
    with pdfplumber.open(for_kdp) as pdf:
        assert (len(pdf.pages) >= 24, len(pdf.pages) % 2) == (True, 0)
        widths, sizes, tints = set(), set(), set()
        for page in pdf.pages:
            assert (page.width, page.height, page.annots) == (432, 648, [])
            paths = page.lines + page.rects + page.curves
            widths |= {path["linewidth"] for path in paths if path["stroke"]}
            tints |= {path["non_stroking_color"] for path in paths if path["fill"]}
            sizes |= {char["size"] for char in page.chars}
            inner, outer = (45, 36) if page.page_number % 2 else (36, 45)
            for thing in paths + page.chars:
                assert inner - 0.1 <= thing["x0"] <= thing["x1"] <= 432 - outer + 0.1
                assert 35 <= thing["top"] <= thing["bottom"] <= 648 - 35
    assert (min(widths), min(sizes)) == pytest.approx((0.75, 7))
    assert max(tints - {1}) == pytest.approx(0.9)


@pytest.mark.parametrize("name", ["book.pdf", "cover.pdf"])
def test_files_for_kdp_have_no_bookmarks_or_metadata(name, for_kdp):
    with pdfplumber.open(for_kdp.with_name(name)) as pdf:
        assert pdf.metadata == {}
        assert not {"Outlines", "Metadata"} & set(pdf.doc.catalog)


def test_prose_stays_text_and_runs_on_to_the_next_page(for_kdp):
    texts = page_texts(for_kdp)
    assert texts[3].startswith(f"Introduction {PROSE} one line. Words go on.")
    assert "Last word." in texts[4]
    assert (texts[3] + texts[4]).count("Words") == 300
    about = int(re.search(r"About the author (\d+)", texts[2])[1])
    assert texts[about - 1].startswith(f"About the author {PROSE}")


def taught(path):
    text = " ".join(page_texts(path))
    return {
        (genre.name, lesson.slug, genre.teachable().get(lesson.slug, [None])[0]): (
            lesson.idea in text
        )
        for genre in GENRES
        for lesson in genre.course().lessons
    }


def test_a_thin_book_teaches_a_few_techniques_that_its_puzzles_use(forty):
    omino.book(forty[:20], "b.pdf", techniques=True, answers=False)
    contents = page_texts("b.pdf")[2]
    first, after = map(int, re.search(r"techniques (\d+) Easy \S+ \S+ (\d+)", contents).groups())
    lessons = [lesson for lesson, is_taught in taught("b.pdf").items() if is_taught]
    used = {step.technique for made in forty[:20] for step in omino.explain(made.puzzle).steps}
    assert after - first <= 3
    assert {tier for _, _, tier in lessons} == {"easy", "medium"}
    teachable = {name for name, tiers in GENRES[0].teachable().items() if tiers[0] != "hard"}
    missed = teachable - {name for _, name, _ in lessons}
    assert len({english_name(name) for _, name, _ in lessons} & used) >= 5
    assert missed


def test_a_book_teaches_the_variants_that_it_has_and_no_others():
    made = omino.generate("fillomino", size=5, difficulty="easy", variant="no-2x2", code="taught")
    omino.book([made], "b.pdf", techniques=True, hints=True)
    assert {name for (_, name, tier), has in taught("b.pdf").items() if has and not tier} == {
        "no-2x2"
    }


def test_a_book_that_needs_the_pages_teaches_all_up_to_its_hardest_grade(forty):
    omino.book(
        forty[9:11] + forty[29:31],
        "b.pdf",
        techniques=True,
        large_print=True,
        printer="kdp",
        paper="8.5x11",
        per_page=2,
    )
    for (_, name, tier), is_taught in taught("b.pdf").items():
        assert is_taught == (tier in ("easy", "medium")), name


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        ("--printer kdp --paper 11x8.5", "4 to 8.5 in wide"),
        ("--printer kdp --paper 5x5", "6 to 11.69 in high"),
        ("--printer kdp --count 12", "fewer than 24 pages"),
        ("--printer kdp --paper letter --per-page 1 --count 600", "at most 590 pages"),
        ("--printer kdp --stock cream --per-page 1 --count 780 --no-answers", "at most 776"),
        ("--printer kdp --size 40 --count 30", "under 7 pt"),
        ("--printer kdp --layout sheet", "is for a book"),
        ("--printer lulu", "unknown printer"),
        ("--about x --layout sheet", "is for a book"),
        ("--introduction 한", "--introduction"),
        ("--qr-site javascript:alert(1)", "--qr-site"),
        ("--qr-site https://example.org/?a=b", "--qr-site"),
        ("--evolomino-size 5", "whose --genre has evolomino"),
        ("--size 5,6,7 --count 2", "too few"),
    ],
)
def test_what_breaks_a_rule_is_refused_before_generating(arguments, named, folder, no_generating):
    done = run("book", "--genre", "fillomino", "--size", 8, "-o", "b.pdf", *arguments.split())
    assert (done.code, done.err.count("\n"), named in done.err) == (2, 1, True), done.err
    assert not list(folder.iterdir())


def test_the_count_that_a_refusal_names_is_enough(no_generating):
    command = ["book", "--genre", "fillomino", "--printer", "kdp", "--hints", "-o", "b.pdf"]
    count = int(re.search(r"--count (\d+)", run(*command).err)[1])
    assert [run(*command, "--count", n).code for n in (count - 1, count)] == [2, 130]


def test_too_few_given_puzzles_leave_an_earlier_book_whole(folder):
    (folder / "b.pdf").write_text("earlier")
    done = run("book", STRIP, "--printer", "kdp", "-o", "b.pdf")
    assert (done.code, "fewer than 24 pages" in done.err) == (2, True)
    assert (folder / "b.pdf").read_text() == "earlier"


@pytest.mark.parametrize("per_page", [2, 6])
def test_few_pages_are_blank_or_hold_only_a_heading(per_page, forty):
    omino.book(forty, "b.pdf", per_page=per_page)
    with pdfplumber.open("b.pdf") as pdf:
        # A solving log counts as wasted too.
        wasted = [p for p in pdf.pages if not p.rects and len(p.chars) < 100]
        assert len(wasted) <= len(pdf.pages) / 10


def test_sizes_grow_by_genre_and_ratings_rise_within_each():
    sizes = "--size 5,4 --evolomino-size 4x5 --count 12"
    run(
        "book",
        "--genre",
        "fillomino,evolomino",
        "--difficulty",
        "easy",
        *sizes.split(),
        *QUICK,
        "-o",
        "b.pdf",
    )
    puzzles = [grid.puzzle for grid in puzzles_in("b.pdf")]
    assert [str(one.grid) for one in puzzles] == ["4x4"] * 3 + ["5x5"] * 3 + ["4x5"] * 6
    for _, alike in groupby(puzzles, lambda one: one.grid):
        ratings = [omino.explain(one).rating for one in alike]
        assert ratings == sorted(ratings)


def test_each_section_may_have_sizes_of_its_own():
    options = {"difficulty": ["medium", "easy"], "size": [6, "4+5"], "style": "quick", "code": "c"}
    omino.book(None, "b.pdf", genre="fillomino", count=4, **options)
    found = [(grid.above, grid.puzzle.width) for grid in puzzles_in("b.pdf")]
    assert found == [("Easy", 4), ("Easy", 5), ("Medium", 6), ("Medium", 6)]


def test_sorting_orders_given_puzzles_by_rating(forty):
    omino.book(forty[19::-1], "b.pdf", sort=True, answers=False)
    rating = {made.puzzle: made.rating for made in forty}
    found = [rating[grid.puzzle] for grid in puzzles_in("b.pdf")]
    assert found == sorted(found) != [made.rating for made in forty[:20]]


def test_the_count_that_fills_the_last_pages_is_named(no_generating):
    command = "book --genre fillomino --difficulty easy,hard --size 6 --per-page 4 -o b.pdf --count"
    assert "--count 24 would fill" in run(*command.split(), 17).err
    assert "would fill" not in run(*command.split(), 24).err


def test_a_records_title_and_author_are_printed(forty, folder):
    fields = [{"title": PROSE, "author": "Zoë"}, {"title": "한"}, {"author": "Long name " * 30}]
    records = [{"url": made.puzzle.url, **one} for made, one in zip(forty, fields, strict=False)]
    (folder / "in.jsonl").write_text("\n".join(map(json.dumps, records)))
    done = run("book", "in.jsonl", "-o", "b.pdf")
    assert (done.code, "line 2: printed with no title or author" in done.err) == (0, True)
    text = page_texts("b.pdf")[4]
    assert all(part in text for part in (PROSE, "by Zoë", "by Long name", "…"))


def test_qr_codes_can_open_the_owners_site():
    run("book", STRIP, "--qr-site", "https://example.org/mine", "-o", "b.pdf")
    (code,) = zxingcpp.read_barcodes(pypdfium2.PdfDocument("b.pdf")[4].render(scale=3).to_pil())
    assert code.text == f"https://example.org/mine/#/p/1/{STRIP}"
    assert omino.parse(code.text) == omino.parse(STRIP)


def test_only_fillominos_inner_lines_are_dashed(forty):
    for made in (forty[0], forty[-1]):
        is_fillomino = made.puzzle.genre == "fillomino"
        omino.book([made], "b.pdf")
        with pdfplumber.open("b.pdf") as pdf:
            dashed = [line for line in pdf.pages[4].lines if line["dash"] and line["dash"][0]]
        assert len(dashed) == (made.puzzle.width + made.puzzle.height - 2) * is_fillomino
        assert ("dasharray" in omino.render(made.puzzle)) == is_fillomino
