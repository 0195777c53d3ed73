"""What a title says of the rules of its puzzle."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from omino.genres.names import BUILT, OTHER_GENRES, PLAIN, SOME_VARIANT, VARIANTS, Name

_LONGEST = 300
# A Japanese title has its own brackets and commas.
_HALF_WIDTH = str.maketrans("（）［］、，：；", "()[],,:;")
_ADDRESS = re.compile(r"//|/\d+/|%2F|/v:|\d[:#]\w{3}")
# These words label a puzzle, and say nothing of its rules.
_LABELS = (
    "puzzles?|problem|grid|example|numbers?|no|nr|page|level|day|week|part|type|genre|title|name"
    "|rules?|info|size|x|by .*|very|easy|medium|hard|harder|expert|tricky|small|large|giant"
    "|beginners?|difficulty?|standard|classic|normal|regular|plain|original|draft|copy|daily"
    "|today|s|the|a|of|for|to|with|mit|(?:mon|tues|wednes|thurs|fri|satur|sun)day|january|february|march"
    "|april|may|june|july|august|september|october|november|december|rätsel|aufgabe|leicht"
    "|mittel|schwer|solutions?|answers?|edition|version|v|sehr|extrem|tagesrätsel"
    "|(?:今日の)?問題|初級|中級|上級|超?難問|第|問"
)
# "Sudoku Weekly" names only where the puzzle was printed.
_PUBLICATION = r"\W*(?:weekly|monthly|magazine|times|book|club|fans?|world|champion|grand prix)"
_SOLUTION = (
    "(?:solutions?|answers?)(?: (?:key|sheet|grid))?|solved|l(?:ö|oe)sung(?:en)?|auflösung"
    "|soluci[oó]n(?:es)?|soluzion[ei]|solução|oplossing(?:en)?|решение|ответы?|解答|答え|正解"
)
_MORE_RULES = (
    r"(?:extra|additional|special|new) (?:rule|constraint)s?|twist\b"
    r"|rules\b.*\b(?:also|additionally|in addition|except|but|plus)\b"
)
_STATED = re.compile(
    r"(?:^variant |\bvaria(?:nte?s?|tion)(?: \d+x\d+)?\s*[:=])\W*(?!none)(\w.*)", re.I
)
# After one of these words, a variant's name means another rule, as in "No Odds".
_ALTERED = re.compile(
    r"(?<![a-z])(?:no[nt]?|never|anti|without|almost|semi|half|mirror|line|nicht|keine?|ohne)"
    r"[\s_‐–-]{1,3}$",
    re.I,
)
_AND = re.compile(r"[\s_,;&+/-]*(?:and|und|plus)?[\s_-]*", re.I)

# A name's id, and where it stands in a title.
_Found = tuple[str, re.Match[str]]


class Naming(NamedTuple):
    """The words of a title that bear on the rules."""

    genre: str | None = None
    """The name of the genre of ours that it mentions."""
    variants: tuple[tuple[str, str], ...] = ()
    """The id of each variant, and its spelling here."""
    other_genre: str | None = None
    unknown: str | None = None
    """Words that may name a variant, or may be just a name."""

    def joined(self, later: "Naming") -> "Naming":
        """What two lines of one title say together. The second takes nothing back."""
        return Naming(
            later.genre or self.genre,
            (*self.variants, *(one for one in later.variants if one[0] not in dict(self.variants))),
            self.other_genre or later.other_genre,
            self.unknown or later.unknown,
        )


def naming_in(title: str) -> Naming:
    """What a line says, apart from any links in it."""
    title = title.translate(_HALF_WIDTH)
    if _ADDRESS.search(title):
        # The commas between a link's own variants do not end the link.
        title = re.sub(r"/v:[\w,-]+", "/v:", title)
        if not re.search(r"[\s,;|\[>]", title):
            return Naming()
        words = re.split(r'([\s,;|"<>()\[\]]|http)', title, maxsplit=_LONGEST)
        title = "".join(word for word in words if word != "http" and not _ADDRESS.search(word))
    return _naming_in(title[:_LONGEST]) if re.search(r"[^\W\d_]{2}", title) else Naming()


def variant_spelled(spelling: str) -> str | None:
    """The name of the built variant that some words mean, and nothing more, as "Snake Pit" does."""
    if any(spelling == name.id for name in BUILT):
        return spelling
    plain = "|".join(name.spellings for name in PLAIN)
    words = _pattern(plain).sub("", spelling[:_LONGEST]).strip(" -_")
    for name in BUILT:
        if _pattern("|".join(filter(None, name))).fullmatch(words):
            return name.id
    return None


def variants_listed(words: str) -> tuple[tuple[str, str], ...]:
    """The variants in a list of them. Every word counts there, so an unknown one is a variant."""
    start = words[:_LONGEST]
    sure, everyday, _ = _names_in(start)
    found = [*sure, *everyday]
    rest = _blanked(start, [*found, *_found(PLAIN, "spellings", start)])
    spelled = [_spelled(name, one, one[0]) for name, one in found if name != SOME_VARIANT.id]
    is_known = is_label(re.sub("(?i)none", "", rest)) and start == words
    return (*spelled, *[(SOME_VARIANT.id, start.strip())] * (not is_known))


def is_label(words: str) -> bool:
    """Whether words only number or grade a puzzle, as "Puzzle 12 (hard)" does."""
    return not re.search(r"[^\W\d_]", _pattern(_LABELS).sub("", words[:_LONGEST]))


def names_a_solution(title: str) -> bool:
    return bool(_pattern(_SOLUTION).search(title[:_LONGEST]))


def is_solution_label(title: str) -> bool:
    """Whether a title says "Solution", and no more than which one it is."""
    ours = "|".join(name.spellings for name in (*PLAIN, *BUILT))
    rest = _pattern(f"{_SOLUTION}|{ours}").sub("", title[:_LONGEST])
    return names_a_solution(title) and is_label(rest)


@lru_cache(maxsize=64)
def _naming_in(title: str) -> Naming:
    # In "CheckeredFillomino", a capital starts a word.
    title = re.sub("(?<=[a-z]{3})(?=[A-Z][a-z]{2})", " ", title)
    title = re.sub(r"(?i)\b(?:no|not a) variants?\b", "", title)
    genre, ours = next(_found(PLAIN, "spellings", title), (None, None))
    variants, everyday, others = _names_in(title)
    stated, other = _STATED.search(title), None
    if subject := ours or (variants[0][1] if variants else None):
        # In "Shikaku Fillomino", the other genre's name is that of a variant.
        others = [one for one in others if all(one[1].span() != x.span() for _, x in everyday)]
        rest = _blanked(title, [*variants, *everyday, *others])
        variants += [one for one in everyday + others if _qualifies(one[1], subject, rest)]
        unknown = _asides(subject, _blanked(title, variants))
    else:
        named = [one for _, one in others if not _is_publication(one)]
        named += [one for _, one in _found(OTHER_GENRES, "words", title) if _is_alone(one)]
        other = named[0][0] if named else None
        unknown = [one[0] for _, one in everyday if _is_alone(one) and not stated]
        unknown += re.findall(r"(?i)^\W*(?:type|genre): *(.+)", title)
    spelled = [_spelled(name, found, _with_genre(found, ours)) for name, found in variants]
    listed = variants_listed(stated[1]) if stated else ()
    if len(spelled) + len(listed) > 1:
        # In "Checkered Fillomino variant", the last word adds no rule.
        spelled = [one for one in spelled if one[0] != SOME_VARIANT.id] or spelled * (not listed)
    if _pattern(_MORE_RULES).search(title):
        unknown = [title]
    doubtful = next((words.strip(" ,") for words in unknown if not is_label(words)), None)
    return Naming(genre, (*spelled, *listed), other, doubtful)


def _names_in(title: str) -> tuple[list[_Found], list[_Found], list[_Found]]:
    """The sure names of variants, the everyday words outside those, and the other genres."""
    sure = list(_found(VARIANTS, "spellings", title))
    rest = _blanked(title, sure)
    words = _found(VARIANTS, "words", title)
    everyday = [(name, one) for name, one in words if rest.startswith(one[0], one.start())]
    return sure, everyday, list(_found(OTHER_GENRES, "spellings", title))


def _blanked(title: str, names: Sequence[_Found]) -> str:
    """The title with spaces in place of these names, and of any "and" or comma between two."""
    signs, end = list(title), None
    for start, stop in sorted(found.span() for _, found in names):
        first = end if end and _AND.fullmatch(title[end:start]) else start
        signs[first:stop], end = " " * len(signs[first:stop]), stop
    return "".join(signs)


def _spelled(name: str, found: re.Match[str], spelling: str) -> tuple[str, str]:
    if altered := _ALTERED.search(found.string, 0, found.start()):
        return f"not {name}", altered[0] + found[0]
    return name, spelling


def _asides(genre: re.Match[str], title: str) -> list[str]:
    """The words in the places where a variant's name goes: in brackets, or joined by a hyphen."""
    before, after = title[: genre.start()], title[genre.end() :]
    joined = re.findall(r"\S+(?=-$)", before) + re.findall(r"^-(\S+)", after)
    return joined + re.findall(r"(?:[(\[]|^ *;)([^)\]]+)", after)


def _qualifies(word: re.Match[str], genre: re.Match[str], title: str) -> bool:
    """Whether a word is said of the genre, as in "Liar Fillomino" or "Fillomino 3 (hard, Liar)".

    Other names are blanked in `title`, so that they do not stand between the two.
    """
    if _is_publication(word) or (word.start() < genre.end() and genre.start() < word.end()):
        return False
    if word.end() <= genre.start():
        return not re.search(r"[^\W_]|[,;|&]", title[word.end() : genre.start()])
    between, after = _ALTERED.sub("", title[genre.end() : word.start()]), title[word.end() :]
    if brackets := re.search(r"[(\[][^)\]]*$", between):
        between = re.split(r"[,;+&/]", brackets[0])[-1]
    is_last = brackets or is_label(re.split(r"(?i)[^\w\s]|varia", after)[0])
    is_about_it = is_label(between) and not re.search(r"(?i)\b(?:for|of|by)\b", between)
    return bool(is_last and is_about_it and not re.match(r"(?i)\s*[:=]\s*(?:none|standard)", after))


def _is_alone(word: re.Match[str]) -> bool:
    return is_label(f"{word.string[: word.start()]} {word.string[word.end() :]}")


def _is_publication(word: re.Match[str]) -> bool:
    return bool(re.match(_PUBLICATION, word.string[word.end() :], re.I))


def _with_genre(word: re.Match[str], genre: re.Match[str] | None) -> str:
    """A variant's name as a message quotes it."""
    if not genre or not _qualifies(word, genre, word.string):
        return word[0]
    text = word.string[min(word.start(), genre.start()) : max(word.end(), genre.end())]
    return (
        text + ")" * (text.count("(") - text.count(")")) + "]" * (text.count("[") > text.count("]"))
    )


def _found(names: Sequence[Name], kind: str, title: str) -> Iterator[_Found]:
    """Each name in a title, with its id. One search comes first, as most titles hold none."""
    spelled = {name.id: getattr(name, kind) for name in names if getattr(name, kind)}
    for found in _pattern("|".join(spelled.values())).finditer(title):
        yield next(id for id, one in spelled.items() if _pattern(one).fullmatch(found[0])), found


@lru_cache(maxsize=256)
def _pattern(spellings: str) -> re.Pattern[str]:
    """Whole words only. It is compiled when first needed, as most texts have no title."""
    spaced = re.sub(r" (?![^\[]*\])", r"[\\s_‐–-]{0,3}", spellings)
    return re.compile(rf"(?<![a-zß-ÿ])(?:{spaced})(?![a-zß-ÿ])", re.I)
