"""Every sentence that a reason can have, in every language."""

import random
import re
from collections import defaultdict
from functools import cache
from itertools import product
from typing import get_origin, get_type_hints

import pytest

import omino
from omino.core.grid import Cell
from omino.core.limit import Limit
from omino.deduction.reason import Lettered, fields_of
from omino.genres import GENRES
from omino.languages.catalogue import catalogue_of, languages
from omino.languages.messages import Message, speaking
from omino.text.sentences import Sentence
from omino.text.variables import Guess, Number, Numbers, Place, Thing
from omino.walkthrough.pictures import whole_key
from omino.walkthrough.solution import solution_of
from tests.languages.families.claims import SAID
from tests.support.pseudo_language import CODE, english_in

each_language = pytest.mark.parametrize("code", [*languages(), CODE])
FLAWS = re.compile(r"^\s|\s$|\s\s|\s[.,:)]|\(\s|\(\)|（）|[.,:。、]{2}|[{}$\n]|None|True|False")
ENGLISH_WORDS = re.compile(r"\b(the|and|is|are|cells?|squares?|not|of|must|has|only|it|a)\b")


def choices(catalogue, pattern):
    """Each variable that a pattern chooses by, with each key that it has."""
    match pattern:
        case [">", name]:
            yield from choices(catalogue, catalogue.pattern(name))
        case ["+", *inner] | ["!", _, inner, _]:
            for one in inner:
                yield from choices(catalogue, one)
        case ["?", ["$", name] | ["!", _, [["$", name]], _], _, variants]:
            for key, one in variants.items():
                yield name, key
                yield from choices(catalogue, one)


def variable(genre, field, kind_of_value, count, chance):
    """What the narrator would make of a field that holds so many cells or numbers."""
    name, mark, notes = field
    cells = [Cell(row, 2 * row % 5) for row in range(1 if name == "cell" else count)]
    if Lettered in notes and count:
        letter = name[0].upper()
        is_site = genre.name == "evolomino" and chance.random() < 0.3
        return Thing(genre.wording().noun, letter, cells, True, is_site)
    if mark:
        value = chance.choice([0, 1] if genre.name == "evolomino" else [3, 8])
        return Place(cells, mark, value, genre.wording().entry(value))
    if name == "clause":
        return Message("variant-clause-all-odd") if count else None
    if get_origin(kind_of_value) is tuple:
        return Numbers(range(2, 12, chance.choice([1, 2]))[:count])
    return bool(count) if kind_of_value is bool else Number(count)


@cache
def samples():
    """Each claim's id with its variables, for every combination that any language chooses by."""
    chance, found = random.Random(1), []
    for message_id, (genre, kind) in sorted(SAID.items()):
        keys = defaultdict(set)
        for catalogue in map(catalogue_of, languages()):
            for name, key in choices(catalogue, [">", message_id]):
                keys[name].add(key)
        fields, types = [*fields_of(kind), ("depth", None, ())], get_type_hints(kind)
        counts = [
            [0] * bool(keys[name] & {"0", "no"}) + [1] * bool(keys[name] & {"1", "one"}) + [None]
            for name, *_ in fields
        ]
        for some in product(*counts):
            variables = {}
            for field, count in zip(fields, some, strict=True):
                many = chance.choice([2, 3, 6]) if count is None else count
                variables[field[0]] = variable(genre, field, types.get(field[0]), many, chance)
            # A cell that has lost a number has lost it in one of these two ways.
            if variables.get("touched", True) or variables["struck"]:
                found.append((message_id, variables))
    return found


def assert_well_made(text, code):
    assert not FLAWS.search(text), text
    if code in ("ja", CODE):
        assert english_in(text) == [], text
    if code == "ja":
        assert " " not in text, text
    if code == "de":
        assert not ENGLISH_WORDS.search(text), text
    if code in ("en", "de"):
        assert not re.search(r"(^|\. )[a-zäöü]", text), text


@each_language
def test_every_claim_is_whole_sentences_that_introduce_a_thing_once(code, pseudo):
    with speaking(code):
        for message_id, variables in samples():
            text = str(Sentence(message_id, **variables))
            assert_well_made(text, code)
            assert text[-1] in ".。", text
            for letter in (one.letter for one in variables.values() if isinstance(one, Thing)):
                named = re.findall(rf"(?<![A-Za-z]){letter}(?![a-z\d])(\)|）| \(|（)?", text)
                assert not named or (named[0] and not any(named[1:])), text


@each_language
def test_every_supposition_is_well_made(code, pseudo):
    entries = (0, "empty"), (1, "square"), (8, "number")
    yes_or_no = True, False
    with speaking(code):
        for entry, count, is_denied, is_new, unnamed in product(
            entries, (1, 2, 3), yes_or_no, yes_or_no, (0, 1, 2)
        ):
            place = Place([Cell(0, col) for col in range(count)], "subject", *entry)
            guesses = [Guess(place, is_denied)] * (1 if unnamed else count % 2 + 1)
            words = Sentence("reason-supposing", guesses=guesses, unnamed=unnamed, is_new=is_new)
            assert_well_made(str(words), code)


@pytest.mark.parametrize("genre", GENRES, ids=lambda genre: genre.name)
def test_a_step_has_the_same_pages_in_every_language(genre, pseudo):
    lesson = next(one for one in genre.course().lessons if one.teaches("what-if"))
    puzzle, pages = omino.parse(lesson.link), {}
    solution = solution_of(puzzle, Limit())
    for code in (*languages(), CODE):
        with speaking(code):
            steps = list(solution.illustrated())
            for entry in whole_key(puzzle):
                assert_well_made(entry.meaning, code)
        pages[code] = [[part.cells for part in one.step.parts] for one in steps]
        assert any(picture.supposition for one in steps for picture in one.illustrations)
        for one in steps:
            assert_well_made(one.step.text, code)
            for part, picture in zip(one.step.parts, one.illustrations, strict=True):
                assert part.text.startswith(picture.supposition)
                for figure in picture.figures:
                    assert_well_made(figure.caption, code)
    assert all(one == pages["en"] for one in pages.values())
