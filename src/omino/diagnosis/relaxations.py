"""The variants without which a puzzle that has no answer would have one."""

from dataclasses import dataclass

from omino.core.limit import Limit, Sublimit
from omino.core.puzzle import P, Puzzle
from omino.diagnosis.givens import Givens
from omino.languages.messages import listing, say
from omino.prover.model import Prover
from omino.prover.proof import Status, prove


@dataclass(frozen=True)
class Relaxation:
    """`puzzle` lacks these `variants` and their marks. It has an answer, and this `status`."""

    variants: tuple[str, ...]
    status: Status
    text: str
    puzzle: Puzzle


def relaxations_of(
    prover: Prover[P], givens: Givens[P], puzzle: P, limit: Limit, steps: int
) -> tuple[tuple[Relaxation, ...], bool]:
    """Each variant is dropped alone, or else all are. Also says whether each try was decided."""
    erasable = givens.erasable(puzzle) if puzzle.variants else []
    rules = [given for given in erasable if not given.cells]
    found: list[Relaxation] = []
    is_complete = True
    for dropped in [[rule] for rule in rules] + [rules] * (len(rules) > 1):
        if found and len(dropped) > 1:
            break
        rest = givens.keeping(puzzle, [given for given in erasable if given not in dropped])
        verdict = prove(prover, rest, Sublimit(limit, steps))
        is_complete &= verdict.status is not Status.UNKNOWN
        if verdict.answers:
            names = tuple(name for name in puzzle.variants if name not in rest.variants)
            text = say(
                "review-without", status=verdict.status, rules=listing(one.text for one in dropped)
            )
            found.append(Relaxation(names, verdict.status, text, rest))
    # A puzzle that becomes unique was most likely given the wrong variant, so it comes first.
    return tuple(sorted(found, key=lambda one: one.status is not Status.UNIQUE)), is_complete
