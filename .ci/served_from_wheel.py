"""Run with the Python that has the wheel: `omino play` serves the whole app, and makes a puzzle."""

import json
import re
import subprocess
import sysconfig
from pathlib import Path
from urllib.request import ProxyHandler, Request, build_opener

STATIC = Path(__file__).resolve().parents[1] / "src" / "omino" / "app" / "static"
COMMAND = [Path(sysconfig.get_path("scripts")) / "omino", "play", "--port", "0", "--no-browser"]


def fetched(url, request=None):
    body = None if request is None else json.dumps(request).encode()
    asked = Request(url, body, {"Content-Type": "application/json"})
    with build_opener(ProxyHandler({})).open(asked, timeout=60) as reply:
        return reply.read()


with subprocess.Popen(COMMAND, stdout=subprocess.PIPE, encoding="utf-8") as server:
    try:
        address = re.search(r"http://\S+", server.stdout.readline()).group()
        # The server tells the page which languages it has.
        page = fetched(address)
        assert b'id="early-words"' in page and page == fetched(f"{address}index.html")
        for code in ("en", "de", "ja"):
            assert json.loads(fetched(f"{address}languages/{code}.json"))["messages"], code
        for file in filter(Path.is_file, STATIC.rglob("*")):
            name = file.relative_to(STATIC).as_posix()
            assert name == "index.html" or fetched(address + name) == file.read_bytes(), name
        for genre in ("evolomino", "fillomino"):
            made = json.loads(fetched(f"{address}api/make", {"genre": genre, "size": 5}))
            assert "view" in made, made
    finally:
        server.terminate()
