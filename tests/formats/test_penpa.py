"""Penpa+ links. Penpa+ 3.2.3 itself wrote those in penpa_links.json."""

import base64
import json
import tracemalloc
import zlib
from pathlib import Path
from urllib.parse import quote

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import omino
from omino.core.grid import Cell
from omino.formats.lines import Lines
from omino.formats.penpa import packing, writer
from omino.formats.readers import entries
from omino.genres import genre_of
from tests.support.command import run
from tests.support.port import call
from tests.support.strategies import (
    evolominos,
    fillominos,
    plain_fillominos,
    variant_fillominos,
    with_positions,
)

REAL = json.loads(Path(__file__).with_name("penpa_links.json").read_text())
BEGUN = REAL["begun"]
PUZZLE = omino.parse("fillomino/5/3/52j5h1g5h3")
EVOLOMINO = omino.parse("evolmino/3/2/i97005")
# In the 5x3, these are the points of row 1, column 3 and of its bottom right corner.
CELL, CORNER = 22, 85
TITLE, RULES, PICTURE = 15, 18, 21
quick = settings(max_examples=60, deadline=None, derandomize=True)


def field(link, name):
    packed = link.split(f"&{name}=")[1].split("&")[0]
    return zlib.decompress(base64.b64decode(packed), -15).decode()


def link_of(text):
    return f"{writer.ADDRESS}#m=edit&p={packing.packed(text)}"


def changed(link=BEGUN, *, head=None, tags=None, entered=None, **printed):
    lines = packing.expanded(field(link, "p")).split("\n")
    lines[0] = ",".join((dict(enumerate(lines[0].split(","))) | (head or {})).values())
    for number, parts in ((3, printed), (4, entered or {})):
        layer = json.loads(lines[number])
        for part, marks in parts.items():
            layer[part] = layer.get(part, {}) | marks if isinstance(marks, dict) else marks
        lines[number] = json.dumps(layer)
    lines[17] = lines[17] if tags is None else json.dumps(tags)
    return link_of(packing.shortened("\n".join(lines)))


def read(text):
    (entry,) = entries(Lines.of_text(text))
    return entry


def test_progress_becomes_the_position():
    entry = read(BEGUN)
    assert (entry.puzzle, entry.doubt, entry.losses) == (PUZZLE, None, ("shading",))
    assert entry.fields == {"position": ((5, 2, 2, 0, 0), (5, 5, 0, 0, 1), (0, 5, 0, 0, 3))}


def test_a_turned_and_flipped_grid_is_read_as_it_is_seen_and_its_frame_is_no_border():
    puzzle = omino.parse(REAL["turned and flipped"])
    assert puzzle.clues() == omino.parse("3x5\n5..\n255\n...\n...\n.13").clues()
    assert puzzle.borders == {(Cell(0, 0), Cell(1, 0))}


def test_our_evolomino_comes_back_after_penpa_has_dropped_its_tag():
    entry = read(REAL["our Evolomino, begun"])
    assert (entry.puzzle, entry.doubt) == (EVOLOMINO, None)
    assert entry.fields == {"position": ("o.?", ".?o")}


def test_drawn_borders_close_a_region_and_pencil_marks_are_named():
    around = ["75,76", "76,77", "77,86", "85,86", "84,85", "75,84"]
    marks = {"lineE": dict.fromkeys(around, 3), "number": {CELL + 10: ["34", 2, "5"]}}
    entry = read(changed(entered=marks, number={21: ["", 1, "1"]}) + "&r=abc")
    top, middle, _ = entry.fields["position"]
    assert (top[:4], middle) == ((5, 0, 2, 2), (5, 5, 0, 0, 1))
    assert entry.losses == ("pencil marks", "shading", "replay")


@pytest.mark.parametrize(
    ("mark", "number"),
    [(["2", 2, "6"], 2), (["2", 9, "5"], 2), (["12", 2, "6"], 12), ([[0, 1, *[0] * 7], 2, "7"], 2)],
)
def test_a_small_number_is_an_entry_as_penpa_counts_it(mark, number):
    entry = read(changed(entered={"number": {CELL + 10: mark}}))
    assert (entry.fields["position"][1][3], entry.losses) == (number, ("shading",))


@pytest.mark.parametrize(
    "text",
    [
        BEGUN.replace("#", "?"),
        BEGUN.replace("swaroopg92.github.io/penpa-edit", "example.org/copy"),
        BEGUN.rstrip("="),
        f"Try this: {BEGUN}. It is easy!",
        f"[{BEGUN[:90]}…]({BEGUN})",
        f'<a href="{BEGUN.replace("&", "&amp;")}">{BEGUN[:90]}...</a>',
        f'7,"Monday",{BEGUN},easy',
        f"https://example.org/?to={quote(BEGUN, safe='')}&from=mail",
        json.dumps({"id": 1, "url": BEGUN}),
        f"{writer.ADDRESS}#m=solve&p={PUZZLE.url}",
    ],
    ids=range(10),
)
def test_a_link_is_found_however_it_was_passed_on(text):
    assert omino.parse(text) == PUZZLE


def test_every_link_on_a_line_is_read():
    text = f"{BEGUN} and {REAL['our Evolomino, begun']},https://puzz.link/p?fillomino/4/1/3h1"
    assert [entry.puzzle.width for entry in entries(Lines.of_text(text))] == [5, 3, 4]


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"symbol": {CELL: [1, "circle_L", 1]}}, "a circle at row 1, column 3"),
        ({"symbol": {CORNER: [1, "circle_SS", 2]}}, "a circle between cells"),
        ({"symbol": {CELL: [2, "circle_L", 1]}}, "a filled or dashed circle at row 1, column 3"),
        ({"symbol": {CELL: [3, "sun_moon", 2]}}, "the shape 'sun_moon'"),
        ({"surface": {CELL: 3}}, "a grey cell at row 1, column 3, which needs the variant"),
        ({"surface": {CELL: [5, 6]}}, "a coloured cell"),
        ({"number": {CELL: ["2", 7, "1"]}}, "a number in a filled circle"),
        ({"number": {CELL: ["2", 10, "1"]}}, "a number in a second colour"),
        ({"number": {CELL: ["2_1", 1, "2"]}}, "a number with an arrow"),
        ({"number": {CELL: ["A", 1, "1"]}}, "the text 'A'"),
        ({"number": {CELL: ["0", 1, "1"]}}, "no region is that small"),
        ({"number": {CELL - 9: ["2", 1, "1"]}}, "a number outside the grid"),
        ({"numberS": {4 * (63 + CELL) + 3: ["2", 1]}}, "a small number at row 1, column 3"),
        ({"lineE": {f"{CORNER},{CORNER + 1}": 12}}, "an edge that is not thick and black"),
        ({"lineE": {f"{CORNER},{CORNER + 10}": 2}}, "a slanting or free edge"),
        ({"line": {f"{CELL},{CELL + 1}": 2}}, "a line at row 1, column 3"),
        ({"thermo": [[], [CELL, CELL + 1]]}, "a thermometer at row 1, column 3"),
        ({"killercages": [[CELL]]}, "a cage"),
        ({"deletelineE": {f"{CORNER},{CORNER + 1}": 1}}, "row 1, column 4, on its bottom"),
        ({"deletelineE": {"73,82": 1}}, "an erased grid line at row 1, column 1, on its left side"),
        ({"deletelineE": {"75,76": 1}}, "an erased grid line at row 1, column 3, on its top side"),
        ({"deletelineE": {"63,64": 1}}, "an erased grid line outside the grid"),
        ({"lineE": {"78,87": 12}}, "thick and black at row 1, column 5, on its right side"),
        ({"symbol": {73: [1, "circle_SS", 2]}}, "a circle between cells at row 1, column 1"),
        ({"direction": [[CELL, CELL + 1]]}, "an arrow"),
        ({"sparkles": {CELL: 1}}, "the mark 'sparkles'"),
        ({"head": {0: "hex"}}, "a 'hex' grid"),
        ({"head": {PICTURE: packing.packed('{"url": "a.png"}')}}, "a background picture"),
        ({"tags": ["nurikabe"]}, "'nurikabe'"),
        ({"head": {TITLE: "Title: Liar Fillomino 3"}}, "'Liar Fillomino'"),
        ({"tags": ["nonconsecutive"]}, "'nonconsecutive'"),
        ({"tags": ["fillomino", "checkered", "kropki"]}, "'kropki'"),
        ({"head": {TITLE: "Title: Shikaku"}, "tags": []}, "'Shikaku'"),
        ({"head": {RULES: "Standard Nurikabe rules."}, "tags": []}, "'Nurikabe'"),
        ({"number": [7]}, "not to a puzzle"),
    ],
)
def test_what_omino_has_no_rule_for_is_refused_by_name(change, words):
    with pytest.raises(omino.OminoError) as refusal:
        omino.parse(changed(**change))
    assert words in str(refusal.value)


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"direction": [[16, 17], [17, 18]]}, "two arrows share the cell at row 1, column 2"),
        ({"direction": [[16, 24]]}, "an arrow that does not run from cell to cell"),
        ({"surface": {24: 8}}, "could be black or a square"),
        ({"number": {24: ["1", 1, "1"]}}, "a number at row 2, column 2"),
    ],
)
def test_an_evolomino_that_was_changed_in_penpa_is_not_misread(change, words):
    with pytest.raises(omino.OminoError, match=words):
        omino.parse(changed(REAL["our Evolomino, begun"], **change))


def test_a_cell_that_was_taken_out_is_a_hole():
    assert read(REAL["with a hole"]).puzzle.holes == {Cell(0, 4)}
    holed = omino.parse("fillomino/v:holes/3/1/h0")
    with pytest.raises(omino.FormatError, match="a hole at row 1, column 3"):
        omino.parse(changed(writer.link_to(holed, {Cell(0, 0): 1}, {}, None), tags=["evolomino"]))


@pytest.mark.parametrize(
    ("change", "variant"),
    [
        ({"tags": ["symmetry area"]}, "symmetry-area"),
        ({"tags": ["fillomino", "nonconsecutive"]}, "nonconsecutive"),
        ({"head": {TITLE: "Title: Checkered Fillomino 3"}}, "checkered"),
        ({"head": {RULES: "Standard Snake Pit rules."}, "tags": []}, "snake-pit"),
    ],
)
def test_a_variant_is_named_by_a_tag_the_title_or_the_rules(change, variant):
    assert read(changed(**change)).puzzle == PUZZLE.with_variants([variant])


def test_a_setter_s_circles_and_grey_cells_are_snake_pit_s_marks():
    marks = {"number": {CELL: ["2", 6, "1"]}, "surface": {CELL + 1: 8}}
    puzzle = read(changed(tags=["snakepit"], symbol={CELL + 2: [8, "circle_M", 2]}, **marks)).puzzle
    assert puzzle.marks == (((0, 2), "circle"), ((0, 3), "grey"), ((0, 4), "circle"))
    assert puzzle.clues()[0, 2] == 2


def test_the_rules_alone_hold_a_variant_once_penpa_has_dropped_its_tag():
    puzzle = PUZZLE.with_variants(["no-rectangles", "all-odd"])
    link = writer.link_to(puzzle, {Cell(0, 2): 3}, {"title": "Monday"}, None)
    assert "Every region's size is odd." in packing.expanded(field(link, "p"))
    entry = read(changed(link, tags=["fillomino"]))
    assert (entry.puzzle, entry.doubt) == (puzzle, None)


def test_a_cut_link_is_refused():
    for end in range(BEGUN.index("&p=") + 3, len(BEGUN) - 4, 13):
        with pytest.raises(omino.FormatError, match="cut short"):
            omino.parse(BEGUN[:end])


def test_rules_of_its_own_and_a_missing_genre_are_warned_of():
    ruled = changed(head={RULES: "No 4s%2C please.%2DEnjoy\x1b[2J"})
    done = run("solve", ruled)
    assert "rules of its own: 'No 4s, please. Enjoy" in done.err and "\x1b" not in done.err
    assert "rules of its own" in call("draft", text=ruled)["note"]
    assert "rules of its own" in call("open", text=ruled)["note"]
    assert "does not name its genre" in read(changed(tags=[])).doubt
    assert read(changed(tags=[], head={TITLE: "Title: My Fillomino"})).doubt is None


@pytest.mark.parametrize(
    "bomb",
    [
        lambda: link_of("0" * 2**26),
        lambda: link_of("z8" * 2**20),
        lambda: changed(head={PICTURE: packing.packed(" " * 2**25)}),
        lambda: link_of(field(BEGUN, "p").replace("zT:[]", "zT:[" + "[]," * 10**6 + "[]]", 1)),
        lambda: changed(direction=[[CELL, CELL + 1] * 41_000]),
    ],
)
def test_a_link_that_unpacks_to_too_much_is_refused_in_little_memory(bomb):
    link = bomb()
    tracemalloc.start()
    try:
        with pytest.raises(omino.FormatError, match="past the limit"):
            omino.parse(link)
        assert tracemalloc.get_traced_memory()[1] < 50 * 2**20
    finally:
        tracemalloc.stop()


@quick
@given(fillominos() | variant_fillominos() | evolominos())
def test_any_puzzle_comes_back_with_no_warning(puzzle):
    entry = read(writer.link_to(puzzle, None, {}, None))
    assert (entry.puzzle, entry.doubt, entry.losses) == (puzzle, None, ())


@quick
@given(
    with_positions(plain_fillominos(largest=4), st.integers(1, 4))
    | with_positions(evolominos(), st.integers(0, 1))
)
def test_any_position_comes_back(case):
    puzzle, position = case
    rows = read(writer.link_to(puzzle, position, {}, None)).fields.get("position")
    formats = genre_of(puzzle).formats
    assert (formats.read_rows(puzzle, rows) if rows else puzzle.clues()) == position


@pytest.mark.parametrize(
    ("link", "ways"),
    [
        ("fillomino/4/1/3h1", [["19,3", "20,3"], ["52,60,1"]]),
        ("fillomino/2/1/2g", [["15,2"]]),
        ("evolmino/3/2/i97005", [["18", "25"]]),
    ],
)
def test_the_answer_check_holds_each_way_to_finish(link, ways):
    written = omino.write(omino.parse(link), "penpa", answer=True)
    assert "#m=solve&" in written and json.loads(field(written, "a")) == ways


@pytest.mark.parametrize(
    ("link", "why"), [("fillomino/3/3/", "several answers"), ("fillomino/2/1/11", "no answer")]
)
def test_only_a_unique_puzzle_gets_an_answer_check(link, why):
    claimed = json.dumps({"url": link, "status": "unique", "answer": [[1, 1]]})
    done = run("convert", "-", "--format", "penpa", "--answer", stdin=claimed)
    assert done.code == 0 and why in done.err and "&a=" not in done.out
    assert why in call("penpa", url=link, answer=True)["note"]
    with pytest.warns(UserWarning, match=why):
        assert "&a=" not in omino.write(omino.parse(link), "penpa", answer=True)


def test_a_link_holds_no_answer_unless_asked():
    record = run("solve", PUZZLE.url, "--format", "json").out
    links = [
        omino.write(PUZZLE, "penpa"),
        call("penpa", url=PUZZLE.url)["text"],
        run("convert", "-", "--format", "penpa", stdin=record).out,
        run("compose", "fillomino/4/4/", "--code", "a", "--format", "penpa").out,
    ]
    for link in links:
        assert "&a=" not in link and "position" not in read(link).fields


@pytest.mark.parametrize("fields", [{}, {"status": "unique", "answer": [[1, 3, 3, 3]]}])
def test_the_check_comes_from_a_proof_and_leaves_the_grid_unsolved(fields):
    record = json.dumps({"url": "fillomino/4/1/3h1", **fields})
    done = run("convert", "-", "--format", "penpa", "--answer", stdin=record)
    assert done.code == 0 and "position" not in read(done.out).fields
    assert json.loads(field(done.out, "a"))[0] == ["19,3", "20,3"]


def test_only_penpa_takes_an_answer_check():
    with pytest.raises(omino.OptionError, match="only penpa"):
        omino.write(PUZZLE, "url", answer=True)


def test_a_proof_that_runs_out_of_time_gives_no_answer_check(monkeypatch):
    monkeypatch.setattr(writer, "PATIENCE", -1)
    link, why = writer.checked_link_to(PUZZLE, None, {})
    assert "&a=" not in link and "time ran out" in why


def test_a_title_and_an_author_stay_text():
    words = {"title": "<img src=x onerror=alert(1)>, zQ &lt; %2C", "author": 'Zoë "<b>"'}
    record = json.dumps({"url": PUZZLE.url, **words, "author": words["author"] + "\n"})
    done = run("convert", "-", "--format", "penpa", stdin=record)
    assert (done.code, done.err) == (0, "") and "<" not in field(done.out, "p")
    assert words.items() <= run("convert", done.out.strip(), "--format", "json").record.items()


def test_under_our_own_rules_a_title_is_only_a_name_unless_it_names_a_variant():
    puzzle = omino.parse("fillomino/t/4/1/3h1")
    assert omino.parse(writer.link_to(puzzle, None, {"title": "Trinudo 3"}, None)) == puzzle
    assert omino.parse(writer.link_to(puzzle, None, {"title": "Cave"}, None)) == puzzle
    titled = read(writer.link_to(puzzle, None, {"title": "Checkered"}, None))
    assert "checkered" in titled.puzzle.variants and "its link does not" in titled.doubt
    for title in ("Liar Fillomino", "Wafusuma"):
        with pytest.raises(omino.FormatError, match=f"'{title}'"):
            omino.parse(writer.link_to(puzzle, None, {"title": title}, None))


def test_a_link_that_is_titled_trinudo_has_the_flag():
    assert "fillomino/t/" in omino.parse(changed(tags=[], head={TITLE: "Title: Trinudo"})).url


def test_the_key_holds_the_flag_whatever_the_words_are():
    head = {RULES: "Höchstens drei Felder. [max3]"}
    assert "fillomino/t/" in read(changed(head=head)).puzzle.url


@pytest.mark.parametrize("name", ["penpa-1.jsonl", "penpa-2.jsonl", "penpa-variants-1.jsonl"])
def test_the_links_that_omino_once_wrote_open_whole(name):
    kept = Path(__file__).parents[1] / "released" / name
    for record in map(json.loads, kept.read_text().splitlines()):
        entry = read(record["penpa"])
        assert (entry.puzzle.url, entry.doubt) == (record["url"], None)


def test_a_link_is_an_attempt_for_check(tmp_path):
    attempt = tmp_path / "attempt.txt"
    attempt.write_text(omino.write(EVOLOMINO, "penpa", position=["o.o", "..o"]))
    assert run("check", EVOLOMINO.url, str(attempt)).code == 0
    assert "another puzzle" in run("check", PUZZLE.url, str(attempt)).err


@pytest.mark.parametrize("genre", ["evolomino", "fillomino"])
def test_generate_writes_the_same_puzzle_and_its_check_if_asked(genre):
    asked = ["generate", genre, "--size", "5", "--difficulty", "easy", "--code", "a", "--format"]
    puzzle = omino.parse(run(*asked, "url").out)
    assert run(*asked, "penpa").out.strip() == omino.write(puzzle, "penpa")
    assert run(*asked, "penpa", "--answer").out.strip() == omino.write(puzzle, "penpa", answer=True)


def test_a_grid_too_large_for_penpa_is_refused():
    with pytest.raises(omino.FormatError, match="100x100"):
        omino.write(omino.parse("fillomino/101/1/"), "penpa")
