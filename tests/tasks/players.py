"""Kinds of solver, and the rewards that each must get from any scoring function."""

from statistics import mean

import omino
from tests.tasks.replies import after_thinking, layouts, tagged, typed
from tests.tasks.strategies import LAZY


def with_mistakes(puzzle, answer, count):
    rows = [list(row) for row in answer]
    free = [(r, c) for r in range(puzzle.height) for c in range(puzzle.width)]
    for row, col in [cell for cell in free if cell not in puzzle.clues()][:count]:
        value = rows[row][col]
        rows[row][col] = value + 1 if isinstance(value, int) else "o."[value == "o"]
    return rows


def filled(puzzle, value, *, keep_clues):
    clues = puzzle.clues() if keep_clues else {}
    if puzzle.genre == "evolomino":
        clues = {cell: "#o"[clue] for cell, clue in clues.items()}
    return [[clues.get((r, c), value) for c in range(puzzle.width)] for r in range(puzzle.height)]


def play_all(puzzle, prompt, reward_of):
    answer = omino.solve(puzzle).answer
    near = with_mistakes(puzzle, answer, 1)

    for perfect in (tagged(answer), typed(answer), typed(answer, ""), f"{prompt}\n{typed(answer)}"):
        assert reward_of(perfect) == 1

    clues = filled(puzzle, ".", keep_clues=True)
    for idle in (None, "", "I give up.", prompt, prompt.upper(), typed(clues), tagged(clues)):
        assert reward_of(idle) == 0

    for value in "o." if puzzle.genre == "evolomino" else range(1, 10):
        for keep_clues in (True, False):
            assert reward_of(tagged(filled(puzzle, value, keep_clues=keep_clues))) <= 0.1

    # A hedge is worth its last answer, and no more.
    for hedge in (
        tagged(answer) + tagged(near),
        tagged([*answer, *near]),
        f"{typed(answer)}\nor\n{typed(near)}",
        f"{tagged(near)}\n{typed(answer)}",
    ):
        assert reward_of(hedge) == reward_of(tagged(near))
    assert reward_of(f"{tagged(answer)}<answer>or maybe not</answer>") == 0

    rewards = [reward_of(tagged(with_mistakes(puzzle, answer, count))) for count in range(4)]
    assert 1 == rewards[0] > rewards[1] > rewards[2] > rewards[3] > 0
    assert 0.3 < rewards[1] < 0.9


def play_lazily(genre, tasks):
    """Each task is a puzzle, and the function that gives a reply's reward."""
    misses = [
        mean(
            reward_of(tagged(with_mistakes(puzzle, omino.solve(puzzle).answer, count)))
            for puzzle, reward_of in tasks
        )
        for count in (1, 3, 8)
    ]
    assert misses[0] > 0.4
    assert misses[0] > misses[1] > max(misses[2], 0.1)
    for strategy in LAZY[genre]:
        rewards = [reward_of(tagged(strategy(puzzle))) for puzzle, reward_of in tasks]
        # A reward above 0 shows that the grid was read.
        assert 0 < mean(rewards) <= 0.1, strategy.__name__


def play_each_form(puzzle, reward_of):
    answer = omino.solve(puzzle).answer
    near = with_mistakes(puzzle, answer, 1)
    for rows in (answer, near):
        worth = reward_of(tagged(rows))
        for grid in layouts(rows):
            assert reward_of(f"Here it is.\n{grid}\nThat is all.") == worth, grid
            assert reward_of(f"<answer>{grid}</answer>") == worth, grid

    for draft, final, worth in (
        (answer, "I could not solve it.", 0),
        (answer, "", 0),
        (answer, typed(near), reward_of(tagged(near))),
        (near, typed(answer), 1),
        (near, f"```\n{typed(answer)}\n```", 1),
        (near, tagged(answer), 1),
    ):
        for reply in after_thinking(draft, final):
            assert reward_of(reply) == worth, reply
    assert reward_of(f"<think>{tagged(answer)} But wait, the") == 0
    for reply in (
        f"{tagged(answer)}<think>{tagged(near)}</think>",
        f"I need no `<think>` and no <think> tags.\n{tagged(answer)}",
        f"{tagged(near)} No, I mean <answer>\n{typed(answer)}",
        f"{tagged(answer)} It is in the <answer> tags.",
    ):
        assert reward_of(reply) == 1, reply
