"""A lesson that is played: the player makes a step, and then pages through its reasons."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Any

from omino.app.diagrams import diagram
from omino.app.reasons import reasons, terms_of, where_to_look
from omino.app.request import Reply, Request, cell_in, cells_in, entries_in, field, optional
from omino.core.errors import OptionError
from omino.core.grade import Grade
from omino.core.grid import Cell
from omino.drawing.grid_scene import Marks
from omino.genres import genre_named, genre_of
from omino.genres.parts.genre import Genre
from omino.languages.messages import Message, paragraph, say
from omino.languages.names import genre_title, number_name
from omino.walkthrough.lesson_problem import LessonProblem, Use, problem_of, title_of


@dataclass(frozen=True)
class _Guess:
    cell: Cell
    value: int
    rules_out: bool

    def is_from(self, use: Use) -> bool:
        return use.gives(self.cell, self.value, rules_out=self.rules_out)

    def holds_in(self, problem: LessonProblem) -> set[bool]:
        """Whether it is true, for each answer."""
        return {(answer[self.cell] == self.value) != self.rules_out for answer in problem.answers}


@dataclass(frozen=True)
class _Progress:
    """The true moves that the player has made, and the use of the technique that they are on."""

    use: Use
    made: frozenset[_Guess]
    said: str = ""

    @property
    def found(self) -> set[Cell]:
        return {guess.cell for guess in self.made if guess.is_from(self.use)}

    @property
    def done(self) -> bool:
        return len(self.found) == len(self.use.goal)

    def entries(self, *, rules_out: bool) -> list[tuple[Cell, int]]:
        return sorted((one.cell, one.value) for one in self.made if one.rules_out == rules_out)


def listing(genre: Genre[Any]) -> list[Reply]:
    tiers = {technique.id: technique.tier for technique in genre.reasoner().techniques}
    return [
        {
            "slug": lesson.slug,
            "also": list(lesson.also),
            "title": title_of(lesson),
            "is_of_variant": bool(lesson.variant),
            "tier": tiers.get(lesson.technique_id, Grade.EASY),
        }
        for lesson in genre.course().lessons
    ]


def lesson(request: Request) -> Reply:
    """A lesson after the moves of the last reply, a `guess` if any, and `help` from 0 to 2."""
    genre, name = genre_named(field(request, "genre", str)), field(request, "slug", str)
    course, known = genre.course(), listing(genre)
    place = next((at for at, one in enumerate(known) if name in (one["slug"], *one["also"])), None)
    if place is None:
        raise OptionError(
            Message("refusal-no-lesson", genre=Message(f"genre-{genre.name}"), name=f"{name!r:.40}")
        )
    problem = problem_of(course.lessons[place])
    first, help_given = problem.uses[0], optional(request, "help", int) or 0
    ruled_out = min(set().union(*first.goal.values())) if first.rules_out else None
    can_rule_out = genre.controls(problem.puzzle).has_notes
    progress = _progress_in(problem, request, help_given, notes=can_rule_out)
    if guess := optional(request, "guess", dict):
        tried = _guess_in(problem, guess, course.values, ruled_out)
        if tried.rules_out and not can_rule_out:
            raise OptionError("this lesson has no mark for a value that is ruled out")
        progress = _after(problem, progress, tried)
    use, done = progress.use, progress.done
    return {
        **known[place],
        "genre_title": genre_title(genre.name),
        "number": place + 1,
        "count": len(known),
        "next": known[place + 1] if place + 1 < len(known) else None,
        "idea": course.lessons[place].idea,
        "task": _task(first, ruled_out),
        "values": list(course.values.items()) if ruled_out is None else [],
        "all_values": list(course.values.items()),
        "keys": course.keys or list(map(str, course.values)),
        "ruled_out": ruled_out,
        "can_rule_out": can_rule_out,
        "diagram": _diagram(problem, progress, ringed=help_given > 0),
        "use": problem.uses.index(use),
        "found": sorted(progress.found),
        "entries": [(*cell, value) for cell, value in progress.entries(rules_out=False)],
        "struck": [(*cell, value) for cell, value in progress.entries(rules_out=True)],
        "terms": terms_of(genre),
        "done": done,
        "said": use.text if done else progress.said,
        "praise": _praise(help_given) if done else None,
        "start": diagram(problem.puzzle, problem.position, rulers=True, as_played=True),
        "reasons": reasons(problem.puzzle, problem.position, use.steps) if done else None,
    }


def _progress_in(
    problem: LessonProblem, request: Request, help_given: int, *, notes: bool
) -> _Progress:
    grid = problem.puzzle.grid
    found = frozenset(cells_in(grid, request, "found"))
    if (index := optional(request, "use", int)) is None:
        use = next((one for one in problem.uses if found <= one.goal.keys()), problem.uses[0])
    elif 0 <= index < len(problem.uses):
        use = problem.uses[index]
    else:
        raise OptionError(f"this lesson has no use {index!r:.20}")
    said = say("practice-rings") if help_given == 1 else ""
    sent = {_Guess(*entry, rules_out=False) for entry in entries_in(grid, request, "entries")}
    if notes:
        sent |= {_Guess(*entry, rules_out=True) for entry in entries_in(grid, request, "struck")}
    is_value = genre_of(problem.puzzle).controls(problem.puzzle).is_value
    made = {
        guess
        for guess in sent
        if guess.cell not in problem.position
        and is_value(guess.value)
        and all(guess.holds_in(problem))
    }
    given = use.goal.keys() if help_given > 1 else found & use.goal.keys()
    for cell in given - _Progress(use, frozenset(made)).found:
        made.add(_Guess(cell, min(use.goal[cell]), use.rules_out))
    return _Progress(use, frozenset(made), said)


def _guess_in(
    problem: LessonProblem, guess: Request, values: Collection[int], ruled_out: int | None
) -> _Guess:
    """One that does not say whether it `rules_out` is of the kind that the lesson asks for."""
    cell, rules_out = (
        cell_in(problem.puzzle.grid, guess.get("cell")),
        optional(guess, "rules_out", bool),
    )
    if rules_out is None and ruled_out is not None:
        return _Guess(cell, ruled_out, rules_out=True)
    if (value := field(guess, "value", int)) not in values:
        raise OptionError(f"{value!r:.20} is not one of this lesson's values")
    return _Guess(cell, value, bool(rules_out))


def _after(problem: LessonProblem, progress: _Progress, guess: _Guess) -> _Progress:
    cell, made = guess.cell, progress.made | {guess}
    for use in (progress.use, *problem.uses):
        if guess.is_from(use):
            left = len(use.goal) - len(_Progress(use, made).found)
            return _Progress(use, made, say("practice-yes", count=left))
    if cell in problem.position or cell in dict(progress.entries(rules_out=False)):
        return replace(progress, said=say("practice-filled"))
    if all(holds := guess.holds_in(problem)):
        said = say("practice-true")
        return _Progress(progress.use, made, said)
    if any(holds):
        said = say("practice-uncertain")
    elif cell in progress.use.goal:
        said = say("practice-wrong-value")
    else:
        said = say("practice-wrong")
    return replace(progress, said=said)


def _praise(help_given: int) -> str:
    return say("practice-shown" if help_given > 1 else "practice-praise")


def _task(use: Use, ruled_out: int | None) -> str:
    if ruled_out is None:
        task = say("practice-task", count=len(use.goal))
    else:
        task = say("practice-rule-out", value=number_name(ruled_out))
    return paragraph(task, say("practice-flags"))


def _diagram(problem: LessonProblem, progress: _Progress, *, ringed: bool) -> Reply:
    use, entered = progress.use, dict(progress.entries(rules_out=False))
    rings = set(use.goal if ringed else progress.found)
    marks = Marks(where_to_look(use.steps), entered.keys() & progress.found, rings - entered.keys())
    return diagram(
        problem.puzzle,
        {**problem.position, **entered},
        marks,
        rulers=True,
        as_played=True,
        ruled_out=progress.entries(rules_out=True),
    )
