"""What programs and stored files may rely on, in this release and every later one.

The files in released/ stand for what users have. Add to them, and never change what they hold.
"""

import json
import shutil
from pathlib import Path

import pdfplumber
import pytest

import omino
from omino.site.folder import write_site, written_in
from tests.datasets.test_data_sets import any_way_round
from tests.support.command import run
from tests.support.port import Player, call
from tests.support.surface import surface

RELEASED = Path(__file__).with_name("released")


def lines(name):
    return (RELEASED / name).read_text(encoding="utf-8").splitlines()


SURFACE = {line for file in RELEASED.glob("surface*.txt") for line in lines(file.name)}
RECORDS = [json.loads(line) for line in lines("records-1.jsonl")]


def test_nothing_that_was_released_is_gone():
    assert not SURFACE - set(surface())


def test_nothing_becomes_public_by_accident():
    assert not set(surface()) - SURFACE, "add these to the latest released/surface*.txt"


@pytest.mark.parametrize("record", RECORDS, ids=lambda record: record["genre"])
def test_a_record_opens_whole(record):
    text = json.dumps(record)
    assert run("convert", "-", "--format", "json", stdin=text).record == record
    assert run("solve", "-", "--format", "json", stdin=text).record["answer"] == record["answer"]
    assert run("hint", "-", "--format", "json", stdin=text).record["kind"] == "step"
    assert Player(started=call("open", text=text)).game["entries"]


@pytest.mark.parametrize(
    ("link", "record"),
    [
        *zip(lines("links-1.txt"), RECORDS, strict=True),
        *zip(lines("links-2.txt"), map(json.loads, lines("records-variants-1.jsonl")), strict=True),
    ],
)
def test_a_share_link_opens(link, record):
    assert call("open", share=link.partition("#/p/")[2])["game"]["url"] == record["url"]
    assert omino.parse(link).url == record["url"]


@pytest.mark.parametrize(
    ("name", "now", "redone"),
    [
        ("fillomino-1", "3 3 empty / empty empty 1", "3 3 3 / empty empty 1"),
        ("evolomino-1", "printed square dot square", "printed square dot square"),
    ],
)
def test_a_saved_game_opens_whole(name, now, redone):
    player = Player(started=call("load", game=(RELEASED / f"game-{name}.json").read_text("utf-8")))
    assert player.grid.startswith(now)
    assert player.game["seconds"] == 42
    if player.view["pencil"]:
        assert player.view["labels"][1][0] == "empty, pencilled 2 and 3, border above"
    labels = player.view["labels"]
    player.move("redo")
    assert player.grid.startswith(redone)
    assert player.view["labels"] != labels
    player.move("rewind", to=0)
    assert player.view["labels"] == Player(player.game["url"]).view["labels"]


def test_a_saved_game_keeps_its_rule_outs():
    opened = call("load", game=(RELEASED / "game-rule-outs-1.json").read_text("utf-8"))
    assert opened["view"]["labels"][0][2] == "empty, pencilled 4, not 1 or 3"


def test_a_saved_game_keeps_its_shading():
    saved = json.loads((RELEASED / "storage-3.json").read_text("utf-8"))
    opened = call("load", game=saved["omino:game:fillomino/v:checkered/4/3/34g4n#1"])
    assert [row[0] for row in opened["view"]["labels"]] == ["3, clue, dark", "3, dark", "empty"]


def test_a_saved_game_keeps_its_theme():
    player = Player(started=call("load", game=(RELEASED / "game-theme-1.json").read_text("utf-8")))
    for row, signs in enumerate(omino.solve(omino.parse(player.game["url"])).answer):
        for col in (col for col, sign in enumerate(signs) if sign == "o"):
            player.stroke("square", (row, col))
    assert player.view["theme"].startswith("Theme: chain.")


@pytest.mark.parametrize("text", lines("records-2.jsonl"), ids=["replaced", "de", "none", "why"])
def test_what_commands_added_to_a_record_opens_whole(text):
    assert run("convert", "-", "--format", "json", stdin=text).record == json.loads(text)


@pytest.mark.parametrize("cut", [0, 1, 60, 900])
def test_a_set_that_an_earlier_generator_began_is_finished(cut, tmp_path):
    *whole, last = (RELEASED / "set-generator-2.jsonl").read_bytes().splitlines(keepends=True)
    (file := tmp_path / "set.jsonl").write_bytes(b"".join(whole) + last[:cut])
    command = (
        "generate",
        "fillomino",
        "--size",
        4,
        "--distinct",
        "--steps",
        "--resume",
        "-o",
        file,
    )
    done = run(*command, "--count", 4)
    assert (done.code, done.err.count("begun by generator version 2")) == (0, 1)
    again = run(*command, "--count", 5)
    assert (again.code, "version" in again.err) == (0, False)
    assert file.read_bytes().startswith(b"".join(whole))
    records = [json.loads(line) for line in file.read_text().splitlines()]
    assert [record["code"] for record in records] == [f"begun-{n}" for n in range(1, 6)]
    for record in records[len(whole) :]:
        made = omino.generate("fillomino", code=record["code"], **record["options"])
        assert (record["generator"], record["url"]) == (made.generator, made.puzzle.url)


@pytest.mark.parametrize("cut", [0, 60])
def test_a_mixed_set_is_finished_in_its_turns(cut, tmp_path):
    *whole, last = (RELEASED / "set-mixed-generator-3.jsonl").read_bytes().splitlines(keepends=True)
    (file := tmp_path / "set.jsonl").write_bytes(b"".join(whole) + last[:cut])
    mixed = ("--size", "4,5x3", "--difficulty", "easy,medium", "--distinct", "--prompt")
    assert run("generate", "fillomino", *mixed, "--count", 7, "--resume", "-o", file).code == 0
    assert file.read_bytes().startswith(b"".join(whole))
    records = [json.loads(line) for line in file.read_text().splitlines()]
    turns = [(4, "easy"), (4, "medium"), (5, "easy"), (5, "medium")] * 2
    assert [(record["width"], record["grade"]) for record in records] == turns[:7]


def test_a_set_that_excluded_only_puzzles_goes_on_and_excludes_their_answers(tmp_path):
    stored, links = RELEASED / "set-excluding-generator-3.jsonl", "set-excluded-links-1.txt"
    file = shutil.copy(stored, tmp_path / "set.jsonl")
    options = ("--size", 3, "--difficulty", "easy", "--count", 30, "--exclude", RELEASED / links)
    assert run("generate", "fillomino", *options, "--resume", "-o", file).code == 0
    assert file.read_bytes().startswith(stored.read_bytes())
    taken = {any_way_round(omino.solve(omino.parse(link)).answer) for link in lines(links)}
    added = [json.loads(line)["answer"] for line in file.read_text().splitlines()[4:]]
    assert len(added) == 26
    assert taken.isdisjoint(map(any_way_round, added))


def test_a_set_of_pictures_goes_on(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    file = shutil.copy(stored := RELEASED / "set-pictures-generator-4.jsonl", tmp_path / "set")
    options = "--size 5 --difficulty easy --count 3 --prompt --pictures pictures --resume"
    assert run("generate", "evolomino", *options.split(), "-o", file).code == 0
    assert file.read_bytes().startswith(stored.read_bytes())
    names = [json.loads(line)["picture"] for line in file.read_text().splitlines()]
    assert [Path(name).is_file() for name in names] == [True] * 3


def test_a_task_its_verdict_and_a_typo_open_whole():
    task, verdict, typo = lines("records-task-and-typos-1.jsonl")
    for text in (task, verdict, typo):
        assert run("convert", "-", "--format", "json", stdin=text).record == json.loads(text)
    for text in (task, verdict):
        assert run("check", "-", "--format", "json", stdin=text).record["reward"] == 1


def test_a_game_with_moves_from_before_the_engine_started_opens_whole():
    game = call("load", game=(RELEASED / "game-pending-1.json").read_text("utf-8"))["game"]
    assert (game["entries"], game["at"], game["seconds"]) == ("v1=3 v2=3", 2, 9)


def test_a_series_of_dailies_goes_on(tmp_path):
    index = Path(shutil.copy(RELEASED / "dailies-index-1.jsonl", tmp_path / "index.jsonl"))
    days = ("--from", "2027-01-04", "--days", 3, "--size", 5, "--format", "svg")
    assert run("daily", "fillomino", *days, "-o", tmp_path).code == 0
    *kept, new = map(json.loads, index.read_text("utf-8").splitlines())
    assert kept == list(map(json.loads, lines("dailies-index-1.jsonl")))
    assert (new["date"], new["series"]) == ("2027-01-06", "kept")


def test_variants_marks_and_holes_open_whole():
    records = list(map(json.loads, lines("records-variants-1.jsonl")))
    solved = run("solve", RELEASED / "records-variants-1.jsonl", "--format", "json", "--no-advice")
    assert all(one.items() <= new.items() for one, new in zip(records, solved.records, strict=True))
    links = [puzzle.url for puzzle in omino.read(RELEASED / "typed-variants-1.txt")]
    assert links == [record["url"] for record in records] * 2


def test_a_series_of_dailies_goes_on_with_its_variants(tmp_path):
    index = shutil.copy(RELEASED / "dailies-index-variants-1.jsonl", tmp_path / "index.jsonl")
    assert run("daily", "fillomino", "--from", "2027-01-06", "--days", 1, "-o", tmp_path).code == 0
    *kept, new = omino.read(index)
    assert kept == list(omino.read(RELEASED / "dailies-index-variants-1.jsonl"))
    assert new.variants == ("checkered", "no-2x2")


def test_a_series_of_dailies_goes_on_with_its_theme(tmp_path):
    index = shutil.copy(RELEASED / "dailies-index-theme-1.jsonl", tmp_path / "index.jsonl")
    assert run("daily", "evolomino", "--from", "2027-01-05", "--days", 1, "-o", tmp_path).code == 0
    kept, new = map(json.loads, index.read_text("utf-8").splitlines())
    assert [kept] == list(map(json.loads, lines("dailies-index-theme-1.jsonl")))
    assert (new["theme"], new["options"]["max_block"]) == ("turn", 4)


def test_a_series_of_dailies_goes_on_in_its_language(tmp_path):
    shutil.copy(RELEASED / "dailies-index-lang-1.jsonl", tmp_path / "index.jsonl")
    assert run("daily", "fillomino", "--from", "2027-01-05", "--days", 1, "-o", tmp_path).code == 0
    assert "Dienstag, 5. Januar 2027" in (tmp_path / "2027-01-05-panel.svg").read_text("utf-8")


def test_a_series_of_dailies_goes_on_with_its_options(tmp_path):
    index = Path(shutil.copy(RELEASED / "dailies-index-2.jsonl", tmp_path / "index.jsonl"))
    assert run("daily", "fillomino", "--from", "2027-01-07", "--days", 2, "-o", tmp_path).code == 0
    *kept, new = map(json.loads, index.read_text("utf-8").splitlines())
    assert kept == list(map(json.loads, lines("dailies-index-2.jsonl")))
    assert (new["width"], new["series_options"]) == (5, kept[-1]["series_options"])


@pytest.mark.parametrize(
    ("name", "file", "words"),
    [
        ("book-1.toml", "book.pdf", ["Γνῶθι σεαυτόν", "Łódź, Привет and Tiếng Việt", "Lǎo Mǎ"]),
        ("book-variants-1.toml", "book.pdf", ["with variants", "6 easy puzzles"]),
        ("book-lang-1.toml", "book.pdf", ["Große Pause", "2 leichte Rätsel"]),
        ("sheet-2.toml", "sheet.pdf", ["Class 5", "Work in pairs."]),
        ("book-with-cover-1.toml", "cover.pdf", ["Kept", "Pour a coffee."]),
        ("book-cover-style-1.toml", "cover.pdf", ["Can you crack"]),
    ],
)
def test_a_books_options_still_make_it(name, file, words, tmp_path):
    done = run("book", "--config", shutil.copy(RELEASED / name, tmp_path))
    assert done.code == 0, done.err
    with pdfplumber.open(tmp_path / file) as pdf:
        text = pdf.pages[0].extract_text()
    assert [word for word in words if word not in text] == []


@pytest.mark.parametrize(
    ("name", "lang"),
    [("site-list-1.json", "en"), ("site-list-2.json", "en"), ("site-list-3.json", "ja")],
)
def test_a_site_that_was_written_can_be_written_again(name, lang, tmp_path):
    shutil.copy(RELEASED / name, tmp_path / "omino-site.json")
    (tmp_path / "index.html").write_text("old")
    assert written_in(tmp_path).lang == lang
    write_site(tmp_path, {"index.html": b"new"})
    assert (tmp_path / "index.html").read_text() == "new"


def test_a_set_whose_numbers_raised_its_largest_region_goes_on(tmp_path):
    file = shutil.copy(RELEASED / "set-large-numbers-generator-3.jsonl", tmp_path / "set.jsonl")
    options = "--size 6 --numbers 1-10 --difficulty easy --count 3 --resume"
    assert run("generate", "fillomino", *options.split(), "-o", file).code == 0
    stated = [json.loads(line)["options"]["max_region"] for line in file.read_text().splitlines()]
    assert stated == [9, 9, 10]
