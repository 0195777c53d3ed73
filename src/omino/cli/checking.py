"""`omino check`."""

from argparse import Namespace
from functools import partial

from omino.api import checking
from omino.api.checking import Check
from omino.cli.attempts import position_of
from omino.cli.batch import Report, Task, run_on_puzzles
from omino.cli.sources import position_text
from omino.engine.puzzle import Filling, Violation
from omino.errors import PuzzleError
from omino.genres import genre_of
from omino.words import counted, sentence


def check(options: Namespace) -> int:
    attempt = position_text(options.position, options.puzzles)
    return run_on_puzzles(options, partial(_check, attempt=attempt))


def _check(task: Task, attempt: str | None) -> Report:
    puzzle = task.entry.puzzle
    try:
        position = position_of(task, attempt)
    except PuzzleError as error:
        # In a record, the attempt is the thing under test. In an argument, it is a slip.
        if attempt is not None:
            raise
        position = None
        result = Check((Violation("malformed attempt", (), f"{sentence(str(error))}."),))
        rows = None
    else:
        rows = None if position is None else genre_of(puzzle).write_rows(puzzle, position)
        result = checking.check(puzzle, rows)
    if task.wants_record:
        text = task.record(
            position=None if attempt is None else rows,
            solved=result.solved,
            violations=[vars(violation) for violation in result.violations],
        )
    else:
        text = _check_text(task, position, result)
    return Report("solved" if result.solved else "not solved", result.solved, text)


def _check_text(task: Task, position: Filling | None, result: Check) -> str:
    wrong = [violation for violation in result.violations if not violation.unfinished]
    unfinished = [violation for violation in result.violations if violation.unfinished]
    page = task.page()
    page.grid(position, {cell for violation in wrong for cell in violation.cells})
    if result.solved:
        page.verdict("solved", "every rule holds.", good=True)
    elif position is None:
        advice = "Give a file with the grid's rows, or a record with a 'position'."
        page.verdict("not solved", f"{result.violations[0].text} {advice}", good=False)
    else:
        state = f"{counted(len(wrong), 'mistake')}, in the marked cells."
        page.verdict("not solved", state if wrong else "no rule is broken so far.", good=False)
        for title, violations in (("Wrong already:", wrong), ("Only unfinished:", unfinished)):
            if violations:
                page.gap()
                page.say(title)
            for violation in violations:
                page.say(f"{sentence(violation.rule)}. {violation.text}", "  - ")
        page.gap()
    return page.text()
