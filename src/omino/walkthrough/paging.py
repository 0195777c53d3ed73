"""From the claims of a step to its pages, which say what is supposed and when it fails."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from omino.core.words import sentence
from omino.deduction.pages import MOST_PAGES
from omino.deduction.reason import Claim, Mark
from omino.deduction.what_if import Suppose, Therefore
from omino.text.phrases import Thing, sentence_for
from omino.text.wording import Wording
from omino.walkthrough.steps import Illustration, Part

MOST_WORDS = 45
_MOST_GUESSES_NAMED = 2
_WORDS_OF_FAILING = 4


class SoFar(Claim):
    """The entries that are drawn as supposed follow from the guesses. A later step uses them."""


@dataclass(frozen=True)
class Page:
    text: str
    picture: Illustration
    guesses: tuple[str, ...] = ()
    """What is supposed, in words, outermost first. One that the text itself makes is left out."""
    depth: int = 0
    """How many cases it lies in."""
    ends_case: bool = False
    so_far: "Page | None" = None
    """If it ends a stage, the page that sums its case up so far."""
    is_repeat: bool = False
    news: str = ""
    """A sentence on what one of its blocks or groups has joined. It is told if there is room."""
    citing: str = ""
    """Words for the rule-outs that it rests on. They go before its text if they fit."""

    @property
    def part(self) -> Part:
        marked = set(self.picture.guessed).union(*self.picture.marks.values())
        return Part(self.text, tuple(sorted(marked)))


def paged(wording: Wording, claims: Sequence[Page]) -> list[list[Page]]:
    """The pages for some claims, as one step or, if they are too many, as several."""
    pages = list(_with_endings(wording, list(_with_openings(wording, claims))))
    pages = [*map(_with_citing, pages)]
    pages = list(map(_with_news, pages))
    steps = []
    while len(pages) > MOST_PAGES:
        cut = min(
            range(MOST_PAGES - 1, MOST_PAGES // 2, -1), key=lambda at: _depth_after(pages[at - 1])
        )
        so_far = pages[cut - 1].so_far
        steps.append([*pages[:cut], *_with_openings(wording, [so_far] if so_far else [])])
        pages = pages[cut:]
    return [*steps, pages]


def _led_by(opening: str, text: str) -> str:
    return f"{opening} {text[0].lower()}{text[1:]}" if opening else text


def _with_citing(page: Page) -> Page:
    if not page.citing or len(f"{page.citing} {page.text}".split()) > MOST_WORDS:
        return page
    opening = page.picture.supposition
    text = _led_by(page.citing, page.text.removeprefix(opening).lstrip())
    return replace(page, text=_led_by(opening, text))


def _with_news(page: Page) -> Page:
    opening = page.picture.supposition
    if not (page.news and opening):
        return page
    rest = sentence(page.text.removeprefix(opening).lstrip())
    text = f"{opening} {page.news[0].lower()}{page.news[1:]} {rest}"
    return replace(page, text=text) if len(text.split()) <= MOST_WORDS else page


def _depth_after(page: Page) -> float:
    """A step ends best between two stages, and with as little supposed as possible."""
    return page.so_far.depth if page.so_far else math.inf


def _with_openings(wording: Wording, claims: Sequence[Page]) -> Iterator[Page]:
    """Each page opens with what is supposed, so a bare supposition needs no page of its own."""
    unpaged: list[Illustration] = []
    heading = ""
    for page in claims:
        if isinstance(page.picture.claim, Suppose) and page.picture.claim.is_heading:
            heading = f"{page.text} "
        if page.is_repeat or isinstance(page.picture.claim, Suppose):
            unpaged.append(page.picture)
            continue
        is_new = any(isinstance(one.claim, Suppose) for one in unpaged)
        template = "NewlySupposing" if is_new else "Supposing"
        opening = _supposition(wording, template, page.guesses)
        if len(f"{opening} {page.text}".split()) > MOST_WORDS - _WORDS_OF_FAILING * page.ends_case:
            # The picture still tags the earlier guesses.
            opening = _supposition(wording, template, page.guesses[-1:])
        opening, heading = heading + opening, ""
        text = _led_by(opening, page.text)
        picture = replace(page.picture, supposition=opening, claims=(*unpaged, page.picture))
        yield replace(page, text=text, picture=picture)
        unpaged = []


def _with_endings(wording: Wording, pages: Sequence[Page]) -> Iterator[Page]:
    """A case that breaks a rule says that it fails, and what follows if that fits on its page."""
    waiting = list(reversed(pages))
    while waiting:
        page = waiting.pop()
        if page.ends_case and Mark.BROKEN in page.picture.marks:
            page = _ended(wording, page, waiting)
        yield page


def _ended(wording: Wording, page: Page, waiting: list[Page]) -> Page:
    if waiting and isinstance((after := waiting[-1]).picture.claim, Therefore):
        ending = sentence(after.text.removeprefix(after.picture.supposition).lstrip())
        if len((text := f"{page.text} {ending}").split()) <= MOST_WORDS:
            waiting.pop()
            picture = replace(page.picture, claims=page.picture.claims + after.picture.claims)
            return replace(page, text=text, picture=picture, so_far=after.so_far)
        # The next page opens by saying that it fails.
        return page
    ending = sentence_for(wording, "CaseFails", {"depth": page.depth})
    return replace(page, text=f"{page.text} {ending}")


def _supposition(wording: Wording, template: str, guesses: Sequence[str]) -> str:
    if not guesses:
        return ""
    named = guesses if len(guesses) <= _MOST_GUESSES_NAMED else guesses[-1:]
    things: dict[str, Thing] = {"guess": " and ".join(named), "earlier": len(guesses) - len(named)}
    return sentence_for(wording, template, things)
