"""Titles that name a variant or another genre, wherever they stand."""

import json
from dataclasses import replace

import pytest

import omino
from omino.genres.fillomino.variants import VARIANTS
from tests.support.command import run

GRID = "1 . . 1\n. . . 2\n5 . . .\n4 . . 2"
PLAIN = omino.parse(GRID)
TRINUDO = PLAIN.url.replace("fillomino/", "fillomino/t/")
BLOCK = "  " + GRID.replace("\n", "\n  ")
HOLDERS = {
    "grid": lambda title: f"{title}\n{GRID}",
    "comment": lambda title: f"# {title}\n\n{GRID}",
    "csv": lambda title: f'"{title}",,,\n' + GRID.replace(" ", ","),
    "lists": lambda title: f"{title}\n[[1,0,0,1],[0,0,0,2],[5,0,0,0],[4,0,0,2]]",
    "link": lambda title: f"# {title}\n{PLAIN.url}",
    "beside": lambda title: f"{PLAIN.url}  # {title}",
    "markdown": lambda title: f"[{title}]({PLAIN.url})",
    "tatham": lambda title: f"{title}\n4x4:1b1c25c4b2",
    "pzprv3": lambda title: f"{title}\n{omino.write(PLAIN, 'pzprv3')}",
    "record": lambda title: json.dumps({"url": PLAIN.url, "title": title}),
    "table": lambda title: f'url,Title\n{PLAIN.url},"{title}"',
    "yaml": lambda title: f"type: fillomino\ntitle: '{title}'\npuzzle: |\n{BLOCK}",
    "janko": lambda title: f"begin\npuzzle fillomino\ninfo {title}\nsize 4\nproblem\n{GRID}\nend",
}
everywhere = pytest.mark.parametrize("holder", HOLDERS.values(), ids=HOLDERS)


def links(text):
    done = run("convert", "-", "--format", "json", stdin=text)
    urls = [record["url"] for record in done.records if "error" not in record]
    return replace(done, out="".join(f"{url}\n" for url in urls))


@everywhere
@pytest.mark.parametrize(
    ("title", "name"),
    [
        ("Wafusuma", "Wafusuma"),
        ("Fillomino; Liar", "Liar"),
        ("Fillomino (Primes)", "Primes"),
        ("Polyominous (Kropki)", "Kropki"),
        ("Odd/Even Fillomino", "Odd/Even"),
        ("Trinudo (Liar)", "Liar"),
        ("Sudoku-Fillomino", "Sudoku"),
        ("Liar Checkered Fillomino", "Liar"),
    ],
)
def test_a_variant_is_refused_by_name(holder, title, name):
    done = links(holder(title))
    assert (done.code, done.out, done.err.count("\n")) == (2, "", 1)
    assert name in done.err


@everywhere
@pytest.mark.parametrize(
    "title",
    [
        "Harbour Fillomino",
        "Fillomino 12 (hard)",
        "Fillomino - Snake in the grass",
        "Against the odds",
        "Sudoku Weekly, page 3",
        "Fillomino for Sudoku fans",
        "Polyominous",
    ],
)
def test_a_mere_title_changes_nothing(holder, title):
    done = links(holder(title))
    assert (done.code, done.out, done.err) == (0, f"{PLAIN.url}\n", "")


@everywhere
def test_a_variant_is_read_wherever_it_is_named(holder):
    done = links(holder("Checkered Trinudo 3"))
    assert (done.code, done.out) == (0, TRINUDO.replace("/t/", "/v:checkered/t/") + "\n")


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    ("title", "variants"),
    [
        ("Symmetry Area", "symmetry-area"),
        ("Symmetry Fillomino", "symmetry-area"),
        ("シンメトリーエリア", "symmetry-area"),
        ("Shikaku Fillomino", "all-rectangles"),
        ("Fillomino (All Odds)", "all-odd"),
        ("Schachbrett-Fillomino", "checkered"),
        ("Puzzle 12: SNAKEPIT by Ann", "snake-pit"),
        ("Fillomino (Snake Pit)", "snake-pit"),
        ("Fillomino 3 (hard, even)", "all-even"),
        ("Fillomino no. 7 – Non-Consecutive", "nonconsecutive"),
        ("Non-Consecutive Fillomino", "nonconsecutive"),
        ("Fillomino (No Rectangles)", "no-rectangles"),
        ("no_2x2_fillomino", "no-2x2"),
        ("Odd Symmetric Fillomino", "all-odd symmetry-area"),
        ("Fillomino: Checkered and Even", "all-even checkered"),
        ("A Checkered Fillomino variant", "checkered"),
        ("Variant: odd, no 2x2", "all-odd no-2x2"),
        ("Checkered Fillomino - Snake in the grass", "checkered"),
        *((f"Fillomino ({one.title})", one.name) for one in VARIANTS.values()),
        *((f"{one.name} fillomino", one.name) for one in VARIANTS.values()),
    ],
)
def test_a_variant_is_known_by_each_of_its_names(title, variants):
    assert omino.parse(f"{title}\n{GRID}") == PLAIN.with_variants(variants.split())


@pytest.mark.parametrize(
    ("title", "name"),
    [
        ("Liar & Checkered Fillomino", "Liar"),
        ("Fillomino: Checkered and Killer", "Killer"),
        ("Fillomino - Sum Symmetry Area", "Sum"),
        ("Variant: checkered, zigzag", "zigzag"),
        ("Even-Odd Fillomino", "Even-Odd"),
        ("Fillomino (No Odds)", "No Odds"),
        ("Fillomino (not checkered)", "not checkered"),
        ("Non-symmetric Fillomino", "Non-symmetric"),
        ("Fillomino, mirror symmetry", "mirror symmetry"),
        ("Nonconsecutive Sudoku", "Sudoku"),
        ("Fillomino variant", "variant"),
        ("Fillomino with holes", "has none"),
    ],
)
def test_a_name_that_omino_knows_does_not_hide_one_that_it_lacks(title, name):
    with pytest.raises(omino.FormatError, match=name):
        omino.parse(f"{title}\n{GRID}")


def test_unknown_words_beside_a_variant_are_named_in_a_warning():
    with pytest.warns(omino.ReadWarning, match="'Zigzag'"):
        assert omino.parse(f"Fillomino (Checkered, Zigzag)\n{GRID}").variants == ("checkered",)


def test_trinudo_warns_only_where_a_link_says_otherwise():
    assert links(f"Trinudo\n{GRID}").err == links(f"Trinudo\n{TRINUDO}").err == ""
    assert "its link does not" in links(f"Trinudo\n{PLAIN.url}").err


@everywhere
@pytest.mark.parametrize("title", ["Fillomino (Zigzag)", "Extra rule: no region is an L"])
def test_words_that_may_be_a_rule_are_named_in_a_warning(holder, title):
    with pytest.warns(omino.ReadWarning, match="Zigzag|no region is an L"):
        assert omino.parse(holder(title)) == PLAIN


@pytest.mark.parametrize("title", ["Daily Nurikabe", "Puzzle 3: Kurotto", "Cave 12", "数独"])
def test_another_genre_is_refused_unless_the_puzzle_names_its_own(title):
    assert "a genre that omino does not know" in links(f"{title}\n{GRID}").err
    assert links(f"{title}\n{PLAIN.url}").out == f"{PLAIN.url}\n"


def test_a_record_s_variant_counts_if_it_is_a_known_name():
    assert links(json.dumps({"url": PLAIN.url, "variant": "liar"})).code == 2
    assert links(json.dumps({"url": PLAIN.url, "variant": "B"})).err == ""
    assert links(json.dumps({"url": PLAIN.url, "variants": ["checkered", "zigzag"]})).code == 2
    done = links(json.dumps({"url": PLAIN.url, "variants": ["checkered", "odd"]}))
    assert "/v:all-odd,checkered/" in done.out and "read as all-odd and checkered," in done.err


def test_an_evolomino_may_have_the_name_of_a_fillomino_s_variant():
    assert omino.parse("Snake Pit\n> > o").genre == "evolomino"


def test_a_variant_s_name_below_the_grid_is_not_passed_over():
    with pytest.raises(omino.FormatError, match=r"line 6: .*Checkered"):
        omino.parse(f"{GRID}\n\nCheckered Fillomino")


def test_a_name_beside_one_link_does_not_hold_for_the_next():
    assert links(f"Liar Fillomino: {PLAIN.url}\n{PLAIN.url}").out == f"{PLAIN.url}\n"
