"""A tour of every call of the port, with the refusals that a player or a setter can meet."""

from tests.support.port import reply

STRIP = "fillomino/4/1/3h1"
CHAIN = "evolmino/4/1/003001"
_SNAKES = "snakepit/4/3/0332h0j0100i"
_DRAFTS = (
    STRIP,
    CHAIN,
    "fillomino/3/2/l",
    "fillomino/4/1/3h2",
    "fillomino/3/3/1h2g2i",
    "fillomino/v:all-even/4/1/3h1",
    _SNAKES,
)
_UNREADABLE = (
    "",
    "Dear Sir",
    "https://puzz.link/p?sudoku/4/4/h",
    "https://puzz.link/p?fillomino/4",
    "https://puzz.link/p?fillomino/4/4/3h",
    "https://puzz.link/p?fillomino/2/1/3h1zzz",
    "https://puzz.link/p?fillomino/4/1/3^1",
    "https://bit.ly/abc",
    "%PDF-1.4",
    "1 2\n3 4 5\n6 7",
)
_RECIPES = (
    ("fillomino", 101, {}),
    ("fillomino", [5, 4], {"symmetry": "quarter"}),
    ("fillomino", 4, {"max_region": 1}),
    ("fillomino", 4, {"max_region": "x"}),
    ("fillomino", 4, {"numbers": "3-1"}),
    ("fillomino", 4, {"numbers": "12", "max_region": 5}),
    ("fillomino", 6, {"numbers": "1"}),
    ("fillomino", 4, {"variant": "all-odd,all-even"}),
    ("fillomino", 5, {"variant": "all-even"}),
    ("fillomino", 4, {"minimal": True, "teach": "only exit"}),
    ("evolomino", 2, {}),
    ("evolomino", 4, {"arrows": 9}),
    ("evolomino", 4, {"max_block": 1}),
    ("evolomino", 6, {"theme": "solo", "arrows": 2}),
    ("evolomino", 6, {"theme": "giant", "max_block": 2}),
    ("evolomino", 6, {"theme": "pinwheel", "symmetry": "mirror"}),
    ("evolomino", 6, {"theme": "turn", "style": "quick"}),
)


class Tour:
    def __init__(self, lang):
        self.lang, self.replies = lang, []
        for part in (self._start, self._play, self._learn, self._set, self._print, self._fail):
            part()

    def ask(self, name, **request):
        self.replies.append((name, reply(name, lang=self.lang, **request)))
        return self.replies[-1][1]

    def _start(self):
        self.ask("about")
        for genre in ("evolomino", "fillomino"):
            self.ask("make", genre=genre, size=4, difficulty="easy", code="1")
        self.ask("make_ahead", genre="fillomino", size=3, difficulty="easy", code="1")
        self.ask("daily", genre="nonogram", date="2026-01-05")
        self.ask("open", text=f"{STRIP}\nfillomino/4/4/3h\n{CHAIN}")
        self.ask("open", text=f'{{"url": "{STRIP}", "position": [[1]]}}')

    def _play(self):
        for link, tools in (
            (STRIP, ("2", "3", "erase")),
            (_SNAKES, ("9",)),
            (CHAIN, ("square", "dot")),
        ):
            game = self.ask("open", text=link)["game"]
            game["about"] = self.ask("describe", game=game)["about"]
            self.ask("hint", game=game)
            self.ask("answer", game=game)
            self.ask("sheet", game=game, answer=True)
            self.ask("blank_sheet", game=game)
            cells = [[0, 1], [0, 2]]
            for move in (
                *({"kind": "stroke", "tool": tool, "cells": cells} for tool in tools),
                {"kind": "key", "key": "1", "cell": [0, 1], "pencil": True},
                {
                    "kind": "stroke",
                    "tool": "erase" if link == CHAIN else "border",
                    "edges": [cells],
                },
                {"kind": "undo"},
                {"kind": "redo"},
                {"kind": "restart"},
                {"kind": "rewind", "to": 1},
            ):
                game = self.ask("move", game=game, move=move, show={"check": True})["game"]
            self.ask("view", game=game, show={"selected": [0, 0], "marks": {"look": cells}})
            self.ask("hint", game=game)
            self.ask("load", game=game)

    def _learn(self):
        for course in self.ask("courses")["courses"]:
            genre = course["genre"]
            self.ask("rules", genre=genre)
            self.ask("variant_pages", genre=genre)
            lesson = {"genre": genre, "slug": course["lessons"][0]["slug"]}
            self.ask("lesson", **lesson, guess={"cell": [0, 0], "value": 1})
            self.ask("lesson", **lesson, help=2)
        for link in (STRIP, CHAIN, "fillomino/3/2/l", "fillomino/4/1/3h2"):
            self.ask("solution", text=link)
        self.ask("solution_step", url=STRIP, entries=[[0, 1, 3]], newly_set=[[0, 1]])

    def _set(self):
        for link in _DRAFTS:
            url = self.ask("draft", text=link)["url"]
            self.ask("draft", text=link, size={"width": 2, "height": 1})
            self.ask("review", url=url, seconds=20)
            self.ask("spares", url=url, seconds=20)
            self.ask("exports", url=url)
            self.ask("penpa", url=url, answer=True)
        self.ask("draft", text=_SNAKES, variants=[])
        self.ask("finish", url="fillomino/4/1/3h2", code="1")
        self.ask("finish", url=CHAIN, difficulty="hard", code="1")
        self.ask("edit", url=CHAIN, tool="arrow", cells=[[0, 0]])
        self.ask("edit", url=STRIP, tool="border", cells=[[0, 0]])
        self.ask("edit", url=STRIP, tool="number", cells=[[0, 1]], number=0)

    def _print(self):
        recipe = {"genre": "fillomino", "size": 4, "difficulty": "easy", "code": "1"}
        made = self.ask("worksheet_puzzle", **recipe, number=1, count=1)
        self.ask("worksheet_grids", url=made["url"], rows=made["rows"])
        self.ask("worksheet_order", url=made["url"])
        self.ask("worksheet_pages", puzzles=[made], per_page=1, settings="4×4", answers=True)

    def _fail(self):
        for text in _UNREADABLE:
            self.ask("open", text=text)
        for share in ("9/fillomino/4/1/3h1", "fillomino", "1/fillomino/4/4/3h"):
            self.ask("open", share=share)
        game = self.ask("open", text=STRIP)["game"]
        for save in ("{", {}, game | {"version": 9}, game | {"at": "0"}, game | {"entries": "?"}):
            self.ask("load", game=save)
        for genre, size, options in _RECIPES:
            self.ask("check_recipe", genre=genre, size=size, options=options)
        self.ask("make", genre="fillomino", size=[3, 1], difficulty="expert", code="1")
        self.ask("draft", genre="fillomino", size={"width": 0, "height": 4})
        self.ask("lesson", genre="fillomino", slug="1")
