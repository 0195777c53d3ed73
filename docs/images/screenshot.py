"""Takes app.png. Run it from the repository's root: `python -m docs.images.screenshot`."""

from io import BytesIO
from pathlib import Path

from PIL import Image

import omino
from tests.browser.harness import PHONE, find_chromium, launched, served
from tests.browser.player import Player

GAP = 24


def start(player):
    player.page.goto("#/")
    player.button("Make a puzzle").wait_for()


def half_solve(player, genre, rows):
    made = omino.generate(genre, size=7, code="harbour")
    player.open(made.puzzle.url.split("?")[1])
    for row, values in enumerate(made.answer[:rows]):
        for col, value in enumerate(values):
            if value != ".":
                player.cell(row, col).tap()
                player.keys(str(value))


def fillomino(player):
    half_solve(player, "fillomino", 3)
    for button in ("Number 4", "Hint", "Why?"):
        player.press(button)
    player.hint_panel.locator(".reason").wait_for()


def evolomino(player):
    half_solve(player, "evolomino", 6)
    player.press("Compare blocks")
    player.tap((2, 0))
    player.settle()


def main():
    shots = []
    with served() as address, launched(find_chromium()) as browser:
        for stage, scheme in ((start, "light"), (fillomino, "light"), (evolomino, "dark")):
            options = {"base_url": address, "color_scheme": scheme, "device_scale_factor": 1.5}
            page = browser.new_page(**PHONE, **options)
            stage(Player(page))
            shots.append(Image.open(BytesIO(page.screenshot(animations="disabled"))))
    width, height = shots[0].size
    sheet = Image.new("RGB", (len(shots) * (width + GAP) - GAP, height), "white")
    for place, shot in enumerate(shots):
        sheet.paste(shot, (place * (width + GAP), 0))
    small = sheet.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=2, dither=Image.Dither.NONE)
    small.save(Path(__file__).with_name("app.png"), optimize=True)


if __name__ == "__main__":
    main()
