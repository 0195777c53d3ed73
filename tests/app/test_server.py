"""`omino play` as a process: what it serves, what it refuses, and how it ends."""

import json
import signal
import socket
import subprocess
import sys
import time
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from omino.app.page_messages import with_languages
from omino.app.server import STATIC
from tests.support.command import run

JSON = {"Content-Type": "application/json"}
SLOW = json.dumps({"genre": "fillomino", "size": 100, "difficulty": "expert", "code": "slow"})
sees_processes = pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")


class Served:
    def __init__(self, process):
        self.process = process
        self.address = process.stdout.readline().strip()
        self.port = urlsplit(self.address).port

    def connect(self):
        return closing(HTTPConnection("127.0.0.1", self.port, timeout=60))

    def ask(self, path, body=None, headers=JSON):
        with self.connect() as connection:
            connection.request("GET" if body is None else "POST", path, body, headers)
            response = connection.getresponse()
            return response.status, response.read(), response.headers

    def call(self, name, **request):
        return json.loads(self.ask(f"/api/{name}", json.dumps(request))[1])

    def workers(self):
        found = set()
        for stat in Path("/proc").glob("[0-9]*/stat"):
            with suppress(OSError):
                if int(stat.read_text().rpartition(")")[2].split()[1]) == self.process.pid:
                    found.add(int(stat.parent.name))
        return found


@contextmanager
def serving(*arguments):
    command = [sys.executable, "-m", "omino", "play", *arguments, "--port", "0", "--no-browser"]
    with subprocess.Popen(
        command,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        encoding="utf-8",
    ) as process:
        try:
            yield Served(process)
        finally:
            process.terminate()


@pytest.fixture(scope="module")
def served():
    with serving("fillomino/4/1/3h1") as served:
        yield served


def is_running(pid):
    with suppress(OSError):
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    return False


def eventually(condition):
    deadline = time.monotonic() + 30
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.02)
    return condition()


def test_it_prints_its_address_first_and_serves_every_file_of_the_page(served):
    assert served.address == f"http://127.0.0.1:{served.port}/"
    status, body, headers = served.ask("/?from=bookmark")
    index = with_languages((STATIC / "index.html").read_text(encoding="utf-8"), "en")
    assert (status, body.decode()) == (200, index)
    assert "default-src 'none'" in headers["Content-Security-Policy"]
    assert "unsafe" not in headers["Content-Security-Policy"]
    assert "frame-ancestors 'none'" in headers["Content-Security-Policy"]
    for file in filter(Path.is_file, STATIC.rglob("*")):
        held = index.encode() if file.name == "index.html" else file.read_bytes()
        assert served.ask(f"/{file.relative_to(STATIC).as_posix()}")[1] == held


def test_the_puzzle_on_the_command_line_reaches_the_page(served):
    opening = served.call("about")["opening"]
    assert served.call("load", game=opening)["view"]["share"] == "1/fillomino/4/1/3h1"
    assert served.call("hint", game=opening)["kind"] == "step"


@pytest.mark.parametrize(("path", "body"), [("/", None), ("/api/about", "{}")])
def test_a_foreign_host_or_origin_is_refused(served, path, body):
    """Only the headers are foreign. Each request goes to the test's own server."""
    own = f"localhost:{served.port}"
    assert served.ask(path, body, JSON | {"Host": own, "Origin": f"http://{own}"})[0] == 200
    for foreign in (
        {"Host": f"other.invalid:{served.port}"},
        {"Host": "127.0.0.1"},
        {"Origin": "http://other.invalid"},
        {"Origin": f"http://127.0.0.1:{served.port + 1}"},
        {"Origin": "null"},
    ):
        assert served.ask(path, body, JSON | foreign)[0] == 403, foreign


def test_a_body_must_be_json_of_at_most_1_mb(served):
    assert served.ask("/api/about", "{}".ljust(2**20))[0] == 200
    for length in (2**20 + 1, 2**23):
        status, body, _ = served.ask("/api/about", "{}".ljust(length))
        assert status == 413
        assert "1 MB" in json.loads(body)["error"]
    assert served.ask("/api/about", "{}", {"Content-Type": "text/plain"})[0] == 415
    assert served.ask("/api/about", "", JSON | {"Content-Length": "-1"})[0] == 411


@pytest.mark.parametrize(
    "path", ["/../server.py", "/%2e%2e/server.py", "/..\\server.py", f"/{STATIC}/index.html", "/x"]
)
def test_a_path_outside_its_files_is_not_found(served, path):
    assert served.ask(path)[0] == 404


def test_a_long_call_sends_its_progress_only_to_a_client_that_asks(served):
    order = {"genre": "fillomino", "size": 5, "difficulty": "easy", "code": "lines"}
    lines = JSON | {"Accept": "application/x-ndjson"}
    *progress, reply = map(
        json.loads, served.ask("/api/make", json.dumps(order), lines)[1].splitlines()
    )
    assert reply == served.call("make", **order)
    assert progress[-1] == {"doing": "proving", "share": 1}
    assert len(progress) > 1


def test_workers_and_their_progress_speak_the_language_of_each_request(served):
    lines = JSON | {"Accept": "application/x-ndjson"}
    for lang, doing, title in (
        ("ja", "唯一解か確かめています", "フィルオミノ 4×4"),
        ("de", "Eindeutigkeit wird bewiesen", "Fillomino 4×4"),
        ("en", "proving", "Fillomino 4×4"),
    ):
        order = json.dumps({"genre": "fillomino", "size": 4, "code": "a", "lang": lang})
        *_, progress, reply = map(json.loads, served.ask("/api/make", order, lines)[1].splitlines())
        assert (progress["doing"], reply["view"]["title"]) == (doing, title)
        assert reply["view"] == served.call("view", game=reply["game"], lang=lang)["view"]


def test_a_port_in_use_gives_a_clear_message():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        refused = run("play", "--port", port, "--no-browser")
    assert (refused.code, refused.out) == (2, "")
    assert f"port {port} is in use" in refused.err
    assert "--port" in refused.err


@pytest.mark.parametrize("arguments", [["fillomino/4"], ["missing.txt"], ["--port", "65536"]])
def test_bad_input_is_refused_before_anything_is_served(arguments):
    refused = run("play", "--port", "0", "--no-browser", *arguments)
    assert (refused.code, refused.out, refused.err.count("\n")) == (2, "", 1)


@sees_processes
def test_moves_go_on_during_a_long_call_and_hanging_up_ends_it():
    with serving() as served:
        (worker,) = served.workers()
        with served.connect() as connection:
            connection.request("POST", "/api/make", SLOW, JSON)
            game = served.call("open", text="fillomino/4/1/3h1")["game"]
            move = {"kind": "stroke", "cells": [[0, 0], [0, 1], [0, 2]]}
            assert served.call("move", game=game, move=move)["view"]["solved"]
            assert is_running(worker)
        assert eventually(lambda: not is_running(worker))
        assert served.call("make", genre="evolomino", size=5)["view"]["width"] == 5


@sees_processes
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGKILL"])
def test_no_worker_outlives_the_server_and_stopping_is_quiet(name):
    with serving() as served, served.connect() as connection:
        connection.request("POST", "/api/make", SLOW, JSON)
        served.call("make", genre="evolomino", size=5)
        workers = served.workers()
        assert workers
        served.process.send_signal(getattr(signal, name))
        out, err = served.process.communicate(timeout=30)
        assert eventually(lambda: not any(map(is_running, workers)))
    assert (out, err.count("\n")) == ("", 1)
    assert served.process.returncode == (-signal.SIGKILL if name == "SIGKILL" else 0)
