"""Options as values, for those that a TOML file may hold as well as a flag."""

import argparse
from collections.abc import Callable
from typing import Any, NamedTuple

from omino.cli.values import address, positive


class Option(NamedTuple):
    """`types` are what a TOML file may hold for it. A list is read as its items with commas."""

    name: str
    metavar: str
    help: str
    read: Callable[[str], Any] = str
    types: tuple[type, ...] = (str,)

    @property
    def key(self) -> str:
        return self.name.replace("-", "_")


WORKERS = (
    Option("jobs", "N", "use N processes; the output is the same (default 1)", positive, (int,)),
    Option("scheduler", "ADDRESS", "use the workers of this Dask scheduler", address),
)


def add_group(command: argparse.ArgumentParser, title: str, options: tuple[Option, ...]) -> None:
    add = command.add_argument_group(title).add_argument
    for name, metavar, help, read, types in options:
        if types == (bool,):
            add(f"--{name}", action=argparse.BooleanOptionalAction, help=help)
        else:
            add(f"--{name}", metavar=metavar, type=read, help=help)
