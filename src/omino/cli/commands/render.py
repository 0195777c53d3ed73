"""`omino render`."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from functools import partial
from importlib import import_module
from pathlib import Path

from omino.api.solve import verdict_on
from omino.cli.common_flags import PUZZLE_HELP, add_timeout, add_variant
from omino.cli.files.attempts import recorded_position
from omino.cli.files.numbered_files import Contents, title_of, write_files
from omino.cli.options import WORKERS, add_group
from omino.core.errors import OptionError
from omino.core.scene import Scene
from omino.core.words import listed
from omino.formats.entry import Entry
from omino.genres import genre_of
from omino.prover.proof import Status

SUCCESS = "every picture is written"
EXAMPLES = (
    "evolmino/5/5/001o00009f4476000d0m -o puzzle.svg",
    "puzzles.jsonl --answer -o answer.png",
)

_Painter = Callable[[Scene, str], str | bytes]

_SUFFIXES = (".svg", ".pdf", ".png")
# These are printed on the picture, because it will be passed on without the warning.
_NOTES = {
    Status.MULTIPLE: "This is one of several answers.",
    Status.UNKNOWN: "This answer is not proved to be the only one.",
}


def add_flags(command: ArgumentParser) -> None:
    command.add_argument("puzzles", metavar="PUZZLE", nargs="+", help=PUZZLE_HELP)
    command.add_argument(
        "-o",
        "--output",
        metavar="FILE",
        required=True,
        help="NAME.svg, NAME.pdf or NAME.png; many puzzles go to NAME-1, NAME-2 and so on",
    )
    command.add_argument("--answer", action="store_true", help="solve it, and draw the answer")
    command.set_defaults(uses_position=True)
    add_variant(command)
    add_timeout(command)
    add_group(command, "workers", WORKERS)


def run(flags: Namespace) -> int:
    suffix = Path(flags.output).suffix.lower()
    if suffix not in _SUFFIXES:
        raise OptionError(f"the name after -o must end in {listed(_SUFFIXES, 'or')}")
    # Only the wanted type's module is imported, because PDF and PNG bring in large libraries.
    painter: _Painter = import_module(f"omino.drawing{suffix}").document
    if not flags.answer:
        return write_files(flags, partial(_position, painter))
    flags.uses_position = False
    return write_files(flags, partial(_answer, painter, flags.timeout))


def _position(painter: _Painter, entry: Entry) -> Contents:
    scene = genre_of(entry.puzzle).drawing.scene(entry.puzzle, recorded_position(entry))
    return Contents(_as_bytes(painter(scene, title_of(entry))), True)


def _answer(painter: _Painter, timeout: float, entry: Entry) -> Contents:
    puzzle, genre = entry.puzzle, genre_of(entry.puzzle)
    verdict = verdict_on(puzzle, timeout)
    late = f"time ran out after {timeout:g} s"
    if verdict.status is Status.NONE:
        return Contents(None, False, "this puzzle has no answer, so none is drawn")
    if not verdict.answers:
        return Contents(None, False, f"{late}, before any answer was found: try a longer --timeout")
    remarks = {
        Status.MULTIPLE: "this puzzle has more than one answer, and the picture shows one of them",
        Status.UNKNOWN: f"{late} in the search for a second answer, so there may be one",
    }
    notes = [_NOTES[verdict.status]] if verdict.status in _NOTES else []
    scene = genre.drawing.scene(puzzle, verdict.answers[0], notes=notes)
    picture = painter(scene, f"{title_of(entry)}: answer")
    return Contents(_as_bytes(picture), True, remarks.get(verdict.status, ""))


def _as_bytes(picture: str | bytes) -> bytes:
    return picture.encode() if isinstance(picture, str) else picture
