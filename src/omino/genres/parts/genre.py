"""A genre, as the parts that the rest of omino asks for."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import replace
from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING, ClassVar, Generic, cast

from omino.core.errors import OptionError
from omino.core.grade import TIERS, Grade
from omino.core.options import Option
from omino.core.puzzle import Filling, P, Violation
from omino.generator.recipe import (
    SHARED_OPTIONS,
    SIZE,
    TEACH,
    Draft,
    Recipe,
    teach_name,
    teach_value,
)
from omino.languages.messages import Message
from omino.languages.names import grade_name
from omino.prover.model import Prover

if TYPE_CHECKING:
    from omino.deduction.reasoner import Reasoner
    from omino.diagnosis.givens import Givens
    from omino.generator.certification import Certified
    from omino.generator.composer import Composer
    from omino.generator.thinning.planter import Planter
    from omino.genres.parts.broken_rule import BrokenRule
    from omino.genres.parts.controls import Controls
    from omino.genres.parts.course import Course
    from omino.genres.parts.drawing import Drawing
    from omino.genres.parts.editor import Editor
    from omino.genres.parts.formats import Formats
    from omino.genres.parts.penpa import Penpa
    from omino.genres.parts.primer import Primer
    from omino.genres.parts.prompting import Prompting
    from omino.genres.parts.sheet_rules import SheetRules
    from omino.text.wording import Wording


class Genre(Generic[P]):
    """One kind of puzzle. The formats, the command and the app know genres only by this.

    The methods import their part when first called, so that no command waits for one that it
    does not need. Every genre keeps a part at the same place in its folder.
    """

    name: ClassVar[str]
    default_size: ClassVar[int]
    own_options: ClassVar[tuple[Option, ...]] = ()
    """The generator's options beyond those that every genre has."""
    beginners_settings: ClassVar[Mapping[str, object]] = {}
    """What keeps an easy puzzle within a child's reach, by the names of its own options."""
    themes: ClassVar[Mapping[str, Message]] = {}
    """For each idea that its generator can build a puzzle around, what a solver is told of it."""
    untaught: ClassVar[tuple[str, ...]] = ()
    """The ids of the techniques that need a mark which the generator never prints."""

    formats: Formats[P]
    drawing: Drawing[P]
    givens: Givens[P]
    broken_rules: Callable[[P, Filling], list[BrokenRule]]
    """There is none exactly when the position is solved."""

    def violations(self, puzzle: P, position: Filling) -> list[Violation]:
        """The broken rules, each with its text in the spoken language."""
        return [broken.said() for broken in self.broken_rules(puzzle, position)]

    def is_solved(self, puzzle: P, position: Filling) -> bool:
        return not self.broken_rules(puzzle, position)

    def options(self) -> tuple[Option, ...]:
        """The schema of the generator's options for this genre."""
        own = {
            SIZE.name: replace(SIZE, default=self.default_size),
            TEACH.name: replace(TEACH, choices=lambda: tuple(map(teach_value, self.teachable()))),
        }
        return (*(own.get(one.name, one) for one in SHARED_OPTIONS), *self.own_options)

    def recipe(self, given: Mapping[str, object], draft: Draft | None = None) -> Recipe:
        """Raise OptionError for a wrong option, or for options that plainly allow no puzzle."""
        recipe = Recipe.of(self.name, self.options(), given)
        if recipe.teach:
            recipe = replace(
                recipe, difficulty=self._tier_to_teach(recipe.teach, recipe.difficulty)
            )
        if draft:
            recipe = replace(recipe, draft=draft, is_quick=False)
        else:
            self.planter()(recipe.grid, dict(recipe.settings))
        self.composer_for(recipe)
        return recipe

    def make(self, recipe: Recipe, code: str) -> Certified[P]:
        """The puzzle that a recipe of this genre and a settled code give."""
        from omino.generator.pipeline import make

        return make(self.composer_for(recipe), self.planter(), code)

    def composer_for(self, recipe: Recipe) -> Composer[P]:
        from omino.generator.judges import Judges

        return self.composer()(Judges(self.name, self.prover(), self.reasoner()), recipe)

    def teachable(self) -> dict[str, tuple[Grade, ...]]:
        """The id of each technique that a new puzzle can need, and the tiers that try it."""
        order = list(Grade)
        return {
            one.id: TIERS[order.index(one.tier) : order.index(one.last_tier or one.tier) + 1]
            for one in self.reasoner().techniques
            if one.tier in TIERS and not one.is_for_variants and one.id not in self.untaught
        }

    def _tier_to_teach(self, technique_id: str, difficulty: Grade | None) -> Grade:
        tiers = self.teachable()[technique_id]
        if difficulty and difficulty not in tiers:
            raise OptionError(
                Message(
                    "refusal-teach-grade",
                    grade=grade_name(difficulty),
                    technique=teach_name(technique_id),
                    suited=grade_name(tiers[0]),
                )
            )
        return difficulty or tiers[0]

    def prover(self) -> Prover[P]:
        """The model that proofs search."""
        model = self._module("model")
        return Prover(
            getattr(model, f"{self._title}Model"),
            self.violations,
            model.is_plainly_broken,
            getattr(model, "dead_end", None),
        )

    def reasoner(self) -> Reasoner[P]:
        """The techniques, and the board that they read."""
        return cast("Reasoner[P]", self._module("techniques").REASONER)

    def wording(self) -> Wording:
        """The sentences for the claims that its techniques make."""
        return cast("Wording", import_module(f"omino.text.{self.name}").WORDING)

    def planter(self) -> type[Planter[P]]:
        """What plants answers for the generator."""
        module = self._module("generator.quick.planter")
        return cast("type[Planter[P]]", getattr(module, f"{self._title}Planter"))

    def composer(self) -> type[Composer[P]]:
        """What finishes designs and drafts for the generator."""
        module = self._module("generator.composer")
        return cast("type[Composer[P]]", getattr(module, f"{self._title}Composer"))

    def primer(self) -> Primer[P]:
        """The rules and a worked example, for someone new to the genre."""
        return cast("Primer[P]", self._module("ui.primer").primer())

    def sheet_rules(self, puzzle: P) -> SheetRules[P]:
        """The rules of a puzzle as a worksheet teaches them."""
        return cast("SheetRules[P]", self._module("ui.sheet_rules").sheet_rules(puzzle))

    def prompting(self) -> Prompting[P]:
        """Its puzzles as questions for a reasoning model."""
        return cast("Prompting[P]", self._module("ui.prompting").PROMPTING)

    def course(self) -> Course[P]:
        """What the app teaches after the primer."""
        return cast("Course[P]", self._module("ui.course").course())

    def controls(self, puzzle: P) -> Controls[P]:
        """How a puzzle is played in the app."""
        controls = getattr(self._module("ui.controls"), f"{self._title}Controls")
        return cast("Controls[P]", controls(puzzle))

    def editor(self) -> Editor[P]:
        """How a puzzle is set in the app."""
        return cast("Editor[P]", self._module("ui.editor").EDITOR)

    def penpa(self) -> Penpa[P]:
        """Its puzzles and positions as marks in Penpa+."""
        return cast("Penpa[P]", self._module("formats.penpa").PENPA)

    @property
    def _title(self) -> str:
        """How the names of its classes begin, as in `FillominoModel`."""
        return self.name.title()

    def _module(self, path: str) -> ModuleType:
        return import_module(f"omino.genres.{self.name}.{path}")
