"""Every technique has an example, and the manual shows what omino says of it."""

import pytest

import omino
from omino.genres import GENRES
from omino.genres.fillomino.variants import VARIANTS
from omino.languages.catalogue import catalogue_of
from omino.walkthrough.lesson_problem import position_of, problem_of
from tests.support.brute_fillomino import answers
from tests.support.lesson_page import PAGE, page

LESSONS = [
    pytest.param(genre, lesson, id=f"{genre.name} {lesson.slug}")
    for genre in GENRES
    for lesson in genre.course().lessons
]


@pytest.mark.parametrize(("genre", "lesson"), LESSONS)
def test_nothing_easier_fills_a_cell_and_every_use_is_sound(genre, lesson):
    problem = problem_of(lesson)
    assert problem.position == position_of(lesson)
    assert lesson.technique_id in [one.technique_id for one in problem.uses[0].steps]
    assert 0 < len(problem.answers) < 500
    for use in problem.uses:
        for cell, values in use.goal.items():
            assert all((answer[cell] in values) != use.rules_out for answer in problem.answers)


@pytest.mark.parametrize("genre", GENRES, ids=lambda genre: genre.name)
def test_every_technique_has_one_lesson(genre):
    lessons = genre.course().lessons
    names = [name for lesson in lessons for name in (lesson.slug, *lesson.also)]
    assert len(names) == len(set(names))
    assert {one.id for one in genre.reasoner().techniques if not one.is_for_variants} <= set(names)


@pytest.mark.parametrize(
    "variant", [one for one in VARIANTS.values() if one.lesson], ids=lambda one: one.name
)
def test_the_lesson_of_a_variant_needs_its_rule_and_names_it(variant):
    problem = problem_of(variant.lesson)
    assert problem.puzzle.variants == (variant.name,)
    use, plain = problem.uses[0], list(answers(problem.puzzle.with_variants(()), problem.position))
    assert use.steps[-1].step.tier == "easy"
    assert "the rule that" in use.text or str(variant.clause) in use.text
    assert any(
        (answer[cell] in values) == use.rules_out
        for answer in plain
        for cell, values in use.goal.items()
    )


def test_a_new_name_changes_only_the_words(monkeypatch):
    options = {"size": 5, "teach": "exact fit", "code": "named"}
    before = omino.generate("fillomino", **options)
    monkeypatch.setitem(catalogue_of("en")._patterns, "technique-exact-fit", "snug room")
    assert omino.generate("fillomino", **options) == before
    assert omino.explain(omino.parse("fillomino/3/1/g3g")).steps[0].technique == "snug room"


def test_the_manual_is_current():
    assert PAGE.read_text(encoding="utf-8") == page()


def test_the_steps_find_a_region_with_no_clue():
    found = omino.explain(omino.parse("fillomino/4/2/1i22g1"))
    assert (found.finished, found.position) == (True, ((1, 4, 4, 4), (2, 2, 4, 1)))
