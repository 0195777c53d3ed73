"""Proofs: find answers, count them, and say whether there is exactly one."""

from collections.abc import Generator
from contextlib import closing
from dataclasses import dataclass
from enum import StrEnum
from itertools import islice

from omino.core.errors import JudgesDisagreeError
from omino.core.limit import Limit, LimitReachedError
from omino.core.puzzle import Filling, P
from omino.prover.model import Prover


class Status(StrEnum):
    """How many answers a puzzle has. `unknown` means that a limit was reached first."""

    UNIQUE = "unique"
    MULTIPLE = "multiple"
    NONE = "none"
    UNKNOWN = "unknown"


@dataclass(frozen=True)
class Verdict:
    """A status, and the answers that were found on the way to it: two at most."""

    status: Status
    answers: tuple[Filling, ...]


def answers(
    prover: Prover[P], puzzle: P, limit: Limit, position: Filling | None = None
) -> Generator[Filling, None, None]:
    """Every answer that agrees with a position, each once and each checked by the rules."""
    position = puzzle.clues() if position is None else position
    with closing(prover.model(puzzle, position, limit)) as model:
        while (answer := model.answer()) is not None:
            confirm(prover, puzzle, position, answer)
            yield answer
            model.forbid(answer)


def any_answer(prover: Prover[P], puzzle: P, position: Filling, limit: Limit) -> Filling | None:
    with closing(answers(prover, puzzle, limit, position)) as search:
        return next(search, None)


def has_answer(prover: Prover[P], puzzle: P, position: Filling, limit: Limit) -> bool:
    return any_answer(prover, puzzle, position, limit) is not None


def confirm(prover: Prover[P], puzzle: P, position: Filling, answer: Filling) -> None:
    """Raise unless the rules accept what the model calls an answer."""
    if (
        len(answer) != puzzle.cell_count
        or not position.items() <= answer.items()
        or prover.violations(puzzle, answer)
    ):
        raise JudgesDisagreeError(f"the proof gave an answer that breaks a rule of {puzzle.url}")


def prove(prover: Prover[P], puzzle: P, limit: Limit, position: Filling | None = None) -> Verdict:
    found: list[Filling] = []
    try:
        with closing(answers(prover, puzzle, limit, position)) as search:
            for answer in islice(search, 2):
                found.append(answer)
    except LimitReachedError:
        return Verdict(Status.UNKNOWN, tuple(found))
    return Verdict((Status.NONE, Status.UNIQUE, Status.MULTIPLE)[len(found)], tuple(found))


def count(prover: Prover[P], puzzle: P, limit: Limit, most: int) -> tuple[int, bool]:
    """How many answers there are, up to `most`, and whether that is all of them."""
    found = 0
    try:
        with closing(answers(prover, puzzle, limit)) as search:
            for _ in search:
                if found == most:
                    return found, False
                found += 1
    except LimitReachedError:
        return found, False
    return found, True
