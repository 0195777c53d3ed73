"""Both genres in the real reasoning-gym. `.ci/run` runs this in an environment that has it."""

import json
from functools import partial

import pytest

import omino
from tests.tasks.players import play_all, play_each_form, play_lazily
from tests.tasks.replies import tagged

reasoning_gym = pytest.importorskip("reasoning_gym")
pytest.importorskip("omino.gym")

GENRES = ("evolomino", "fillomino")
SMALL = {"min_side": 5, "max_side": 6, "style": "quick", "seed": 7, "size": 4}


@pytest.mark.parametrize("genre", GENRES)
def test_each_kind_of_solver_gets_its_reward(genre):
    dataset = reasoning_gym.create_dataset(genre, **SMALL)
    entries = json.loads(json.dumps(list(dataset)))
    assert [(one["metadata"]["side"], one["metadata"]["grade"]) for one in entries] == [
        (side, grade) for side in (5, 6) for grade in ("easy", "medium")
    ]
    score = reasoning_gym.get_score_answer_fn(genre)
    for entry in entries:
        puzzle = omino.parse(entry["metadata"]["url"])
        assert dataset.score_answer(entry["answer"], entry) == 1
        play_all(puzzle, entry["question"], lambda reply, entry=entry: score(reply, entry))
        play_each_form(puzzle, lambda reply, entry=entry: score(reply, entry))
        extracted = reasoning_gym.utils.extract_answer(tagged(omino.solve(puzzle).answer))
        assert score(extracted, entry) == 1


@pytest.mark.parametrize("genre", GENRES)
def test_a_lazy_strategy_earns_next_to_nothing(genre):
    dataset = reasoning_gym.create_dataset(genre, max_side=6, seed=3, size=8)
    tasks = [
        (omino.parse(entry["metadata"]["url"]), partial(dataset.score_answer, entry=entry))
        for entry in list(dataset)
    ]
    play_lazily(genre, tasks)


@pytest.mark.parametrize("theme", ["chain", "giant", "turn", "pinwheel"])
def test_a_theme_holds_for_every_entry(theme):
    dataset = reasoning_gym.create_dataset("evolomino", theme=theme, seed=1, size=2)
    for entry in list(dataset):
        assert entry["metadata"]["theme"] == theme
        assert dataset.score_answer(entry["answer"], entry) == 1


@pytest.mark.parametrize(
    ("genre", "settings"),
    [
        ("fillomino", {"theme": "chain"}),
        ("evolomino", {"theme": "spiral"}),
        ("evolomino", {"theme": "chain", "style": "quick"}),
    ],
)
def test_a_theme_that_cannot_be_made_is_refused_at_once(genre, settings):
    with pytest.raises(omino.OptionError, match="theme"):
        reasoning_gym.create_dataset(genre, **settings)


def test_a_seed_decides_the_entries():
    first, again, other = (
        reasoning_gym.create_dataset("fillomino", **SMALL | {"seed": seed})[0] for seed in (1, 1, 2)
    )
    assert first == again
    assert first["question"] != other["question"]


def test_a_variant_leaves_out_the_sides_that_have_no_answer():
    dataset = reasoning_gym.create_dataset("fillomino", **SMALL | {"variant": "all-even"})
    entry = dataset[0]
    assert (entry["metadata"]["side"], entry["metadata"]["variants"]) == (6, ["all-even"])
    assert "even" in entry["question"]
    assert dataset.score_answer(entry["answer"], entry) == 1
    with pytest.raises(omino.OptionError, match="25 cells"):
        reasoning_gym.create_dataset("fillomino", max_side=5, variant="all-even")


def test_the_genres_mix_in_a_composite():
    specs = [reasoning_gym.composite.DatasetSpec(genre, 1, {"max_side": 5}) for genre in GENRES]
    mixed = reasoning_gym.create_dataset("composite", datasets=specs, seed=1, size=2)
    assert [mixed.score_answer(entry["answer"], entry) for entry in list(mixed)] == [1, 1]


@pytest.mark.parametrize("genre", GENRES)
def test_the_curriculum_rises_to_large_expert_puzzles(genre):
    curriculum = reasoning_gym.factory.create_curriculum(genre)
    reached = []
    for level in range(4):
        curriculum.set_global_level(level)
        config = curriculum.generate_configuration()
        config.validate()
        reached.append((config.max_side, config.max_tier))
    assert reached == [(5, 1), (6, 2), (8, 3), (10, 4)]


@pytest.mark.parametrize("wrong", [{"min_side": 9}, {"max_tier": 5}, {"min_tier": "easy"}])
def test_a_wrong_range_is_refused(wrong):
    with pytest.raises(omino.OptionError, match="whole numbers from"):
        reasoning_gym.create_dataset("fillomino", **wrong)
