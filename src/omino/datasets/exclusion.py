"""The puzzles of other sets and their answers, which a new set must not repeat."""

from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from omino.core.errors import OminoError
from omino.core.limit import Limit, LimitReachedError
from omino.core.puzzle import Filling, Puzzle
from omino.core.words import at
from omino.datasets.duplicates import Keys, answer_key, canonical_key
from omino.formats.entry import BadEntry, Entry
from omino.formats.rows import position_in
from omino.generator.recipe import Recipe
from omino.genres import genre_of
from omino.prover.proof import any_answer
from omino.workers.pool import Workers

_SECONDS_FOR_AN_ANSWER = 60


@dataclass(frozen=True)
class Excluded:
    """Only `puzzles` give a set its name, so that sets from before `answers` existed resume."""

    puzzles: Keys = field(default_factory=Keys)
    answers: Keys = field(default_factory=Keys)


class _Other(NamedTuple):
    place: str
    puzzle: Puzzle
    stated_answer: object
    may_share_answer: bool


def excluded_by(
    entries: Iterable[tuple[str, Entry | BadEntry]],
    recipes: Collection[Recipe],
    workers: Workers,
    advance: Callable[[], None] = lambda: None,
) -> Excluded:
    """What a set of these recipes must skip. Each entry is paired with its place, for messages."""
    excluded = Excluded()
    for keys in workers.map(_keys_of, _others(entries, recipes)):
        if isinstance(keys, str):
            raise OminoError(f"--exclude: {keys}")
        puzzle, answer = keys
        excluded.puzzles.add(puzzle)
        if answer:
            excluded.answers.add(answer)
        advance()
    return excluded


def _others(
    entries: Iterable[tuple[str, Entry | BadEntry]], recipes: Collection[Recipe]
) -> Iterator[_Other]:
    # Only a puzzle of the same genre and sides can share an answer, so no other is solved.
    kinds = {(one.genre, frozenset((one.grid.width, one.grid.height))) for one in recipes}
    for place, entry in entries:
        # A puzzle that cannot be read could not be excluded, so the new set might repeat it.
        if isinstance(entry, BadEntry):
            raise OminoError(f"--exclude: {at(place, entry.error)}")
        puzzle = entry.puzzle
        kind = puzzle.genre, frozenset((puzzle.width, puzzle.height))
        yield _Other(place, puzzle, entry.fields.get("answer"), kind in kinds)


def _keys_of(other: _Other) -> tuple[bytes, bytes | None] | str:
    """The keys of a puzzle and of its answer, or else why that answer is not known."""
    puzzle = other.puzzle
    try:
        answer = _answer_of(puzzle, other.stated_answer) if other.may_share_answer else None
    except LimitReachedError:
        return at(
            other.place,
            f"no answer was found in {_SECONDS_FOR_AN_ANSWER} s, so the new set might repeat it:"
            " give it in the record's 'answer', or leave this puzzle out",
        )
    return canonical_key(puzzle), answer_key(puzzle, answer) if answer else None


def _answer_of(puzzle: Puzzle, stated: object) -> Filling | None:
    """A record's own answer spares the search, if the rules accept it."""
    genre = genre_of(puzzle)
    with suppress(OminoError):
        if stated is not None and genre.is_solved(puzzle, answer := position_in(puzzle, stated)):
            return answer
    return any_answer(genre.prover(), puzzle, puzzle.clues(), Limit(seconds=_SECONDS_FOR_AN_ANSWER))
