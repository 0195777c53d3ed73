"""The flags that several commands share."""

from argparse import ArgumentParser
from dataclasses import replace

from omino.cli.options import add_option
from omino.cli.values import seconds
from omino.genres.fillomino.generator.options import VARIANT
from omino.languages.option import LANG

PUZZLE_HELP = (
    "a puzz.link or Penpa+ link, a Tatham id, a file in any format, or - for standard input"
)
ROWS_HELP = "a file with the grid's rows, or -; without it, the record's 'position'"
VARIANT_HELP = "the rules of a Fillomino that does not name its own, such as all-odd,no-2x2"
PUZZLE_FORMATS = ("url", "pzprv3", "tatham", "grid", "penpa")


def add_output(command: ArgumentParser, *more_formats: str, default: str | None = "text") -> None:
    add = command.add_argument_group("output").add_argument
    formats = ["text", "json", *more_formats]
    add(
        "--format",
        type=str.lower,
        choices=formats,
        default=default,
        required=not default,
        help=f"(default {default})" if default else "the format to write",
    )
    add("--ascii", action="store_true", help="draw grids without Unicode")
    add("-o", "--output", metavar="FILE", help="write to FILE, which changes only at the end")


def add_variant(command: ArgumentParser) -> None:
    add_option(command.add_argument, replace(VARIANT, help=VARIANT_HELP))


def add_lang(command: ArgumentParser) -> None:
    add_option(command.add_argument, LANG)


def add_timeout(command: ArgumentParser) -> None:
    command.add_argument(
        "--timeout",
        metavar="S",
        type=seconds,
        default=60,
        help="seconds for each puzzle (default 60; inf for no limit)",
    )
