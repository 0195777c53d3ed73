"""The calls that go on with a game: load it, make a move, and look at it."""

from omino.app.game import Enter, Game, Move, Redo, Restart, Rewind, Undo, apply
from omino.app.request import (
    Call,
    Reply,
    Request,
    cell_in,
    cells_in,
    edge_in,
    entries_in,
    field,
    optional,
)
from omino.app.saved_games import as_damage, filled_of, loaded, resumed, save_of
from omino.app.view import read_show, view
from omino.core.errors import OptionError
from omino.core.grid import Grid
from omino.genres.parts.controls import Gesture, Key
from omino.languages.messages import paragraph, say

_PLAIN_MOVES: dict[str, Move] = {"undo": Undo(), "redo": Redo(), "restart": Restart()}


def load(request: Request) -> Reply:
    game, save = loaded(request.get("game"))
    before = game.entries
    if "pending" in save:
        game = _after_pending(game, save["pending"])
        seconds = save["pending"][-1].get("seconds") if save["pending"] else None
        is_timed = type(seconds) is int and 0 <= seconds <= save.get("seconds", 0)
        if is_timed and game.controls.overlay(game.entries).solved:
            # The clock ran on, since nothing could tell that the last move had solved the puzzle.
            save = {**save, "seconds": seconds}
        save = save_of(game, {name: held for name, held in save.items() if name != "pending"})
    seen = view(game, save, before=before)
    standing = say("standing-solved")
    if not seen["solved"]:
        standing = game.controls.standing(game.entries, filled_of(save))
    return {"game": save, "view": seen, "standing": standing}


def look(request: Request) -> Reply:
    game = resumed(request.get("game"))
    return {"view": view(game, request["game"], read_show(game.puzzle.grid, request))}


def move(request: Request) -> Reply:
    before = resumed(request.get("game"))
    grid = before.puzzle.grid
    made = _read_move(grid, field(request, "move", dict))
    game = apply(before, made)
    save = save_of(game, request["game"])
    seen = view(game, save, read_show(grid, request), before.entries)
    changed = game.entries != before.entries or game.at != before.at
    outcome = say("said-solved") if seen["solved"] else seen["setback"]
    said = paragraph(_said(before, game, made, seen["labels"]), outcome) if changed else ""
    return {"game": save, "view": seen, "changed": changed, "said": said}


def _after_pending(game: Game, moves: object) -> Game:
    """A static site saves the moves that are made before Python has started."""
    with as_damage():
        if not isinstance(moves, list) or not all(isinstance(move, dict) for move in moves):
            raise OptionError("its pending moves are not a list of moves")
        for move in moves:
            game = apply(game, _read_move(game.puzzle.grid, move))
    return game


def _read_move(grid: Grid, move: Request) -> Move:
    kind, pencil = field(move, "kind", str), bool(move.get("pencil"))
    match kind:
        case "stroke":
            edges = tuple(edge_in(grid, edge) for edge in optional(move, "edges", list) or ())
            return Gesture(
                optional(move, "tool", str), cells_in(grid, move, "cells"), edges, pencil
            )
        case "key":
            cell = cell_in(grid, move.get("cell"))
            return Key(field(move, "key", str), cell, bool(move.get("again")), pencil)
        case "enter":
            field(move, "entries", list)
            ruled_out = tuple(entries_in(grid, move, "ruled_out"))
            return Enter(dict(entries_in(grid, move, "entries")), ruled_out)
        case "rewind":
            return Rewind(field(move, "to", int))
    if kind not in _PLAIN_MOVES:
        raise OptionError(f"there is no move {kind!r:.30}")
    return _PLAIN_MOVES[kind]


def _said(before: Game, game: Game, move: Move, labels: list[list[str]]) -> str:
    if isinstance(move, Restart):
        return say("said-cleared")
    if isinstance(move, Rewind):
        return say("said-went-back", count=before.at - max(0, move.to))
    if isinstance(move, Undo | Redo):
        start = say("said-undone" if isinstance(move, Undo) else "said-redone")
        return paragraph(start, _difference(before, game, labels))
    return _difference(before, game, labels)


def _difference(before: Game, game: Game, labels: list[list[str]]) -> str:
    old, new = before.entries, game.entries
    if borders := old.borders ^ new.borders:
        done = "said-borders-drawn" if borders <= new.borders else "said-borders-removed"
        return say(done, count=len(borders))
    cells = {cell for cell, _ in old.values.items() ^ new.values.items()}
    cells |= {cell for cell, _ in old.pencil.items() ^ new.pencil.items()}
    cells |= {cell for cell, _ in old.ruled_out.items() ^ new.ruled_out.items()}
    cells |= old.shaded ^ new.shaded
    if not cells:
        return ""
    row, col = min(cells)
    return say(
        "said-cell", row=row + 1, column=col + 1, more=len(cells) - 1, label=labels[row][col]
    )


CALLS = {"load": Call(load), "move": Call(move), "view": Call(look)}
