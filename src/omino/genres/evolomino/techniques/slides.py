"""Sliding a shape over a room. A shift is the number of bits by which its cells move."""

from omino.core.bitboard import BitGrid, Cells, each, index_of, lowest, shifted
from omino.core.grid import Cell


def shifts_into(bits: BitGrid, shape: Cells, room: Cells, most: int) -> list[int] | None:
    """The shifts that put all of a shape in a room, or None if they are more than `most`."""
    landings = bits.shifts_into(shape, room)
    if landings.bit_count() > most:
        return None
    start = lowest(shape).bit_length()
    return [landing.bit_length() - start for landing in each(landings)]


def shifts_nearly_into(bits: BitGrid, shape: Cells, room: Cells, most: int) -> list[int] | None:
    """The same for all but at most one of a shape's cells."""
    # Bit `pad + shift` stands for a shift, so that shifts of either sign have a bit.
    pad = shape.bit_length()
    room_on, whole, nearly = room << pad, -1, -1
    for cell in each(shape):
        fits = room_on >> index_of(cell)
        whole, nearly = whole & fits, nearly & fits | whole
    if nearly < 0 or nearly.bit_count() > 2 * most:
        return None
    shifts = [index_of(one) - pad for one in each(nearly)]
    shifts = [one for one in shifts if not _wraps(bits, shape & shifted(room, -one), one)]
    return shifts if len(shifts) <= most else None


def _wraps(bits: BitGrid, cells: Cells, shift: int) -> bool:
    """Whether a shift takes some of the cells round the side of the grid, and leaves others."""
    across = shift % bits.stride
    return len({index_of(cell) % bits.stride + across < bits.stride for cell in each(cells)}) > 1


def sideways(bits: BitGrid, shape: Cells, shift: int, room: Cells) -> int:
    """The columns by which a shift moves a shape to the right. Part of it lands in the room."""
    inside = index_of(lowest(shifted(shape, shift) & room))
    return inside % bits.stride - (inside - shift) % bits.stride


def slid(bits: BitGrid, shape: Cells, shift: int, room: Cells) -> Cells:
    """As much of such a shifted shape as stays on the grid."""
    across, width = sideways(bits, shape, shift, room), bits.grid.width
    kept = sum(cell for cell in each(shape) if 0 <= index_of(cell) % bits.stride + across < width)
    return shifted(kept, shift) & bits.all


def rows_and_columns(bits: BitGrid, shape: Cells, shift: int, room: Cells) -> tuple[int, int]:
    """How far a shift moves a shape down and to the right. Part of it lands in the room."""
    across = sideways(bits, shape, shift, room)
    return (shift - across) // bits.stride, across


def closest_slide(
    bits: BitGrid, shape: Cells, room: Cells, target: Cells, *, over: bool
) -> tuple[tuple[int, int], Cells]:
    """The move that puts most of a shape in a room, and the shape's cells that it leaves out.

    With `over`, it covers as much of the target as it can.
    """
    cells, inside, aim = (set(bits.cells(one)) for one in (shape, room, target))

    def merit(slide: tuple[int, int]) -> tuple[int, int, int, int]:
        ghost = {Cell(row + slide[0], col + slide[1]) for row, col in cells}
        on_grid = sum(
            0 <= row < bits.grid.height and 0 <= col < bits.grid.width for row, col in ghost
        )
        return over and len(ghost & aim), len(ghost & inside), on_grid, len(ghost & aim)

    slides = {(to.row - at.row, to.col - at.col) for to in inside for at in cells}
    down, across = max(sorted(slides), key=merit)
    out = (at for at in cells if (at.row + down, at.col + across) not in inside)
    return (down, across), bits.set_of(out)
