"""The parser, and the form that every command's help takes."""

import argparse
import textwrap
from collections.abc import Container
from typing import NoReturn

from omino.cli.commands import SUMMARIES, command_named
from omino.core.errors import OptionError
from omino.version import __version__


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise OptionError(f"{message[:300]} (see '{self.prog} --help')")


def flags_in(arguments: list[str]) -> argparse.Namespace:
    """Only the command that is named is imported, so that it starts quickly."""
    named = [word for word in arguments if word in SUMMARIES][:1]
    flags, unknown = parser(named).parse_known_args(arguments or ["--help"])
    if unknown:
        # argparse would point to the top help, which lists no command's options.
        _Parser(f"omino {flags.command}").error(f"unrecognized arguments: {' '.join(unknown)}")
    return flags


def parser(wanted: Container[str] = SUMMARIES) -> argparse.ArgumentParser:
    """It lists every command, but knows the options only of those that are `wanted`."""
    root = _Parser(
        prog="omino",
        description="Make, prove and explain Evolomino and Fillomino puzzles.",
        epilog=_examples("generate evolomino", "solve fillomino/4/1/3h1", "generate --help"),
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    root.add_argument("--version", action="version", version=f"omino {__version__}")
    commands = root.add_subparsers(dest="command", metavar="COMMAND", required=True)
    for name, summary in SUMMARIES.items():
        added = commands.add_parser(
            name,
            help=summary,
            formatter_class=argparse.RawDescriptionHelpFormatter,
            allow_abbrev=False,
        )
        if name in wanted:
            _fill_in(added, name)
    return root


def _fill_in(added: argparse.ArgumentParser, name: str) -> None:
    command, summary = command_named(name), SUMMARIES[name]
    added.description = textwrap.fill(
        f"{summary[0].upper()}{summary[1:]}. The exit code is 0 when {command.SUCCESS}.", 78
    )
    added.epilog = _examples(*(f"{name} {example}" for example in command.EXAMPLES))
    added.set_defaults(uses_position=False, jobs=None, scheduler=None, lang=None)
    command.add_flags(added)


def _examples(*examples: str) -> str:
    return "examples:\n" + "\n".join(f"  omino {example}".rstrip() for example in examples)
