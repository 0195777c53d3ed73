"""A lesson that is played: the player makes a step, and then pages through its reasons."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Any

from omino.app.diagrams import diagram
from omino.app.reasons import reasons
from omino.app.request import Reply, Request, cell_in, cells_in, field, optional
from omino.core.errors import OptionError
from omino.core.grade import Grade
from omino.core.grid import Cell
from omino.core.words import a_number, counted, sentence
from omino.drawing.grid_scene import Marks
from omino.genres import genre_named
from omino.genres.parts.genre import Genre
from omino.text.technique_names import TECHNIQUE_NAMES
from omino.walkthrough.lesson_problem import LessonProblem, Use, problem_of


@dataclass(frozen=True)
class _Guess:
    cell: Cell
    value: int
    rules_out: bool


@dataclass(frozen=True)
class _Progress:
    """The use of the technique that the player is making, and those of its cells that are found."""

    use: Use
    found: frozenset[Cell]
    said: str = ""
    other: _Guess | None = None
    """A guess that is certain, though the technique does not give it. It finishes the lesson."""

    @property
    def done(self) -> bool:
        return self.other is not None or len(self.found) == len(self.use.goal)


def listing(genre: Genre[Any]) -> list[Reply]:
    tiers = {technique.id: technique.tier for technique in genre.reasoner().techniques}
    return [
        {
            "slug": lesson.technique_id,
            "also": list(lesson.also),
            "title": sentence(TECHNIQUE_NAMES[lesson.technique_id]),
            "tier": tiers.get(lesson.technique_id, Grade.EASY),
        }
        for lesson in genre.course().lessons
    ]


def lesson(request: Request) -> Reply:
    """A lesson after the cells that were `found`, a `guess` if any, and `help` from 0 to 2."""
    genre, name = genre_named(field(request, "genre", str)), field(request, "slug", str)
    course, known = genre.course(), listing(genre)
    place = next((at for at, one in enumerate(known) if name in (one["slug"], *one["also"])), None)
    if place is None:
        raise OptionError(f"{sentence(genre.name)} has no lesson called {name!r:.40}")
    problem = problem_of(course.lessons[place])
    first, help_given = problem.uses[0], optional(request, "help", int) or 0
    ruled_out = min(set().union(*first.goal.values())) if first.rules_out else None
    progress = _progress_in(problem, request, help_given)
    if guess := optional(request, "guess", dict):
        progress = _after(problem, progress, _guess_in(problem, guess, course.values, ruled_out))
    use, done = progress.use, progress.done
    return {
        **known[place],
        "genre_title": sentence(genre.name),
        "number": place + 1,
        "count": len(known),
        "next": known[place + 1] if place + 1 < len(known) else None,
        "idea": course.lessons[place].idea,
        "task": _task(first, ruled_out),
        "values": list(course.values.items()) if ruled_out is None else [],
        "all_values": list(course.values.items()),
        "ruled_out": ruled_out,
        "can_rule_out": genre.controls(problem.puzzle).has_notes,
        "diagram": _diagram(problem, progress, ringed=help_given > 0),
        "use": problem.uses.index(use),
        "found": sorted(progress.found),
        "done": done,
        "said": use.text if done else progress.said,
        "praise": _praise(progress, help_given) if done else None,
        "start": diagram(problem.puzzle, problem.position, rulers=True, as_played=True),
        "reasons": reasons(problem.puzzle, problem.position, use.steps) if done else None,
    }


def _progress_in(problem: LessonProblem, request: Request, help_given: int) -> _Progress:
    found = frozenset(cells_in(problem.puzzle.grid, request, "found"))
    if (index := optional(request, "use", int)) is None:
        use = next((one for one in problem.uses if found <= one.goal.keys()), problem.uses[0])
    elif 0 <= index < len(problem.uses):
        use = problem.uses[index]
    else:
        raise OptionError(f"this lesson has no use {index!r:.20}")
    said = "A dashed ring marks each cell to decide." if help_given == 1 else ""
    return _Progress(use, frozenset(use.goal if help_given > 1 else found & use.goal.keys()), said)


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
    cell, value = guess.cell, guess.value
    for use in (progress.use, *problem.uses):
        if use.gives(cell, value, rules_out=guess.rules_out):
            found = (progress.found if use is progress.use else frozenset()) | {cell}
            more = sentence(counted(len(use.goal) - len(found), "more cell"))
            return _Progress(use, found, f"Yes. {more} to go.")
    if cell in problem.position:
        return replace(progress, said="That cell is filled already. Try a blank one.")
    holds = [(answer[cell] == value) != guess.rules_out for answer in problem.answers]
    if all(holds):
        return replace(progress, other=guess)
    if any(holds):
        said = "That may be so, but it is not certain. Look for what has to be."
    elif cell in progress.use.goal:
        said = "That is the right cell, but not the right value. Try again."
    else:
        said = "Not quite: that would lead to a broken rule. Have another look."
    return replace(progress, said=said)


def _praise(progress: _Progress, help_given: int) -> str:
    if progress.other:
        return "That is certain, so it counts! Here is a step that this idea gives directly."
    return "Here is why." if help_given > 1 else "That’s it! Here is why."


def _task(use: Use, ruled_out: int | None) -> str:
    where = "The flagged cells show one place to look."
    if ruled_out is not None:
        return f"Tap a blank cell that cannot hold {a_number(ruled_out)}. {where}"
    return f"Use this idea to settle {'a cell' if len(use.goal) == 1 else 'some cells'}. {where}"


def _diagram(problem: LessonProblem, progress: _Progress, *, ringed: bool) -> Reply:
    use, other = progress.use, progress.other
    entered = {} if use.rules_out else {cell: min(use.goal[cell]) for cell in progress.found}
    narrowed = set(use.goal if ringed else progress.found)
    if other and other.rules_out:
        narrowed.add(other.cell)
    elif other:
        entered[other.cell] = other.value
    marks = Marks(use.steps[-1].step.because, entered, narrowed - entered.keys())
    position = {**problem.position, **entered}
    return diagram(problem.puzzle, position, marks, rulers=True, as_played=True)
