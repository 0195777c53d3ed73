"""`--variant` never loses a rule, and a variant's scores stand apart."""

import json

import pytest

import omino
from tests.support.command import run

STRIP = "fillomino/4/1/3h1"


@pytest.mark.parametrize("command", [("solve", STRIP), ("generate", "fillomino"), ("book", STRIP)])
def test_a_second_flag_is_refused(command):
    done = run(*command, "--variant", "checkered", "--variant", "all-odd")
    assert done.code == 2 and "give it once, with commas" in done.err


def test_tathams_format_is_refused_for_the_variant_and_not_for_a_size():
    done = run("generate", "fillomino", "--size", 5, "--variant", "checkered", "--format", "tatham")
    assert done.code == 2 and "cannot hold a variant" in done.err


def test_any_puzzles_variants_can_be_asked_for_again():
    made = omino.generate("evolomino", size=4, code="a")
    assert omino.generate("evolomino", size=4, code="a", variant=made.puzzle.variants) == made


def test_a_variant_has_its_own_row_of_scores(tmp_path):
    links = ("fillomino/v:all-even/4/1/3h1", STRIP)
    text = "\n".join(json.dumps({"url": link, "position": "3 3 3 1"}) for link in links)
    done = run("check", "-", "--summary", tmp_path / "rows", stdin=text)
    rows = map(json.loads, (tmp_path / "rows").read_text().splitlines())
    assert [(row.get("variants"), row["solved"]) for row in rows] == [(None, 1), (["all-even"], 0)]
    assert "fillomino:all-even 4x1" in done.err


def test_a_struck_number_is_not_given_as_the_reason_against_a_1():
    steps = omino.explain(omino.parse("snakepit/6/6/5k5g24g5g3h5h3h4g4g22g2k5019006600190")).steps
    assert any("be a 1. With 3 ruled out there, it can only join" in one.text for one in steps)
