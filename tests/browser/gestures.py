"""Taps and drags on a board's cells, for Learn and Set."""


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
