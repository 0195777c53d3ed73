"""The instructions of a WebAssembly function, as far as the pinned library uses them."""

from collections.abc import Iterator
from typing import NamedTuple

from omino.site.solver.encoding import Reader, number

UNREACHABLE, END, CALL, DROP = 0x00, 0x0B, 0x10, 0x1A
LOCAL_GET, LOCAL_SET, LOCAL_TEE, GLOBAL_GET, GLOBAL_SET = range(0x20, 0x25)
STORE, CONST, ADD, SUBTRACT = 0x36, 0x41, 0x6A, 0x6B
STORES = range(STORE, 0x3F)

_BRANCH_TABLE, _PREFIX = 0x0E, 0xFC
# How many numbers follow each opcode, or each second opcode after the prefix.
_NUMBERS = {
    **dict.fromkeys([0x00, 0x01, 0x05, END, 0x0F, 0x19, DROP, 0x1B, *range(0x45, 0xC5)], 0),
    **dict.fromkeys([0x02, 0x03, 0x04, *range(0x06, 0x0A), 0x0C, 0x0D, CALL, 0x18], 1),
    **dict.fromkeys([*range(LOCAL_GET, 0x25), CONST, 0x42], 1),
    **dict.fromkeys([0x11, *range(0x28, 0x3F)], 2),
}
_NUMBERS_AFTER_PREFIX = {**dict.fromkeys(range(8), 0), 10: 2, 11: 1}
_FLOAT_BYTES = {0x43: 4, 0x44: 8}


class Instruction(NamedTuple):
    """The operand is its last number: a symbol's place, a constant, or a store's offset."""

    opcode: int
    operand: int
    encoded: bytes


class Body(NamedTuple):
    locals: bytes
    code: list[Instruction]

    def encoded(self) -> bytes:
        return self.locals + b"".join(step.encoded for step in self.code)


def instruction(opcode: int, operand: int | None = None) -> Instruction:
    tail = b"" if operand is None else number(operand)
    return Instruction(opcode, operand or 0, bytes([opcode]) + tail)


def read_body(encoded: bytes) -> Body:
    reader = Reader(encoded)
    reader.listed(lambda run: (run.number(), run.byte()))
    return Body(encoded[: reader.place], list(_instructions(reader)))


def _instructions(reader: Reader) -> Iterator[Instruction]:
    while not reader.is_done:
        start, opcode = reader.place, reader.byte()
        if opcode in _FLOAT_BYTES:
            reader.take(_FLOAT_BYTES[opcode])
            count = 0
        elif opcode == _BRANCH_TABLE:
            count = reader.number() + 1
        elif opcode == _PREFIX:
            count = _NUMBERS_AFTER_PREFIX[reader.number()]
        else:
            count = _NUMBERS[opcode]
        operands = [reader.number(signed=opcode == CONST) for _ in range(count)]
        yield Instruction(
            opcode, operands[-1] if count else 0, reader.content[start : reader.place]
        )
