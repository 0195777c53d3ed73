"""Refusing at once the variants that leave a grid no answer, or that contradict other options."""

from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from math import gcd

from omino.core.limit import Limit, LimitReachedError, Sublimit
from omino.generator.failure import Advice, AdvisedError
from omino.generator.recipe import SIZE
from omino.genres.fillomino.generator.options import MAX_REGION, NUMBERS, USUAL_LARGEST, VARIANT
from omino.genres.fillomino.generator.region_filter import possible_sizes
from omino.genres.fillomino.puzzle import Fillomino
from omino.languages.messages import Message
from omino.languages.names import Named, quoted
from omino.prover.model import Prover
from omino.prover.proof import has_answer

# A proof is tried only where it is quick: on a small grid, or with few sizes of region.
_SMALL_AREA = 25
_FEW_SIZES = 3
_STEPS_TO_FIND_AN_ANSWER = 100_000


def require_an_answer(
    prover: Prover[Fillomino], blank: Fillomino, settings: Mapping[str, object]
) -> None:
    """Raise OptionError if a grid with variants plainly has no answer within the options."""
    rules, count = blank.extra_rules, blank.cell_count
    what = {"size": blank.grid, "variants": _names(blank)}
    fewer = [Advice(VARIANT.name, Message("advice-fewer"))] * (len(blank.variants) > 1)
    other_size = Advice(SIZE.name, Message("advice-another"))
    largest = MAX_REGION.value_in(settings)
    sizes = possible_sizes(rules, max(largest, USUAL_LARGEST))
    if not any(size <= USUAL_LARGEST for size in sizes):
        raise AdvisedError(Message("refusal-variants-region", **what), fewer)
    if len(sizes) == 1 and count != sizes[0]:
        raise AdvisedError(Message("refusal-variants-one-size", **what, number=sizes[0]), fewer)
    if not rules.may_fill(count):
        raise AdvisedError(Message("refusal-variants-sum", **what, count=count), [other_size])
    if (count <= _SMALL_AREA or len(sizes) <= _FEW_SIZES) and _has_no_answer(prover, blank):
        raise AdvisedError(Message("refusal-variants", **what), [*fewer, other_size])
    sizes = [size for size in sizes if size <= largest]
    if count not in sizes and (len(sizes) < 2 or count % gcd(*sizes)):
        larger = Advice(MAX_REGION.name, Message("advice-larger"))
        raise AdvisedError(Message("refusal-variants-largest", **what, largest=largest), [larger])


def require_numbers(blank: Fillomino, settings: Mapping[str, object]) -> None:
    """Raise OptionError if the variants allow none of the numbers that may be printed."""
    numbers = NUMBERS.value_in(settings)
    if numbers and not set(numbers).intersection(possible_sizes(blank.extra_rules, numbers[-1])):
        raise AdvisedError(
            Message("refusal-variants-numbers", variants=_names(blank)),
            [Advice(NUMBERS.name, Message("advice-others"))],
        )


def _names(blank: Fillomino) -> tuple[Named, ...]:
    return tuple(Named(one.name, quoted(one.title)) for one in blank.extra_rules)


@lru_cache(maxsize=64)
def _has_no_answer(prover: Prover[Fillomino], blank: Fillomino) -> bool:
    """A search that reaches its limit proves nothing, so the generator then has its try."""
    with suppress(LimitReachedError):
        return not has_answer(prover, blank, {}, Sublimit(Limit(), _STEPS_TO_FIND_AN_ANSWER))
    return False
