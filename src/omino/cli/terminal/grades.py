"""The words that `explain` and `grade` both use for how far the techniques got."""

from collections.abc import Mapping

from omino.languages.messages import Message, listing, say
from omino.languages.names import grade_name


def steps_taken(tiers: Mapping[str, int]) -> Message:
    """Such as "12 steps: 9 easy and 3 medium"."""
    used = (
        say("explain-steps-of-tier", count=count, tier=grade_name(tier))
        for tier, count in tiers.items()
        if count
    )
    return Message("explain-steps", count=sum(tiers.values()), tiers=listing(used))
