"""Tries every part of a copy of omino that has the example variant of CONTRIBUTING.md."""

import omino
from tests.support import brute_fillomino as brute
from tests.support.book_pages import page_texts
from tests.support.port import Player, call

SENTENCE = "No region has four cells in a straight line."


def has_a_line(answer):
    return any(
        all(answer.get((row + n * down, col + n * right)) == number for n in range(4))
        for (row, col), number in answer.items()
        for down, right in ((0, 1), (1, 0))
    )


def try_the_rules_and_the_proof():
    plain, puzzle = omino.parse("fillomino/4/2/"), omino.parse("fillomino/v:no-four/4/2/")
    assert omino.count(puzzle).count == sum(not has_a_line(one) for one in brute.answers(plain))
    (violation,) = omino.check(puzzle, [[5, 5, 5, 5], [5, 3, 3, 3]]).violations
    assert violation.rule == "four in a line"
    assert SENTENCE in omino.task(puzzle).prompt


def try_making_and_hints():
    puzzle = omino.generate("fillomino", size=6, variant="no-four", code="a").puzzle
    assert omino.solve(puzzle).status == "unique"
    assert omino.solve(puzzle.with_variants([])).status == "multiple"
    explanation = omino.explain(puzzle)
    assert explanation.rating and any("four cells in a line" in s.text for s in explanation.steps)
    return puzzle


def try_the_app_and_a_book(puzzle):
    assert "no-four" in [page["name"] for page in call("variant_pages", genre="fillomino")["pages"]]
    assert SENTENCE in str(Player(puzzle.url).view["variants"])
    omino.book([puzzle], "book.pdf")
    assert any(SENTENCE in text for text in page_texts("book.pdf"))


if __name__ == "__main__":
    try_the_rules_and_the_proof()
    try_the_app_and_a_book(try_making_and_hints())
