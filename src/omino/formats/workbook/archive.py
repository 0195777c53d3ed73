"""Unpacking a workbook within limits, before a parser sees any of it."""

import io
import re
import zipfile

from omino.core.errors import FormatError

MOST_CELLS = 2_000_000
TOO_MANY_CELLS = f"the workbook spans more than the limit of {MOST_CELLS:,} cells"

_LARGEST_FILE = 20 * 2**20
_LARGEST_UNPACKED = 10 * 2**20
_MOST_PARTS = 5000
# A parser needs some hundreds of bytes for a tag of four.
_MOST_TAGS = 500_000
_PART_MARK = b"PK\x01\x02"
# A spreadsheet saves each cell that has a format, even an empty one. Those cost little to read.
_EMPTY_CELL = re.compile(rb'<(\w{1,9}:|)c r="\w++"(?: [st]="\w{1,9}"){1,2} ?(?:/>|></\1c>)')
_STRICT = b"http://purl.oclc.org/ooxml/"


def checked(stream: io.BufferedReader) -> io.BytesIO:
    """The workbook packed anew, without its pictures, so that its stated sizes are true."""
    data = stream.read(_LARGEST_FILE + 1)
    if len(data) > _LARGEST_FILE:
        raise FormatError("the workbook is past the limit of 20 MB")
    if data.count(_PART_MARK) > _MOST_PARTS:
        raise FormatError(f"the workbook has more parts than the limit of {_MOST_PARTS}")
    packed = io.BytesIO()
    size = tags = cells = 0
    with (
        zipfile.ZipFile(io.BytesIO(data)) as given,
        zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as kept,
    ):
        for name in dict.fromkeys(given.namelist()):
            if not name.lower().endswith((".xml", ".rels")):
                continue
            part = _unpacked(given, name)
            rest, empty = _EMPTY_CELL.subn(b"", part)
            size, tags, cells = size + len(rest), tags + rest.count(b"<"), cells + empty
            if max(size, len(part)) > _LARGEST_UNPACKED:
                raise FormatError("the workbook unpacks past the limit of 10 MB")
            if tags > _MOST_TAGS:
                raise FormatError(f"the workbook unpacks past the limit of {_MOST_TAGS:,} XML tags")
            if cells > MOST_CELLS:
                raise FormatError(TOO_MANY_CELLS)
            if b"<!DOCTYPE" in part.replace(b"\0", b""):
                raise FormatError("the workbook has a DOCTYPE, which could unpack past any limit")
            if name.endswith(".rels") and b'Type="' + _STRICT in part:
                raise FormatError(
                    "this workbook is Strict Open XML: save it as an ordinary Excel workbook, .xlsx"
                )
            kept.writestr(name, part)
    return packed


def _unpacked(archive: zipfile.ZipFile, name: str) -> bytes:
    # Python unpacks the other methods whole, however little is asked for.
    if archive.getinfo(name).compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise zipfile.BadZipFile
    with archive.open(name) as part:
        return part.read(_LARGEST_UNPACKED + 1)
