"""Time laying out a book for KDP, with its hints and its cover, against making its puzzles.

python -m benchmarks.book

Layout is all but the generator and the start-up, and includes the wording of each hint.
The exit code is 1 if the layout takes more than a tenth of the time that the making does.
"""

import argparse
import sys
import tempfile
import time
from pathlib import Path
from unittest.mock import patch

from benchmarks.figures import duration, table
from omino.api.book import book as write_book
from omino.genres.parts.genre import Genre

MOST_OF_THE_MAKING = 0.1
SMALL_SIZES = {"fillomino_size": [6, 7, 8], "evolomino_size": 6}
OPTIONS = {
    "genre": ["fillomino", "evolomino"],
    "difficulty": ["easy", "medium"],
    "code": "harbour",
    "title": "Harbour Puzzles",
    "hints": True,
    "techniques": True,
    "printer": "kdp",
}


def timed_book(folder, **options):
    """The book, the CPU seconds in the generator, and those in everything else."""
    make, making = Genre.make, []

    def timed_make(*arguments):
        start = time.process_time()
        try:
            return make(*arguments)
        finally:
            making.append(time.process_time() - start)

    start = time.process_time()
    with patch.object(Genre, "make", timed_make):
        path, cover = folder / "book.pdf", folder / "cover.pdf"
        book = write_book(None, path, cover=cover, **OPTIONS, **options)
    return book, sum(making), time.process_time() - start - sum(making)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--count", type=int, default=120, help="puzzles in the book")
    parser.add_argument("--small", action="store_true", help="6 to 8 cells a side, not 10 and 7")
    parser.add_argument("--qr", action="store_true", help="with a QR code for each")
    parser.add_argument("--keep", type=Path, help="a folder to leave the two PDFs in")
    options = parser.parse_args()
    sizes = SMALL_SIZES if options.small else {}
    with tempfile.TemporaryDirectory() as folder:
        book, making, layout = timed_book(
            options.keep or Path(folder), count=options.count, qr=options.qr, **sizes
        )
    row = [book.puzzle_count, book.page_count, duration(making), duration(layout)]
    print(
        table(["Puzzles", "Pages", "Making", "Layout", "Ratio"], [[*row, f"{layout / making:.3f}"]])
    )
    return 0 if layout <= MOST_OF_THE_MAKING * making else 1


if __name__ == "__main__":
    sys.exit(main())
