"""What the command prints for people. Each puzzle runs from its heading to its link."""

import re
from collections.abc import Iterator

from omino.core.errors import FormatError
from omino.core.puzzle import Puzzle
from omino.formats import link
from omino.formats.entry import BadEntry, Entry
from omino.formats.lines import Lines, TextLine
from omino.genres import GENRES

# This is a keyword of the format, like a field's name in a record, so it is never reworded.
# It tells the puzzle's own link from those of the changed puzzles that advice offers.
LINK_LABEL = "Link: "

_HEADING = re.compile(rf"({'|'.join(genre.name.title() for genre in GENRES)}) \d+x\d+(,|$)")
# Where advice follows, the verdict comes before the grid. It opens with its status.
_VERDICT = re.compile(r"(none|multiple): ")
_COLUMN_NUMBERS = re.compile(r"\s{3,}1(\s+\d+)*\s*")


def heading(puzzle: Puzzle, *details: str) -> str:
    return ", ".join([f"{puzzle.genre.title()} {puzzle.grid}", *details])


def opens(line: TextLine, lines: Lines) -> bool:
    if not _HEADING.match(line.text.strip()):
        return False
    following = lines.peek()
    if following and _VERDICT.match(following.text):
        return True
    if following is None or not _COLUMN_NUMBERS.fullmatch(following.text):
        return False
    # A typed grid may have the same heading, but its first row does not count the columns.
    numbers = following.text.split()
    return numbers == [str(number) for number in range(1, len(numbers) + 1)]


def read(first: TextLine, lines: Lines) -> Iterator[Entry | BadEntry]:
    while (line := lines.peek()) and not _HEADING.match(line.text.strip()):
        next(lines)
        if line.text.lstrip().startswith(LINK_LABEL) and link.opens(line, lines):
            yield from link.read(line, lines)
            return
    error = FormatError("the printed puzzle has lost its 'Link:' line, so it was probably cut")
    yield BadEntry(first.number, error)
