"""What the app says when it refuses is in its own words, and not those of the command or port."""

import re

import pytest

from tests.support.port import call, reply

_FOREIGN = re.compile(r"--\w|the field '|\b(url|json)\b|max[-_]region", re.IGNORECASE)
_STRIP = "fillomino/4/1/3h1"
_SMALL = {"genre": "fillomino", "size": 4}


def assert_plain(message):
    assert not _FOREIGN.search(message.replace("JSON record", ""))


@pytest.mark.parametrize("link", ["evolmino/4/1/003001", "fillomino/t/4/1/3h1"])
def test_an_export_that_is_refused_names_the_others_by_their_labels(link):
    formats = call("exports", url=link)["formats"]
    refusals = [one["refusal"] for one in formats if "refusal" in one]
    assert refusals
    for refusal in refusals:
        assert_plain(refusal)
        named = set(re.findall("“(.+?)”", refusal))
        assert named
        assert named <= {one["label"] for one in formats if "text" in one}


@pytest.mark.parametrize(
    ("name", "fields"),
    [
        ("penpa", {"url": "fillomino/120/1/zzzzzz"}),
        ("edit", {"url": _STRIP, "tool": "number", "cells": [[0, 1]], "number": 1.5}),
        ("draft", {"genre": "fillomino", "size": {"width": None, "height": 4}}),
        ("make", {**_SMALL, "options": {"max_region": 1e30}}),
        ("make", {**_SMALL, "options": {"max_region": 1}}),
        ("worksheet_puzzle", {**_SMALL, "number": 1, "count": 5, "code": "x" * 200}),
        ("worksheet_grids", {"url": _STRIP}),
        ("load", {"game": {"format": "omino-game", "version": 1}}),
    ],
)
def test_a_refusal_names_no_flag_or_field(name, fields):
    message = reply(name, **fields)["error"]
    assert "no tool" not in message
    assert_plain(message)
