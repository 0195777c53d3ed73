"""From the claims of a step to its pages, which say what is supposed and when it fails."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from omino.deduction.pages import MOST_PAGES
from omino.deduction.reason import Claim, Mark
from omino.deduction.what_if import Suppose, Therefore
from omino.languages.messages import paragraph, say
from omino.text.sentences import Sentence
from omino.text.variables import Guess
from omino.walkthrough.steps import Illustration, Part

MOST_WORDS = 45
_MOST_GUESSES_NAMED = 2
_WORDS_OF_FAILING = 4


class SoFar(Claim):
    """The entries that are drawn as supposed follow from the guesses. A later step uses them."""


@dataclass(frozen=True)
class Page:
    """Its words are `opening`, `news`, `citing`, `sentence` and `ending`, in that order."""

    sentence: Sentence
    picture: Illustration
    guesses: tuple[Guess, ...] = ()
    """What is supposed, outermost first. One that the sentence itself makes is left out."""
    depth: int = 0
    """How many cases it lies in."""
    ends_case: bool = False
    so_far: "Page | None" = None
    """If it ends a stage, the page that sums its case up so far."""
    is_repeat: bool = False
    opening: tuple[Sentence, ...] = ()
    """What is supposed, perhaps after a heading."""
    news: Sentence | None = None
    """What one of its blocks or groups has joined. It is told if there is room."""
    citing: Sentence | None = None
    """The rule-outs that it rests on. They are told if there is room."""
    ending: Sentence | None = None
    """That its case fails."""

    @property
    def part(self) -> Part:
        text = self.citing.phrase(text=self.sentence) if self.citing else self.sentence
        text = paragraph(self.news, text, self.ending)
        if supposition := self.picture.supposition:
            text = say("reason-under-supposition", supposition=supposition, text=text)
        marked = set(self.picture.guessed).union(*self.picture.marks.values())
        return Part(text, tuple(sorted(marked)))


def paged(claims: Sequence[Page]) -> list[list[Page]]:
    """The pages for some claims, as one step or, if they are too many, as several."""
    pages = [*map(_trimmed, _with_endings(list(_with_openings(claims))))]
    steps = []
    while len(pages) > MOST_PAGES:
        cut = min(
            range(MOST_PAGES - 1, MOST_PAGES // 2, -1), key=lambda at: _depth_after(pages[at - 1])
        )
        so_far = pages[cut - 1].so_far
        steps.append([*pages[:cut], *_with_openings([so_far] if so_far else [])])
        pages = pages[cut:]
    return [*steps, pages]


def _fit(*sentences: Sentence | None, spare: int = 0) -> bool:
    return sum(one.length for one in sentences if one) + spare <= MOST_WORDS


def _trimmed(page: Page) -> Page:
    needed = *page.opening, page.sentence, page.ending
    if page.citing and not _fit(*needed, page.citing):
        page = replace(page, citing=None)
    if page.news and not (page.opening and _fit(*needed, page.citing, page.news)):
        page = replace(page, news=None)
    return page


def _depth_after(page: Page) -> float:
    """A step ends best between two stages, and with as little supposed as possible."""
    return page.so_far.depth if page.so_far else math.inf


def _with_openings(claims: Sequence[Page]) -> Iterator[Page]:
    """Each page opens with what is supposed, so a bare supposition needs no page of its own."""
    unpaged: list[Illustration] = []
    opening: tuple[Sentence, ...] = ()
    for page in claims:
        if isinstance(page.picture.claim, Suppose) and page.picture.claim.is_heading:
            opening = (page.sentence,)
        if page.is_repeat or isinstance(page.picture.claim, Suppose):
            unpaged.append(page.picture)
            continue
        named: tuple[Guess, ...] = ()
        if page.guesses:
            is_new = any(isinstance(one.claim, Suppose) for one in unpaged)
            named, supposing = _supposition(page, is_new=is_new)
            opening += (supposing,)
        picture = replace(
            page.picture,
            supposition=paragraph(*opening),
            speaks_of_tags=any(guess.is_tagged for guess in named),
            claims=(*unpaged, page.picture),
        )
        yield replace(page, opening=opening, picture=picture)
        unpaged, opening = [], ()


def _supposition(page: Page, *, is_new: bool) -> tuple[tuple[Guess, ...], Sentence]:
    """The guesses that a page names, and its words for them. The picture tags them all."""
    guesses, last = page.guesses, page.guesses[-1:]
    named = guesses if len(guesses) <= _MOST_GUESSES_NAMED else last
    unnamed = len(guesses) - len(named)
    words = Sentence("reason-supposing", guesses=named, unnamed=unnamed, is_new=is_new)
    if len(guesses) == 1 or _fit(words, page.sentence, spare=_WORDS_OF_FAILING * page.ends_case):
        return named, words
    return last, Sentence("reason-supposing", guesses=last, unnamed=0, is_new=is_new)


def _with_endings(pages: Sequence[Page]) -> Iterator[Page]:
    """A case that breaks a rule says that it fails, and what follows if that fits on its page."""
    waiting = list(reversed(pages))
    while waiting:
        page = waiting.pop()
        if page.ends_case and Mark.BROKEN in page.picture.marks:
            page = _ended(page, waiting)
        yield page


def _ended(page: Page, waiting: list[Page]) -> Page:
    if waiting and isinstance((after := waiting[-1]).picture.claim, Therefore):
        if _fit(*page.opening, page.sentence, after.sentence):
            waiting.pop()
            picture = replace(page.picture, claims=page.picture.claims + after.picture.claims)
            return replace(page, ending=after.sentence, picture=picture, so_far=after.so_far)
        # The next page opens by saying that it fails.
        return page
    return replace(page, ending=Sentence("reason-case-fails", depth=page.depth))
