"""Refusing at once the variants that leave a grid no answer, or that contradict other options."""

from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from math import gcd

from omino.core.limit import Limit, LimitReachedError, Sublimit
from omino.core.words import counted, listed
from omino.generator.failure import Advice, AdvisedError
from omino.generator.recipe import SIZE
from omino.genres.fillomino.generator.options import MAX_REGION, NUMBERS, USUAL_LARGEST, VARIANT
from omino.genres.fillomino.generator.region_filter import possible_sizes
from omino.genres.fillomino.puzzle import Fillomino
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
    what = f"no fillomino of size {blank.grid} is {listed(blank.variants)}"
    fewer = [Advice(VARIANT.name, "fewer names for {}")] * (len(blank.variants) > 1)
    other_size = Advice(SIZE.name, "another {}")
    largest = MAX_REGION.value_in(settings)
    sizes = possible_sizes(rules, max(largest, USUAL_LARGEST))
    if not any(size <= USUAL_LARGEST for size in sizes):
        raise AdvisedError(f"no region can be {listed(blank.variants)}", fewer)
    if len(sizes) == 1 and count != sizes[0]:
        raise AdvisedError(
            f"{what}: every region would be a {sizes[0]}, and two would touch", fewer
        )
    if not rules.may_fill(count):
        cells = counted(count, "cell")
        raise AdvisedError(f"{what}: the regions cannot add up to {cells}", [other_size])
    if (count <= _SMALL_AREA or len(sizes) <= _FEW_SIZES) and _has_no_answer(prover, blank):
        raise AdvisedError(what, [*fewer, other_size])
    sizes = [size for size in sizes if size <= largest]
    if count not in sizes and (len(sizes) < 2 or count % gcd(*sizes)):
        larger = Advice(MAX_REGION.name, "a larger {}")
        raise AdvisedError(f"{what} with no region larger than {largest}", [larger])


def require_numbers(blank: Fillomino, settings: Mapping[str, object]) -> None:
    """Raise OptionError if the variants allow none of the numbers that may be printed."""
    numbers = NUMBERS.value_in(settings)
    if numbers and not set(numbers).intersection(possible_sizes(blank.extra_rules, numbers[-1])):
        raise AdvisedError(
            f"none of the numbers is allowed in a fillomino that is {listed(blank.variants)}",
            [Advice(NUMBERS.name, "other {}")],
        )


@lru_cache(maxsize=64)
def _has_no_answer(prover: Prover[Fillomino], blank: Fillomino) -> bool:
    """A search that reaches its limit proves nothing, so the generator then has its try."""
    with suppress(LimitReachedError):
        return not has_answer(prover, blank, {}, Sublimit(Limit(), _STEPS_TO_FIND_AN_ANSWER))
    return False
