"""Reasoning about centres, on regions that are larger than those of the other variants' tests."""

import math
import random
from collections import Counter

import omino
from omino.cli.terminal.parts import part_picture
from omino.cli.terminal.style import Style
from omino.core.bitboard import each
from omino.core.grid import Grid
from omino.core.limit import Limit
from omino.deduction.deduction import Deduction
from omino.deduction.technique import Found
from omino.genres.fillomino.puzzle import Fillomino
from omino.genres.fillomino.techniques import REASONER
from omino.genres.fillomino.techniques.board import NumberBoard
from omino.walkthrough.narration import narrated
from omino.walkthrough.pictures import key_to, part_shapes
from tests.deduction.test_soundness import Use, assert_sound, counterexample
from tests.genres.test_fillomino_claims import checked
from tests.support.centre_claims import CENTRE_CLAIMS
from tests.support.variant_puzzles import BLANKS, answers_of_blank

(TECHNIQUE,) = (one for one in REASONER.techniques if one.id == "find-the-centre")
# This board makes the claim that the first few do not.
RARE_SEED = 94


def random_board(rng):
    """Some cells of one large number, among holes, other numbers and cells that it has lost."""
    grid, number = Grid(rng.choice((4, 5)), rng.choice((3, 4))), rng.randint(7, 12)
    cells = rng.sample(grid.cells(), 9)
    clues = dict.fromkeys(cells[: rng.randint(1, 5)], number) | {cells[5]: rng.randint(1, 3)}
    holes = frozenset(cells[7 : rng.randint(7, 9)])
    puzzle = Fillomino(grid, holes=holes, variants=("symmetry-area",)).with_clues(clues)
    board = NumberBoard(puzzle, clues, Limit())
    board.rule_out(board.bits.bit(cells[6]) * rng.randint(0, 1), number)
    return puzzle, board


def checked_uses(puzzle, board):
    """Each step's result is entered, so that later ones start from larger groups."""
    kinds = Counter()
    for cell in [*each(TECHNIQUE.where(board))] * 2:
        step = TECHNIQUE.look(board, math.inf, cell) if cell & board.unfinished else None
        if isinstance(step, Deduction):
            told = narrated(puzzle, [Found(TECHNIQUE, TECHNIQUE.tier, cell, step)])
            kinds += checked(puzzle, board.position(), told)
            assert counterexample(puzzle, Use(board, step)) is None, puzzle.url
            if step.broken:
                break
            board.enter(step.sets, step.rules_out)
    return kinds


def test_every_claim_is_true_of_its_picture_and_each_step_follows_from_what_it_cites():
    boards = (random_board(random.Random(seed)) for seed in (*range(24), RARE_SEED))
    assert sum((checked_uses(*one) for one in boards), Counter()).keys() == CENTRE_CLAIMS


def test_brute_force_finds_no_unsound_step():
    rng, count = random.Random(0), 0
    for blank in BLANKS:
        every = answers_of_blank(blank, ("symmetry-area",))
        for planted in [one for one in every if max(one.values()) >= 7] * 6:
            clues = {cell: number for cell, number in planted.items() if rng.random() < 0.4}
            puzzle = blank.with_variants(("symmetry-area",)).with_clues(clues)
            board = NumberBoard(puzzle, clues, Limit())
            answers = [one for one in every if clues.items() <= one.items()]
            for cell in each(TECHNIQUE.where(board)):
                if isinstance(step := TECHNIQUE.look(board, math.inf, cell), Deduction):
                    assert_sound(puzzle, board, step, answers)
                    count += 1
    assert count > 50


def test_the_centre_of_a_ring_is_not_overlooked():
    puzzle = omino.parse("symmarea/3/3/88g81j")
    kinds = checked_uses(puzzle, board := NumberBoard(puzzle, puzzle.clues(), Limit()))
    assert kinds["OnlyCentreCovers"] and board.holding[8].bit_count() == 8


def test_a_page_dots_the_centre_and_dashes_the_copy():
    puzzle = omino.parse("symmarea/3/3/88g81j")
    board = NumberBoard(puzzle, puzzle.clues(), Limit())
    found = Found(TECHNIQUE, TECHNIQUE.tier, 1, TECHNIQUE.look(board, math.inf, 1))
    (step,) = narrated(puzzle, [found])
    last = step.illustrations[-1]
    assert last.dots == ((2, 2),) and last.marks["ghost"] == ((1, 2), (2, 1), (2, 2))
    assert last.routes == (((1, 2), (1, 0)),)
    assert step.step.sets == ((1, 2, 8), (2, 1, 8), (2, 2, 8))
    key = key_to(puzzle, part_shapes(puzzle, puzzle.clues(), last))
    assert {"Dot", "Line", "Dashed"} <= {entry.meaning.split(":")[0] for entry in key}
    assert "Dotted centre: r2c2" in part_picture(puzzle, puzzle.clues(), last, Style()).remarks
