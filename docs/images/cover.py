"""Redraw the README's cover, from a book that it makes: python docs/images/cover.py"""

from pathlib import Path
from tempfile import TemporaryDirectory

import pypdfium2

import omino

if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        omino.book(
            None,
            Path(folder, "book.pdf"),
            genre=["fillomino", "evolomino"],
            difficulty=["easy", "medium"],
            size=7,
            count=120,
            per_page=1,
            code="harbour",
            title="Harbour Puzzles",
            author="Your Name",
            cover_style="mosaic",
            cover_colour="blue",
            cover=(cover := Path(folder, "cover.pdf")),
        )
        with pypdfium2.PdfDocument(cover) as pages:
            image = pages[0].render(scale=1.2).to_pil()
    image.convert("RGB").quantize(128).save(Path(__file__).with_name("cover.png"), optimize=True)
