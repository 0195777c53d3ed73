"""The local server: the app's files and the port, for this machine's own browser alone."""

import json
import os
import select
import socket
import socketserver
import sys
import traceback
from functools import cache, partial
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import Path

from omino.app import port
from omino.app.page_messages import compact_json, ids_in, page_catalogue, with_languages
from omino.app.request import Reply
from omino.core.progress import Progress, watched_by
from omino.formats.lines import LONGEST_TEXT
from omino.languages.catalogue import ENGLISH, languages
from omino.languages.messages import Message, speaking
from omino.workers.local import ProcessPool
from omino.workers.pool import WorkerError
from omino.workers.process import CallCancelledError

STATIC = Path(__file__).with_name("static")

_INDEX = STATIC / "index.html"
_LOOPBACK = "127.0.0.1"
_LINES = "application/x-ndjson"
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".webmanifest": "application/manifest+json",
    ".svg": "image/svg+xml",
    ".png": "image/png",
}
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:;"
        " connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none';"
        " frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}
# A client sees a refusal only if the server first reads the rest of its request.
_MOST_DRAINED = 64 * LONGEST_TEXT
_MOST_LONG_CALLS = 4
# Cancelling a call ends its worker, so a second idle one is kept for the next call.
_MOST_IDLE = 2


class Server(socketserver.ThreadingTCPServer):
    """Port 0 picks a free one. `opening` is a saved game for the browser to open first."""

    daemon_threads = True
    request_queue_size = 64
    # On Windows this option would let two servers share a port.
    allow_reuse_address = sys.platform != "win32"

    def __init__(self, number: int, opening: Reply | None = None) -> None:
        self.workers: ProcessPool | None = None
        # Background calls have their own process, so a hint never finds its worker busy with one.
        self.background = ProcessPool(1)
        super().__init__((_LOOPBACK, number), _Handler)
        number = self.server_address[1]
        self.address = f"http://{_LOOPBACK}:{number}/"
        names = (_LOOPBACK, "localhost")
        self.hosts = {f"{name}:{number}" for name in names} | set(names if number == 80 else ())
        self.opening = opening
        # Long calls run in processes, so that moves stay instant and a search can be ended.
        self.workers = ProcessPool(_MOST_LONG_CALLS, most_idle=_MOST_IDLE, warm_up=_prepare_worker)

    def server_close(self) -> None:
        super().server_close()
        self.background.close()
        if self.workers:
            self.workers.close()

    def handle_error(self, request: object, client_address: object) -> None:
        # A browser may hang up at any time.
        if not isinstance(sys.exception(), ConnectionError | TimeoutError):
            traceback.print_exc()


def _prepare_worker() -> None:
    if hasattr(os, "nice"):
        # On a busy machine, moves come first.
        os.nice(5)
    port.warm_up()


def _call_when_idle(name: str, request: str) -> str:
    if hasattr(os, "nice"):
        os.nice(19)
    return port.call(name, request)


def _own_files() -> dict[str, Path]:
    """A request's path is only looked up here, and never joined to a folder's."""
    files = (path for path in STATIC.rglob("*") if path.suffix in _TYPES)
    named = {f"/{path.relative_to(STATIC).as_posix()}": path for path in files}
    return {**named, "/": _INDEX}


@cache
def _catalogue(code: str) -> bytes:
    scripts = (path for path in _own_files().values() if path.suffix in (".js", ".html"))
    ids = ids_in(path.read_text(encoding="utf-8") for path in scripts)
    return compact_json(page_catalogue(code, ids)).encode()


class _Handler(BaseHTTPRequestHandler):
    server: Server
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    timeout = 300

    def do_GET(self) -> None:
        if not self._is_local():
            return
        asked = self.path.partition("?")[0]
        path = _own_files().get(asked)
        catalogues = {f"/languages/{code}.json": code for code in languages()}
        if asked in catalogues:
            self._send(HTTPStatus.OK, _TYPES[".json"], _catalogue(catalogues[asked]))
        elif path == _INDEX:
            index = with_languages(_INDEX.read_text(encoding="utf-8"), ENGLISH)
            self._send(HTTPStatus.OK, _TYPES[".html"], index.encode())
        elif path and path.is_file():
            self._send(HTTPStatus.OK, _TYPES[path.suffix], path.read_bytes())
        else:
            self._refuse(HTTPStatus.NOT_FOUND, "there is no such file")

    def do_HEAD(self) -> None:
        self.do_GET()

    def do_POST(self) -> None:
        if not self._is_local() or (request := self._body()) is None:
            return
        name = self.path.removeprefix("/api/")
        if name == self.path:
            self._refuse(HTTPStatus.NOT_FOUND, "calls go to api/NAME")
        elif self.headers.get_content_type() != "application/json":
            # Another site's form can post any other type, and the browser will not stop it.
            self._refuse(HTTPStatus.UNSUPPORTED_MEDIA_TYPE, "a request must be application/json")
        elif port.is_long(name) and _LINES in self.headers.get("Accept", ""):
            self._stream(name, request)
        elif (reply := self._reply(name, request)) is None:
            self.close_connection = True
        else:
            self._send(HTTPStatus.OK, "application/json", reply.encode())

    def log_message(self, format: str, *args: object) -> None:
        """Keep the terminal quiet."""

    def _stream(self, name: str, request: str) -> None:
        """A line for each report of progress, then one for the reply."""
        self._begin(HTTPStatus.OK, {"Content-Type": _LINES, "Transfer-Encoding": "chunked"})
        language = port.language_of(request)

        def tell(progress: Progress) -> None:
            with speaking(language):
                self._send_chunk(f"{port.progress_message(progress)}\n")

        with watched_by(tell):
            reply = self._reply(name, request)
        if reply is None:
            self.close_connection = True
        else:
            self._send_chunk(f"{reply}\n")
            self._send_chunk("")

    def _send_chunk(self, text: str) -> None:
        chunk = text.encode()
        self.wfile.write(b"%x\r\n%b\r\n" % (len(chunk), chunk))

    def _reply(self, name: str, request: str) -> str | None:
        assert self.server.workers
        if port.is_long(name):
            is_background = port.is_background(name)
            pool = self.server.background if is_background else self.server.workers
            work = partial(_call_when_idle if is_background else port.call, name, request)
            try:
                return pool.run(work, self._has_hung_up)
            except CallCancelledError:
                return None
            except WorkerError:
                with speaking(port.language_of(request)):
                    return json.dumps(port.failure(Message("refusal-stopped"), "bug"))
        try:
            reply = port.call(name, request)
        except Exception as error:
            # A dropped connection would look to the browser as if the server had been stopped.
            traceback.print_exc()
            return port.crash_reply(request, error)
        if name == "about":
            return json.dumps({**json.loads(reply), "opening": self.server.opening})
        return reply

    def _has_hung_up(self) -> bool:
        try:
            readable, _, _ = select.select([self.connection], [], [], 0)
            return bool(readable) and not self.connection.recv(1, socket.MSG_PEEK)
        except OSError:
            return True

    def _is_local(self) -> bool:
        """Another site can point its own name at this machine, or post here from its pages."""
        host, origin = self.headers.get("Host", "").lower(), self.headers.get("Origin")
        if host in self.server.hosts and origin in (None, f"http://{host}"):
            return True
        self._refuse(
            HTTPStatus.FORBIDDEN, f"omino answers only its own page, {self.server.address}"
        )
        return False

    def _body(self) -> str | None:
        declared = self.headers.get("Content-Length", "")
        if not (declared.isascii() and declared.isdigit() and len(declared) < 20):
            self._refuse(HTTPStatus.LENGTH_REQUIRED, "a request must give its length")
            return None
        length = int(declared)
        if length <= LONGEST_TEXT:
            return self.rfile.read(length).decode(errors="replace")
        self._refuse(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, "the request is past the limit of 1 MB")
        left = min(length, _MOST_DRAINED)
        while left and (part := self.rfile.read(min(left, 65536))):
            left -= len(part)
        return None

    def _refuse(self, status: HTTPStatus, message: str) -> None:
        self.close_connection = True
        self._send(status, "application/json", json.dumps(port.failure(message)).encode())

    def _send(self, status: HTTPStatus, kind: str, body: bytes) -> None:
        self._begin(status, {"Content-Type": kind, "Content-Length": str(len(body))})
        if self.command != "HEAD":
            self.wfile.write(body)

    def _begin(self, status: HTTPStatus, headers: dict[str, str]) -> None:
        self.send_response(status)
        for name, value in (_HEADERS | headers).items():
            self.send_header(name, value)
        if self.close_connection:
            self.send_header("Connection", "close")
        self.end_headers()
