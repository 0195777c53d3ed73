"""What openpyxl's parsers find on each sheet.

Its `load_workbook` either makes every cell of a merged range, however large, or else leaves out
merged ranges, hyperlinks and hidden rows. It also gives a formula or its result, but never both.
"""

import datetime
import io
import re
from collections.abc import Iterator
from functools import cache, partial
from typing import Any

from openpyxl.packaging.relationship import get_dependents, get_rels_path
from openpyxl.reader.excel import ExcelReader
from openpyxl.styles.colors import COLOR_INDEX
from openpyxl.styles.stylesheet import apply_stylesheet
from openpyxl.utils import range_boundaries
from openpyxl.worksheet._reader import FORMULA_TAG, VALUE_TAG, WorkSheetParser

from omino.core.errors import FormatError
from omino.core.grid import Cell
from omino.formats.lines import LONGEST_TEXT, TOO_LONG
from omino.formats.workbook.archive import MOST_CELLS, TOO_MANY_CELLS
from omino.formats.workbook.box import Box
from omino.formats.workbook.sheet import UNSAVED_FORMULA, Sheet, Style

_MOST_COLUMNS = 16_384
_SIDES = ("top", "left", "bottom", "right")
# A library that works out no formula asks the spreadsheet to, and may save 0 for each result.
_UNCALCULATED = re.compile(rb"""fullCalcOnLoad=["'](1|true)|calcOnSave=["'](0|false)""")
_TERM = r'"((?:[^"]|"")*+)"|\$?([A-Z]{1,3})\$?(\d{1,7})'
_HYPERLINK = re.compile(rf"=\s*HYPERLINK\(((?:\s*+(?:{_TERM})\s*+&?)++)[,;)]", re.I)


class _Parser(WorkSheetParser):  # type: ignore[misc]
    def parse_cell(self, element: Any) -> Any:
        cell = super().parse_cell(element)
        if len(element) and element.find(FORMULA_TAG) is not None:
            cell["formula"] = str(self.parse_formula(element))
            # A result that is the empty text is saved, but comes out as None too.
            if element.get("t") == "str" and element.find(VALUE_TAG) is not None:
                cell["value"] = cell["value"] or ""
        return cell


def parsed_sheets(packed: io.BytesIO) -> Iterator[Sheet]:
    book = ExcelReader(packed, keep_links=False)
    book.read_manifest()
    book.read_strings()
    book.read_workbook()
    apply_stylesheet(book.archive, book.wb)
    style_of = cache(partial(_style, book.wb))
    is_uncalculated = _UNCALCULATED.search(book.archive.read(book.parser.workbook_part_name))
    span, parts = 0, set()
    for listed, relation in book.parser.find_sheets():
        if listed.state not in (None, "visible") or not relation.Type.endswith("/worksheet"):
            continue
        if (part := relation.target) in parts:
            raise ValueError  # One part under many names would get round the limits.
        parts.add(part)
        *_, width, height = _Parser(book.archive.open(part), []).parse_dimensions() or (0, 0)
        sheet = Sheet(listed.name, Cell(height or 0, width or 0))
        parser = _Parser(
            book.archive.open(part), book.shared_strings, True, book.wb.epoch, book.wb._date_formats
        )
        formulas, size = {}, 0
        for _, row in parser.parse():
            if (span := span + 1 + (row[-1]["column"] if row else 0)) > MOST_CELLS:
                raise FormatError(TOO_MANY_CELLS)
            for cell in row:
                place, value = Cell(cell["row"] - 1, cell["column"] - 1), cell["value"]
                if "formula" in cell:
                    formulas[place] = cell["formula"]
                    if value is None or (value == 0 and is_uncalculated):
                        value = UNSAVED_FORMULA
                if value is not None and (text := _text(value)):
                    sheet.texts[place] = text
                    size += len(text)
                if size > LONGEST_TEXT:
                    raise FormatError(f"sheet {sheet.name!r:.40}: {TOO_LONG}")
                if style := style_of(cell["style_id"] or 0):
                    sheet.styles[place] = style
        _note_layout(sheet, parser)
        sheet.targets = _targets(parser, book, part) | _formula_targets(sheet, formulas)
        yield sheet


def _text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    if isinstance(value, datetime.datetime) and value.time() == datetime.time():
        value = value.date()
    return str(value).rstrip()


def _style(book: Any, number: int) -> Style | None:
    ids = book._cell_styles[number]
    border, fill = book._borders[ids.borderId], book._fills[ids.fillId]
    sides = {name: side.style for name in _SIDES if (side := getattr(border, name)) and side.style}
    if not getattr(fill, "patternType", None):
        return Style(sides) if sides else None
    colour = fill.fgColor
    return Style(
        sides, f"{colour.value} {colour.tint}", fill.patternType == "solid" and _is_dark(colour)
    )


def _is_dark(colour: Any) -> bool:
    """Whether it is black or a dark grey. A theme's first two colours are its white and black."""
    if colour.type == "theme":
        return bool({0: colour.tint < -0.49, 1: colour.tint < 0.51}.get(colour.value))
    rgb = dict(enumerate(COLOR_INDEX)).get(colour.value, colour.value)
    if not isinstance(rgb, str):
        return False
    shades = bytes.fromhex(rgb[-6:])
    return max(shades) <= 128 and max(shades) - min(shades) < 32


def _note_layout(sheet: Sheet, parser: _Parser) -> None:
    merged = parser.merged_cells.mergeCell if parser.merged_cells else ()
    sheet.merged = [box for one in merged if (box := _box(one.ref)).first != box.last]
    sheet.hidden_rows = {
        int(number) - 1 for number, row in parser.row_dimensions.items() if _is_hidden(row, "ht")
    }
    hidden = bytearray(_MOST_COLUMNS)
    for run in parser.column_dimensions.values():
        start, stop = int(run["min"]) - 1, min(int(run.get("max", run["min"])), _MOST_COLUMNS)
        hidden[start:stop] = bytes([_is_hidden(run, "width")]) * (stop - start)
    sheet.hidden_cols = {found.start() for found in re.finditer(b"\1", hidden)}


def _is_hidden(line: dict[str, str], thickness: str) -> bool:
    return line.get("hidden") in ("1", "true") or not float(line.get(thickness, 1))


def _targets(parser: _Parser, book: Any, part: str) -> dict[Cell, str]:
    if not (links := [link for link in parser.hyperlinks.hyperlink if link.id]):
        return {}
    targets = {one.Id: one.Target for one in get_dependents(book.archive, get_rels_path(part))}
    if sum(len(targets[link.id]) for link in links) > 10 * LONGEST_TEXT:
        raise FormatError("the workbook unpacks past the limit of 10 MB")
    # Excel keeps what follows a # apart, and that is all of a Penpa+ link's puzzle.
    return {
        _box(link.ref).first: "#".join(filter(None, (targets[link.id], link.location)))
        for link in links
    }


def _formula_targets(sheet: Sheet, formulas: dict[Cell, str]) -> dict[Cell, str]:
    """The address in HYPERLINK() may join texts and the sheet's own cells with &."""
    targets, size = {}, 0
    for place, formula in formulas.items():
        if found := _HYPERLINK.match(formula):
            terms = [
                sheet.texts.get(_box(col + row).first, "") if col else text.replace('""', '"')
                for text, col, row in re.findall(_TERM, found[1], re.I)
            ]
            if (size := size + sum(map(len, terms))) > LONGEST_TEXT:
                raise FormatError(f"sheet {sheet.name!r:.40}: {TOO_LONG}")
            targets[place] = "".join(terms)
        elif "HYPERLINK(" in formula.upper():
            targets[place] = formula
    return targets


def _box(name: str) -> Box:
    left, top, right, bottom = range_boundaries(name)
    return Box(range(top - 1, bottom), range(left - 1, right))
