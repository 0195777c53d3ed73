"""Finding the results in a record that no longer hold, as after its link or its attempt was edited.

A record keeps the results of earlier commands. None that claims a proof is passed on unless it has
just been proved again, so that no verdict passes for proved when it has gone stale.
"""

from contextlib import suppress
from functools import lru_cache

from omino.core.errors import OminoError
from omino.core.puzzle import Puzzle
from omino.formats import link
from omino.formats.record import FORMAT, Fields
from omino.formats.results import ANSWERS, CHECK, COUNT, PROVED, SOLUTION, earlier_results
from omino.formats.rows import position_in
from omino.genres import genre_of


def stale_results(puzzle: Puzzle, fields: Fields, results: Fields, seconds: float) -> set[str]:
    """The fields that must not stand beside `results`. Proofs may take `seconds`."""
    stale = _unconfirmed(puzzle, fields, results, seconds)
    return stale | stale_under_new_rules(puzzle, fields) | _stale_task(puzzle, fields)


def stale_under_new_rules(puzzle: Puzzle, fields: Fields) -> set[str]:
    """All that was said of a record's link, if it is now read with a variant that it lacks.

    The verdict may still hold, but the grade, the steps and the prompt were for other rules.
    """
    url = fields.get("url")
    if not puzzle.variants or fields.get("format") != FORMAT or url in (None, puzzle.url):
        return set()
    with suppress(OminoError):
        if link.read_saved(str(url)).puzzle.variants != puzzle.variants:
            return earlier_results(fields) | _stale_task(puzzle, fields)
    return set()


def _stale_task(puzzle: Puzzle, fields: Fields) -> set[str]:
    """The `prompt` and the `picture`, if omino made them for another puzzle. A user's own stay."""
    if fields.keys().isdisjoint(("prompt", "picture")):
        return set()
    from omino.tasks.picture_names import names_another_picture
    from omino.tasks.prompt import poses_another_puzzle

    tests = {"prompt": poses_another_puzzle, "picture": names_another_picture}
    return {name for name, is_stale in tests.items() if is_stale(puzzle, fields.get(name))}


def _unconfirmed(puzzle: Puzzle, fields: Fields, results: Fields, seconds: float) -> set[str]:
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
