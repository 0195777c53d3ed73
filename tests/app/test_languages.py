"""Every word that the port sends is in the language that was asked for, and none is stored."""

import json
from pathlib import Path

import pytest

import omino
from omino.app import port
from omino.languages.messages import speaking
from tests.support.port import call, reply
from tests.support.port_tour import CHAIN, STRIP, Tour
from tests.support.pseudo_language import english_in

_RELEASED = Path(__file__).parents[1] / "released"
# Fields that hold ids, links or a user's own text, and `detail`, which is English by design.
_NOT_WORDS = {
    *("about", "also", "anchor", "choices", "code", "default", "detail", "difficulties", "entries"),
    *("file", "finished", "first_lesson", "format", "game", "genre", "grade", "how", "id", "key"),
    *("keys", "kind", "lesson", "link_word", "on", "own_code", "receipt", "role", "roles", "rows"),
    *("share", "side", "slug", "status", "tier", "tool", "url", "value", "version"),
}
_IDS_IN_ONE_PLACE = {
    *("genres.name", "options.name", "variants.name", "pages.name", "problems.rule"),
    *("steps.technique", "formats.text", "penpa.text", "draft.tools.name", "edit.tools.name"),
}
# These are quoted from the requests.
_TYPED = ("Dear", "Sir", "sudoku", "nonogram", "bit", "ly", "zzz")


def shown(held, path):
    if isinstance(held, dict):
        for name, value in held.items():
            if name not in _NOT_WORDS or (name in ("key", "lesson") and not isinstance(value, str)):
                yield from shown(value, f"{path}.{name}")
    elif isinstance(held, list):
        for value in held:
            yield from shown(value, path)
    elif isinstance(held, str) and not path.endswith(tuple(_IDS_IN_ONE_PLACE)):
        yield path, held


def test_no_call_leaves_any_english(pseudo):
    replies = Tour(pseudo).replies
    assert {name for name, _ in replies} == set(port.CALLS)
    texts = [found for name, one in replies for found in shown(one, name)]
    left = {path: text for path, text in texts if english_in(text, _TYPED)}
    assert not left, left


def test_languages_that_take_turns_do_not_mix():
    def words(lang):
        game = call("open", text=CHAIN, lang=lang)["game"]
        asked = (("about", {}), ("load", {"game": game}), ("hint", {"game": game}))
        asked += (("draft", {"text": STRIP}), ("rules", {"genre": "evolomino"}))
        return {name: call(name, **request, lang=lang) for name, request in asked}

    first = {lang: words(lang) for lang in ("ja", "de", "en")}
    assert {lang: words(lang) for lang in ("de", "ja", "en")} == first
    assert [text for _, text in shown(first["ja"], "") if english_in(text)] == []
    assert "マス" not in json.dumps([first["de"], first["en"]], ensure_ascii=False)


@pytest.mark.parametrize("genre", ["evolomino", "fillomino"])
def test_a_game_is_saved_the_same_in_every_language(genre):
    made = {lang: call("make", genre=genre, size=5, code="a", lang=lang) for lang in ("ja", "de")}
    assert made["ja"]["game"] == made["de"]["game"]
    assert call("load", game=made["ja"]["game"], lang="de")["view"] == made["de"]["view"]


def test_an_older_save_has_its_whole_summary_in_any_language():
    games = [
        game
        for name in ("export-1.json", "export-2.json")
        for game in json.loads((_RELEASED / name).read_text(encoding="utf-8"))["games"]
    ]
    assert {game["url"].partition("?")[2][:4] for game in games} == {"evol", "fill"}
    for game in games:
        of_answer = game["about"]["summary"].rpartition("; ")[2]
        assert call("load", game=game)["view"]["summary"].endswith(of_answer)
        anew = call("open", text=game["url"])["game"]
        anew["about"] = call("describe", game=anew)["about"]
        old, new = (call("load", game=one, lang="ja")["view"]["summary"] for one in (game, anew))
        assert old == new


def test_a_released_tally_keeps_its_meaning():
    games = json.loads((_RELEASED / "games-tally-1.json").read_text(encoding="utf-8"))
    assert [call("load", game=game)["view"]["summary"].rpartition("; ")[2] for game in games] == [
        "2 regions of 1 to 3 cells, none without a clue",
        "3 squares in 2 blocks",
    ]


def test_a_readers_rare_error_has_its_english_as_a_detail():
    english, german = (reply("open", text="fillomino/x4/1/3h1", lang=one) for one in ("en", "de"))
    assert "detail" not in english
    assert german["detail"] == english["error"]
    assert german["error"] == "Das lässt sich nicht als Rätsel lesen."


@pytest.mark.parametrize(
    ("fail", "words"),
    [
        (lambda: omino.parse("fillomino/4/4/3h"), "the link is too short"),
        (lambda: omino.generate("fillomino", size=4, max_region=1), "try a max-region of 3"),
    ],
)
def test_an_error_is_english_whatever_is_spoken(fail, words):
    with speaking("ja"), pytest.raises(omino.OminoError, match=words):
        fail()
