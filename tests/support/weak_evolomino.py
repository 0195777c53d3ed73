"""Second answers of an Evolomino under a weaker rule 3, with none of the product's logic.

It lays one block at a time again, in every shape. What it finds is checked against all the rules,
so a yes is certain, but a no is not.
"""

from itertools import pairwise


def needs_shape(puzzle, squares):
    """Whether there is a second answer if rule 3 only asks for one more square."""
    return _has_second(puzzle, squares, lambda earlier, later: len(later) == len(earlier) + 1)


def punishes_turning(puzzle, squares):
    """Whether there is a second answer if rule 3 lets a block turn or flip."""

    def follows(earlier, later):
        return not _ways_round(earlier).isdisjoint(_shape(later - {cell}) for cell in later)

    return _has_second(puzzle, squares, follows)


def chains(puzzle, squares):
    """The blocks of each arrow, from tail to head."""
    return [[_block(cell, squares) for cell in arrow if cell in squares] for arrow in puzzle.arrows]


def squares_in(rows):
    return {
        (row, col) for row, text in enumerate(rows) for col, sign in enumerate(text) if sign == "o"
    }


def _has_second(puzzle, squares, follows):
    assert _obeys(puzzle, squares, follows)
    on_arrows = {cell for arrow in puzzle.arrows for cell in arrow}
    white = {(row, col) for row in range(puzzle.height) for col in range(puzzle.width)}
    white -= puzzle.black | on_arrows
    for block in sorted((one for chain in chains(puzzle, squares) for one in chain), key=len):
        rest = squares - block
        room = white - rest - _rim(rest)
        for other in _shapes(block & on_arrows, room, len(block), block & puzzle.printed):
            if other != block and _obeys(puzzle, rest | other, follows):
                return True
    return False


def _obeys(puzzle, squares, follows):
    found = chains(puzzle, squares)
    return (
        puzzle.printed <= squares
        and not puzzle.black & squares
        # Each square is in a block on an arrow, and no block is counted twice.
        and sorted(cell for chain in found for block in chain for cell in block) == sorted(squares)
        and all(len(chain) >= 2 for chain in found)
        and all(follows(*pair) for chain in found for pair in pairwise(chain))
    )


def _shapes(block, room, size, wanted):
    if len(block | wanted) > size:
        return
    if len(block) == size:
        yield block
    elif beside := _rim(block) & room:
        cell = min(beside)
        yield from _shapes(block | {cell}, room - {cell}, size, wanted)
        if cell not in wanted:
            yield from _shapes(block, room - {cell}, size, wanted)


def _rim(cells):
    steps = (-1, 0), (1, 0), (0, -1), (0, 1)
    return {(row + down, col + across) for row, col in cells for down, across in steps} - cells


def _block(cell, squares):
    block = {tuple(cell)}
    while more := _rim(block) & squares:
        block |= more
    return block


def _shape(cells):
    top, left = min(cells, default=(0, 0))
    return frozenset((row - top, col - left) for row, col in cells)


def _ways_round(cells):
    return {
        _shape([(down * row, across * col)[::order] for row, col in cells])
        for down in (1, -1)
        for across in (1, -1)
        for order in (1, -1)
    }


def shows_theme(puzzle, squares, theme):
    """At a side of 5, 7, 8 or 10."""
    found = chains(puzzle, squares)
    if theme == "chain":
        return max(map(len, found)) >= {5: 3, 7: 4, 8: 5, 10: 6}[puzzle.width]
    if theme == "giant":
        return max(len(chain[-1]) for chain in found) >= puzzle.width + 2
    if theme == "pinwheel":
        marks = {cell for arrow in puzzle.arrows for cell in arrow}, puzzle.black
        last = puzzle.width - 1
        return all({(last - row, last - col) for row, col in cells} == cells for cells in marks)
    return len(found) == 1 if theme == "solo" else punishes_turning(puzzle, squares)
