"""Taps and drags on a grid's cells, for Learn and Set, and measures of what is on the screen."""

SCREENS = [{"width": w, "height": h} for w, h in ((360, 640), (390, 720), (1280, 800))]


def cell(page, row, col):
    return page.locator(f'[data-cell="{row},{col}"]')


def drag(page, *cells):
    """With the mouse."""
    for place, at in enumerate(cells):
        cell(page, *at).hover()
        if place == 0:
            page.mouse.down()
    page.mouse.up()


def press(page, keys):
    for key in keys.split():
        page.keyboard.press(key)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def fits_the_screen(page):
    return page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]


def double_tap(control, at=None):
    control.scroll_into_view_if_needed()
    box, page = control.bounding_box(), control.page
    x, y = at or (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    # The page's clock stands still, so that a busy machine cannot stretch the time between taps.
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 5)
    for _ in range(2):
        page.touchscreen.tap(x, y)
        page.wait_for_timeout(100)
    page.clock.resume()


def place_of_grid(page):
    """On the screen, once the grid has been fitted, which takes two frames."""
    return page.get_by_role("grid").evaluate(
        """async (grid) => {
            for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
            return grid.getBoundingClientRect().toJSON();
        }"""
    )


def is_cut(part):
    return part.evaluate("(part) => part.scrollHeight > part.clientHeight")
