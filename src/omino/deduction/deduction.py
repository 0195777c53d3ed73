"""What a technique gives, and what it costs a person to follow."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from omino.core.bitboard import Cells
from omino.core.grade import Grade
from omino.deduction.reason import Assignment, Claim, Fact, KnownFacts

# The most that a step of each tier may cost. A dearer step is never used to make a puzzle. One
# that a user's puzzle needs is still found, with the budget of `beyond`, and counts as `expert`.
BUDGETS = {
    Grade.EASY: 2.5,
    Grade.MEDIUM: 5,
    Grade.HARD: 8,
    Grade.EXPERT: 12,
    Grade.BEYOND: math.inf,
}

# A fact is a step of its own, so the step that cites it only has to keep it in mind.
_COST_OF_CITING = 0.5


class Deduction(NamedTuple):
    """What holds in every answer, judging by the cells in `because` and by what it cites.

    One that neither sets nor rules out anything has found a broken rule.
    """

    because: Cells
    reason: "tuple[Claim | Case, ...]"
    sets: tuple[Assignment, ...] = ()
    rules_out: tuple[Assignment, ...] = ()
    cites: tuple[Assignment, ...] = ()
    """The rule-outs that it relies on. Each is drawn in its pictures, and is told before it."""
    facts: tuple[Fact, ...] = ()

    @property
    def broken(self) -> bool:
        return not self.sets and not self.rules_out

    def leans_on(self, earlier: "Deduction") -> bool:
        for cells, _ in earlier.sets:
            if cells & self.because:
                return True
        for cells, value in earlier.rules_out:
            for cited, cited_value in self.cites:
                if cited & cells and value == cited_value:
                    return True
        return False

    @property
    def cost(self) -> float:
        cost = 0.0
        for item in self.reason:
            cost += item.cost
        if self.facts:
            cost += _COST_OF_CITING * len(KnownFacts().learn(self.facts))
        return cost


@dataclass(frozen=True, slots=True, eq=False)
class Case:
    """A part of a reason that is told with some entries supposed. They are gone after it."""

    claims: tuple[Claim, ...]
    """The claims that open the case. Their pictures show what is supposed."""
    sets: tuple[Assignment, ...] = ()
    rules_out: tuple[Assignment, ...] = ()
    stages: tuple[Deduction, ...] = ()
    """The steps that follow. Once a step is told, its result is supposed in the later ones."""

    @property
    def cost(self) -> float:
        return sum(claim.cost for claim in self.claims) + cost_of_stages(self.stages)


def cost_of_stages(stages: Sequence[Deduction]) -> float:
    """What some stages cost, with their facts.

    A stage's facts hold only under its supposition. So they cannot be steps of their own, and are
    paid for in full here.
    """
    known = KnownFacts()
    cost = 0.0
    for stage in stages:
        cost += sum(item.cost for item in stage.reason)
        cost += sum(claim.cost for fact in known.learn(stage.facts) for claim in fact.reason)
    return cost
