"""Holding laid-out pages to their printer's rules, before anything is painted."""

from omino.books.layout.page import too_small
from omino.books.layout.pagination import Pagination
from omino.core.errors import OptionError


def require_enough_pages(layout: Pagination, cure: str = "more puzzles") -> None:
    printer, pages = layout.design.printer, len(layout.pages)
    if printer and pages < printer.fewest_pages:
        raise OptionError(
            f"{printer.name} prints no book of fewer than {printer.fewest_pages} pages, and this"
            f" one would have {pages}: use {cure}, or add pages with --hints or --techniques"
        )


def require_printable(layout: Pagination) -> None:
    """Every rule but the fewest pages, which stand-ins for given puzzles cannot foretell."""
    if not (printer := layout.design.printer):
        return
    if len(layout.pages) > printer.most_pages:
        raise OptionError(
            f"{printer.name} prints at most {printer.most_pages} pages at {printer.book}, and this"
            f" book would have {len(layout.pages)}: use fewer puzzles or a larger --per-page"
        )
    for number, page in enumerate(layout.pages, 1):
        for mark in page.marks:
            if fault := too_small(mark, printer.press):
                raise OptionError(
                    f"{printer.name} prints no type under {printer.press.type_size:g} pt, and on"
                    f" page {number} {fault}"
                )
