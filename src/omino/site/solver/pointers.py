"""What a library's code and data point to. Each pointer is a global plus an offset."""

from collections.abc import Iterator, Mapping
from itertools import pairwise
from typing import NamedTuple

from omino.site.solver import instructions as op
from omino.site.solver.instructions import Body, Instruction, instruction
from omino.site.solver.library import GLOBAL, Symbol


class Pointer(NamedTuple):
    base: Symbol
    offset: int


def offsets_from(base: Symbol, code: list[Instruction]) -> Iterator[int]:
    """The constants that the code adds to this global, or to any local that ever holds it."""
    sources = {(op.GLOBAL_GET, base.place)}
    # A loop may read a local above the place where it is set.
    for _ in range(2):
        for source, step in pairwise(code):
            if source[:2] in sources and step.opcode in (op.LOCAL_SET, op.LOCAL_TEE):
                sources |= {(op.LOCAL_GET, step.operand), (op.LOCAL_TEE, step.operand)}
    for source, constant, step in zip(code, code[1:], code[2:], strict=False):
        if source[:2] in sources and (constant.opcode, step.opcode) == (op.CONST, op.ADD):
            yield constant.operand


def read_relocations(body: Body) -> dict[int, Pointer]:
    """The pointers in the data, by address, from the function that writes them on loading."""
    no_base = Symbol(GLOBAL, -1)
    stack: list[Pointer] = []
    locals_: dict[int, Pointer] = {}
    pointers = {}
    for opcode, operand, _ in body.code[:-1]:
        match opcode:
            case op.CONST:
                stack.append(Pointer(no_base, operand))
            case op.GLOBAL_GET:
                stack.append(Pointer(Symbol(GLOBAL, operand), 0))
            case op.LOCAL_GET:
                stack.append(locals_[operand])
            case op.LOCAL_TEE:
                locals_[operand] = stack[-1]
            case op.ADD | op.SUBTRACT:
                right, left = stack.pop(), stack.pop()
                change = right.offset if opcode == op.ADD else -right.offset
                stack.append(Pointer(max(left.base, right.base), left.offset + change))
            case op.STORE:
                pointer, address = stack.pop(), stack.pop()
                pointers[address.offset + operand] = pointer
            case _:
                raise ValueError(f"opcode {opcode:#x} is no part of a relocation")
    return pointers


def write_relocations(pointers: Mapping[int, Pointer], memory: Symbol) -> Body:
    code = []
    for address, pointer in sorted(pointers.items()):
        for base, offset in (Pointer(memory, address), pointer):
            code += [instruction(op.GLOBAL_GET, base.place), instruction(op.CONST, offset)]
            code.append(instruction(op.ADD))
        # An aligned store, with no offset of its own.
        code.append(Instruction(op.STORE, 0, bytes([op.STORE, 2, 0])))
    return Body(b"\0", [*code, instruction(op.END)])
