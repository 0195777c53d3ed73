"""Links that omino cannot read, and what to do about each."""

import re

from omino.core.errors import FormatError
from omino.languages.messages import Message

_RETYPE = "ask its setter for a puzz.link or Penpa+ link, or type its clues as a grid"
_SITES = {
    "pedros.works": "Kudamono",
    "kudamono.com": "Kudamono",
    "sudokupad.app": "SudokuPad",
    "sudokupad.svencodes.com": "SudokuPad",
    "crackingthecryptic.com": "SudokuPad",
    "cracking-the-cryptic.web.app": "SudokuPad",
    "f-puzzles.com": "f-puzzles",
}
_SHORTENERS = (
    *("tinyurl.com", "bit.ly", "t.co", "t.ly", "is.gd", "v.gd", "goo.gl", "git.io", "ow.ly"),
    *("cutt.ly", "rb.gy", "tiny.cc", "tiny.one", "shorturl.at", "x.gd"),
)
_HOSTS = "|".join(map(re.escape, (*_SITES, *_SHORTENERS)))
_LINK = re.compile(rf"(?<![\w-])({_HOSTS})/\S", re.I | re.ASCII)


def refusal(text: str) -> FormatError | None:
    """The message for a text that holds no puzzle, if it links to one of these sites."""
    if not (found := _LINK.search(text)):
        return None
    host = found[1].lower()
    if host in _SITES:
        error = FormatError(f"omino cannot read the links of {_SITES[host]}: {_RETYPE}")
        return error.with_gist(Message("refusal-other-site"))
    return FormatError(Message("refusal-short-link", host=host))
