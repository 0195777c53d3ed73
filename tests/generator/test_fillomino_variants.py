"""Fillominos that are made with variants or holes, checked by brute force and from their links."""

import json
import random
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from pathlib import Path

import pytest

import omino
from omino.core.errors import JudgesDisagreeError
from omino.core.grade import Grade
from omino.core.grid import Cell, Grid
from omino.core.limit import Limit
from omino.deduction.trace import trace_of
from omino.generator.candidate import Candidate
from omino.generator.certification import certified
from omino.generator.randomness import Chance
from omino.genres import genre_named
from omino.genres.fillomino.generator.quick.tiling import Tiling
from omino.genres.fillomino.generator.region_filter import RegionFilter
from omino.genres.fillomino.generator.rough.board import BrokenError, Ground
from omino.genres.fillomino.generator.rough.guessing import answers as guessed_answers
from omino.genres.fillomino.generator.rough.variant_board import rough_board
from omino.genres.fillomino.puzzle import Fillomino
from omino.genres.fillomino.variants import VARIANTS
from tests.support import brute_fillomino, brute_variants
from tests.support.command import run

GENRE = genre_named("fillomino")
HEART = (Path(__file__).resolve().parents[2] / "docs/examples/heart-shape.txt").read_text()


def make(**options):
    return omino.generate("fillomino", **{"size": 6, "code": "harbour", **options})


def filling(made):
    return {cell: made.answer[cell.row][cell.col] for cell in made.puzzle.cells()}


def assert_is_sound(made, *, needs_variant=True):
    puzzle = omino.parse(made.puzzle.url)
    assert omino.solve(puzzle).answer == made.answer
    explanation = omino.explain(puzzle)
    assert (explanation.status, explanation.grade) == ("unique", made.grade)
    assert brute_variants.obeys(puzzle, filling(made))
    assert not needs_variant or omino.solve(puzzle.with_variants(())).status == "multiple"


@pytest.mark.parametrize(("style", "difficulty"), [("designed", "easy"), ("quick", "medium")])
@pytest.mark.parametrize("variant", VARIANTS)
def test_each_variant_is_made_and_needed(variant, style, difficulty):
    made = make(variant=variant, style=style, difficulty=difficulty, size=(5, 4))
    assert (made.puzzle.variants, made.grade) == ((variant,), difficulty)
    assert_is_sound(made)
    clues = made.puzzle.clues()
    assert {(3 - row, 4 - col) for row, col in clues} == clues.keys()


def test_a_hard_combination_needs_each_of_its_variants():
    made = make(variant="all-rectangles,nonconsecutive", difficulty="hard", size=6)
    assert_is_sound(made)
    for name in made.puzzle.variants:
        assert omino.solve(made.puzzle.with_variants([name])).status == "multiple"


@pytest.mark.parametrize("variant", ["all-odd", "symmetry-area", "checkered"])
def test_brute_force_finds_one_answer_and_more_under_the_plain_rules(variant):
    made = make(variant=variant, size=(4, 3))
    assert list(brute_fillomino.answers(made.puzzle)) == [filling(made)]
    assert len(list(islice(brute_fillomino.answers(made.puzzle.with_variants(())), 2))) == 2


@pytest.mark.parametrize("style", ["designed", "quick"])
def test_a_snake_pit_uses_both_its_marks(style):
    puzzle = make(variant="snake-pit", style=style).puzzle
    assert {kind for _, kind in puzzle.marks} == {"circle", "grey"}
    unmarked = omino.explain(replace(puzzle, marks=()))
    assert (unmarked.status, unmarked.grade) != ("unique", "medium")


def test_every_spelling_gives_one_recipe_and_plain_gives_the_old_one():
    spellings = ["no-2x2,all-odd", "All Odd, deadomino", {"no-2x2", "all_odd"}, ["odd", "no-2x2"]]
    (recipe,) = {GENRE.recipe({"variant": spelling}) for spelling in spellings}
    assert recipe.options()["variant"] == ("all-odd", "no-2x2")
    assert {GENRE.recipe({"variant": plain}) for plain in ("", "none", [])} == {GENRE.recipe({})}


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"variant": "liar"}, "unknown variant 'liar': use trinudo"),
        ({"variant": [3]}, "a name or a list of names"),
        ({"variant": "all-even", "size": 5}, "cannot add up to 25 cells"),
        ({"variant": "trinudo,all-even"}, "every region would be a 2"),
        ({"variant": "no-rectangles,all-rectangles"}, "no region can be"),
        ({"variant": "trinudo,snake-pit"}, "no fillomino of size 8x8 is snake-pit and trinudo"),
        ({"variant": "no-rectangles", "max_region": 3}, "a larger max-region"),
        ({"variant": "all-even", "numbers": "1,3"}, "none of the numbers"),
    ],
)
def test_what_has_no_answer_is_refused_before_any_search(options, message):
    with pytest.raises(omino.OptionError, match=message):
        GENRE.recipe(options)


def test_a_puzzle_that_does_not_need_its_variant_is_never_certified():
    plain = make(size=4, difficulty="easy", max_region=3)
    puzzle = plain.puzzle.with_variants(["trinudo"])
    trace = trace_of(GENRE.reasoner().scheduler(puzzle, puzzle.clues(), Limit()))
    composer = GENRE.composer_for(GENRE.recipe({"size": 4, "variant": "trinudo"}))
    with pytest.raises(JudgesDisagreeError, match="does not keep to its variant"):
        certified(composer, Candidate(puzzle, filling(plain), trace), "harbour")


@pytest.mark.parametrize("variant", VARIANTS)
def test_laid_regions_obey_the_variant_around_a_hole(variant):
    blank = Fillomino(Grid(7, 5), variants=(variant,), holes=frozenset({Cell(2, 3)}))
    allowed, answers = RegionFilter(blank), []
    for code in "abc":
        regions = Tiling(allowed, Chance(code), 0, 9, 0).regions() or ()
        answers += [{c: one.bit_count() for one in regions for c in allowed.bits.cells(one)}]
    assert any(answers)
    for answer in filter(None, answers):
        assert list(map(len, brute_variants.regions_of(answer))) == [
            answer[min(region)] for region in brute_variants.regions_of(answer)
        ]
        assert answer.keys() == set(blank.cells())
        assert brute_variants.obeys(blank, answer)


@pytest.fixture(scope="module")
def plain_answers():
    answers = brute_fillomino.answers(Fillomino(Grid(5, 2)))
    return [(answer, brute_variants.regions_of(answer)) for answer in answers]


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_rough_board_and_its_guesses_agree_with_brute_force(variant, plain_answers):
    rng, blank = random.Random(variant), Fillomino(Grid(5, 2), variants=(variant,))
    allowed = [
        answer for answer, regions in plain_answers if brute_variants.RULES[variant](regions, {})
    ]
    for turn in range(40):
        source = rng.choice(allowed) if turn % 2 else rng.choice(plain_answers)[0]
        clues = dict(rng.sample(sorted(source.items()), rng.randint(2, 6)))
        answers = [answer for answer in allowed if clues.items() <= answer.items()]
        board = None
        with suppress(BrokenError):
            (tried := rough_board(Ground(blank, Grade.MEDIUM), clues)).settle()
            board = tried
        assert board or not answers
        if board:
            assert all(board.position().items() <= answer.items() for answer in answers)
            found, is_all = guessed_answers(board, board.open, 40)
            assert all(one.position() in answers for one in found)
            assert not (is_all and board.open) or len(found) == len(answers)


@pytest.mark.parametrize("variant", [None, "all-rectangles"])
def test_a_heart_gets_a_pattern_with_its_own_symmetry(variant):
    made = omino.compose(HEART, code="harbour", variant=variant)
    assert_is_sound(made, needs_variant=bool(variant))
    clues = made.puzzle.clues()
    assert made.puzzle.holes == omino.parse(HEART).holes
    assert {(row, 10 - col) for row, col in clues} == clues.keys()
    assert omino.compose(code=made.code, **made.options) == made


@pytest.mark.parametrize(
    "draft",
    [
        ". . . # . . .\n. . . # . . .\n# # # # # # #\n. . . . # # .",
        ". . . . .\n. # . . .\n. . . # .\n. . . . 3",
        "? . ? . ?\n. # ? # .\n? . . ? .\n. ? ? . ?",
    ],
    ids=["islands", "lakes", "pattern"],
)
@pytest.mark.parametrize("variant", ["none", "checkered"])
def test_any_shape_is_filled(draft, variant):
    made = omino.compose(f"Fillomino\n{draft}", code="harbour", variant=variant)
    assert_is_sound(made, needs_variant=False)
    assert len(made.puzzle.holes) == draft.count("#")


def test_a_symmetry_that_the_shape_lacks_is_refused():
    with pytest.raises(omino.OptionError, match="shape lacks the symmetry rotational"):
        omino.compose(HEART, symmetry="rotational")


def test_a_draft_keeps_the_rules_that_it_names():
    draft = omino.parse("fillomino/t/4/4/v")
    assert_is_sound(omino.compose(draft, code="harbour"))
    with pytest.raises(omino.OminoError, match="names its own rules"):
        omino.compose(draft, variant="all-odd")


def test_a_set_with_variants_is_resumed_under_any_spelling(tmp_path):
    def status(name, count, variant):
        flags = ["--size", "4", "--code", "set", "--jobs", "1", "--distinct", "--resume"]
        more = ["--count", str(count), "--variant", variant, "-o", str(tmp_path / name)]
        return run("generate", "fillomino", *flags, *more).code

    assert (status("parts", 2, "Shikaku"), status("parts", 3, "all-rectangles")) == (0, 0)
    assert status("parts", 4, "trinudo") == 2
    records = list(map(json.loads, (tmp_path / "parts").read_text().splitlines()))
    options = records[0]["options"]
    again = omino.generate_many("fillomino", count=3, code="set", distinct=True, **options)
    assert [made.puzzle.url for made in again] == [record["url"] for record in records]
    first = omino.parse(records[0]["url"])
    others = omino.generate_many("fillomino", count=2, code="set", exclude=[first], **options)
    assert first not in [made.puzzle for made in others]
