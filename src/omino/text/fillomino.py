"""How Fillomino's reasons speak. Their sentences are the messages `reason-fillomino-…`."""

from omino.core.scene import Role
from omino.languages.messages import Message
from omino.text.wording import Wording

WORDING = Wording(
    "group",
    lambda _: "number",
    variant_meanings={
        Role.ROUTE: Message("reason-key-fillomino-route"),
        Role.CENTRE: Message("reason-key-fillomino-centre"),
    },
)
