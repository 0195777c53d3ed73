"""The looks that `--cover-style` names. Each sets the front, the spine and the back its own way."""

from collections.abc import Callable

from omino.books.cover.design import Cover
from omino.books.cover.looks.classic import Classic
from omino.books.cover.looks.kiosk import Kiosk
from omino.books.cover.looks.look import Look
from omino.books.cover.looks.modern import Modern
from omino.books.cover.looks.mosaic import Mosaic

LOOKS: dict[str, Callable[[Cover], Look]] = {
    "mosaic": Mosaic,
    "classic": Classic,
    "modern": Modern,
    "kiosk": Kiosk,
}
