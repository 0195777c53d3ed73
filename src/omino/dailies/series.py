"""Which new puzzle a date gets. That depends on the code and the date, and not on the run."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import date, timedelta
from functools import partial
from itertools import chain, groupby
from typing import Any

from omino.core.errors import OptionError
from omino.core.grade import TIERS
from omino.core.puzzle import Puzzle
from omino.dailies.options import FOR_EVERY_DAY
from omino.dailies.week import by_weekday
from omino.datasets.duplicates import canonical_key
from omino.generator.certification import Certified
from omino.generator.randomness import LONGEST_CODE, settle_code
from omino.generator.recipe import DIFFICULTY, SIZE, Recipe
from omino.genres import genre_named
from omino.workers.pool import Workers

_MOST_FAILURES = 3
_MOST_REPEATS = 100
_LONGEST_ENDING = len("-2027-W01-1-100-3")


class Series:
    def __init__(self, genre: str, settings: Mapping[str, Any], code: str | None) -> None:
        self.code = settle_code(code)
        if len(self.code) > (longest := LONGEST_CODE - _LONGEST_ENDING):
            raise OptionError(f"the code is past the limit of {longest} characters for dailies")
        given = {one.name: settings[one.name] for one in FOR_EVERY_DAY if one.name in settings}
        sizes = by_weekday(settings.get(SIZE.name, [None]))
        grades = by_weekday(settings.get(DIFFICULTY.name, TIERS))
        self.recipes = [
            genre_named(genre).recipe(given | {SIZE.name: size, DIFFICULTY.name: grade})
            for size, grade in zip(sizes, grades, strict=True)
        ]

    def puzzles(
        self, days: Sequence[date], earlier: Iterable[Puzzle], workers: Workers
    ) -> Iterator[Certified[Any]]:
        """One for each of the days, which are in order. None repeats another or an `earlier` one.

        Days in a row with one recipe are made together and dealt by rating, so that a Tuesday is
        no easier than its Monday.
        """
        seen = set(map(canonical_key, earlier))
        runs = [(run, list(wanted)) for run, wanted in groupby(days, self._run_of)]
        made = workers.map(partial(_made, self), chain.from_iterable(run for run, _ in runs))
        for run, wanted in runs:
            ranked = sorted((next(made) for _ in run), key=lambda new: new.rating or 0)
            for day in wanted:
                others = (_made(self, day, f"-{n}") for n in range(2, _MOST_REPEATS + 1))
                for new in chain([ranked[run.index(day)]], others):
                    if (key := canonical_key(new.puzzle)) not in seen:
                        seen.add(key)
                        yield new
                        break
                else:
                    raise OptionError(
                        f"{day}: the size {new.recipe.grid} has run out of new {new.grade} puzzles:"
                        " use a larger --size"
                    )

    def _run_of(self, day: date) -> list[date]:
        monday = day - timedelta(day.weekday())
        runs = (
            [monday + timedelta(weekday) for weekday in weekdays]
            for _, weekdays in groupby(range(7), self.recipes.__getitem__)
        )
        return next(run for run in runs if day in run)


def _made(series: Series, day: date, ending: str = "") -> Certified[Any]:
    recipe: Recipe = series.recipes[day.weekday()]
    code = "{}-{}-W{:02}-{}".format(series.code, *day.isocalendar()) + ending
    for failures in range(_MOST_FAILURES):
        try:
            new = genre_named(recipe.genre).make(recipe, code + "+" * failures)
            # A daily shows no steps, and a trace cannot be sent back from a worker.
            return replace(new, trace=None)
        except OptionError as error:
            failure = error
    raise OptionError(f"{day}: {failure}")
