"""Serving a written site on this machine, as a web host would."""

import socketserver
import sys
import traceback
from functools import partial
from http.server import SimpleHTTPRequestHandler
from pathlib import Path

_LOOPBACK = "127.0.0.1"
# Python asks the system for these, and Windows may say that a script is plain text. A browser
# then refuses to run it.
_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".mjs": "text/javascript",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
}


class _Handler(SimpleHTTPRequestHandler):
    extensions_map = SimpleHTTPRequestHandler.extensions_map | _TYPES

    def log_message(self, format: str, *args: object) -> None:
        pass


class Preview(socketserver.ThreadingTCPServer):
    """It takes any free port, so the browser has kept nothing of an earlier preview."""

    daemon_threads = True
    request_queue_size = 64

    def __init__(self, folder: Path) -> None:
        super().__init__((_LOOPBACK, 0), partial(_Handler, directory=folder))
        self.address = f"http://{_LOOPBACK}:{self.server_address[1]}/"

    def handle_error(self, request: object, client_address: object) -> None:
        # A browser may hang up at any time.
        if not isinstance(sys.exception(), ConnectionError):
            traceback.print_exc()
