"""Themes, the need for shape, and the options on arrows and blocks, by an independent count."""

from dataclasses import replace

import pytest

import omino
from omino.core.bitboard import BitGrid
from omino.core.errors import OptionError
from omino.core.grid import Grid
from omino.core.limit import Limit
from omino.deduction.trace import trace_of
from omino.generator.candidate import Candidate
from omino.generator.spread import is_one_corner
from omino.genres import genre_named
from omino.genres.evolomino.generator.answers.dependence import independent_parts
from omino.genres.evolomino.generator.answers.layout import Layout
from omino.genres.evolomino.puzzle import Evolomino
from tests.support.command import run
from tests.support.port import Player, call
from tests.support.weak_evolomino import (
    chains,
    needs_shape,
    punishes_turning,
    shows_theme,
    squares_in,
)

GENRE = genre_named("evolomino")
THEMES = ("chain", "giant", "turn", "pinwheel", "solo")
# Counting squares solves the first. The second has two chains that never meet.
COUNTING = omino.parse("evolmino/5/5/0h003650i05xk412142")
HALVES = omino.parse("evolmino/6/6/k26062200i00z73137zp")


def make(**options):
    made = omino.generate("evolomino", **{"code": "harbour", **options})
    return made, squares_in(made.answer)


def candidate(puzzle, theme=None):
    scheduler = GENRE.reasoner().scheduler(puzzle, puzzle.clues(), Limit())
    trace = trace_of(scheduler)
    return Candidate(puzzle, scheduler.board.position(), trace, theme)


def test_the_count_can_say_no():
    squares = squares_in(omino.solve(COUNTING).answer)
    assert not needs_shape(COUNTING, squares)
    assert not punishes_turning(COUNTING, squares)
    assert not any(shows_theme(COUNTING, squares, theme) for theme in THEMES)


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize(("size", "difficulty"), [(7, "easy"), (7, "hard"), (10, "medium")])
def test_a_theme_is_in_the_answer(theme, size, difficulty):
    made, squares = make(size=size, difficulty=difficulty, theme=theme)
    assert (made.theme, made.grade) == (theme, difficulty)
    assert shows_theme(made.puzzle, squares, theme)
    assert needs_shape(made.puzzle, squares)


def test_codes_pick_different_themes_and_every_puzzle_needs_shape():
    picked = set()
    for number in range(24):
        made, squares = make(size=(5, 7)[number % 2], difficulty="easy", code=str(number))
        assert needs_shape(made.puzzle, squares)
        assert not made.theme or shows_theme(made.puzzle, squares, made.theme)
        assert "theme" not in made.options
        picked.add(made.theme)
    assert len(picked) >= 4


def test_a_first_lesson_is_small_and_punishes_turning():
    for number in range(10):
        made, squares = make(theme="turn", size=5, difficulty="easy", max_block=4, code=str(number))
        assert punishes_turning(made.puzzle, squares)
        assert max(len(chain[-1]) for chain in chains(made.puzzle, squares)) <= 4


@pytest.mark.parametrize("style", ["designed", "quick"])
@pytest.mark.parametrize(
    ("arrows", "most"), [(1, None), (2, 5), (6, None), (None, 2), (None, 3), (4, 3)]
)
def test_the_arrows_are_counted_and_the_blocks_capped(style, arrows, most):
    made, squares = make(style=style, arrows=arrows, max_block=most)
    found = chains(made.puzzle, squares)
    assert len(found) == (arrows or len(found))
    assert max(len(chain[-1]) for chain in found) <= (most or 49)
    assert omino.generate("evolomino", code=made.code, **made.options) == made


def test_a_theme_makes_a_large_grid_designed():
    assert not GENRE.recipe({"size": 16, "theme": "chain"}).is_quick
    assert GENRE.recipe({"size": 16, "max_block": 4}).is_quick


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"theme": "spiral"}, "unknown theme"),
        ({"theme": "giant", "size": 8, "max_block": 9}, "a max-block of 10 or more"),
        ({"theme": "turn", "max_block": 2}, "a max-block of 3 or more"),
        ({"theme": "chain", "style": "quick"}, "needs the designed style"),
        ({"theme": "pinwheel", "symmetry": "mirror"}, "does not go with"),
        ({"theme": "solo", "arrows": 2}, "exactly one arrow"),
        ({"theme": "giant", "size": 3}, "3x3 has no room for the theme giant"),
        ({"theme": "chain", "size": (7, 1)}, "7x1 has no room for the theme chain"),
        ({"max_block": 1}, "2 or more"),
        ({"arrows": 6, "size": 5}, "room for at most 4 arrows"),
    ],
)
def test_what_cannot_be_is_refused(options, message):
    with pytest.raises(OptionError, match=message):
        make(**options)


def test_certification_sees_a_missing_shape_theme_or_option():
    def breach(theme=None, **options):
        recipe = GENRE.recipe({"size": 5, **options})
        return GENRE.composer_for(recipe).breach(candidate(COUNTING, theme))

    assert breach() == "need for shape"
    assert breach(style="quick") is None
    assert [breach(theme) for theme in THEMES] == ["theme"] * len(THEMES)
    assert breach(arrows=3) == "arrows"
    assert breach(max_block=2) == "max-block"


def test_a_draft_needs_shape_where_it_can_and_else_wins():
    bare = COUNTING.with_clues({})
    made = omino.compose(bare, difficulty="easy", code="harbour")
    assert needs_shape(made.puzzle, squares_in(made.answer))
    assert omino.compose(COUNTING).puzzle == COUNTING


def test_a_draft_takes_a_theme_and_a_cap():
    blank = Evolomino(Grid(7, 7))
    made = omino.compose(blank, theme="chain", arrows=2, max_block=6, code="harbour")
    squares = squares_in(made.answer)
    assert shows_theme(made.puzzle, squares, "chain")
    assert [len(chain[-1]) <= 6 for chain in chains(made.puzzle, squares)] == [True, True]
    assert omino.compose(code=made.code, **made.options) == made
    with pytest.raises(OptionError, match="has 2 arrows, not 3"):
        omino.compose(made.puzzle, arrows=3)
    with pytest.raises(OptionError, match="more than the max-block"):
        omino.compose(blank, answer=made.answer, max_block=2)


def test_halves_that_never_meet_are_two_parts():
    def parts(puzzle):
        return independent_parts(Layout.of(BitGrid(puzzle.grid), puzzle, candidate(HALVES).answer))

    assert len(parts(HALVES)) == 2
    assert len(parts(HALVES.with_clues({}))) == 1


def test_a_hard_puzzle_is_hard_in_more_than_one_corner():
    for number in range(4):
        found = candidate(make(difficulty="hard", code=str(number))[0].puzzle)
        bits, steps = BitGrid(found.puzzle.grid), found.trace.deductions
        assert not is_one_corner(found.trace, bits)
        first = next(place for place, step in enumerate(steps) if step.tier == "hard")
        assert is_one_corner(replace(found.trace, deductions=steps[: first + 1]), bits)


def test_the_command_names_the_theme():
    command = "generate", "evolomino", "--theme", "giant", "--code", "harbour"
    assert "; theme: giant\n" in run(*command).out
    record = run(*command, "--format", "json").record
    assert record["theme"] == record["options"]["theme"] == "giant"


def test_the_app_names_the_theme_only_after_the_solve():
    order = {"genre": "evolomino", "size": 5, "difficulty": "easy", "code": "harbour"}
    player = Player(started=call("make", options={"theme": "turn"}, **order))
    assert "turn" not in str(player.view).replace("return", "")
    while not player.view["solved"]:
        player.move(**call("hint", game=player.game)["stages"][-1]["move"])
    assert player.view["theme"].startswith("Theme: turn.")


@pytest.mark.parametrize(("technique", "code"), [("ways-to-join", "p"), ("few-shapes", "t")])
def test_a_rare_hard_step_is_taught(technique, code):
    made = omino.generate("evolomino", teach=technique, code=code)
    used = {step.technique for step in omino.explain(made.puzzle).steps}
    assert (made.grade, technique.replace("-", " ") in used) == ("hard", True)
