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
# Without one of our genres beside it, this tag means a Sudoku.
_OF_SUDOKU = "nonconsecutive"
_OURS = {name: genre for genre in GENRES for name in (genre.name, *genre.formats.link_names)}
_RULES_OF = re.compile(r"(?:standard|normal|classic|regular) ([\w ]{1,30}?) rules", re.I)
_OPENING = 300


def genre_named_by(tags: Sequence[str], title: str, rules: str) -> Genre[Any] | None:
    """Raise FormatError if a tag names another genre."""
    for tag in tags:
        is_variant = naming_in(tag).variants and (tag != _OF_SUDOKU or _OURS.keys() & tags)
        if not (tag in _OURS or tag in _NO_GENRE or is_variant):
            raise FormatError(
                f"the Penpa+ link is tagged {tag[:40]!r}, a genre that omino does not know"
            )
    # Penpa+ drops a tag that it does not know when it saves, so the words may be all that is left.
    named = re.search("|".join(_OURS), " ".join([*tags, rules[:_OPENING], title]).lower())
    return _OURS[named[0]] if named else None


def rules_named_by(tags: Sequence[str], title: str, rules: str, genre: Genre[Any]) -> Naming:
    """What the tags, the title and the rules' opening name. Raise FormatError if omino lacks it."""
    in_title = naming_in(title)
    if rules.startswith(genre.penpa().rules):
        # Under the rules that omino wrote, a title such as "Cave" is only a name.
        in_title, rules = in_title._replace(other_genre=None), genre.penpa().added_rules(rules)
    in_rules = naming_in(_RULES_OF.sub(r"\1:", rules[:_OPENING]))
    in_tags = Naming(None, tuple(one for tag in tags for one in naming_in(tag).variants))
    for naming, holder in ((in_title, "title"), (in_rules, "rules text"), (in_tags, "tag")):
        if refusal := other_rules.refusal_of(naming, holder, genre):
            raise refusal
    return in_title.joined(in_rules._replace(unknown=None)).joined(in_tags)
