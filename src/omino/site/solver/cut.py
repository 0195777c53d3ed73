"""Cutting every solver but MiniSat out of python-sat's library.

One of them, Lingeling, may not be published. The library is pinned by its hash, so this need only
know how that one file was linked. What stays keeps its address and its slot.
"""

from dataclasses import replace

from omino.site.solver import clause_order
from omino.site.solver import instructions as op
from omino.site.solver.instructions import Body, instruction, read_body
from omino.site.solver.library import (
    FUNCTION,
    GLOBAL,
    Library,
    Symbol,
    read_library,
    write_library,
)
from omino.site.solver.pointers import Pointer, offsets_from, read_relocations, write_relocations
from omino.site.solver.reach import Reach, symbol_in

# What `prover/minisat.py` calls.
_CALLS = (
    "new",
    "add_cl",
    "setphases",
    "cbudget",
    "pbudget",
    "solve_lim",
    "model",
    "acc_stats",
    "del",
)
METHODS = tuple(f"minisat22_{name}" for name in _CALLS)

_NAMESPACE = b"9Minisat22"
_INIT, _CONSTRUCT = b"PyInit_pysolvers", b"__wasm_call_ctors"
_RELOCATE = b"__wasm_apply_data_relocs"
# Python's PyModuleDef and PyMethodDef, with pointers of four bytes.
_MODULE_BYTES, _METHODS_IN_MODULE, _METHOD_BYTES = 52, 32, 16


def minisat_alone(content: bytes) -> bytes:
    library = read_library(content)
    memory = library.imported(b"__memory_base")
    pointers = read_relocations(_body(library, _RELOCATE))
    module = next(offsets_from(memory, _body(library, _INIT).code))
    methods = pointers[module + _METHODS_IN_MODULE].offset
    _shorten_methods(library, pointers, methods)
    _set_body(library, _CONSTRUCT, _own_constructors(library))
    _set_body(library, clause_order.NAME, clause_order.clause_order())

    reach = Reach(library, pointers, {module: _MODULE_BYTES, methods: len(METHODS) * _METHOD_BYTES})
    for symbol in (library.start, library.exports[_INIT], library.exports[_CONSTRUCT]):
        reach.add(symbol)
    kept = {address: to for address, to in pointers.items() if address in reach.addresses}
    _set_body(library, _RELOCATE, write_relocations(kept, memory))
    reach.add(library.exports[_RELOCATE])
    return write_library(_only(reach, library))


def _body(library: Library, name: bytes) -> Body:
    return read_body(library.functions[library.exports[name]][1])


def _set_body(library: Library, name: bytes, body: Body) -> None:
    signature, _ = library.functions[library.exports[name]]
    library.functions[library.exports[name]] = signature, body.encoded()


def _shorten_methods(library: Library, pointers: dict[int, Pointer], start: int) -> None:
    """Moves the wanted entries to the head of the module's list of functions."""
    data, entries = bytearray(library.data), {}
    entry = start
    while entry in pointers:
        name = pointers[entry].offset
        entries[data[name : data.index(0, name)].decode()] = entry
        entry += _METHOD_BYTES
    sources = [entries[name] + byte for name in METHODS for byte in range(_METHOD_BYTES)]
    for target, source in enumerate(sources, start):
        data[target] = library.data[source]
        if source in pointers:
            pointers[target] = pointers[source]
    library.data = bytes(data)


def _own_constructors(library: Library) -> Body:
    """The linker joined every solver's set-up into one function. MiniSat's is one run of it."""
    body = _body(library, _CONSTRUCT)
    calls, statement = [], 0
    for place, step in enumerate(body.code):
        if step.opcode == op.CALL:
            calls.append((statement, _NAMESPACE in library.name(Symbol(FUNCTION, step.operand))))
        elif step.opcode == op.DROP or step.opcode in op.STORES:
            statement = place + 1
    first = next(start for start, is_own in calls if is_own)
    after = next(start for start, is_own in calls if start > first and not is_own)
    return Body(body.locals, [*body.code[first:after], instruction(op.END)])


def _only(reach: Reach, library: Library) -> Library:
    """With all else gone, and the rest numbered afresh."""
    others = (symbol for symbol in library.imports if symbol.kind not in (FUNCTION, GLOBAL))
    new = {symbol: symbol for symbol in others}
    for kind in (FUNCTION, GLOBAL):
        old = sorted(symbol for symbol in reach.symbols if symbol.kind == kind)
        new |= {symbol: Symbol(kind, place) for place, symbol in enumerate(old)}

    def renumbered(body: Body) -> bytes:
        code = [
            instruction(step.opcode, new[symbol].place) if (symbol := symbol_in(step)) else step
            for step in body.code
        ]
        return Body(body.locals, code).encoded()

    imports = {new[old]: each for old, each in library.imports.items() if old in new}
    names = {_INIT, _CONSTRUCT, _RELOCATE, *(each.name for each in imports.values())}
    functions = {
        new[old]: (library.functions[old][0], renumbered(body))
        for old, body in sorted(reach.bodies.items())
    }
    # An emptied slot holds a function that traps.
    trap = Symbol(FUNCTION, max(functions).place + 1)
    functions[trap] = 0, bytes([0, op.UNREACHABLE, op.END])
    return replace(
        library,
        imports=imports,
        functions=functions,
        addresses={new[old]: at for old, at in library.addresses.items() if old in new},
        exports={name: new[old] for name, old in library.exports.items() if name in names},
        start=new[library.start],
        table=[new[old] if slot in reach.slots else trap for slot, old in enumerate(library.table)],
        data=bytes(byte if at in reach.addresses else 0 for at, byte in enumerate(library.data)),
    )
