"""Which genre a link says that it is. Its marks cannot tell Fillomino from Nurikabe."""

import re
from collections.abc import Sequence
from typing import Any

from omino.core.errors import FormatError
from omino.formats import other_rules
from omino.genres import GENRES
from omino.genres.parts.genre import Genre
from omino.genres.titles import Naming, naming_in

# These tags change how Penpa+ behaves, or say where a puzzle is from.
_NO_GENRE = ("noconflict", "non-alphanumeric", "puzzlehunt")
_OURS = {name: genre for genre in GENRES for name in (genre.name, *genre.formats.link_names)}
_RULES_OF = re.compile(r"(?:standard|normal|classic|regular) ([\w ]{1,30}?) rules", re.I)
_OPENING = 300


def genre_named_by(tags: Sequence[str], title: str, rules: str) -> Genre[Any] | None:
    """Raise FormatError if a tag names another genre."""
    if other := next((tag for tag in tags if tag not in _OURS and tag not in _NO_GENRE), None):
        raise FormatError(
            f"the Penpa+ link is tagged {other[:40]!r}, a genre that omino does not know"
        )
    # Penpa+ drops a tag that it does not know when it saves, so the words may be all that is left.
    named = re.search("|".join(_OURS), " ".join([*tags, rules[:_OPENING], title]).lower())
    return _OURS[named[0]] if named else None


def rules_named_by(title: str, rules: str, genre: Genre[Any]) -> Naming:
    """What the title and the opening of the rules name. Raise FormatError if omino lacks it."""
    is_ours = rules.startswith(genre.penpa().rules)
    in_title = naming_in(title)
    # Under the rules that omino wrote, a title such as "Cave" is only a name.
    in_title = in_title._replace(other_genre=None) if is_ours else in_title
    in_rules = naming_in(_RULES_OF.sub(r"\1:", "" if is_ours else rules[:_OPENING]))
    for naming, holder in ((in_title, "title"), (in_rules, "rules text")):
        if refusal := other_rules.refusal_of(naming, holder, genre):
            raise refusal
    return in_title.joined(in_rules._replace(unknown=None))
