"""Which fields of a record are the results of commands, and which are a user's own."""

from collections.abc import Callable

from omino.core.grade import Grade
from omino.formats.record import Fields

PROVED = ("unique", "multiple", "none")
ANSWERS = ("answer", "other_answer")
_ADVICE = ("varying", "repair", "conflict", "cut_short", "typos", "lone_clues", "relaxations")
COUNT = ("count", "exact")
CHECK = ("solved", "violations", "reward")
SOLUTION = ("steps", "tiers", "crux", "finished")
# Each group of result fields comes with a test that tells it from a user's fields of the same
# names.
_RESULTS: tuple[tuple[Callable[[Fields], bool], tuple[str, ...]], ...] = (
    (lambda one: one.get("status") in (*PROVED, "unknown"), ("status", *ANSWERS, *_ADVICE)),
    (lambda one: one.get("grade") in tuple(Grade), ("grade", "rating")),
    (lambda one: "tiers" in one or isinstance(one.get("steps"), list), SOLUTION),
    (lambda one: isinstance(one.get("exact"), bool), COUNT),
    (lambda one: isinstance(one.get("solved"), bool), CHECK),
    (lambda one: "kind" in one and "hint" in one, ("kind", "cells", "steps", "hint", "why")),
)


def earlier_results(fields: Fields) -> set[str]:
    """The fields in which a command has said something about the record's puzzle."""
    return {name for test, names in _RESULTS if test(fields) for name in names if name in fields}
