"""The order in which MiniSat forgets its learnt clauses, as a WebAssembly function.

Several solvers call theirs `reduceDB_lt`, and the linker kept another's for all of them. That one
reads beyond a MiniSat clause, so a search would depend on stray memory, and count other steps than
it does on the command line.
"""

from omino.site.solver import instructions as op
from omino.site.solver.instructions import Body, read_body

NAME = b"_ZN11reduceDB_ltclEjj"

_LOAD, _LOAD_FLOAT = 0x28, 0x2A
_EQUAL, _GREATER, _LESS_FLOAT = 0x46, 0x4B, 0x5D
_AND, _OR, _SHIFT_LEFT, _SHIFT_RIGHT = 0x71, 0x72, 0x74, 0x76

_FIRST_WORD = [_LOAD, 2, 0]
_PLUS_WORDS = [op.CONST, 2, _SHIFT_LEFT, op.ADD]


def clause_order() -> Body:
    """`size(x) > 2 and (size(y) == 2 or activity(x) < activity(y))`, given the store, x and y."""
    x, y = 1, 2
    x_is_long = [*_size(x), op.CONST, 2, _GREATER]
    y_is_short = [*_size(y), op.CONST, 2, _EQUAL]
    x_is_idler = [*_activity(x), *_activity(y), _LESS_FLOAT]
    return read_body(bytes([0, *x_is_long, *y_is_short, *x_is_idler, _OR, _AND, op.END]))


def _clause(parameter: int) -> list[int]:
    """A clause is named by its place in the store, in words."""
    return [op.LOCAL_GET, 0, *_FIRST_WORD, *_FIRST_WORD, op.LOCAL_GET, parameter, *_PLUS_WORDS]


def _size(parameter: int) -> list[int]:
    """It is in the first word, above five bits of flags."""
    return [*_clause(parameter), *_FIRST_WORD, op.CONST, 5, _SHIFT_RIGHT]


def _activity(parameter: int) -> list[int]:
    """It follows the first word and the literals."""
    return [*_clause(parameter), *_size(parameter), *_PLUS_WORDS, _LOAD_FLOAT, 2, 4]
