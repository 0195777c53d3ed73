"""Each variant's rule, stated afresh for a full grid. It uses none of omino's predicates."""

from itertools import combinations, product


def _are_beside(one, other):
    return abs(one[0] - other[0]) + abs(one[1] - other[1]) == 1


def _box(region):
    rows, cols = [row for row, _ in region], [col for _, col in region]
    return list(product(range(min(rows), max(rows) + 1), range(min(cols), max(cols) + 1)))


def _is_rectangle(region):
    return set(_box(region)) == region


def _covers_a_square(region):
    return any({(r + 1, c), (r, c + 1), (r + 1, c + 1)} <= region for r, c in region)


def _is_symmetric(region):
    picture = [place in region for place in _box(region)]
    return picture == picture[::-1]


def _is_snake(region, marks):
    """Some walk covers it, on which cells touch only if they are next or round a bend."""

    def walks(walk):
        if len(walk) == len(region):
            yield walk
        for cell in region.difference(walk):
            touched = [max(abs(cell[0] - r), abs(cell[1] - c)) == 1 for r, c in walk[:-2]]
            if _are_beside(cell, walk[-1]) and not any(touched):
                yield from walks([*walk, cell])

    walk = next((walk for start in region for walk in walks([start])), [])
    return (
        len(walk) > 1
        and all(marks.get(cell) != "circle" for cell in walk[1:-1])
        and "grey" not in (marks.get(walk[0]), marks.get(walk[-1]))
    )


def _touching(regions):
    return [
        (one, other)
        for one, other in combinations(regions, 2)
        if any(_are_beside(a, b) for a in one for b in other)
    ]


def _has_two_colours(regions):
    pairs = _touching(regions)

    def paints(dark, light, rest):
        if any({*pair} <= dark or {*pair} <= light for pair in pairs):
            return False
        if not rest:
            return True
        first = {rest[0]}
        return paints(dark | first, light, rest[1:]) or paints(dark, light | first, rest[1:])

    return paints(set(), set(), regions)


RULES = {
    "trinudo": lambda regions, _: max(map(len, regions)) <= 3,
    "all-odd": lambda regions, _: all(len(region) & 1 for region in regions),
    "all-even": lambda regions, _: not any(len(region) & 1 for region in regions),
    "no-rectangles": lambda regions, _: not any(map(_is_rectangle, regions)),
    "all-rectangles": lambda regions, _: all(map(_is_rectangle, regions)),
    "no-2x2": lambda regions, _: not any(map(_covers_a_square, regions)),
    "symmetry-area": lambda regions, _: all(map(_is_symmetric, regions)),
    "snake-pit": lambda regions, marks: all(_is_snake(region, marks) for region in regions),
    "nonconsecutive": lambda regions, _: all(
        len(one) - len(other) not in (-1, 1) for one, other in _touching(regions)
    ),
    "checkered": lambda regions, _: _has_two_colours(regions),
}


def regions_of(answer):
    regions, left = [], set(answer)
    while left:
        region = [min(left)]
        for cell in region:
            left.discard(cell)
            joining = [c for c in left if answer[c] == answer[cell] and _are_beside(c, cell)]
            left.difference_update(joining)
            region += joining
        regions.append(frozenset(region))
    return regions


def obeys(puzzle, answer):
    """Whether an answer under the plain rules obeys the puzzle's variants too."""
    regions = regions_of(answer) if puzzle.variants else []
    return all(RULES[name](regions, dict(puzzle.marks)) for name in puzzle.variants)
