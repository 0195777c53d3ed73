"""Links that an email or an editor broke over several lines."""

import re
from collections.abc import Iterator

from omino.core.errors import FormatError
from omino.formats import link, penpa, tatham
from omino.formats.entry import BadEntry, Entry
from omino.formats.lines import Lines, TextLine
from omino.formats.typed.kinds import is_row

_PIECE = re.compile(r"[\s>]*+(?P<text>[\w/+=%&?#.*@$-]++(?P<more>.*))", re.ASCII)
_MOST_PIECES = 2000
_NO_LINES = Lines.of_text("")
_BODILESS = re.compile(r"/\d+/\d+/?$")


def holds_link(line: TextLine, lines: Lines) -> bool:
    return any(form.opens(line, lines) for form in (penpa, link, tatham))


def in_text(text: str, number: int = 1) -> list[Entry | BadEntry]:
    """The links and game ids in one line of text."""
    line = TextLine(number, text)
    for form in (penpa, link, tatham):
        if form.opens(line, _NO_LINES):
            return list(form.read(line, _NO_LINES))
    return []


def opens(line: TextLine, lines: Lines) -> bool:
    if holds_link(line, lines):
        return True
    if not re.search(r"https?://\S*$", line.text[-300:]) or not (pieces := _joined(line, lines)):
        return False
    lines.put_back(pieces[0])
    return True


def read(line: TextLine, lines: Lines) -> Iterator[Entry | BadEntry]:
    *earlier, last = in_text(line.text, line.number) or [BadEntry(0, FormatError())]
    yield from earlier
    is_whole = isinstance(last, Entry) and not _BODILESS.search(line.text[-20:])
    # A whole link does not wait for a next line, which in a pipe may never come.
    held = [] if is_whole and not lines.is_ready() else [last]
    if not held:
        yield last
    if not (joined := _joined(line, lines)):
        yield from held
        return
    (first, *others), entry = joined
    if not is_whole:
        is_plain = re.fullmatch(r"[A-Za-z]+|[\d.]+", first.plain) and not others
        doubt = f"its link was read with line {first.number} as its end"
        yield entry.doubting(doubt if is_plain else None)
    elif isinstance(last, Entry) and entry.puzzle != last.puzzle:
        advice = "if so, join the lines; if not, put an empty line between them"
        yield BadEntry(first.number, FormatError(f"this may be a wrapped link's end: {advice}"))
    else:
        yield from held
        if not penpa.is_link(line.text) or is_row(first, None):
            lines.put_back([first, *others])


def _joined(first: TextLine, lines: Lines) -> tuple[list[TextLine], Entry] | None:
    """Take the next lines, if the link that ends this one goes on in them."""
    taken: list[TextLine] = []
    texts = [first.text.rstrip()]
    while len(taken) < _MOST_PIECES and (line := lines.peek()):
        piece = None if "://" in line.text else _PIECE.fullmatch(line.text)
        if not piece or line.number > first.number + len(taken) + 1:
            break
        if holds_link(line, lines):
            # A piece of a Penpa+ link may look like a path by chance, and so may a first piece.
            is_path = "?" in texts[-1][-1:] + piece["text"][:2]
            is_piece = (not taken or penpa.is_link(texts[0])) and not penpa.opens(line, lines)
            if not is_piece or (holds_puzzle(line.text) and not is_path):
                break
        taken.append(next(lines))
        texts.append(piece["text"])
        if piece["more"]:
            break
    # The last lines may be a greeting or a name, and no part of the link.
    for count in range(len(taken), 0, -1):
        if 3 < count < len(taken) - 3:
            continue
        found = in_text("".join(texts[: count + 1]), first.number)
        if found and isinstance(found[-1], Entry):
            lines.put_back(taken[count:])
            return taken[:count], found[-1]
    lines.put_back(taken)
    return None


def holds_puzzle(text: str) -> bool:
    return Entry in map(type, in_text(text))
