"""What Learn teaches is true, and every lesson can be played."""

from itertools import product

import pytest

import omino
from omino.genres import GENRES
from omino.walkthrough.lesson_problem import problem_of
from tests.deduction.test_lessons import LESSONS
from tests.support import port
from tests.support.port import call
from tests.test_promises import lines


def topics_of(course):
    return [*(topic for chapter in course.chapters for topic in chapter.topics), *course.tips]


@pytest.mark.parametrize("genre", GENRES, ids=lambda genre: genre.name)
def test_each_figure_breaks_just_the_rule_that_it_names(genre):
    course = genre.course()
    figures = [figure for topic in topics_of(course) for figure in topic.figures]
    for figure in (*figures, *(course.exercise.figures if course.exercise else ())):
        broken = {violation.rule for violation in genre.violations(figure.puzzle, figure.position)}
        assert broken == {figure.breaks} - {None}, figure.caption


@pytest.mark.parametrize("genre", GENRES, ids=lambda genre: genre.name)
def test_topics_link_to_lessons_that_exist(genre):
    course = genre.course()
    linked = {topic.technique_id for topic in topics_of(course)} - {None}
    assert linked <= {lesson.technique_id for lesson in course.lessons}


@pytest.mark.parametrize(("genre", "lesson"), LESSONS)
def test_each_use_of_a_technique_finishes_its_lesson_and_is_explained(genre, lesson):
    named = {"genre": genre.name, "slug": lesson.slug}
    for index, use in enumerate(problem_of(lesson).uses):
        reply = call("lesson", **named, use=index)
        for cell, values in use.goal.items():
            assert not reply["done"] and reply["reasons"] is None
            guess = {"cell": cell, "value": min(values), "rules_out": use.rules_out}
            reply = call("lesson", **named, found=reply["found"], use=reply["use"], guess=guess)
        assert reply["done"] and reply["praise"].startswith("That’s it")
        assert " ".join(part["text"] for part in reply["reasons"]["parts"]) == reply["said"]
        assert reply["said"] == use.text
    assert call("lesson", **named, help=2)["done"]


@pytest.mark.parametrize(("genre", "lesson"), LESSONS)
def test_a_lesson_draws_all_that_is_certain_and_counts_only_its_own_technique(genre, lesson):
    problem, named = problem_of(lesson), {"genre": genre.name, "slug": lesson.slug}
    kinds = (False, True) if call("lesson", **named)["can_rule_out"] else (False,)
    values = list(genre.course().values)[:5]
    for cell, value, rules_out in product(problem.puzzle.grid.cells(), values, kinds):
        guess = {"cell": cell, "value": value, "rules_out": rules_out}
        reply = call("lesson", **named, guess=guess)
        holds = {(answer[cell] == value) != rules_out for answer in problem.answers}
        is_open = cell not in problem.position
        is_drawn = [*cell, value] in reply["struck" if rules_out else "entries"]
        assert is_drawn == (is_open and holds == {True})
        is_own = any(use.gives(cell, value, rules_out=rules_out) for use in problem.uses)
        assert bool(reply["found"]) == is_own
        assert is_own or not reply["done"]
        assert roles(reply).count("look-flag") <= 5
        assert ("filled already" in reply["said"]) != is_open
        assert reply["said"].startswith("That may be so") == (len(holds) == 2)


def test_other_true_moves_stay_drawn_while_the_lesson_goes_on_and_false_ones_are_dropped():
    named = {"genre": "fillomino", "slug": "only-exit"}
    cell = call("lesson", **named, help=2)["found"][0]
    reply = call("lesson", **named, guess={"cell": cell, "value": 1, "rules_out": True})
    assert not reply["done"] and "strike" in roles(reply)
    again = call("lesson", **named, struck=reply["struck"], entries=[[*cell, 1]])
    assert (again["diagram"], again["entries"]) == (reply["diagram"], [])


def test_a_guess_that_does_not_say_its_kind_is_of_the_kind_that_the_lesson_asks_for():
    named = {"genre": "fillomino", "slug": "too-big-if-joined"}
    opened, shown = call("lesson", **named), call("lesson", **named, help=2)
    assert (opened["values"], opened["ruled_out"]) == ([], 2)
    assert call("lesson", **named, guess={"cell": shown["found"][0]})["found"]


@pytest.mark.parametrize("route", [line for line in lines("surface.txt") if "#/learn/" in line])
def test_every_released_address_leads_to_a_lesson(route):
    genre, name = route.split("/")[2:]
    reply = call("lesson", genre=genre, slug=name)
    assert name in (reply["slug"], *reply["also"]) and reply["idea"]


@pytest.mark.parametrize(
    ("genre", "words"), [("evolomino", {"Dot", "Chain"}), ("fillomino", {"Group"})]
)
def test_the_rules_define_the_words_that_hints_use(genre, words):
    assert words | {"r2c3"} <= dict(call("rules", genre=genre)["terms"]).keys()


@pytest.mark.parametrize(("genre", "lesson"), LESSONS)
def test_the_rules_page_shows_each_mark_of_a_lesson(genre, lesson):
    marks = call("rules", genre=genre.name)["marks"]
    reasons = call("lesson", genre=genre.name, slug=lesson.slug, help=2)["reasons"]
    assert all(reasons["key"][at] in marks for part in reasons["parts"] for at in part["key"])


@pytest.mark.parametrize("genre", GENRES, ids=lambda genre: genre.name)
def test_a_solution_has_the_parts_the_rating_and_the_crux_of_explain(genre):
    puzzle = omino.generate(
        genre.name, size=6, difficulty="hard", style="quick", code="learn"
    ).puzzle
    reply, found = call("solution", text=puzzle.url), omino.explain(puzzle)
    assert (reply["grade"], reply["rating"], reply["crux"]) == ("hard", found.rating, found.crux)
    parts = reply["reasons"]["parts"]
    assert [(part["step"], part["text"]) for part in parts] == [
        (place, part.text) for place, step in enumerate(found.steps) for part in step.parts
    ]
    for name in {part["lesson"] for part in parts}:
        assert "error" not in port.reply("lesson", genre=genre.name, slug=name)


def roles(reply):
    return [shape["role"] for shape in reply["diagram"]["scene"]["shapes"]]


def test_a_solution_ends_as_an_answer_and_keeps_its_dots_while_cells_are_shaded():
    url = "evolmino/3/2/i97005"
    entries = [entry for step in call("solution", text=url)["steps"] for entry in step["sets"]]
    dots = sum(not value for *_, value in entries)
    shaded = roles(call("solution_step", url=url, entries=entries, look=[[0, 1]]))
    assert shaded.count("dot") == dots > 0
    ending = roles(call("solution_step", url=url, entries=entries))
    assert [ending.count(role) for role in ("dot", "block-outline", "plus")] == [0, 2, 1]


def test_a_filled_cell_gets_no_ruled_out_ring():
    asked = {"url": "fillomino/4/1/3h1", "entries": [[0, 1, 3]], "narrowed": [[0, 1], [0, 2]]}
    assert roles(call("solution_step", **asked)).count("narrowed") == 1


@pytest.mark.parametrize(
    ("link", "words"),
    [
        ("fillomino/4/1/3h1", "Its grade is easy"),
        ("fillomino/4/4/j123j1j", "several answers"),
        ("fillomino/2/1/11", "no answer"),
    ],
)
def test_a_solution_says_how_far_it_goes(link, words):
    assert words in call("solution", text=link)["opening"]


@pytest.mark.parametrize(
    ("name", "asked"),
    [
        ("rules", {"genre": "sudoku"}),
        ("lesson", {"genre": "fillomino", "slug": "x-wing"}),
        ("lesson", {"genre": "fillomino", "slug": "only-exit", "guess": {"cell": [9, 9]}}),
        ("lesson", {"genre": "fillomino", "slug": "only-exit", "use": 99}),
        ("solution", {"text": "nonsense"}),
        ("solution_step", {"url": "evolmino/3/2/i97005", "entries": [[0, 1, 7]]}),
        ("solution_step", {"url": "fillomino/3/1/1h", "entries": [[0, 1, -2]]}),
        ("solution_step", {"url": "fillomino/3/1/1h", "entries": [3]}),
    ],
)
def test_bad_requests_are_refused(name, asked):
    assert port.reply(name, **asked)["kind"] == "input"
