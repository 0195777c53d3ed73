"""What the file of a task's picture is called."""

import hashlib
import re
from pathlib import Path

from omino.core.puzzle import Puzzle

_NAME = re.compile(r"[a-z]+-[0-9a-f]{20}\.png")


def picture_name(folder: str, puzzle: Puzzle) -> str:
    """The puzzle decides the name, so that sets can share a folder and replace nothing."""
    digest = hashlib.blake2b(puzzle.url.encode(), digest_size=10).hexdigest()
    return Path(folder, f"{puzzle.genre}-{digest}.png").as_posix()


def names_another_picture(puzzle: Puzzle, path: object) -> bool:
    """Whether a path has such a name, but that of another puzzle."""
    name = Path(path).name if isinstance(path, str) else ""
    return bool(_NAME.fullmatch(name)) and name != picture_name("", puzzle)
