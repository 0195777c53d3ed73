"""From reasons to steps: a sentence and an illustration for each claim."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain, count, product
from string import ascii_uppercase

from omino.core.bitboard import BitGrid, Cells, union
from omino.core.grid import Cell
from omino.core.puzzle import Filling, Puzzle
from omino.deduction.deduction import Case, Deduction
from omino.deduction.reason import (
    Assignment,
    Claim,
    Fact,
    Figure,
    InOrder,
    Lettered,
    Mark,
    Site,
    StruckOut,
    Supposed,
    ToldFacts,
    Yielding,
    fields_of,
)
from omino.deduction.technique import Found
from omino.deduction.trace import technique_id_of, tier_of
from omino.genres import genre_of
from omino.languages.messages import paragraph
from omino.text.sentences import Sentence, claim_id
from omino.text.technique_names import english_name
from omino.text.variables import Guess, Number, Numbers, Place, Thing
from omino.walkthrough.figures import with_rulers
from omino.walkthrough.paging import Page, SoFar, paged
from omino.walkthrough.steps import IllustratedStep, Illustration, ShownFigure, SizeBound, Step

# These could be taken for a number or for a square.
_UNCLEAR_LETTERS = "IO"
_MOST_CITED = 3


def narrated(puzzle: Puzzle, steps: Iterable[Found | Fact]) -> Iterator[IllustratedStep]:
    """The steps of one hint in words. A thing keeps its letter, and no page is told twice.

    A fact must come before the steps that cite it: see `with_facts`.
    """
    return chain.from_iterable(map(_Narrator(puzzle).steps, steps))


def narrated_apart(
    puzzle: Puzzle, steps: Iterable[Found | Fact]
) -> Iterator[list[IllustratedStep]]:
    """Each step of a whole solution in words, as several if it is long. Each move stands alone."""
    narrator = _Narrator(puzzle)
    for step in steps:
        yield narrator.steps(step)
        if isinstance(step, Found) and step.deduction.sets:
            narrator.start_afresh()


@dataclass(frozen=True)
class _Setting:
    """What the pictures of some claims may show besides their own marks."""

    supposed: tuple[Assignment, ...] = ()
    supposed_out: tuple[Assignment, ...] = ()
    """The rule-outs that hold only under the supposition."""
    cases: tuple[Case, ...] = ()
    """The cases that are being told, outermost first."""
    is_opening: bool = False
    """Whether these claims open the last of those cases, and so say what it supposes."""
    struck: tuple[Assignment, ...] = ()
    facts: tuple[Fact, ...] = ()
    known: ToldFacts = field(default_factory=ToldFacts)
    sets: tuple[Assignment, ...] = ()
    """What the deduction that is being told sets. A claim shows those that it rings."""
    shown: Cells = 0
    """The cells that its earlier claims have ringed, which stay filled."""


class _Letters:
    """A group or block keeps its letter while it grows."""

    def __init__(self) -> None:
        clear = [letter for letter in ascii_uppercase if letter not in _UNCLEAR_LETTERS]
        self._unused = ("".join(some) for size in count(1) for some in product(clear, repeat=size))
        self._cells: dict[str, Cells] = {}
        self._yielding: set[str] = set()

    def of(self, cells: Cells, *, is_yielding: bool = False) -> str:
        for letter in sorted(self._cells, key=self._yielding.__contains__):
            if known := self._cells[letter] & cells:
                # Two things that were joined in a case are apart after it. One keeps the letter.
                self._cells[letter] = known
                return letter
        self._cells[letter := next(self._unused)] = cells
        if is_yielding:
            self._yielding.add(letter)
        return letter

    def forget(self, supposed: Cells) -> None:
        self._cells = {letter: cells & ~supposed or cells for letter, cells in self._cells.items()}


class _Narrator:
    def __init__(self, puzzle: Puzzle) -> None:
        self._bits = BitGrid(puzzle.grid, puzzle.holes)
        genre = genre_of(puzzle)
        self._genre, self._wording = genre.name, genre.wording()
        self._introduced: set[str] = set()
        self._last_seen: dict[str, Cells] = {}
        self._known = ToldFacts()
        self._sure: set[Fact] = set()
        self.start_afresh()

    def start_afresh(self) -> None:
        self._letters = _Letters()
        self._told: list[tuple[object, ...]] = []

    def steps(self, step: Found | Fact) -> list[IllustratedStep]:
        self._introduced.clear()
        self._last_seen.clear()
        if isinstance(step, Fact):
            deduction = Deduction(0, ())
            self._known.learn((step,))
            claims = list(self._fact(step, _Setting()))
        else:
            deduction = step.deduction
            claims = list(self._deduction(deduction, _Setting(known=self._known)))
        *earlier, last = paged(claims)
        facts = [self._step(step, Deduction(0, ()), pages) for pages in earlier]
        return [*facts, self._step(step, deduction, last)]

    def _step(self, step: Found | Fact, result: Deduction, pages: list[Page]) -> IllustratedStep:
        parts, technique_id = tuple(page.part for page in pages), technique_id_of(step)
        pictures = tuple(page.picture for page in pages)
        return IllustratedStep(
            Step(
                english_name(technique_id),
                tier_of(step),
                self._entries(result.sets),
                self._entries(result.rules_out),
                tuple(sorted({cell for part in parts for cell in part.cells})),
                paragraph(*(part.text for part in parts)),
                parts,
            ),
            pictures,
            technique_id,
        )

    def _fact(self, fact: Fact, setting: _Setting) -> Iterator[Page]:
        if not setting.cases:
            self._sure.add(fact)
        *premises, last = self._in_detail(fact.reason)
        for claim in premises:
            yield self._premise(claim, replace(setting, facts=fact.facts))
        yield self._claim(last, replace(setting, facts=(*fact.facts, fact)))

    def _deduction(self, deduction: Deduction, outer: _Setting) -> Iterator[Page]:
        for fact in outer.known.learn(deduction.facts):
            yield from self._fact(fact, outer)
        setting = replace(outer, struck=deduction.cites, facts=deduction.facts, sets=deduction.sets)
        for item in deduction.reason:
            if isinstance(item, Case):
                yield from self._case(item, setting)
                continue
            claims = item.in_detail(self._bits)
            for claim in claims:
                if item is deduction.reason[-1] and claim is claims[-1]:
                    page = self._claim(claim, _after(deduction, setting))
                else:
                    page = self._premise(claim, setting)
                yield page
                setting = replace(setting, shown=self._bits.set_of(page.picture.settled))

    def _case(self, case: Case, outer: _Setting) -> list[Page]:
        setting = _Setting(
            outer.supposed + case.sets,
            outer.supposed_out + case.rules_out,
            (*outer.cases, case),
            struck=outer.struck + case.rules_out,
            facts=outer.facts,
            known=outer.known.copy(),
        )
        opening = replace(setting, is_opening=True)
        pages = [
            self._claim(claim, setting if place else opening)
            for place, claim in enumerate(self._in_detail(case.claims))
        ]
        for stage in case.stages:
            pages += self._deduction(stage, setting)
            setting = replace(
                setting,
                supposed=setting.supposed + stage.sets,
                supposed_out=setting.supposed_out + stage.rules_out,
            )
            pages[-1] = replace(pages[-1], so_far=self._claim(SoFar(), setting))
        self._letters.forget(union(cells for cells, _ in setting.supposed[len(outer.supposed) :]))
        return [*pages[:-1], replace(pages[-1], ends_case=True, so_far=None)]

    def _in_detail(self, claims: Iterable[Claim]) -> list[Claim]:
        return [one for claim in claims for one in claim.in_detail(self._bits)]

    def _premise(self, claim: Claim, setting: _Setting) -> Page:
        """A claim that others build on. It needs no page if the reader has just had the same."""
        said = (type(claim), vars(claim), setting.supposed, setting.supposed_out)
        if said not in self._told:
            self._told.append(said)
            return self._claim(claim, setting)
        introduced = self._introduced.copy()
        page = self._claim(claim, setting)
        self._introduced = introduced
        return replace(page, is_repeat=True)

    def _claim(self, claim: Claim, setting: _Setting) -> Page:
        cells_of = self._bits.cells
        things: dict[str, object] = {"depth": len(setting.cases) + 1}
        marks: dict[Mark, Cells] = defaultdict(int)
        letters = {}
        news = None
        avoided, tried, figures = [], [], []
        numbered: tuple[Cell, ...] = ()
        kind: type = type(claim)
        for name, mark, notes in fields_of(kind):
            held = getattr(claim, name)
            if Figure in notes:
                figures += held
            if mark is None:
                things[name] = _variable(held)
                continue
            cells, value = held if isinstance(held, tuple) else (held, 0)
            whole = cells | cells.joined if isinstance(cells, Site) else cells
            marks[mark] |= whole
            if mark is Mark.NUMBERED:
                numbered += self._counted(cells, claim.counted_from)
            if Mark.ROOM in notes:
                marks[Mark.ROOM] |= whole
            if StruckOut in notes:
                avoided.append(held)
            if Supposed in notes:
                tried.append(held)
            if Lettered in notes and cells:
                letter = self._letters.of(cells, is_yielding=Yielding in notes)
                is_new, is_site = letter not in self._introduced, isinstance(cells, Site)
                things[name] = Thing(self._wording.noun, letter, cells_of(cells), is_new, is_site)
                news = self._growth(letter, whole, setting) or news
                self._introduced.add(letter)
                letters[letter] = tuple(cells_of(whole))
            else:
                things[name] = self._place(cells, mark, value)
        marked = union(marks.values())
        guesses = [one for case in setting.cases for one in (*case.sets, *case.rules_out)]
        struck, supposed_struck = self._struck(marked | claim.unmarked, avoided, setting)
        bounds = {
            SizeBound(
                self._bits.first(fact.cell), fact.size, fact.is_upper, self._is_supposed(fact)
            )
            for fact in setting.facts
            if fact.cell & marked
        }
        sentence = Sentence(claim_id(self._genre, kind), **things)
        ringed = marks[Mark.RESULT] | setting.shown
        picture = Illustration(
            claim,
            {
                mark: numbered if mark is Mark.NUMBERED else tuple(cells_of(cells))
                for mark, cells in marks.items()
                if cells
            },
            letters,
            self._filling(setting.supposed),
            struck,
            tuple(sorted(bounds)),
            self._filling((cells & ringed, value) for cells, value in setting.sets),
            bool(setting.cases),
            guessed=tuple(cells_of(union(cells for cells, _ in guesses))),
            tried=self._filling(tried),
            supposed_struck=supposed_struck,
            figures=tuple(self._figure(figure, letters) for figure in figures),
            routes=tuple(tuple(map(self._bits.first, one)) for one in claim.routes(self._bits)),
            dots=claim.dots,
        )
        named = union(cells for cells, _ in (*guesses, *avoided)) | marks[Mark.RESULT]
        citing = self._citing(claim.spreading, struck, named | ~self._bits.grow(marked))
        return Page(
            sentence, picture, self._guesses(setting), len(setting.cases), citing=citing, news=news
        )

    def _place(self, cells: Cells, mark: Mark, value: int) -> Place:
        return Place(self._bits.cells(cells), mark, value, self._wording.entry(value))

    def _growth(self, letter: str, cells: Cells, setting: _Setting) -> Sentence | None:
        """What a lettered thing has joined since the step last showed it."""
        seen, supposed = self._last_seen, union(held for held, _ in setting.supposed)
        taken = [other for other in seen if other != letter and not seen[other] & ~cells]
        gained = cells & ~seen.get(letter, cells) & ~supposed
        met = gained & self._bits.grow(supposed) or gained
        for other in taken:
            del seen[other]
        seen[letter] = cells
        if not (setting.cases and (taken or gained)):
            return None
        joined: Sequence[object] = taken or [Place([self._bits.first(met)], Mark.RESULT)]
        return Sentence("reason-has-joined", noun=self._wording.noun, letter=letter, joined=joined)

    def _citing(
        self, value: int | None, struck: Iterable[tuple[Cell, int]], named: Cells
    ) -> Sentence | None:
        """Where a number is struck out, apart from the cells that are named anyway."""
        cells = [cell for cell, one in struck if one == value and not self._bits.bit(cell) & named]
        if value is None or not cells:
            return None
        place = Place(cells if len(cells) <= _MOST_CITED else (), Mark.RESULT)
        return Sentence("reason-citing", number=Number(value), cells=place, text="")

    def _is_supposed(self, fact: Fact) -> bool:
        """Whether a bound says more than any that was shown with nothing supposed."""
        return not any(sure.implies(fact) for sure in self._sure)

    def _struck(
        self, marked: Cells, avoided: list[Assignment], setting: _Setting
    ) -> tuple[tuple[tuple[Cell, int], ...], ...]:
        """The values to strike out near some marks, and those of them that are only supposed."""

        def pairs(entries: Iterable[Assignment], among: Cells) -> set[tuple[Cell, int]]:
            cells_of = self._bits.cells
            return {(cell, value) for cells, value in entries for cell in cells_of(cells & among)}

        unfilled = self._bits.all & ~union(cells for cells, _ in setting.supposed)
        near = self._bits.grow(marked) & unfilled
        guessed = pairs((one for case in setting.cases for one in case.rules_out), unfilled)
        struck = guessed | pairs((*setting.struck, *avoided), near)
        supposed = guessed | pairs((*setting.supposed_out, *avoided), near)
        return tuple(sorted(struck)), tuple(sorted(struck & supposed))

    def _guesses(self, setting: _Setting) -> tuple[Guess, ...]:
        return tuple(
            Guess(self._place(cells, Mark.SUBJECT, value), is_denied)
            for case in (setting.cases[:-1] if setting.is_opening else setting.cases)
            for entries, is_denied in ((case.sets, False), (case.rules_out, True))
            for cells, value in entries
            if cells
        )

    def _figure(self, figure: Figure, letters: dict[str, tuple[Cell, ...]]) -> ShownFigure:
        subject = self._in_order(figure.subject)
        caption = self._letters.of(figure.letter_of) if figure.letter_of else figure.caption
        down, across = figure.slide or (0, 0)

        def moved(cells: Cells) -> tuple[Cell, ...]:
            return tuple(Cell(row + down, col + across) for row, col in self._bits.cells(cells))

        shown = ShownFigure(
            tuple(self._bits.cells(figure.cells)),
            str(caption or ""),
            self._in_order(figure.numbered),
            moved(figure.ghost),
            self._in_order(figure.broken) + moved(figure.left_over),
            self._in_order(figure.room),
            subject,
            next((name for name, cells in letters.items() if cells == subject), ""),
            moved(figure.extra),
        )
        return with_rulers(shown, self._bits.grid) if figure.slide else shown

    def _counted(self, cells: Cells, start: Cells) -> tuple[Cell, ...]:
        return self._in_order(InOrder.outward(self._bits, start, cells) if start else cells)

    def _in_order(self, cells: Cells) -> tuple[Cell, ...]:
        runs = cells.order if isinstance(cells, InOrder) else (cells,)
        return tuple(cell for run in runs for cell in self._bits.cells(run))

    def _filling(self, entries: Iterable[Assignment]) -> Filling:
        return {cell: value for cells, value in entries for cell in self._bits.cells(cells)}

    def _entries(self, entries: Iterable[Assignment]) -> tuple[tuple[int, int, int], ...]:
        cells_of = self._bits.cells
        return tuple(sorted((*cell, value) for cells, value in entries for cell in cells_of(cells)))


def _variable(held: object) -> object:
    """A field that marks no cells, as its message is given it."""
    if isinstance(held, tuple):
        return Numbers(held)
    return Number(held) if isinstance(held, int) and not isinstance(held, bool) else held


def _after(deduction: Deduction, setting: _Setting) -> _Setting:
    """The setting of a deduction's last claim, which shows what it rules out."""
    supposed_out = setting.supposed_out + (deduction.rules_out if setting.cases else ())
    return replace(setting, struck=setting.struck + deduction.rules_out, supposed_out=supposed_out)
