"""The generator: what it promises of every puzzle, checked from the link alone."""

import os
import pickle
import re
import subprocess
import sys
from itertools import islice

import pytest

import omino
from omino.generator.randomness import Chance
from omino.genres import genre_of
from omino.genres.fillomino.rules import groups
from tests.support.positions import BRUTE, less

GRADES = ["easy", "medium", "hard", "expert"]
genres = pytest.mark.parametrize("genre", BRUTE)
styles = pytest.mark.parametrize("style", ["designed", "quick"])


def regions(made):
    return list(groups(genre_of(made.puzzle).formats.read_rows(made.puzzle, made.answer)))


def unclued(made):
    return sum(made.puzzle.clues().keys().isdisjoint(region) for region in regions(made))


@genres
@pytest.mark.parametrize("difficulty", GRADES)
@pytest.mark.parametrize("size", [5, (7, 6)], ids=str)
@styles
def test_a_puzzle_is_unique_and_has_the_grade_that_was_asked_for(style, genre, size, difficulty):
    made = omino.generate(genre, style=style, size=size, difficulty=difficulty, code="harbour")
    puzzle = omino.parse(made.puzzle.url)
    assert omino.solve(puzzle) == omino.Proof("unique", made.answer)
    explanation = omino.explain(puzzle)
    assert explanation.grade == made.grade == difficulty
    assert explanation.rating == made.rating == round(made.rating, 1)
    assert int(made.rating) == 1 + GRADES.index(difficulty)
    assert explanation.steps[explanation.crux].tier == difficulty
    assert max(len(step.parts) for step in explanation.steps) <= 12
    assert max(len(part.text.split()) for step in explanation.steps for part in step.parts) <= 45


@genres
@pytest.mark.parametrize("size", [7, 10, 20, (23, 4), (45, 24), (1, 30), (30, 2)], ids=str)
def test_any_rectangle_gives_a_puzzle(genre, size):
    made = omino.generate(genre, size=size, code="harbour")
    assert omino.solve(omino.parse(made.puzzle.url)) == omino.Proof("unique", made.answer)
    assert made.grade == "medium" or min(made.puzzle.width, made.puzzle.height) <= 2


@genres
@styles
def test_brute_force_finds_just_the_one_answer(style, genre):
    for number in range(12):
        made = omino.generate(
            genre, style=style, size=(5, 4), code=str(number), minimal=number % 2 == 1
        )
        (answer,) = islice(BRUTE[genre].answers(made.puzzle), 2)
        assert genre_of(made.puzzle).formats.write_rows(made.puzzle, answer) == made.answer


@pytest.mark.parametrize("size", [(1, 1), (2, 1), (2, 2), (3, 1), (1, 3), (3, 3)], ids=str)
@styles
def test_tiny_fillominos_are_unique(style, size):
    for number in range(8):
        made = omino.generate("fillomino", style=style, size=size, code=str(number))
        assert len(list(BRUTE["fillomino"].answers(made.puzzle))) == 1


@pytest.mark.parametrize("size", [(4, 1), (1, 4), (3, 2), (2, 3), (3, 3)], ids=str)
@styles
def test_the_smallest_evolominos_are_made(style, size):
    made = omino.generate("evolomino", style=style, size=size, code="harbour")
    assert made.puzzle.arrows
    assert len(list(BRUTE["evolomino"].answers(made.puzzle))) == 1


@pytest.mark.parametrize(
    ("genre", "options", "message"),
    [
        ("evolomino", {"size": 2}, "needs at least 4x1 or 3x2"),
        ("evolomino", {"size": (3, 1)}, "needs at least 4x1 or 3x2"),
        ("evolomino", {"size": (4, 1), "difficulty": "expert"}, "try the difficulty easy"),
        ("evolomino", {"unclued": "none"}, "has no option unclued"),
        ("evolomino", {"size": (6, 5), "symmetry": "quarter"}, "square"),
        ("fillomino", {"style": "fancy"}, "designed or quick"),
        ("fillomino", {"teach": "crowding", "difficulty": "easy"}, "use the difficulty hard"),
        ("fillomino", {"size": 2, "difficulty": "expert"}, "a larger size"),
        ("fillomino", {"size": 4, "max_region": 2}, "a max-region of 3 or more"),
        ("fillomino", {"max_region": 0}, "from 1 up"),
        ("fillomino", {"size": 0}, "at least 1"),
        ("fillomino", {"size": 101}, "limit of 100x100"),
        ("fillomino", {"size": "8"}, "whole number"),
        ("fillomino", {"difficulty": "beyond"}, "unknown difficulty"),
        ("fillomino", {"difficulty": "easy", "minimal": True}, "do not go together"),
        ("fillomino", {"unclued": "all"}, "some, none or many"),
        ("fillomino", {"code": "x" * 201}, "limit of 200"),
    ],
)
def test_what_cannot_be_made_is_refused_with_what_would_work(genre, options, message):
    with pytest.raises(omino.OminoError, match=message):
        omino.generate(genre, **options)


@genres
@pytest.mark.parametrize("size", [5, 6])
@styles
def test_no_clue_of_a_minimal_puzzle_can_go(style, genre, size):
    options = {"symmetry": "none"} if genre == "fillomino" else {}
    for number in range(4):
        made = omino.generate(
            genre, style=style, size=size, code=str(number), minimal=True, **options
        )
        assert omino.grade(made.puzzle) == made.grade
        for cell in made.puzzle.clues():
            assert omino.solve(less(made.puzzle, cell)).status == "multiple"


@styles
def test_clues_stand_as_the_symmetry_says(style):
    def clues(symmetry):
        made = omino.generate(
            "fillomino", style=style, size=(7, 6), code="harbour", symmetry=symmetry
        )
        return set(made.puzzle.clues())

    def turned(cells):
        return {(5 - row, 6 - col) for row, col in cells}

    assert clues(None) == turned(clues(None)) == clues("rotational")
    assert clues("mirror") == {(row, 6 - col) for row, col in clues("mirror")}
    assert clues("none") != turned(clues("none"))


@pytest.mark.parametrize("largest", [3, 5, 14])
@styles
def test_no_region_is_planted_larger_than_asked(style, largest):
    made = [
        omino.generate("fillomino", style=style, max_region=largest, code=str(n)) for n in range(4)
    ]
    assert largest - 4 <= max(len(region) for one in made for region in regions(one)) <= largest


@styles
def test_regions_are_left_unclued_as_asked(style):
    def counts(choice, **more):
        options = {"unclued": choice, **more}
        return [
            unclued(omino.generate("fillomino", style=style, code=str(n), **options))
            for n in range(4)
        ]

    assert counts("none") == counts("none", minimal=True) == [0] * 4
    assert min(counts("some")) >= 1
    assert sum(counts("many")) >= 1.5 * sum(counts("some"))


@styles
def test_small_evolominos_vary(style):
    links = {
        omino.generate("evolomino", style=style, size=5, code=str(n)).puzzle.url for n in range(40)
    }
    assert len(links) >= 38


@genres
def test_a_record_makes_its_puzzle_again(genre):
    made = omino.generate(genre, size=(6, 5), difficulty="easy")
    assert re.fullmatch(r"[a-z]{4}(-[a-z]{4}){2}", made.code)
    assert omino.generate(genre, code=made.code, **made.options) == made
    assert pickle.loads(pickle.dumps(made)) == made
    assert omino.generate(genre, size=(6, 5), code="").code != made.code


def test_codes_are_trimmed_and_normalised():
    one, other = (omino.generate("fillomino", size=5, code=c) for c in (" cafe\u0301\n", "café"))
    assert one == other


def test_chance_is_the_same_on_every_platform():
    assert Chance("harbour").shuffled(range(8)) == [6, 7, 4, 1, 3, 5, 2, 0]


# A code must make the same puzzle for as long as the generator's version stays the same.
PINNED = {
    ("evolomino", 6, "easy", "designed"): ("evolmino/6/6/02l0f0306005w555920ap6c"),
    ("evolomino", 6, "medium", "designed"): ("evolmino/6/6/9602i830i200zp7h00b2555"),
    ("evolomino", 6, "hard", "designed"): ("evolmino/6/6/3020i2g0i20om0z150000zf"),
    ("evolomino", 6, "expert", "designed"): ("evolmino/6/6/6i0i69200233k000i5b700zf"),
    ("fillomino", 6, "easy", "designed"): ("fillomino/6/6/g121i3i1h1g3h3g4h2i2i234g"),
    ("fillomino", 6, "medium", "designed"): ("fillomino/6/6/m7157h5h1h5h2h7624m"),
    ("fillomino", 6, "hard", "designed"): ("fillomino/6/6/j4g24g55h2n1h12g65g3j"),
    ("fillomino", 6, "expert", "designed"): ("fillomino/6/6/h5g5g2h5i2i53i5i5h5g3g4h"),
    ("evolomino", 6, "hard", "quick"): ("evolmino/6/6/002006f01ii0u5nq0045k"),
    ("fillomino", 6, "hard", "quick"): ("fillomino/6/6/h66g55h2g5i6g55g9i9g3h39g92h"),
    # Grids of two tiles.
    ("evolomino", (22, 6), "medium", "quick"): (
        "evolmino/22/6/021i0030k03000i0900f130000009d66000180026603p0z3zj6e64li2u"
        "6505020ooz46iza2b232b23235"
    ),
    ("fillomino", (22, 6), "medium", "quick"): (
        "fillomino/22/6/8888h6j6h7h77g62i8g5g5g6g7i34i5h83i6g6h7g432g5i51i6g347g3"
        "h4g2i54h3i43i3g6g4g3g3i36g62h5h7j3h3324"
    ),
}


@pytest.mark.parametrize("hash_seed", ["1", "2"])
def test_a_code_keeps_its_puzzle_within_a_generator_version(hash_seed):
    script = (
        f"import omino\nfor genre, size, grade, style in {list(PINNED)}:\n"
        "  made = omino.generate(genre, size=size, difficulty=grade, style=style,"
        " code='harbour')\n"
        "  print(made.generator, made.puzzle.url.partition('?')[2])"
    )
    environment = {**os.environ, "PYTHONHASHSEED": hash_seed}
    printed = subprocess.check_output([sys.executable, "-c", script], env=environment, text=True)
    assert printed.splitlines() == [f"4 {link}" for link in PINNED.values()]


@pytest.mark.parametrize("largest", [8, 9])
def test_a_largest_region_that_is_given_never_makes_way_for_the_numbers(largest):
    with pytest.raises(omino.OptionError, match="no region may be as large"):
        omino.generate("fillomino", size=6, numbers=[10, 12], max_region=largest)


def test_the_usual_largest_region_makes_way_and_the_options_say_so():
    made = omino.generate("fillomino", size=6, numbers="1-10", code="c", difficulty="easy")
    assert made.options["max_region"] == 10
    assert omino.generate("fillomino", code="c", **made.options) == made
