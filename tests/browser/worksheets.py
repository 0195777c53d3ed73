"""Reading the grids on the worksheets screen."""


def numbers_in(page, name):
    """In reading order."""
    texts = page.get_by_role("img", name=name, exact=True).locator("text")
    found = texts.evaluate_all(
        "all => all.map(t => [t.getAttribute('y'), t.getAttribute('x'), t.textContent].map(Number))"
    )
    return [number for *_, number in sorted((y // 100, x, number) for y, x, number in found)]


def codes_in(page):
    captions = page.locator(".upright text", has_text="Code: ").all_text_contents()
    return [caption.partition("Code: ")[2] for caption in captions]
