"""A real `omino play`, a real site and a real Chromium, for the browser tests and benchmarks."""

import os
import re
import shutil
import subprocess
import sys
import threading
from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple

from playwright.sync_api import sync_playwright

DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}

_CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome", "chrome")
# It opens no window for a page, and so runs the tests in half the time. It has no settings.
_HEADLESS_SHELL = "chromium-headless-shell"


def find_chromium(*, with_settings=False):
    """The browser that OMINO_CHROMIUM names, or else the first on PATH, or else None."""
    chosen = os.environ.get("OMINO_CHROMIUM")
    names = _CHROMIUM_NAMES if with_settings else (_HEADLESS_SHELL, *_CHROMIUM_NAMES)
    return next(filter(None, map(shutil.which, [chosen] if chosen else names)), None)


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


def write_site(folder, source=None):
    """Runs `omino site`, which on its first run needs npm, pip and their registries.

    `source` is the src folder of another checkout to run.
    """
    command = [sys.executable, "-m", "omino", "site", str(folder)]
    environment = source and {**os.environ, "PYTHONPATH": str(source)}
    return subprocess.run(command, capture_output=True, encoding="utf-8", env=environment)


class Asked(NamedTuple):
    method: str
    path: str
    headers: dict
    status: int


class Host:
    """Python's own file server on a free port: it sets no special header, and compresses nothing.

    `asked` lists every request. While `gate` is clear, replies with the engine's files wait.
    A request whose path ends with one of `dropped` gets no reply, and has the status 0.
    """

    def __init__(self, folder):
        self.asked, self.gate = [], threading.Event()
        self.gate.set()
        self.dropped = ()
        host = self

        class Handler(SimpleHTTPRequestHandler):
            def do_GET(self):
                if self.path.endswith(host.dropped):
                    self.log_request(0)
                    return
                if "/engine/" in self.path and self.path.endswith((".bin", ".zip")):
                    host.gate.wait()
                with suppress(ConnectionError):
                    super().do_GET()

            def log_request(self, code="-", size="-"):
                host.asked.append(Asked(self.command, self.path, dict(self.headers), int(code)))

            def log_message(self, *_):
                pass

        class Server(ThreadingHTTPServer):
            request_queue_size = 128

        self._server = Server(("127.0.0.1", 0), partial(Handler, directory=folder))
        self.address = f"http://127.0.0.1:{self._server.server_port}/"
        threading.Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()

    def stop(self):
        self.gate.set()
        self._server.shutdown()
        self._server.server_close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()
