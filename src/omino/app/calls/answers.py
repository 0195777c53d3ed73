"""The calls that need a puzzle's answer: its verdict and grade, its picture, and a print sheet."""

from omino.app.request import Call, Reply, Request
from omino.app.saved_games import about_answer, resumed
from omino.app.view import by_row
from omino.core.errors import PuzzleError
from omino.core.grade import Grade
from omino.core.limit import Limit
from omino.core.puzzle import Filling, Puzzle
from omino.core.words import sentence
from omino.genres import genre_of, title
from omino.genres.parts.controls import Entries
from omino.languages.messages import Message, decimal, paragraph, say
from omino.languages.names import grade_name
from omino.prover.proof import Status, prove
from omino.walkthrough.solution import solution_of

PATIENCE = 60
"""Seconds for one search."""


def describe(request: Request) -> Reply:
    puzzle = resumed(request.get("game")).puzzle
    solution = solution_of(puzzle, Limit(seconds=PATIENCE))
    status, answers = solution.verdict.status, solution.verdict.answers
    only_answer = answers[0] if status is Status.UNIQUE else None
    known = {
        **about_answer(puzzle, only_answer),
        "status": status,
        "grade": solution.grade,
        "rating": solution.rating,
    }
    return {"about": {**request["game"]["about"], **known}}


def answer(request: Request) -> Reply:
    game = resumed(request.get("game"))
    puzzle, controls = game.puzzle, game.controls
    found, text = _answer(puzzle)
    entered = {
        cell: value
        for cell, value in found.items()
        if cell not in controls.clues and value != controls.blank_value
    }
    scene = genre_of(puzzle).drawing.scene(puzzle, found, rulers=True, with_rules=False)
    return {
        "scene": scene.as_json(),
        "labels": by_row(controls.cells_by_row, controls.overlay(Entries(entered)).labels),
        "text": paragraph(text, genre_of(puzzle).primer().answer_key),
    }


def sheet(request: Request) -> Reply:
    puzzle = resumed(request.get("game")).puzzle
    genre, about = genre_of(puzzle), request["game"]["about"]
    primer, code, rating = genre.primer(), about.get("code"), about.get("rating")
    grade = sentence(str(grade_name(about["grade"]))) if about.get("grade") in list(Grade) else ""
    graded = " ".join(filter(None, [grade, rating and decimal(rating)]))
    caption = [graded, code and say("caption-code", code=code)]
    found = _answer(puzzle)[0] if request.get("answer") else None
    return {
        "title": title(puzzle),
        "caption": " · ".join(filter(None, caption)),
        "rules": [primer.task, *primer.rules, *primer.extra_rules(puzzle)],
        "puzzle": genre.drawing.scene(puzzle).as_json(),
        "answer": found and genre.drawing.scene(puzzle, found).as_json(),
        "answer_key": primer.answer_key,
    }


def blank_sheet(request: Request) -> Reply:
    """The sheet with no answer, which needs no search."""
    return sheet({"game": request.get("game")})


def _answer(puzzle: Puzzle) -> tuple[Filling, str]:
    verdict = prove(genre_of(puzzle).prover(), puzzle, Limit(seconds=PATIENCE))
    if verdict.status is Status.NONE:
        raise PuzzleError(Message("refusal-no-answer"))
    if not verdict.answers:
        raise PuzzleError(Message("refusal-time"))
    return verdict.answers[0], say("shown-answer", status=verdict.status)


CALLS = {
    "describe": Call(describe, long=True),
    "answer": Call(answer, long=True),
    "sheet": Call(sheet, long=True),
    "blank_sheet": Call(blank_sheet),
}
