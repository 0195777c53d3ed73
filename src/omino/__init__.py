"""Make, prove and explain Evolomino and Fillomino puzzles."""

from typing import TYPE_CHECKING

from omino.core.errors import FormatError, OminoError, OptionError, PuzzleError, ReadWarning
from omino.version import __version__

__all__ = [
    "Book",
    "Cell",
    "Check",
    "Conflict",
    "Count",
    "Diagnosis",
    "Explanation",
    "FormatError",
    "Given",
    "Grade",
    "Hint",
    "HintKind",
    "LoneClue",
    "Made",
    "OminoError",
    "OptionError",
    "Part",
    "Proof",
    "Puzzle",
    "PuzzleError",
    "ReadWarning",
    "Relaxation",
    "Repair",
    "Score",
    "Status",
    "Step",
    "Task",
    "Typo",
    "Varying",
    "Violation",
    "WrongCopy",
    "__version__",
    "book",
    "check",
    "compose",
    "count",
    "diagnose",
    "explain",
    "generate",
    "generate_many",
    "grade",
    "hint",
    "parse",
    "read",
    "render",
    "solve",
    "task",
    "write",
]

if TYPE_CHECKING:
    from omino.api.book import Book, book
    from omino.api.check import Check, check
    from omino.api.compose import compose
    from omino.api.diagnose import Diagnosis, Repair, diagnose
    from omino.api.explain import Explanation, Hint, explain, grade, hint
    from omino.api.generate import Made, generate
    from omino.api.generate_many import generate_many
    from omino.api.parse import parse
    from omino.api.read import read
    from omino.api.render import render
    from omino.api.solve import Count, Proof, count, solve
    from omino.api.task import Score, Task, task
    from omino.api.write import write
    from omino.core.grade import Grade
    from omino.core.grid import Cell
    from omino.core.puzzle import Puzzle, Violation, WrongCopy
    from omino.diagnosis.ambiguity import Varying
    from omino.diagnosis.conflicts import Conflict
    from omino.diagnosis.givens import Given
    from omino.diagnosis.partners import LoneClue
    from omino.diagnosis.relaxations import Relaxation
    from omino.diagnosis.typos import Typo
    from omino.prover.proof import Status
    from omino.walkthrough.hint import HintKind
    from omino.walkthrough.steps import Part, Step
else:
    # Each name is imported when first used, so that start-up pays only for what it needs.
    _HOMES = {
        "api.book": ("Book", "book"),
        "api.check": ("Check", "check"),
        "api.compose": ("compose",),
        "api.generate": ("Made", "generate"),
        "api.generate_many": ("generate_many",),
        "api.parse": ("parse",),
        "api.read": ("read",),
        "api.solve": ("Count", "Proof", "count", "solve"),
        "api.explain": ("Explanation", "Hint", "explain", "grade", "hint"),
        "walkthrough.hint": ("HintKind",),
        "walkthrough.steps": ("Part", "Step"),
        "api.render": ("render",),
        "api.diagnose": ("Diagnosis", "Repair", "diagnose"),
        "diagnosis.ambiguity": ("Varying",),
        "diagnosis.conflicts": ("Conflict",),
        "diagnosis.givens": ("Given",),
        "diagnosis.partners": ("LoneClue",),
        "diagnosis.relaxations": ("Relaxation",),
        "diagnosis.typos": ("Typo",),
        "api.task": ("Score", "Task", "task"),
        "api.write": ("write",),
        "prover.proof": ("Status",),
        "core.puzzle": ("Puzzle", "Violation", "WrongCopy"),
        "core.grade": ("Grade",),
        "core.grid": ("Cell",),
    }

    def __getattr__(name):
        from importlib import import_module

        for module, names in _HOMES.items():
            if name in names:
                globals()[name] = getattr(import_module(f"omino.{module}"), name)
                return globals()[name]
        raise AttributeError(f"module 'omino' has no attribute {name!r}")

    def __dir__():
        return __all__
