"""What a call takes and gives, and checked reading of its fields."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, TypeVar

from omino.core.errors import OptionError
from omino.core.grid import Cell, Edge, Grid, edge_between
from omino.languages.messages import Message

Request = Mapping[str, Any]
Reply = dict[str, Any]

_T = TypeVar("_T")
_KINDS: dict[type, str] = {
    str: "text",
    int: "a whole number",
    bool: "true or false",
    list: "a list",
    dict: "an object",
}
# A person types these, and knows nothing of a request's fields.
_TYPED = {
    "number": Message("refusal-no-number"),
    "width": Message("refusal-width"),
    "height": Message("refusal-height"),
}


class FieldError(OptionError):
    """A field is missing, or holds the wrong kind of value."""


class Call(NamedTuple):
    """A `long` call may search, so it runs apart from moves and can be cancelled.

    Nobody waits for a `background` one, so it runs apart from the other long calls too.
    """

    run: Callable[[Request], Reply]
    long: bool = False
    background: bool = False


def field(request: Request, name: str, kind: type[_T]) -> _T:
    value = request.get(name)
    if type(value) is not kind:
        typed = _TYPED.get(name)
        raise FieldError(typed or f"the field {name!r} must be {_KINDS[kind]}")
    return value


def optional(request: Request, name: str, kind: type[_T]) -> _T | None:
    return None if request.get(name) is None else field(request, name, kind)


def cell_in(grid: Grid, value: object) -> Cell:
    if (
        isinstance(value, list)
        and len(value) == 2
        and all(type(number) is int for number in value)
        and Cell(*value) in grid
    ):
        return Cell(*value)
    raise OptionError(f"{value!r:.40} is not a cell of this grid")


def cells_in(grid: Grid, request: Request, name: str) -> tuple[Cell, ...]:
    return tuple(cell_in(grid, value) for value in optional(request, name, list) or ())


def entries_in(grid: Grid, request: Request, name: str) -> list[tuple[Cell, int]]:
    """A field that lists `[row, col, value]`."""
    entries = []
    for entry in optional(request, name, list) or ():
        if not isinstance(entry, list) or len(entry) != 3 or type(entry[2]) is not int:
            raise OptionError(f"an entry is [row, col, value], not {entry!r:.30}")
        entries.append((cell_in(grid, entry[:2]), entry[2]))
    return entries


def edge_in(grid: Grid, value: object) -> Edge:
    if isinstance(value, list) and len(value) == 2:
        one, other = (cell_in(grid, end) for end in value)
        if other in grid.neighbours(one):
            return edge_between(one, other)
    raise OptionError(f"{value!r:.40} is not an edge of this grid")
