"""Finding the results in a record that no longer hold, as after its link or its attempt was edited.

A record keeps the results of earlier commands. None that claims a proof is passed on unless it has
just been proved again, so that no verdict passes for proved when it has gone stale.
"""

from functools import lru_cache

from omino.core.errors import OminoError
from omino.core.puzzle import Puzzle
from omino.formats.record import Fields
from omino.formats.results import ANSWERS, CHECK, COUNT, PROVED, SOLUTION, earlier_results
from omino.formats.rows import position_in
from omino.genres import genre_of


def stale_results(puzzle: Puzzle, fields: Fields, results: Fields, seconds: float) -> set[str]:
    """The fields that must not stand beside `results`. Proofs may take `seconds`."""
    stale: set[str] = set()
    if (claim := fields.get("status")) in PROVED:
        status = results.get("status") or _status(puzzle, seconds)
        if status == "unknown":
            # The verdict cannot be confirmed, but nothing shows that the puzzle has changed.
            return {"status", *ANSWERS, *COUNT}.intersection(earlier_results(fields))
        if status != claim:
            return earlier_results(fields)
    if claim in PROVED or "status" in results:
        wrong = {name for name in ANSWERS if _is_wrong_answer(puzzle, fields.get(name))}
        if wrong and claim in PROVED:
            return earlier_results(fields)
        stale |= wrong
    counts = fields.get("exact") is True and "exact" not in results
    if counts and not _has_count(puzzle, fields.get("count"), seconds):
        stale.update(COUNT)
    has_attempt = not fields.keys().isdisjoint(("position", "response", "violations"))
    checks = fields.get("solved") is True and has_attempt and "solved" not in results
    if checks and not _is_solved(puzzle, {**fields, **results}):
        stale.update(CHECK)
    if "steps" in results and "crux" not in results and "tiers" in fields:
        # A hint's steps replace the solution's, so the fields that describe those are stale.
        stale.update(SOLUTION)
    return stale


@lru_cache(maxsize=256)
def _status(puzzle: Puzzle, seconds: float) -> str:
    """A file often holds many attempts at each puzzle."""
    from omino.api.solve import verdict_on

    return verdict_on(puzzle, seconds).status


def _has_count(puzzle: Puzzle, claim: object, seconds: float) -> bool:
    from omino.api.solve import Count, count

    if type(claim) is not int or claim < 0:
        return False
    return count(puzzle, max=claim + 1, timeout=seconds) == Count(claim, exact=True)


def _is_wrong_answer(puzzle: Puzzle, rows: object) -> bool:
    """Text that is no grid, such as "see page 4", claims nothing."""
    if rows is None:
        return False
    try:
        return not genre_of(puzzle).is_solved(puzzle, position_in(puzzle, rows))
    except OminoError:
        return isinstance(rows, list)


def _is_solved(puzzle: Puzzle, fields: Fields) -> bool:
    if (reply := fields.get("response")) is not None:
        from omino.tasks.scorer import Scorer

        return not Scorer(puzzle, ()).judge(reply).violations
    try:
        return genre_of(puzzle).is_solved(puzzle, position_in(puzzle, fields.get("position")))
    except OminoError:
        return False
