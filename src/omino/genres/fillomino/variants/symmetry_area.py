"""Symmetry Area: every region looks the same upside down."""

from collections import Counter
from collections.abc import Iterator
from math import inf

from omino.core.grid import Cell, beside
from omino.deduction.lesson import Lesson
from omino.genres.fillomino.variants.clauses import Clauses
from omino.genres.fillomino.variants.geometry import SMALLEST_RING, rim
from omino.genres.fillomino.variants.variant import Fault, Group, MarkAt, Picture, Variant
from omino.languages.messages import Message

_LOPSIDED = Message("fault-lopsided")
_TOO_FEW = Message("fault-too-few-to-turn")
# Trying every centre takes a look at each pair of cells, so a larger group waits until it is full.
_LARGEST_TRIED = 32
# The centres wait for this many wrong regions, and for one more for every so many pairs of cells.
_LEAST_FAULTS = 20
_PAIRS_PER_FAULT = 200


def _needs(group: Group, _: MarkAt) -> Iterator[Fault]:
    # A half turn reverses the reading order.
    cells = sorted(group)
    pairs = zip(cells, reversed(cells), strict=True)
    if len({(one.row + other.row, one.col + other.col) for one, other in pairs}) > 1:
        yield Fault(tuple(cells), _LOPSIDED, rim(group))


def _breaches(group: Group, size: int | None, _: MarkAt) -> Iterator[Fault]:
    # The region holds the group and its turned copy. Those share a cell for each pair of cells
    # whose middle is the centre of the turn.
    if size is not None and size / 2 < len(group) <= _LARGEST_TRIED:
        centres = Counter((a.row + b.row, a.col + b.col) for a in group for b in group)
        if 2 * len(group) - max(centres.values()) > size:
            yield Fault(tuple(sorted(group)), _TOO_FEW)


class _Centres:
    """Gives each cell the centre of its region, as the sum of that cell and its turned image.

    Most puzzles are decided before these clauses would pay, and few centres are ever tried. So they
    start late, and what a centre means is stated only once a candidate has used it.
    """

    def __init__(self, model: Clauses) -> None:
        self._model = model
        self._faults = 0
        # For each cell, a literal for each sum of rows and one for each sum of columns.
        self._sums: dict[Cell, list[dict[int, int]]] = {}
        # For each centre, the literal that gives it to each cell that can have it.
        self._has: dict[Cell, dict[Cell, int]] = {}

    def refuse(self, region: Group) -> None:
        model, cells, area = self._model, sorted(region), len(self._model.unsettled)
        self._faults += 1
        if self._faults == _LEAST_FAULTS + area**2 // _PAIRS_PER_FAULT:
            self._state_sums()
        sums = self._sums.get(cells[0], [{}, {}])
        centre = Cell(*(next((n for n in one if model.is_true(one[n])), -1) for one in sums))
        if has := self._has.get(centre):
            # A cell and its image are in one region, which must then leave these cells.
            far = [has[one] for one in cells if one in has and _image(one, centre) not in region]
            ways = [(a, b) for a in cells for b in beside(a) if b in self._sums and b not in region]
            model.each_needs_one(far, [model.together(*way) for way in ways])
        elif min(centre) >= 0:
            self._state_centre(centre)

    def _state_sums(self) -> None:
        model, sums = self._model, self._sums
        lines = [sorted(set(axis)) for axis in zip(*model.unsettled, strict=True)]
        for cell in model.unsettled:
            labels = model.labels(cell)
            far = max((label if label > 0 else inf for label in labels), default=0)
            sums[cell] = [
                {own + line: model.variable() for line in axis if abs(line - own) < far}
                for own, axis in zip(cell, lines, strict=True)
            ]
            for options in sums[cell]:
                model.add(list(options.values()))
                # The turn pairs the cells off, so a region of odd size has a cell at its centre.
                even = [literal for total, literal in options.items() if total % 2 == 0]
                for label, holds in labels.items():
                    if label > 0 and label % 2:
                        model.add([-holds, *even])
        for cell, own_sums in sums.items():
            for other in filter(sums.__contains__, beside(cell)):
                apart = -model.together(cell, other)
                for mine, theirs in zip(own_sums, sums[other], strict=True):
                    for total, literal in mine.items():
                        model.add([apart, -literal, theirs.get(total, apart)])

    def _state_centre(self, centre: Cell) -> None:
        model, has = self._model, self._has.setdefault(centre, {})
        for cell, (rows, cols) in self._sums.items():
            if (row := rows.get(centre.row)) and (col := cols.get(centre.col)):
                has[cell] = literal = has.get(_image(cell, centre)) or model.variable()
                for clause in ([-row, -col, literal], [-literal, row], [-literal, col]):
                    model.add(clause)
        for cell in has:
            self._mirror(cell, centre)

    def _mirror(self, cell: Cell, centre: Cell) -> None:
        """With this centre, the cell's image has the same label and the same borders, turned."""
        model, has = self._model, self._has[centre]
        image, middle = _image(cell, centre), Cell(centre.row // 2, centre.col // 2)
        if image not in has:
            model.add([-has[cell]])
            return
        is_odd = middle == _image(middle, centre)
        theirs, inner = model.labels(image), model.labels(middle) if middle in has else {}
        steps = abs(cell.row - image.row) + abs(cell.col - image.col)
        for label, holds in model.labels(cell).items():
            unless = [-has[cell], -holds]
            # A region that lacks a cell at its centre goes round it, and has an even size.
            is_solid = label > 0 and (label % 2 == 1 or label < SMALLEST_RING)
            is_misfit = is_solid and (label not in inner or label % 2 != is_odd)
            if is_misfit or label not in theirs or 0 < label <= steps:
                model.add(unless)
                continue
            model.add([*unless, theirs[label]])
            if is_solid and cell < image:
                model.add([*unless, inner[label]])
                model.add([*unless, has[middle]])
        for other in filter(self._sums.__contains__, beside(cell)):
            beyond = _image(other, centre)
            turned = [model.together(image, beyond)] if beyond in self._sums else []
            model.add([-has[cell], -model.together(cell, other), *turned])


def _image(cell: Cell, centre: Cell) -> Cell:
    return Cell(centre.row - cell.row, centre.col - cell.col)


VARIANT = Variant(
    name="symmetry-area",
    spellings="symm?(?:etry|etric|etrical)? areas?|シンメトリーエリア",
    words="symmetry|symmetric(?:al)?|symmetrie|symmetrisch(?:e[rs]?)?",
    link_name="symmarea",
    clause=Message("variant-clause-symmetry-area"),
    rule="not symmetric",
    right=Picture("2 1 4 4 / 2 4 4 2 / 3 3 3 2", Message("variant-right-symmetry-area")),
    wrong=Picture("2 4 4 4 / 2 1 4 2 / 3 3 3 2", Message("variant-wrong-symmetry-area")),
    breaches=_breaches,
    needs=_needs,
    has_centres=True,
    clauses=lambda model: _Centres(model).refuse,
    lesson=Lesson(
        "allowed-shapes",
        Message("variant-idea-symmetry-area"),
        "symmarea/4/3/3m1i",
    ),
)
