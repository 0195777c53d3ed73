"""What a variant declares. Generic code turns that into violations, cuts and filters."""

from collections.abc import Callable, Iterator, Mapping, Set
from dataclasses import dataclass
from typing import Literal, NamedTuple

from omino.core.grid import Cell
from omino.deduction.lesson import Lesson
from omino.genres.fillomino.variants.clauses import Clauses, Refusal
from omino.languages.messages import Message, say

# Connected cells that lie in one region.
Group = Set[Cell]
# The kind of the mark in each cell that has one.
MarkAt = Mapping[Cell, str]


class Fault(NamedTuple):
    """The few cells that show a broken rule. In `text`, `$place` is the first of them."""

    cells: tuple[Cell, ...]
    text: Message
    lacks: tuple[Cell, ...] = ()
    """Places outside the group, each beside one of `cells`. They may be holes or off the grid."""
    clause: Message | None = None
    """For a hint, the part of the rule that it breaks, if the variant's `clause` is too vague."""


class Mark(NamedTuple):
    """Something that a variant prints in a cell, with or without a number."""

    kind: str
    noun: str
    """In English, for errors and prompts. Players read `name`."""
    look: Literal["ring", "tile"]
    """It is drawn as a ring round the number, or as a grey tile under it."""

    @property
    def name(self) -> str:
        return say(f"variant-mark-{self.kind}")

    def counted(self, count: int) -> str:
        """Such as "3 circles"."""
        return say(f"variant-marks-{self.kind}", count=count)


class Picture(NamedTuple):
    """A small full grid for the rules page, such as "2 2 / 1 3c / 3 3".

    `/` ends a row. A letter after a number is the first of the kind of a mark in that cell.
    """

    rows: str
    caption: Message


@dataclass(frozen=True, kw_only=True)
class Variant:
    """One more rule, which only takes answers away. It is the same moved, turned or mirrored."""

    name: str
    spellings: str
    """With `words`, what else people call it. `genres/names.py` says how these are read."""
    words: str = ""

    brief: Message | None = None
    """The rule to keep in sight on a phone, if `sentence` is too long for that."""
    clause: Message
    """The rule in brief, to follow "the rule that"."""
    in_prompt: str = ""
    """The rule for a reasoning model, if that is not the English `sentence`."""
    rule: str
    """The `rule` of its violations."""
    right: Picture
    wrong: Picture
    """It obeys the plain rules, and breaks this one."""
    lesson: Lesson | None = None
    """Its main idea, on a grid where some technique uses it at once."""
    dark_cells: Callable[[Mapping[Cell, int]], Set[Cell]] | None = None
    """The cells to shade in an answer. With it, a player has a tool that shades regions."""

    excludes: tuple[str, ...] = ()
    """The variants that no region can obey together with this one, whatever its size."""

    link_name: str = ""
    """The genre of its own that it has on puzz.link."""
    link_flag: str = ""
    """The flag that puzz.link's Fillomino has for it."""
    link_has_holes: bool = False
    """Whether puzz.link knows holes in its genre."""
    marks: tuple[Mark, ...] = ()
    """At most two. Only a link with its own `link_name` holds them."""

    largest: int | None = None
    allows_size: Callable[[int], bool] | None = None
    size_text: Message | None = None
    """The violation of either, with `$place` and `$number`."""
    size_clause: Message | None = None
    """For a hint, the rule on sizes, if `clause` does not state it."""

    breaches: Callable[[Group, int | None, MarkAt], Iterator[Fault]] | None = None
    """Connected parts of a group that no region may hold, however the group grows.

    Given the region's size too, it may see a fault sooner, which then holds only for that size.
    """
    needs: Callable[[Group, MarkAt], Iterator[Fault]] | None = None
    """Connected parts of a group that a region may hold only with one of the places in `lacks`.

    A region is allowed exactly when its size is, and it has no need and no breach without a size.
    A mark may bar a shape, but never allows one that is barred without it.
    """

    has_centres: bool = False
    """Whether its rule on shapes is that a half turn leaves each region as it was.

    Hints then argue from where the centre of a large region can lie.
    """

    may_touch: Callable[[int, int], bool] | None = None
    """Whether regions of two different sizes may share a side. Their order does not matter."""
    touch_text: Message | None = None
    """Its violation, with `$place`, `$number`, `$other_place` and `$other_number`."""

    layout_faults: Callable[[Mapping[Cell, int]], Iterator[Fault]] | None = None
    """Cells among which no answer has its borders as they are here.

    It is given some cells. Two neighbours have equal values exactly if they are in one region.
    """

    clauses: Callable[[Clauses], Refusal | None] | None = None
    """States some of the rule to the proof, where the predicates alone would make that slow."""

    @property
    def title(self) -> str:
        return say(f"variant-title-{self.name}")

    @property
    def sentence(self) -> str:
        """The whole rule, for a player."""
        return say(f"variant-rule-{self.name}")

    def has_size(self, size: int) -> bool:
        return size <= (self.largest or size) and (not self.allows_size or self.allows_size(size))

    def shape_faults(self, group: Group, size: int | None, marks: MarkAt) -> Iterator[Fault]:
        if self.needs:
            yield from self.needs(group, marks)
        if self.breaches:
            yield from self.breaches(group, size, marks)
