"""How one genre speaks."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from omino.core.scene import Role
from omino.languages.messages import Message


@dataclass(frozen=True)
class Wording:
    noun: str
    """What a lettered thing is, as messages choose by it: block or group."""
    entry: Callable[[int], str]
    """The kind of entry that a value is, as messages choose by it: empty, square or number."""
    meanings: Mapping[Role, Message] = field(default_factory=dict)
    """What the key says of the marks that only this genre has, or that it has its own words for."""
    variant_meanings: Mapping[Role, Message] = field(default_factory=dict)
    """More `meanings`, for the marks that only a puzzle with variants has."""
