"""Making a book with a cover, and reading that cover back."""

from itertools import permutations

import pdfplumber
import pypdfium2

import omino

BOTH = [
    "evolmino/6/6/i59000i0610091009z1f0006000bb15",
    "fillomino/6/6/g82h18g7j87g4h7g45j7g28h45g",
    "evolmino/5/5/001o00009f4476000d0m",
    "fillomino/4/1/3h1",
]
# Full strips take no time to prove, and at one to a page they make a book as thick as need be.
STRIPS = [
    f"fillomino/15/1/{''.join(str(size) * size for size in sizes)}"
    for sizes in permutations(range(1, 6))
    if sizes[0] < sizes[-1]
] + [
    f"fillomino/16/1/{''.join(str(size) * size for size in sizes)}"
    for sizes in permutations((1, 2, 3, 4, 6))
    if sizes[0] < sizes[-1]
]


def made(puzzles=BOTH, **options):
    """The book's page count, and its cover's page."""
    book = omino.book(puzzles, "book.pdf", cover="cover.pdf", **options)
    with pdfplumber.open("cover.pdf") as cover:
        (page,) = cover.pages
        assert page.chars
        return book.page_count, page


def picture():
    """At one pixel to a point."""
    with pypdfium2.PdfDocument("cover.pdf") as pages:
        return pages[0].render().to_pil().convert("RGB")


def squeezed(text):
    """Line breaks leave no space between a PDF's letters."""
    return "".join(text.split())


def text_between(page, left, right):
    return "".join(char["text"] for char in page.chars if left < char["matrix"][4] < right)
