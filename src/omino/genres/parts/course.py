"""What a genre teaches beyond its primer: points with pictures, an exercise and the lessons."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Generic

from omino.core.puzzle import Filling, P
from omino.core.scene import Shape
from omino.deduction.lesson import Lesson
from omino.drawing.grid_scene import Marks


@dataclass(frozen=True)
class Example(Generic[P]):
    """A full grid, which is an answer unless it is there to show a rule that it `breaks`."""

    puzzle: P
    position: Filling
    marks: Marks
    caption: str
    breaks: str | None = None
    added: tuple[Shape, ...] = ()
    """What a worksheet draws over it."""


@dataclass(frozen=True)
class Topic(Generic[P]):
    """One point. `technique_id` leads to the lesson that takes it further."""

    title: str
    text: str
    figures: tuple[Example[P], ...] = ()
    technique_id: str | None = None


@dataclass(frozen=True)
class Chapter(Generic[P]):
    title: str
    topics: tuple[Topic[P], ...]


@dataclass(frozen=True)
class Exercise(Generic[P]):
    """Figures to judge one by one, as `right` or `wrong`. Their marks and captions say why."""

    title: str
    question: str
    right: str
    wrong: str
    right_clause: str
    """The answer `right`, as it is told after a guess."""
    wrong_clause: str
    figures: tuple[Example[P], ...]


@dataclass(frozen=True)
class Course(Generic[P]):
    chapters: tuple[Chapter[P], ...]
    exercise: Exercise[P] | None
    tips: tuple[Topic[P], ...]
    lessons: tuple[Lesson, ...]
    values: Mapping[int, str]
    """What a player can enter in a lesson, each with its button's label."""
    opening: Topic[P] | None = None
    """The genre's idea in figures that move, before its rules."""
    keys: tuple[str, ...] = ()
    """The key that enters each of the `values`, in every language, unless they are digits."""
