"""QR codes, as vectors."""

import math
from itertools import groupby
from typing import TYPE_CHECKING

from omino.books.layout.paper import MM
from omino.core.grid import Grid

if TYPE_CHECKING:
    from reportlab.pdfgen.canvas import Canvas

# What the largest code holds at error level M.
LONGEST_LINK = 2331

_MODULE = 0.4 * MM
_SMALLEST_SIDE = 16 * MM
# White around a code. A reader needs four modules, and short links have the largest modules.
QUIET = 4 * _SMALLEST_SIDE / 25


def side_for(link: str, grid: Grid) -> float:
    """How large a link's code is printed, or 0 if there is no link or it is too long for one."""
    if not 0 < len(link) <= LONGEST_LINK:
        return 0
    # Sized for the grid where that is enough, so that the codes on a page match.
    before_puzzle = max(link.find("#"), 0)
    length = min(LONGEST_LINK, max(len(link), 40 + before_puzzle + 0.8 * grid.area))
    modules = 6 + 3.6 * math.sqrt(length)
    return max(_SMALLEST_SIDE, modules * _MODULE)


def paint(canvas: "Canvas", link: str, x: float, top: float, side: float) -> None:
    from reportlab.graphics.barcode.qrencoder import QRCode, QRErrorCorrectLevel

    code = QRCode(None, QRErrorCorrectLevel.M)
    code.addData(link)
    code.make()
    module = side / code.getModuleCount()
    canvas.saveState()
    canvas.transform(module, 0, 0, -module, x, top)
    path = canvas.beginPath()
    for row, modules in enumerate(code.modules):
        col = 0
        for is_dark, run in groupby(modules, bool):
            length = len(list(run))
            if is_dark:
                path.rect(col, row, length, 1)
            col += length
    canvas.drawPath(path, stroke=0, fill=1)
    canvas.restoreState()
