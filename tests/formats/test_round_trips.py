"""Every puzzle comes back from every format that can hold it."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import omino
from omino.formats import writers
from omino.formats.lines import Lines
from omino.formats.readers import entries
from omino.genres import genre_of
from tests.support import corpus
from tests.support.strategies import (
    evolominos,
    fillominos,
    plain_fillominos,
    variant_fillominos,
    with_positions,
)

# A Penpa+ link needs a proof, so it has tests of its own.
NAMES = [name for name in writers.NAMES if name != "penpa"]
EXAMPLES = [
    "fillomino/3/2/1ki4",
    "fillomino/3/2/12i.g0",
    "fillomino/5/3/52j5h1g5h3",
    "fillomino/3/2/1g23h",
    "fillomino/t/4/1/3h1",
    "fillomino/3/1/a-10+100",
    "fillomino/2/2/22h",
    "fillomino/1/3/1h",
    "evolmino/5/5/001o00009f4476000d0m",
    "evolmino/3/2/i97005",
]
quick = settings(max_examples=80, deadline=None, derandomize=True)


def formats_that_hold(puzzle):
    if puzzle.genre == "evolomino":
        return {"url", "json", "pzprv3", "grid"}
    if puzzle.borders:
        return {"url", "json", "pzprv3"}
    largest = min(9, max(puzzle.width, puzzle.height, 3))
    is_rare = puzzle.hidden or puzzle.variants or puzzle.holes
    if is_rare or any(number > largest for number in puzzle.clues().values()):
        return {"url", "json", "pzprv3", "grid"}
    return set(NAMES)


def assert_comes_back(puzzle):
    for name in NAMES:
        if name in formats_that_hold(puzzle):
            assert omino.parse(omino.write(puzzle, name)) == puzzle
        else:
            with pytest.raises(omino.FormatError):
                omino.write(puzzle, name)


def position_in(text):
    (entry,) = entries(Lines.of_text(text))
    assert not entry.losses
    rows = entry.fields.get("position")
    return (
        genre_of(entry.puzzle).formats.read_rows(entry.puzzle, rows)
        if rows
        else entry.puzzle.clues()
    )


@pytest.mark.parametrize("link", EXAMPLES)
def test_examples_come_back(link):
    assert omino.parse(link).url == f"https://puzz.link/p?{link}"
    assert_comes_back(omino.parse(link))


@pytest.mark.parametrize("genre", ["evolomino", "fillomino"])
def test_corpus_links_come_back_byte_for_byte(genre):
    for record in corpus.records(genre):
        puzzle = omino.parse(record["url"])
        assert puzzle.url == record["url"]
        assert_comes_back(puzzle)


@quick
@given(fillominos() | plain_fillominos() | plain_fillominos(largest=3))
def test_any_fillomino_comes_back(puzzle):
    assert_comes_back(puzzle)


@settings(quick, max_examples=400)
@given(variant_fillominos())
def test_any_variant_or_shape_comes_back(puzzle):
    assert_comes_back(puzzle)


@quick
@given(evolominos())
def test_any_evolomino_comes_back(puzzle):
    assert_comes_back(puzzle)


@quick
@given(
    with_positions(plain_fillominos(largest=4), st.integers(1, 4))
    | with_positions(variant_fillominos().filter(lambda one: not one.hidden), st.integers(1, 4))
    | with_positions(evolominos(), st.integers(0, 1))
)
def test_any_position_comes_back_from_pzprv3(case):
    puzzle, position = case
    rows = genre_of(puzzle).formats.write_rows(puzzle, position)
    assert position_in(omino.write(puzzle, "pzprv3", position=rows)) == position


@quick
@given(
    st.lists(
        plain_fillominos(largest=3) | variant_fillominos() | evolominos(), min_size=2, max_size=4
    ),
    st.data(),
)
def test_any_mix_of_formats_comes_back_from_one_file(puzzles, data):
    names = [data.draw(st.sampled_from(sorted(formats_that_hold(p)))) for p in puzzles]
    text = "\n\n".join(map(omino.write, puzzles, names))
    assert [getattr(entry, "puzzle", entry) for entry in entries(Lines.of_text(text))] == puzzles
