"""Redraw the README's pictures: python docs/images/redraw.py"""

from pathlib import Path

import omino

# Made by `omino generate`, and kept as links so that no change to the generator alters them.
LINKS = (
    "https://puzz.link/p?evolmino/6/6/i59000i0610091009z1f0006000bb15",
    "https://puzz.link/p?fillomino/6/6/g82h18g7j87g4h7g45j7g28h45g",
)


def pictures() -> dict[str, str]:
    drawn = {}
    for puzzle in map(omino.parse, LINKS):
        drawn[f"{puzzle.genre}.svg"] = omino.render(puzzle)
        drawn[f"{puzzle.genre}-answer.svg"] = omino.render(puzzle, omino.solve(puzzle).answer)
    return drawn


if __name__ == "__main__":
    for name, text in pictures().items():
        Path(__file__).with_name(name).write_bytes(text.encode())
