"""Pages on the app. Each fails its test on a console error or a request to another host.

Addresses are relative to the app: `page.goto("#/learn")`.
"""

import os
import re

import pytest
from playwright.sync_api import expect

from tests.browser.harness import DESKTOP, PHONE, find_chromium, launched, served

# Generous, because the tests may share a slow machine. It is spent only on a failure.
_PATIENCE_MS = 20_000
expect.set_options(timeout=_PATIENCE_MS)


@pytest.fixture(scope="package")
def lacking():
    """Call it with a reason to skip a test, which under CI=true fails instead."""
    return pytest.fail if os.environ.get("CI") == "true" else pytest.skip


@pytest.fixture(scope="package")
def browser(lacking):
    chromium = find_chromium()
    if chromium is None:
        lacking("the browser tests need Chromium: put it on PATH, or name it in OMINO_CHROMIUM")
    with launched(chromium) as browser:
        yield browser


@pytest.fixture(scope="package")
def address(browser):
    with served() as address:
        yield address


@pytest.fixture
def allowed_errors():
    """Patterns of the console errors that a test causes on purpose. Append to it."""
    return []


@pytest.fixture
def new_page(browser, address, allowed_errors):
    """Makes a blank page with storage of its own. Options are those of a Playwright context.

    For a second tab on the same storage, call `page.context.new_page()`.
    """
    contexts, errors, strays = [], [], []

    def note_console(message):
        if message.type == "error":
            errors.append(f"{message.text} ({message.location.get('url')})")

    def new_page(*, phone=False, **options):
        options = {"base_url": address, **(PHONE if phone else DESKTOP), **options}
        home = re.match(r"http://[^/]+", options["base_url"]).group() + "/"

        def note_request(request):
            if not request.url.startswith((home, f"blob:{home}", "data:")):
                strays.append(request.url)

        context = browser.new_context(**options)
        context.set_default_timeout(_PATIENCE_MS)
        context.on("console", note_console)
        context.on("weberror", lambda raised: errors.append(str(raised.error)))
        context.on("request", note_request)
        contexts.append(context)
        return context.new_page()

    yield new_page
    unexpected = [e for e in errors if not any(re.search(p, e) for p in allowed_errors)]
    for context in contexts:
        context.close()
    assert not unexpected, "the console showed errors"
    assert not strays, "the page asked another host"


@pytest.fixture
def page(new_page):
    """A desktop screen, with a mouse."""
    return new_page()


@pytest.fixture
def phone(new_page):
    """A 360 px screen, with touch."""
    return new_page(phone=True)
