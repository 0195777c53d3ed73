"""A player at the play screen, and small puzzles with their answers."""

import json

from playwright.sync_api import expect

FILLOMINO = "fillomino/4/4/35g2i43i2g54"
FILLOMINO_ANSWER = ["3522", "3544", "3554", "2254"]
EVOLOMINO = "evolmino/5/5/001o00009f4476000d0m"
EVOLOMINO_ANSWER = [".o.oo", ".o..o", "o.oo.", "....o", "o.oo."]
STRIP = "fillomino/4/1/3h1"
HTML = '<img src=x onerror="alert(1)"><b>&amp;'

_CALL = """async ([name, request]) => {
    const entry = document.querySelector("script[type=module]").src;
    const { call } = await import(new URL("shared/port/port.js", entry));
    return call(name, request, AbortSignal.timeout(120_000));
}"""


class Player:
    """Uses a finger on a page that has touch, and a mouse on any other."""

    def __init__(self, page, link=None):
        self.page = page
        self.touch = page.evaluate("navigator.maxTouchPoints > 0")
        self.hint_panel = page.get_by_role("region", name="Help and results")
        self.announced = page.locator("#announcer")
        if link:
            self.open(link)

    def open(self, link):
        self.page.goto(f"#/p/1/{link}")
        width, height, *_ = filter(str.isdecimal, link.split("/"))
        expect(self.page.get_by_role("heading", level=1)).to_contain_text(f"{width}×{height}")
        # A static site shows the grid before Python runs.
        expect(self.page.locator(".status-bar:not([data-stage=ready])")).to_have_count(0)

    def take_up(self, game):
        """Opens a saved game, by way of the start screen's import."""
        self.page.goto("#/")
        self.give_file("Import", {"format": "omino-games", "version": 1, "games": [game]})
        expect(self.announced).to_contain_text("mported")
        self.open(game["url"].split("?")[1])

    def cell(self, row, col):
        return self.page.locator(f'[data-cell="{row},{col}"]')

    def shapes(self, role):
        return self.page.locator(f".grid-view .{role} > *")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, name):
        (self.button(name).tap if self.touch else self.button(name).click)()

    def read_on(self):
        """From a hint's first page to its last, which has the move."""
        self.press("Why?")
        self.hint_panel.locator(".reason").wait_for()
        for name in ("Show the move", "Next"):
            if self.button(name).count():
                self.press(name)
                break
        expect(self.hint_panel.locator(".primary")).to_contain_text("and go on")

    def choose(self, item):
        self.press("Menu")
        self.press(item)

    def place(self, row, col):
        """On the screen. Halves lie on the lines between cells."""
        # Just after a press, a tap in the same place would count as half of a double tap.
        expect(self.page.locator(".tap-shield")).to_have_count(0)
        box = self.cell(0, 0).bounding_box()
        return box["x"] + (col + 0.5) * box["width"], box["y"] + (row + 0.5) * box["height"]

    def tap(self, *cells):
        for cell in cells:
            tap = self.page.touchscreen.tap if self.touch else self.page.mouse.click
            tap(*self.place(*cell))

    def drag(self, *cells):
        places = [self.place(*cell) for cell in cells]
        if self.touch:
            self.fingers(*([place] for place in places))
            return
        self.page.mouse.move(*places[0])
        self.page.mouse.down()
        for place in places[1:]:
            self.page.mouse.move(*place)
        self.page.mouse.up()

    def fingers(self, *moments):
        """One gesture. Each moment lists where the fingers are."""
        device = self.page.context.new_cdp_session(self.page)
        kinds = ["touchStart", *["touchMove"] * (len(moments) - 1), "touchEnd"]
        for kind, places in zip(kinds, [*moments, []], strict=True):
            points = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(places)]
            device.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        device.detach()

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def call(self, name, **request):
        """Asks the page's own port."""
        return self.page.evaluate(_CALL, [name, request])

    def settle(self):
        expect(self.page.locator(".grid-view:not([aria-busy])")).to_be_visible()

    def labels(self):
        """What a screen reader says that each cell holds, row by row."""
        self.settle()
        rows = self.page.get_by_role("row").evaluate_all(
            "rows => rows.map(row => [...row.children].map(cell => cell.ariaLabel))"
        )
        return [[label.split(": ", 1)[1] for label in row] for row in rows]

    def grid(self):
        """Numbers as they are, `o` for a square, `x` for a dot and `.` for anything else."""
        signs = {"square": "o", "printed square": "o", "dot": "x"}
        held = [[label.split(",")[0] for label in row] for row in self.labels()]
        return ["".join(h if h.isdigit() else signs.get(h, ".") for h in row) for row in held]

    def expect_solved(self):
        expect(self.hint_panel.get_by_role("heading", name="Solved!")).to_be_visible()

    def saves(self):
        """The text of each saved game, by its key."""
        stored = self.page.evaluate("({...localStorage})")
        return {key: text for key, text in stored.items() if key.startswith("omino:game:")}

    def give_file(self, button, content):
        if not isinstance(content, bytes):
            content = json.dumps(content).encode()
        with self.page.expect_file_chooser() as chooser:
            self.press(button)
        chooser.value.set_files({"name": "file", "mimeType": "text/plain", "buffer": content})
