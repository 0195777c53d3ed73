"""The calls behind Learn: the rules, the lessons, and a solution step by step."""

from dataclasses import asdict
from typing import Any

from omino.api.parse import parse
from omino.app.calls import lessons
from omino.app.diagrams import diagram
from omino.app.grid_key import grid_key
from omino.app.reasons import key_of, reasons, terms_of
from omino.app.request import Call, Reply, Request, cells_in, entries_in, field
from omino.app.variants import all_variants, named
from omino.app.view import slides_as_json
from omino.core.errors import OptionError
from omino.core.limit import Limit
from omino.core.scene import Role
from omino.drawing.grid_scene import Marks
from omino.genres import GENRES, genre_named, genre_of, short_title, title
from omino.genres.parts.controls import Entries
from omino.genres.parts.course import Example, Topic
from omino.genres.parts.genre import Genre
from omino.languages.messages import decimal, paragraph, say
from omino.languages.names import genre_title, grade_name
from omino.prover.proof import Status
from omino.text.technique_names import technique_title
from omino.walkthrough.pictures import KeyEntry, whole_key
from omino.walkthrough.solution import Solution, solution_of

_SOLUTION_SECONDS = 60


def courses(_: Request) -> Reply:
    """Each genre in brief, with its lessons from easiest to hardest."""
    return {
        "courses": [
            {
                "genre": genre.name,
                "title": genre_title(genre.name),
                "task": (primer := genre.primer()).task,
                "diagram": diagram(
                    primer.example,
                    genre.formats.read_rows(primer.example, primer.stages[-1].position),
                    as_answer=True,
                ),
                "lessons": lessons.listing(genre),
            }
            for genre in GENRES
        ]
    }


def rules(request: Request) -> Reply:
    genre = genre_named(field(request, "genre", str))
    primer, course = genre.primer(), genre.course()
    puzzle, exercise = primer.example, course.exercise
    before = puzzle.clues()
    stages = [{"text": primer.example_text, "diagram": diagram(puzzle)}]
    for stage in primer.stages:
        position = genre.formats.read_rows(puzzle, stage.position)
        # Shading what is new, and not ringing it, keeps a stage of many cells readable.
        new = Marks(position.keys() - before.keys() if len(position) < puzzle.cell_count else ())
        shown = diagram(puzzle, position, new, as_played=True, as_answer=True)
        stages.append({"text": stage.text, "diagram": shown})
        before = position
    return {
        "genre": genre.name,
        "title": genre_title(genre.name),
        "task": primer.task,
        "opening": course.opening
        and {**_topic(course.opening), "figures": list(map(_moving, course.opening.figures))},
        "rules": primer.rules,
        "terms": [(term["word"], term["meaning"]) for term in terms_of(genre)],
        "marks": [*grid_key(genre), *key_of(_marks_in_use(genre))],
        "stages": stages,
        "chapters": [
            {"title": chapter.title, "topics": list(map(_topic, chapter.topics))}
            for chapter in course.chapters
        ],
        "exercise": exercise
        and {
            **vars(exercise),
            "figures": [
                {**_figure(figure), "unmarked": diagram(figure.puzzle, figure.position)}
                for figure in exercise.figures
            ],
        },
        "tips": list(map(_topic, course.tips)),
        "variants": all_variants(genre),
        "first_lesson": course.lessons[0].technique_id,
    }


def variant_pages(request: Request) -> Reply:
    genre = genre_named(field(request, "genre", str))
    taught = {one["slug"]: one for one in lessons.listing(genre) if one["is_of_variant"]}
    return {
        "genre_title": genre_title(genre.name),
        "pages": [
            {
                **named(page),
                "rule": page.rule,
                "lesson": taught.get(page.name),
                "figures": [_figure(page.right, as_answer=True), _figure(page.wrong)],
            }
            for page in genre.primer().variants.values()
        ],
    }


def solution(request: Request) -> Reply:
    puzzle = parse(field(request, "text", str))
    found = solution_of(puzzle, Limit(seconds=_SOLUTION_SECONDS))
    steps = list(found.illustrated())
    return {
        "url": puzzle.url,
        "genre": puzzle.genre,
        "title": title(puzzle),
        "short_title": short_title(puzzle),
        "grade": found.grade,
        "rating": found.rating,
        "crux": found.crux,
        "opening": _opening(found),
        "ending": _ending(found),
        "diagram": diagram(puzzle, rulers=True),
        "steps": [
            {**asdict(one.step), "title": one.title, "slug": one.technique_id} for one in steps
        ],
        "reasons": reasons(puzzle, puzzle.clues(), steps, on_one_grid=False),
    }


def solution_step(request: Request) -> Reply:
    """The grid with all the `entries` so far, and one step's marks on it."""
    puzzle = parse(field(request, "url", str))
    position = puzzle.clues() | dict(entries_in(puzzle.grid, request, "entries"))
    if not all(map(genre_of(puzzle).controls(puzzle).is_value, position.values())):
        raise OptionError("an entry holds a value that no cell can hold")
    look, sets, narrowed = (
        set(cells_in(puzzle.grid, request, name)) for name in ("look", "newly_set", "narrowed")
    )
    marks = Marks(look, sets, narrowed - sets - position.keys())
    return {
        "diagram": diagram(puzzle, position, marks, rulers=True, as_played=True, as_answer=True)
    }


def _marks_in_use(genre: Genre[Any]) -> list[KeyEntry]:
    """Only a genre with a blank value has dots, and only one with notes strikes values out."""
    puzzle = genre.primer().example
    controls, unused = genre.controls(puzzle), set()
    if controls.blank_value is None:
        unused.add(Role.SUPPOSED_DOT)
    if not controls.has_notes:
        unused |= {Role.STRIKE, Role.SUPPOSED_STRIKE}
    return [entry for entry in whole_key(puzzle) if not entry.roles <= unused]


def _topic(topic: Topic[Any]) -> Reply:
    return {
        "title": topic.title,
        "text": topic.text,
        "figures": list(map(_figure, topic.figures)),
        "lesson": topic.technique_id
        and {"title": technique_title(topic.technique_id), "slug": topic.technique_id},
    }


def _figure(figure: Example[Any], *, as_answer: bool = False) -> Reply:
    return {
        "diagram": diagram(figure.puzzle, figure.position, figure.marks, as_answer=as_answer),
        "caption": figure.caption,
        "right": figure.breaks is None,
    }


def _moving(figure: Example[Any]) -> Reply:
    """With what a game would play and show: a finished grid's slides, or Check's."""
    puzzle, position, genre = figure.puzzle, figure.position, genre_of(figure.puzzle)
    controls = genre.controls(puzzle)
    faults = list(filter(None, map(controls.fault_shown, genre.violations(puzzle, position))))
    shapes = [shape for fault in faults for shape in fault.shapes]
    runs = [*controls.slides(Entries(dict(position))), *(fault.slides for fault in faults)]
    return {
        **_figure(figure),
        "diagram": diagram(puzzle, position, as_answer=True, laid_over=shapes),
        "slides": slides_as_json(runs),
    }


def _opening(found: Solution) -> str:
    if found.verdict.status is Status.NONE:
        return say("tour-no-answer")
    if not found.finished:
        return paragraph(say("tour-found", count=len(found.steps)), _ending(found))
    told = [say("tour-start", count=len(found.steps))]
    if found.grade and found.rating is not None:
        told.append(say("tour-grade", grade=grade_name(found.grade), rating=decimal(found.rating)))
    if found.crux is not None:
        told.append(say("tour-crux", number=found.crux + 1))
    return paragraph(*told)


def _ending(found: Solution) -> str:
    if found.finished:
        return say("tour-solved")
    if found.verdict.status is Status.MULTIPLE:
        return say("tour-several")
    if found.grade:
        return say("tour-beyond")
    return say("tour-late")


CALLS = {
    "courses": Call(courses),
    "rules": Call(rules),
    "variant_pages": Call(variant_pages),
    "lesson": Call(lessons.lesson),
    "solution": Call(solution, long=True),
    "solution_step": Call(solution_step),
}
