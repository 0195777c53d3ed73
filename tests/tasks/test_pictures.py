"""Tasks whose grid is a picture."""

import io
import re
from pathlib import Path

import pytest
from PIL import Image, ImageOps

import omino
from tests.support.command import run
from tests.tasks.players import play_all

EVOLOMINO = "evolmino/5/5/67100c0001cp900624a2"
SET = ("generate", "fillomino", "--size", 3, "--code", "../p", "--count", 3, "--prompt")


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def pictures():
    return {path.as_posix(): path.read_bytes() for path in Path().rglob("*.png")}


@pytest.mark.parametrize(
    "link", [EVOLOMINO, "fillomino/v:checkered,no-2x2/5/5/g214g3i43i31i4g342g"]
)
def test_the_prompt_has_no_grid_and_replies_are_scored_as_ever(link):
    puzzle = omino.parse(link)
    task = omino.task(puzzle, picture=True)
    assert omino.task(puzzle).picture is None
    assert not re.search(r"^[.o#\d ]+$|r\d+c\d+", task.prompt, re.M)
    play_all(puzzle, task.prompt, lambda reply: task.score(reply).reward)


def test_the_picture_shows_the_puzzle_between_rulers():
    puzzle = omino.parse(EVOLOMINO)
    image = Image.open(io.BytesIO(omino.task(puzzle, picture=True).picture))
    assert image.format == "PNG"
    ink = ImageOps.invert(image).point(lambda value: 255 * (value > 128))
    # Only the grid's frame reaches the right and the bottom.
    _, _, right, bottom = ink.getbbox()
    left = ink.crop((0, bottom - 2, right, bottom)).getbbox()[0]
    side = (right - left) / 5
    top = bottom - 5 * side

    def has_ink(col, row, width, height):
        x, y = left + col * side, top + row * side
        return ink.crop((x, y, x + width * side, y + height * side)).getbbox() is not None

    black = {cell for cell in puzzle.cells() if has_ink(cell.col + 0.1, cell.row + 0.1, 0.03, 0.03)}
    assert black == puzzle.black
    assert all(has_ink(at, -0.5, 1, 0.45) and has_ink(-0.5, at, 0.45, 1) for at in range(5))


@pytest.mark.parametrize(
    ("link", "words"),
    [
        ("snakepit/3/2/3j0f0", ("A circle is an end of a snake", "Write 0 for it")),
        ("fillomino/v:holes/4/3/h.3g0h2i", ("with a ?", "is a hole")),
        ("fillomino/t/3/1/ig", ("more than 3 cells", "thick line")),
    ],
)
def test_the_prompt_explains_each_rule_and_sign_of_the_picture(link, words):
    prompt = omino.task(omino.parse(link), picture=True).prompt
    assert all(phrase in prompt for phrase in words)
    assert not re.search(r"r\d+c\d+", prompt)


@pytest.mark.parametrize("jobs", [1, 2])
def test_each_record_names_its_picture(jobs):
    records = run(*SET, "--pictures", "new/tasks", "--jobs", jobs).records
    tasks = [omino.task(omino.parse(record["url"]), picture=True) for record in records]
    assert [record["prompt"] for record in records] == [task.prompt for task in tasks]
    assert pictures() == {r["picture"]: t.picture for r, t in zip(records, tasks, strict=True)}
    assert len(list(Path("new/tasks").iterdir())) == 3


def test_a_resumed_set_ends_with_every_picture():
    whole = run(*SET, "--pictures", "tasks").out.encode()
    drawn = pictures()
    for name in drawn:
        Path(name).unlink()
    Path("set").write_bytes(whole[:-40])
    for other in ([], ["--pictures", "elsewhere"]):
        done = run(*SET, *other, "--resume", "-o", "set")
        assert (done.code, "--pictures tasks, but" in done.err, pictures()) == (2, True, {})
    assert run(*SET, "--pictures", "./tasks/", "--resume", "-o", "set").code == 0
    assert (Path("set").read_bytes(), pictures()) == (whole, drawn)


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["notes"], "needs a folder"),
        ([""], "needs a folder"),
        (["notes/inside"], "notes/inside"),
        (["tasks", "--format", "url"], "needs --format json"),
    ],
)
def test_pictures_that_cannot_be_written_are_refused(flags, cause):
    Path("notes").write_text("mine")
    done = run(*SET, "--pictures", *flags)
    assert (done.code, done.out, done.err.count("\n"), cause in done.err) == (2, "", 1, True)
    assert [path.read_text() for path in Path().iterdir()] == ["mine"]
