"""Filling in a sentence's template with the things that a claim speaks of.

| The field holds | In the template | Gives |
|---|---|---|
| Cells | `{exit}` | r2c3 and r2c4, or "the nine ringed cells" if they are many |
| A lettered thing | `{group}` | "group A (r2c3)" the first time in a step, and then "A" |
| | The same, holding a `Site` | "a block on r2c3 (A)" the first time |
| Cells | `{exit:or}` | r2c3 or r2c4, or "one of the nine ringed cells" |
| Cells with a value | `{outcome}` | r2c3 is a 4 |
| | `{outcome:is not}`, `{outcome:cannot be}` | r2c3 is not a 4, r2c3 cannot be a 4 |
| | `{outcome:cells}`, `{outcome:value}` | r2c3, a 4 |
| A number | `{size}`, `{size:a}` | 4, a 4 |
| Numbers | `{sizes:and}`, `{sizes:a or}`, `{sizes:+}` | 2 and 3, a 2 or a 3, 2 + 3 |
| Cells, or a number | `{room:#}`, `{room:# more cell}` | 3, 3 more cells |
| Words | `{guess}` | Those words |
| Any of them | `{room:is|are}` | The first word for one, and the second for more |
| | `{room:? beside {room}}` | Those words, unless the field is empty |
| | `{room:! nowhere}` | Those words, only if it is empty |
| No field | `{look:room}` | "shaded": how that mark looks in the picture |
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby
from string import Formatter

from omino.core.grid import Cell
from omino.core.words import a_number, counted, listed, sentence
from omino.languages.messages import say
from omino.text.wording import SHARED, Wording

# More cells than this are not read one by one. The picture shows them.
_MOST_LISTED = 4
_MOST_LISTED_IN_A_GUESS = 2

_COUNTS = ("five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")

# How each mark looks in a picture.
LOOKS = {
    "subject": "outlined",
    "obstacle": "hatched",
    "room": "shaded",
    "ghost": "dashed",
    "result": "ringed",
    "broken": "crossed",
    "numbered": "counted",
    "extra": "marked +",
    "goal": "diamond-marked",
}


@dataclass(frozen=True)
class Place:
    """Some cells, with the name of their mark, and perhaps a letter or a value."""

    cells: Sequence[Cell]
    mark: str
    letter: str = ""
    is_new: bool = False
    """Whether this is the first that a step says of its letter."""
    value: int | None = None
    is_site: bool = False


Thing = Place | int | tuple[int, ...] | str


def coordinates(cell: Cell) -> str:
    """Such as "r2c3", in the language that is being spoken."""
    return say("cell-coordinates", row=cell.row + 1, column=cell.col + 1)


def look(mark: str) -> str:
    """Such as "shaded": how a `Mark` looks in a picture, as a word that stands alone."""
    return say("mark-look", mark=mark)


def cells_named(cells: Sequence[Cell], mark: str = "result") -> str:
    """Such as "r1c2 and r3c1 to r3c4". The cells are in reading order."""
    return _listed_cells(cells) or f"the {len(cells)} {LOOKS[mark]} cells"


def sentence_for(wording: Wording, claim: str, things: Mapping[str, Thing]) -> str:
    template = wording.sentences.get(claim) or SHARED[claim]
    return sentence(_Writer(wording, things).filled_in(template, opens=True))


def fragment(wording: Wording, template: str, things: Mapping[str, Thing]) -> str:
    """A template filled in, which may be only a part of a sentence."""
    return _Writer(wording, things).filled_in(template, opens=False)


def guess_named(wording: Wording, cells: Sequence[Cell], value: int, *, holds: bool) -> str:
    """Such as "r2c3 is a 4". It is short, because every page of its case repeats it."""
    count = len(cells)
    name = listed(map(coordinates, cells))
    if count > _MOST_LISTED_IN_A_GUESS:
        name = "the cells tagged “if”"
    verb = ("is" if count == 1 else "are") + ("" if holds else " not")
    return f"{name} {verb} {wording.value(value, count)}"


def _spelled(count: int) -> str:
    """A count of marked cells is a word, because "the 5" could be read as a number on the grid."""
    return dict(enumerate(_COUNTS, _MOST_LISTED + 1)).get(count, str(count))


def _listed_cells(cells: Sequence[Cell]) -> str | None:
    """None if they are too many to read."""
    names = []
    for _, grouped in groupby(enumerate(cells), lambda one: (one[1].row, one[1].col - one[0])):
        run = [coordinates(cell) for _, cell in grouped]
        names += [f"{run[0]} to {run[-1]}"] if len(run) > 3 else run
    return listed(names) if len(names) <= _MOST_LISTED else None


def _any_of(numbers: Sequence[int], word: str) -> str:
    """Such as "a 2 or a 3". Many numbers are told more briefly."""
    if len(numbers) < _MOST_LISTED:
        return listed(map(a_number, numbers), word)
    if numbers[-1] - numbers[0] == len(numbers) - 1:
        return f"any number from {numbers[0]} to {numbers[-1]}"
    return listed(numbers, word)


def _count(thing: Thing) -> int:
    if isinstance(thing, Place):
        return len(thing.cells)
    return thing if isinstance(thing, int) else len(thing)


class _Writer:
    """Writes one sentence."""

    def __init__(self, wording: Wording, things: Mapping[str, Thing]) -> None:
        self._wording, self._things = wording, things
        self._introduced: set[str] = set()

    def filled_in(self, template: str, *, opens: bool) -> str:
        text = ""
        for literal, field, form, _ in Formatter().parse(template):
            text += literal
            if field == "look" and form:
                text += LOOKS[form]
            elif field and form and form[0] in "?!":
                if bool(_count(self._things[field])) == (form[0] == "?"):
                    text += self.filled_in(form[1:], opens=opens and not text)
            elif field and form and "|" in form:
                chosen = form.split("|")[_count(self._things[field]) != 1]
                text += self.filled_in(chosen, opens=opens and not text)
            elif field:
                text += self._phrase(self._things[field], form or "", opens=opens and not text)
        return text

    def _phrase(self, thing: Thing, form: str, *, opens: bool) -> str:
        if isinstance(thing, str):
            return thing
        count = _count(thing)
        if form.startswith("#"):
            return counted(count, form[2:]) if form[1:] else str(count or "none")
        if isinstance(thing, Place):
            return self._place(thing, form, opens=opens)
        if isinstance(thing, int):
            return a_number(thing) if form == "a" else str(thing)
        if form == "+":
            return " + ".join(map(str, thing))
        return _any_of(thing, form[2:]) if form.startswith("a ") else listed(thing, form)

    def _place(self, place: Place, form: str, *, opens: bool) -> str:
        count = len(place.cells)
        is_new = place.is_new and place.letter not in self._introduced
        self._introduced.add(place.letter)
        if place.letter and is_new and place.is_site:
            return f"a {self._wording.noun} on {coordinates(place.cells[0])} ({place.letter})"
        if place.letter and is_new:
            return f"{self._wording.noun} {place.letter} ({coordinates(place.cells[0])})"
        if place.letter:
            # At the start of a sentence, a bare "A" would read as the article.
            return f"{self._wording.noun} {place.letter}" if opens else place.letter
        if form == "or" and count > _MOST_LISTED:
            return f"one of the {_spelled(count)} {LOOKS[place.mark]} cells"
        if form == "or":
            return listed(map(coordinates, place.cells), "or")
        name = _listed_cells(place.cells) or f"the {_spelled(count)} {LOOKS[place.mark]} cells"
        if opens and count <= _MOST_LISTED:
            name = f"{'cell' if count == 1 else 'cells'} {name}"
        elif opens:
            name = f"all of {name}"
        if place.value is None or form == "cells":
            return name
        value = self._wording.value(place.value, count)
        if form == "value":
            return value
        verb = {"": ("is", "are"), "is not": ("is not", "are not"), "cannot be": (form, form)}[form]
        return f"{name} {verb[count != 1]} {value}"
