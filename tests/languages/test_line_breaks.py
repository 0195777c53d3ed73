"""Where lines break, by the rules of English and of Japanese."""

import sys
import textwrap

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from omino.languages import line_breaks
from omino.languages.line_breaks import columns, in_columns, lines, unbroken, unwrapped

NEVER_FIRST, NEVER_LAST = "。、）」ーっゃィッ！？・", "（「"
WHOLE = ("2行3列", "12行10～11列", "Penpa+", "100問", "3マス", "第2巻", "×印")
WORDS = (*WHOLE, "ブロック", "コーヒー", "ちょっと", "「四角」", "（点）", "です。", "は、", " ")


def without_spaces(text):
    return text.replace(" ", "")


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(WORDS), max_size=25), st.integers(20, 50), st.booleans())
def test_japanese_lines_lose_nothing_fit_and_keep_the_rules(words, width, by_phrase):
    text = "の".join(words)
    made = lines(text, width, columns, by_phrase=by_phrase)
    assert without_spaces("".join(made)) == without_spaces(text)
    assert all(columns(line) <= width and line == line.strip() for line in made)
    assert not any(line.startswith(tuple(NEVER_FIRST)) for line in made)
    assert not any(line.endswith(tuple(NEVER_LAST)) for line in made)
    for word in WHOLE:
        assert sum(line.count(word) for line in made) == text.count(word)


@settings(max_examples=40, derandomize=True, deadline=None)
@given(st.lists(st.text("ab-.(ü\u00a0", min_size=1, max_size=8), min_size=1), st.integers(8, 30))
def test_other_lines_break_at_spaces_alone(words, width):
    text = " ".join(f"x{word[1:-1]}x" for word in words)
    assert lines(text, width, len) == textwrap.wrap(text, width, break_on_hyphens=False)


def test_japanese_lines_are_filled_and_leave_no_scrap_for_the_last():
    assert in_columns("同じ数字のマスは、辺でつながります。", 16) == [
        "同じ数字のマス",
        "は、辺でつなが",
        "ります。",
    ]


def test_a_word_that_is_longer_than_a_line_is_cut():
    assert lines("Die Nachbarzahlenregel gilt", 10, len) == [
        "Die",
        "Nachbarzah",
        "lenregel",
        "gilt",
    ]


@pytest.mark.parametrize(
    "phrases",
    [
        ["はじめての", "フィルオミノ", "傑作選"],
        ["毎日の", "パズル教室"],
        ["脳トレ！", "シンカミノ", "100問"],
        ["超難問", "フィルオミノ", "完全攻略", "ガイド"],
    ],
)
def test_a_title_is_made_of_phrases(phrases):
    assert unbroken("".join(phrases)) == phrases


def test_a_title_still_breaks_where_there_is_no_finder_of_phrases(monkeypatch):
    monkeypatch.setitem(sys.modules, "budoux", None)
    monkeypatch.setattr(line_breaks, "_phrase_finder", line_breaks._phrase_finder.__wrapped__)
    assert lines("きょうのしゅくだい", 12, columns, by_phrase=True) == ["きょうのしゅ", "くだい"]


def test_a_line_break_stands_for_a_space_except_in_japanese():
    assert unwrapped("one\ntwo、\n三つ\nめ") == "one two、三つめ"
