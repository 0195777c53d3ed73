"""puzzle-draw's .pzl files, which are YAML."""

import re
from collections.abc import Iterator
from dataclasses import replace
from textwrap import dedent
from typing import Any

from omino.core.errors import FormatError, OminoError
from omino.formats import other_rules
from omino.formats.entry import BadEntry, Entry, credits
from omino.formats.lines import LONGEST_TEXT, TOO_LONG, Lines, TextLine, plain
from omino.formats.typed import cells
from omino.formats.typed.clues import entry_of, grid_of
from omino.formats.typed.runs import MOST_ROWS

_FILE = "puzzle-draw file"
_KEY = re.compile(r"""["']?([a-z][\w-]{0,40})["']?\s*:(?:\s.*)?""", re.ASCII)
# Plain words over a typed grid may look like keys, but have no block or mapping under `puzzle`.
_PUZZLE = re.compile(
    r"""^["']?puzzle["']? *:\s+(?:[&!]\S+\s+)?(?:\|.*\n |".*\\n|[*{]|(?:#.*\s+)?["']?\w+["']?:)""",
    re.M,
)
_MOST_KEYS = 30


def opens(line: TextLine, lines: Lines) -> bool:
    if not _KEY.fullmatch(line.plain):
        return False
    taken = _take_document(line, lines)
    lines.put_back(taken[1:])
    return bool(_PUZZLE.search(_text(taken)))


def read(first: TextLine, lines: Lines) -> Iterator[Entry | BadEntry]:
    try:
        yield _entry(first.number, _mapping(_composed(_take_document(first, lines))))
    except OminoError as error:
        yield BadEntry(first.number, error)


def _take_document(first: TextLine, lines: Lines) -> list[TextLine]:
    """Up to a line that is not YAML, or whose key starts the next puzzle by coming again."""
    taken, keys, margin = [first], {first.plain.partition(":")[0]}, _indent(first)
    while (line := lines.peek()) and len(taken) < MOST_ROWS and len(keys) < _MOST_KEYS:
        if _indent(line) <= margin and not line.plain.startswith(("#", "- ")):
            if not _KEY.fullmatch(line.plain) or (key := line.plain.partition(":")[0]) in keys:
                break
            keys.add(key)
        taken.append(next(lines))
    return taken


def _text(taken: list[TextLine]) -> str:
    return dedent("\n".join(plain(line.text).expandtabs().rstrip() for line in taken))


def _composed(taken: list[TextLine]) -> Any:
    """YAML's nodes keep 0102 as it was typed, and an alias among them is never copied out."""
    import yaml

    if len(text := _text(taken)) > LONGEST_TEXT:
        raise FormatError(TOO_LONG)
    try:
        return yaml.compose(text, yaml.SafeLoader)
    except (yaml.YAMLError, RecursionError, ValueError, OverflowError) as error:
        mark = getattr(error, "problem_mark", None)
        place = f" on line {taken[min(mark.line, len(taken) - 1)].number}" if mark else ""
        problem = getattr(error, "problem", "it is nested too deep, or holds what is not text")
        raise FormatError(f"the {_FILE}'s YAML is broken{place}: {problem:.100}") from None


def _mapping(node: Any) -> dict[str, Any]:
    if node.id != "mapping" or any(key.id != "scalar" for key, _ in node.value):
        raise FormatError(f"the {_FILE}'s puzzle must be a block of rows, or have one 'grid'")
    return {key.value: value for key, value in node.value}


def _words(nodes: dict[str, Any]) -> dict[str, str]:
    return {key: node.value.strip() if node.id == "scalar" else "" for key, node in nodes.items()}


def _entry(number: int, nodes: dict[str, Any]) -> Entry:
    words = _words(nodes)
    variant = words.get("variant") or "a list" * (
        "variant" in nodes and bool(nodes["variant"].value)
    )
    genre, naming = other_rules.kind_in(_FILE, words.get("type", ""), variant)
    drawn_as, also = other_rules.kind_in(_FILE, words.get("render-as", ""))
    rows = _rows(nodes.get("puzzle"))
    entry = entry_of(number, genre or drawn_as, grid_of(rows), rows)
    entry = other_rules.named(entry, naming.joined(also), _FILE)
    entry = other_rules.titled(entry, *(words.get(key, "") for key in ("title", "name", "rules")))
    if "rules" in words:
        entry = entry.doubting("read without the file's own 'rules'")
    elif not (genre or drawn_as):
        entry = entry.doubting(f"read as {entry.puzzle.genre.title()}, as the file has no 'type'")
    return replace(entry, fields=credits(words))


def _rows(node: Any) -> cells.Cells:
    """A block of rows, or a `grid` in which letters stand for the numbers under `replace`."""
    parts = _mapping(node) if node and node.id != "scalar" else {"grid": node}
    for key in parts.keys() - {"grid", "replace"}:
        raise FormatError(f"the {_FILE}'s puzzle has {key!r:.40}, which omino has no rule for")
    block = parts.get("grid")
    # In any other style, YAML folds the rows into one.
    if (
        not block
        or block.id != "scalar"
        or block.style not in ("|", '"')
        or not block.value.strip()
    ):
        raise FormatError(f"the {_FILE} has no block of rows after a '|', so it was probably cut")
    numbers = _words(_mapping(parts["replace"])) if "replace" in parts else {}
    rows = cells.split(block.value.strip().split("\n"))
    rows = cells.unpacked(rows) if cells.is_packed(rows) else rows
    return [[numbers.get(cell, cell) for cell in row] for row in rows]


def _indent(line: TextLine) -> int:
    text = plain(line.text)
    return len(text) - len(text.lstrip())
