"""The techniques up to `medium`, abridged for trials that know the answer and read no reasons.

They fill the same cells. A sound step agrees with the answer, so few places are worth a look. Where
a step's cost is in doubt, the technique itself is asked, once a quick test says that it has one.
"""

from typing import Self

from omino.core.bitboard import Cells, each, is_single, union
from omino.core.grade import Grade
from omino.deduction.deduction import BUDGETS, Deduction
from omino.deduction.technique import AnswerCells, Quiet, Technique
from omino.generator.thinning.trial_scheduler import TrialScheduler
from omino.genres.fillomino.techniques import REASONER, candidates, joining, neighbours
from omino.genres.fillomino.techniques.board import NumberBoard

# In a larger region, the room before a bottleneck may be too much to count at `medium`.
LARGEST_REGION = 17
_BUDGET = BUDGETS[Grade.MEDIUM]
_LEAST_SIZE = next(one for one in REASONER.techniques if one.id == "least-size")


class MediumTrial(TrialScheduler):
    """It grows the groups itself, and schedules only the techniques that start from a blank."""

    board: NumberBoard

    def __init__(self, board: NumberBoard, answer: AnswerCells) -> None:
        super().__init__(board, _at_blanks(answer), answer)
        self._regions = {
            cell.bit_length(): region
            for cells in answer.values()
            for region in board.bits.parts(cells)
            for cell in each(region)
        }
        self._changes_read = 0
        self._resting: dict[Cells, Cells] = {}
        """The groups that have no gate, each with the cells whose change could give it one."""
        self._unseen = self._in_company = 0
        """The groups that are yet to be looked at: alone, and with the others of their number."""
        self._known: dict[Cells, list[tuple[Cells, Cells, Cells]]] = {}
        """For each group: some cells, those of them that had room, and its gates then.

        Copies share it, because one trial after another grows the same groups in the same room.
        """

    def copy(self) -> Self:
        twin = super().copy()
        twin._resting = self._resting.copy()
        return twin

    def derive(self, cells: Cells, top: Grade) -> bool:
        board = self.board
        while board.open & cells:
            relevant = board.bearing_on(board.open & cells) & self.focus
            if self._grow(cells, relevant):
                break
            if not any(self.sweep(rank, relevant, cells) for rank in range(len(self.turns))):
                return False
        return True

    def _grow(self, goal: Cells, relevant: Cells) -> bool:
        """Whether the steps that start from a group fill the goal."""
        board, changes = self.board, self._changes
        while board.open & goal:
            if self._changes_read < len(changes):
                changed = union(changes[self._changes_read :])
                self._changes_read = len(changes)
                self._unseen |= changed
                for group in [one for one, watch in self._resting.items() if watch & changed]:
                    del self._resting[group]
                    self._unseen |= group
            if waiting := self._unseen & board.unfinished & relevant:
                while waiting and board.open & goal:
                    waiting &= ~self._look_alone(waiting & -waiting) & board.unfinished
            elif waiting := self._in_company & board.unfinished & relevant:
                while waiting and self._changes_read == len(changes):
                    waiting &= ~self._look_in_company(waiting & -waiting)
            else:
                return False
        return True

    def _look_alone(self, cell: Cells) -> Cells:
        """Too big if joined. Then only exit, exact fit and bottleneck, which all find gates."""
        board = self.board
        group, number = board.group_at(cell)
        grow, region = board.bits.grow, self._regions[cell.bit_length()]
        inside, others = board.room_for(number), board.holding[number] ^ group
        self._unseen &= ~group
        exits = grow(group) & inside
        if grow(exits) & others & ~region:
            found = neighbours.too_big_if_joined(board, _BUDGET, cell)
            if isinstance(found, Deduction):
                self.apply(found)
                self._unseen |= group
                return group
        for seen, room, gates in (known := self._known.setdefault(group, [])):  # noqa: B007
            if inside & seen == room:
                break
        else:
            seen, gates = self._gates(group, number, region, inside)
            known.append((seen, inside & seen, gates))
        if (gates := gates & board.open) and not seen & self.cut_edge:
            self._changes.append(board.fill(gates, number) | group)
            return group
        # Another number matters only if it takes a cell, and this one also if it comes near.
        near = grow(seen | exits) & self.answer[number]
        self._resting[group] = seen & board.open | near
        self._in_company = self._in_company | group if near & others else self._in_company & ~group
        return group

    def _gates(
        self, group: Cells, number: int, region: Cells, inside: Cells
    ) -> tuple[Cells, Cells]:
        """The cells that were judged by, and those that a group has too little room without."""
        flood_until = self.board.bits.flood_until
        suspects, gates, seen = region ^ group, 0, 0
        without = suspects
        while suspects:
            room = flood_until(group, inside & ~without, number)
            if room.bit_count() >= number:
                suspects &= room
                seen |= room
            elif is_single(without):
                gates, suspects = gates | without, suspects ^ without
                seen |= self.board.bits.grow(room)
            without = suspects & -suspects
        return seen, gates

    def _look_in_company(self, cell: Cells) -> Cells:
        """Keep apart and forced join."""
        board = self.board
        group, number = board.group_at(cell)
        self._in_company &= ~group
        suspects = self._regions[cell.bit_length()] & board.open
        if watch := self._room_in_company(group, number, suspects):
            self._resting[group] |= (
                watch & board.open | board.bits.grow(watch) & self.answer[number]
            )
            return group
        for look in (joining.guided_forced_join, joining.guided_keep_apart):
            found = look(self.answer, board, _BUDGET, cell)
            if isinstance(found, Quiet):
                watch |= found.watch
            elif found.cost <= _BUDGET and not found.because & self.cut_edge:
                self.apply(found)
                self._unseen |= group
                return group
            else:
                watch |= found.because
                self.held_back |= found.because
        self._resting[group] |= watch
        return group

    def _room_in_company(self, group: Cells, number: int, suspects: Cells) -> Cells:
        """Rooms that show a group to need no suspect, even if it keeps off those it cannot join."""
        board = self.board
        grow, flood, flood_until = board.bits.grow, board.bits.flood, board.bits.flood_until
        inside, others = board.room_for(number), board.holding[number] & board.unfinished ^ group
        aloof, missing = ~grow(others), number - group.bit_count()
        gate = rooms = 0
        while suspects:
            room = flood_until(group, inside & aloof & ~gate, number)
            if room.bit_count() < number:
                left, apart = inside & ~gate, others
                for other, _ in board.groups_in(flood(group, left, missing) & others):
                    spare = missing - other.bit_count()
                    if spare > 0 and flood(group, left, spare + 1) & other:
                        apart ^= other
                room = flood_until(group, left & ~grow(apart), number)
                if room.bit_count() < number:
                    return 0
            rooms |= room
            suspects &= room
            gate = suspects & -suspects
        return rooms


def _at_blanks(answer: AnswerCells) -> list[Technique[NumberBoard]]:
    ones, twos = answer.get(1, 0), answer.get(2, 0)

    def pairs(board: NumberBoard) -> Cells:
        tips = board.bits.tips(board.open) & twos
        return tips and tips & ~board.bits.alone(tips)

    def with_one_choice(board: NumberBoard) -> Cells:
        # Any other blank may be a 1 as well as its own number.
        return board.open & (ones | ~board.free_for(1))

    return [
        Technique("lone-pair", Grade.MEDIUM, pairs, candidates.lone_pair),
        Technique("one-number-left", Grade.MEDIUM, with_one_choice, _one_number_left),
        Technique(_LEAST_SIZE.id, Grade.MEDIUM, _LEAST_SIZE.where, _LEAST_SIZE.look),
    ]


def _one_number_left(board: NumberBoard, budget: float, cell: Cells) -> Deduction | Quiet:
    is_hole = board.bits.grow(cell) & board.open == cell
    return (candidates.lone_hole if is_hole else candidates.one_number_left)(board, budget, cell)
