"""puzz.link links. The genres read and write their bodies; `Puzzle.url` is the link we write."""

import html
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from typing import Any
from urllib.parse import unquote

from omino.core.errors import FormatError, OminoError
from omino.core.grid import Grid
from omino.core.puzzle import Puzzle
from omino.formats import other_sites, pzpr, tatham
from omino.formats.entry import BadEntry, Entry
from omino.formats.lines import Lines, TextLine, plain
from omino.genres import GENRES
from omino.genres.parts.pzprv3_layers import Saved
from omino.languages.messages import Message

_NAMES = "|".join(
    [
        *(name for genre in GENRES for name in (genre.name, *genre.formats.link_names)),
        *pzpr.OF_VARIANT,
    ]
)
# The names of variants hold the only commas that can stand inside a link.
_VARIANTS = r"(?:v:[\w,-]{0,300}+/)?"
_OPTIONS = r"(?:[\w=.%+-]{1,200}+&){0,9}+"
_FILE = r"(?:v:[^/\s]{0,300}/)?pzprv3[\d.]{0,9}/"
# What can stand around a link in a sentence, a table, HTML or Markdown, and never inside one.
_INSIDE = r"""[^\s<>"'`)\],;|“”‘’«»—\u3001-\u9fff]"""
_LINK = re.compile(
    rf"""\?{_OPTIONS}(?P<file>{_FILE}(?:[^\s<>"'`)|%]*+%[^\s<>"'`)|]*|[^<>"'`)|\t]*))"""
    rf"|\?{_OPTIONS}(?P<path>[a-z]\w{{0,40}}/{_VARIANTS}{_INSIDE}*)"
    rf"|(?<![a-z\d/.-])(?P<bare>(?:{_NAMES})(?:_edit|_play)?/(?=\d|v:|[a-z]/)"
    rf"{_VARIANTS}{_INSIDE}*)",
    re.I | re.ASCII,
)
_BARE_LINK = re.compile(rf"https?://\S+|[a-z]\w*/\d+/\d+(?:/\S*)?|(?:{_NAMES})/\S*", re.I)
_ENCODED = re.compile(rf"(?:{_NAMES}|pzprv3)(?:_edit|_play)?%2F", re.I)
_BODILESS = re.compile(rf"\w+/{_VARIANTS}([a-z]/)?\d+/\d+/?", re.I)
# Each of the app's addresses that shows a puzzle ends with the same path as its link.
_APP_SCREEN = re.compile(r"(?:\?[^\s#?]*+)?#/(?:p/1|embed/1|set|learn/solution(?:/draft)?)/(?=\S)")
_BROKEN_OFF = re.compile(r"[\s,;|]+\w+$")
_SENTENCE_END = re.compile(r"$|\s+[A-Z]")


def opens(line: TextLine, lines: Lines) -> bool:
    if "/" not in line.text and "%" not in line.text and "&" not in line.text:
        return "／" in line.text and bool(_LINK.search(line.plain))
    text = _unescaped(line.text)
    if _LINK.search(text):
        return True
    return bool(_BARE_LINK.fullmatch(text)) and not tatham.opens(line, lines)


def read(line: TextLine, lines: Lines) -> Iterator[Entry | BadEntry]:
    """Each link on a line. HTML and Markdown may show the same link twice, which counts once."""
    text = _unescaped(line.text)
    is_markup = "<" in text or "](" in text
    seen = set()
    matches: list[re.Match[str] | None] = list(_LINK.finditer(text))
    for match in matches or [None]:
        if match and is_markup and (_path(match) in seen or _is_label(match)):
            continue
        seen.add(match and _path(match))
        try:
            yield Entry.of_saved(line.number, _read_in_prose(match) if match else read_saved(text))
        except OminoError as error:
            yield BadEntry(line.number, other_sites.refusal(_address(match)) or error)


def read_link(link: str) -> Puzzle:
    """The puzzle in one link, with or without the address of its site."""
    puzzle: Puzzle = read_saved(link).puzzle
    return puzzle


def read_saved(link: str) -> Saved[Any]:
    """The puzzle in one link and, if the link holds a whole pzprv3 file, the progress."""
    link = _unescaped(link)
    address, _, query = link.partition("?")
    # A body can be "p" too, but it follows a size.
    is_address = re.search(r"/p(\.html)?$|^[\w.]+\.\w+/", re.sub(r"/\d+/\d+/p$", "", address))
    if re.match(r"[a-z][\w.]*/", link, re.I) and not is_address:
        return _read_path(link)
    if refusal := other_sites.refusal(address):
        raise refusal
    if link.endswith(("#/set", "#/set/")):
        raise FormatError(Message("refusal-editor-address"))
    if not query:
        raise FormatError(Message("refusal-no-link", text=f"{link!r:.60}"))
    return _read_path(re.sub(r"^(?:[^/&]*&)+", "", query))


def _read_path(path: str) -> Saved[Any]:
    if re.match(_FILE, path, re.I):
        return pzpr.read_file(iter([unquote(path.partition("&")[0])]))
    # Sites add tracking and anchors to the links that they pass on.
    path = re.sub(r"[&?]\w{1,40}=.*|(?<!/)#.*", "", path)
    try:
        return Saved(_read_parts(path))
    except OminoError:
        # "%" also starts a large clue, so a body is decoded only if it cannot be read as it is.
        if re.search("%(2[45a-e]|3[ad]|40)", path, re.I):
            with suppress(OminoError):
                return Saved(_read_parts(unquote(path)))
        raise


def _read_parts(path: str) -> Puzzle:
    name, *parts = path.removesuffix("/").split("/")
    name = re.sub("_(edit|play)$", "", name.lower())
    genre = pzpr.genre_in("link", name)
    if variants := pzpr.variants_in("link", parts[0] if parts else "", genre):
        del parts[0]
    flags = parts.pop(0) if parts and parts[0].isalpha() else ""
    if len(parts) < 2:
        raise FormatError(Message("refusal-link-no-size"))
    grid = Grid(pzpr.side_in("link", "width", parts[0]), pzpr.side_in("link", "height", parts[1]))
    body = "/".join(parts[2:])
    puzzle: Puzzle = genre.formats.read_link(grid, flags, body, name, variants)
    return puzzle


@lru_cache(maxsize=2)
def _unescaped(text: str) -> str:
    """Undo what HTML, Markdown and redirecting sites do to a link."""
    text = re.sub(r"&#?\w{1,8};", lambda entity: html.unescape(entity[0]), plain(text).strip())
    text = re.sub(r"\\([_*+.$/-])", r"\1", text)
    text = _APP_SCREEN.sub("?", text)
    if not _ENCODED.search(text):
        return text
    return re.sub(r"\S+", lambda word: _decoded(word[0]), text)


def _decoded(word: str) -> str:
    if not _ENCODED.search(word):
        return word
    # A site that takes the link for a form's field ends it with "=". A file keeps its spaces coded.
    return unquote(re.sub("=(?=&|$)", "", word)).replace(" ", "%20")


def _path(match: re.Match[str]) -> str:
    return match["file"] or match["path"] or match["bare"]


def _address(match: re.Match[str] | None) -> str:
    """The whole address that a match is the end of."""
    return match.string[max(0, match.start() - 300) : match.end()].split()[-1] if match else ""


def _is_label(match: re.Match[str]) -> bool:
    """Whether this is the shown text of a Markdown link, which is often cut short."""
    text, end = match.string, match.end()
    return text.startswith("](", end) and bool(_LINK.search(text, end, end + 300))


def _read_in_prose(match: re.Match[str]) -> Saved[Any]:
    path, text = _path(match).rstrip(), match.string
    before = text[max(0, match.start() - 300) : match.start()]
    if _BODILESS.fullmatch(path) and _BROKEN_OFF.match(text, match.end()):
        raise FormatError(Message("refusal-link-gap"))
    emphasis = "".join(sign for sign in "*_~" if sign in before)
    trimmed = path.rstrip("!?:" + emphasis)
    first, *shorter = _without_stops(trimmed, emphasis)
    is_alone = not (re.search(r"\s", before) or emphasis) and match.end() == len(text)
    if is_alone and _BODILESS.fullmatch(trimmed.rstrip(".")):
        return _read_path(path)  # Punctuation alone is a garbled body, not an empty one.
    try:
        saved = _read_path(first)
    except FormatError:
        for candidate in shorter:
            with suppress(FormatError):
                return _read_path(candidate)
        raise
    in_sentence = re.search(r"\w\W*\s", before) and _SENTENCE_END.match(text, match.end())
    if in_sentence and path.endswith(".") and not match["file"] and "&" not in path:
        raise FormatError(
            "the last '.' can be read two ways: as a '?' clue, or as a full stop after a link"
            " that is blank or cut short; if it is a clue, put a '/' after it"
        )
    return saved


def _without_stops(path: str, emphasis: str) -> Iterator[str]:
    """The path, and then without each closing dot, which may be a full stop and not a `?` clue."""
    yield path
    for dropped in range(3):
        if not path.endswith((".", "…")):
            return
        is_ellipsis = dropped > 0 or path.endswith("…")
        path = path[:-1].rstrip("!?" + emphasis)
        if not (is_ellipsis and _BODILESS.fullmatch(path)):
            yield path
