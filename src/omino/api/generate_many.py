"""Making a set of puzzles."""

from collections.abc import Iterator
from typing import Any

from omino.api.arguments import at_least_one
from omino.api.generate import Made, as_made
from omino.api.puzzle_arguments import Puzzles, entries_of
from omino.datasets.exclusion import excluded_by
from omino.datasets.mixture import pairings
from omino.datasets.selection import Selection
from omino.genres import genre_named
from omino.workers.options import local_workers
from omino.workers.pool import Workers


def generate_many(
    genre: str,
    *,
    count: int,
    code: str | None = None,
    distinct: bool = False,
    exclude: Puzzles = (),
    jobs: int = 1,
    **options: Any,
) -> Iterator[Made]:
    """The puzzles of `omino generate --count`, each as soon as it is made.

    `options` are those of `generate`. `distinct` skips a puzzle that repeats an earlier one, even
    turned or mirrored, and `exclude` skips the puzzles and the answers of other sets. Any `jobs`
    give the same puzzles. `size="5,7"` and `difficulty="easy,hard"` make a mixed set.
    """
    quotas = pairings(genre_named(genre), options, at_least_one("count", count))
    jobs = at_least_one("jobs", jobs)
    recipes = [quota.recipe for quota in quotas]
    others = excluded_by(entries_of("exclude", exclude), recipes, Workers())
    excluded = others if others.puzzles else None
    selection = Selection(quotas, code, distinct=bool(distinct), excluded=excluded, in_turn=True)
    # The work is in a generator of its own, so that bad arguments are refused by this call.
    return _made(selection, jobs)


def _made(selection: Selection, jobs: int) -> Iterator[Made]:
    with local_workers(jobs) as workers:
        yield from selection.rest(workers, as_made)
