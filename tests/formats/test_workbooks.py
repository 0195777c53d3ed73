"""Workbooks: where the grid lies on a sheet, and what is refused before it is unpacked."""

import base64
import datetime
import re
import struct
import sys
import tracemalloc
import zipfile
from dataclasses import replace

import pytest
from openpyxl.styles import Border, Color, PatternFill, Side

import omino
from omino.app.calls.new_game import open_puzzle
from tests.support.command import run
from tests.support.workbooks import book_of, packed, parts_of, place, saved

_ = None
ROWS = [[1, _, 2], [_, _, _], [3, _, 4]]
SQUARE = omino.parse("1 . 2\n. . .\n3 . 4")
EDGED_ROWS = [[_, _, _], [_, 2, 1], [_, _, _]]
EDGED = omino.parse(". . .\n. 2 1\n. . .")
SHEET = "xl/worksheets/sheet1.xml"


def links(book):
    data = book if isinstance(book, bytes) else saved(book)
    return run("convert", "-", "--format", "url", stdin=data)


def read(book):
    """Its puzzles, of which there must be no doubt."""
    done = run(
        "convert", "-", "--format", "json", stdin=book if isinstance(book, bytes) else saved(book)
    )
    assert (done.code, done.err) == (0, "")
    return [omino.parse(record["url"]) for record in done.records]


def refusal(book):
    done = links(book)
    assert (done.code, done.out, done.err.count("\n")) == (2, "", 1)
    return done.err


def edited(book, *changes, part=SHEET):
    parts = parts_of(saved(book))
    for pattern, replacement in changes:
        parts[part], count = re.subn(pattern, replacement, parts[part])
        assert count
    return packed(parts)


def typed(text):
    return [line.split() for line in text.split("\n")]


@pytest.mark.parametrize(
    ("book", "puzzle"),
    [
        (book_of(ROWS), SQUARE),
        (book_of(ROWS, 3, 2, B1="Monday", B7="by Your Name"), SQUARE),
        (book_of(ROWS, 2, 2, A1="Puzzle", B1=12), SQUARE),
        (book_of(ROWS, 3, 3, framed=True, A1="Monday", G3="a note"), SQUARE),
        (book_of(ROWS, A5="From https://example.org/puzzles"), SQUARE),
        (book_of([["1", " ", 2.0], ["", _, _], ["３", _, " 4 "]]), SQUARE),
        (book_of(EDGED_ROWS, 4, 2, framed=True), EDGED),
        (book_of(typed(". . .\n. 2 1\n. . ."), 5, 5), EDGED),
        (book_of([[1, _, 2]], 2, A1="3x2"), omino.parse("1 . 2\n. . .")),
        (book_of([["Monday"], ["1 . 2"], [". . ."], ["3 . 4"]], 2, 2), SQUARE),
        (book_of(ROWS, 2, A1=datetime.datetime(2024, 1, 2)), SQUARE),
        (book_of(typed("3 3\n. . .\n. 2 1\n. . .")), EDGED),
        (book_of([[1, SQUARE.url]]), SQUARE),
        (book_of(typed("1 . 2\n\n. . .\n3 . 4"), A5="by Your Name"), SQUARE),
        (book_of(ROWS, 3, A1=7, A2="3x3"), SQUARE),
        (book_of([["o>", ">", _], ["#", _, _]], framed=True), omino.parse("o> > .\n# . .")),
    ],
)
def test_a_grid_is_found_on_its_sheet(book, puzzle):
    done = links(book)
    assert (done.code, done.out, done.err) == (0, f"{puzzle.url}\n", "")


@pytest.mark.parametrize(
    ("book", "size", "doubt"),
    [
        (book_of(ROWS, 2, framed=True, A1=7), (3, 3), "title '7', as its borders say, not as 3x4"),
        (book_of([[1, _, 2], [3, _, 4]], 2, A1=7), (3, 3), "not as 3x2 under the title '7'"),
        (book_of(ROWS, 3, 2, A1="Monday"), (3, 3), "not as 4x4"),
        (book_of([[1, _, 2], [3, _, _]]), (3, 2), "not as 3x3"),
        (book_of(EDGED_ROWS), (3, 3), "not as 2x1"),
        (book_of([*ROWS, [_, _, _]]), (3, 3), "not as 3x4"),
        (book_of([[_, _, _], [1, _, 2], [3, _, _]]), (3, 3), "not as 3x2"),
        (book_of(EDGED_ROWS, 2, A1="3x3"), (3, 3), "first cell in row 2, column 1"),
        (book_of([[1, *[_] * 6], *[[_] * 7] * 6], framed=True), (7, 7), "span only 1x1"),
    ],
)
def test_an_edge_that_nothing_marks_is_named_in_a_warning(book, size, doubt):
    done = links(book)
    puzzle = omino.parse(done.out)
    assert (puzzle.width, puzzle.height) == size
    assert doubt in done.err


def test_shading_and_heavy_lines_are_not_dropped_in_silence():
    shaded, walled = book_of(ROWS), book_of(ROWS, framed=True)
    shaded.active["B2"].fill = PatternFill("solid", fgColor="000000")
    walled.active["B2"].border = Border(left=Side("thick"))
    assert read(shaded) == [replace(SQUARE, holes=frozenset({(1, 1)}))]
    assert "two ways: without the borders" in refusal(walled)
    shaded.active["B2"].fill = PatternFill("solid", fgColor="FFFF99")
    assert links(shaded).code == 0 and "without the colours" in links(shaded).err


@pytest.mark.parametrize("black", ["000000", Color(theme=1), Color(indexed=8)])
def test_a_cell_that_is_filled_with_black_is_an_evolomino_s_black_cell(black):
    book = book_of([["o>", ">", _], [_, _, _]], framed=True)
    book.active["A2"].fill = PatternFill("solid", fgColor=black)
    assert read(book) == [omino.parse("o> > .\n# . .")]


@pytest.mark.parametrize(
    ("book", "cause"),
    [
        (book_of(ROWS, B2="x"), "row 2, column 2 of the grid holds 'x'"),
        (book_of(ROWS, B2="twelve"), "row 2, column 2 of the grid holds 'twelve'"),
        (book_of(ROWS, A1="one"), "row 1, column 1 of the grid holds 'one'"),
        (book_of(ROWS, B2=2.5), "holds '2.5'"),
        (book_of(ROWS, B2="=A1+1"), "no saved result"),
        (book_of(ROWS, B2=datetime.datetime(2024, 1, 2)), "holds '2024-01-02"),
        (book_of([[0, 1, 2], *ROWS]), "header"),
        (book_of([[3, 3], *ROWS]), "as 3x3 under a row with its size, or as 3x4"),
        (book_of(ROWS, 2, A1=7), "as 3x4, or as 3x3 under the title '7'"),
        (book_of(ROWS, 2, 2, A1=7), "as 4x4, or as 3x3 under the title '7'"),
        (book_of(typed("1 . 2\n3 . ."), 2, A1=7), "as 3x3, or as 3x2 under the title '7'"),
        (book_of([*ROWS, [], *ROWS]), "2 grids"),
        (book_of([[*row, _, *row] for row in ROWS]), "2 grids"),
        (book_of(ROWS, 2, A1="Liar Fillomino"), "'Liar Fillomino'"),
        (book_of(ROWS, 2, A1="2x2"), "span 3x3"),
        (book_of(ROWS, ZZ900=1), "limit of 200"),
        (book_of([["Only", "words"]]), "no puzzle on any"),
        (packed({"content.xml": b"<a/>"}), "no .xlsx workbook"),
    ],
)
def test_a_slip_is_refused_by_name(book, cause):
    assert cause in refusal(book)


def test_a_formula_counts_only_as_a_result_that_was_worked_out():
    book = book_of(ROWS, C3="=2+2")
    result, prefixed = rb"<v ?/>|<v></v>", [(rb"<(/?)(?=\w)", rb"<\1x:"), (b"xmlns=", b"xmlns:x=")]
    assert "C3 holds a formula with no saved result" in refusal(edited(book, (result, b"<v>0</v>")))
    assert "C3 holds a formula with no saved result" in refusal(edited(book, *prefixed))
    assert read(edited(book, (result, b"<v>4</v>"))) == [SQUARE]
    book = book_of(ROWS, B2="=Z9")
    book.calculation.fullCalcOnLoad = None
    assert read(edited(book, (result, b"<v>0</v>"))) == [SQUARE]
    assert read(edited(book, (b'r="B2"', b'r="B2" t="str"'))) == [SQUARE]


@pytest.mark.parametrize(("height", "width"), [(2, 2), (1, 3), (2, 1)])
def test_a_grid_of_merged_cells_is_read_as_it_is_shown(height, width):
    book = book_of([], A1="Monday")
    book.active.merge_cells("A1:F1")
    for row, values in enumerate(EDGED_ROWS):
        for col, value in enumerate(values):
            top, left = 3 + row * height, 2 + col * width
            place(book.active, [[value]], top, left, framed=True)
            book.active.merge_cells(None, top, left, top + height - 1, left + width - 1)
    assert read(book) == [EDGED]


def test_a_grid_in_which_only_some_cells_are_merged_is_refused():
    book = book_of(ROWS)
    book.active.merge_cells("A1:B1")
    assert "merged" in refusal(book)
    assert "merged" in refusal(edited(book, (b"A1:B1", b"A1:XFD1048576")))


def test_hidden_rows_and_columns_are_no_part_of_a_grid():
    book = book_of([[1, _, _, _, 2], [_] * 5, [_] * 5, [3, _, _, _, 4]], framed=True, H1=9)
    book.active.column_dimensions.group("B", "C", hidden=True)
    book.active.column_dimensions["H"].hidden = book.active.row_dimensions[2].hidden = True
    assert read(book) == [SQUARE]
    book.active["C3"] = 5
    assert "as the 3x3 that it shows, or with the hidden '5' in cell C3" in refusal(book)


def test_a_label_stands_for_the_puzzle_that_it_links_to():
    page, _hash, rest = omino.write(SQUARE, "penpa").partition("#")
    start, end = EDGED.url.split("?")
    book = book_of([["Monday"], [2], ["Home"], [f'=HYPERLINK("{start}?"&$B$4,"Thursday")']], B4=end)
    book.active["A1"].hyperlink = SQUARE.url
    book.active["A2"].hyperlink = page
    book.active["A2"].hyperlink.location = rest
    book.active["A3"].hyperlink = "https://example.org/"
    book.active["A5"] = f'=HYPERLINK("{SQUARE.url}","Friday")'
    assert read(book) == [SQUARE, SQUARE, EDGED, SQUARE]
    assert (
        run("convert", "-", "--format", "json", stdin=saved(book)).records[0]["title"] == "Monday"
    )


def test_a_hyperlink_that_may_mean_another_puzzle_is_refused():
    book = book_of([['=HYPERLINK("https://puzz.link/p?fillomino/3/3/"&LOWER(B9),"Monday")']])
    assert "cannot work out" in refusal(book)
    book.active["A1"] = SQUARE.url
    book.active["A1"].hyperlink = SQUARE.url
    assert read(book) == [SQUARE]
    book.active["A1"].hyperlink = EDGED.url
    assert "leads to another" in refusal(book)


def test_the_columns_of_a_table_are_fields():
    rows = [["id", "URL", "author"], [1, SQUARE.url, "Ann"], ["b", "Play", _], [3, _, "Bo"]]
    book = book_of(rows, 3, 2, A1="Our club", B9="Set in May")
    book.active["C5"].hyperlink = EDGED.url
    one, other, bad = run("convert", "-", "--format", "json", stdin=saved(book)).records
    assert {"id": "1", "url": SQUARE.url, "author": "Ann"}.items() <= one.items()
    assert (other["id"], other["url"]) == ("b", EDGED.url)
    assert bad["author"] == "Bo" and "row 6" in bad["error"]


STRIP, ANSWER = [[3, ".", ".", 1]], [[3, 3, 3, 1]]


@pytest.mark.parametrize("name", ["Solution", "Answers", "Lösung 1", "Harbour solution", "Sheet2"])
@pytest.mark.parametrize("is_first", [False, True])
def test_a_sheet_with_the_solution_is_no_puzzle(name, is_first):
    book = book_of(STRIP)
    book.active.title = "Harbour"
    sheet = book.create_sheet(name, 0 if is_first else 1)
    place(sheet, [["Solution"], *ANSWER] if name == "Sheet2" else ANSWER)
    assert read(book) == [omino.parse("fillomino/4/1/3h1")]
    assert run("check", "fillomino/4/1/3h1", "-", stdin=saved(book)).code == 0


@pytest.mark.parametrize(
    ("label", "top", "left"), [("A3", 4, 1), ("A4", 5, 1), ("F1", 2, 6), ("G1", 2, 6)]
)
def test_a_solution_below_or_beside_its_puzzle_is_left_out(label, top, left):
    book = book_of(STRIP, 2, A1="Puzzle", **{label: "Solution"})
    place(book.active, ANSWER, top, left)
    assert read(book) == [omino.parse("fillomino/4/1/3h1")]


@pytest.mark.parametrize("rows", [ROWS, [["1 . 2"], [". . ."], ["3 . 4"]], [[SQUARE.url]]])
def test_a_sheet_s_name_is_a_title(rows):
    book = book_of(rows)
    book.active.title = "Wafusuma"
    assert "'Wafusuma'" in refusal(book)
    book.active.title = "Symmetry Area"
    assert "?symmarea/" in links(book).out


@pytest.mark.parametrize("rows", [[["o2", _], ["g", "#"]], [["o2 ."], ["g  #"]]])
def test_a_sheet_s_marks_need_the_name_of_their_variant(rows):
    book = book_of(rows, framed=len(rows[0]) > 1)
    assert "needs the variant snake-pit" in refusal(book)
    book.active.title = "Snake Pit"
    assert read(book) == [omino.parse("snakepit/2/2/2h0b0")]


@pytest.mark.parametrize("style", ["fill", "border"])
def test_many_formatted_cells_are_read(style):
    book = book_of(typed("1 . 2\n. . .\n3 . 4"))
    look = {"fill": PatternFill("solid", fgColor="FFFFEE"), "border": Border(*[Side("thin")] * 4)}
    for row in book.active["A1:Z1000"]:
        for cell in row:
            setattr(cell, style, look[style])
    for _number in range(11):
        book.create_sheet()
    parts = parts_of(saved(book))
    parts |= {SHEET.replace("1", str(number)): parts[SHEET] for number in range(2, 13)}
    assert read(packed(parts)) == [SQUARE] * 12


def test_a_strict_workbook_is_told_how_to_be_saved():
    strict = (
        b"schemas.openxmlformats.org/officeDocument/2006",
        b"purl.oclc.org/ooxml/officeDocument",
    )
    assert "save it as an ordinary" in refusal(edited(book_of(ROWS), strict, part="_rels/.rels"))


@pytest.fixture
def many(tmp_path):
    book = book_of(ROWS)
    book.active.title = "<b>Monday"
    place(book.create_sheet("Notes"), [["Set in May"]])
    book.create_sheet("Empty")
    place(book.create_sheet("Bad"), [[1, "x"], [2, 2]], 4)
    place(book.create_sheet("Sheet5"), EDGED_ROWS, framed=True)
    place(hidden := book.create_sheet("Answers"), ROWS)
    hidden.sheet_state = "hidden"
    book.save(path := tmp_path / "week.xlsx")
    return path


def test_each_sheet_is_a_puzzle(many):
    done = run("convert", many, "--format", "json")
    assert [(one.get("id"), one.get("url")) for one in done.records] == [
        ("<b>Monday", SQUARE.url),
        ("Bad", None),
        (None, EDGED.url),
    ]
    assert "week.xlsx, sheet 'Bad', row 4: " in done.err
    assert next(omino.read(many)) == SQUARE


def test_a_sheet_s_name_stays_text(tmp_path):
    book = book_of([[3, _, _, 1]])
    book.active.title = "<script>a"
    for command, name in [("render", "a.svg"), ("explain", "a.html")]:
        run(command, "-", "-o", tmp_path / name, stdin=saved(book))
        text = (tmp_path / name).read_text()
        assert "<script>a" not in text
    assert "&lt;script&gt;a" in text


def test_the_app_opens_a_workbook_and_a_browser_says_how_to_save_it(many, monkeypatch):
    request = {"base64": base64.b64encode(many.read_bytes()).decode()}
    assert open_puzzle(request)["titles"][1] == "Sheet 'Bad', row 4 (unreadable)"
    monkeypatch.setattr(sys, "platform", "emscripten")
    for given in (request, {"text": many.read_bytes().decode(errors="replace")}):
        with pytest.raises(omino.FormatError, match="save its sheet as CSV"):
            open_puzzle(given)


def test_an_answer_may_be_a_workbook():
    book = book_of([[3, 3, 3, 1]], 3, 2, A1="Mine")
    assert run("check", "fillomino/4/1/3h1", "-", stdin=saved(book)).code == 0


def with_sheet(content, method=zipfile.ZIP_DEFLATED):
    return packed(parts_of(saved(book_of(ROWS))) | {SHEET: content}, method)


def understated(data):
    """The same archive, whose list of parts gives the sheet 100 bytes."""
    at = data.rindex(SHEET.encode()) - 22
    return data[:at] + struct.pack("<I", 100) + data[at + 4 :]


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: with_sheet(b" " * 2**26), "limit of 10 MB"),
        (lambda: understated(with_sheet(b" " * 2**26)), "damaged"),
        (lambda: with_sheet(b" " * 100, zipfile.ZIP_BZIP2), "damaged"),
        (lambda: with_sheet(b"<c/>" * 600_000), "limit of 500,000 XML tags"),
        (
            lambda: packed({f"{n}.xml": b'<c r="A1" s="1"/>' * 10**5 for n in range(21)}),
            "2,000,000",
        ),
        (lambda: with_sheet('<!DOCTYPE a [<!ENTITY b "c">]><a/>'.encode("utf-16")), "DOCTYPE"),
        (lambda: packed({f"{n}.xml": b"" for n in range(5001)}), "limit of 5000"),
        (lambda: saved(book_of([[1]] * 200, 1, 16_000)), "limit of 2,000,000 cells"),
    ],
)
def test_a_workbook_past_a_limit_is_refused_without_being_held(make, cause):
    data = make()
    tracemalloc.start()
    try:
        done = links(data)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert (done.code, done.out) == (2, "")
    assert cause in done.err
    assert peak < 40 * 2**20


def test_a_variants_name_below_the_grid_gives_only_an_error(tmp_path):
    path = tmp_path / "late.xlsx"
    path.write_bytes(saved(book_of([[1, ".", 2], [".", ".", "."], [], ["Symmetry Area"]])))
    done = run("solve", str(path))
    assert (done.code, done.out) == (2, "")
    assert "no puzzle follows it" in done.err
