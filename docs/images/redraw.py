"""Redraw the manual's puzzles and the looks of a cover: python docs/images/redraw.py"""

from pathlib import Path
from tempfile import TemporaryDirectory

import pypdfium2
from PIL import Image

import omino

# Made by `omino generate`, and kept as links so that no change to the generator alters them.
LINKS = (
    "https://puzz.link/p?evolmino/8/8/00060i00224013260006k0zg000r7775000k00zzg",
    "https://puzz.link/p?fillomino/8/8/4h42h34l2555h433v452h3445l44h35h4",
)
THEMES = {
    "chain": "evolmino/7/7/018000061i2362000z9c66c24500z9669",
    "giant": "evolmino/7/7/30j6cl204b0020l00zs6dzh666a",
    "turn": "evolmino/5/5/019i7660920d0lz5",
    "pinwheel": "evolmino/8/8/000400ii9282i9k00422o0kr86o6f7rz06o61",
    "solo": "evolmino/6/6/0009i00o200iq0f554zg52",
}
# Made by `omino compose`, from the drafts in docs/examples.
COMPOSED = {
    "heart": "https://puzz.link/p?fillomino/9/8/g54i46g1h6g5h17i3i63m4g4k1i7i4k1g1m3j",
    "heart-shape": (
        "https://puzz.link/p?fillomino/v:holes/11/10/04h000h10i4g0g6i6g5h1h5g4g3m1g4i6g5i503m4"
        "0002h5h4000001i400000005g5000000000500000"
    ),
    "2027": (
        "https://puzz.link/p?fillomino/17/7/x445g355g245g353j3g3g3i3i"
        "1h523g5g2g414i4h3i4g4g2k3h454g544g412i4x"
    ),
}
COVERS = {
    "mosaic": {"genre": "evolomino", "title": "Shape Shifters", "cover_colour": "blue"},
    "classic": {"genre": "fillomino", "title": "Fireside Fillomino", "cover_colour": "wine"},
    "modern": {"genre": ["fillomino", "evolomino"], "title": "Pure Logic", "cover_colour": "black"},
    "kiosk": {"genre": "fillomino", "title": "Number Patches", "cover_colour": "red"},
}


def pictures() -> dict[str, str]:
    drawn = {f"{name}.svg": omino.render(omino.parse(link)) for name, link in COMPOSED.items()}
    for puzzle in map(omino.parse, LINKS):
        drawn[f"{puzzle.genre}.svg"] = omino.render(puzzle)
        drawn[f"{puzzle.genre}-answer.svg"] = omino.render(puzzle, omino.solve(puzzle).answer)
    for theme, link in THEMES.items():
        puzzle = omino.parse(link)
        drawn[f"theme-{theme}.svg"] = omino.render(puzzle, omino.solve(puzzle).answer)
    return drawn


def cover_styles() -> Image.Image:
    """The front of each look, side by side."""
    width, height, gap = 288, 432, 12
    row = Image.new("RGB", (len(COVERS) * (width + gap) - gap, height), "white")
    shared = {
        "difficulty": ["easy", "medium"],
        "size": 5,
        "count": 60,
    }
    for place, (style, options) in enumerate(COVERS.items()):
        with TemporaryDirectory() as folder:
            book, cover = Path(folder, "book.pdf"), Path(folder, "cover.pdf")
            omino.book(
                None,
                book,
                cover=cover,
                cover_style=style,
                code=style,
                author="Your Name",
                large_print=style == "kiosk",
                **shared,
                **options,
            )
            with pypdfium2.PdfDocument(cover) as pages:
                trim = (pages[0].get_width() - 441, 9, 9, 9)
                front = pages[0].render(scale=2, crop=trim).to_pil()
        row.paste(front.resize((width, height), Image.Resampling.BOX), (place * (width + gap), 0))
    return row.quantize(128, Image.Quantize.FASTOCTREE)


if __name__ == "__main__":
    for name, text in pictures().items():
        Path(__file__).with_name(name).write_bytes(text.encode())
    cover_styles().save(Path(__file__).with_name("cover-styles.png"), optimize=True)
