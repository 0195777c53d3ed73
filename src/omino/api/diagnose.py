"""`diagnose`: why a puzzle is not unique, and what a setter can do about it."""

from dataclasses import dataclass
from typing import Literal

from omino.api.arguments import limit_for
from omino.api.solve import Proof, as_proof, verdict_on
from omino.core.limit import Limit
from omino.core.puzzle import Filling, Puzzle, Rows
from omino.diagnosis.ambiguity import Varying, varying_cells
from omino.diagnosis.conflicts import Conflict
from omino.diagnosis.no_answer import faults_in
from omino.diagnosis.partners import LoneClue
from omino.diagnosis.relaxations import Relaxation
from omino.diagnosis.repair import clues_to_add
from omino.diagnosis.typos import Typo, unpartnered_in
from omino.genres import genre_of
from omino.prover.proof import Status, Verdict

CutShort = Literal["timeout", "effort"]


@dataclass(frozen=True)
class Repair:
    """Clues to add, each as (row, col, value), and the unique puzzle that they make.

    If `minimal`, it is proved that none of them can go.
    """

    clues: tuple[tuple[int, int, int], ...]
    puzzle: Puzzle
    answer: Rows
    minimal: bool


@dataclass(frozen=True)
class Diagnosis:
    """A proof, with `varying` and `repair` if it says `multiple`, or `conflict` if `none`.

    With either status, `typos` has up to five single slips that make the puzzle unique once they
    are mended, likeliest first. With `multiple`, `lone_clues` spoil a symmetric pattern.
    With `none`, `relaxations` has the variants without which there is an answer.
    `cut_short` names the limit that left a field partial or missing.
    """

    proof: Proof
    varying: Varying | None = None
    repair: Repair | None = None
    conflict: Conflict | None = None
    cut_short: CutShort | None = None
    typos: tuple[Typo, ...] = ()
    lone_clues: tuple[LoneClue, ...] = ()
    relaxations: tuple[Relaxation, ...] = ()


def diagnose(puzzle: Puzzle, *, timeout: float | None = 60) -> Diagnosis:
    """Solve a puzzle and find out why it is not unique, all within `timeout` seconds."""
    limit = limit_for(timeout)
    return diagnosis_after(puzzle, verdict_on(puzzle, timeout), limit)


def diagnosis_after(puzzle: Puzzle, verdict: Verdict, limit: Limit) -> Diagnosis:
    """The advice that follows a verdict, for a caller that shows the verdict first."""
    proof = as_proof(puzzle, verdict)
    if proof.status is Status.MULTIPLE:
        return _of_many_answers(puzzle, proof, list(verdict.answers), limit)
    if proof.status is Status.NONE:
        genre = genre_of(puzzle)
        found = faults_in(genre.prover(), genre.givens, puzzle, limit)
        cut_short = _cause(found.is_complete, found.is_late)
        return Diagnosis(
            proof,
            conflict=found.conflict,
            cut_short=cut_short,
            typos=found.typos,
            relaxations=found.relaxations,
        )
    return Diagnosis(proof)


def _of_many_answers(puzzle: Puzzle, proof: Proof, pair: list[Filling], limit: Limit) -> Diagnosis:
    genre = genre_of(puzzle)
    lone, typos, has_tried_all = unpartnered_in(genre.prover(), genre.givens, puzzle, limit)
    varying, known = varying_cells(genre.prover(), puzzle, pair, limit)
    added = clues_to_add(genre.prover(), puzzle, varying, known, limit)
    if added is None:
        return Diagnosis(
            proof, varying, cut_short=_cause(False, limit.is_late()), typos=typos, lone_clues=lone
        )
    repair = Repair(
        tuple((*cell, value) for cell, value in added.clues.items()),
        puzzle.with_clues({**puzzle.clues(), **added.clues}),
        genre.formats.write_rows(puzzle, added.answer),
        added.minimal,
    )
    cut_short = _cause(varying.exact and repair.minimal and has_tried_all, limit.is_late())
    return Diagnosis(proof, varying, repair, cut_short=cut_short, typos=typos, lone_clues=lone)


def _cause(is_complete: bool, is_late: bool) -> CutShort | None:
    if is_complete:
        return None
    return "timeout" if is_late else "effort"
