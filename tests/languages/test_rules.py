"""The rules, Check and the lessons in each language, and the files that stay English."""

import pickle
import random
from dataclasses import fields, is_dataclass
from itertools import combinations

import pytest

import omino
from omino.core.errors import OptionError
from omino.genres import GENRES, genre_named, title
from omino.genres.drafts import recipe_for
from omino.genres.fillomino.variants import VARIANTS
from omino.languages import messages
from omino.languages.catalogue import catalogue_of, languages
from omino.languages.messages import say, speaking
from omino.languages.patterns import patterns_of
from tests.support.pseudo_language import english_in, source_of

each_genre = pytest.mark.parametrize("genre", GENRES, ids=lambda genre: genre.name)
MARKED = "fillomino/v:holes/4/3/0.8.h-12g.i"
# These hold ids, links and grids.
NOT_WORDS = {"puzzle", "example", "position", "marks", "added", "answer", "breaks", "link", "name"}
NOT_WORDS |= {"link_word", "technique_id"}


def words_in(thing):
    if isinstance(thing, str):
        yield thing
    elif hasattr(thing, "idea"):
        yield from (thing.idea, thing.variant_title)
    elif is_dataclass(thing):
        shown = [getattr(thing, one.name) for one in fields(thing) if one.name not in NOT_WORDS]
        yield from words_in(shown)
    elif isinstance(thing, tuple | list | dict):
        for one in thing.values() if isinstance(thing, dict) else thing:
            yield from words_in(one)


def puzzles_of(genre):
    puzzles = [omino.parse(lesson.link) for lesson in genre.course().lessons]
    puzzles += [page.right.puzzle for page in genre.primer().variants.values()]
    return puzzles + [omino.parse(MARKED)] * (genre.name == "fillomino")


@each_genre
def test_no_english_is_left_in_what_a_genre_teaches(genre, pseudo):
    english = genre.primer().task
    with speaking(pseudo):
        taught = [genre.primer(), genre.course()]
        for puzzle in puzzles_of(genre):
            taught += [genre.sheet_rules(puzzle), genre.drawing.notes(puzzle), title(puzzle)]
        words = set(words_in(taught))
    assert len(words) > 100 and english_in(" ".join(words)) == []
    assert genre.primer().task == english


@each_genre
def test_check_and_summaries_speak_each_language(genre, pseudo):
    chance, cases = random.Random(1), []
    for puzzle in puzzles_of(genre) * 5:
        values = chance.sample(list(genre.course().values), 2)
        cases.append((puzzle, {cell: chance.choice(values) for cell in list(puzzle.cells())[1:]}))
    for code in (pseudo, "ja", "de"):
        with speaking(code):
            said = [one.text for case in cases for one in genre.violations(*case)]
            said += [genre.drawing.summary(*case) for case in cases]
        english = set(english_in(" ".join(said)))
        assert not english & {"the", "row", "cells"} if code == "de" else not english


def test_a_violation_keeps_the_language_of_its_check():
    puzzle, rows = omino.parse("fillomino/3/1/2h"), [[2, 2, 2]]
    (german,) = omino.check(puzzle, rows, lang="de").violations
    assert german.text.startswith("Die 2er-Gruppe in Zeile 1, Spalte 1 hat 3 Felder")
    assert pickle.loads(pickle.dumps(german)) == german
    assert german.as_json() == omino.check(puzzle, rows).violations[0].as_json() | {
        "text": german.text
    }


@each_genre
def test_judging_says_nothing_until_it_is_asked_to(genre, monkeypatch):
    puzzles = puzzles_of(genre)
    monkeypatch.setattr(messages, "spoken", lambda: pytest.fail("a message was said"))
    assert all(genre.broken_rules(puzzle, puzzle.clues()) for puzzle in puzzles)


@pytest.mark.parametrize("code", languages())
def test_a_printed_title_is_read_back_as_its_variants(code):
    plain = omino.parse("fillomino/3/2/")
    for names in (*combinations(VARIANTS, 1), *combinations(VARIANTS, 2), ()):
        puzzle = plain.with_variants(names)
        with speaking(code):
            heading = title(puzzle)
        assert omino.parse(f"{heading}\n3 . .\n. . 3").variants == puzzle.variants, heading


@pytest.mark.parametrize("code", languages())
def test_a_grade_in_a_title_is_not_taken_for_a_variant(code, recwarn):
    with speaking(code):
        grades = [say(f"grade-{grade}") for grade in ("easy", "medium", "hard", "expert")]
        name = say("genre-fillomino")
        headings = [say("puzzle-title-with-variants", title=name, variants=one) for one in grades]
    assert not any(omino.parse(f"{heading}\n3 . .\n. . 3").variants for heading in headings)
    assert not recwarn.list


def written(puzzle):
    task = omino.task(puzzle)
    wrong = "\n".join(["1 " * puzzle.width] * puzzle.height)
    yield from (task.prompt, task.score(wrong).feedback, task.score("").feedback)
    for form in ("url", "json", "pzprv3", "tatham", "grid", "penpa"):
        try:
            yield omino.write(puzzle, form)
        except omino.OminoError as error:
            yield str(error)


@pytest.mark.parametrize(
    "link",
    [
        "evolmino/3/2/i97005",
        "fillomino/3/2/3g2g1g",
        "snakepit/5/2/5555l0000",
        "fillomino/v:checkered,no-2x2/t/2/2/",
    ],
)
def test_files_and_prompts_stay_english(link):
    puzzle = omino.parse(link)
    with speaking("ja"):
        in_japanese = list(written(puzzle))
    assert in_japanese == list(written(puzzle))


def test_an_error_that_quotes_check_stays_english():
    puzzle = genre_named("fillomino").primer().example
    with speaking("ja"), pytest.raises(OptionError, match="The group of 2s at row 1"):
        recipe_for(puzzle, dict.fromkeys(puzzle.cells(), 1) | puzzle.clues(), {})


@pytest.mark.parametrize("code", languages())
def test_a_plain_message_is_read_as_the_parser_would(code):
    catalogue, source = catalogue_of(code), f"\n{source_of(code)}"
    for name in random.Random(code).sample(sorted(catalogue.ids), 200):
        entry = source[source.index(f"\n{name} =") + 1 :][:5000]
        assert catalogue.pattern(name) == patterns_of(entry)[name]
