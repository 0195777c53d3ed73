"""A folder of dailies keeps its language, and its index holds no translated text."""

import json

import pytest

from tests.support.command import run

# Days in a row with one size would all be made at once.
SERIES = ("--size", "4,5,4,5,4,5,4", "--difficulty", "easy", "--style", "quick", "--code", "kept")


def draw(folder, day, *flags):
    done = run("daily", "fillomino", "--from", f"2027-01-0{day}", "--days", 1, "-o", folder, *flags)
    assert done.code == 0, done.err


def panel(folder, day):
    return (folder / f"2027-01-0{day}-panel.svg").read_text("utf-8")


def records(folder):
    return list(map(json.loads, (folder / "index.jsonl").read_text("ascii").splitlines()))


def test_a_series_keeps_its_language_until_another_is_named(tmp_path):
    draw(tmp_path, 4, *SERIES, "--format", "svg", "--lang", "ja")
    draw(tmp_path, 5)
    draw(tmp_path, 6, "--lang", "de-AT")
    draw(tmp_path, 7, "--lang", "en")
    assert all(words in panel(tmp_path, 5) for words in ("フィルオミノ", "2027年1月5日（火）"))
    assert all(words in panel(tmp_path, 6) for words in ('lang="de"', "Lösung von gestern"))
    assert "Thursday 7 January 2027" in panel(tmp_path, 7)
    assert [one["series_options"]["lang"] for one in records(tmp_path)] == ["ja", "ja", "de", "en"]


def test_the_index_differs_only_in_the_code_of_its_language(tmp_path):
    for lang in ("en", "ja"):
        draw(tmp_path / lang, 4, *SERIES, "--format", "svg", "--lang", lang)
    english, japanese = ((tmp_path / lang / "index.jsonl").read_text() for lang in ("en", "ja"))
    assert japanese.replace('"lang":"ja"', '"lang":"en"') == english


@pytest.mark.parametrize(("file_type", "flags"), [("pdf", ()), ("svg", ("--title", "朝, 1"))])
def test_pictures_tell_their_language_and_title_when_the_index_is_lost(file_type, flags, tmp_path):
    series = (*SERIES, "--variant", "no-2x2")
    draw(tmp_path, 4, *series, "--format", file_type, "--lang", "ja", *flags)
    (first,) = records(tmp_path)
    (tmp_path / "index.jsonl").unlink()
    draw(tmp_path, 5, *series)
    expected = {name: first["series_options"].get(name) for name in ("lang", "title")}
    assert {
        name: records(tmp_path)[-1]["series_options"].get(name) for name in expected
    } == expected
