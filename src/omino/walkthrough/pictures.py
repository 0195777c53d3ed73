"""The picture of one part of a step, and the key to its marks. Every front end shows these."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from omino.core.grid import Cell, connected
from omino.core.puzzle import Filling, Puzzle
from omino.core.scene import Role, Scene, Shape
from omino.deduction.reason import Mark
from omino.drawing import reason_marks
from omino.drawing.grid_scene import Marks, Window, centre, grid_scene, marked, sample_cell
from omino.drawing.reason_marks import Corner
from omino.genres import genre_of
from omino.walkthrough.steps import Illustration

# Whether each is on the lower side and on the right, in the order that tags try them.
_LETTER_CORNERS = ((0, 0), (0, 1), (1, 0), (1, 1))
_BOUND_CORNERS = ((1, 1), (1, 0), (0, 1), (0, 0))


class KeyEntry(NamedTuple):
    """A sample cell with one mark, what the mark means, and the roles by which it is known."""

    sample: Scene
    meaning: str
    roles: frozenset[Role]


def part_scene(
    puzzle: Puzzle, position: Filling, illustration: Illustration, window: Window | None = None
) -> Scene:
    """`position` is the one before the part's step."""
    drawing = genre_of(puzzle).drawing
    seen = position if window is None else _in_sight(position, window)
    drawn = [*drawing.shapes(puzzle, seen), *part_shapes(puzzle, position, illustration)]
    return grid_scene(puzzle.grid, drawn, drawing.notes(puzzle), Marks(), window, rulers=True)


def _in_sight(position: Filling, window: Window) -> Filling:
    """The cells just outside count too: they decide the borders along the window's edge."""
    rows, cols = (
        range(span.start - 1, span.stop + 1) for span in (window.row_span, window.col_span)
    )
    cells = (Cell(row, col) for row in rows for col in cols)
    return {cell: position[cell] for cell in cells if cell in position}


def part_shapes(puzzle: Puzzle, position: Filling, illustration: Illustration) -> Iterator[Shape]:
    """What a part lays over the position, in no order."""
    drawing, marks = genre_of(puzzle).drawing, illustration.marks
    black = drawing.black_cells(puzzle)
    for cells in _apart(marks.get(Mark.SUBJECT, ()), illustration.letters.values()):
        yield from reason_marks.subject(cells, black)
    yield from reason_marks.obstacle(marks.get(Mark.OBSTACLE, ()))
    yield from reason_marks.room({*marks.get(Mark.ROOM, ())} - {*marks.get(Mark.SUBJECT, ())})
    yield from reason_marks.ghost(marks.get(Mark.GHOST, ()), black)
    for cell, value in sorted(illustration.supposed.items()):
        yield from drawing.supposed(puzzle, cell, value)
    # What follows from a supposition is itself only supposed.
    concluded = drawing.supposed if illustration.is_in_case else drawing.concluded
    for cell, value in sorted(illustration.settled.items()):
        yield from concluded(puzzle, cell, value)
    struck = struck_values(position, illustration)
    for cell, values in struck.items():
        yield from reason_marks.struck(cell, values)
    results = set(marks.get(Mark.RESULT, ()))
    yield from marked(Marks(newly_set=results - struck.keys(), narrowed=results & struck.keys()))
    yield from _tags(illustration, drawing.taken_corners(puzzle))


def struck_values(position: Filling, illustration: Illustration) -> dict[Cell, list[int]]:
    """The values to strike out in each cell. A cell that the picture fills has none."""
    values = defaultdict(list)
    for cell, value in sorted(set(illustration.struck)):
        if not any(cell in one for one in (position, illustration.supposed, illustration.settled)):
            values[cell].append(value)
    return dict(values)


def key_to(puzzle: Puzzle, shapes: Iterable[Shape]) -> list[KeyEntry]:
    """The marks that are in use among some shapes."""
    used = {shape.role for shape in shapes}
    return [entry for entry in whole_key(puzzle) if entry.roles & used]


def whole_key(puzzle: Puzzle) -> list[KeyEntry]:
    genre, cell = genre_of(puzzle), Cell(0, 0)
    noun = genre.wording().noun

    def entry(shapes: Iterable[Shape], meaning: str, *roles: Role) -> KeyEntry:
        return KeyEntry(sample_cell(shapes), meaning, frozenset(roles))

    def tag(shapes: Iterable[Shape], meaning: str, role: Role) -> KeyEntry:
        return KeyEntry(reason_marks.sample_tag(*shapes), meaning, frozenset({role}))

    return [
        entry(reason_marks.subject([cell]), "Look here", Role.SUBJECT_OUTLINE),
        entry(reason_marks.obstacle([cell]), "In the way", Role.HATCH),
        entry(reason_marks.room([cell]), "Room to use", Role.ROOM_SHADE),
        entry(reason_marks.ghost([cell]), "A shape to try", Role.GHOST_OUTLINE),
        entry(marked(Marks(newly_set=[cell])), "What follows", Role.NEWLY_SET),
        entry(reason_marks.struck(cell, [3]), "Ruled out", Role.STRIKE),
        entry(
            genre.drawing.supposed(puzzle, cell, 1),
            "Only supposed",
            Role.SUPPOSED_NUMBER,
            Role.SUPPOSED_SQUARE,
        ),
        entry([reason_marks.supposed_dot(centre(cell))], "Supposed empty", Role.SUPPOSED_DOT),
        tag(reason_marks.letter_tag((cell, 0, 0), "A"), f"A {noun}’s name", Role.LETTER),
        tag(
            reason_marks.bound_tag((cell, 0, 0), "≤2"),
            "Size: ≤ at most, ≥ at least",
            Role.BOUND,
        ),
    ]


def _apart(cells: Collection[Cell], lettered: Iterable[Collection[Cell]]) -> Iterator[set[Cell]]:
    """Each lettered thing has an outline of its own, also where it touches other cells."""
    rest = set(cells)
    for thing in lettered:
        if part := rest.intersection(thing):
            rest -= part
            yield part
    yield from map(set, connected(rest))


def _tags(illustration: Illustration, taken_corners: Collection[Corner]) -> Iterator[Shape]:
    taken = set(map(_meeting, taken_corners))

    def free(cells: Iterable[Cell], sides: Iterable[tuple[int, int]]) -> Corner:
        corners = [(cell, *side) for side in sides for cell in cells]
        corner = next((one for one in corners if _meeting(one) not in taken), corners[0])
        taken.add(_meeting(corner))
        return corner

    for letter, cells in illustration.letters.items():
        yield from reason_marks.letter_tag(free(cells, _LETTER_CORNERS), letter)
    for bound in illustration.bounds:
        yield from reason_marks.bound_tag(free([bound.cell], _BOUND_CORNERS), bound.sign)


def _meeting(corner: Corner) -> tuple[int, int]:
    """The point where four cells share this corner."""
    cell, is_lower, is_right = corner
    return cell.row + is_lower, cell.col + is_right
