"""The sheets of a workbook, or one line on why it has none."""

import io
import warnings

from omino.core.errors import FormatError
from omino.formats.workbook import archive
from omino.formats.workbook.sheet import Sheet


def sheets_in(stream: io.BufferedReader) -> list[Sheet]:
    """The sheets that are neither hidden nor empty."""
    try:
        packed = archive.checked(stream)
        # The import of openpyxl is slow, and a refusal should not wait for it.
        from omino.formats.workbook.parser import parsed_sheets

        with warnings.catch_warnings(action="ignore"):
            return [sheet for sheet in parsed_sheets(packed) if sheet.texts or sheet.targets]
    except (FormatError, MemoryError):
        raise
    # For a damaged file, zipfile and openpyxl raise errors of a dozen kinds.
    except Exception:
        raise FormatError(
            "this is damaged, or is no .xlsx workbook: if it is a spreadsheet, save it as CSV"
        ) from None
