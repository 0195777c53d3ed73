"""Drop or alter a few clues in each puzzle, and compare omino's verdict with a peer's.

python -m benchmarks.verdicts --count 5000 --peer ./driver
python -m benchmarks.verdicts generated.txt --peer ./driver

With no file, it generates puzzles of mixed sizes. The exit code is 1 if any verdict differs.
"""

import argparse
import random
import shlex
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

import omino
from benchmarks.figures import table
from benchmarks.peers import OMINO, Peer, PeerError
from benchmarks.prover import read_puzzles

_GENRES = ("fillomino", "evolomino")
_STATUSES = ("unique", "multiple", "none", "unknown")
_SIDES = range(4, 21)


def generated(count: int, chance: random.Random) -> Iterator[omino.Puzzle]:
    """Mostly small puzzles, which are quick to make. About a third are not square."""
    made = 0
    while made < count:
        width, height = chance.choices(_SIDES, [side**-2.5 for side in _SIDES], k=2)
        try:
            yield omino.generate(
                _GENRES[made % 2],
                size=(width, height if chance.random() < 0.4 else width),
                difficulty=chance.choice(["easy", "medium"]),
                code=f"v{chance.randrange(10**9)}",
            ).puzzle
        except omino.OptionError:  # A small grid may have no puzzle of that grade.
            continue
        made += 1


def disturbed(puzzle: omino.Puzzle, chance: random.Random) -> omino.Puzzle:
    """The puzzle with one to three of its clues dropped, changed or moved."""
    clues = puzzle.clues()
    for cell in chance.sample(sorted(clues), min(len(clues), chance.randint(1, 3))):
        value = clues.pop(cell)
        action = chance.choice(["drop", "drop", "drop", "change", "move"])
        if action == "change" and puzzle.genre == "evolomino":
            value = 1 - value
        elif action == "change":
            value = chance.choice([n for n in range(max(1, value - 2), value + 3) if n != value])
        elif action == "move":
            cell = chance.choice(puzzle.grid.neighbours(cell) or [cell])
        if action != "drop" and puzzle.can_hold_clue(cell, value):
            clues[cell] = value
    return puzzle.with_clues(clues)


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("files", type=Path, nargs="*")
    parser.add_argument("--peer", type=shlex.split, metavar="CMD", required=True)
    parser.add_argument("--count", type=int, default=5000, help="how many to generate")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--timeout", type=float, default=10)
    options = parser.parse_args(arguments)
    chance = random.Random(options.seed)
    counts, differences = Counter(), Counter()
    try:
        puzzles = read_puzzles(options.files) if options.files else generated(options.count, chance)
        with Peer(OMINO, options.timeout) as ours, Peer(options.peer, options.timeout) as theirs:
            for puzzle in puzzles:
                url = disturbed(puzzle, chance).url
                status, other = ours.prove(url).status, theirs.prove(url).status
                counts[puzzle.genre, status] += 1
                if status != other:
                    differences[puzzle.genre] += 1
                    print(f"{status} against {other}: {url}", flush=True)
    except (OSError, omino.OminoError, PeerError) as error:
        parser.exit(2, f"{error}\n")
    rows = [[g.title(), *(counts[g, s] for s in _STATUSES), differences[g]] for g in _GENRES]
    print(table(["Genre", *_STATUSES, "Differences"], rows))
    return 1 if differences else 0


if __name__ == "__main__":
    sys.exit(main())
