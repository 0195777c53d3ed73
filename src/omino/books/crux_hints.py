"""The hints that a book prints for a puzzle: a place to begin, and a nudge for its crux.

Each asks the question of one claim of its step. In that claim's template, a lettered field names
a group or block, a field of room or obstacles is a count, and any other marked field names one of
its cells. `target` is a cell that the step is about, `value` is what it sets or rules out there,
and `things` are some of the groups or blocks in its reason.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice

from omino.books.hint_picture import HintPicture
from omino.books.manuscript import Hint
from omino.core.bitboard import BitGrid, Cells
from omino.core.grade import TIERS, Grade
from omino.core.grid import Cell, connected
from omino.core.puzzle import Filling, Puzzle
from omino.core.words import listed, sentence
from omino.deduction.deduction import Case, Deduction
from omino.deduction.rating import crux_of
from omino.deduction.reason import Claim, Lettered, Mark, fields_of
from omino.deduction.technique import Found
from omino.deduction.trace import Trace, tier_of
from omino.genres import genre_of
from omino.text import nudges
from omino.text.phrases import Thing, fragment
from omino.text.technique_names import technique_title

_COUNTED = (Mark.ROOM, Mark.NUMBERED, Mark.OBSTACLE)


def crux_hint(puzzle: Puzzle, trace: Trace) -> Hint | None:
    """None if the techniques take no step in the puzzle."""
    if (crux := crux_of(trace)) is None:
        return None
    steps = trace.deductions
    earlier = _before(crux, steps)
    position = _position(puzzle, earlier)
    picture = HintPicture(puzzle, position)
    teller = _Teller(puzzle, position, picture)
    words = [*teller.rule_outs(crux, earlier), *teller.nudge(crux), *teller.size(crux)]
    blanks = puzzle.cell_count - len(puzzle.clues())
    return Hint(
        _start(puzzle, steps, crux),
        technique_title(crux.technique.id),
        (len(position) - len(puzzle.clues())) / blanks,
        " ".join(words),
        picture.scene(),
    )


def _start(puzzle: Puzzle, steps: Sequence[Found], crux: Found) -> str:
    """The first thing to write, and where a solver first has to think, unless that is the crux."""
    opening = steps[0]
    for step in steps:
        if step is crux or tier_of(step) is not Grade.EASY:
            break
        # The value 0 only marks a cell as empty, which is a poor start.
        if any(value for _, value in step.deduction.sets):
            opening = step
            break
    teller = _Teller(puzzle, _position(puzzle, _before(opening, steps)))
    words = [*teller.nudge(opening, is_brief=True)]
    simple = TIERS[: 2 if tier_of(crux) in TIERS[2:] else 1]
    stall = next((step for step in steps if tier_of(step) not in simple), crux)
    if stall is not crux and stall is not opening:
        words.append(_Teller(puzzle, _position(puzzle, _before(stall, steps))).later(stall))
    return " ".join(words)


def _before(step: Found, steps: Sequence[Found]) -> Sequence[Found]:
    return steps[: next(place for place, one in enumerate(steps) if one is step)]


def _position(puzzle: Puzzle, steps: Iterable[Found]) -> Filling:
    bits, position = BitGrid(puzzle.grid), dict(puzzle.clues())
    for cells, value in (entry for step in steps for entry in step.deduction.sets):
        position |= dict.fromkeys(bits.cells(cells), value)
    return position


def _outcome(deduction: Deduction) -> tuple[Cells, int]:
    """A step that only finds a broken rule is about all the cells that it judged by."""
    return (*deduction.sets, *deduction.rules_out, (deduction.because, 0))[0]


def _claims(deduction: Deduction) -> list[Claim]:
    return [item for item in deduction.reason if isinstance(item, Claim)]


def _fields(claim: Claim | None) -> list[tuple[str, Mark | None, tuple[object, ...]]]:
    kind: type = type(claim)
    return fields_of(kind)


def _lettered(deduction: Deduction) -> list[Cells]:
    return [
        cells
        for claim in _claims(deduction)
        for name, _, notes in _fields(claim)
        if Lettered in notes and (cells := getattr(claim, name))
    ]


class _Teller:
    """Words for steps in one position. With no picture, they go by rows and columns alone."""

    def __init__(self, puzzle: Puzzle, position: Filling, picture: HintPicture | None = None):
        self._bits, self._position, self._picture = BitGrid(puzzle.grid), position, picture
        self._genre = genre_of(puzzle)
        self._variants = puzzle.variants
        self._wording = self._genre.wording()
        self._printed = self._bits.set_of(puzzle.clues())
        self._named: Cells = 0
        # Among printed circles, "the ringed cell" would not say which is meant.
        self._may_say_ringed = not self._genre.formats.first_mark(puzzle)

    def nudge(self, step: Found, *, is_brief: bool = False) -> Iterator[str]:
        deduction = step.deduction
        if isinstance(case := deduction.reason[0], Case) and case.stages:
            yield from self._what_if(case)
        elif question := self._asked(deduction, self._wording.nudges.questions):
            yield question
        else:
            phrase = self._phrase("ByVariant" if step.technique.is_for_variants else "LookAt")
            yield self._filled_in(phrase, _Fields(self, deduction))
            lessons = () if is_brief else self._genre.course().lessons
            ideas = (one.idea for one in lessons if one.teaches(step.technique.id, self._variants))
            yield from islice(ideas, 1)

    def later(self, step: Found) -> str:
        """Only where to look, since the reader has not asked for this step yet."""
        deduction = step.deduction
        cell = self.cell(_outcome(deduction)[0])
        if isinstance(deduction.reason[0], Case):
            return self.said("LaterWhatIf", cell=cell)
        # An entry that is not printed would be given away by naming it.
        printed = (cells & self._printed for cells in _lettered(deduction))
        first = next(filter(None, printed), 0)
        return self.said("Later", place=self.thing(first) if first else cell)

    def rule_outs(self, step: Found, earlier: Sequence[Found]) -> list[str]:
        """What the step leans on that is hard to find too, and that leaves no entry to show it."""
        hard = [one.deduction for one in earlier if tier_of(one) is not Grade.EASY]
        cited = {
            (self.value(value), self._at(self._bits.first(cells & used))): None
            for deduction in hard
            for cells, value in deduction.rules_out
            for used, used_value in step.deduction.cites
            if value == used_value and cells & used
        }
        match [*cited]:
            case [*_, (value, cell), (other_value, other_cell)]:
                others = {"other_value": other_value, "other_cell": other_cell}
                return [self.said("RuleOutBoth", value=value, cell=cell, **others)]
            case [(value, cell)]:
                return [self.said("RuleOutFirst", value=value, cell=cell)]
        return []

    def size(self, step: Found) -> list[str]:
        """A bound on something that the nudge names. In an easy step, it would be the answer."""
        facts = [fact for fact in step.deduction.facts if fact.cell & self._named]
        return [
            self.said("SizeHelps", thing=self.thing(one.cell), size=one.size, is_upper=one.is_upper)
            for one in facts[:1]
            if tier_of(step) is not Grade.EASY
        ]

    def cell(self, cells: Cells) -> str:
        cell = self._bits.first(cells)
        is_ringed = self._picture and self._picture.ring(cell)
        return self._phrase("Ringed") if is_ringed and self._may_say_ringed else self._at(cell)

    def thing(self, cells: Cells, *, may_mark: bool = True) -> str:
        """A group or block by what the reader has of it, which is less than a what-if has."""
        noun, whole = self._wording.noun, self._bits.cells(cells)
        if not (drawn := self._drawn(cells)):
            if self._may_say_ringed and self._picture and self._picture.ringed in whole:
                return self.phrase("OnRinged", noun=noun)
            return self.phrase("NewThingAt", noun=noun, cell=self._at(whole[0]))
        self._named |= self._bits.set_of(drawn)
        if self._picture and (letter := self._picture.letter(drawn, may_mark=may_mark)):
            return self.phrase("Lettered", noun=noun, letter=letter)
        first = min(drawn, key=lambda cell: (not self._bits.bit(cell) & self._printed, cell))
        return self.phrase("ThingAt", noun=noun, number=self._position[first], cell=self._at(first))

    def things(self, deduction: Deduction) -> str:
        """Those that the picture can show, or else the first."""
        lettered = _lettered(deduction)
        in_sight = [
            cells
            for cells in lettered
            if self._picture and (drawn := self._drawn(cells)) and self._picture.letter(drawn)
        ]
        names = dict.fromkeys(map(self.thing, in_sight or lettered[:1]))
        return listed(names) if names else ""

    def value(self, value: int) -> str:
        return self._wording.value(value, 1)

    def said(self, name: str, **things: Thing) -> str:
        return sentence(self.phrase(name, **things))

    def phrase(self, name: str, **things: Thing) -> str:
        return fragment(self._wording, self._phrase(name), things)

    def _what_if(self, case: Case) -> Iterator[str]:
        cells, value = (*case.sets, *case.rules_out)[0]
        opening = "Suppose" if case.sets else "SupposeNot"
        yield self.said(opening, cell=self.cell(cells), value=self.value(value))
        *steps, last = case.stages
        # The place where it fails comes first to the picture, which may have no room for more.
        ending = self._asked(last, self._wording.nudges.endings)
        ending = ending or self._filled_in(self._phrase("WhatBreaks"), _Fields(self, last))
        if steps and (starts := [one for one in _lettered(steps[0]) if self._drawn(one)]):
            start = self.thing(starts[0], may_mark=False)
            yield self.said("FollowFrom", steps=len(steps), thing=start)
        elif steps:
            yield self.said("Follow", steps=len(steps))
        inner = [one for one in steps if isinstance(one.reason[0], Case)]
        for step in inner[:1]:
            yield self.said("SupposeAgain", cell=self.cell(_outcome(step)[0]))
        yield ending
        if last.facts:
            yield self.said("MindSizes", noun=self._wording.noun)

    def _asked(self, deduction: Deduction, templates: Mapping[str, str]) -> str:
        """The words for the first claim that has any."""
        for claim in _claims(deduction):
            if template := templates.get(type(claim).__name__):
                return self._filled_in(template, _Fields(self, deduction, claim))
        return ""

    def _filled_in(self, template: str, fields: "_Fields") -> str:
        return sentence(fragment(self._wording, template, fields))

    def _phrase(self, name: str) -> str:
        return self._wording.nudges.phrases.get(name) or nudges.SHARED[name]

    def _at(self, cell: Cell) -> str:
        return self.phrase("At", row=cell.row + 1, col=cell.col + 1)

    def _drawn(self, cells: Cells) -> Sequence[Cell]:
        filled = [cell for cell in self._bits.cells(cells) if self._position.get(cell)]
        return max(connected(filled), key=len, default=())


class _Fields(dict[str, Thing]):
    """A claim's fields in words. Each is worked out when it is read, so the picture marks no more
    than the words name.
    """

    def __init__(self, teller: _Teller, deduction: Deduction, claim: Claim | None = None) -> None:
        self._teller, self._deduction, self._claim = teller, deduction, claim

    def __missing__(self, name: str) -> Thing:
        teller, (target, value) = self._teller, _outcome(self._deduction)
        match name:
            case "target":
                return teller.cell(target)
            case "value":
                return teller.value(value)
            case "things":
                return teller.things(self._deduction)
        held: Thing = getattr(self._claim, name)
        mark, notes = next(one[1:] for one in _fields(self._claim) if one[0] == name)
        cells = held[0] if mark and isinstance(held, tuple) else held
        if mark is None or not isinstance(cells, int):
            return held
        if Lettered in notes:
            return teller.thing(cells) if cells else ""
        return cells.bit_count() if mark in _COUNTED or not cells else teller.cell(cells)
