"""Where a line may break: at spaces, and in Japanese between most letters.

The text itself says which rules apply, so a Japanese title breaks rightly in an English book.
"""

import re
import textwrap
import unicodedata
from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from itertools import accumulate, pairwise
from typing import Any

_KANJI = "々〆\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003ffff"
_KATAKANA = "ァ-ヺー"
# Kanji, kana, their punctuation, and the full-width and half-width forms.
_JAPANESE = f"\u3000-\u30ff\u31f0-\u33ff\uff01-\uff9f\uffe0-\uffe6{_KANJI}"
_GAPS = " \u3000"
_SHORTEST_LAST_LINE = 4
_JOINERS = "\u00a0\u202f\u2060\u200d"
_NEVER_FIRST = (
    "。、，．・：；？！）］｝」』】〕〉》〗〙〟％～〜゠ー々〻ゝゞヽヾ゛゜"
    "ぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶ\u31f0-\u31ff｡｣-･ｧ-ｰﾞﾟ"
    rf".,:;?!)\]}}%’”…‥‐–—―°℃\u0300-\u036f\u3099\u309a\ufe00-\ufe0f{_JOINERS}"
)
_NEVER_LAST = rf"（［｛「『【〔〈《〖〘〝｢￥＄＃＋(\[{{‘“¥$#{_JOINERS}"

# These are compiled only when they are used, as that would add 18 ms to the start of a command.
# A piece starts before its gap, or with no gap beside a Japanese letter.
_START = (
    f"(?<![{_GAPS}{_NEVER_LAST}])(?![{_GAPS}]*[{_NEVER_FIRST}])"
    f"(?:(?=[{_GAPS}{_JAPANESE}])|(?<=[{_JAPANESE}]))"
)
# A number keeps what it counts, as in 3マス, 第2巻 and 2行3列. A sign keeps its name, as in ×印.
_NUMBER = r"\d+(?:[～〜.,]\d+)*"
_WHOLE = f"第?(?:{_NUMBER}[{_KANJI}])+|第?{_NUMBER}(?:マス|ページ|[ぁ-ん])?|[Ａ-Ｚａ-ｚ]+|[×◇○△□]印"
_BETWEEN_KANJI = f"(?<=[{_KANJI}])(?=[{_KANJI}])"
# A long phrase such as フィルオミノ傑作選 is several nouns, which meet where the script changes.
_LONGEST_PHRASE = 7
_BETWEEN_NOUNS = (
    f"(?<=[{_KATAKANA}]{{3}})(?=[{_KANJI}]{{2}}|[第A-Za-z0-9])"
    f"|(?<=[{_KANJI}A-Za-z]{{2}})(?=[{_KATAKANA}]{{3}}|[第0-9])|(?<=・)"
)


def has_japanese(text: str) -> bool:
    return not text.isascii() and max(text) >= "\u3000" and bool(re.search(f"[{_JAPANESE}]", text))


def pieces(text: str, *, by_phrase: bool = False) -> list[str]:
    """The parts of one paragraph that stay whole. Each starts with the space before it, if any.

    With `by_phrase`, which is for titles, Japanese parts are phrases rather than letters.
    """
    # Not str.split(), which would also break at a no-break space.
    words = [f" {word}" for word in text.split(" ") if word]
    if not has_japanese(text):
        return words
    return list(_japanese_pieces("".join(words).strip(_GAPS), by_phrase))


def unbroken(text: str) -> list[str]:
    """The words and phrases of a title, each of which should have room on one line."""
    return [one.lstrip(_GAPS) for one in pieces(text.replace("\n", " "), by_phrase=True)]


def lines(
    text: str, width: float, measure: Callable[[str], float], *, by_phrase: bool = False
) -> list[str]:
    """One paragraph in lines that `measure` at most `width`. A longer word is cut."""
    parts = pieces(text, by_phrase=by_phrase)
    # The end of a Japanese sentence, such as す。, is not left alone on the last line.
    while len(parts) > 1 and len(parts[-1]) < _SHORTEST_LAST_LINE and parts[-1][0] not in _GAPS:
        if by_phrase or measure(ending := parts[-2] + parts[-1]) > width / 2:
            break
        parts[-2:] = [ending]
    done, line = [], ""
    for piece in parts:
        if line and measure(line + piece) <= width:
            line += piece
            continue
        if line:
            done.append(line)
        line = piece.lstrip(_GAPS)
        if measure(line) > width:
            *full, line = lines(line, width, measure) if by_phrase else _cut(line, width, measure)
            done += full
    return [*done, line]


def unwrapped(text: str) -> str:
    """Text in one line. A line break stands for a space, but for none in Japanese."""
    return re.sub(f"(?<=[{_JAPANESE}])\n|\n(?=[{_JAPANESE}])", "", text).replace("\n", " ")


def columns(text: str) -> int:
    """How wide text is in a terminal, where a Japanese letter takes two columns."""
    if text.isascii():
        return len(text)
    return sum(
        2 if unicodedata.east_asian_width(letter) in "WF" else 1
        for letter in text
        if not unicodedata.combining(letter)
    )


def in_columns(text: str, width: int, *, at_hyphens: bool = False) -> list[str]:
    """One paragraph in lines of at most so many `columns`."""
    if has_japanese(text):
        return lines(text, width, columns)
    return textwrap.wrap(text, width, break_on_hyphens=at_hyphens)


def _cut(word: str, width: float, measure: Callable[[str], float]) -> Iterator[str]:
    while len(word) > 1 and measure(word) > width:
        cut = next(n for n in range(1, len(word)) if measure(word[: n + 1]) > width)
        yield word[:cut]
        word = word[cut:]
    yield word


# Fitting a text wraps it again and again.
@lru_cache(maxsize=256)
def _japanese_pieces(text: str, by_phrase: bool) -> tuple[str, ...]:
    starts = {match.start() for match in re.finditer(_START, text)}
    for whole in re.finditer(_WHOLE, text):
        starts -= set(range(whole.start() + 1, whole.end()))
    if by_phrase and (finder := _phrase_finder()):
        starts &= _phrase_starts(text, finder.parse(text), starts)
    return tuple(text[start:end] for start, end in pairwise(sorted({0, *starts, len(text)})))


def _phrase_starts(text: str, phrases: list[str], allowed: set[int]) -> set[int]:
    # The finder learnt from sentences, and in a title it is apt to cut a word of kanji in two.
    ends = set(accumulate(map(len, phrases)))
    found = ends - {match.start() for match in re.finditer(_BETWEEN_KANJI, text)}
    starts = {one for one in allowed if one in found or text[one : one + 1] in _GAPS}
    for start, end in pairwise(sorted({0, *starts, len(text)})):
        if end - start > _LONGEST_PHRASE:
            starts |= {start + one.start() for one in re.finditer(_BETWEEN_NOUNS, text[start:end])}
    return starts


@cache
def _phrase_finder() -> Any:
    """None where BudouX is missing, as in a browser. Titles then break as other text does."""
    try:
        import budoux
    except ImportError:
        return None
    return budoux.load_default_japanese_parser()
