"""The hints that a book prints for a puzzle: a place to begin, and a nudge for its crux.

Each asks the question of one claim of its step. In that claim's message, a lettered field names
a group or block, a field of room or obstacles is a count, and any other marked field names one of
its cells. `target` is a cell that the step is about, `value` is what it sets or rules out there,
and `things` are some of the groups or blocks in its reason.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from itertools import islice

from omino.books.hint_picture import HintPicture
from omino.books.manuscript import Hint
from omino.core.bitboard import BitGrid, Cells
from omino.core.grade import TIERS, Grade
from omino.core.grid import Cell, connected
from omino.core.puzzle import Filling, Puzzle
from omino.deduction.deduction import Case, Deduction
from omino.deduction.rating import crux_of
from omino.deduction.reason import Claim, Lettered, Mark, fields_of
from omino.deduction.technique import Found
from omino.deduction.trace import Trace, tier_of
from omino.genres import genre_of
from omino.languages.messages import Message, listing, paragraph, say
from omino.text.nudges import NUDGES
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
        paragraph(*words),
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
    return paragraph(*words)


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
        self._nudges = NUDGES[self._genre.name]
        self._printed = self._bits.set_of(puzzle.clues())
        self._named: Cells = 0
        # Among printed circles, "the ringed cell" would not say which is meant.
        self._may_say_ringed = not self._genre.formats.first_mark(puzzle)

    def nudge(self, step: Found, *, is_brief: bool = False) -> Iterator[str]:
        deduction = step.deduction
        if isinstance(case := deduction.reason[0], Case) and case.stages:
            yield from self._what_if(case)
        elif question := self._asked(deduction, self._nudges.questions):
            yield question
        else:
            name = "nudge-by-variant" if step.technique.is_for_variants else "nudge-look-at"
            yield say(name, **self._variables(deduction))
            lessons = () if is_brief else self._genre.course().lessons
            ideas = (
                str(one.idea) for one in lessons if one.teaches(step.technique.id, self._variants)
            )
            yield from islice(ideas, 1)

    def later(self, step: Found) -> str:
        """Only where to look, since the reader has not asked for this step yet."""
        deduction = step.deduction
        cell = self._cell(_outcome(deduction)[0])
        if isinstance(deduction.reason[0], Case):
            return say("nudge-later-what-if", cell=cell)
        # An entry that is not printed would be given away by naming it.
        printed = (cells & self._printed for cells in _lettered(deduction))
        first = next(filter(None, printed), 0)
        return say("nudge-later", place=self._thing(first) if first else cell)

    def rule_outs(self, step: Found, earlier: Sequence[Found]) -> list[str]:
        """What the step leans on that is hard to find too, and that leaves no entry to show it."""
        hard = [one.deduction for one in earlier if tier_of(one) is not Grade.EASY]
        cited = {
            (self._value(value), _at(self._bits.first(cells & used))): None
            for deduction in hard
            for cells, value in deduction.rules_out
            for used, used_value in step.deduction.cites
            if value == used_value and cells & used
        }
        match [*cited]:
            case [*_, (value, cell), (other_value, other_cell)]:
                others = {"other_value": other_value, "other_cell": other_cell}
                return [say("nudge-rule-out-both", value=value, cell=cell, **others)]
            case [(value, cell)]:
                return [say("nudge-rule-out", value=value, cell=cell)]
        return []

    def size(self, step: Found) -> list[str]:
        """A bound on something that the nudge names. In an easy step, it would be the answer."""
        facts = [fact for fact in step.deduction.facts if fact.cell & self._named]
        return [
            say(
                "nudge-size-helps",
                genre=self._genre.name,
                thing=self._thing(one.cell),
                size=one.size,
                is_upper=one.is_upper,
            )
            for one in facts[:1]
            if tier_of(step) is not Grade.EASY
        ]

    def _what_if(self, case: Case) -> Iterator[str]:
        cells, value = (*case.sets, *case.rules_out)[0]
        opening = "nudge-suppose" if case.sets else "nudge-suppose-not"
        yield say(opening, cell=self._cell(cells), value=self._value(value), is_empty=not value)
        *steps, last = case.stages
        # The place where it fails comes first to the picture, which may have no room for more.
        ending = self._asked(last, self._nudges.endings)
        ending = ending or say("nudge-what-breaks", **self._variables(last))
        if steps and (starts := [one for one in _lettered(steps[0]) if self._drawn(one)]):
            start = self._thing(starts[0], may_mark=False)
            yield say("nudge-follow-from", steps=len(steps), thing=start)
        elif steps:
            yield say("nudge-follow", steps=len(steps))
        inner = [one for one in steps if isinstance(one.reason[0], Case)]
        for step in inner[:1]:
            yield say("nudge-suppose-again", cell=self._cell(_outcome(step)[0]))
        yield ending
        if last.facts:
            yield say("nudge-mind-sizes", genre=self._genre.name)

    def _asked(self, deduction: Deduction, messages: Mapping[str, str]) -> str:
        """The words for the first claim that has any."""
        for claim in _claims(deduction):
            if name := messages.get(type(claim).__name__):
                return say(name, **self._claimed(claim) | self._variables(deduction))
        return ""

    def _variables(self, deduction: Deduction) -> dict[str, object]:
        target, value = _outcome(deduction)
        return {
            "target": _Name(partial(self._cell, target)),
            "value": self._value(value),
            "things": _Name(partial(self._things, deduction)),
            "has_things": bool(_lettered(deduction)),
        }

    def _claimed(self, claim: Claim) -> dict[str, object]:
        variables: dict[str, object] = {}
        for name, mark, notes in _fields(claim):
            held = getattr(claim, name)
            cells = held[0] if mark and held and isinstance(held, tuple) else held
            if mark is None or not isinstance(cells, int):
                variables[name] = held
            elif Lettered in notes:
                variables[name] = _Name(partial(self._thing, cells)) if cells else ""
            elif mark in _COUNTED or not cells:
                variables[name] = cells.bit_count()
            else:
                variables[name] = _Name(partial(self._cell, cells))
        return variables

    def _cell(self, cells: Cells) -> Message:
        cell = self._bits.first(cells)
        is_ringed = self._picture and self._picture.ring(cell)
        return Message("nudge-ringed-cell") if is_ringed and self._may_say_ringed else _at(cell)

    def _thing(self, cells: Cells, *, may_mark: bool = True) -> Message:
        """A group or block by what the reader has of it, which is less than a what-if has."""
        genre, whole = self._genre.name, self._bits.cells(cells)
        if not (drawn := self._drawn(cells)):
            if self._may_say_ringed and self._picture and self._picture.ringed in whole:
                return Message("nudge-thing-on-ring", genre=genre)
            return Message("nudge-new-thing-at", genre=genre, cell=_at(whole[0]))
        self._named |= self._bits.set_of(drawn)
        if self._picture and (letter := self._picture.letter(drawn, may_mark=may_mark)):
            return Message("nudge-lettered", genre=genre, letter=letter)
        first = min(drawn, key=lambda cell: (not self._bits.bit(cell) & self._printed, cell))
        return Message("nudge-thing-at", genre=genre, number=self._position[first], cell=_at(first))

    def _things(self, deduction: Deduction) -> list[Message]:
        """Those that the picture can show, or else the first."""
        lettered = _lettered(deduction)
        in_sight = [
            cells
            for cells in lettered
            if self._picture and (drawn := self._drawn(cells)) and self._picture.letter(drawn)
        ]
        return list(dict.fromkeys(map(self._thing, in_sight or lettered[:1])))

    def _value(self, value: int) -> Message:
        return Message("nudge-value", genre=self._genre.name, number=value)

    def _drawn(self, cells: Cells) -> Sequence[Cell]:
        filled = [cell for cell in self._bits.cells(cells) if self._position.get(cell)]
        return max(connected(filled), key=len, default=())


def _at(cell: Cell) -> Message:
    return Message("nudge-cell", row=cell.row + 1, column=cell.col + 1)


class _Name:
    """A variable that is worked out only when a message shows it.

    So the picture marks no more than the words name, and letters things in the order of the words.
    """

    def __init__(self, find: Callable[[], Message | list[Message]]) -> None:
        self._find = find

    def __str__(self) -> str:
        return self.phrase()

    def phrase(self, **forms: object) -> str:
        found = self._find()
        return listing(found if isinstance(found, list) else [found], "and", **forms)
