"""All that the browser needs to paint a game."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from omino.app.game import Game
from omino.app.request import Reply, Request, cell_in, cells_in, optional
from omino.app.saved_games import Save, share_of, summary_of
from omino.app.variants import variants_of
from omino.core.grid import Cell, Grid
from omino.core.puzzle import Violation
from omino.core.scene import Shape, Slide
from omino.drawing import highlights
from omino.drawing.grid_scene import Marks, grid_scene
from omino.genres import genre_of, short_title, title
from omino.genres.parts.controls import Entries, add_to_labels
from omino.languages.messages import paragraph, say
from omino.languages.names import fault_name

_T = TypeVar("_T")
_MOST_TOLD = 2


@dataclass(frozen=True)
class Show:
    """What is laid over the game for now, and is no part of it."""

    selected: Cell | None = None
    check: bool = False
    look: tuple[Cell, ...] = ()
    newly_set: tuple[Cell, ...] = ()
    narrowed: tuple[Cell, ...] = ()
    wrong: tuple[Cell, ...] = ()


def read_show(grid: Grid, request: Request) -> Show:
    show = optional(request, "show", dict) or {}
    marks = optional(show, "marks", dict) or {}
    return Show(
        None if show.get("selected") is None else cell_in(grid, show["selected"]),
        bool(show.get("check")),
        *(cells_in(grid, marks, name) for name in ("look", "newly_set", "narrowed", "wrong")),
    )


def view(game: Game, save: Save, show: Show | None = None, before: Entries | None = None) -> Reply:
    """After a move, `before` has the entries that it started from."""
    show = show or Show()
    puzzle, controls, position = game.puzzle, game.controls, game.position
    genre, grid = genre_of(puzzle), puzzle.grid
    shapes, labels, solved, progress = controls.overlay(game.entries)
    selection = None
    if show.selected and not solved:
        selection = controls.selection(game.entries, show.selected)
    found = genre.violations(puzzle, position) if show.check else []
    broken = [_narrowed(game, violation) for violation in found]
    looks_finished = progress == 1 or controls.is_full(game.entries)
    shapes += [*(selection.shapes if selection else ()), *_faults(broken, show.wrong)]
    runs: list[Sequence[Slide]] = []
    if before not in (None, game.entries):
        runs += controls.slides(game.entries, None if solved else before)
    for place, violation in enumerate(broken):
        if shown := controls.fault_shown(violation):
            found[place] = replace(found[place], text=paragraph(violation.text, shown.text))
            shapes += shown.shapes
            runs.append(shown.slides)
    for words, cells in _remarks(broken, show).items():
        add_to_labels(labels, cells, words)
    marks = Marks(show.look, show.newly_set, set(show.narrowed) - position.keys())
    drawn = genre.drawing.drawn(puzzle, position, shapes, as_answer=solved)
    return {
        "genre": genre.name,
        "title": title(puzzle),
        "short_title": short_title(puzzle),
        "variants": variants_of(puzzle),
        "width": grid.width,
        "height": grid.height,
        "url": controls.url,
        "share": share_of(controls.url),
        "summary": summary_of(puzzle, save["about"]),
        **{name: save["about"].get(name) for name in ("code", "grade", "rating", "date")},
        # The theme would give part of the answer away.
        **({"theme": genre.themes.get(save["about"].get("theme"))} if solved else {}),
        "scene": grid_scene(puzzle, drawn, (), marks, None, rulers=True).as_json(),
        "slides": slides_as_json(runs),
        "labels": by_row(controls.cells_by_row, labels),
        "fixed": [[cell in controls.fixed for cell in row] for row in controls.cells_by_row],
        "tools": [tool._asdict() for tool in controls.tools()],
        "tool": controls.first_tool,
        "largest_number": controls.largest_number,
        "pencil": controls.has_notes,
        "keys": controls.keys,
        "help": controls.help,
        "solved": solved,
        "setback": say("said-setback") if looks_finished and not solved else None,
        "can_undo": game.at > 0,
        "can_redo": game.at < len(game.history),
        "can_restart": game.entries != Entries(),
        "moves": game.at,
        "progress": progress,
        "check": _check(game, found) if show.check else None,
        "selection": selection.text if selection else None,
    }


def slides_as_json(runs: Iterable[Iterable[Slide]]) -> list[list[Reply]]:
    return [[slide.as_json() for slide in run] for run in runs]


def by_row(cells_by_row: Iterable[Iterable[Cell]], held: Mapping[Cell, _T]) -> list[list[_T]]:
    return [[held[cell] for cell in row] for row in cells_by_row]


def _narrowed(game: Game, violation: Violation) -> Violation:
    """An open cell is plainly unfinished, and marking each would hide the rest."""
    if not violation.unfinished:
        return violation
    values, clues = game.entries.values, game.controls.clues
    cells = tuple(cell for cell in violation.cells if cell in values or cell in clues)
    return replace(violation, cells=cells)


def _faults(broken: Sequence[Violation], mistakes: Iterable[Cell]) -> list[Shape]:
    wrong = {*mistakes, *(cell for v in broken if not v.unfinished for cell in v.cells)}
    unfinished = {cell for violation in broken for cell in violation.cells} - wrong
    return [*highlights.wrong(wrong), *highlights.unfinished(unfinished)]


def _remarks(broken: Sequence[Violation], show: Show) -> dict[str, set[Cell]]:
    remarks = {
        say("cell-mistake"): {*show.wrong},
        say("cell-look-here"): {*show.look, *show.narrowed},
        say("cell-hint-move"): {*show.newly_set},
    }
    for violation in broken:
        remarks.setdefault(str(fault_name(violation.rule)), set()).update(violation.cells)
    return remarks


def _check(game: Game, broken: Sequence[Violation]) -> Reply:
    wrong = sum(not violation.unfinished for violation in broken)
    if wrong:
        text = say("problems-found", count=wrong)
    else:
        text = say("problems-unfinished" if broken else "problems-none")
    problems = [
        {**_narrowed(game, violation).as_json(), "first": next(iter(violation.cells), None)}
        for violation in _abridged(broken)
    ]
    return {"text": text, "problems": problems}


def _abridged(broken: Sequence[Violation]) -> Iterator[Violation]:
    """The first few of each kind, and one for all the rest, which the grid shows anyway."""
    kinds: dict[tuple[str, bool], list[Violation]] = {}
    for violation in broken:
        kinds.setdefault((violation.rule, violation.unfinished), []).append(violation)
    for (rule, unfinished), alike in kinds.items():
        told = alike if len(alike) <= _MOST_TOLD + 1 else alike[:_MOST_TOLD]
        yield from told
        if rest := alike[len(told) :]:
            cells = tuple(cell for violation in rest for cell in violation.cells)
            yield Violation(rule, cells, say("problems-more", count=len(rest)), unfinished)
