"""With MiniSat alone, a site makes and proves both genres within its limits.

`test_other_browsers.py` asks the same of Firefox and WebKit.
"""

import omino
from omino.genres import GENRES
from tests.browser.player import Player
from tests.site.other_solvers import traces
from tests.site.test_site import held

# Its proof takes over a minute.
_HARD = "fillomino/10/10/h-1di-1bl-1cg-1ch-1dnd-1ds-1bzzo-1cm"
_NO_ANSWER = "fillomino/4/4/11s3"


def makes_and_proves(call):
    for genre in GENRES:
        order = {"size": 6, "difficulty": "medium", "code": "alone"}
        url = call("make", genre=genre.name, **order)["view"]["url"]
        assert url == omino.generate(genre.name, **order).puzzle.url
        assert call("review", url=url, seconds=100)["status"] == "unique"
    for url, status in (("fillomino/4/4/j123j1j", "multiple"), (_NO_ANSWER, "none")):
        assert call("review", url=url, seconds=100)["status"] == status
    assert call("review", url=_HARD, seconds=1)["status"] == "unknown"


def test_the_site_that_is_visited_holds_no_other_solver(site):
    assert not traces(held(site))


def test_in_chromium(page):
    page.goto("#/")
    makes_and_proves(Player(page).call)
