"""The one way to build a set: try its codes in order, and keep the puzzles that it allows."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import zip_longest
from typing import Any, Generic, NamedTuple, TypeVar

from omino.core.errors import OptionError
from omino.core.words import counted
from omino.datasets.codes import Codes
from omino.datasets.duplicates import Keys, answer_key, canonical_key
from omino.datasets.exclusion import Excluded
from omino.generator.certification import Certified
from omino.generator.recipe import Recipe
from omino.genres import genre_named
from omino.workers.pool import Workers

T = TypeVar("T")

# A size has run out when this many codes in a row give nothing new. The number rises as the set
# grows, so that a long run is not ended by chance.
_FEWEST_MISSES = 100
_MOST_MISSES = 1000
# A code that found nothing at the grade that it aimed at has already tried many answers.
_MISSES_FOR_A_WHOLE_SEARCH = 4


class RanOutError(OptionError):
    """The size and the options allow no more different puzzles."""


class Quota(NamedTuple):
    """How many of a set's puzzles come from one recipe."""

    recipe: Recipe
    puzzles: int


class _Made(NamedTuple, Generic[T]):
    key: bytes
    answer_key: bytes
    finished: T
    is_off_aim: bool
    """Whether the search had to settle for another grade."""


@dataclass
class _Lane:
    """The codes of one quota, and what has come of them."""

    quota: Quota
    last_asked: int
    kept: int
    skipped: int = 0
    waiting: deque[tuple[int, Any]] = field(default_factory=deque)
    """Results that came before their turn, each after its code's number."""


class Selection:
    """A set as it grows. What comes next depends only on the puzzles kept and their codes.

    Its quotas follow one another, or else give a puzzle each `in_turn`. Then the codes are dealt
    out in turn too, so that a code's recipe does not depend on which others were skipped.
    """

    def __init__(
        self,
        quotas: Sequence[Quota],
        code: str | None,
        *,
        distinct: bool,
        excluded: Excluded | None = None,
        in_turn: bool = False,
    ) -> None:
        self.quotas = quotas
        self.codes = Codes.of(code, sum(quota.puzzles for quota in quotas))
        self.kept = 0
        self.last_number = 0
        self._in_turn = in_turn
        self._last_kept: dict[int, int] = {}
        self.seen = Keys() if distinct else None
        self._excluded = excluded
        self.may_skip = distinct or excluded is not None
        names = ["distinct"] * distinct
        if excluded is not None:
            names.append(f"exclude:{excluded.puzzles.digest()}")
        self.name = " ".join(names) or "all"
        """Each record holds this as its `selection`, so that a file shows how it was made."""

    def recipe_at(self, index: int) -> Recipe:
        """The recipe of a puzzle, counted from 0, if the quotas go in turn."""
        return self.quotas[index % len(self.quotas)].recipe

    def keep(self, number: int, key: bytes) -> bool:
        """Count a puzzle that an earlier run kept, by its code's number. False if it repeats."""
        self._last_kept[self.kept % len(self.quotas)] = number
        self.kept, self.last_number = self.kept + 1, number
        return self._is_new(key)

    def _is_new(self, key: bytes) -> bool:
        return self.seen is None or self.seen.add(key)

    def rest(self, workers: Workers, finish: Callable[[Certified[Any]], T]) -> Iterator[T]:
        """What `finish` gives for each puzzle that the set still lacks. It runs on the workers."""
        if self._in_turn:
            step = len(self.quotas)
            lanes = [
                _Lane(
                    quota,
                    self._last_kept.get(turn, turn + 1 - step),
                    len(range(turn, self.kept, step)),
                )
                for turn, quota in enumerate(self.quotas)
            ]
            yield from self._fill(lanes, workers, finish)
            return
        for quota in self.quotas:
            yield from self._fill([_Lane(quota, self.last_number, 0)], workers, finish)

    def _fill(
        self, lanes: list[_Lane], workers: Workers, finish: Callable[[Certified[Any]], T]
    ) -> Iterator[T]:
        attempt = partial(_attempt, finish, keyed=self.may_skip)
        arrivals = self._arrivals(lanes, workers, attempt)

        def results(lane: _Lane) -> Iterator[_Made[T] | OptionError]:
            while True:
                while not lane.waiting:
                    next(arrivals)
                self.last_number, made = lane.waiting.popleft()
                yield made

        for _ in range(sum(lane.quota.puzzles - lane.kept for lane in lanes)):
            lane = lanes[self.kept % len(lanes)]
            finished = self._first_allowed(lane, results(lane))
            self.kept, lane.kept = self.kept + 1, lane.kept + 1
            yield finished

    def _first_allowed(self, lane: _Lane, results: Iterator[_Made[T] | OptionError]) -> T:
        codes = misses = 0
        has_repeated = False
        passed: set[bytes] = set()
        puzzles = self._excluded.puzzles if self._excluded else ()
        answers = self._excluded.answers if self._excluded else ()
        while misses < min(_FEWEST_MISSES + self.kept, _MOST_MISSES):
            made = next(results)
            if isinstance(made, OptionError):
                self._require_skippable(made, is_first_code=not (lane.kept or lane.skipped))
                # Until a puzzle repeats, failures may only mean that the options are hard to meet.
                weighs_more = has_repeated
            elif made.key in puzzles and made.key not in passed:
                # The other set may come from the same code. A puzzle of it that this run has not
                # met before shows that the size has not run out.
                passed.add(made.key)
                codes, misses, lane.skipped = 0, 0, lane.skipped + 1
                continue
            elif made.key in puzzles or made.answer_key in answers or not self._is_new(made.key):
                has_repeated, weighs_more = True, made.is_off_aim
            else:
                return made.finished
            codes, lane.skipped = codes + 1, lane.skipped + 1
            misses += _MISSES_FOR_A_WHOLE_SEARCH if weighs_more else 1
        raise self._ran_out(lane.quota.recipe, lane.kept, codes)

    def _arrivals(
        self, lanes: list[_Lane], workers: Workers, attempt: Callable[[tuple[Recipe, str]], object]
    ) -> Iterator[None]:
        """An endless iterator. Each step of it adds the result of one more code to its lane.

        Workers get only as many codes as are lacking, and as many more as have been skipped, so
        that they make few puzzles that the set will never use.
        """
        step = len(lanes)
        while True:
            turn = self.kept % step
            asked = []
            for lane in lanes[turn:] + lanes[:turn]:
                lacking = lane.quota.puzzles - lane.kept - len(lane.waiting)
                codes = lacking + lane.skipped if lacking > 0 else 0
                first = lane.last_asked + step
                asked.append((lane, range(first, first + codes * step, step)))
            orders = ((one.quota.recipe, self.codes.numbered(n)) for one, n in _dealt(asked))
            for made, (lane, number) in zip(
                workers.map(attempt, orders), _dealt(asked), strict=True
            ):
                lane.last_asked = number
                lane.waiting.append((number, made))
                yield

    def _require_skippable(self, failure: OptionError, *, is_first_code: bool) -> None:
        """A failure at a recipe's first code is blamed on the options, and is never skipped."""
        if is_first_code:
            raise failure
        if not self.may_skip:
            code = self.codes.numbered(self.last_number)
            raise OptionError(f"code {code}: {failure}; or --distinct, which skips such a code")

    def _ran_out(self, recipe: Recipe, found: int, misses: int) -> OptionError:
        is_whole_set = self._in_turn or len(self.quotas) == 1
        fewer = f"--count {self.kept} or " if is_whole_set else "a smaller --count or "
        if recipe.draft:
            return RanOutError(
                f"the draft ran out after {counted(found, 'puzzle')}: {misses} codes in a row gave"
                f" no new one, turned or mirrored ones aside. Use {fewer}a draft with more room"
            )
        return RanOutError(
            f"the size {recipe.grid} ran out of puzzles after {counted(found, recipe.genre)}:"
            f" {misses} codes in a row gave no new one, turned or mirrored ones aside."
            f" Use {fewer * bool(found)}a larger --size"
        )


def _dealt(asked: list[tuple[_Lane, range]]) -> Iterator[tuple[_Lane, int]]:
    """One number of each lane in turn, while it has any."""
    for numbers in zip_longest(*(numbers for _, numbers in asked)):
        yield from ((lane, n) for (lane, _), n in zip(asked, numbers, strict=True) if n)


def _attempt(
    finish: Callable[[Certified[Any]], T], order: tuple[Recipe, str], *, keyed: bool
) -> _Made[T] | OptionError:
    recipe, code = order
    try:
        new = genre_named(recipe.genre).make(recipe, code)
    except OptionError as error:
        return error
    is_off_aim = new.grade is not recipe.aim and not (recipe.minimal or recipe.draft)
    if not keyed:
        return _Made(b"", b"", finish(new), is_off_aim)
    return _Made(
        canonical_key(new.puzzle), answer_key(new.puzzle, new.answer), finish(new), is_off_aim
    )
