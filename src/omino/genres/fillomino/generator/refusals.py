"""Refusing at once the variants and the numbers that leave a grid no answer."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from math import gcd

from omino.core.limit import Limit, LimitReachedError, Sublimit
from omino.generator.failure import Advice, AdvisedError
from omino.generator.recipe import SIZE
from omino.genres.fillomino.generator.exact_cover import cannot_be_filled
from omino.genres.fillomino.generator.options import (
    MAX_REGION,
    NUMBERS,
    UNCLUED,
    USUAL_LARGEST,
    VARIANT,
)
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
    if _cannot_add_up(count, sizes) or (_is_tight(sizes) and cannot_be_filled(blank, tuple(sizes))):
        larger = Advice(MAX_REGION.name, Message("advice-larger"))
        problem = Message("refusal-variants-largest", **what, largest=largest)
        raise AdvisedError(problem, [larger, *fewer])


def require_clued_regions(blank: Fillomino, settings: Mapping[str, object]) -> None:
    """Raise OptionError if every region must have a clue, and the numbers cannot fill the grid."""
    numbers = NUMBERS.value_in(settings)
    if not numbers or UNCLUED.value_in(settings) != "none":
        return
    allowed = possible_sizes(blank.extra_rules, MAX_REGION.value_in(settings))
    sizes = tuple(number for number in numbers if number in allowed)
    if sizes and (_cannot_add_up(blank.cell_count, sizes) or cannot_be_filled(blank, sizes)):
        raise AdvisedError(
            Message("refusal-numbers-fill", size=blank.grid, numbers=sizes),
            [Advice(NUMBERS.name, Message("advice-more"))],
        )


def require_numbers(blank: Fillomino, settings: Mapping[str, object]) -> None:
    """Raise OptionError if the variants allow none of the numbers that may be printed."""
    numbers = NUMBERS.value_in(settings)
    if numbers and not set(numbers).intersection(possible_sizes(blank.extra_rules, numbers[-1])):
        raise AdvisedError(
            Message("refusal-variants-numbers", variants=_names(blank)),
            [Advice(NUMBERS.name, Message("advice-others"))],
        )


def _cannot_add_up(count: int, sizes: Sequence[int]) -> bool:
    """Regions of one size cannot touch, so that size alone cannot fill a larger grid."""
    return count not in sizes and (len(sizes) < 2 or count % gcd(*sizes) != 0)


def _is_tight(sizes: Sequence[int]) -> bool:
    """Small regions fill the gaps between others, so with them a proof would be wasted."""
    return min(sizes) > (2 if len(sizes) <= _FEW_SIZES else 3)


def _names(blank: Fillomino) -> tuple[Named, ...]:
    return tuple(Named(one.name, quoted(one.title)) for one in blank.extra_rules)


@lru_cache(maxsize=64)
def _has_no_answer(prover: Prover[Fillomino], blank: Fillomino) -> bool:
    """A search that reaches its limit proves nothing, so the generator then has its try."""
    with suppress(LimitReachedError):
        return not has_answer(prover, blank, {}, Sublimit(Limit(), _STEPS_TO_FIND_AN_ANSWER))
    return False
