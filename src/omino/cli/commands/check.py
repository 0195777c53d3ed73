"""`omino check`."""

from argparse import ArgumentParser, Namespace
from contextlib import ExitStack
from functools import lru_cache, partial
from typing import TYPE_CHECKING

from omino.api.check import Check, check_position
from omino.cli.batch import Query, Report, run_on_puzzles
from omino.cli.common_flags import PUZZLE_HELP, ROWS_HELP, add_lang, add_output, add_variant
from omino.cli.files import output
from omino.cli.files.attempts import position_of
from omino.cli.files.sources import name_of, note_arguments, position_text
from omino.cli.options import WORKERS, add_group
from omino.cli.terminal.messages import tell
from omino.cli.terminal.printout import Printout
from omino.core.errors import OptionError, PuzzleError
from omino.core.files import changing_together
from omino.core.puzzle import Filling, Puzzle, Violation
from omino.datasets.scores import Score, Scores
from omino.genres import genre_of
from omino.languages.messages import decimal, paragraph, say
from omino.languages.names import fault_name

if TYPE_CHECKING:
    from omino.tasks.scorer import Scorer

_SECONDS_FOR_AN_ANSWER = 60

SUCCESS = "it is solved"
EXAMPLES = (
    "fillomino/4/1/3h1 attempt.txt",
    "attempts.jsonl --format json -o verdicts.jsonl --summary scores.jsonl",
)


def add_flags(command: ArgumentParser) -> None:
    command.add_argument("puzzles", metavar="PUZZLE", nargs=1, help=PUZZLE_HELP)
    command.add_argument("position", metavar="ANSWER", nargs="?", help=ROWS_HELP)
    command.add_argument(
        "--summary", metavar="FILE", help="write the scores by genre, size and grade as JSON Lines"
    )
    command.set_defaults(uses_position=True)
    add_variant(command)
    add_lang(command)
    add_output(command)
    add_group(command, "workers", WORKERS)


def run(flags: Namespace) -> int:
    attempt = position_text(flags.position, flags.puzzles)
    if attempt is not None and attempt.lstrip().startswith("{"):
        raise OptionError(
            f"{name_of(flags.position)} holds records, not a grid's rows: give it alone, with"
            " each puzzle in 'url' and its attempt in 'position' or 'response'"
        )
    scores = Scores()
    note_arguments(flags.puzzles)
    with changing_together() as changes, ExitStack() as stack:
        summary = None
        # Opened first, so that a name that cannot be written is refused before the work.
        if flags.summary is not None:
            summary = stack.enter_context(output.opened(flags.summary, changes=changes))
        code = run_on_puzzles(flags, partial(_check, attempt=attempt), changes, scores)
        if summary:
            summary.writelines(f"{line}\n" for line in scores.records())
            summary.flush()
    verdicts = scores.total()
    if verdicts.total() > 1:
        for line in scores.table():
            tell(line)
        if verdicts["missing"] == verdicts.total():
            tell("No attempt was found: put rows in a record's 'position', or text in 'response'.")
        if code == 2:
            tell("Entries that could not be read are not in this table.")
    return code


def _check(query: Query, attempt: str | None) -> Report:
    puzzle, fields = query.entry.puzzle, query.entry.fields
    reward = None
    # If a record has both, its position is only where the reply started. A table that mixes the
    # two kinds of attempt has a null for the field that a record lacks.
    is_reply = fields.get("response") is not None or fields.get("position") is None
    if attempt is None and is_reply and "response" in fields:
        position, violations, reward = _scorer(puzzle).judge(fields["response"])
        result, is_given = Check(violations), fields["response"] is not None
    else:
        position, result, is_given = _checked_position(query, attempt)
    unread = "malformed" if is_given else "missing"
    score = Score.of(query.entry, unread if position is None else _verdict(result), reward)
    if query.wants_record:
        results: dict[str, object] = {}
        if attempt is not None and position is not None:
            results["position"] = genre_of(puzzle).formats.write_rows(puzzle, position)
        results["solved"] = result.solved
        results["violations"] = [violation.as_json() for violation in result.violations]
        if reward is not None or "violations" in fields:
            results["reward"] = reward
        text = query.record(**results)
    else:
        text = _check_text(query, position, result, reward)
    return Report("solved" if result.solved else "not solved", result.solved, text, score=score)


@lru_cache(maxsize=256)
def _scorer(puzzle: Puzzle) -> "Scorer":
    """A file often holds many replies to each puzzle."""
    # Imported here, so that checking a position does not wait for the prover.
    from omino.api.solve import verdict_on
    from omino.tasks.scorer import Scorer

    return Scorer(puzzle, verdict_on(puzzle, _SECONDS_FOR_AN_ANSWER).answers)


def _checked_position(query: Query, attempt: str | None) -> tuple[Filling | None, Check, bool]:
    """The position if it can be read, what the rules say, and whether one was given."""
    try:
        position = position_of(query, attempt)
    except PuzzleError as error:
        # A record's malformed attempt is scored. One that was given as an argument is bad input.
        if attempt is not None:
            raise
        text = say("attempt-malformed", error=error)
        return None, Check((Violation("malformed attempt", (), text),)), True
    return position, check_position(query.entry.puzzle, position), position is not None


def _verdict(result: Check) -> str:
    if result.solved:
        return "solved"
    return "unfinished" if all(fault.unfinished for fault in result.violations) else "wrong"


def _check_text(query: Query, position: Filling | None, result: Check, reward: float | None) -> str:
    wrong = [violation for violation in result.violations if not violation.unfinished]
    unfinished = [violation for violation in result.violations if violation.unfinished]
    printout = query.printout()
    printout.grid(position, {cell for violation in wrong for cell in violation.cells})
    word = say("verdict-word", word="solved" if result.solved else "not-solved")
    if result.solved:
        printout.verdict(word, say("attempt-solved"), good=True)
    elif position is None:
        fault = result.violations[0]
        how = reward is None and say("attempt-how-to-give")
        printout.verdict(word, paragraph(fault.text, how), good=False)
        if fault.rule == "no attempt":
            printout.say(say("attempt-use-solve"))
    else:
        state = say("attempt-mistakes", count=len(wrong)) if wrong else say("attempt-right-so-far")
        printout.verdict(word, state, good=False)
        _list_faults(printout, say("attempt-wrong"), wrong)
        _list_faults(printout, say("attempt-unfinished"), unfinished)
        printout.gap()
    if reward is not None:
        printout.say(say("attempt-reward", reward=decimal(reward, "g")))
    return printout.text()


def _list_faults(printout: Printout, title: str, violations: list[Violation]) -> None:
    if violations:
        printout.gap()
        printout.say(title)
    for violation in violations:
        rule = fault_name(violation.rule)
        printout.say(say("attempt-fault", rule=rule, text=violation.text), "  - ")
        if violation.wrong_copy:
            printout.wrong_copy(violation.wrong_copy)
