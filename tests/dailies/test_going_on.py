"""What a folder of dailies keeps from run to run, and what no run may lose."""

import json
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pdfplumber
import pytest
from PIL import Image

import omino
from omino.dailies.series import Series
from omino.drawing import fonts
from tests.dailies.test_daily import QUICK, attempt, by_cell, daily, files, grids_in

EASY = ("--size", 4, "--difficulty", "easy", "--style", "quick")
OWN = "fillomino/4/4/35g2i43i2g54"
INDEX = Path("out/index.jsonl")


@pytest.fixture(autouse=True)
def _in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def edit(change):
    records = [json.loads(line) for line in INDEX.read_text().splitlines()]
    change(records)
    INDEX.write_text("".join(f"{json.dumps(record)}\n" for record in records))


def as_first_released(records):
    for record in records:
        record.pop("series_options", None)
        record.pop("url_digest", None)
        record["generator"] = 2


def pictures(folder="out"):
    return {name: data for name, data in files(folder).items() if name != INDEX.name}


@pytest.mark.parametrize("is_old", [False, True])
@pytest.mark.parametrize(
    "flags",
    [
        ("--size", "4,5x4", "--difficulty", "medium,easy", "--format", "svg", "--title", "A & B"),
        ("--size", 5, "--difficulty", "easy", "--symmetry", "none", "--max-region", 4),
        (*EASY, "--numbers", "1-4", "--unclued", "none", "--width", 63.5, "--title", "Café, 1"),
        (*EASY, "--format", "png", "--width", 41.25),
    ],
)
def test_a_series_keeps_every_option(flags, is_old):
    flags = (*flags, "--style", "quick", "--code", "c")
    daily("2027-01-04", 12, *flags, folder="whole")
    daily("2027-01-04", 7, *flags)
    if is_old:
        edit(as_first_released)
    daily("2027-01-11", 1)
    daily("2027-01-12", 4)
    daily("2027-01-05", 1)
    assert pictures() == pictures("whole")


def test_an_option_that_is_given_holds_from_then_on_and_earlier_days_keep_theirs():
    daily("2027-01-04", 1, *QUICK, "--title", "First")
    before = pictures()
    daily("2027-01-05", 1, "--size", 5, "--title", "")
    assert daily("2027-01-04", 3)["2027-01-06"]["width"] == 5
    assert pictures().items() >= before.items()
    assert b"First" not in files()["2027-01-06-panel.svg"]


@pytest.mark.parametrize(("flag", "file_type"), [("--title", "png"), ("--font", "pdf")])
def test_what_an_old_picture_does_not_tell_is_asked_for_once(flag, file_type):
    Path("mine.ttf").write_bytes(fonts.roboto_file("Thin").read_bytes())
    value = "mine.ttf" if flag == "--font" else "Fillomina"
    daily("2027-01-04", 1, *EASY, "--format", file_type, "--title", "Tea", flag, value)
    edit(as_first_released)
    before = files()
    assert f"drawn with a {flag}" in attempt("2027-01-05", 1).err
    assert files() == before
    daily("2027-01-04", 1, flag, value)
    assert value in daily("2027-01-05", 1)["2027-01-05"]["series_options"][flag[2:]]


@pytest.mark.parametrize("stated", [3, {"size": "huge"}, {"colour": "red"}, {"size": [4]}])
def test_damaged_options_are_named(stated):
    daily("2027-01-04", 1, *QUICK)
    edit(lambda records: records[0].update(series_options=stated))
    done = attempt("2027-01-05", 1)
    assert (done.code, done.err.count("\n")) == (2, 1)
    assert "index.jsonl: the options of 2027-01-04" in done.err


@pytest.mark.parametrize("is_old", [False, True])
@pytest.mark.parametrize("first", ["2027-01-05", "2027-01-06", "2027-01-20"])
def test_all_that_shows_an_edited_link_is_drawn_again(first, is_old):
    daily("2027-01-04", 4, *EASY, "--format", "svg")
    daily("2027-01-04", 4, *EASY, "--format", "pdf")
    if is_old:
        edit(as_first_released)
    edit(lambda records: records[1].update(url=OWN, note="mine", steps=[1]))
    before = pictures()
    record = daily(first, 1)["2027-01-05"]
    answer = by_cell(omino.solve(omino.parse(OWN)).answer)
    assert grids_in("out/2027-01-05-puzzle.svg") == [omino.parse(OWN).clues()]
    assert grids_in("out/2027-01-06-panel.svg")[1] == by_cell(record["answer"]) == answer
    changed = {name for name, data in before.items() if files()[name] != data}
    assert changed == {one for one in before if one.startswith(("2027-01-05", "2027-01-06-panel"))}
    assert (record["note"], record.keys() & {"code", "steps"}) == ("mine", set())


@pytest.mark.parametrize("is_old", [False, True])
def test_an_added_clue_is_an_edit_too(is_old):
    (record,) = daily("2027-01-04", 1, *QUICK).values()
    if is_old:
        edit(as_first_released)
    full = "fillomino/4/4/" + "".join(str(number) for row in record["answer"] for number in row)
    edit(lambda records: records[0].update(url=full))
    assert "code" not in daily("2027-01-05", 1)["2027-01-04"]
    assert grids_in("out/2027-01-04-puzzle.svg") == [by_cell(record["answer"])]


def test_a_stale_verdict_stops_any_run():
    daily("2027-01-04", 1, *QUICK)
    edit(lambda records: records[0].update(url="fillomino/3/3/o"))
    assert "2027-01-04 is not proved unique" in attempt("2027-02-01", 1, *QUICK).err


def test_an_editors_own_fields_survive():
    daily("2027-01-04", 1, *QUICK)
    own = {"status": "needs review", "grade": "Year 4", "rating": 5, "hint": "left", "id": 7}
    edit(lambda records: records[0].update(own, url=OWN, files="in the drawer"))
    (record,) = daily("2027-01-04", 1).values()
    assert record.items() >= own.items()
    assert record["replaced"]["files"] == ["in the drawer"]


@pytest.mark.parametrize("file_type", ["svg", "pdf", "png"])
def test_pictures_with_no_record_are_never_replaced_by_another_puzzle(file_type):
    look = ("--format", file_type, "--width", 40)
    daily("2027-01-04", 3, *EASY, *look, "--code", "one", "--title", "Tea")
    INDEX.unlink()
    before = files()
    for first, genre, flags in [
        ("2027-01-04", "fillomino", ("--code", "two")),
        ("2027-01-04", "evolomino", ("--code", "one")),
        ("2027-01-04", "fillomino", ("--code", "one", "--size", 5)),
        ("2027-02-01", "fillomino", ("--code", "two")),
        ("2027-02-01", "fillomino", ()),
    ]:
        done = attempt(first, 1, *EASY, *look, "--title", "Tea", *flags, genre=genre)
        assert (done.code, "no record of it" in done.err, files()) == (2, True, before)
    assert len(daily("2027-01-05", 1, *EASY, "--code", "one", "--title", "Tea")) == 3
    assert pictures() == before


def test_one_date_is_made_anew_with_its_line_out_and_a_new_code():
    earlier = daily("2027-01-04", 3, *QUICK, "--code", "one")["2027-01-05"]
    edit(lambda records: records.pop(1))
    record = daily("2027-01-05", 1, "--code", "two")["2027-01-05"]
    assert record["url"] != earlier["url"]
    assert grids_in("out/2027-01-06-panel.svg")[1] == by_cell(record["answer"])
    edit(lambda records: records.__delitem__(slice(1, None)))
    assert "no record of it" in attempt("2027-01-04", 3, "--code", "three").err


def test_yesterday_in_a_new_folder_says_what_must_match():
    for flags, code in [((), 2), (QUICK, 0)]:
        done = attempt("2027-01-05", 1, "--code", "c", "--yesterday", *flags)
        assert (done.code, Path("out").exists()) == (code, not code)
        assert "the --code, --size, --difficulty, --style" in done.err


def test_a_second_run_in_the_folder_is_refused(monkeypatch):
    puzzles, others = Series.puzzles, []

    def beside_another_run(*arguments):
        command = ["daily", "fillomino", "--from", "2027-02-01", "--days", 1, *QUICK, "-o", "out"]
        command = [sys.executable, "-m", "omino", *map(str, command)]
        others.append(subprocess.run(command, capture_output=True, text=True, check=False))
        return puzzles(*arguments)

    monkeypatch.setattr(Series, "puzzles", beside_another_run)
    done = attempt("2027-01-04", 1, *QUICK)
    assert (others[0].returncode, done.code) == (2, 0)
    assert "another run is writing" in others[0].stderr


@pytest.mark.parametrize("fault", ["signal", "error"])
def test_a_day_and_its_record_change_all_or_none(fault, monkeypatch):
    daily("2027-01-04", 1, *QUICK, "--code", "c")
    shutil.copytree("out", "all")
    daily("2027-01-04", 2, *QUICK, "--title", "New", folder="all")
    before, replace = files(), os.replace

    def with_a_fault(source, target):
        if Path(target).name == "2027-01-04-answer.svg":
            if fault == "error":
                raise OSError(5, "Input/output error")
            signal.raise_signal(signal.SIGINT)
        replace(source, target)

    monkeypatch.setattr(os, "replace", with_a_fault)
    assert attempt("2027-01-04", 2, *QUICK, "--title", "New").code != 0
    assert files() == (before if fault == "error" else files("all"))


def test_no_picture_holds_the_code():
    daily("2027-01-04", 2, *EASY, "--format", "svg,pdf,png", "--width", 40, "--code", "secret")
    for name, data in pictures().items():
        assert b"secret" not in data
        if name.endswith(".pdf"):
            with pdfplumber.open(f"out/{name}") as pdf:
                assert "secret" not in f"{pdf.metadata} {pdf.pages[0].extract_text()}"
        if name.endswith(".png"):
            with Image.open(f"out/{name}") as image:
                assert image.info.keys() == {"dpi"}
