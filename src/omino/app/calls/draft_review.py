"""What the editor says of a draft. Each search has a limit, and claims nothing past it."""

from collections.abc import Sequence
from typing import NamedTuple

from omino.api.arguments import limit_for
from omino.api.parse import parse
from omino.api.solve import verdict_on
from omino.app.calls.findings import cells_of, finding, flaws_in
from omino.app.diagrams import diagram
from omino.app.request import Reply, Request, field
from omino.core.errors import OptionError
from omino.core.grid import Cell
from omino.core.limit import Limit
from omino.core.puzzle import Puzzle
from omino.diagnosis.ambiguity import varying_cells
from omino.diagnosis.conflicts import is_too_large_to_read
from omino.diagnosis.no_answer import faults_in
from omino.diagnosis.partners import lone_clues_text
from omino.diagnosis.spare_clues import SpareGivens, spare_givens
from omino.diagnosis.typos import NO_TYPO, Typo, unpartnered_in
from omino.drawing.grid_scene import Marks
from omino.genres import genre_of
from omino.languages.messages import Message, listing, paragraph, say
from omino.languages.names import number_name
from omino.prover.proof import Status, Verdict, prove
from omino.walkthrough.solution import solution_of

_LONGEST_SECONDS = 120
# A search counts its steps too, so a longer one needs more of those.
_STEPS_TO_A_SECOND = 60_000


class _Found(NamedTuple):
    findings: Sequence[Reply]
    is_cut_short: bool
    marks: Marks = Marks()
    grade: str | None = None
    rating: float | None = None


def review(request: Request) -> Reply:
    """The verdict and the grade, or else where the answers differ or which clues conflict."""
    puzzle, seconds = _asked(request)
    limit = limit_for(seconds)
    verdict = verdict_on(puzzle, seconds)
    status, steps = verdict.status, seconds * _STEPS_TO_A_SECOND
    if status is Status.UNIQUE:
        found = _of_one_answer(puzzle, limit_for(seconds))
    elif status is Status.MULTIPLE:
        found = _of_many_answers(puzzle, verdict, limit, steps)
    elif status is Status.NONE:
        found = _of_no_answer(puzzle, limit, steps)
    else:
        text = say("review-unknown", seconds=seconds)
        found = _Found([finding(text)], is_cut_short=True)
    answers = () if status is Status.UNKNOWN else verdict.answers
    return {
        "status": status,
        "headline": say("review-headline", status=status),
        "grade": found.grade,
        "rating": found.rating,
        "findings": found.findings,
        "timed_out": found.is_cut_short,
        "diagram": diagram(puzzle, None, found.marks, rulers=True),
        "answers": [
            diagram(puzzle, answer, found.marks, rulers=True, as_answer=True) for answer in answers
        ],
    }


def spares(request: Request) -> Reply:
    """The clues that a unique draft does not need."""
    puzzle, seconds = _asked(request)
    genre, limit = genre_of(puzzle), limit_for(seconds)
    verdict = prove(genre.prover(), puzzle, limit)
    if verdict.status is Status.UNIQUE:
        found = spare_givens(genre.prover(), genre.givens, puzzle, verdict.answers[0], limit)
    elif verdict.status is Status.UNKNOWN:
        found = SpareGivens((), tuple(genre.givens.erasable(puzzle)))
    else:
        raise OptionError(Message("refusal-no-spares"))
    findings = []
    if ringed := [given for given in found.givens if given.cells]:
        text = say("spares-ringed", count=len(ringed))
        findings.append(finding(text, (given.text for given in ringed)))
    findings += [
        finding(say("spares-rule", rule=given.text)) for given in found.givens if not given.cells
    ]
    if found.unknown:
        findings.append(finding(say("spares-unknown", count=len(found.unknown))))
    return {
        "findings": findings or [finding(say("spares-none"))],
        "timed_out": bool(found.unknown) and limit.is_late(),
        "diagram": diagram(puzzle, None, Marks(narrowed=cells_of(found.givens)), rulers=True),
    }


def _asked(request: Request) -> tuple[Puzzle, int]:
    seconds = field(request, "seconds", int)
    if not 0 <= seconds <= _LONGEST_SECONDS:
        raise OptionError(f"a search may take from 0 to {_LONGEST_SECONDS} seconds")
    return parse(field(request, "url", str)), seconds


def _of_one_answer(puzzle: Puzzle, limit: Limit) -> _Found:
    solution = solution_of(puzzle, limit)
    if solution.grade is None:
        text = say("review-no-grade")
    elif solution.grade == "beyond":
        text = say("review-beyond")
    else:
        text = say("review-logical")
    return _Found([finding(text)], solution.grade is None, Marks(), solution.grade, solution.rating)


def _of_many_answers(puzzle: Puzzle, verdict: Verdict, limit: Limit, steps: int) -> _Found:
    genre = genre_of(puzzle)
    lone, typos, has_tried_all = unpartnered_in(
        genre.prover(), genre.givens, puzzle, limit.share(0.5), steps
    )
    varying, _ = varying_cells(genre.prover(), puzzle, verdict.answers, limit, steps)
    if len(varying.cells) == puzzle.cell_count:
        # Shading every cell would say nothing, and would hide the setter's pattern.
        text, shaded = say("review-all-differ"), set()
    else:
        text = say("review-differ", count=len(varying.cells))
        shaded = set(varying.cells)
    if not varying.exact:
        text = paragraph(text, say("review-may-differ"))
    findings = [finding(text)]
    findings += [finding(lone_clues_text(lone))] if lone else []
    marks = Marks(shaded, narrowed=_cells_of_typos(typos) | {clue.cell for clue in lone})
    return _Found(findings + _of_typos(puzzle, typos), not (varying.exact and has_tried_all), marks)


def _of_no_answer(puzzle: Puzzle, limit: Limit, steps: int) -> _Found:
    genre = genre_of(puzzle)
    found = faults_in(genre.prover(), genre.givens, puzzle, limit, steps)
    conflict, typos = found.conflict, found.typos
    text = say("review-conflict")
    if not cells_of(conflict.givens):
        text = say("review-no-grid")
    if not conflict.minimal:
        text = paragraph(text, say("review-rough-conflict"))
    causes = flaws_in(puzzle) + _of_typos(puzzle, typos)
    causes += [finding(relaxation.text) for relaxation in found.relaxations]
    if typos and is_too_large_to_read(conflict):
        # Shading so much of the grid would only hide the rings.
        return _Found(causes, not found.is_complete, Marks(narrowed=_cells_of_typos(typos)))
    findings = [*causes, finding(text, (given.text for given in conflict.givens))]
    findings += [finding(str(NO_TYPO))] if found.has_tried_every_slip and not causes else []
    marks = Marks(cells_of(conflict.givens), narrowed=_cells_of_typos(typos))
    return _Found(findings, not found.is_complete, marks)


def _of_typos(puzzle: Puzzle, typos: Sequence[Typo]) -> list[Reply]:
    """All that may mend the likeliest cell is in the sentences, as a list starts closed."""
    if not typos:
        return []
    first, *others = typos
    here = [typo for typo in others if typo.cell == first.cell]
    givens = genre_of(puzzle).givens
    numbers = [typo.now for typo in here if typo.now is not None and givens.has_numbers]
    texts = [say("typo-likeliest", typo=first.text)]
    if numbers:
        texts.append(say("typo-other-values", values=listing(map(number_name, numbers), "or")))
    texts += [say("typo-other", typo=typo.text) for typo in here if typo.now not in numbers]
    findings = [finding(paragraph(*texts))]
    if elsewhere := [typo for typo in others if typo.cell != first.cell]:
        text = say("typo-elsewhere", count=len(_cells_of_typos(elsewhere)))
        findings.append(finding(text, (typo.text for typo in elsewhere)))
    return findings


def _cells_of_typos(typos: Sequence[Typo]) -> set[Cell]:
    return {typo.cell for typo in typos}
