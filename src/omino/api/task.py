"""`task`: a puzzle as a question, with the function that scores a reply."""

from dataclasses import dataclass, field

from omino.api.solve import verdict_on
from omino.core.errors import PuzzleError
from omino.core.puzzle import Puzzle
from omino.core.words import sentence
from omino.languages.catalogue import ENGLISH
from omino.languages.messages import speaking
from omino.prover.proof import Status
from omino.tasks.picture import picture_of
from omino.tasks.prompt import prompt_for
from omino.tasks.scorer import Scorer


@dataclass(frozen=True)
class Score:
    """`reward` is from 0 to 1, and is 1 exactly when the reply is `solved`."""

    solved: bool
    reward: float
    feedback: str


@dataclass(frozen=True)
class Task:
    """If `status` is `unknown`, no answer may be known. Then each reward is 0 or 1."""

    puzzle: Puzzle
    prompt: str = field(repr=False)
    status: Status
    _scorer: Scorer = field(repr=False, compare=False)
    picture: bytes | None = field(default=None, repr=False)
    """The grid as a PNG, if the task was posed with one. The prompt then has no grid."""

    def score(self, reply: str | None) -> Score:
        """Score the final answer in free text, and not the thinking before it. It never raises."""
        # The feedback goes to whoever read the prompt, which is English.
        with speaking(ENGLISH):
            _, violations, reward = self._scorer.judge(reply)
        if not violations:
            return Score(True, reward, "Solved. Every rule holds.")
        # A violation is found from the reply alone, so it cannot give the answer away.
        return Score(False, reward, f"{sentence(violations[0].rule)}. {violations[0].text}")


def task(puzzle: Puzzle, *, timeout: float | None = 60, picture: bool = False) -> Task:
    """Pose a puzzle. It is solved once, within `timeout` seconds, to measure near misses by.

    With `picture`, the grid is shown in a PNG and not in the prompt.
    """
    verdict = verdict_on(puzzle, timeout)
    if verdict.status is Status.NONE:
        raise PuzzleError("the puzzle has no answer, so no reply could solve it")
    scorer = Scorer(puzzle, verdict.answers)
    prompt = prompt_for(puzzle, with_picture=picture)
    return Task(puzzle, prompt, verdict.status, scorer, picture_of(puzzle) if picture else None)
