"""`omino explain`."""

from argparse import ArgumentParser, Namespace
from functools import partial

from omino.api.arguments import limit_for
from omino.cli.batch import Query, Report, run_on_puzzles
from omino.cli.common_flags import PUZZLE_HELP, add_lang, add_output, add_timeout, add_variant
from omino.cli.files.numbered_files import Contents, title_of, write_files
from omino.cli.options import WORKERS, add_group
from omino.cli.terminal.grades import steps_taken
from omino.cli.terminal.printout import Printout
from omino.cli.terminal.steps import say_steps, step_records
from omino.core.errors import OptionError
from omino.core.grade import Grade
from omino.core.words import sentence
from omino.formats.entry import Entry
from omino.genres import genre_of
from omino.languages.messages import decimal, paragraph, say, speaking
from omino.languages.names import grade_name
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
        step = say("explain-step-number", number=found.crux + 1)
        printout.say(say("explain-crux", step=step))
    return printout.text()


def _explanation_document(entry: Entry, timeout: float, lang: str | None) -> Contents:
    from omino.walkthrough.html_document import document

    found = solution_of(entry.puzzle, limit_for(timeout))
    with speaking(lang):
        html = document(found, title_of(entry), sentence(_verdict_line(found)))
    # The remark is a warning of the command's, so it is in English.
    return Contents(html.encode(), found.finished, "" if found.finished else _verdict_line(found))


def _verdict_line(found: Solution) -> str:
    word, text = _verdict(found)
    return say("verdict-line", word=word, text=text)


def _verdict(found: Solution) -> tuple[str, str]:
    """The word for what a record would hold, and what it means."""
    steps, status = steps_taken(found.tiers), found.verdict.status
    if found.grade:
        word = say("verdict-grade", grade=grade_name(found.grade))
    else:
        word = say("verdict-word", word="finished" if found.finished else status)
    if found.finished:
        rated = found.rating and say("explain-rating", rating=decimal(found.rating))
        return word, paragraph(say("explain-solved", steps=steps), rated)
    if found.grade is Grade.BEYOND:
        return word, say("explain-beyond", has_steps=bool(found.steps), steps=steps)
    taken = found.steps and say("explain-steps-taken", steps=steps)
    return word, paragraph(say("explain-no-grade", status=status), taken)
