"""How Evolomino's reasons speak. Their sentences are the messages `reason-evolomino-…`."""

from omino.core.scene import Role
from omino.languages.messages import Message
from omino.text.wording import Wording

_MEANINGS = {
    Role.HATCH: Message("reason-key-evolomino-obstacle"),
    Role.ROOM_SHADE: Message("reason-key-evolomino-room"),
    Role.GHOST_OUTLINE: Message("reason-key-evolomino-ghost"),
    Role.ROUTE: Message("reason-key-evolomino-route"),
    Role.GOAL: Message("reason-key-evolomino-goal"),
    Role.COUNT: Message("reason-key-evolomino-count"),
    Role.EXTRA: Message("reason-key-evolomino-extra"),
    Role.FIGURE_SQUARE: Message("reason-key-evolomino-figure"),
    Role.SUPPOSED_NUMBER: Message("reason-key-evolomino-supposed"),
    Role.SUPPOSED_DOT: Message("reason-key-evolomino-supposed-empty"),
    Role.BOUND_TAG: Message("reason-key-evolomino-bound"),
}

WORDING = Wording("block", lambda value: "square" if value else "empty", _MEANINGS)
