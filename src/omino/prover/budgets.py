"""MiniSat's budgets and its counts of work, whole even where C's `long` has 32 bits.

That is so in a browser and on Windows. There python-sat fills only the lower half of a 64-bit
budget, and leaves whatever was on the stack in the upper half, so the solver does not stop. A
budget decides only when the solver pauses, and never what it answers.
"""

import ctypes
from collections.abc import Callable
from contextlib import closing
from functools import cache
from typing import Any

from omino.prover.minisat import MiniSat

LONG_IS_SHORT = ctypes.sizeof(ctypes.c_long) < 8

_HALF = 2**32
# A budget is set to each of these to find it in memory. No other field of a new solver holds them.
_MARKERS = (0x1A2B3C4D, 0x5E6F7081)
_MOST_BYTES_IN_A_SOLVER = 2048


class Budgets:
    """The budgets of one solver, which must not have searched yet."""

    def __init__(self, solver: MiniSat) -> None:
        self._solver = solver
        self.conflicts = self.propagations = 0
        self._fields = _fields(solver) if LONG_IS_SHORT else None

    def allow(self, conflicts: int, propagations: int) -> None:
        """The next search pauses after this many more of either."""
        if self._fields:
            self._fields[0].value = self.conflicts + conflicts
            self._fields[1].value = self.propagations + propagations
        else:
            self._solver.allow_conflicts(conflicts)
            self._solver.allow_propagations(propagations)

    def count(self) -> None:
        """Call this after each search. In a browser, python-sat's own counts wrap at 32 bits."""
        conflicts, propagations = self._solver.work()
        self.conflicts += (conflicts - self.conflicts) % _HALF
        self.propagations += (propagations - self.propagations) % _HALF


def _fields(solver: MiniSat) -> list[Any]:
    """The two budgets, in the solver's own memory."""
    return [ctypes.c_int64.from_address(_address(solver) + offset) for offset in _offsets()]


@cache
def _offsets() -> list[int]:
    """Where a solver keeps its budgets. It depends on the compiler, so a spare solver is tested."""
    with closing(MiniSat()) as spare:
        return [_offset(spare, each) for each in (spare.allow_conflicts, spare.allow_propagations)]


def _offset(solver: MiniSat, set_budget: Callable[[int], object]) -> int:
    start = _address(solver)
    for offset in range(0, _MOST_BYTES_IN_A_SOLVER, 8):
        lower_half = ctypes.c_uint32.from_address(start + offset)
        for marker in _MARKERS:
            set_budget(marker)
            if lower_half.value != marker:
                break
        else:
            return offset
    raise RuntimeError("this python-sat cannot be held to a limit")


def _address(solver: MiniSat) -> int:
    address: int = _capsule_reader()(solver.capsule, None)
    return address


@cache
def _capsule_reader() -> Any:
    signature = ctypes.PYFUNCTYPE(ctypes.c_void_p, ctypes.py_object, ctypes.c_char_p)
    return signature(("PyCapsule_GetPointer", ctypes.pythonapi))
