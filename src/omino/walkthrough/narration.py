"""From reasons to steps: a sentence and an illustration for each claim."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, fields, replace
from functools import cache
from itertools import count, product
from string import ascii_uppercase
from typing import Any, get_type_hints

from omino.core.bitboard import BitGrid, Cells, union
from omino.core.puzzle import Puzzle
from omino.deduction.deduction import Case, Deduction
from omino.deduction.reason import (
    Assignment,
    Claim,
    Fact,
    Lettered,
    Mark,
    Site,
    StruckOut,
    ToldFacts,
)
from omino.deduction.technique import Found
from omino.deduction.trace import technique_id_of, tier_of
from omino.genres import genre_of
from omino.text.phrases import Place, Thing, sentence_for
from omino.text.technique_names import TECHNIQUE_NAMES
from omino.walkthrough.steps import IllustratedStep, Illustration, Part, SizeBound, Step

# These could be taken for a number or for a square.
_UNCLEAR_LETTERS = "IO"


def narrated(puzzle: Puzzle, steps: Iterable[Found | Fact]) -> Iterator[IllustratedStep]:
    """Each step in words. A fact must come before the steps that cite it: see `with_facts`."""
    return map(_Narrator(puzzle).step, steps)


@dataclass(frozen=True)
class _Setting:
    """What the pictures of some claims may show besides their own marks."""

    supposed: tuple[Assignment, ...] = ()
    struck: tuple[Assignment, ...] = ()
    facts: tuple[Fact, ...] = ()
    known: ToldFacts = field(default_factory=ToldFacts)
    sets: tuple[Assignment, ...] = ()
    """What the deduction that is being told sets. A claim shows those that it rings."""
    shown: Cells = 0
    """The cells that its earlier claims have ringed, which stay filled."""
    is_in_case: bool = False


class _Letters:
    """A group or block keeps its letter while it grows."""

    def __init__(self) -> None:
        clear = [letter for letter in ascii_uppercase if letter not in _UNCLEAR_LETTERS]
        self._unused = ("".join(some) for size in count(1) for some in product(clear, repeat=size))
        self._cells: dict[str, Cells] = {}

    def of(self, cells: Cells) -> str:
        for letter, known in self._cells.items():
            if known & cells:
                return letter
        self._cells[letter := next(self._unused)] = cells
        return letter

    def forget(self, supposed: Cells) -> None:
        self._cells = {letter: cells & ~supposed for letter, cells in self._cells.items()}


class _Narrator:
    def __init__(self, puzzle: Puzzle) -> None:
        self._bits = BitGrid(puzzle.grid)
        self._wording = genre_of(puzzle).wording()
        self._letters = _Letters()
        self._introduced: set[str] = set()
        self._known = ToldFacts()

    def step(self, step: Found | Fact) -> IllustratedStep:
        self._introduced.clear()
        if isinstance(step, Fact):
            deduction = Deduction(0, ())
            self._known.learn((step,))
            told = list(self._fact(step, _Setting()))
        else:
            deduction = step.deduction
            told = list(self._deduction(deduction, _Setting(known=self._known)))
        if deduction.sets:
            # The letters of one move, with its facts and rule-outs, start again from A.
            self._letters = _Letters()
        parts, technique_id = tuple(part for part, _ in told), technique_id_of(step)
        return IllustratedStep(
            Step(
                TECHNIQUE_NAMES[technique_id],
                tier_of(step),
                self._entries(deduction.sets),
                self._entries(deduction.rules_out),
                tuple(sorted({cell for part in parts for cell in part.cells})),
                " ".join(part.text for part in parts),
                parts,
            ),
            tuple(illustration for _, illustration in told),
            technique_id,
        )

    def _fact(self, fact: Fact, setting: _Setting) -> Iterator[tuple[Part, Illustration]]:
        for claim in fact.reason:
            shown = (fact,) if claim is fact.reason[-1] else ()
            yield self._claim(claim, replace(setting, facts=fact.facts + shown))

    def _deduction(
        self, deduction: Deduction, outer: _Setting
    ) -> Iterator[tuple[Part, Illustration]]:
        for fact in outer.known.learn(deduction.facts):
            yield from self._fact(fact, outer)
        setting = replace(outer, struck=deduction.cites, facts=deduction.facts, sets=deduction.sets)
        for item in deduction.reason:
            if isinstance(item, Case):
                yield from self._case(item, setting)
                continue
            is_last = item is deduction.reason[-1]
            struck = setting.struck + (deduction.rules_out if is_last else ())
            for claim in (item,) if is_last else item.in_detail(self._bits):
                part, picture = self._claim(claim, replace(setting, struck=struck))
                yield part, picture
                setting = replace(setting, shown=self._bits.set_of(picture.settled))

    def _case(self, case: Case, outer: _Setting) -> Iterator[tuple[Part, Illustration]]:
        supposed = outer.supposed + case.sets
        setting = _Setting(
            supposed,
            outer.struck + case.rules_out,
            outer.facts,
            outer.known.copy(),
            is_in_case=True,
        )
        for claim in case.claims:
            yield from (self._claim(one, setting) for one in claim.in_detail(self._bits))
        for stage in case.stages:
            yield from self._deduction(stage, setting)
            setting = replace(setting, supposed=setting.supposed + stage.sets)
        self._letters.forget(union(cells for cells, _ in setting.supposed[len(outer.supposed) :]))

    def _claim(self, claim: Claim, setting: _Setting) -> tuple[Part, Illustration]:
        cells_of = self._bits.cells
        things: dict[str, Thing] = {}
        marks: dict[Mark, Cells] = defaultdict(int)
        letters = {}
        avoided = []
        kind: type = type(claim)
        for name, mark, notes in _fields_of(kind):
            things[name] = held = getattr(claim, name)
            if mark is None:
                continue
            cells, value = held if isinstance(held, tuple) else (held, None)
            whole = cells | cells.joined if isinstance(cells, Site) else cells
            marks[mark] |= whole
            if StruckOut in notes:
                avoided.append(held)
            letter = self._letters.of(cells) if Lettered in notes else ""
            is_site = isinstance(cells, Site)
            things[name] = Place(
                cells_of(cells), mark, letter, letter not in self._introduced, value, is_site
            )
            if letter:
                self._introduced.add(letter)
                letters[letter] = tuple(cells_of(whole))
        marked = union(marks.values())
        near = self._bits.grow(marked) & ~union(cells for cells, _ in setting.supposed)
        struck = {
            (cell, value)
            for cells, value in (*setting.struck, *avoided)
            for cell in cells_of(cells & near)
        }
        bounds = {
            SizeBound(self._bits.first(fact.cell), fact.size, fact.is_upper)
            for fact in setting.facts
            if fact.cell & marked
        }
        text, needs_picture = sentence_for(self._wording, kind.__name__, things)
        return Part(text, tuple(cells_of(marked))), Illustration(
            claim,
            {mark: tuple(cells_of(cells)) for mark, cells in marks.items() if cells},
            letters,
            {cell: value for cells, value in setting.supposed for cell in cells_of(cells)},
            tuple(sorted(struck)),
            tuple(sorted(bounds)),
            {
                cell: value
                for cells, value in setting.sets
                for cell in cells_of(cells & (marks[Mark.RESULT] | setting.shown))
            },
            setting.is_in_case,
            needs_picture,
        )

    def _entries(self, entries: Iterable[Assignment]) -> tuple[tuple[int, int, int], ...]:
        cells_of = self._bits.cells
        return tuple(sorted((*cell, value) for cells, value in entries for cell in cells_of(cells)))


@cache
def _fields_of(kind: Any) -> list[tuple[str, Mark | None, tuple[object, ...]]]:
    """Each field of a claim's class, with its mark and the other notes in its type."""
    types = get_type_hints(kind, include_extras=True)
    notes = {one.name: getattr(types[one.name], "__metadata__", (None,)) for one in fields(kind)}
    return [(name, note[0], note[1:]) for name, note in notes.items()]
