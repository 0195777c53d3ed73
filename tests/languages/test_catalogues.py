"""Each catalogue has all the messages that the code says, no others, and English's variables."""

import importlib
import pkgutil
import random
import re
from functools import cache
from pathlib import Path

import pytest
from babel import Locale
from fluent.runtime import FluentBundle
from fluent.syntax import FluentParser, ast

import omino
from omino.app.page_messages import ids_in
from omino.languages.catalogue import Catalogue, catalogue_of, languages
from omino.languages.messages import FUNCTIONS, say, speaking
from tests.languages import families
from tests.support.pseudo_language import source_of

PACKAGE = Path(omino.__file__).parent
each_language = pytest.mark.parametrize("code", languages())


@cache
def sources(*suffixes):
    paths = (path for path in PACKAGE.rglob("*") if path.suffix in suffixes)
    return [path.read_text(encoding="utf-8") for path in paths]


@cache
def ids_in_use():
    code = "\n".join(sources(".py", ".js", ".html"))
    quoted = set(re.findall(r"""(?<=["'])[a-z][a-z0-9-]*(?=["'])""", code))
    said = set(
        re.findall(r"""(?<![\w.#])(?:say|sayAround|Message)\(\s*["'](\w+-[\w-]+)["']""", code)
    )
    worked_out = (
        importlib.import_module(f"{families.__name__}.{module.name}").IDS
        for module in pkgutil.iter_modules(families.__path__)
    )
    return said.union(quoted & catalogue_of("en").ids, *worked_out)


def alone(code):
    """Without English to fall back on."""
    return Catalogue(code, source_of(code))


def nodes(catalogue, pattern, is_shown=True):
    """Each part of a pattern and of the messages in it, and whether it is shown or only tested."""
    yield pattern, is_shown
    match pattern:
        case [">", name]:
            yield from nodes(catalogue, catalogue.pattern(name), is_shown)
        case ["+", *inner] | ["!", _, inner, _]:
            for one in inner:
                yield from nodes(catalogue, one, is_shown)
        case ["?", selector, _, variants]:
            yield from nodes(catalogue, selector, False)
            for one in variants.values():
                yield from nodes(catalogue, one, is_shown)


def variables(catalogue, name, *, only_shown=False):
    return {
        node[1]
        for node, is_shown in nodes(catalogue, [">", name])
        if isinstance(node, list) and node[0] == "$" and (is_shown or not only_shown)
    }


def functions(catalogue, name):
    found = (node for node, _ in nodes(catalogue, [">", name]))
    return [node for node in found if isinstance(node, list) and node[0] == "!"]


@each_language
def test_the_file_is_fluent_and_names_nothing_twice(code):
    body = FluentParser(with_spans=False).parse(source_of(code)).body
    assert [entry.content for entry in body if isinstance(entry, ast.Junk)] == []
    entries = [entry for entry in body if isinstance(entry, ast.Message | ast.Term)]
    names = sorted("-" * isinstance(entry, ast.Term) + entry.id.name for entry in entries)
    assert names == sorted(alone(code).ids)


@each_language
def test_no_message_is_missing(code):
    assert ids_in_use() - alone(code).ids == set()


@each_language
def test_no_message_is_unused(code):
    catalogue = alone(code)
    reached = catalogue.patterns(ids_in_use() & catalogue.ids)
    assert catalogue.ids - {name.partition(".")[0] for name in reached} == set()


@each_language
def test_a_message_has_the_variables_of_the_english(code):
    english, catalogue = alone("en"), alone(code)
    # A language's own forms, such as German's cases, are given by its other messages.
    calls = (call for name in catalogue.ids for call in functions(catalogue, name))
    forms = {form for call in calls for form in call[3]}
    wrong = {}
    for name in ids_in_use() & catalogue.ids & english.ids:
        unknown = variables(catalogue, name) - variables(english, name) - forms
        left_out = variables(english, name, only_shown=True) - variables(catalogue, name)
        if unknown or left_out:
            wrong[name] = unknown, left_out
    assert wrong == {}


@each_language
def test_a_message_calls_only_what_it_can(code):
    catalogue = alone(code)
    called = {name: {call[1] for call in functions(catalogue, name)} for name in catalogue.ids}
    assert set().union(*called.values()) <= set(FUNCTIONS)
    assert [name for name in ids_in(sources(".js", ".html")) if called.get(name)] == []


@each_language
def test_plurals_follow_unicodes_rules(code):
    counts = range(250)
    unicodes = Locale.parse(code, sep="-").plural_form
    assert list(map(alone(code).plural_form, counts)) == list(map(unicodes, counts))


@each_language
def test_messages_are_filled_in_as_mozillas_runtime_would(code):
    catalogue, chance = alone(code), random.Random(code)
    bundle = FluentBundle([code], use_isolating=False)
    bundle.add_resource(FluentParser().parse(source_of(code)))
    plain = [name for name in sorted(catalogue.ids) if not functions(catalogue, name)]
    with speaking(code):
        for name in filter(bundle.has_message, plain):
            for _ in range(4):
                values = [0, 1, 2, 5, "yes", "no"]
                given = {one: chance.choice(values) for one in sorted(variables(catalogue, name))}
                expected, _ = bundle.format_pattern(bundle.get_message(name).value, given)
                assert say(name, **given) == expected, (name, given)
