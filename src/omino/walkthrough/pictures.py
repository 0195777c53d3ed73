"""The picture of one part of a step, and the key to its marks. Every front end shows these."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator
from functools import partial
from typing import NamedTuple

from omino.core.grid import Cell, connected
from omino.core.puzzle import Filling, Puzzle
from omino.core.scene import Box, Circle, Role, Scene, Shape
from omino.deduction.reason import Mark
from omino.drawing import reason_marks
from omino.drawing.grid_scene import Marks, Window, centre, grid_scene, marked, sample_cell
from omino.drawing.reason_marks import Corner
from omino.genres import genre_of
from omino.languages.messages import say
from omino.walkthrough.figures import figure_cell, figure_square, figures_scene, with_figures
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
    scene = grid_scene(puzzle, drawn, (), Marks(), window, rulers=True)
    return with_figures(scene, illustration.figures)


def beside_scene(illustration: Illustration) -> Scene | None:
    """The shapes that a part sets side by side, without the grid."""
    return figures_scene(illustration.figures) if illustration.figures else None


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
    broken = set(marks.get(Mark.BROKEN, ()))
    subject = marks.get(Mark.SUBJECT, ())
    shapes = [*reason_marks.obstacle(marks.get(Mark.OBSTACLE, ()))]
    avoided = {cell for cell, _ in illustration.supposed_struck}
    for cells in _apart(subject, [*illustration.letters.values(), avoided]):
        shapes += reason_marks.subject(cells, black)
    shapes += reason_marks.room({*marks.get(Mark.ROOM, ())} - {*subject})
    # Another shade would hide that of a broken rule.
    yield from (one for one in shapes if not isinstance(one, Box) or (one.y, one.x) not in broken)
    yield from reason_marks.broken(broken)
    yield from reason_marks.ghost(marks.get(Mark.GHOST, ()), black)
    yield from reason_marks.ghost_fill(marks.get(Mark.GHOST, ()))
    yield from map(reason_marks.route, illustration.routes)
    yield from map(reason_marks.centre_dot, illustration.dots)
    yield from reason_marks.goals(marks.get(Mark.GOAL, ()))
    yield from reason_marks.counted(marks.get(Mark.NUMBERED, ()))
    yield from reason_marks.extra(marks.get(Mark.EXTRA, ()))
    sure, supposed = entries_shown(position, illustration)
    for entries, drawn in ((sure, drawing.concluded), (supposed, drawing.supposed)):
        for cell, value in sorted(entries.items()):
            yield from drawn(puzzle, cell, value)
    yield from drawing.supposed_borders(puzzle, position, illustration.supposed)
    struck = struck_values(position, illustration)
    for cell, values in struck.items():
        unsure = [value for value in values if (cell, value) in illustration.supposed_struck]
        yield from reason_marks.struck(cell, values, unsure)
    results = ringed_cells(illustration)
    if illustration.is_in_case:
        yield from reason_marks.supposed_rings(results)
    else:
        dashed = results if drawing.has_rings(puzzle) else results & {*struck}
        yield from marked(Marks(newly_set=results - dashed, narrowed=dashed))
    for cell in illustration.guessed:
        yield from reason_marks.guess_tag(cell)
    crosses = [(cell, 0, 1) for cell in broken]
    yield from _tags(illustration, [*drawing.taken_corners(puzzle), *crosses])


def entries_shown(position: Filling, illustration: Illustration) -> tuple[Filling, Filling]:
    """The entries that a part adds to a position: those that are sure, and those only supposed."""
    sure, supposed = dict(illustration.proved), {**illustration.supposed}
    # What follows from a supposition is itself only supposed.
    (supposed if illustration.is_in_case else sure).update(illustration.settled)
    supposed |= {cell: value for cell, value in illustration.tried.items() if cell not in position}
    return {cell: sure[cell] for cell in sure.keys() - supposed.keys()}, supposed


def ringed_cells(illustration: Illustration) -> set[Cell]:
    """A ring round an entry that is being tried would say that it follows, so it has none."""
    return {*illustration.marks.get(Mark.RESULT, ())} - {*illustration.tried}


def struck_values(position: Filling, illustration: Illustration) -> dict[Cell, list[int]]:
    """The values to strike out in each cell. A cell that the picture fills has none."""
    values, filled = defaultdict(list), (position, *entries_shown(position, illustration))
    for cell, value in sorted(set(illustration.struck)):
        if not any(cell in one for one in filled):
            values[cell].append(value)
    return dict(values)


def key_to(puzzle: Puzzle, shapes: Iterable[Shape]) -> list[KeyEntry]:
    """The marks that are in use among some shapes."""
    used = {shape.role for shape in shapes}
    return [entry for entry in whole_key(puzzle) if entry.roles & used]


def whole_key(puzzle: Puzzle) -> list[KeyEntry]:
    genre, cell = genre_of(puzzle), Cell(0, 0)
    wording = genre.wording()
    own = {**wording.meanings, **(wording.variant_meanings if puzzle.variants else {})}

    def meaning(message_id: str, role: Role) -> str:
        return str(own.get(role) or (message_id and say(message_id, noun=wording.noun)))

    def entry(shapes: Iterable[Shape], message_id: str, *roles: Role) -> KeyEntry:
        return KeyEntry(sample_cell(shapes), meaning(message_id, roles[0]), frozenset(roles))

    def tag(shapes: Iterable[Shape], message_id: str, role: Role) -> KeyEntry:
        sample = reason_marks.sample_tag(*shapes)
        return KeyEntry(sample, meaning(message_id, role), frozenset({role}))

    ghost = *reason_marks.ghost_fill([cell]), *reason_marks.ghost([cell])
    entries = [
        entry(reason_marks.subject([cell]), "reason-key-subject", Role.SUBJECT_OUTLINE),
        entry(reason_marks.obstacle([cell]), "reason-key-obstacle", Role.HATCH),
        entry(reason_marks.room([cell]), "reason-key-room", Role.ROOM_SHADE),
        entry(ghost, "reason-key-ghost", Role.GHOST_OUTLINE),
        entry([reason_marks.sample_route()], "", Role.ROUTE),
        entry(reason_marks.goals([cell], inset=0.5), "", Role.GOAL),
        entry([reason_marks.centre_dot(cell)], "", Role.CENTRE),
        entry(marked(Marks(newly_set=[cell])), "reason-key-result", Role.NEWLY_SET, Role.NARROWED),
        entry(reason_marks.struck(cell, [3]), "reason-key-struck", Role.STRIKE),
        entry(reason_marks.broken([cell]), "reason-key-broken", Role.WRONG_FLAG),
        tag(reason_marks.counted([cell]), "reason-key-count", Role.COUNT),
        tag(reason_marks.extra([cell]), "", Role.EXTRA),
        entry([figure_square(cell)], "", Role.FIGURE_SQUARE),
        entry(
            [figure_cell(cell)],
            "reason-key-figure",
            Role.FIGURE_CELL,
        ),
        tag(reason_marks.guess_tag(cell), "reason-key-guess", Role.GUESS),
        entry(
            genre.drawing.supposed(puzzle, cell, 1),
            "reason-key-supposed",
            Role.SUPPOSED_NUMBER,
            Role.SUPPOSED_SQUARE,
        ),
        entry(
            [reason_marks.supposed_dot(centre(cell))],
            "reason-key-supposed-empty",
            Role.SUPPOSED_DOT,
        ),
        entry(
            reason_marks.struck(cell, [3], [3]), "reason-key-supposed-struck", Role.SUPPOSED_STRIKE
        ),
        entry(
            reason_marks.supposed_rings([cell]), "reason-key-supposed-result", Role.SUPPOSED_RING
        ),
        tag(reason_marks.letter_tag((cell, 0, 0), "A"), "reason-key-letter", Role.LETTER),
        tag(
            reason_marks.bound_tag((cell, 0, 0), "≤2"),
            "reason-key-bound",
            Role.BOUND_TAG,
        ),
        tag(
            reason_marks.bound_tag((cell, 0, 0), "≤2", is_supposed=True),
            "reason-key-supposed-bound",
            Role.SUPPOSED_BOUND_TAG,
        ),
    ]
    return [one for one in entries if one.meaning]


def _apart(cells: Collection[Cell], lettered: Iterable[Collection[Cell]]) -> Iterator[set[Cell]]:
    """Each lettered thing has an outline of its own, also where it touches other cells."""
    rest = set(cells)
    for thing in lettered:
        if part := rest.intersection(thing):
            rest -= part
            yield part
    yield from map(set, connected(rest))


def _tags(illustration: Illustration, taken_corners: Collection[Corner]) -> Iterator[Shape]:
    taken, marks = set(map(_meeting, taken_corners)), illustration.marks
    # A diamond stands where a count would.
    in_corners = [*marks.get(Mark.NUMBERED, ()), *marks.get(Mark.GOAL, ())]
    drawn = *reason_marks.counted(in_corners), *reason_marks.extra(marks.get(Mark.EXTRA, ()))
    badges = [shape for shape in drawn if isinstance(shape, Circle)]
    # A tag would hide a dot that lies where four cells meet.
    tagged = {(row // 2 + 1, col // 2 + 1) for row, col in illustration.dots if row % 2 and col % 2}

    def placed(
        tag_at: Callable[[Corner], Iterator[Shape]],
        cells: Collection[Cell],
        sides: Iterable[tuple[int, int]],
    ) -> Iterator[Shape]:
        def harm(corner: Corner) -> tuple[bool, bool, bool]:
            tag, point = next(tag_at(corner)), _meeting(corner)
            return point in tagged, any(reason_marks.covers(tag, b) for b in badges), point in taken

        corner = min(((cell, *side) for side in sides for cell in cells), key=harm)
        tagged.add(_meeting(corner))
        return tag_at(corner)

    for letter, cells in illustration.letters.items():
        yield from placed(partial(reason_marks.letter_tag, letter=letter), cells, _LETTER_CORNERS)
    for bound in illustration.bounds:
        tag_at = partial(reason_marks.bound_tag, text=bound.sign, is_supposed=bound.is_supposed)
        yield from placed(tag_at, [bound.cell], _BOUND_CORNERS)


def _meeting(corner: Corner) -> tuple[int, int]:
    """The point where four cells share this corner."""
    cell, is_lower, is_right = corner
    return cell.row + is_lower, cell.col + is_right
