"""A hint in stages, so that the player takes no more of it than they want."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from unicodedata import east_asian_width

from omino.app.calls.answers import PATIENCE
from omino.app.diagrams import diagram
from omino.app.game import Game, Undo, apply
from omino.app.reasons import lesson_for, reasons, where_to_look
from omino.app.request import Call, Reply, Request, optional
from omino.app.saved_games import resumed
from omino.core.grade import TIERS
from omino.core.grid import Cell
from omino.core.limit import Limit, LimitReachedError
from omino.core.puzzle import Filling
from omino.diagnosis.mistakes import mistakes
from omino.genres import genre_of
from omino.genres.parts.controls import ERASER
from omino.languages.messages import in_a_row, listing, paragraph, say
from omino.languages.places import cell_name
from omino.prover.proof import prove
from omino.text.phrases import cells_named, coordinates
from omino.text.technique_names import technique_name
from omino.walkthrough.hint import HintKind, IllustratedHint, hint_for
from omino.walkthrough.paging import MOST_WORDS
from omino.walkthrough.reveal import cell_to_reveal
from omino.walkthrough.steps import IllustratedStep

_MOST_NAMED = 8
_SECONDS_TO_CHOOSE = 5


def hint(request: Request) -> Reply:
    game = resumed(request.get("game"))
    again = bool(optional(request, "again", bool))
    return staged(game, next_hint(game, again=again))


def next_hint(game: Game, *, again: bool = False) -> IllustratedHint:
    """One step, which takes the rule-outs on the board as known."""
    marked = game.entries.ruled_out
    return hint_for(
        game.puzzle,
        game.position,
        Limit(seconds=PATIENCE),
        again=again,
        one_step=not again,
        ruled_out=[(cell, value) for cell in sorted(marked) for value in sorted(marked[cell])],
    )


def staged(game: Game, found: IllustratedHint) -> Reply:
    if found.kind is HintKind.STEP:
        stages = _step_stages(game, found.steps)
    elif found.kind is HintKind.MISTAKE:
        stages = _mistake_stages(game, found)
    elif found.answer:
        stages = _reveal_stages(game, found.text, found.answer)
    else:
        stages = [_stage(found.text)]
    why = found.why and {
        "start": diagram(game.puzzle, found.why_position, rulers=True, as_played=True),
        "reasons": reasons(game.puzzle, found.why_position, [found.why]),
    }
    return {"kind": found.kind, "stages": stages, "why": why}


def _step_stages(game: Game, steps: Sequence[IllustratedStep]) -> list[Reply]:
    entries = {cell: value for one in steps for cell, value in one.entries.items()}
    filled = {*entries, *game.position}
    ruled_out = sorted(
        {entry for one in steps for entry in one.step.rules_out if entry[:2] not in filled}
    )
    narrowed = {Cell(row, col) for row, col, _ in ruled_out}
    start = where_to_look(steps)
    look = {cell for one in steps for cell in one.step.because}
    hardest = max(reversed(steps), key=lambda one: TIERS.index(one.step.tier))
    lesson = lesson_for(game.puzzle, hardest.technique_id)
    named = {"technique": technique_name(hardest.technique_id), "lesson": lesson}
    why = "\n".join(say("stage-step", technique=one.title, text=one.step.text) for one in steps)
    what = _put(game, entries) if entries else _struck(game, ruled_out)
    return [
        _stage(say("stage-look", cell=coordinates(start[0])), look=start),
        _stage(why, look=look | {*steps[-1].entries}, narrowed=narrowed)
        | named
        | {"reasons": reasons(game.puzzle, game.position, steps) | {"aim": _aim(steps, start[0])}},
        _stage(what, newly_set=entries, narrowed=narrowed)
        | named
        | {
            "move": _entering(entries) | {"ruled_out": ruled_out},
            "action": say("stage-enter" if entries else "stage-mark"),
        },
    ]


def _aim(steps: Sequence[IllustratedStep], near: Cell) -> str:
    """What a hint of several steps is after, if its first page has room to say so."""
    aim = say("stage-aim", cell=coordinates(near))
    fits = _length(aim + steps[0].step.parts[0].text) <= MOST_WORDS
    return aim if len(steps) > 1 and fits else ""


def _length(text: str) -> float:
    """In words. Japanese has no spaces, and about two and a half of its letters fill as much."""
    return len(text.split()) + sum(east_asian_width(letter) == "W" for letter in text) / 2.5


def _reveal_stages(game: Game, text: str, answer: Filling) -> list[Reply]:
    cell = cell_to_reveal(game.puzzle, game.position, answer, Limit(seconds=_SECONDS_TO_CHOOSE))
    entry = {cell: answer[cell]}
    return [
        _stage(paragraph(text, say("stage-offer"))),
        _stage(
            paragraph(say("stage-copied"), _put(game, entry)),
            newly_set=entry,
        )
        | {"move": _entering(entry), "action": say("stage-fill")},
    ]


def _put(game: Game, entries: Filling) -> str:
    values, puts = sorted(set(entries.values())), []
    for value in values:
        cells = sorted(cell for cell in entries if entries[cell] == value)
        # With two values, "the ringed cells" would not say which cell gets which.
        where = cells_named(cells) if len(values) == 1 else listing(map(coordinates, cells))
        name = game.controls.value_text(value)
        puts.append(say("stage-put-one", value=name, cells=where, count=len(cells)))
    return say("stage-put", puts=in_a_row("stage-and", puts))


def _struck(game: Game, ruled_out: Sequence[tuple[int, int, int]]) -> str:
    outs = []
    for value in sorted({value for *_, value in ruled_out}):
        cells = (coordinates(Cell(row, col)) for row, col, held in ruled_out if held == value)
        name = game.controls.value_text(value)
        outs.append(say("stage-rule-out-one", value=name, cells=listing(cells)))
    return say("stage-rule-out", outs=in_a_row("stage-and", outs))


def _entering(entries: Filling) -> Reply:
    return {"kind": "enter", "entries": [(*cell, entries[cell]) for cell in sorted(entries)]}


def _mistake_stages(game: Game, found: IllustratedHint) -> list[Reply]:
    text, cells = found.text, found.cells
    if len(cells) > _MOST_NAMED:
        text = say("stage-many-mistakes", count=len(cells), cell=cell_name(cells[0]))
        text = text if found.why else paragraph(text, say("stage-no-reason"))
    erase = {
        "move": {"kind": "stroke", "tool": ERASER.id, "cells": cells},
        "action": say("stage-erase", count=len(cells)),
    }
    named = _stage(text, wrong=cells)
    if (to := _before_first_mistake(game, cells)) is None:
        return [named | erase]
    moves = game.at - to
    back = {"move": {"kind": "rewind", "to": to}, "action": say("stage-back", count=moves)}
    instead = _stage(say("stage-back-offer", count=moves), wrong=cells)
    return [named | erase, instead | back]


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


def _stage(text: str, **marks: Collection[Cell]) -> Reply:
    marked = {name: sorted(cells) for name, cells in marks.items()}
    return {
        "text": text,
        "marks": marked,
        "technique": None,
        "lesson": None,
        "move": None,
        "action": None,
        "reasons": None,
    }


CALLS = {"hint": Call(hint, long=True)}
