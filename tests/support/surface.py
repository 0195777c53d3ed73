"""All that programs may rely on, a line each. `python -m tests.support.surface` lists it."""

import dataclasses
import enum
import inspect

import omino
from omino.app.calls.lessons import listing
from omino.app.port import CALLS
from omino.cli.arguments import parser
from omino.genres import GENRES

_PUZZLE_MEMBERS = ("genre", "width", "height", "url", "variants", "clues")


def surface():
    return sorted({*_library(), *_command(), *_app()})


def _library():
    for name in omino.__all__:
        yield f"omino.{name}"
        value = getattr(omino, name)
        if inspect.isfunction(value):
            yield from _arguments(name, value)
        elif value is omino.Puzzle:
            puzzle = omino.parse("fillomino/1/1/1")
            yield from (f"omino.Puzzle.{one}" for one in _PUZZLE_MEMBERS if hasattr(puzzle, one))
        elif inspect.isclass(value):
            yield from (f"omino.{name}{member}" for member in _members(value))


def _arguments(name, function):
    for place, argument in enumerate(inspect.signature(function).parameters.values(), 1):
        by = "keyword" if argument.kind is argument.KEYWORD_ONLY else f"place {place}"
        default = "" if argument.default is argument.empty else f"={argument.default!r}"
        yield f"omino.{name}({argument.name}{default}) by {by}"


def _members(kind):
    if issubclass(kind, enum.Enum):
        return [f".{member.name} = {member.value!r}" for member in kind]
    if issubclass(kind, Exception):
        return [f" is a {kind.__base__.__name__}"]
    is_dataclass = dataclasses.is_dataclass(kind)
    fields = [field.name for field in dataclasses.fields(kind)] if is_dataclass else kind._fields
    named = [f".{name} at place {place}" for place, name in enumerate(fields, 1) if name[0] != "_"]
    own = [name for name, member in vars(kind).items() if isinstance(member, property)]
    for name, member in vars(kind).items():
        if inspect.isfunction(member) and kind is omino.Task:
            own.append(name)
    return named + [f".{name}" for name in own if name[0] != "_"]


def _command():
    (commands,) = (action for action in parser()._actions if action.dest == "command")
    for name, command in commands.choices.items():
        places = iter(range(1, 10))
        for action in command._actions:
            takes = {None: " VALUE", 0: "", "?": " [VALUE]", "*": " [VALUE...]"}.get(action.nargs)
            for flag in action.option_strings or [f"argument {next(places)}"]:
                yield f"$ omino {name} {flag}{' VALUE...' if takes is None else takes}"
                yield from (f"$ omino {name} {flag} {choice}" for choice in action.choices or ())


def _app():
    yield from (f"POST api/{name}" for name in CALLS)
    for genre in GENRES:
        for lesson in listing(genre):
            yield from (
                f"#/learn/{genre.name}/{slug}" for slug in (lesson["slug"], *lesson["also"])
            )


if __name__ == "__main__":
    print(*surface(), sep="\n")
