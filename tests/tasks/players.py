"""Kinds of solver, and the rewards that each must get from any scoring function."""

import omino


def typed(rows, between=" "):
    return "\n".join(between.join(map(str, row)) for row in rows)


def tagged(rows):
    return f"Let me think.\n<answer>\n{typed(rows)}\n</answer>"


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
    assert 0.5 < rewards[1] < 0.9
