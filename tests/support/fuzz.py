"""Damage sound inputs at random: reading them must raise nothing but `OminoError`.

Run a long share with `python -m tests.support.fuzz COUNT [SEED]`.
"""

import io
import json
import random
import sys
from collections import Counter
from pathlib import Path
from urllib.parse import quote

import omino
from omino.core.grid import Cell
from omino.formats.entry import BadEntry
from omino.formats.files import entries_in
from omino.formats.lines import Lines
from omino.formats.penpa import packing
from omino.formats.penpa.writer import ADDRESS, link_to
from omino.formats.readers import entries
from omino.formats.rows import rows_in_text, whole_text
from omino.formats.writers import NAMES
from omino.genres import genre_of
from tests.support import workbooks

_LINK = "https://puzz.link/p?fillomino/t/3/2/12i.g0"
_SAVED = "pzprv3\nfillomino\n2\n3\n1 2 .\n. . -\n. . 2\n3 .[2,,3,] .\nX 0\n0 -1\n1 1 1\n"
_RECORD = {"id": [1], "url": "evolmino/3/2/i97005", "position": ["o.o", "?.o"]}
_PENPA = [
    link_to(omino.parse(link), position, {"title": "A, b", "author": "Z"}, None)
    for link, position in [
        ("fillomino/t/3/2/12i.g0", {Cell(1, 0): 3}),
        ("evolmino/3/2/i97005", {Cell(0, 1): 0, Cell(0, 2): 1}),
    ]
]
# Damage to a link itself seldom gets past the unpacking, so its text is damaged too.
_UNPACKED = [packing.unpacked(link.split("&")[1][2:]) for link in _PENPA]
PUZZLES = [
    _PENPA[0],
    _LINK,
    "evolmino/5/5/001o00009f4476000d0m",
    f"Try [this]({_LINK}), or &lt;fillomino/3/1/a-10+100&gt;.",
    f"https://example.org/?to={quote(_LINK, safe='')}&a=1",
    "https://puzz.link/p?" + quote(_SAVED.replace("\n", "/")),
    _SAVED + 'info:{\n"a": 1\n}\n5x3:52d5b1a5b3',
    "pzprv3.1\nevolmino\n2\n3\n0 . .\n# . .\n2 2\n0 0\n0 0 0\n. + 0\n. . 0\n",
    "5x3:52d5b1a5b3",
    "2 3\n1 - 2\n3 - -\n\n2x2\n12 ?\n. 1",
    "Monday\n-----\n1.2\n...\n3..\n\n1.2\n...\n3..",
    'sep=;\nTitle;;\n;;\n"1";;2\n;;\n3.0;;',
    "3\t3\n1\t\t2\n\t\t\n3\t\t",
    "| 1 | | 2 |\n|---|---|---|\n| 3 | | |",
    "Evolomino 3x2\no> > .\n# . .",
    "Fillomino 2x1\n\n     1   2\n 1 | 2   . |\nLink: fillomino/2/1/2g",
    f"{json.dumps(_RECORD)}\n{json.dumps({'url': _LINK, 'position': [[1, 2, 2], [0, 3, 3]]})}",
    json.dumps([_RECORD, _RECORD], indent=1),
    (Path(__file__).parents[1] / "formats/filling_saves/solved.sav").read_text(),
    "begin\npuzzle fillomino\nrows 2\ncols 3\nproblem\n1 - 2\n3 - -\nmoves\nba,2;\nend",
    "type: fillomino\npuzzle:\n  grid: |\n    1.a\n    3..\n  replace: {a: 2}\nsolution: |\n  122",
    "grid = [\n [1, None, 2],\n [3, 0, '.'],\n]\n[1, 0],\n[0, 2],",
    "2\n3\n1,,2\n3,,",
    "puzzle trinudo\nsize 2\nbegin 1\nproblem\n1 -\n- -\nlines\n3 0\n0 0\nend",
    'id,url,title\n1,fillomino/4/1/3h1,"A,\nb"\n2,4x1:3b1,Fillomino (hard)',
    "Trinudo\n2 . 1\n3 . .\nSolution\n2 2 1\n3 3 3",
    "Hello\n> Try https://puzz.link/p?fillomino/4/\n> 1/3h1\nThanks",
]
ATTEMPTS = [
    (omino.parse(link), text)
    for link, text in [
        (_LINK, "Mine,,\n2,3,\n1,2,2\n3,,3"),
        (_LINK, "[[1, 2, 2], [3, 3, 0]]"),
        (_LINK, _SAVED),
        (_RECORD["url"], "o.o/#?o"),
        (_RECORD["url"], "o> > o\n# ? o"),
        (_LINK, "[1, 2, 2],\n[3, 3, 0],"),
    ]
]
_PIECES = [
    *"0123456789agzxXvo/?&.-+=%$*@#:;,|<>^_{}[]\"'\\ \t\n\r\0\x1b\x85\xa0²٣３İſ…\ufeff\udc80",
    *("\n\n", "v:", "%2F", "&#0;", "pzprv3", "fillomino", "Evolomino", "null", "1e999", "200"),
    "9" * 25,
]
_ENCODINGS = ["utf-8"] * 6 + ["utf-8-sig", "utf-16", "cp1252"]


def mutated(rng, text):
    for _ in range(rng.randint(1, 4)):
        start = rng.randint(0, len(text))
        end = start + rng.choice([0, 0, 1, 1, 1, 2, rng.randint(0, len(text))])
        other = rng.choice(PUZZLES)
        cut = rng.randrange(len(other))
        stand_ins = ["", text[start:end] * 2, other[cut : cut + rng.randint(1, 30)]]
        text = text[:start] + rng.choice(rng.choice([_PIECES, _PIECES, stand_ins])) + text[end:]
    return text


def saved(rng, text):
    data = bytearray(text.encode(rng.choice(_ENCODINGS), "replace"))
    if data and rng.random() < 0.1:
        data[rng.randrange(len(data))] = rng.randrange(256)
    return Lines.of_bytes(io.BufferedReader(io.BytesIO(data)))


def read_puzzles(rng, text):
    found = list(entries(saved(rng, text) if rng.random() < 0.5 else Lines.of_text(text)))
    assert found
    for entry in found:
        if isinstance(entry, BadEntry):
            raise entry.error
        # A damaged size can make a huge blank grid, which is slow to write and tells nothing new.
        if entry.puzzle.grid.area <= 100:
            if (name := rng.choice(NAMES)) == "penpa":  # With no answer check, which needs a proof.
                written = link_to(entry.puzzle, None, entry.fields, None)
            else:
                written = omino.write(entry.puzzle, name, position=entry.fields.get("position"))
            try:
                assert omino.parse(written) == entry.puzzle
            except omino.OminoError as error:
                raise AssertionError(f"cannot read back {written!r}") from error


def read_attempt(rng, puzzle, text):
    rows, _ = rows_in_text(puzzle, whole_text(saved(rng, text)))
    genre_of(puzzle).formats.read_rows(puzzle, rows)


def fuzz_workbooks(count, seed):
    """The same for workbooks, damaged in a cell, in the XML of a part, or in the packed bytes."""
    rng = random.Random(seed)
    rows = [[1, None, "?"], [3, ".", "=A1"]]
    tally = Counter()
    for _ in range(count):
        book = workbooks.book_of(rows, 3, 2, framed=rng.random() < 0.5, A1="3x2", D4=2)
        harm = rng.choice(["cell", "cell", "part", "bytes"])
        for _ in range(rng.randint(1, 3) if harm == "cell" else 0):
            text = "".join(filter(str.isprintable, mutated(rng, rng.choice(["1", "o>", _LINK]))))
            book.active.cell(rng.randint(1, 6), rng.randint(1, 6), text)
        parts = workbooks.parts_of(workbooks.saved(book))
        if harm == "part":
            name = rng.choice([*parts, *["xl/worksheets/sheet1.xml"] * 9])
            parts[name] = mutated(rng, parts[name].decode()).encode(errors="replace")
        data = bytearray(workbooks.packed(parts))
        if harm == "bytes":
            data[rng.randrange(len(data))] = rng.randrange(256)
        try:
            found = [entry for _, entry in entries_in(io.BufferedReader(io.BytesIO(data)))]
            tally["refused" if isinstance(found[0], BadEntry) else "read"] += 1
        except omino.OminoError:
            tally["refused"] += 1
    return tally


def fuzz(count, seed):
    """How many of the damaged inputs were read, and how many refused."""
    rng = random.Random(seed)
    tally = Counter()
    for _ in range(count):
        puzzle, sound = rng.choice(ATTEMPTS) if rng.random() < 0.15 else (None, rng.choice(PUZZLES))
        text = mutated(rng, sound)
        if rng.random() < 0.08 and not puzzle:
            text = f"{ADDRESS}#m=edit&p={packing.packed(mutated(rng, rng.choice(_UNPACKED)))}"
        try:
            read_attempt(rng, puzzle, text) if puzzle else read_puzzles(rng, text)
            tally["read"] += 1
        except omino.OminoError:
            tally["refused"] += 1
        except Exception as error:
            error.add_note(f"The input was {text!r}.")
            raise
    return tally


if __name__ == "__main__":
    count, seed = map(int, [*sys.argv[1:], "1"][:2])
    print(dict(fuzz(count, seed)), dict(fuzz_workbooks(count // 100, seed)))
