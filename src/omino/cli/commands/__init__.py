"""The commands. Each is the module of its name, which is imported only when it is asked for."""

from argparse import ArgumentParser, Namespace
from importlib import import_module
from typing import Protocol, cast

SUMMARIES = {
    "generate": "make puzzles, each proved to have one answer",
    "compose": "finish a draft: number a pattern, or add clues to your arrows",
    "solve": "find an answer and prove whether it is the only one",
    "count": "count answers",
    "check": "list every rule that an attempt breaks",
    "hint": "name a mistake, or else the easiest next step",
    "explain": "walk through the whole solution, as text or a web page",
    "grade": "say how hard puzzles are",
    "convert": "rewrite puzzles in another format, without solving",
    "render": "draw a puzzle, its position or its answer",
    "book": "lay out a book or worksheets as PDF",
    "daily": "write a dated puzzle, answer and panel for each day",
    "play": "play, learn and set puzzles in your browser",
    "site": "write the app as static files, for any web host",
    "completion": "print a script that lets a shell complete commands and options",
}


class Command(Protocol):
    """What each command's module holds."""

    SUCCESS: str
    """The end of the sentence "The exit code is 0 when"."""
    EXAMPLES: tuple[str, ...]
    """Arguments, to show in the command's help."""

    def add_flags(self, command: ArgumentParser) -> None: ...

    def run(self, flags: Namespace) -> int:
        """Do the work, and return the exit code."""


def command_named(name: str) -> Command:
    return cast(Command, import_module(f"{__name__}.{name}"))
