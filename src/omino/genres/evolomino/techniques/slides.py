"""Sliding a shape over a room. A shift is the number of bits by which its cells move."""

from omino.core.bitboard import BitGrid, Cells, each, index_of, lowest, shifted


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


def closest_shift(bits: BitGrid, shape: Cells, room: Cells, target: Cells, *, over: bool) -> int:
    """A try to show where none fits: on the grid if it can be, and then most in the room.

    With `over`, it covers all of the target.
    """

    def merit(shift: int) -> tuple[bool, bool, int, int]:
        ghost = shifted(shape, shift) & bits.all
        is_whole = ghost.bit_count() == shape.bit_count()
        fitting = (ghost & room).bit_count(), (ghost & target).bit_count()
        return over and ghost & target == target, is_whole, *fitting

    shifts = {index_of(to) - index_of(at) for to in each(target) for at in each(shape)}
    return max(sorted(shifts), key=merit)
