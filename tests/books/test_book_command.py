"""`omino book`: its options, its choice of puzzles, and what it refuses."""

import json
import os
import re
import shlex
from pathlib import Path

import pytest

import omino
from omino.datasets.duplicates import canonical_key
from tests.support.book_pages import page_texts, puzzles_in
from tests.support.command import run
from tests.support.running import piped_and_on_a_terminal

STRIP = "fillomino/4/1/3h1"
SMALL = ["--genre", "fillomino", "--size", "5"]
DOCS = (Path(__file__).resolve().parents[2] / "docs" / "books.md").read_text(encoding="utf-8")


def test_sections_get_harder_and_each_puzzle_has_its_own_code():
    options = "--genre evolomino,fillomino --difficulty medium,easy --size 6,5 --count 5 --no-sort"
    assert (
        run("book", *options.split(), "--code", "c", "--symmetry", "none", "-o", "b.pdf").code == 0
    )
    wanted = [("evolomino", "easy", 5)] * 2 + [("evolomino", "medium", 6)]
    wanted += [("fillomino", "easy", 5), ("fillomino", "medium", 6)]
    assert [grid.puzzle for grid in puzzles_in("b.pdf")] == [
        omino.generate(
            genre,
            size=size,
            difficulty=grade,
            code=f"c-{number}",
            symmetry="none" if genre == "fillomino" else None,
        ).puzzle
        for number, (genre, grade, size) in enumerate(wanted, 1)
    ]


def test_the_printed_code_makes_the_book_again(folder):
    code = re.match(r"Code: (\S+)\n", run("book", *SMALL, "--count", 2, "-o", "a.pdf").err)[1]
    run("book", *SMALL, "--count", 2, "--code", code, "-o", "b.pdf")
    assert (folder / "a.pdf").read_bytes() == (folder / "b.pdf").read_bytes()


def test_a_sheet_is_filled_by_default():
    done = run("book", *SMALL, "--layout", "sheet", "--code", "c", "-o", "s.pdf")
    assert done.err == "Code: c\nWrote s.pdf: 3 puzzles on 2 pages.\n"


def test_a_repeat_is_skipped_as_a_distinct_set_skips_it():
    options = ["--size", 3, "--difficulty", "easy", "--count", 10, "--code", "class5"]
    assert run("book", "--genre", "evolomino", *options, "--no-sort", "-o", "b.pdf").code == 0
    found = [grid.puzzle for grid in puzzles_in("b.pdf")]
    kept = run("generate", "evolomino", *options, "--distinct", "--format", "json").records
    assert kept[-1]["code"] != "class5-10"
    assert [puzzle.url for puzzle in found] == [record["url"] for record in kept]
    assert len(set(map(canonical_key, found))) == 10


def test_a_section_that_cannot_be_made_says_what_would_work():
    options = "--genre evolomino --size 4x1 --difficulty easy,expert --count 2 --code c -o b.pdf"
    done = run("book", *options.split())
    assert (done.code, "try the difficulty easy" in done.err) == (2, True)


def test_a_tiny_size_runs_out(folder):
    options = "--genre evolomino --size 3x2 --difficulty easy --count 60 --code c -o b.pdf"
    done = run("book", *options.split())
    assert done.code == 2
    assert "the size 3x2 ran out of puzzles" in done.err
    assert not list(folder.iterdir())


def test_a_mirrored_repeat_in_a_file_is_left_out(folder):
    (folder / "in.txt").write_text(f"{STRIP}\nfillomino/1/4/1h3\n")
    done = run("book", "in.txt", "-o", "b.pdf")
    assert "in.txt, line 2: left out, for it repeats in.txt, line 1, turned" in done.err
    assert (done.code, "1 puzzle on" in done.err) == (0, True)


def test_files_keep_their_order_unless_sorted():
    grades = ["easy", "medium", "easy"]
    made = [
        omino.generate("fillomino", size=5, difficulty=grade, code=str(n))
        for n, grade in enumerate(grades)
    ]
    links, by_rating = (
        [one.puzzle.url for one in made],
        sorted(range(3), key=lambda n: made[n].rating),
    )
    for flag, order in (("--no-sort", [0, 1, 2]), ("--sort", by_rating)):
        run("book", *links, flag, "-o", "b.pdf")
        assert [grid.puzzle.url for grid in puzzles_in("b.pdf")] == [links[n] for n in order]


@pytest.mark.parametrize(
    ("link", "fault"),
    [("fillomino/7/1/1l", "more than one answer"), ("fillomino/2/1/11", "no answer")],
)
def test_a_puzzle_that_is_not_unique_stops_the_book(link, fault, folder):
    lie = {"url": link, "id": "mine", "status": "unique"}
    (folder / "in.jsonl").write_text(f"{json.dumps({'url': STRIP})}\n{json.dumps(lie)}\n")
    (folder / "b.pdf").write_text("earlier")
    done = run("book", "in.jsonl", "-o", "b.pdf")
    assert (done.code, done.err.count("\n")) == (1, 1)
    assert all(part in done.err for part in ("in.jsonl, line 2 (id mine)", fault, link))
    assert (folder / "b.pdf").read_text() == "earlier"


def test_an_interrupted_run_leaves_the_earlier_file(folder, no_generating):
    (folder / "b.pdf").write_text("earlier")
    assert run("book", *SMALL, "-o", "b.pdf").code == 130
    assert [path.read_text() for path in folder.iterdir()] == ["earlier"]


def test_small_cells_are_reported_before_generating(no_generating):
    done = run("book", "--genre", "fillomino", "--size", 15, "--per-page", 6, "-o", "b.pdf")
    assert re.match(r"omino: warning: .* 15x15 .* too small to write in.*--per-page", done.err)


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        ("--title 한", "--font"),
        ("--author 한", "--author"),
        (f"--title {'x' * 301}", "limit of 300"),
        ("--font none.ttf", "no such file"),
        ("--paper b7", "unknown paper"),
        ("--paper 2x9", "5 to 24 inches"),
        ("--per-page 3", "1, 2, 4, 6"),
        ("--difficulty easy,impossible", "unknown difficulty"),
        ("--difficulty easy,easy", "named twice"),
        ("--difficulty easy,hard --count 1", "too few"),
        ("--size 5+6,6+7", "one for each"),
        ("--size 101", "100x100"),
        ("--size 0", "at least 1"),
        ("--genre fillomino,sudoku", "unknown genre"),
        ("--genre fillomino,evolomino --size 2", "no evolomino fits"),
        ("--genre evolomino --max-region 5", "no option max"),
        ("--unclued lots", "unknown choice"),
        ("--count 900 --per-page 1", "limit of 828"),
        ("--count 999999999999", "limit of 4968"),
        (f"--code {'x' * 199}", "limit of 200"),
        ("-o missing/b.pdf", "cannot write missing/b.pdf"),
        ("-o b.png", ".pdf"),
        ("--config none.toml", "no such file"),
        (STRIP, "not with PUZZLE"),
    ],
    ids=lambda text: text[:30],
)
def test_bad_options_are_refused_before_generating(arguments, named, folder, no_generating):
    done = run("book", *SMALL, "-o", "b.pdf", *arguments.split())
    assert (done.code, done.err.count("\n")) == (2, 1)
    assert named in done.err
    assert not list(folder.iterdir())


@pytest.mark.parametrize(
    ("arguments", "named"),
    [("-o b.pdf", "--genre"), (STRIP, "-o FILE.pdf"), ("- -o b.pdf", "standard input")],
)
def test_a_book_needs_puzzles_and_a_file(arguments, named):
    done = run("book", *arguments.split())
    assert (done.code, named in done.err) == (2, True)


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("titel = 'x'", "unknown key 'titel': did you mean 'title'?"),
        ("[book]\ntitle = 'x'", "unknown key 'book'"),
        ("count = '12'", "'count' must be a whole number, not text"),
        ("count = true", "'count' must be a whole number, not true or false"),
        ("count = 0", "'count': expected a whole number, 1 or more"),
        ("code = 2026-01-01", "'code' must be text in quotes, not a date"),
        ("qr = 'yes'", "'qr' must be true or false"),
        ("difficulty = ['easy', 2]", "each item of 'difficulty' must be text"),
        ("genre = []", "'genre' is an empty list"),
        ("per_page = 5", "'per_page': expected one of"),
        ("title = ", "not TOML"),
        ("title = „Rätsel“", "column 9): in place of the double low-9 quotation mark there"),
        ("qr = true\ntitle\u3000= 'パズル'", "in place of the ideographic space there"),
        ("title =\u00a0'x'", "in place of the no-break space there"),
        ("title = パズル", "column 9)\n"),
    ],
)
def test_a_bad_config_is_named(text, named, folder):
    (folder / "b.toml").write_text(text, encoding="utf-8")
    done = run("book", "--config", "b.toml", "-o", "b.pdf")
    assert (done.code, done.err.count("\n")) == (2, 1)
    assert done.err.startswith("omino: b.toml: ")
    assert named in done.err


def test_a_config_equals_its_flags_and_flags_override_it(folder):
    (folder / "b.toml").write_text(re.search(r"```toml\n(.*?)```", DOCS, re.S)[1], encoding="utf-8")
    shared = ["--count", 3, "--size", 5, "--no-qr", "--copyright", ""]
    assert run("book", "--config", "b.toml", *shared).code == 0
    flags = "--genre fillomino --difficulty easy,medium,hard --code harbour --paper 6x9 --hints"
    texts = ["--title", "Harbour Fillomino", "--author", "Your Name"]
    assert run("book", *flags.split(), *texts, *shared, "-o", "flags.pdf").code == 0
    assert (folder / "harbour.pdf").read_bytes() == (folder / "flags.pdf").read_bytes()


def test_a_config_finds_files_from_its_own_folder(folder):
    (inner := folder / "inner").mkdir()
    (inner / "in.txt").write_text(STRIP)
    (inner / "b.toml").write_text(
        "puzzles = ['in.txt', 'evolmino/3/2/i97005']\noutput = 'b.pdf'\nanswers = false"
    )
    assert "2 puzzles" in run("book", "--config", "inner/b.toml").err
    assert not any("Answer" in text for text in page_texts(inner / "b.pdf"))
    assert "1 puzzle " in run("book", "--config", "inner/b.toml", *SMALL, "--count", 1).err


@pytest.mark.parametrize("command", re.findall(r"^omino (book --genre .*)", DOCS, re.M))
def test_the_documented_commands_reach_the_generator(command, no_generating):
    done = run(*shlex.split(command))
    assert (done.code, "warning" in done.err) == (130, False)


@pytest.mark.skipif(os.name != "posix", reason="it needs a POSIX terminal")
@pytest.mark.parametrize(
    "command",
    ["book --genre fillomino --size 5 --count 4 -o b.pdf", "generate fillomino --count 4"],
)
def test_only_a_terminal_gets_a_progress_bar(command):

    piped, shown = piped_and_on_a_terminal(*command.split(), "--code", "c")
    assert re.search(rb"generate: +25% .* 1/4", shown)
    assert shown.endswith(b" \r" + piped.stderr.splitlines()[-1] + b"\r\n")
