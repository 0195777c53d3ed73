"""`render`: what the pictures hold, and which files are written."""

import io
import json
import re
import runpy
import subprocess
import sys
from base64 import a85decode
from dataclasses import replace
from pathlib import Path
from xml.etree import ElementTree
from zlib import decompress

import pypdfium2
import pytest
from hypothesis import given, settings
from PIL import Image, ImageChops

import omino
from omino.core.grid import Cell, Grid, edge_between
from omino.drawing import fonts, pdf
from omino.drawing.grid_scene import Marks
from omino.genres import genre_of
from omino.genres.fillomino.puzzle import Fillomino
from tests.support.command import run
from tests.support.read_back import SVG, Raster, Seen, from_pdf, from_png, from_svg
from tests.support.strategies import evolominos, fillominos

EVOLOMINO = omino.parse("evolmino/5/5/001o00009f4476000d0m")
FILLOMINO = omino.parse("fillomino/6/6/g82h18g7j87g4h7g45j7g28h45g")
RARE = Fillomino(
    Grid(4, 2),
    ((Cell(0, 0), 12), (Cell(0, 1), 888), (Cell(0, 2), 4000)),
    hidden=frozenset({Cell(0, 3), Cell(1, 3)}),
    borders=frozenset({(Cell(1, 1), Cell(1, 2)), (Cell(0, 0), Cell(1, 0))}),
    variants=("trinudo",),
)
DRAWINGS = {
    "evolomino": (EVOLOMINO, None),
    "evolomino position": (EVOLOMINO, [".o.oo", ".o.?o", "o.???", "?????", "o????"]),
    "evolomino answer": (EVOLOMINO, omino.solve(EVOLOMINO).answer),
    "fillomino": (FILLOMINO, None),
    "fillomino answer": (FILLOMINO, omino.solve(FILLOMINO).answer),
    "rare marks": (RARE, None),
    "rare marks in a position": (RARE, [[12, 888, 4000, 2], [0, 888, 0, 0]]),
}
# In the Evolomino's answer. The first lies on an arrow.
PLUSES = {Cell(0, 3), Cell(1, 1), Cell(2, 2), Cell(4, 3)}
TITLE = '</title><script>alert("Ωμέγα & Жук, café")</script>'


def expected(puzzle, rows):
    seen = Seen(puzzle.grid)
    entries = {cell: rows[cell.row][cell.col] for cell in puzzle.grid.cells()} if rows else {}
    if isinstance(puzzle, Fillomino):
        filled = {cell: number for cell, number in entries.items() if number}
        seen.labels = dict.fromkeys(puzzle.hidden, ("?", True))
        seen.labels |= {cell: (str(number), False) for cell, number in filled.items()}
        seen.labels |= {cell: (str(number), True) for cell, number in puzzle.numbers}
        seen.thick = puzzle.borders | {
            (one, other)
            for one, other in puzzle.grid.edges()
            if one in filled and other in filled and filled[one] != filled[other]
        }
        return seen
    seen.black, seen.white_squares = puzzle.black, puzzle.printed
    seen.grey_squares = {cell for cell, mark in entries.items() if mark == "o"} - puzzle.printed
    if "?" in entries.values():
        seen.dots = {cell for cell, mark in entries.items() if mark == "."} - puzzle.black
    elif rows:
        seen.in_pieces, seen.pluses = seen.grey_squares | puzzle.printed, PLUSES
    seen.steps = {edge_between(*step) for step in puzzle.arrow_steps()}
    seen.heads = {arrow[-1] for arrow in puzzle.arrows}
    return seen


def drawn(path, puzzle, rows=None, *options, **fields):
    record = json.dumps({"url": puzzle.url, "position": rows, **fields})
    result = run("render", "-", "-o", path, *options, stdin=record)
    assert (result.code, result.out, result.err) == (0, "", "")
    return path.read_bytes()


@pytest.mark.parametrize("name", DRAWINGS)
def test_every_type_reads_back_as_its_source(name, tmp_path):
    puzzle, rows = DRAWINGS[name]
    source, numbers = expected(puzzle, rows), isinstance(puzzle, Fillomino)
    svg = drawn(tmp_path / "a.svg", puzzle, rows).decode()
    assert svg == omino.render(puzzle, rows)
    assert from_svg(svg) == source
    assert from_pdf(drawn(tmp_path / "a.pdf", puzzle, rows), numbers=numbers) == source
    png = drawn(tmp_path / "a.PNG", puzzle, rows)
    assert from_png(png, numbers=numbers) == replace(source, labels={})


def test_an_answer_reads_back_from_cells_of_3_mm():
    puzzle, rows = DRAWINGS["evolomino answer"]
    genre, stream, cell = genre_of(puzzle), io.BytesIO(), 3 * 72 / 25.4
    canvas = pdf.new_canvas(stream, (7 * cell, 7 * cell))
    scene = genre.drawing.scene(puzzle, genre.formats.read_rows(puzzle, rows))
    pdf.paint(canvas, scene, cell, cell, cell)
    canvas.save()
    image = pypdfium2.PdfDocument(stream.getvalue())[0].render(scale=600 / 72).to_pil()
    assert Raster(image, cell * 600 / 72).shapes(numbers=False) == expected(puzzle, rows)


@settings(max_examples=60, deadline=None)
@given(evolominos() | fillominos())
def test_any_puzzle_reads_back_from_a_notebook(puzzle):
    assert from_svg(puzzle._repr_svg_()) == expected(puzzle, None)


@pytest.mark.parametrize("name", ["evolomino position", "rare marks in a position"])
def test_pictures_are_grey_whole_and_the_same_each_time(name, tmp_path):
    svg, document, png = made = [
        drawn(tmp_path / f"a.{kind}", *DRAWINGS[name]) for kind in ("svg", "pdf", "png")
    ]
    assert made == [drawn(tmp_path / f"b.{k}", *DRAWINGS[name]) for k in ("svg", "pdf", "png")]
    for paint in re.findall(r'(?:fill|stroke)="(.*?)"', svg.decode()):
        assert re.fullmatch(r"none|#(..)\1\1", paint)
    image = Image.open(io.BytesIO(png))
    assert image.mode == "L"
    size = [int(ElementTree.fromstring(svg).get(side)) * 3 for side in ("width", "height")]
    assert image.size == pytest.approx(size, abs=5)
    stream = re.search(rb"ASCII85Decode.*?stream\s(.*?~>)", document, re.S)[1]
    operators = set(decompress(a85decode(stream, adobe=True)).split())
    assert {b"g", b"G"} <= operators
    assert not operators & {b"rg", b"RG", b"k", b"K", b"Do", b"BI"}
    assert document.count(b"/BaseFont") == document.count(b"/FontFile2")


@pytest.mark.parametrize("cell_size", [5, 8.5, 60])
def test_ink_stays_inside_a_scene(cell_size):
    scene = genre_of(RARE).drawing.scene(
        RARE, notes=["This answer is not proved to be the only one."]
    )
    for each in (
        scene,
        genre_of(EVOLOMINO).drawing.scene(EVOLOMINO),
        genre_of(RARE).drawing.scene(RARE, rulers=True),
    ):
        stream, width, height = io.BytesIO(), each.width * cell_size, each.height * cell_size
        canvas = pdf.new_canvas(stream, (width + 40, height + 40))
        pdf.paint(canvas, each, 20, 20, cell_size)
        canvas.save()
        image = pypdfium2.PdfDocument(stream.getvalue())[0].render(scale=3).to_pil()
        left, top, right, bottom = ImageChops.invert(image.convert("L")).getbbox()
        assert min(left, top, image.width - right, image.height - bottom) >= 59


def test_long_numbers_fit_between_the_borders(tmp_path):
    page = pypdfium2.PdfDocument(drawn(tmp_path / "a.pdf", RARE))[0]
    bounds = [text.get_bounds() for text in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_TEXT])]
    *labels, note = [(right - left) / pdf.CELL_SIZE for left, _, right, _ in bounds]
    assert len(labels) == 5
    assert max(labels) < 0.8 < note
    assert "No region is larger than 3." in page.get_textpage().get_text_range()


def test_a_scene_is_json_with_a_role_for_each_shape():
    marks = Marks(look=[Cell(0, 0)], newly_set=[Cell(0, 1)])
    scene = genre_of(EVOLOMINO).drawing.scene(EVOLOMINO, marks=marks, rulers=True)
    shapes = json.loads(json.dumps(scene.as_json()))["shapes"]
    assert {shape["kind"] for shape in shapes} == {"line", "box", "polygon", "circle", "text"}
    black = {"kind": "box", "role": "black-cell", "x": 3, "y": 1, "width": 1, "height": 1}
    assert {**black, "weight": 0} in shapes


def test_the_answer_is_worked_out_afresh(tmp_path):
    stale = ["....."] * 5
    svg = drawn(tmp_path / "a.svg", EVOLOMINO, stale, "--answer", answer=stale)
    assert from_svg(svg) == expected(*DRAWINGS["evolomino answer"])
    assert from_svg(drawn(tmp_path / "a.svg", EVOLOMINO, answer=stale)) == expected(EVOLOMINO, None)


def test_one_of_several_answers_says_so(tmp_path):
    result = run("render", "fillomino/7/1/1l", "--answer", "-o", tmp_path / "a.svg")
    assert result.code == 0
    assert "more than one answer" in result.err
    assert "one of several answers" in (tmp_path / "a.svg").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("arguments", "name", "code", "words"),
    [
        (["fillomino/2/1/11", "--answer"], "a.svg", 1, "has no answer"),
        ([FILLOMINO.url, "--answer", "--timeout", "0"], "a.svg", 1, "time ran out"),
        (["fillomino/2/2/1!!2"], "a.svg", 2, "garbled"),
        ([json.dumps({"url": FILLOMINO.url, "position": [[1]]})], "a.svg", 2, "does not fit"),
        ([FILLOMINO.url], "a.jpg", 2, ".svg, .pdf or .png"),
        ([FILLOMINO.url], "missing/a.pdf", 2, "cannot write"),
    ],
)
def test_a_failure_is_one_line_and_leaves_the_old_file(arguments, name, code, words, tmp_path):
    (tmp_path / "a.svg").write_text("old")
    result = run("render", "-", *arguments[1:], "-o", tmp_path / name, stdin=arguments[0])
    assert (result.code, result.err.count("\n")) == (code, 1)
    assert words in result.err
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]


def test_many_puzzles_are_numbered_by_their_place(tmp_path):
    lines = [json.dumps({"url": EVOLOMINO.url, "id": "../x"}), "fillomino/2/2/1!!2", FILLOMINO.url]
    result = run("render", "-", "-o", tmp_path / "{0} 100%.v2.svg", stdin="\n".join(lines))
    assert result.code == 2
    assert "line 2" in result.err
    assert {path.name: from_svg(path.read_bytes()) for path in tmp_path.iterdir()} == {
        "{0} 100%.v2-1.svg": expected(EVOLOMINO, None),
        "{0} 100%.v2-3.svg": expected(FILLOMINO, None),
    }


def test_an_id_stays_text(tmp_path):
    root = ElementTree.fromstring(drawn(tmp_path / "a.svg", FILLOMINO, id=TITLE + "\x01"))
    assert root.find(f"{SVG}title").text == f"Fillomino 6×6, {TITLE}\ufffd"
    document = pypdfium2.PdfDocument(drawn(tmp_path / "a.pdf", FILLOMINO, id=TITLE))
    assert document.get_metadata_value("Title") == f"Fillomino 6×6, {TITLE}"


def test_the_library_refuses_what_is_no_puzzle_or_does_not_fit():
    for arguments in ([FILLOMINO.url], [FILLOMINO, [[1]]]):
        with pytest.raises(omino.PuzzleError):
            omino.render(*arguments)


def test_svg_and_html_need_no_library(tmp_path):
    script = (
        "import sys; sys.modules.update(dict.fromkeys(['reportlab', 'pypdfium2', 'PIL']));"
        "from omino.cli import main; link = 'fillomino/4/1/3h1';"
        "sys.exit(main(['render', link, '-o', 'a.svg']) or main(['explain', link, '-o', 'a.html']))"
    )
    subprocess.run([sys.executable, "-c", script], cwd=tmp_path, check=True)
    assert {path.name for path in tmp_path.iterdir()} == {"a.svg", "a.html"}


def test_a_missing_character_is_named_with_the_option_that_helps():
    assert fonts.faces().checked("Ωμέγα Жук cafe\u0301") == "Ωμέγα Жук café"
    with pytest.raises(omino.OminoError, match=r"the title holds '한' \(U\+D55C\).*--font"):
        fonts.faces().checked("A 한", "the title")


def test_the_built_in_font_has_latin_greek_and_cyrillic():
    text = "Łódź Științe İğne Tiếng Việt Ελληνικά Привет Їжак Қазақ №€"
    assert fonts.faces().checked(text) == text
    assert fonts.ink_extent(fonts.roboto("Black").bold, text)


@pytest.mark.parametrize("text", ["Lǎo Mǎ", "Γνῶθι σεαυτόν", "ˈpʌzəl", "Ѩ ꙗ"])
def test_rarer_letters_get_another_built_in_font(text):
    chosen = fonts.faces(texts=["Plain", None, text])
    assert chosen != fonts.faces()
    assert chosen.checked(text) == text


def test_a_roman_numeral_is_spelt_in_letters():
    chosen = fonts.faces(texts=["Volume Ⅳ\r\n"])
    assert (chosen, chosen.checked("Volume Ⅳ")) == (fonts.faces(), "Volume IV")


def test_a_users_font_is_used_or_refused(tmp_path):
    data = fonts.roboto_file("Light").read_bytes()
    for name, contents in {"good": data, "cut": data[:5000], "empty": b""}.items():
        (tmp_path / name).write_bytes(contents)
    assert fonts.faces(tmp_path / "good").regular != fonts.faces().regular
    for name in ("cut", "empty", "missing", "."):
        with pytest.raises(omino.OptionError, match="--font"):
            fonts.faces(tmp_path / name)


def test_a_users_font_may_state_the_name_of_the_built_in_one(tmp_path):
    data = fonts.roboto_file("Thin").read_bytes()
    for code in ("ascii", "utf-16-be"):
        data = data.replace("Roboto-Thin".encode(code), "Roboto-Bold".encode(code))
    (tmp_path / "twin.ttf").write_bytes(data)
    stream = io.BytesIO()
    canvas = pdf.new_canvas(stream, (200, 100))
    for place, faces in enumerate((fonts.faces(), fonts.faces(tmp_path / "twin.ttf"))):
        canvas.setFont(faces.bold, 80)
        canvas.drawString(100 * place + 10, 20, "H")
    canvas.save()
    page = pypdfium2.PdfDocument(stream.getvalue())[0].render(grayscale=True).to_pil().convert("L")
    bold, thin = (sum(page.crop((x, 0, x + 100, 100)).histogram()[:128]) for x in (0, 100))
    assert 0 < 2 * thin < bold


def test_the_readmes_pictures_are_current():
    folder = Path(__file__).resolve().parents[2] / "docs" / "images"
    pictures = runpy.run_path(str(folder / "redraw.py"))["pictures"]()
    assert pictures.keys() == {path.name for path in folder.glob("*.svg")}
    for name, text in pictures.items():
        assert (folder / name).read_text(encoding="utf-8") == text, "run docs/images/redraw.py"
