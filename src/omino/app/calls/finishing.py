"""The call behind "Finish it" and "Make it unique": a draft goes to its genre's composer."""

from dataclasses import replace

from omino.api.parse import parse
from omino.app.calls.findings import cells_of, finding, flaws_in
from omino.app.diagrams import diagram
from omino.app.option_fields import in_labels
from omino.app.refusals import whole
from omino.app.request import Reply, Request, field, optional
from omino.core.options import Option
from omino.core.puzzle import Puzzle
from omino.drawing.grid_scene import Marks
from omino.generator.certification import Certified
from omino.generator.failure import AdvisedError, NotFoundError, Stall
from omino.generator.randomness import settle_code
from omino.generator.recipe import DIFFICULTY
from omino.genres import genre_of
from omino.genres.drafts import ContradictionError, recipe_for
from omino.languages.messages import say
from omino.languages.places import cell_name


def finish(request: Request) -> Reply:
    """The finished puzzle, or else a picture of why there is none."""
    puzzle, code = parse(field(request, "url", str)), settle_code(optional(request, "code", str))
    difficulty, effort = optional(request, "difficulty", str), optional(request, "effort", int)
    anywhere = bool(optional(request, "anywhere", bool))
    try:
        made = _composed(puzzle, code, difficulty, effort, anywhere=anywhere)
    except ContradictionError as error:
        return _contradicted(puzzle, error)
    except AdvisedError as error:
        return _not_found(puzzle, error, [DIFFICULTY] if difficulty else [])
    return {"finished": made.puzzle.url, "code": code, "grade": made.grade, "rating": made.rating}


def _composed(
    puzzle: Puzzle, code: str, difficulty: str | None, effort: int | None, *, anywhere: bool
) -> Certified[Puzzle]:
    """With `anywhere`, a pattern does not decide where clues go, and what is left of it stays."""
    genre = genre_of(puzzle)
    draft = genre.editor().without_pattern(puzzle) if anywhere else puzzle
    made = genre.make(recipe_for(draft, None, {DIFFICULTY.name: difficulty}, effort), code)
    if draft == puzzle:
        return made
    return replace(made, puzzle=genre.editor().with_pattern(made.puzzle, puzzle))


def _contradicted(puzzle: Puzzle, error: ContradictionError) -> Reply:
    marks = Marks(cells_of(error.givens))
    text = say("finish-conflict" if marks.look else "finish-no-grid")
    found = finding(text, (given.text for given in error.givens))
    findings = [*flaws_in(puzzle), found]
    return _unfinished(say("finish-contradiction"), findings, puzzle, marks, gave_up=False)


def _not_found(puzzle: Puzzle, error: AdvisedError, shown: list[Option]) -> Reply:
    """The grid shows the cells, so the words need not name them."""
    stall = error.stall or Stall(())
    findings = [finding(whole(in_labels(error, shown)))]
    if stall.cells:
        findings.append(finding(say("finish-stall", count=len(stall.cells))))
    if stall.helpful:
        place = say("finish-ringed", count=len(stall.helpful))
        change = say("advice-change", change=stall.change, place=place)
        findings.append(finding(say("finish-try", change=change), map(cell_name, stall.helpful)))
    marks = Marks(stall.cells, narrowed=stall.helpful)
    gave_up = isinstance(error, NotFoundError)
    headline = say("finish-gave-up" if gave_up else "finish-impossible")
    return _unfinished(headline, findings, puzzle, marks, gave_up=gave_up)


def _unfinished(
    headline: str, findings: list[Reply], puzzle: Puzzle, marks: Marks, *, gave_up: bool
) -> Reply:
    return {
        "finished": None,
        "headline": headline,
        "findings": findings,
        "diagram": diagram(puzzle, None, marks, rulers=True),
        "gave_up": gave_up,
    }
