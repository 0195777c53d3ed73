"""How many pages a step takes to tell, and how many each tier allows."""

from collections.abc import Iterable

from omino.core.bitboard import BitGrid
from omino.core.grade import Grade
from omino.deduction.deduction import Case, Deduction
from omino.deduction.reason import Claim, KnownFacts
from omino.deduction.technique import Found

# A step with more pages, those of its facts included, is not used at that tier. A what-if takes one
# page more than is counted if its conclusion does not fit on its last page.
PAGE_CAPS = {Grade.EASY: 5, Grade.MEDIUM: 5, Grade.HARD: 7, Grade.EXPERT: 11}

# A reason of no more pages than this is not worth a long search for a shorter one.
FEW_PAGES = 5

# A longer step, which only a user's puzzle needs, is told as several.
MOST_PAGES = 25


def pages_of(deduction: Deduction, bits: BitGrid, known: KnownFacts | None = None) -> int:
    """Facts count too, unless they are `known`. They are afterwards."""
    known = known or KnownFacts()
    pages = sum(_pages(fact.reason, bits) for fact in known.learn(deduction.facts))
    for item in deduction.reason:
        if isinstance(item, Case):
            inner = known.copy()
            pages += _pages(item.claims, bits)
            pages += sum(pages_of(stage, bits, inner) for stage in item.stages)
        else:
            pages += _pages((item,), bits)
    return pages


def pages_of_all(steps: Iterable[Found], bits: BitGrid) -> int:
    known = KnownFacts()
    return sum(pages_of(step.deduction, bits, known) for step in steps)


def is_short_enough(deduction: Deduction, tier: Grade, bits: BitGrid) -> bool:
    if tier is Grade.BEYOND:
        return True
    # The budgets of the easier tiers keep a plain run of claims short, and counting takes time.
    is_plain = not deduction.facts and not any(isinstance(one, Case) for one in deduction.reason)
    if is_plain and tier in (Grade.EASY, Grade.MEDIUM):
        return True
    return pages_of(deduction, bits) <= PAGE_CAPS[tier]


def _pages(claims: Iterable[Claim], bits: BitGrid) -> int:
    return sum(len(claim.in_detail(bits)) for claim in claims if not claim.shares_page)
