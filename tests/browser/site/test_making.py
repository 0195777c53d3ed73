"""Puzzles are made in the browser as on the command line, and nothing about them leaves it."""

import json
import re

from playwright.sync_api import expect

import omino
from omino.core.grade import TIERS
from omino.genres import GENRES
from tests.browser.player import Player
from tests.browser.site.visiting import SUB_PATH, expect_ready, expect_stored, make, solve
from tests.support.command import run

# Its é is two code points here, and one once it is normalised.
CODE = "cafe\u0301"


def test_a_code_gives_the_same_puzzle_as_on_the_command_line(page):
    page.goto("#/")
    player = Player(page)
    for genre in GENRES:
        # A small designed puzzle is slow to make at the top grade, so that one is quick.
        for grade, style in zip(TIERS, ["designed"] * 3 + ["quick"], strict=True):
            order = {"size": 5, "difficulty": grade, "code": CODE, "options": {"style": style}}
            made = player.call("make", genre=genre.name, **order)
            options = ["--size", "5", "--difficulty", grade, "--code", CODE, "--format", "json"]
            record = json.loads(run("generate", genre.name, "--style", style, *options).out)
            view = made["view"]
            assert (view["url"], view["code"], view["grade"]) == (record["url"], "café", grade)

    # With no code, the browser's secure generator decides: the same bytes give the same code.
    def drawn():
        return player.call("make", genre="fillomino", size=4)["view"]["code"]

    assert drawn() != drawn()
    for worker in page.workers:
        worker.evaluate("() => { crypto.getRandomValues = (bytes) => bytes.fill(0) }")
    assert drawn() == drawn()

    # A search leaves moves alone.
    game = player.call("open", text="fillomino/4/1/3h1")["game"]
    page.goto("#/")
    for option in ("Other", "Expert"):
        page.get_by_role("radio", name=option).check()
    for side in ("Width", "Height"):
        page.get_by_label(side).fill("100")
    player.press("Make a puzzle")
    move = {"kind": "key", "key": "3", "cell": [0, 1]}
    assert player.call("move", game=game, move=move)["game"]["entries"] == "v1=3"
    expect(page.get_by_role("dialog")).to_be_visible()


def test_every_request_is_a_plain_get_for_one_of_the_sites_own_files(
    new_page, host, address, tmp_path
):
    page = new_page(permissions=["clipboard-read", "clipboard-write"])
    requests, sockets, secrets = [], [], []
    page.context.on("request", lambda request: requests.append(request))
    page.on("websocket", lambda socket: sockets.append(socket))
    page.goto("./")
    player = Player(page)
    expect_ready(page)
    expect_stored(page)
    for genre in GENRES:
        link = make(player, genre.name, "hush-hush")
        made = omino.generate(genre.name, size=5, difficulty="easy", code="hush-hush")
        secrets += ["hush", link.split("/")[-1], "".join(map(str, made.answer[0]))]
        player.keys("h")
        player.read_on()
        player.hint_panel.get_by_role("button", name=re.compile("^(Enter|Mark) it$")).click()
        player.choose("Share")
        player.press("Copy the link")
        expect(player.button("Copied")).to_be_visible()
        shared = page.evaluate("navigator.clipboard.readText()")
        player.keys("Escape")
        player.choose("Restart")
        player.settle()
        page.get_by_role("grid").focus()
        solve(player, made.answer)
    page.goto("#/")
    expect(page.locator("footer")).to_contain_text("no analytics and no cookie")
    assert page.context.cookies() == []

    friend = new_page()
    friend.context.on("request", lambda request: requests.append(request))
    friend.goto(shared)
    expect(friend.get_by_role("gridcell")).to_have_count(25)

    folder = tmp_path / SUB_PATH
    own = {"", *(path.relative_to(folder).as_posix() for path in folder.rglob("*.*"))}
    # What the browser says that it sent, to any host.
    assert {request.url for request in requests} <= {address + path for path in own}
    assert {(request.method, request.post_data) for request in requests} == {("GET", None)}
    assert not sockets
    assert any(request.service_worker for request in requests)
    # Only a worker imports this as a script.
    assert any(r.url.endswith("-loader.js") and r.resource_type == "script" for r in requests)
    # What the host heard.
    assert {asked.path for asked in host.asked} <= {f"/{SUB_PATH}{path}" for path in own}
    assert {asked.method for asked in host.asked} == {"GET"}
    for asked in host.asked:
        assert not {"Cookie", "Content-Length"} & set(asked.headers)
        heard = re.sub(r"127\.0\.0\.1:\d+", "", " ".join(asked.headers.values()))
        assert not [secret for secret in secrets if secret in heard and secret.strip(".")]
