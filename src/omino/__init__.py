"""Make, prove and explain Evolomino and Fillomino puzzles."""

from typing import TYPE_CHECKING

from omino.errors import FormatError, OminoError, OptionError, PuzzleError
from omino.version import __version__

__all__ = [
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
    "Made",
    "OminoError",
    "OptionError",
    "Proof",
    "Puzzle",
    "PuzzleError",
    "Repair",
    "Status",
    "Step",
    "Varying",
    "Violation",
    "__version__",
    "check",
    "count",
    "diagnose",
    "explain",
    "generate",
    "grade",
    "hint",
    "parse",
    "render",
    "solve",
    "write",
]

if TYPE_CHECKING:
    from omino.api.checking import Check, check
    from omino.api.making import Made, generate
    from omino.api.parsing import parse
    from omino.api.proving import Count, Proof, count, solve
    from omino.api.reasoning import Explanation, Hint, HintKind, Step, explain, grade, hint
    from omino.api.rendering import render
    from omino.api.setting import Diagnosis, Repair, diagnose
    from omino.api.writing import write
    from omino.engine.ambiguity import Varying
    from omino.engine.conflicts import Conflict
    from omino.engine.givens import Given
    from omino.engine.proof import Status
    from omino.engine.puzzle import Puzzle, Violation
    from omino.engine.technique import Grade
    from omino.grid import Cell
else:
    # Each name is imported when first used, so that start-up pays only for what it needs.
    _HOMES = {
        "api.checking": ("Check", "check"),
        "api.making": ("Made", "generate"),
        "api.parsing": ("parse",),
        "api.proving": ("Count", "Proof", "count", "solve"),
        "api.reasoning": ("Explanation", "Hint", "HintKind", "Step", "explain", "grade", "hint"),
        "api.rendering": ("render",),
        "api.setting": ("Diagnosis", "Repair", "diagnose"),
        "engine.ambiguity": ("Varying",),
        "engine.conflicts": ("Conflict",),
        "engine.givens": ("Given",),
        "api.writing": ("write",),
        "engine.proof": ("Status",),
        "engine.puzzle": ("Puzzle", "Violation"),
        "engine.technique": ("Grade",),
        "grid": ("Cell",),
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
