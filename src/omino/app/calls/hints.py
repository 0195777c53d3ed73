"""A hint in stages, so that the player takes no more of it than they want."""

from collections.abc import Collection, Sequence
from contextlib import suppress

from omino.app.calls.answers import PATIENCE
from omino.app.game import Game, Undo, apply
from omino.app.reasons import reasons
from omino.app.request import Call, Reply, Request, optional
from omino.app.saved_games import resumed
from omino.core.grade import TIERS
from omino.core.grid import Cell
from omino.core.limit import Limit, LimitReachedError
from omino.core.puzzle import Filling
from omino.core.words import listed, sentence
from omino.deduction.reason import Mark
from omino.diagnosis.mistakes import mistakes
from omino.genres import genre_of
from omino.genres.parts.controls import ERASER
from omino.prover.proof import prove
from omino.text.phrases import cells_named, coordinates
from omino.walkthrough.hint import HintKind, hint_for
from omino.walkthrough.reveal import cell_to_reveal
from omino.walkthrough.steps import IllustratedStep

_MOST_NAMED = 8
_SECONDS_TO_CHOOSE = 5


def hint(request: Request) -> Reply:
    game = resumed(request.get("game"))
    again = bool(optional(request, "again", bool))
    found = hint_for(game.puzzle, game.position, Limit(seconds=PATIENCE), again=again)
    if found.kind is HintKind.STEP:
        stages = _step_stages(game, found.steps)
    elif found.kind is HintKind.MISTAKE:
        stages = _mistake_stages(game, found.text, found.cells)
    elif found.answer:
        stages = _reveal_stages(game, found.text, found.answer)
    else:
        stages = [_stage(found.text)]
    return {"kind": found.kind, "stages": stages}


def _step_stages(game: Game, steps: Sequence[IllustratedStep]) -> list[Reply]:
    entries = {cell: value for one in steps for cell, value in one.entries.items()}
    cells, first = steps[-1].entries, steps[-1].illustrations[0]
    start = {*first.marks.get(Mark.SUBJECT, ()), *cells}
    look = {cell for one in steps for cell in one.step.because}
    narrowed = {Cell(row, col) for one in steps for row, col, _ in one.step.rules_out}
    narrowed -= {*entries, *game.position}
    hardest = max(reversed(steps), key=lambda one: TIERS.index(one.step.tier))
    why = "\n".join(f"{sentence(one.step.technique)}. {one.step.text}" for one in steps)
    return [
        _stage(f"Look around {coordinates(min(cells))}.", look=start),
        _stage(why, hardest, look=look | {*cells}, narrowed=narrowed)
        | {"reasons": reasons(game.puzzle, game.position, steps)},
        _stage(_put(game, entries), hardest, newly_set=entries)
        | {"move": _entering(entries), "action": "Make this move"},
    ]


def _reveal_stages(game: Game, text: str, answer: Filling) -> list[Reply]:
    cell = cell_to_reveal(game.puzzle, game.position, answer, Limit(seconds=_SECONDS_TO_CHOOSE))
    entry = {cell: answer[cell]}
    return [
        _stage(f"{text} You can have one cell of the answer instead."),
        _stage(
            f"This is not a deduction: it is copied from the answer. {_put(game, entry)}",
            newly_set=entry,
        )
        | {"move": _entering(entry), "action": "Fill it in"},
    ]


def _put(game: Game, entries: Filling) -> str:
    values, puts = sorted(set(entries.values())), []
    for value in values:
        cells = sorted(cell for cell in entries if entries[cell] == value)
        # With two values, "the ringed cells" would not say which cell gets which.
        where = cells_named(cells) if len(values) == 1 else listed(map(coordinates, cells))
        each = "each of " * (len(cells) > 1)
        puts.append(f"{game.controls.value_text(value)} in {each}{where}")
    return f"Put {', and '.join(puts)}."


def _entering(entries: Filling) -> Reply:
    return {"kind": "enter", "entries": [(*cell, entries[cell]) for cell in sorted(entries)]}


def _mistake_stages(game: Game, text: str, cells: Sequence[Cell]) -> list[Reply]:
    if len(cells) > _MOST_NAMED:
        text = f"The {len(cells)} marked entries cannot stand. The first is at {cells[0]}."
    them = "it" if len(cells) == 1 else "them"
    erase = {
        "move": {"kind": "stroke", "tool": ERASER.id, "cells": cells},
        "action": f"Erase {them}",
    }
    named = _stage(text, wrong=cells)
    if (to := _before_first_mistake(game, cells)) is None:
        return [named | erase]
    back = {"move": {"kind": "rewind", "to": to}, "action": "Go back to before my first mistake"}
    instead = _stage(f"You can also erase {them}, and keep your other moves.", wrong=cells)
    return [named | back, instead | erase]


def _before_first_mistake(game: Game, cells: Collection[Cell]) -> int | None:
    """How many moves were made when the grid last held no mistake. One mended since is no harm."""
    genre, limit = genre_of(game.puzzle), Limit(seconds=PATIENCE)
    verdict = prove(genre.prover(), game.puzzle, limit)
    with suppress(LimitReachedError):
        while cells:
            wrong = {cell: game.entries.values[cell] for cell in cells}
            while wrong.items() <= game.entries.values.items():
                if not game.at:
                    return None
                game = apply(game, Undo())
            cells = mistakes(genre.prover(), game.puzzle, game.position, verdict, limit)
        return game.at
    return None


def _stage(text: str, hardest: IllustratedStep | None = None, **marks: Collection[Cell]) -> Reply:
    marked = {name: sorted(cells) for name, cells in marks.items()}
    return {
        "text": text,
        "marks": marked,
        "technique": hardest and hardest.step.technique,
        "lesson": hardest and hardest.technique_id,
        "move": None,
        "action": None,
        "reasons": None,
    }


CALLS = {"hint": Call(hint, long=True)}
