"""A new puzzle's steps come from the trace that certified it, and must be those of `explain`."""

import pytest

import omino
from omino.core.limit import Limit
from omino.genres import genre_named, genre_of
from omino.genres.drafts import recipe_for
from omino.walkthrough.solution import solution_of, solution_of_new


def told(solution):
    steps = [one.step for one in solution.illustrated()]
    return steps, solution.crux, solution.tiers, solution.rating, solution.verdict, solution.reached


@pytest.mark.parametrize("genre", ["fillomino", "evolomino"])
@pytest.mark.parametrize("style", ["quick", "designed"])
@pytest.mark.parametrize(
    "more", [{"difficulty": "easy"}, {"difficulty": "hard"}, {"minimal": True}]
)
def test_a_new_puzzle_has_the_steps_of_a_fresh_solve(genre, style, more):
    kind = genre_named(genre)
    new = kind.make(kind.recipe({"size": 5, "style": style, **more}), "trace")
    assert told(solution_of_new(new)) == told(solution_of(new.puzzle, Limit()))


@pytest.mark.parametrize(
    "link", ["fillomino/5/5/g.g.g.i.g.g.g.i.g.g.g", "evolmino/5/5/000000000c000o4000w"]
)
def test_so_has_a_finished_draft(link):
    draft = omino.parse(link)
    new = genre_of(draft).make(recipe_for(draft, None, {}, 1), "trace")
    assert told(solution_of_new(new)) == told(solution_of(new.puzzle, Limit()))
