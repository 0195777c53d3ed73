"""An option is declared once, and reaches every way of making a puzzle."""

import inspect
import json
import subprocess
import sys

import pytest

import omino
from omino.books.options import MAKING
from omino.core.grid import Grid
from omino.genres import GENRES
from omino.genres.fillomino.generator.quick.planter import FillominoPlanter
from omino.genres.options import recipe_options
from tests.support.command import run
from tests.support.port import call, reply


def test_the_signature_of_generate_is_the_schema():
    keywords = set(inspect.signature(omino.generate).parameters) - {"genre", "code"}
    assert keywords == {option.name for option in recipe_options()}


def test_a_book_takes_every_option_of_the_schema():
    own = {"genre", "count", "code", *(f"{genre.name}_size" for genre in GENRES)}
    assert {one.name for one in MAKING} - own == {option.name for option in recipe_options()}


def test_only_the_first_options_are_stated_at_their_defaults():
    stated = [one.name for genre in GENRES for one in genre.options() if one.always_stated]
    assert stated == ["symmetry", "max_region", "unclued"]


def test_a_later_option_changes_nothing_at_its_default():
    command = ("generate", "evolomino", "--size", 5, "--code", "c", "--format", "json")
    plain = run(*command).record
    assert run(*command, "--symmetry", "none", "--style", "designed").record == plain
    assert plain["options"] == {"size": [5, 5]}
    changed = run(*command, "--symmetry", "mirror").record
    assert changed["url"] != plain["url"]
    assert changed["options"] == {"size": [5, 5], "symmetry": "mirror"}


def test_a_later_option_reaches_the_command_resuming_and_the_app(tmp_path):
    assert "--numbers LIST" in run("generate", "--help").out
    assert "quarter" in run("completion", "bash").out
    file = tmp_path / "set.jsonl"
    command = ("generate", "fillomino", "--size", 4, "--code", "c", "--resume", "-o", file)
    assert run(*command, "--numbers", "3,2", "--count", 2).code == 0
    assert run(*command, "--numbers", "2-3", "--count", 3).code == 0
    assert "--numbers 2,3, but this run has no --numbers" in run(*command, "--count", 4).err
    url = json.loads(file.read_text().splitlines()[0])["url"]
    made = next(omino.generate_many("fillomino", size=4, code="c", count=2, numbers={2, 3}))
    game = call("make", genre="fillomino", size=4, code="c-1", options={"numbers": "2,3"})["game"]
    assert made.puzzle.url == game["url"] == url


def test_the_app_lists_and_takes_each_genres_options():
    options = {genre["name"]: genre["options"] for genre in call("about")["genres"]}
    listed = {(one["name"], one["kind"], one["default"]) for one in options["fillomino"]}
    assert listed > {
        ("style", "choice", None),
        ("minimal", "flag", False),
        ("symmetry", "choice", "rotational"),
        ("max_region", "number", None),
        ("unclued", "choice", "some"),
    }
    assert all(one["label"] and one["help"] for each in options.values() for one in each)
    order, given = {"size": 5, "code": "c"}, {"symmetry": "none", "max_region": 4, "minimal": True}
    game = call("make", genre="fillomino", **order, difficulty="easy", options=given)["game"]
    assert game["url"] == omino.generate("fillomino", **order, **given).puzzle.url


@pytest.mark.parametrize(
    ("options", "named"),
    [
        ({"size": 5}, "'size'"),
        ({"symmetry": ["none"]}, "symmetry"),
        ({"max_region": 0}, "1 or more"),
        ({"max_region": "many"}, "whole number"),
        ({"minimal": "no"}, "true or false"),
        ([], "an object"),
    ],
)
def test_the_app_refuses_a_wrong_option(options, named):
    assert named in reply("make", genre="fillomino", options=options)["error"]


def test_one_printed_number_gets_no_advice_to_clue_every_region():
    def advised(*numbers):
        planter = FillominoPlanter(Grid(5, 5), {"numbers": numbers})
        return {advice.option for advice in planter.easing()}

    assert advised(2, 3) - advised(3) == {"unclued"}


def test_building_the_parser_imports_no_technique_and_no_solver():
    script = "import sys; from omino.cli.arguments import parser; parser(['generate', 'book'])"
    loaded = subprocess.check_output([sys.executable, "-c", f"{script}; print(*sys.modules)"])
    assert b"omino.books.options" in loaded
    assert not [
        word
        for word in (b".techniques", b"pysolvers", b".thinning", b"reportlab")
        if word in loaded
    ]
