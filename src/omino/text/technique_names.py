"""What people call each technique. Code knows one only by its id, so a name is free to change."""

from omino.core.words import sentence
from omino.languages.catalogue import ENGLISH, catalogue_of
from omino.languages.messages import say, spoken


def technique_name(technique_id: str) -> str:
    return say(f"technique-{technique_id}")


def technique_title(technique_id: str) -> str:
    """The name, where it opens a line."""
    return sentence(technique_name(technique_id))


def technique_heading(technique_id: str) -> str:
    """A hint is headed by plain words where a name means nothing until its lesson has been read."""
    plain = f"heading-{technique_id}"
    return say(plain) if plain in spoken() else technique_name(technique_id)


def english_name(technique_id: str) -> str:
    """What programs get as a step's `technique`, in every language."""
    return str(catalogue_of(ENGLISH).pattern(f"technique-{technique_id}"))
