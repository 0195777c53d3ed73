"""The titles in a text. What one names holds until another names something else."""

from omino.core.errors import FormatError, OminoError
from omino.formats import other_rules
from omino.formats.entry import BadEntry, Entry
from omino.formats.lines import TextLine
from omino.genres.titles import Naming, is_label, naming_in


class Titles:
    """It is told of each line of words and each entry of a text, in order."""

    def __init__(self) -> None:
        self._standing = self._fresh = Naming()
        self._line = 0
        self._has_puzzle = self._is_far = False

    def note(self, line: TextLine) -> None:
        naming = naming_in(line.plain)
        if naming != Naming() and not (self._fresh.variants or self._fresh.other_genre):
            self._line = line.number
        self._fresh = self._fresh.joined(naming)
        self._is_far = self._is_far or (bool(self._standing.variants) and not is_label(line.plain))

    def note_heading(self, line: TextLine) -> None:
        self._fresh = self._fresh.joined(Naming(naming_in(line.plain).genre))

    def forget(self) -> None:
        self._fresh = Naming()

    def over(
        self, entry: Entry | BadEntry, own: str, *, is_link: bool, is_typed: bool
    ) -> Entry | BadEntry:
        """An entry under the titles above it, or else under the words on its `own` line."""
        if self._fresh != Naming():
            self._standing, self._fresh, self._is_far = self._fresh, Naming(), False
        naming, holder = self._standing, f"title on line {self._line}"
        # The next grid may be of another genre, with no title to say so.
        self._standing, self._has_puzzle = naming._replace(genre=None), True
        if isinstance(entry, BadEntry):
            refusal = other_rules.refusal_of(naming, holder) if is_typed else None
            return BadEntry(entry.line, refusal) if refusal else entry
        if is_link:
            beside = (
                naming_in(own)
                if own
                else other_rules.naming_in_fields(entry.fields, entry.puzzle.genre)
            )
            if beside.variants or beside.unknown:
                naming, holder = naming.joined(beside), "title"
        try:
            read = other_rules.named(entry, naming, holder, is_link=is_link)
        except OminoError as error:
            return BadEntry(entry.line, error, entry.fields)
        if self._is_far and read.puzzle != entry.puzzle and not is_link:
            read = read.doubting(f"read as the {holder} says, though it has a title of its own")
        return read

    def left_over(self) -> BadEntry | None:
        """A variant's name below the last puzzle comes too late for it."""
        names = {name for name, _ in self._fresh.variants} - dict(self._standing.variants).keys()
        if not (names and self._has_puzzle):
            return None
        return BadEntry(
            self._line,
            FormatError(
                f"{self._fresh.variants[0][1]!r:.60} names a variant, but no puzzle follows it:"
                " put it above its puzzle, or remove it"
            ),
        )
