"""The options and the printing that `generate` and `compose` share."""

from argparse import ArgumentParser, Namespace
from collections.abc import Mapping
from typing import Any

from omino.cli.batch import Report
from omino.cli.terminal.messages import warn
from omino.cli.terminal.printout import Printout
from omino.cli.terminal.steps import say_steps, step_records
from omino.cli.terminal.style import Style
from omino.cli.values import positive
from omino.core.errors import FormatError
from omino.core.grid import Grid
from omino.datasets.records import record_of
from omino.formats import tatham
from omino.formats.writers import written
from omino.generator.certification import Certified
from omino.tasks.picture_names import picture_name
from omino.tasks.prompt import prompt_for
from omino.walkthrough.solution import solution_of_new

DISTINCT_HELP = "skip repeats, turned and mirrored ones too"
STEPS_HELP = "add the worked solution"


def add_making(command: ArgumentParser) -> None:
    add = command.add_argument
    add("--code", metavar="TEXT", help="the same code makes the same puzzle (default: a new one)")
    add(
        "--count",
        metavar="N",
        type=positive,
        default=1,
        help="make N puzzles, with the codes TEXT-1 to TEXT-N",
    )
    add("--answer", action="store_true", help="show the answer too; in penpa, as the answer check")


def warn_of_unprinted(flags: Namespace) -> None:
    if flags.answer and flags.format in ("url", "tatham", "grid"):
        warn(
            "",
            f"the format {flags.format} cannot hold the answer: text, json, pzprv3 and penpa can",
        )
    if flags.steps and flags.format not in ("text", "json"):
        warn("", f"the format {flags.format} cannot hold the steps: text and json can")
    if flags.prompt and flags.format != "json":
        warn("", f"the format {flags.format} cannot hold the prompt: json can")


def require_playable(grid: Grid, largest: int, option: str) -> None:
    """`option` is a flag, with `{}` for the largest number that Filling can play."""
    if largest > (limit := tatham.largest_number(grid)):
        raise FormatError(
            f"a region of {largest} is too large, for {tatham.number_limit(grid)}:"
            f" use {option.format(limit)}"
        )


def report_of(
    flags: Namespace,
    selection_name: str,
    style: Style,
    new: Certified[Any],
    given: Mapping[str, object] | None = None,
) -> Report:
    """`given` has the fields of a draft's record."""
    if flags.format == "json":
        text = line_of(
            selection_name,
            new,
            given,
            with_steps=flags.steps,
            with_prompt=flags.prompt,
            pictures=flags.pictures,
        )
    elif flags.format == "text":
        text = _text(flags, style, new)
    else:
        if flags.format == "tatham":
            way = "another format" if new.recipe.draft else "--max-region {}"
            require_playable(new.puzzle.grid, max(new.answer.values()), way)
        answer = new.answer if flags.answer else None
        if flags.format == "penpa":
            text = written(new.puzzle, "penpa", fields=given, answer_check=answer or False).text
        else:
            text = written(new.puzzle, flags.format, answer).text
    return Report(new.grade, True, text)


def line_of(
    selection_name: str,
    new: Certified[Any],
    given: Mapping[str, object] | None = None,
    *,
    with_steps: bool,
    with_prompt: bool,
    pictures: str | None,
) -> str:
    """`pictures` is the folder for the pictures of tasks, if they have any."""
    more: dict[str, object] = {}
    if with_prompt:
        more["prompt"] = prompt_for(new.puzzle, with_picture=pictures is not None)
    if pictures is not None:
        more["picture"] = picture_name(pictures, new.puzzle)
    if with_steps:
        worked = solution_of_new(new)
        records = step_records(one.step for one in worked.illustrated())
        more |= {"tiers": worked.tiers, "crux": worked.crux, "steps": records}
    return record_of(new, selection_name, more, given)


def _text(flags: Namespace, style: Style, new: Certified[Any]) -> str:
    printout = Printout(new.puzzle, style, new.grade)
    printout.grid()
    if flags.steps:
        say_steps(printout, solution_of_new(new))
        printout.gap()
    if flags.answer:
        printout.say("Answer:")
        printout.grid(new.answer)
    printout.summary(new.answer if flags.answer else None, new.theme)
    return printout.text(new.code)
