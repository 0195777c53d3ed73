"""Worked steps as text and as records, for `hint`, `explain` and `generate --steps`."""

from collections.abc import Iterable
from dataclasses import asdict

from omino.cli.terminal.printout import Printout
from omino.core.grade import Grade
from omino.core.puzzle import Filling
from omino.languages.messages import paragraph, say
from omino.languages.names import grade_name
from omino.walkthrough.key_steps import few_key_steps
from omino.walkthrough.solution import Solution
from omino.walkthrough.steps import IllustratedStep, Step, with_positions


def say_steps(printout: Printout, solution: Solution) -> None:
    """Every part of every step, with pictures for a few of the hardest steps."""
    steps, crux = list(solution.illustrated()), solution.crux
    drawn = few_key_steps(steps, crux)
    for place, (position, step) in enumerate(with_positions(printout.puzzle.clues(), steps)):
        bullet = f"{place + 1:>{len(str(len(steps))) + 1}}. "
        say_step(
            printout, step, bullet, position if place in drawn else None, is_crux=place == crux
        )


def say_step(
    printout: Printout,
    illustrated: IllustratedStep,
    bullet: str,
    position: Filling | None,
    *,
    is_crux: bool = False,
) -> None:
    tier = illustrated.step.tier
    heading = say(
        "explain-step-heading",
        title=illustrated.title,
        tier=grade_name(tier),
        is_easy=tier is Grade.EASY,
        is_crux=is_crux,
    )
    say_parts(printout, illustrated, bullet, heading, position)


def say_parts(
    printout: Printout,
    illustrated: IllustratedStep,
    bullet: str,
    heading: str,
    position: Filling | None,
) -> None:
    """Each part has a line of its own, and a picture if the position before the step is given."""
    for place, (part, picture) in enumerate(
        zip(illustrated.step.parts, illustrated.illustrations, strict=True)
    ):
        if place:
            printout.say(part.text, " " * len(bullet))
        else:
            printout.say(paragraph(heading, part.text), bullet)
        if position is not None:
            printout.part(position, picture, indent=len(bullet))


def step_records(steps: Iterable[Step]) -> list[dict[str, object]]:
    return [asdict(step) for step in steps]
