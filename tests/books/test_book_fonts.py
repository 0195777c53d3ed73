"""Letters that come from a second font, read back from the PDFs."""

import re
import string
import struct
import subprocess
import sys
from itertools import pairwise
from pathlib import Path

import pdfplumber
import pytest
from reportlab.pdfbase.ttfonts import TTFontFile, TTFontMaker

from omino.books.layout.typography import Face
from omino.drawing import browser_font, fonts
from tests.support.book_pages import SAMPLES, tool
from tests.support.command import run

TITLE = "はじめてのFillomino傑作選"
PROSE = "2行3列の「マス」は、ちょっとコーヒー（ホット）でも飲みながらPenpa+で解きます。" * 9
BOOK = ("book", "--genre", "fillomino")
DAILY = ("daily", "fillomino", "--from", "2027-01-04", "--days", 1, "--size", 4)


def book(path, *options):
    result = run("book", SAMPLES[0], "-o", path, *options)
    assert result.code == 0, result.err
    return pdfplumber.open(path)


def fonts_of(chars):
    """The letters that each font draws."""
    drawn = {}
    for char in chars:
        name = re.sub(r"^\w+\+([0-9a-f]{12}-)?", "", char["fontname"])
        drawn[name] = drawn.get(name, "") + char["text"]
    return drawn


def write_font(path, letters):
    """Roboto Thin, with a map of characters that lists only some."""
    whole, font = TTFontFile(str(fonts.roboto_file("Thin"))), TTFontMaker()
    for tag in set(whole.table) - {"cmap"}:
        font.add(tag, whole.get_table(tag))
    codes = sorted(map(ord, letters))
    groups = b"".join(struct.pack(">3L", code, code, whole.charToGlyph[code]) for code in codes)
    head = struct.pack(">4HL2H3L", 0, 1, 3, 10, 12, 12, 0, 16 + len(groups), 0, len(codes))
    font.add("cmap", head + groups)
    Path(path).write_bytes(font.makeStream())


@pytest.fixture(scope="module")
def japanese(tmp_path_factory):
    path = tmp_path_factory.mktemp("fonts") / "book.pdf"
    with book(path, "--title", TITLE, "--author", "山田 Taro", "--introduction", PROSE) as pdf:
        yield pdf


@pytest.fixture
def no_extra(monkeypatch):
    monkeypatch.setitem(sys.modules, "rendercv_fonts", None)
    for name in ("_japanese", "_holder"):
        monkeypatch.setattr(fonts, name, getattr(fonts, name).__wrapped__)


def test_each_letter_of_a_title_comes_from_a_font_of_its_weight(japanese):
    chars = japanese.pages[0].chars
    assert fonts_of(chars[: len(TITLE)]) == {
        "NotoSansJP-Bold": "はじめての傑作選",
        "RobotoBold": "Fillomino",
    }
    assert fonts_of(chars)["NotoSansJP-Regular"] == "山田"


def test_a_line_in_two_fonts_is_centred_with_no_gap_on_one_baseline(japanese):
    page = japanese.pages[0]
    (rule,) = (line for line in page.lines if 20 < line["width"] < 100 and line["top"] < 300)
    chars = [char for char in page.chars if char["text"].isalpha()][-6:]
    assert "".join(char["text"] for char in chars) == "山田Taro"
    assert chars[0]["x0"] + chars[-1]["x1"] == pytest.approx(rule["x0"] + rule["x1"], abs=0.1)
    assert len({char["matrix"][5] for char in chars}) == 1
    for one, other in pairwise(page.chars[: len(TITLE)]):
        if one["matrix"][5] == other["matrix"][5]:
            assert other["x0"] == pytest.approx(one["x1"], abs=0.05)


def test_japanese_prose_fills_its_lines_by_the_rules(japanese):
    page = japanese.pages[3]
    right = max(line["x1"] for line in page.lines)
    found = [one for one in page.extract_text_lines(y_tolerance=5) if not one["text"].isascii()]
    lines = [one["text"] for one in found]
    assert "".join(lines) == PROSE
    assert all(right - 45 < one["x1"] <= right + 0.01 for one in found[:-2])
    assert not any(line[0] in "。、）」ーょっッ" or line[-1] in "（「" for line in lines)
    assert sum(line.count("2行3列") + line.count("Penpa+") for line in lines) == 18


def test_only_the_letters_that_are_used_are_embedded(japanese):
    rows = [row.split() for row in tool("pdffonts", japanese.path).splitlines()[2:]]
    assert [row[-5:-2] for row in rows if "NotoSansJP" in row[0]] == [["yes"] * 3] * 2
    assert japanese.path.stat().st_size < 100_000


def test_an_english_book_loads_nothing_for_japanese():
    script = (
        "import sys; from omino.cli import main;"
        f"main(['book', '{SAMPLES[0]}', '--title', 'Größe', '-o', 'b.pdf']);"
        "print({'budoux', 'rendercv_fonts', 'fontpkg_noto_sans'} & set(sys.modules))"
    )
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (done.stdout.splitlines()[-1], Path("b.pdf").exists()) == ("set()", True)


def test_a_font_with_no_digits_borrows_them():
    write_font("letters.ttf", string.ascii_letters + " ")
    with book("b.pdf", "--title", "Volume 12巻", "--font", "letters.ttf") as pdf:
        assert fonts_of(pdf.pages[0].chars[:10]) == {
            "RobotoThin": "Volume ",
            "RobotoRegular": "12",
            "NotoSansJP-Regular": "巻",
        }


def test_a_panel_has_a_japanese_title_as_pdf_and_as_svg():
    assert run(*DAILY, "--title", "今日の1問", "--format", "pdf,svg", "-o", "out").code == 0
    with pdfplumber.open("out/2027-01-04-panel.pdf") as pdf:
        chars = [char for char in pdf.pages[0].chars if "JP" in char["fontname"]]
    assert fonts_of(chars) == {"NotoSansJP-Bold": "今日の問"}
    svg = Path("out/2027-01-04-panel.svg").read_text(encoding="utf-8")
    (length,) = re.findall(r'textLength="([\d.]+)"[^>]* xml:lang="ja">今日の1問<', svg)
    assert float(length) == pytest.approx(chars[-1]["x1"] - chars[0]["x0"], abs=0.02)


@pytest.mark.usefixtures("no_extra", "no_generating")
@pytest.mark.parametrize(
    "arguments",
    [
        (*BOOK, "--lang", "ja"),
        (*BOOK, "--title", TITLE),
        (*BOOK, "--author", "山田"),
        (*BOOK, "--cover", "c.pdf", "--blurb", PROSE),
        (*DAILY, "--lang", "ja"),
        (*DAILY, "--title", TITLE),
    ],
    ids=lambda arguments: f"{arguments[0]} {arguments[-2]}",
)
def test_without_the_extra_one_line_says_what_to_install(arguments, folder):
    result = run(*arguments, "-o", "b.pdf" if arguments[0] == "book" else "out")
    assert result.code == 2
    (line,) = result.err.splitlines()
    assert arguments[-2] in line
    assert line.endswith("run pip install '.[ja]'")
    assert not [path for path in folder.rglob("*") if path.is_file()]


@pytest.mark.parametrize("text", [PROSE[:44], "◇印と①", "„Größe“ für Äpfel, süß … ÖL"])
def test_the_browser_measures_japanese_and_german_as_a_pdf_does(text):
    real = fonts.faces()
    for guess, font in ((browser_font.REGULAR, real.regular), (browser_font.BOLD, real.bold)):
        assert Face(guess, 1).width(text) == pytest.approx(Face(font, 1).width(text), rel=0.01)
