"""puzz.link links. The genres read and write their bodies; `Puzzle.url` is the link we write."""

import re
from collections.abc import Iterator

from omino.engine.puzzle import Puzzle
from omino.errors import FormatError, OminoError, OptionError, PuzzleError
from omino.formats.entry import BadEntry, Entry
from omino.formats.lines import Line, Lines
from omino.genres import GENRES, genre_named
from omino.grid import LARGEST_SIDE, Grid
from omino.words import listed

_NAMES = "|".join(name for genre in GENRES for name in (genre.name, *genre.link_names))

# What can stand around a link in a sentence, a table, HTML or Markdown, and never inside one.
_WORD = re.compile(r"""[^\s<>"'`)\],;|“”‘’]+""")
_LINK = re.compile(rf"\?(?:[\w=-]{{1,80}}&){{0,9}}\w{{1,40}}/|^[(\[]?(?:{_NAMES})\w{{0,5}}/", re.I)
_BARE_LINK = re.compile(r"(?:https?://\S+|[a-z]\w*/\d+/\d+(?:/\S*)?)", re.I)


def opens(line: Line, lines: Lines) -> bool:
    return bool(_BARE_LINK.fullmatch(line.text.strip())) or any(_links_in(line.text))


def read(line: Line, lines: Lines) -> Iterator[Entry | BadEntry]:
    """Each link on a line. Markdown may show the same link twice, which counts once."""
    text = line.text.strip()
    found = list(_links_in(text))
    ends = {match[0].lstrip("(["): match.end() for match in found} if found else {text: len(text)}
    for link, end in ends.items():
        try:
            if re.search(r"/\d+/\d+/?$", link) and re.match(r"[\s,;|]+\w+$", text[end:]):
                raise FormatError("the link breaks off after its size: remove the gap in it")
            yield Entry(line.number, read_link(link) if link == text else _read_in_prose(link))
        except OminoError as error:
            yield BadEntry(line.number, error)


def read_link(link: str) -> Puzzle:
    """The puzzle in one link, with or without its page."""
    name, *parts = _path(link).removesuffix("/").split("/")
    name = re.sub("_(edit|play)$", "", name.lower())
    if name.startswith("pzprv3"):
        raise FormatError("this link holds a pzprv3 file, which omino cannot read yet")
    try:
        genre = genre_named(name)
    except OptionError:
        known = listed(genre.name for genre in GENRES)
        raise FormatError(f"the link is for {name!r:.40}, but omino knows only {known}") from None
    if parts and parts[0].startswith("v:"):
        raise FormatError(
            "the link is marked 'v:', so its puzzle has extra rules that the link does not hold;"
            " remove that part to read it under the plain rules"
        )
    flags = parts.pop(0) if parts and parts[0].isalpha() else ""
    if len(parts) < 2:
        raise FormatError("the link ends before its width and height, so it was probably cut")
    grid = Grid(_side("width", parts[0]), _side("height", parts[1]))
    puzzle: Puzzle = genre.read_link(grid, flags, "/".join(parts[2:]))
    return puzzle


def _links_in(text: str) -> Iterator[re.Match[str]]:
    return (word for word in _WORD.finditer(text) if _LINK.search(word[0]))


def _read_in_prose(link: str) -> Puzzle:
    link = link.rstrip("!?:")
    try:
        return read_link(link)
    except FormatError:
        # A last "." is a `?` clue if the grid has a cell left for it, and else a full stop.
        if not link.endswith("."):
            raise
        return read_link(link[:-1])


def _path(link: str) -> str:
    """What follows the page, without display options before it or tracking after it."""
    page, mark, query = link.partition("?")
    if re.match(r"[a-z]\w*/", link, re.I) and not re.search(r"/p(\.html)?$", page):
        return link
    if not mark or not query:
        raise FormatError(f"{link!r:.60} is not a link to a puzzle: it has no '?GENRE/' part")
    query = re.sub(r"^(?:[^/&]*&)+", "", query)
    return re.sub(r"&\w+=.*", "", query)


def _side(name: str, digits: str) -> int:
    if not (digits.isascii() and digits.isdigit()):
        raise FormatError(f"the link's {name} is {digits!r:.20}, which is not a whole number")
    if len(digits) > 12:
        raise PuzzleError(f"the link's {name} is past the limit of {LARGEST_SIDE}")
    return int(digits)
