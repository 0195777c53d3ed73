"""The puzzles that a book is given, each proved and graded afresh."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

from omino.books.crux_hints import crux_hint
from omino.books.design import settable
from omino.books.head_start import solving_order
from omino.books.layout.pagination import MOST_PUZZLES
from omino.books.manuscript import Credit, Design, Item
from omino.books.reporter import Reporter
from omino.core.errors import OminoError, OptionError, PuzzleError
from omino.core.limit import Limit
from omino.core.puzzle import Puzzle
from omino.core.words import at
from omino.datasets.duplicates import canonical_key
from omino.drawing import fonts
from omino.formats.entry import BadEntry, Entry
from omino.languages.messages import speaking, spoken
from omino.prover.proof import Status
from omino.walkthrough.solution import Solution, solution_of
from omino.workers.pool import Workers

_LONGEST_SHOWN_LINK = 200
_LONGEST_CREDIT = 200


@dataclass(frozen=True)
class NamedPuzzle:
    """A puzzle, and the words that name it in a message."""

    puzzle: Puzzle
    name: str
    credit: Credit | None


class NotUniqueError(PuzzleError):
    """A verdict that stops a book or a site. The command gives it an exit code of its own."""


def distinct_entries(
    entries: Iterable[tuple[str, Entry | BadEntry]], reporter: Reporter
) -> Iterator[tuple[str, Entry]]:
    """Every entry, after its name in a message, less those that repeat an earlier puzzle."""
    seen: dict[bytes, tuple[str, Puzzle]] = {}
    for place, entry in entries:
        if isinstance(entry, BadEntry):
            raise OminoError(at(place, entry.error))
        if entry.doubt:
            reporter.warn(at(place, entry.doubt))
        name = place or "the puzzle"
        if (label := entry.fields.get("id")) is not None:
            name += f" (id {label!s:.60})"
        if (key := canonical_key(entry.puzzle)) in seen:
            first_name, first = seen[key]
            turned = ", turned or mirrored" * (first != entry.puzzle)
            reporter.warn(at(name, f"left out, for it repeats {first_name}{turned}"))
        else:
            seen[key] = name, entry.puzzle
            yield name, entry


def distinct_puzzles(
    entries: Iterable[tuple[str, Entry | BadEntry]], design: Design, reporter: Reporter
) -> list[NamedPuzzle]:
    kept = []
    for name, entry in distinct_entries(entries, reporter):
        kept.append(NamedPuzzle(entry.puzzle, name, _credit(entry, name, design, reporter)))
        if len(kept) > MOST_PUZZLES:
            raise OptionError(f"there are more puzzles than the limit of {MOST_PUZZLES} for a book")
    if not kept:
        raise OptionError("there are no puzzles to print")
    return kept


def _credit(entry: Entry, name: str, design: Design, reporter: Reporter) -> Credit | None:
    """A record's title and author. One that cannot be set must not stop the book."""
    values = (entry.fields.get(key) for key in ("title", "author"))
    title, author = (
        " ".join(str(value)[:_LONGEST_CREDIT].split()) if type(value) in (str, int) else ""
        for value in values
    )
    if not title and not author:
        return None
    faults = []
    choices = design.faces, fonts.faces(texts=(title, author))
    for faces in sorted(choices, key=lambda one: not one.suits(title + author)):
        try:
            return Credit(
                settable(title, "its title", faces), settable(author, "its author", faces), faces
            )
        except OptionError as fault:
            faults.append(fault)
    reporter.warn(at(name, f"printed with no title or author, for {faults[0]}"))
    return None


def proved_items(
    puzzles: Sequence[NamedPuzzle],
    timeout: float,
    reporter: Reporter,
    workers: Workers,
    *,
    with_hint: bool,
) -> Iterator[Item]:
    prove = partial(_proved_item, timeout=timeout, with_hint=with_hint, lang=spoken().code)
    items = workers.map(prove, puzzles)
    for given, item in zip(puzzles, items, strict=True):
        if item.grade is None:
            late = "time ran out, so it is printed with no grade: try a longer --timeout"
            reporter.warn(at(given.name, late))
        yield item


def unique_solution(puzzle: Puzzle, name: str, timeout: float) -> Solution:
    """Whatever a record says of its answer and its grade, both are worked out afresh."""
    found = solution_of(puzzle, Limit(seconds=timeout))
    if found.verdict.status is not Status.UNIQUE:
        fault = {
            Status.MULTIPLE: "it has more than one answer ('omino solve' shows how to repair it)",
            Status.NONE: "it has no answer ('omino solve' shows why)",
            Status.UNKNOWN: f"time ran out after {timeout:g} s (try a longer --timeout)",
        }[found.verdict.status]
        link = f": {puzzle.url}" * (len(puzzle.url) <= _LONGEST_SHOWN_LINK)
        raise NotUniqueError(f"{name} is not proved unique, for {fault}{link}")
    return found


def _proved_item(given: NamedPuzzle, timeout: float, *, with_hint: bool, lang: str) -> Item:
    puzzle = given.puzzle
    found = unique_solution(puzzle, given.name, timeout)
    with speaking(lang):
        hint = crux_hint(puzzle, found.trace) if with_hint else None
    answer, order = found.verdict.answers[0], solving_order(puzzle, found.trace)
    item = Item(puzzle, answer, found.grade, found.rating, hint, given.credit, order=order)
    return replace(item, techniques=found.trace.technique_ids)
