"""`--lang` and `lang=` on hint, explain and check."""

import json
import re
from dataclasses import replace

import pytest

import omino
from omino.cli.terminal.parts import figure_lines
from omino.cli.terminal.style import Style
from omino.core.grid import Cell
from omino.genres.fillomino.variants import VARIANTS
from omino.languages.line_breaks import columns
from omino.languages.messages import speaking
from omino.tasks.prompt import prompt_for
from omino.walkthrough.steps import ShownFigure
from tests.support.command import run
from tests.support.pseudo_language import english_in

STRIP = "fillomino/4/1/3h1"
ARROWS = "evolmino/5/5/001o00009f4476000d0m"
SEVERAL = "fillomino/4/4/j123j1j"
ATTEMPTS = [
    {"url": STRIP, "position": [[3, 3, 3, 1]]},
    {"url": STRIP, "position": [[3, 2, 0, 1]]},
    {"url": STRIP, "position": [[3, 3, 0, 1]]},
    {"url": "fillomino/2/1/11", "position": [[1, 1]]},
    {"url": "evolmino/3/2/i97005", "position": ["ooo", "..o"]},
    {"url": "evolmino/3/2/i97005", "position": ["o.o", "..."]},
    *(
        {"url": omino.parse("fillomino/3/2/l", variant=name).url, "position": rows}
        for name in VARIANTS
        for rows in ([[4, 4, 2], [4, 4, 2]], [[3, 3, 2], [3, 1, 2]])
    ),
]
RECORDS = "".join(f"{json.dumps(one)}\n" for one in ATTEMPTS)
# A printout is read back by its heading and its link's label, so those are in no language.
KEYWORDS = ("Evolomino", "Fillomino", "Link")
each_translation = pytest.mark.parametrize("lang", ["de", "ja"])


def prose_of(printout):
    """Without the rows of grids, whose signs may be letters."""
    return "\n".join(line for line in printout.splitlines() if not re.search("[─━│┃]", line))


@pytest.mark.parametrize(
    "arguments", [("hint", "-"), ("check", "-"), ("explain", ARROWS), ("explain", SEVERAL)]
)
def test_a_printout_has_no_english_left(arguments, pseudo):
    done = run(*arguments, "--lang", pseudo, stdin=RECORDS)
    assert done.code < 2
    assert english_in(prose_of(done.out), KEYWORDS) == []


@pytest.mark.parametrize("puzzle", [ARROWS, SEVERAL, "fillomino/14/1/3h1g2g3h1g2g"])
def test_a_web_page_names_its_language_and_has_no_english_left(puzzle, pseudo, tmp_path):
    run("explain", puzzle, "--lang", pseudo, "-o", tmp_path / "steps.html")
    page = (tmp_path / "steps.html").read_text(encoding="utf-8")
    assert f'<html lang="{pseudo}">' in page
    labels = re.findall(r'aria-label="(.*?)"', page)
    words = re.sub(r"(?s)<style>.*?</style>|<.*?>|&\w+;", " ", page)
    assert english_in(" ".join([words, *labels])) == []


@each_translation
def test_only_the_prose_of_results_is_translated(lang):
    def without_prose(step):
        return replace(step, text="", parts=[part.cells for part in step.parts])

    puzzle, rows = omino.parse(STRIP), [[3, 2, 0, 1]]
    english, other = omino.explain(puzzle).steps, omino.explain(puzzle, lang=lang).steps
    assert list(map(without_prose, other)) == list(map(without_prose, english))
    assert other[0].text != english[0].text
    assert omino.hint(puzzle, rows, lang=lang).text != omino.hint(puzzle, rows).text
    fault, english = (omino.check(puzzle, rows, lang=one).violations[0] for one in (lang, None))
    assert fault != english
    assert replace(fault, text=english.text) == english


def test_the_default_is_english_whatever_the_locale(monkeypatch):
    for name in ("LANG", "LANGUAGE", "LC_ALL"):
        monkeypatch.setenv(name, "de_DE.UTF-8")
    assert "step: Look at" in run("hint", STRIP).out


def test_errors_stay_english():
    unknown = run("hint", STRIP, "--lang", "fr")
    assert (unknown.code, unknown.out) == (2, "")
    assert "use en, de or ja" in unknown.err
    english, japanese = (
        run("check", STRIP, "-", "--lang", one, stdin="3 q 3 1") for one in ("en", "ja")
    )
    assert (japanese.code, japanese.err) == (2, english.err)
    with pytest.raises(omino.OminoError, match="no language 'fr'"):
        omino.check(omino.parse(STRIP), None, lang="fr")


def test_workers_speak_the_language():
    alone, shared = (run("check", "-", "--lang", "ja", "--jobs", n, stdin=RECORDS) for n in (1, 2))
    assert shared.out == alone.out
    assert "正解：" in shared.out


@each_translation
@pytest.mark.parametrize("command", ["hint", "explain", "check"])
def test_printouts_read_back(command, lang):
    records = "".join(RECORDS.splitlines(keepends=True)[:8])
    printed = run(command, "-", "--lang", lang, stdin=records).out
    done = run("convert", "-", "--format", "url", stdin=printed)
    assert (done.out, done.code) == (run("convert", "-", "--format", "url", stdin=records).out, 0)


def test_a_printout_in_a_japanese_code_page_reads_back():
    printed = run("explain", ARROWS, "--lang", "ja", encoding="cp932").out
    assert "\\" not in printed
    done = run("convert", "-", "--format", "url", stdin=printed.encode("cp932"))
    assert done.out == f"{omino.parse(ARROWS).url}\n"


def test_japanese_fills_its_lines_and_none_starts_with_a_stop():
    lines = run("explain", ARROWS, "--lang", "ja").out.splitlines()
    assert 78 <= max(map(columns, lines)) <= 80
    assert [line for line in lines if line.lstrip().startswith(tuple("。、）」】"))] == []


def test_a_wide_caption_stays_under_its_shape():
    figures = [ShownFigure((Cell(0, 0),), caption) for caption in ("前のブロック", "次")]
    shapes, captions = figure_lines(figures, Style())
    assert shapes.rindex("#") == columns(captions[: captions.index("次")])


def test_german_is_spelled_out_only_where_it_must_be():
    def checked(*flags, encoding="utf-8"):
        return run("check", STRIP, "--lang", "de", *flags, encoding=encoding).out

    assert "„omino solve“" in checked()
    assert "Nicht gelöst" in checked(encoding="latin-1")
    assert "Nicht geloest" in checked("--ascii")
    assert checked("--ascii") == checked(encoding="ascii")


def test_an_encoding_without_japanese_is_refused_but_takes_records():
    done = run("hint", STRIP, "--lang", "ja", encoding="cp1252")
    assert (done.code, done.out, done.err.count("\n")) == (2, "", 1)
    assert "cp1252" in done.err
    as_json = run("hint", STRIP, "--lang", "ja", "--format", "json", encoding="cp1252")
    assert "注目" in as_json.record["hint"]


def test_another_language_in_place_keeps_the_earlier_prose_and_the_proof(tmp_path):
    file = tmp_path / "set.jsonl"
    run("explain", STRIP, "--format", "json", "-o", file)
    before = json.loads(file.read_text())
    assert run("explain", file, "--lang", "de", "--format", "json", "-o", file).code == 0
    after = json.loads(file.read_text())
    assert after.pop("replaced") == {"steps": [before["steps"]]}
    assert {**after, "steps": before["steps"]} == before


def test_completion_offers_the_languages():
    assert re.search(r"hint_\w+lang_choices=\(\W?en\W+de\W+ja\W?\)", run("completion", "bash").out)


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_penpa_link_and_a_prompt_are_the_same_in_every_language(variant):
    puzzle = omino.parse("fillomino/3/2/l", variant=variant)
    link, prompt = omino.write(puzzle, "penpa"), prompt_for(puzzle)
    with speaking("ja"):
        assert (omino.write(puzzle, "penpa"), prompt_for(puzzle)) == (link, prompt)
        assert omino.parse(link) == puzzle
