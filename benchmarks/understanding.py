"""Photograph the costliest hints on a phone, with their conclusions hidden, for a fresh reader.

python -m benchmarks.understanding fillomino round1 60 FOLDER

The reader gets FOLDER/reader, which has the rules page and a strip of pages for each step.
FOLDER/key.json has each step's move, technique and text, and the words that were hidden.
A step costs more if its tier is harder, then if it has more pages, then if it has more words.
"""

import argparse
import io
import json
import random
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from PIL import Image
from playwright.sync_api import Page, expect

from omino.app.calls.hints import next_hint, staged
from omino.app.saved_games import resumed
from omino.core.grade import TIERS
from omino.core.grid import Cell
from omino.deduction.reason import Mark
from omino.languages.messages import say, speaking, spoken
from omino.text.phrases import coordinates
from omino.walkthrough.hint import HintKind, IllustratedHint
from omino.walkthrough.steps import Illustration
from tests.browser.harness import PHONE, find_chromium, launched, served
from tests.support.port import Player, call

GRADES = ("medium", "hard", "expert")
HIDDEN = "[…]"
_MOST_FROM_A_PUZZLE = 3
_SCREEN = {"width": 375, "height": 812}
_IN_A_ROW, _GAP = 4, 12
_TALLEST = 1600
_ONE_CORE = "Object.defineProperty(navigator, 'hardwareConcurrency', { value: 1 })"
_LEFT_OUT = ".offers .button, .timer, .cursor { visibility: hidden }"
_CLAUSE = re.compile(r"[,;:.] |[、。：]|^")
# The words that open a conclusion, in English, German and Japanese.
_SO = re.compile(
    rf"(?:{_CLAUSE.pattern})(?:(?:and )?(?:so|therefore|also)\b|よって)", re.IGNORECASE
)


class Sample(NamedTuple):
    grade: str
    game: dict
    hint: IllustratedHint

    @property
    def pages(self) -> list[str]:
        return [part.text for one in self.hint.steps for part in one.step.parts]

    @property
    def cost(self) -> tuple[int, int, int]:
        tier = TIERS.index(self.hint.steps[-1].step.tier)
        return tier, len(self.pages), len(" ".join(self.pages).split())


def samples_of(genre: str, grade: str, code: str) -> Iterator[Sample]:
    """Each hint of a player who follows them all."""
    player = Player(started=call("make", genre=genre, difficulty=grade, code=code))
    while (hint := next_hint(game := resumed(player.game))).kind is HintKind.STEP:
        yield Sample(grade, player.game, hint)
        player.move(**staged(game, hint)["stages"][-1]["move"])
        if not player.last["changed"]:
            raise RuntimeError(f"a hint changes nothing in {player.view['url']}")


def costliest(genre: str, prefix: str, count: int) -> Iterator[Sample]:
    for place, grade in enumerate(GRADES):
        wanted, chosen, number = len(range(place, count, len(GRADES))), [], 0
        while len(chosen) < wanted:
            number += 1
            found = samples_of(genre, grade, f"{prefix}-{grade}-{number}")
            chosen += sorted(found, key=lambda one: one.cost)[-_MOST_FROM_A_PUZZLE:]
        yield from sorted(chosen, key=lambda one: one.cost, reverse=True)[:wanted]


def without_conclusion(hint: IllustratedHint) -> IllustratedHint:
    """The last page concludes, and so does each one that fills a cell for good."""
    *earlier, last = hint.steps
    struck = {(Cell(row, col), value) for row, col, value in last.step.rules_out}
    moved = {*last.entries, *(cell for cell, _ in struck)}
    parts, pictures, settled = [], [], set()
    for part, picture in zip(last.step.parts, last.illustrations, strict=True):
        is_last = picture is last.illustrations[-1]
        is_real = is_last or not picture.is_in_case
        fresh = (picture.settled.keys() & moved) - settled if is_real else set()
        settled |= fresh
        text = _cut(part.text, picture, moved) if is_last or fresh else part.text
        parts.append(replace(part, text=text))
        pictures.append(
            _veiled(picture, moved, struck if is_last else set()) if is_real else picture
        )
    step = replace(last.step, parts=tuple(parts))
    return replace(hint, steps=(*earlier, replace(last, step=step, illustrations=tuple(pictures))))


def _cut(text: str, picture: Illustration, moved: set[Cell]) -> str:
    """Up to the last "so", or else up to the last clause that names a cell of the move."""
    start = len(picture.supposition)
    words = text[start:]
    names = "|".join(["ringed", "eingekreist", "丸印", *map(coordinates, moved)])
    named = [found.start() for found in re.finditer(rf"(?<!\d)(?:{names})(?!\d)", words)]
    cuts = list(_SO.finditer(words)) or list(_CLAUSE.finditer(words[: max(named, default=None)]))
    kept = text[: start + cuts[-1].start() + bool(cuts[-1].start())]
    return f"{kept.strip()} {HIDDEN}".strip()


def _veiled(picture: Illustration, moved: set[Cell], struck: set[tuple[Cell, int]]) -> Illustration:
    ringed = tuple(cell for cell in picture.marks.get(Mark.RESULT, ()) if cell not in moved)
    return replace(
        picture,
        marks={**picture.marks, Mark.RESULT: ringed},
        settled={cell: value for cell, value in picture.settled.items() if cell not in moved},
        struck=tuple(one for one in picture.struck if one not in struck),
    )


def photographed(page: Page, sample: Sample, hint: IllustratedHint) -> Iterator[Image.Image]:
    """The app is given this game and this hint in place of its own, and paints them as ever."""
    opened, reply = (
        call("load", game=sample.game, lang=spoken().code),
        staged(resumed(sample.game), hint),
    )
    # A hint of several steps opens by naming a cell, which may be one of its move.
    reply["stages"][1]["reasons"]["aim"] = ""
    page.goto("about:blank")
    page.unroute_all()
    page.route("**/api/open", lambda route: route.fulfill(json=opened))
    page.route("**/api/hint", lambda route: route.fulfill(json=reply))
    page.goto(f"#/p/{opened['view']['share']}")
    page.get_by_role("grid").wait_for()
    page.keyboard.press("h")
    page.get_by_role("button", name=say("why-ask")).wait_for()
    for part in reply["stages"][1]["reasons"]["parts"]:
        page.keyboard.press("h")
        expect(page.locator(".hint-panel .reason p")).to_have_text(part["text"])
        screen = page.viewport_size
        # A reader cannot scroll a picture, so a page that would need it gets a taller screen.
        if hidden := page.locator(".words").evaluate("box => box.scrollHeight - box.clientHeight"):
            print(f"This page is {hidden} px too long for the panel: {part['text']}")
            page.set_viewport_size(screen | {"height": screen["height"] + 2 * hidden})
        yield _picture(page.screenshot(style=_LEFT_OUT))
        page.set_viewport_size(screen)


def strip(pages: Sequence[Image.Image]) -> Image.Image:
    across, down = pages[0].width + _GAP, max(one.height for one in pages) + _GAP
    rows = -(-len(pages) // _IN_A_ROW)
    size = min(len(pages), _IN_A_ROW) * across - _GAP, rows * down - _GAP
    whole = Image.new("RGB", size, "dimgrey")
    for place, picture in enumerate(pages):
        whole.paste(picture, (place % _IN_A_ROW * across, place // _IN_A_ROW * down))
    return whole


def rules_pictures(page: Page, genre: str) -> Iterator[Image.Image]:
    """The whole page, cut only above a section, a topic or a term."""
    page.goto(f"#/learn/{genre}")
    page.get_by_role("heading", name=say("study-rules")).wait_for()
    whole = _picture(page.screenshot(full_page=True))
    tops = page.locator("section, .topic:not(h2 + *), dt").evaluate_all(
        "all => all.map(one => Math.round(one.getBoundingClientRect().top + scrollY) - 4)"
    )
    top = 0
    while top < whole.height:
        fitting = (at for at in (*tops, whole.height) if top < at <= top + _TALLEST)
        bottom = max(fitting, default=top + _TALLEST)
        yield whole.crop((0, top, whole.width, bottom))
        top = bottom


def _picture(png: bytes) -> Image.Image:
    return Image.open(io.BytesIO(png))


def key_entry(sample: Sample, shown: IllustratedHint) -> dict:
    step = sample.hint.steps[-1].step
    return {
        "grade": sample.grade,
        "url": sample.game["url"],
        "entries": sample.game["entries"],
        "technique": step.technique,
        "tier": step.tier,
        "move": staged(resumed(sample.game), sample.hint)["stages"][-1]["text"],
        "pages": sample.pages,
        "shown": sample._replace(hint=shown).pages,
    }


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("genre")
    parser.add_argument("prefix", help="the start of each puzzle's code")
    parser.add_argument("count", type=int)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--dark", action="store_true")
    parser.add_argument("--lang", default="en")
    options = parser.parse_args(arguments)
    with speaking(options.lang):
        write_trial(options)


def write_trial(options: argparse.Namespace) -> None:
    samples = list(costliest(options.genre, options.prefix, options.count))
    # So that no share of the steps holds only one grade or one puzzle.
    random.Random(options.prefix).shuffle(samples)
    folder, key = options.folder / "reader", {}
    folder.mkdir(parents=True, exist_ok=True)
    with served() as address, launched(find_chromium()) as browser:
        page = browser.new_page(
            **PHONE | {"viewport": _SCREEN},
            base_url=address,
            bypass_csp=True,
            locale=options.lang,
            color_scheme="dark" if options.dark else "light",
            reduced_motion="reduce",
        )
        page.add_init_script(f"{_ONE_CORE}; if (location.host) localStorage.clear()")
        for number, picture in enumerate(rules_pictures(page, options.genre), 1):
            picture.save(folder / f"rules-{number}.png")
        for number, sample in enumerate(samples, 1):
            name, shown = f"step-{number:02}.png", without_conclusion(sample.hint)
            strip(list(photographed(page, sample, shown))).save(folder / name)
            key[name] = key_entry(sample, shown)
    text = json.dumps(key, indent=1, ensure_ascii=False)
    (options.folder / "key.json").write_text(f"{text}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
