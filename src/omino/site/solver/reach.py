"""All the code and data of a library that can be reached from a few of its symbols."""

from bisect import bisect_right
from collections.abc import Mapping

from omino.site.solver import instructions as op
from omino.site.solver.encoding import Reader
from omino.site.solver.instructions import Body, Instruction, read_body
from omino.site.solver.library import FUNCTION, GLOBAL, Library, Symbol
from omino.site.solver.pointers import Pointer, offsets_from

_KINDS = {op.CALL: FUNCTION, op.GLOBAL_GET: GLOBAL, op.GLOBAL_SET: GLOBAL}
# The table that says which exceptions a function catches starts so, and no text does.
_EXCEPTION_TABLE = 0xFF
# How C++ names the table of a class's methods, and that of its type.
_CLASS_TABLES = (b"_ZTV", b"_ZTI")


def symbol_in(step: Instruction) -> Symbol | None:
    return Symbol(_KINDS[step.opcode], step.operand) if step.opcode in _KINDS else None


class Reach:
    """`sizes` is for the objects in the data whose end cannot be told from them."""

    def __init__(
        self, library: Library, pointers: Mapping[int, Pointer], sizes: Mapping[int, int]
    ) -> None:
        self._library, self._pointers, self._sizes = library, pointers, sizes
        self._memory = library.imported(b"__memory_base")
        self._table = library.imported(b"__table_base")
        self._named = sorted(library.addresses.values())
        self._class_tables = {
            library.addresses[symbol]
            for name, symbol in library.exports.items()
            if name.startswith(_CLASS_TABLES)
        }
        self.symbols: set[Symbol] = set()
        self.bodies: dict[Symbol, Body] = {}
        self.slots: set[int] = set()
        self.addresses: set[int] = set()

    def add(self, symbol: Symbol) -> None:
        if symbol in self.symbols:
            return
        self.symbols.add(symbol)
        library = self._library
        if symbol in library.functions:
            self.bodies[symbol] = read_body(library.functions[symbol][1])
            self._add_code(self.bodies[symbol].code)
        elif symbol in library.addresses:
            self._add_object(library.addresses[symbol])
        elif library.name(symbol) in library.exports:
            # A library calls most of its own functions through the loader, by name.
            self.add(library.exports[library.name(symbol)])
        elif symbol == self._table:
            # The first slot is used with no offset to find.
            self._add_slot(0)

    def _add_code(self, code: list[Instruction]) -> None:
        for symbol in filter(None, map(symbol_in, code)):
            self.add(symbol)
        for slot in offsets_from(self._table, code):
            self._add_slot(slot)
        for address in offsets_from(self._memory, code):
            self._add_object(address)

    def _add_slot(self, slot: int) -> None:
        self.slots.add(slot)
        self.add(self._library.table[slot])

    def _add_object(self, start: int) -> None:
        # What lies beyond the data starts as zeros.
        if start in self.addresses or not 0 <= start < len(self._library.data):
            return
        span = range(start, self._end(start))
        self.addresses.update(span)
        for base, offset in (self._pointers[at] for at in span if at in self._pointers):
            self.add(base)
            if base == self._memory:
                self._add_object(offset)
            elif base == self._table:
                self._add_slot(offset)

    def _end(self, start: int) -> int:
        data = self._library.data
        if start in self._sizes:
            return start + self._sizes[start]
        if data[start] == _EXCEPTION_TABLE:
            reader = Reader(data)
            reader.place = start + 2
            return reader.number() + reader.place
        if start in self._class_tables:
            # The class tables lie end to end and each has a name, so one ends where the next name
            # starts.
            return min(self._named[bisect_right(self._named, start)], len(data))
        return data.index(0, start) + 1
