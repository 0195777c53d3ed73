"""The one solve by techniques that the generator, grades, explanations and hints all read."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property

from omino.core.bitboard import Cells
from omino.core.grade import Grade, hardest
from omino.core.limit import LimitReachedError
from omino.deduction.reason import Fact, ToldFacts
from omino.deduction.replay import sliced
from omino.deduction.scheduler import Scheduler
from omino.deduction.technique import Found


@dataclass(frozen=True)
class Trace:
    """The deductions that fill cells, and those rule-outs that they need, in the order found."""

    deductions: tuple[Found, ...]
    finished: bool
    in_time: bool

    @cached_property
    def grade(self) -> Grade:
        return hardest(map(tier_of, self.deductions)) if self.finished else Grade.BEYOND

    @property
    def technique_ids(self) -> frozenset[str]:
        return frozenset(step.technique.id for step in self.deductions)

    def uses(self, technique_id: str, tier: Grade) -> int:
        """How many of the steps that a person reads are by this technique, at this tier."""
        return sum(
            tier_of(step) is tier and technique_id_of(step) == technique_id
            for step in with_facts(self.deductions)
        )


def trace_of(scheduler: Scheduler, top: Grade = Grade.BEYOND) -> Trace:
    """Solve a board as far as techniques up to a tier can, or until its limit is reached."""
    found: list[Found] = []
    in_time = False
    with suppress(LimitReachedError):
        for step in deductions(scheduler, top):
            found.append(step)
        in_time = True
    return Trace(tuple(without_idle_rule_outs(found)), not scheduler.board.open, in_time)


def deductions(
    scheduler: Scheduler, top: Grade = Grade.BEYOND, *, by_pages: bool = False
) -> Iterator[Found]:
    """Each deduction, just before it is applied.

    They end when the board is full, when the techniques are stuck, or with a broken rule.
    """
    while scheduler.board.open and (found := scheduler.cheapest_deduction(top, by_pages=by_pages)):
        yield found
        if found.deduction.broken:
            return
        scheduler.apply(found.deduction)


def without_idle_rule_outs(found: Sequence[Found]) -> list[Found]:
    """The steps that set cells, and the rule-outs that lead to them.

    A rule-out keeps its place, because its claims describe the position that it was found in.
    """
    cited: dict[int, Cells] = defaultdict(int)
    kept = []
    for step in reversed(found):
        deduction = step.deduction
        if deduction.sets or any(cells & cited[value] for cells, value in deduction.rules_out):
            kept.append(step)
            for cells, value in deduction.cites:
                cited[value] |= cells
    return kept[::-1]


def rule_outs_behind(step: Found, earlier: Sequence[Found]) -> list[Found]:
    """Those of the earlier rule-outs that a step relies on, itself or through others."""
    rule_outs = [one for one in earlier if not one.deduction.sets]
    return sliced([*rule_outs, step], lambda one: one.deduction)[:-1]


def with_facts(found: Iterable[Found]) -> list[Found | Fact]:
    """The steps that a person reads: each fact comes once, before the first that cites it."""
    known = ToldFacts()
    steps: list[Found | Fact] = []
    for step in found:
        steps += [*known.learn(step.deduction.facts), step]
    return steps


def technique_id_of(step: Found | Fact) -> str:
    return step.technique_id if isinstance(step, Fact) else step.technique.id


def tier_of(step: Found | Fact) -> Grade:
    if isinstance(step, Fact):
        return Grade.EASY
    return Grade.EXPERT if step.tier is Grade.BEYOND else step.tier
