"""A shared library as Emscripten links it: a WebAssembly module with one table and one memory."""

from dataclasses import dataclass
from typing import NamedTuple

from omino.site.solver.encoding import Reader, listed, number, sized

FUNCTION, TABLE, MEMORY, GLOBAL, TAG = range(5)

_MAGIC = b"\0asm\1\0\0\0"
_LINKING, _TYPES, _IMPORTS, _SIGNATURES = range(4)
_GLOBALS, _EXPORTS, _START, _ELEMENTS, _CODE, _DATA = range(6, 12)


class Symbol(NamedTuple):
    """Each kind is numbered by itself, with the imports first."""

    kind: int
    place: int


class Import(NamedTuple):
    module: bytes
    name: bytes
    type: bytes


@dataclass
class Library:
    linking: bytes
    types: bytes
    imports: dict[Symbol, Import]
    # The type and the body of each of its own functions.
    functions: dict[Symbol, tuple[int, bytes]]
    # Each of its own globals is a constant: where a named object lies in the data.
    addresses: dict[Symbol, int]
    exports: dict[bytes, Symbol]
    start: Symbol
    table: list[Symbol]
    data: bytes

    def imported(self, name: bytes) -> Symbol:
        return next(symbol for symbol, each in self.imports.items() if each.name == name)

    def name(self, symbol: Symbol) -> bytes:
        """Empty unless it is an import."""
        return self.imports[symbol].name if symbol in self.imports else b""


def read_library(content: bytes) -> Library:
    reader, sections = Reader(content.removeprefix(_MAGIC)), {}
    while not reader.is_done:
        section = reader.byte()
        sections[section] = Reader(reader.sized())
    counts = [0] * (TAG + 1)

    def next_symbol(kind: int) -> Symbol:
        counts[kind] += 1
        return Symbol(kind, counts[kind] - 1)

    imports = {next_symbol(each.type[0]): each for each in sections[_IMPORTS].listed(_import)}
    signatures = sections[_SIGNATURES].listed(Reader.number)
    functions = zip(signatures, sections[_CODE].listed(Reader.sized), strict=True)
    addresses = sections[_GLOBALS].listed(_address)
    exports = sections[_EXPORTS].listed(lambda at: (at.sized(), Symbol(at.byte(), at.number())))
    return Library(
        linking=sections[_LINKING].content,
        types=sections[_TYPES].content,
        imports=imports,
        functions={next_symbol(FUNCTION): function for function in functions},
        addresses={next_symbol(GLOBAL): address for address in addresses},
        exports=dict(exports),
        start=Symbol(FUNCTION, sections[_START].number()),
        table=_segment(sections[_ELEMENTS]).listed(lambda at: Symbol(FUNCTION, at.number())),
        data=_segment(sections[_DATA]).sized(),
    )


def write_library(library: Library) -> bytes:
    """Its symbols must be numbered with no gaps."""

    def segment(base: bytes, content: bytes) -> bytes:
        return listed([b"\0\x23" + number(library.imported(base).place) + b"\x0b" + content])

    imports, functions = library.imports.values(), library.functions.values()
    addresses, exports = library.addresses.values(), library.exports.items()
    sections = {
        _LINKING: library.linking,
        _TYPES: library.types,
        _IMPORTS: listed([sized(module) + sized(name) + type_ for module, name, type_ in imports]),
        _SIGNATURES: listed([number(signature) for signature, _ in functions]),
        _GLOBALS: listed([b"\x7f\0\x41" + number(address) + b"\x0b" for address in addresses]),
        _EXPORTS: listed(
            [sized(name) + bytes([of.kind]) + number(of.place) for name, of in exports]
        ),
        _START: number(library.start.place),
        _ELEMENTS: segment(b"__table_base", listed([number(of.place) for of in library.table])),
        _CODE: listed([sized(body) for _, body in functions]),
        _DATA: segment(b"__memory_base", sized(library.data)),
    }
    return _MAGIC + b"".join(bytes([section]) + sized(held) for section, held in sections.items())


def _import(reader: Reader) -> Import:
    module, name = reader.sized(), reader.sized()
    start = reader.place
    # Neither the table nor the memory has a maximum size.
    for _ in range({FUNCTION: 1, TABLE: 3, MEMORY: 2, GLOBAL: 2, TAG: 2}[reader.byte()]):
        reader.number()
    return Import(module, name, reader.content[start : reader.place])


def _address(reader: Reader) -> int:
    _, address, _ = reader.take(3), reader.number(), reader.byte()
    return address


def _segment(reader: Reader) -> Reader:
    """Skips to the content of the only segment, which is loaded at a base."""
    reader.take(3), reader.number(), reader.byte()
    return reader
