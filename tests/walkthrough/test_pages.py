"""The pages of hints, as a player of the app turns through them."""

import random
import re
from functools import cache
from itertools import pairwise
from pathlib import Path

import pytest

import omino
from benchmarks.mistakes import wrong_positions
from omino.core.grid import Cell
from omino.core.limit import Limit
from omino.deduction.deduction import Case
from omino.deduction.reason import Mark
from omino.genres import genre_of
from omino.walkthrough import paging
from omino.walkthrough.hint import hint_for
from omino.walkthrough.narration import narrated
from omino.walkthrough.pictures import entries_shown, part_shapes
from omino.walkthrough.solution import solution_of
from tests.support.command import run
from tests.support.positions import BRUTE

genres = pytest.mark.parametrize("genre", BRUTE)
MOST_PAGES = {"medium": 9, "hard": 9, "expert": 12}
RULES = (Path(__file__).parents[2] / "docs" / "rules.md").read_text(encoding="utf-8")


@cache
def made(genre, difficulty):
    return omino.generate(genre, size=7, difficulty=difficulty, code="pages").puzzle


@cache
def played(genre, difficulty):
    """The position and the hint, for each hint of a player who keeps every mark."""
    puzzle, marks, hints = made(genre, difficulty), set(), []
    position = puzzle.clues()
    while (hint := hint_for(puzzle, position, Limit(), one_step=True, ruled_out=marks)).steps:
        hints.append((position, hint))
        *facts, last = hint.steps
        new = {(Cell(row, col), value) for row, col, value in last.step.rules_out} - marks
        assert new or last.entries
        assert not any(one.step.sets or one.step.rules_out for one in facts)
        position, marks = position | last.entries, marks | new
    assert hint.kind == "solved"
    return hints


def pages_in(steps):
    return [page for one in steps for page in zip(one.step.parts, one.illustrations, strict=True)]


def each_hint(genre):
    for difficulty in MOST_PAGES:
        for position, hint in played(genre, difficulty):
            yield made(genre, difficulty), position, pages_in(hint.steps)


def assert_true_in(answer, position, pictures):
    """All that is drawn as sure must hold, and all else must be drawn as supposed."""
    for picture in pictures:
        assert entries_shown(position, picture)[0].items() <= answer.items()
        sure = {*picture.struck} - {*picture.supposed_struck}
        assert all(answer[cell] != value for cell, value in sure)


@genres
@pytest.mark.parametrize("difficulty", MOST_PAGES)
def test_a_hint_has_few_pages_and_each_has_few_words(genre, difficulty):
    for _, hint in played(genre, difficulty):
        pages = pages_in(hint.steps)
        assert len(pages) <= MOST_PAGES[difficulty]
        assert all(len(part.text.split()) <= 45 for part, _ in pages)


@genres
def test_no_page_of_a_hint_repeats_another(genre):
    for difficulty in MOST_PAGES:
        puzzle = made(genre, difficulty)
        for position, hint in played(genre, difficulty):
            for steps in (hint.steps, hint_for(puzzle, position, Limit()).steps):
                seen = [
                    (part.text, frozenset(part_shapes(puzzle, position, picture)))
                    for part, picture in pages_in(steps)
                ]
                assert len(set(seen)) == len(seen), [text for text, _ in seen]


@genres
def test_what_is_drawn_as_sure_is_true_and_what_is_supposed_is_said(genre):
    supposing = 0
    for puzzle, position, pages in each_hint(genre):
        answer = genre_of(puzzle).formats.read_rows(puzzle, omino.solve(puzzle).answer)
        assert_true_in(answer, position, [picture for _, picture in pages])
        for (_, before), (part, picture) in pairwise(pages):
            if picture.supposed and picture.guessed == before.guessed:
                supposing += 1
                assert re.search("suppos|Suppos|If |Try ", part.text), part.text
                assert part.text.startswith(picture.supposition)
    assert supposing


@genres
def test_a_letter_names_one_thing_for_a_whole_hint(genre):
    for difficulty in MOST_PAGES:
        puzzle, named = made(genre, difficulty), 0
        for position, _ in played(genre, difficulty):
            letters = {}
            for _, picture in pages_in(hint_for(puzzle, position, Limit(), again=True).steps):
                for letter, cells in picture.letters.items():
                    assert not letters.setdefault(letter, set(cells)).isdisjoint(cells)
                    named += 1
        assert named


def test_two_blocks_never_swap_their_letters():
    puzzle, pairs = omino.parse("evolmino/7/7/006000i000290960i10za694146zze"), 0
    position = puzzle.clues()
    while (hint := hint_for(puzzle, position, Limit())).steps:
        named = {}
        for _, picture in pages_in(hint.steps):
            for letter, cells in picture.letters.items():
                for cell in {*cells} & {cell for arrow in puzzle.arrows for cell in arrow}:
                    assert named.setdefault(cell, letter) == letter
        pairs += len({*named.values()}) > 1
        position = position | hint.steps[-1].entries
    assert pairs > 3


@genres
def test_every_refutation_ends_in_a_broken_rule_and_says_so(genre):
    refutations = 0
    for difficulty in MOST_PAGES:
        puzzle = made(genre, difficulty)
        for found in solution_of(puzzle, Limit()).trace.deductions:
            if any(isinstance(item, Case) and item.stages for item in found.deduction.reason):
                pages = pages_in(narrated(puzzle, [found]))
                # Where the words do not fit on the broken rule's page, they open the next one.
                said = [at for at, one in enumerate(pages) if "supposition fails" in one[0].text]
                endings = [picture for at in said for _, picture in pages[max(0, at - 1) : at + 1]]
                assert any(Mark.BROKEN in picture.marks for picture in endings), pages[-1][0].text
                refutations += 1
    assert refutations
    for _, _, pages in each_hint(genre):
        for _, picture in pages:
            if Mark.BROKEN in picture.marks:
                assert f"`{picture.claim.rule}`" in RULES, picture.claim


def test_a_long_refutation_is_told_as_several_steps(monkeypatch):
    puzzle = made("fillomino", "expert")
    whole = list(solution_of(puzzle, Limit()).illustrated())
    monkeypatch.setattr(paging, "MOST_PAGES", 4)
    cut = list(solution_of(puzzle, Limit()).illustrated())
    assert len(cut) > len(whole) and all(len(one.step.parts) <= 4 for one in cut)
    pages = pages_in(cut)
    told = [part for part, picture in pages if not isinstance(picture.claim, paging.SoFar)]
    assert told == [part for part, _ in pages_in(whole)]
    for (_, picture), (_, following) in pairwise(pages):
        if isinstance(picture.claim, paging.SoFar):
            assert picture.supposed.items() <= following.supposed.items()
            assert set(picture.guessed) <= set(following.guessed)


def test_a_wrong_mark_of_the_player_is_not_built_on():
    puzzle = omino.parse("fillomino/4/1/3h1")
    hint = hint_for(puzzle, puzzle.clues(), Limit(), one_step=True, ruled_out=[(Cell(0, 1), 3)])
    assert hint.steps[-1].entries == {Cell(0, 1): 3, Cell(0, 2): 3}


@genres
def test_most_wrong_entries_get_a_reason_that_ends_at_their_cell(genre):
    reasons = []
    for difficulty in MOST_PAGES:
        puzzle = made(genre, difficulty)
        for position in wrong_positions(puzzle, 10):
            hint = hint_for(puzzle, position, Limit())
            reasons.append(hint.why is not None)
            assert ("too long" in hint.text) == (hint.why is None)
            if hint.why:
                assert len(hint.why.step.parts) <= 25
                assert hint.cells[0] in hint.why.step.parts[-1].cells
    assert sum(reasons) >= 0.8 * len(reasons)


@genres
def test_the_reason_for_a_mistake_holds_in_every_answer(genre):
    chance, checked = random.Random(5), 0
    while checked < 60:
        puzzle = BRUTE[genre].random_puzzle(chance)
        open_cells = sorted({*puzzle.grid.cells()} - {*puzzle.clues()})
        if not open_cells or not 1 <= omino.count(puzzle, max=20).count < 20:
            continue
        answers = list(BRUTE[genre].answers(puzzle))
        cell, value = chance.choice(open_cells), chance.choice(sorted({*answers[0].values()}))
        hint = hint_for(puzzle, puzzle.clues() | {cell: value}, Limit())
        assert (hint.kind == "mistake") == all(answer[cell] != value for answer in answers)
        if hint.why:
            checked += 1
            for answer in answers:
                assert_true_in(answer, hint.why_position, hint.why.illustrations)


def test_a_mistake_that_takes_a_second_supposition_gets_a_reason():
    puzzle, deepest = omino.parse("evolmino/7/7/0008i20jb00207060bu656l0o0zba"), 0
    answer = solution_of(puzzle, Limit()).reached
    for position in list(wrong_positions(puzzle, 10))[3:5]:
        hint = hint_for(puzzle, position, Limit())
        assert_true_in(answer, hint.why_position, hint.why.illustrations)
        assert hint.cells[0] in hint.why.step.parts[-1].cells
        assert all(len(part.text.split()) <= 45 for part in hint.why.step.parts)
        deepest = max(deepest, *(len(picture.guessed) for picture in hint.why.illustrations))
    assert deepest == 2


def test_the_library_and_the_command_say_why(tmp_path):
    link, attempt = "fillomino/4/1/3h1", tmp_path / "attempt.txt"
    hint = omino.hint(omino.parse(link), [[3, 2, 0, 1]])
    assert (hint.kind, hint.steps) == ("mistake", ())
    assert hint.why[0].text.startswith("Suppose that r1c2 is a 2")
    assert hint.why[-1].text.endswith("r1c2 cannot be a 2.")
    attempt.write_text("3 2 . 1")
    assert "Why? Suppose that r1c2 is a 2" in run("hint", link, str(attempt)).out
    assert hint.why[0].text in run("hint", link, str(attempt), "--format", "json").out
