"""`solve` and `count`: what the proof says about a puzzle."""

from dataclasses import dataclass, field

from omino.api.arguments import at_least_one, limit_for
from omino.core.puzzle import Puzzle, Rows
from omino.genres import genre_of
from omino.prover import proof
from omino.prover.proof import Status, Verdict


@dataclass(frozen=True)
class Proof:
    """Whether a puzzle has one answer, and the answers that were found.

    An `unknown` proof may hold an answer: time ran out in the search for a second.
    """

    status: Status
    answer: Rows | None = None
    other_answer: Rows | None = None
    variants: tuple[str, ...] = field(default=(), repr=False, compare=False)
    """The variants whose rules were used, beside those of the genre."""


@dataclass(frozen=True)
class Count:
    """How many answers were found. Unless it is `exact`, there may be more."""

    count: int
    exact: bool
    variants: tuple[str, ...] = field(default=(), repr=False, compare=False)
    """The variants whose rules were used, beside those of the genre."""


def solve(puzzle: Puzzle, *, timeout: float | None = 60) -> Proof:
    """Find an answer and prove whether it is the only one, within `timeout` seconds."""
    return as_proof(puzzle, verdict_on(puzzle, timeout))


def verdict_on(puzzle: Puzzle, timeout: float | None) -> Verdict:
    """What `solve` finds, with its answers as values and not as rows."""
    return proof.prove(genre_of(puzzle).prover(), puzzle, limit_for(timeout))


def as_proof(puzzle: Puzzle, verdict: Verdict) -> Proof:
    write_rows = genre_of(puzzle).formats.write_rows
    answer, other, *_ = (*(write_rows(puzzle, found) for found in verdict.answers), None, None)
    return Proof(verdict.status, answer, other, puzzle.variants)


def count(puzzle: Puzzle, *, max: int = 1000, timeout: float | None = 60) -> Count:
    """Count a puzzle's answers, up to `max` and within `timeout` seconds."""
    genre = genre_of(puzzle)
    most = at_least_one("max", max)
    return Count(*proof.count(genre.prover(), puzzle, limit_for(timeout), most), puzzle.variants)
