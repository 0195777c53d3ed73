"""Turning declared options into flags."""

from argparse import Action, ArgumentError, ArgumentParser, BooleanOptionalAction, Namespace
from collections.abc import Callable, Iterable
from typing import Any

from omino.cli.values import address, argument_type
from omino.core.options import FlagOption, Option
from omino.core.words import listed
from omino.genres import GENRES
from omino.genres.fillomino.generator.options import VARIANT
from omino.workers.options import JOBS


class _AddressOption(Option):
    def parsed(self, text: str) -> str:
        return address(text)


class _Once(Action):
    """Keeping only the last of several would quietly drop a rule, and give another puzzle."""

    def __call__(
        self, _: ArgumentParser, flags: Namespace, value: object, __: str | None = None
    ) -> None:
        if vars(flags)[self.dest] is not None:
            raise ArgumentError(self, "give it once, with commas between the names")
        vars(flags)[self.dest] = value


SCHEDULER = _AddressOption("scheduler", "use the workers of this Dask scheduler", metavar="ADDRESS")
WORKERS = (JOBS, SCHEDULER)


def add_group(
    command: ArgumentParser, title: str, options: Iterable[Option], *, negatable: bool = False
) -> None:
    """Each is None unless it is given. With `negatable`, a switch has a `--no-` form too."""
    add = command.add_argument_group(title).add_argument
    for option in options:
        add_option(add, option, negatable=negatable)


def add_option(add: Callable[..., Action], option: Option, *, negatable: bool = False) -> None:
    flag = f"--{option.dashed}"
    if isinstance(option, FlagOption):
        switch = BooleanOptionalAction if negatable else "store_true"
        add(flag, action=switch, default=None, help=option.help)
    else:
        read = argument_type(option.parsed)
        store = _Once if option.name == VARIANT.name else "store"
        action = add(flag, action=store, metavar=option.metavar, type=read, help=option.help)
        # Completion offers these. The parser does not check them, for they differ by genre.
        vars(action)["offered"] = option.offered


def add_genre(command: ArgumentParser) -> None:
    names = [genre.name for genre in GENRES]
    action = command.add_argument("genre", metavar="GENRE", help=listed(names, "or"))
    vars(action)["offered"] = lambda: names


def given_values(flags: Namespace, options: Iterable[Option]) -> dict[str, Any]:
    values = {option.name: vars(flags)[option.name] for option in options}
    return {name: value for name, value in values.items() if value is not None}
