"""A game under way, as a frozen value, and the moves that lead from one to the next."""

from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any

from omino.app import changes
from omino.core.errors import OptionError
from omino.core.grid import Cell
from omino.core.puzzle import Filling, Puzzle
from omino.genres import genre_of
from omino.genres.parts.controls import Controls, Entries, Gesture, Key

# In characters. A game travels with every move, and must stay well within a request's limit.
LONGEST_HISTORY = 300_000


@dataclass(frozen=True)
class Game:
    """The first `at` moves of `history` led to `entries`, and the rest can be redone.

    A move is kept as the text of its changes, which is read only to undo or redo it. So the
    length of the history hardly matters to the time that a move takes.
    """

    puzzle: Puzzle
    entries: Entries = field(default_factory=Entries)
    history: tuple[str, ...] = ()
    at: int = 0

    @property
    def controls(self) -> Controls[Any]:
        return _playing(self.puzzle)

    @property
    def position(self) -> Filling:
        return self.controls.position(self.entries)

    @property
    def slots(self) -> changes.Slots:
        return changes.slots_of(self.puzzle.grid, self.entries)


@dataclass(frozen=True)
class Enter:
    """Put these values in these cells, and rule others out, as a hint says."""

    values: Filling
    ruled_out: tuple[tuple[Cell, int], ...] = ()


@dataclass(frozen=True)
class Undo:
    pass


@dataclass(frozen=True)
class Redo:
    pass


@dataclass(frozen=True)
class Restart:
    """Clear the grid. It can be undone, like any other move."""


@dataclass(frozen=True)
class Rewind:
    """Bring back the grid as it was after `to` moves. It can be undone, like any other move."""

    to: int


Move = Gesture | Key | Enter | Undo | Redo | Restart | Rewind


def apply(game: Game, move: Move) -> Game:
    """The game after a move. One that changes nothing leaves no trace in the history."""
    controls = game.controls
    match move:
        case Gesture():
            return _after(game, controls.after_gesture(game.entries, move))
        case Key():
            return _typed(game, move)
        case Enter():
            return _entered(game, move)
        case Restart():
            return _after(game, Entries())
        case Undo():
            return _at(game, max(0, game.at - 1))
        case Redo():
            return _at(game, min(len(game.history), game.at + 1))
        case Rewind(to):
            return _after(game, _at(game, max(0, min(game.at, to))).entries)


@lru_cache(maxsize=8)
def _playing(puzzle: Puzzle) -> Controls[Any]:
    return genre_of(puzzle).controls(puzzle)


def _entered(game: Game, move: Enter) -> Game:
    controls = game.controls
    values = (*move.values.values(), *(value for _, value in move.ruled_out))
    if not all(map(controls.is_value, values)):
        raise OptionError("no cell of this puzzle can hold that value")
    if move.ruled_out and not controls.has_notes:
        raise OptionError("this puzzle has no mark for a value that is ruled out")
    free = {cell: value for cell, value in move.values.items() if cell not in controls.fixed}
    struck = (one for one in move.ruled_out if one[0] not in controls.fixed)
    return _after(game, game.entries.filled(free).struck(struck))


def _typed(game: Game, key: Key) -> Game:
    controls = game.controls
    if key.key not in controls.keys or key.cell in controls.fixed:
        return game
    entries = controls.typed(game.entries, key)
    if controls.continues(game.entries, key):
        earlier = apply(game, Undo())
        if earlier.entries.erased([key.cell]) == entries.erased([key.cell]):
            return _after(replace(earlier, history=earlier.history[: earlier.at]), entries)
    return _after(game, entries)


def _after(game: Game, entries: Entries) -> Game:
    made = changes.between(game.slots, changes.slots_of(game.puzzle.grid, entries))
    if not made:
        return game
    history = (*game.history[: game.at], made)
    excess, forgotten = sum(map(len, history)) - LONGEST_HISTORY, 0
    while excess > 0 and forgotten < game.at:
        excess -= len(history[forgotten])
        forgotten += 1
    return Game(game.puzzle, entries, history[forgotten:], len(history) - forgotten)


def _at(game: Game, at: int) -> Game:
    if at == game.at:
        return game
    slots = dict(game.slots)
    for move in reversed(game.history[at : game.at]):
        changes.make(slots, move, undo=True)
    for move in game.history[game.at : at]:
        changes.make(slots, move)
    return replace(game, entries=changes.read_entries(game.controls, changes.written(slots)), at=at)
