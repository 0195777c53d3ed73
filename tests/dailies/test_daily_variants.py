"""A series of dailies with a variant."""

import json

import pytest

import omino
from tests.support.book_pages import page_texts
from tests.support.command import run


def test_a_folder_keeps_its_variant_and_its_pictures_state_the_rule(tmp_path):
    def day(number, *flags):
        asked = ["--from", f"2027-01-0{number}", "--days", 1, "-o", tmp_path, *flags]
        assert run("daily", "fillomino", *asked).code == 0

    # Days in a row with one size would all be made, to be ordered by rating.
    day(4, "--variant", "all-odd", "--size", "4,5,4,5,4,5,4", "--difficulty", "easy", "--code", "a")
    day(5)
    day(6, "--variant", "none")
    day(7)
    variants = [puzzle.variants for puzzle in omino.read(tmp_path / "index.jsonl")]
    assert variants == [("all-odd",), ("all-odd",), (), ()]
    for number, kind in ((4, "panel"), (5, "panel"), (5, "puzzle"), (5, "answer"), (6, "panel")):
        (text,) = page_texts(tmp_path / f"2027-01-0{number}-{kind}.pdf")
        assert text.count("Every region's size is odd.") == (number < 6)


@pytest.mark.parametrize(
    "link", ["fillomino/4/1/3h1", "fillomino/v:checkered,holes/5/5/l423h405h554l"]
)
def test_an_editors_link_does_not_take_on_the_series_variant(tmp_path, link):
    asked = ["daily", "fillomino", "--from", "2027-01-04", "--days", 1, "-o", tmp_path]
    sizes = ["--size", "4,6,4,6,4,6,4", "--difficulty", "easy"]
    assert run(*asked, *sizes, "--variant", "all-even", "--code", "a").code == 0
    index = tmp_path / "index.jsonl"
    index.write_text(json.dumps(json.loads(index.read_text()) | {"url": link}))
    assert run(*asked).code == 0
    assert list(omino.read(index)) == [puzzle := omino.parse(link)]
    fields = json.loads(index.read_text())
    assert fields.get("variants", []) == list(puzzle.variants)
    assert fields["replaced"]["variants"] == [["all-even"]]
