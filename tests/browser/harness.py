"""A real `omino play` and a real Chromium, for the browser tests and benchmarks."""

import os
import re
import shutil
import subprocess
import sys
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}

_CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome", "chrome")


def find_chromium():
    """The browser that OMINO_CHROMIUM names, or else the first on PATH, or else None."""
    chosen = os.environ.get("OMINO_CHROMIUM")
    return next(filter(None, map(shutil.which, [chosen] if chosen else _CHROMIUM_NAMES)), None)


@contextmanager
def launched(chromium):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=chromium, args=["--disable-gpu", "--disable-quic"]
        )
        try:
            yield browser
        finally:
            browser.close()


@contextmanager
def served(*arguments):
    """The address that `omino play` prints, while it runs on a free port."""
    command = [sys.executable, "-m", "omino", "play", *arguments, "--port", "0", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as server:
        try:
            first_line = server.stdout.readline()
            address = re.search(r"http://\S+", first_line)
            assert address, f"omino play printed {first_line!r}, not its address"
            yield address.group()
        finally:
            server.terminate()
