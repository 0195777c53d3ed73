"""`omino explain`."""

from argparse import ArgumentParser, Namespace
from functools import partial

from omino.api.arguments import limit_for
from omino.cli.batch import Query, Report, run_on_puzzles
from omino.cli.common_flags import PUZZLE_HELP, add_lang, add_output, add_timeout, add_variant
from omino.cli.files.numbered_files import Contents, title_of, write_files
from omino.cli.options import WORKERS, add_group
from omino.cli.terminal.grades import NO_GRADE, steps_taken, stuck
from omino.cli.terminal.printout import Printout
from omino.cli.terminal.steps import say_steps, step_records
from omino.core.errors import OptionError
from omino.core.grade import Grade
from omino.core.words import sentence
from omino.formats.entry import Entry
from omino.genres import genre_of
from omino.languages.messages import speaking
from omino.walkthrough.solution import Solution, solution_of

SUCCESS = "the steps finish the grid"
EXAMPLES = ("evolmino/5/5/001o00009f4476000d0m", "evolmino/5/5/001o00009f4476000d0m -o steps.html")


def add_flags(command: ArgumentParser) -> None:
    command.add_argument("puzzles", metavar="PUZZLE", nargs=1, help=PUZZLE_HELP)
    add_variant(command)
    add_lang(command)
    add_timeout(command)
    add_output(command)
    add_group(command, "workers", WORKERS)


def run(flags: Namespace) -> int:
    if not (flags.output or "").lower().endswith((".html", ".htm")):
        return run_on_puzzles(flags, _explain)
    if flags.format != "text":
        raise OptionError(f"-o names a web page, so it cannot go with --format {flags.format}")
    return write_files(
        flags, partial(_explanation_document, timeout=flags.timeout, lang=flags.lang)
    )


def _explain(query: Query) -> Report:
    puzzle = query.entry.puzzle
    found = solution_of(puzzle, limit_for(query.flags.timeout))
    if query.wants_record:
        answers = found.verdict.answers
        text = query.record(
            status=found.verdict.status,
            answer=genre_of(puzzle).formats.write_rows(puzzle, answers[0]) if answers else None,
            grade=found.grade,
            rating=found.rating,
            crux=found.crux,
            tiers=found.tiers,
            finished=found.finished,
            steps=step_records(one.step for one in found.illustrated()),
        )
    else:
        text = _explanation_text(query.printout(), found)
    return Report("finished" if found.finished else "not finished", found.finished, text)


def _explanation_text(printout: Printout, found: Solution) -> str:
    printout.grid()
    say_steps(printout, found)
    if found.steps:
        printout.grid(found.reached)
    printout.summary(found.reached if found.finished else None)
    printout.verdict(*_verdict(found), good=found.finished)
    if found.crux is not None:
        printout.say(f"The crux, which is the hardest step to find, is step {found.crux + 1}.")
    return printout.text()


def _explanation_document(entry: Entry, timeout: float, lang: str | None) -> Contents:
    from omino.walkthrough.html_document import document

    found = solution_of(entry.puzzle, limit_for(timeout))
    verdict = ": ".join(_verdict(found))
    with speaking(lang):
        html = document(found, title_of(entry), sentence(verdict))
    return Contents(html.encode(), found.finished, "" if found.finished else verdict)


def _verdict(found: Solution) -> tuple[str, str]:
    """The word that a record would hold, and what it means."""
    steps, status = steps_taken(found.tiers), found.verdict.status
    if found.finished:
        rated = "" if found.rating is None else f" Its rating is {found.rating}."
        return found.grade or "finished", f"solved in {steps}.{rated}"
    if found.grade is Grade.BEYOND:
        return found.grade, f"the puzzle has one answer, but the techniques are {stuck(found)}."
    shown = f" The techniques took {steps}." if found.steps else ""
    return status, f"{NO_GRADE[status]}.{shown}"
