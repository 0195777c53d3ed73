"""Whether a puzzle needs its variants: without them, it must have a second answer."""

from collections.abc import Callable, Collection, Iterator
from functools import partial
from itertools import product

from omino.core.limit import Limit
from omino.core.progress import report
from omino.core.puzzle import Filling
from omino.generator.candidate import Candidate
from omino.generator.failure import NotFoundError
from omino.genres.fillomino.puzzle import Fillomino
from omino.languages.messages import Message
from omino.prover.model import Prover
from omino.prover.proof import Status, prove

_WINDOW_SIDE = 6
_TRIES_TO_NEED_ANY = 20
# One variant may imply another, as snake-pit does no-2x2, and then no puzzle needs both.
_TRIES_TO_NEED_EACH = 3


def needs(
    prover: Prover[Fillomino], puzzle: Fillomino, answer: Filling, names: Collection[str]
) -> bool:
    """Whether it is proved to have several answers without these variants."""
    without = puzzle.with_variants(name for name in puzzle.variants if name not in names)
    return any(
        prove(prover, without, Limit(), position).status is Status.MULTIPLE
        for position in _positions(puzzle, answer)
    )


def neediest(
    prover: Prover[Fillomino], offer: Callable[[], Candidate[Fillomino]], *, is_draft: bool
) -> Candidate[Fillomino] | None:
    """Of a few candidates, the one that needs most of its variants. None if none needs any.

    A draft may leave no room for that, so there the first candidate will do.
    """
    best, most = None, 0
    for tried in range(1, 1 + (_TRIES_TO_NEED_EACH if is_draft else _TRIES_TO_NEED_ANY)):
        try:
            candidate = offer()
        except NotFoundError:
            if best:
                break
            raise
        report(Message("doing-proving-need"), 1)
        names = candidate.puzzle.variants
        needs_these = partial(needs, prover, candidate.puzzle, candidate.answer)
        count = sum(needs_these([name]) for name in names)
        # Two variants that do the same work are needed together, though neither is alone.
        worth = 1 + count if count else int(len(names) > 1 and needs_these(names))
        if worth > most or (is_draft and not best):
            best, most = candidate, worth
        if count == len(names) or (best and tried >= _TRIES_TO_NEED_EACH):
            break
    return best


def _positions(puzzle: Fillomino, answer: Filling) -> Iterator[Filling]:
    """The answer with one window open at a time, and at last the clues alone.

    A second answer is usually much like the first, and is found far sooner in a small window.
    """
    clues = puzzle.clues()
    windows = (range(-(-side // _WINDOW_SIDE)) for side in (puzzle.height, puzzle.width))
    for window in product(*windows) if puzzle.cell_count > _WINDOW_SIDE**2 else ():
        yield {
            cell: number
            for cell, number in answer.items()
            if cell in clues or (cell.row // _WINDOW_SIDE, cell.col // _WINDOW_SIDE) != window
        }
    yield clues
