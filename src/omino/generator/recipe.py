"""The options that every genre has, and the recipe that holds their checked values."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Self

from omino.core.errors import OptionError
from omino.core.grade import TIERS, Grade
from omino.core.grid import Grid
from omino.core.integers import whole
from omino.core.options import ChoiceOption, FlagOption, Option
from omino.core.puzzle import Filling, Puzzle
from omino.core.words import shown
from omino.generator.symmetry import NO_SYMMETRY, require_fit
from omino.languages.messages import Message
from omino.languages.names import Named, option_label

if TYPE_CHECKING:
    from omino.deduction.trace import Trace

LARGEST_MADE_SIDE = 100
# Above this many cells, the default style is the quick one.
LARGEST_DESIGNED_AREA = 225


class SizeOption(Option):
    types = (int, str)

    def parsed(self, text: str) -> tuple[int, int]:
        match = re.fullmatch(r"(\d{1,18})(?:\s*[xX×]\s*(\d{1,18}))?", text.strip())
        if not match:
            raise OptionError(f"expected a size such as 8 or 10x6, not {text!r:.30}")
        return int(match[1]), int(match[2] or match[1])

    def checked(self, value: object) -> tuple[int, int]:
        sides = list(value) if isinstance(value, tuple | list) else [value, value]
        width, height = map(whole, sides) if len(sides) == 2 else (None, None)
        if width is None or height is None:
            raise OptionError(f"a size is a whole number or (width, height), not {shown(value)}")
        if min(width, height) < 1:
            raise OptionError(Message("refusal-small-side"))
        if max(width, height) > LARGEST_MADE_SIDE:
            raise OptionError(Message("refusal-large-side", side=LARGEST_MADE_SIDE))
        return width, height


def teach_value(technique_id: str) -> str:
    """An id as `teach` takes it and as seeds and records hold it, which is with spaces."""
    return technique_id.replace("-", " ")


def teach_name(technique_id: str) -> Named:
    return Named(teach_value(technique_id), Message(f"technique-{technique_id}"))


class _TechniqueOption(ChoiceOption):
    def checked(self, value: object) -> str:
        return super().checked(teach_value(value) if isinstance(value, str) else value)


SIZE = SizeOption("size", "the grid's size", metavar="N|WxH")
DIFFICULTY = ChoiceOption(
    "difficulty",
    "the grade (the usual aim is medium)",
    metavar="D",
    choices=tuple(tier.value for tier in TIERS),
)
MINIMAL = FlagOption(
    "minimal",
    "drop every clue that the proof allows, even if that calls for guessing",
    default=False,
)
STYLE = ChoiceOption(
    "style",
    f"how it is made (up to {LARGEST_DESIGNED_AREA} cells the default is designed)",
    metavar="S",
    choices=("designed", "quick"),
)
TEACH = _TechniqueOption(
    "teach",
    "a technique that the solution uses, with none of a harder tier",
    metavar="TECHNIQUE",
    noun="technique",
)
SHARED_OPTIONS: tuple[Option, ...] = (SIZE, DIFFICULTY, MINIMAL, STYLE, TEACH)


@dataclass(frozen=True)
class Draft:
    """A setter's unfinished puzzle, and the answer that it must keep if they have chosen one."""

    puzzle: Puzzle
    answer: Filling | None = None


@dataclass(frozen=True)
class Recipe:
    """All that a new puzzle depends on, but its code."""

    genre: str
    grid: Grid
    difficulty: Grade | None
    minimal: bool
    settings: tuple[tuple[str, Any], ...]
    """The other options. One that has its default is left out, unless it is `always_stated`."""
    is_quick: bool = False
    teach: str | None = None
    """A technique's id. `difficulty` is then the tier at which the solution uses it."""
    draft: Draft | None = None
    effort: int = 1
    """How many times the usual effort a search may spend. It is no part of the seed."""

    @classmethod
    def of(cls, genre: str, schema: Sequence[Option], given: Mapping[str, object]) -> Self:
        """Check options against a genre's schema. None stands for the default."""
        known = {option.name: option for option in schema}
        values = {}
        for name, value in given.items():
            if name in known and value is not None:
                values[name] = known[name].checked(value)
            # An empty tuple, such as the variants of an Evolomino, asks for nothing.
            elif value is not None and (not isinstance(value, tuple) or value):
                raise OptionError(f"{genre} has no option {name.replace('_', '-'):.40}")
        grid = Grid(*SIZE.checked(known[SIZE.name].value_in(values)))
        difficulty, minimal = DIFFICULTY.value_in(values), MINIMAL.value_in(values)
        if difficulty and minimal:
            raise OptionError(
                "minimal and difficulty do not go together: minimal may give any grade"
            )
        if minimal and TEACH.value_in(values):
            raise OptionError("minimal and teach do not go together: minimal may give any grade")
        require_fit(values.get("symmetry", NO_SYMMETRY), grid)
        shared = {option.name for option in SHARED_OPTIONS}
        settings = tuple(
            (option.name, option.value_in(values))
            for option in schema
            if option.name not in shared
            and (option.always_stated or option.value_in(values) != option.default)
        )
        style, teach = STYLE.value_in(values), TEACH.value_in(values)
        of_designs = [name for name in values if known[name].needs_design]
        if of_designs and style == "quick":
            option = Named(of_designs[0], option_label(of_designs[0]))
            raise OptionError(Message("refusal-needs-design", option=option))
        is_large = grid.area > LARGEST_DESIGNED_AREA
        is_quick = style == "quick" if style else is_large and not of_designs
        grade = difficulty and Grade(difficulty)
        technique_id = teach and teach.replace(" ", "-")
        return cls(genre, grid, grade, minimal, settings, is_quick, technique_id)

    @property
    def aim(self) -> Grade:
        return self.difficulty or Grade.MEDIUM

    def accepts(self, trace: "Trace") -> bool:
        """Whether a solve has the grade that was asked for, and uses the technique to teach."""
        if not trace.finished:
            return self.minimal
        if self.difficulty not in (None, trace.grade):
            return False
        return not self.teach or trace.uses(self.teach, trace.grade) > 0

    def seed(self, code: str) -> str:
        """`minimal` is no part of it, so a minimal puzzle is the plain one with fewer clues."""
        settings = ",".join(f"{name}={value}" for name, value in self.settings)
        if self.teach:
            settings += f",teach={teach_value(self.teach)}"
        if self.draft:
            settings += f",draft={self.draft.puzzle.url}"
        return f"{self.genre}/{self.grid}/{self.aim}/{settings}/{code}"

    def options(self) -> dict[str, Any]:
        """The options that give this recipe again, as a record holds them."""
        stated: dict[str, Any] = {SIZE.name: [self.grid.width, self.grid.height]}
        if self.difficulty:
            stated[DIFFICULTY.name] = self.difficulty.value
        if self.minimal:
            stated[MINIMAL.name] = True
        if self.is_quick != (self.grid.area > LARGEST_DESIGNED_AREA) and not self.draft:
            stated[STYLE.name] = "quick" if self.is_quick else "designed"
        if self.teach:
            stated[TEACH.name] = teach_value(self.teach)
        return stated | dict(self.settings)
