"""Time laying out the README's book in this checkout and another, and measure its pages.

for grade in easy medium; do
  omino generate fillomino --difficulty $grade --count 60 --code harbour --format json
done > puzzles.jsonl
python -m benchmarks.book_layout ../older/src puzzles.jsonl

Both checkouts prove the same puzzles first, untimed. Layout is wording the hints, placing the
pages, holding them to KDP's rules and painting them. Times are CPU times. The exit code is 1 if
this checkout is the slower, or if a page after the front matter is less than half used.
"""

import argparse
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median

import pypdfium2
from PIL import ImageChops

from benchmarks.figures import duration, table
from benchmarks.other_release import OWN, environment, links_in

FRONT_PAGES = 4
# In points, from the top and the foot of a page: what a running head and a folio take.
HEAD, FOOT = 64, 60

_TIMER = """
import sys, time, omino
from omino.books.crux_hints import crux_hint
from omino.books.design import design_of
from omino.books.layout.pagination import lay_out
from omino.books.manuscript import Item
from omino.books.pdf import print_pages
from omino.books.preflight import require_printable
from omino.core.limit import Limit
from omino.walkthrough.solution import solution_of
design = design_of({"title": "Harbour Fillomino", "hints": True, "printer": "kdp"})
solved = [(one, solution_of(one, Limit())) for one in map(omino.parse, input().split())]
for path in sys.stdin:
    start = time.process_time()
    items = [
        Item(one, found.verdict.answers[0], found.grade, found.rating, crux_hint(one, found.trace))
        for one, found in solved
    ]
    layout = lay_out(design, items)
    require_printable(layout)
    with open(path.strip(), "wb") as stream:
        print_pages(layout, stream, "", lambda: None)
    print(time.process_time() - start, flush=True)
"""


def used_shares(path):
    """For each page, the share of its type area from the first ink to the last."""
    shares = []
    for page in pypdfium2.PdfDocument(path):
        image = page.render(scale=0.5, grayscale=True).to_pil()
        area = image.crop((0, HEAD // 2, image.width, image.height - FOOT // 2))
        _, top, _, bottom = ImageChops.invert(area).getbbox() or (0, 0, 0, 0)
        shares.append((bottom - top) / area.height)
    return shares


def timer(source, links):
    command, pipe = [sys.executable, "-c", _TIMER], subprocess.PIPE
    process = subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True, env=environment(source))
    print(*links, file=process.stdin, flush=True)
    return process


def timed(process, path):
    print(path, file=process.stdin, flush=True)
    return float(process.stdout.readline())


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("other", type=Path, help="the src folder of the other checkout")
    parser.add_argument("puzzles", type=Path, help="JSON Lines from `omino generate`")
    parser.add_argument("--rounds", type=int, default=5)
    options = parser.parse_args()
    links = links_in(options.puzzles)
    with (
        tempfile.TemporaryDirectory() as folder,
        timer(OWN, links) as own,
        timer(options.other, links) as other,
    ):
        paths = {own: Path(folder, "own.pdf"), other: Path(folder, "other.pdf")}
        rounds = [[timed(*one) for one in paths.items()] for _ in range(options.rounds)]
        shares = [used_shares(path) for path in paths.values()]
    times = [median(seconds) for seconds in zip(*rounds, strict=True)]
    least = [min(one[FRONT_PAGES:-1]) for one in shares]
    rows = [
        ["Layout, median", *map(duration, times), f"{times[0] / times[1]:.2f}"],
        ["Pages", *map(len, shares), ""],
        ["The least used page", *(f"{share:.0%}" for share in least), ""],
    ]
    print(table(["Measure", "This checkout", "The other", "Ratio"], rows))
    return 0 if times[0] <= times[1] and least[0] >= 0.5 else 1


if __name__ == "__main__":
    sys.exit(main())
