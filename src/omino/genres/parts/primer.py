"""How a genre introduces itself to someone who has never met it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Generic, NamedTuple

from omino.core.puzzle import P, Rows
from omino.genres.parts.course import Example
from omino.languages.messages import say, spoken


class Term(NamedTuple):
    """A word that hints use. `forms` are all the ways that a sentence spells it, in lower case."""

    word: str
    meaning: str
    forms: tuple[str, ...]


def term(word_id: str) -> Term:
    """From the word's message, and those whose ids go on with `-meaning` and perhaps `-forms`."""
    listed = say(f"{word_id}-forms") if f"{word_id}-forms" in spoken() else ""
    forms = (form.strip().lower() for form in listed.split(","))
    return Term(say(word_id), say(f"{word_id}-meaning"), tuple(filter(None, forms)))


@dataclass(frozen=True)
class Stage:
    """A piece of reasoning in a worked example, and the position that it leads to."""

    text: str
    position: Rows


@dataclass(frozen=True)
class Sample:
    """A motto and a tiny finished game, to choose the genre by."""

    motto: str
    link: str
    answer: Rows


@dataclass(frozen=True)
class VariantPage(Generic[P]):
    """A variant's rule, with a picture that obeys it and one whose marked cells break it.

    The page states the rule, so draw the pictures `with_rules=False`.
    """

    name: str
    title: str
    rule: str
    brief: str
    """The rule to keep in sight on a phone."""
    link_word: str
    """What may stand for its name in a link."""
    right: Example[P]
    wrong: Example[P]


@dataclass(frozen=True)
class Primer(Generic[P]):
    """The rules, in full and in brief, and an example whose last stage is its only answer."""

    task: str
    rules: tuple[str, ...]
    terms: tuple[Term, ...]
    """The words that hints and lessons use, each with its meaning."""
    tip: str
    brief: str
    pitch: str
    """What the puzzle is like, for the back of a book."""
    example: P
    example_text: str
    stages: tuple[Stage, ...]
    sample: Sample
    head_start_key: str
    """What the grey marks of a head start mean."""
    answer_key: str = ""
    """What the marks mean that only an answer has. It goes wherever answers are shown."""
    brief_answer_key: str = ""
    """The same in a few words, to stand under a small answer."""
    extra_rules: Callable[[P], list[str]] = lambda _puzzle: []
    """What each of a puzzle's marks means, if the rules above do not say."""
    variants: Mapping[str, VariantPage[P]] = field(default_factory=dict)
    """The rules page of each variant, by its name."""
