"""Each genre's worked example, and the key that knows a puzzle when it is turned."""

from dataclasses import replace

import pytest

import omino
from omino.core.grid import Cell
from omino.datasets.duplicates import canonical_key, ways_round
from omino.genres import GENRES


@pytest.mark.parametrize("genre", GENRES, ids=lambda genre: genre.name)
def test_the_worked_example_leads_step_by_step_to_its_only_answer(genre):
    primer = genre.primer()
    proof = omino.solve(primer.example)
    assert (proof.status, proof.answer) == ("unique", primer.stages[-1].position)
    known = primer.example.clues()
    for stage in primer.stages:
        position = genre.formats.read_rows(primer.example, stage.position)
        assert known.items() < position.items()
        known = position


@pytest.mark.parametrize("genre", GENRES, ids=lambda genre: genre.name)
def test_the_sample_is_a_finished_game_of_its_genre(genre):
    sample = genre.primer().sample
    puzzle = omino.parse(sample.link)
    assert puzzle.genre == genre.name
    assert omino.check(puzzle, sample.answer).solved


@pytest.mark.parametrize("genre", GENRES, ids=lambda genre: genre.name)
def test_a_puzzle_has_one_key_in_all_eight_ways_round(genre):
    puzzle = genre.primer().example
    ways = list(ways_round(puzzle))
    assert len(set(ways)) == 8
    assert all(omino.solve(way).status == "unique" for way in ways)
    assert {canonical_key(way) for way in ways} == {canonical_key(puzzle)}
    one_less = puzzle.with_clues(dict(list(puzzle.clues().items())[1:]))
    assert canonical_key(one_less) != canonical_key(puzzle)


def test_the_key_sees_an_arrows_direction_and_the_rare_marks():
    evolomino, fillomino = (genre.primer().example for genre in GENRES)
    puzzles = [
        evolomino,
        replace(evolomino, arrows=(evolomino.arrows[0][::-1],)),
        fillomino,
        replace(fillomino, hidden=frozenset({Cell(3, 0)})),
        replace(fillomino, borders=frozenset({(Cell(3, 2), Cell(3, 3))})),
        replace(fillomino, variants=("trinudo",)),
    ]
    keys = [{canonical_key(way) for way in ways_round(puzzle)} for puzzle in puzzles]
    assert [len(own) for own in keys] == [1] * len(puzzles)
    assert len(set.union(*keys)) == len(puzzles)
