"""`omino convert`."""

from argparse import ArgumentParser, Namespace
from functools import partial

from omino.cli.batch import Query, Report, run_on_puzzles
from omino.cli.common_flags import PUZZLE_FORMATS, PUZZLE_HELP, add_output, add_variant
from omino.cli.files.attempts import position_of, recorded_position
from omino.cli.stale_results import stale_under_new_rules
from omino.core.errors import FormatError, OminoError, PuzzleError
from omino.core.puzzle import Filling
from omino.core.words import listed
from omino.formats import record, tatham
from omino.formats.writers import Written, position_loss, written
from omino.genres import genre_of

SUCCESS = "all are written"
EXAMPLES = ("fillomino/5/3/52j5h1g5h3 --format tatham", "puzzles.csv --format url -o links.txt")

# A file can have any number of different fields, and their names are kept to report each once.
_MOST_NAMES = 1000


def add_flags(command: ArgumentParser) -> None:
    command.add_argument("puzzles", metavar="PUZZLE", nargs="+", help=PUZZLE_HELP)
    command.add_argument(
        "--answer",
        action="store_true",
        help="write each record's 'answer' as its position; in penpa, prove the puzzle and add"
        " the answer check",
    )
    add_variant(command)
    add_output(command, *PUZZLE_FORMATS, default=None)
    # One process does it all, because each lost field is reported only at its first record.
    command.set_defaults(uses_position=True, jobs=1)


def run(flags: Namespace) -> int:
    return run_on_puzzles(flags, partial(_convert, reported=set()))


def _convert(query: Query, reported: set[str]) -> Report:
    puzzle, form = query.entry.puzzle, query.flags.format
    own = record.own_fields(puzzle, query.entry.fields)
    fields = {name: value for name, value in own.items() if name not in record.FROM_LINK}
    # An answer check comes from a proof, for the answer in a record may be stale.
    is_checked = query.flags.answer and form == "penpa"
    if is_checked:
        fields.pop("answer", None)
    answer = _answer(query) if query.flags.answer and not is_checked else None
    if query.wants_record:
        moved = {} if answer is None else {"position": fields["answer"]}
        stale = stale_under_new_rules(puzzle, query.entry.fields)
        query.displaced.extend(record.displaced(query.entry.fields, {}, stale))
        return Report("converted", True, record.write(puzzle, query.entry.fields, moved, stale))
    if answer is not None:
        fields["position"] = fields.pop("answer")
    position = _position(query) if answer is None else answer
    if form == "text":
        printout = query.printout()
        printout.grid(position)
        printout.summary()
        text, *notes = Written(printout.text(), position_loss(puzzle, form, position))
    else:
        text, *notes = written(puzzle, form, position, fields=fields, answer_check=is_checked)
    warnings = [note for note in notes if note]
    if form == "penpa":
        fields = {name: value for name, value in fields.items() if name not in ("title", "author")}
    if form == "tatham" and _needs_large_numbers(query):
        warnings.append(f"the record's answer cannot be played: {tatham.number_limit(puzzle.grid)}")
    if position is not None:
        del fields["position"]
    if names := [name for name in fields if name not in reported and fields[name] is not None]:
        reported.update(names if len(reported) < _MOST_NAMES else ())
        dropped = listed(f"{name!r:.30}" for name in names[:20])
        warnings.append(f"the format {form} cannot hold {dropped}, in this record or any other")
    return Report("converted", True, text, warnings=tuple(warnings))


def _answer(query: Query) -> Filling:
    if (answer := recorded_position(query.entry, "answer")) is None:
        raise FormatError("--answer needs a record with an 'answer', such as 'omino solve' writes")
    if broken := genre_of(query.entry.puzzle).violations(query.entry.puzzle, answer):
        raise PuzzleError(f"the record's 'answer' does not solve its puzzle. {broken[0].text}")
    return answer


def _position(query: Query) -> Filling | None:
    try:
        return position_of(query, None)
    except PuzzleError:
        # A format that holds no position need not read it, and names it among the lost fields.
        if query.flags.format in ("pzprv3", "penpa", "text"):
            raise
        return None


def _needs_large_numbers(query: Query) -> bool:
    puzzle = query.entry.puzzle
    try:
        answer = genre_of(puzzle).formats.read_rows(puzzle, query.entry.fields.get("answer"))
    except OminoError:
        return False
    return max(answer.values(), default=0) > tatham.largest_number(puzzle.grid)
