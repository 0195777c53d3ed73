"""WebAssembly's numbers, names and lists, as bytes."""

from collections.abc import Callable, Collection
from typing import TypeVar

Item = TypeVar("Item")


class Reader:
    def __init__(self, content: bytes) -> None:
        self.content = content
        self.place = 0

    @property
    def is_done(self) -> bool:
        return self.place >= len(self.content)

    def take(self, size: int) -> bytes:
        self.place += size
        return self.content[self.place - size : self.place]

    def byte(self) -> int:
        return self.take(1)[0]

    def number(self, *, signed: bool = False) -> int:
        """LEB128: seven bits to a byte, lowest first."""
        value = shift = 0
        while True:
            byte = self.byte()
            value |= (byte & 0x7F) << shift
            shift += 7
            if byte < 0x80:
                return value - (1 << shift) if signed and byte & 0x40 else value

    def sized(self) -> bytes:
        return self.take(self.number())

    def listed(self, read: Callable[["Reader"], Item]) -> list[Item]:
        return [read(self) for _ in range(self.number())]


def number(value: int) -> bytes:
    """Of a value that is not negative. It reads the same whether it is taken as signed or not."""
    return bytes([value]) if value < 0x40 else bytes([value & 0x7F | 0x80]) + number(value >> 7)


def sized(content: bytes) -> bytes:
    return number(len(content)) + content


def listed(items: Collection[bytes]) -> bytes:
    return number(len(items)) + b"".join(items)
