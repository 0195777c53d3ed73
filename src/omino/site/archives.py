"""The zip files that Python imports from in the browser."""

import io
import zipfile
from pathlib import Path

import charset_normalizer
import yaml

from omino.site.runtime import SOLVER_LIBRARY, SOLVER_WHEEL, Files
from omino.site.solver.cut import minisat_alone

_PACKAGE = Path(__file__).resolve().parents[1]
_NOT_FOR_BROWSERS = (
    *("cli/", "site/", "formats/workbook/", "tasks/", "gym.py", "__main__.py"),
    # The app lays out worksheets, but no bound book and no newspaper's panel.
    *("books/cover/", "books/crux_hints.py", "books/layout/bound_book.py", "dailies/"),
)
_FOR_THE_PUZZLE_OF_THE_DAY = ("dailies/__init__.py", "dailies/week.py")


def archives(runtime: Files) -> Files:
    """omino is packed as it is installed, so the site runs the very code that wrote it."""
    own = _sources(_PACKAGE)
    # These libraries work as plain Python, so they are packed in the same way and need no download.
    for library in (charset_normalizer, yaml):
        own |= _sources(Path(str(library.__file__)).parent)
    solver = minisat_alone(unzipped(runtime[SOLVER_WHEEL])[SOLVER_LIBRARY])
    return {
        "stdlib.zip": runtime["python_stdlib.zip"],
        "minisat.zip": zipped({SOLVER_LIBRARY: solver}),
        "omino.zip": zipped(own),
    }


def _sources(package: Path) -> dict[str, bytes]:
    paths = {path.relative_to(package).as_posix(): path for path in package.rglob("*.py")}
    return {
        f"{package.name}/{name}": path.read_bytes()
        for name, path in paths.items()
        if name in _FOR_THE_PUZZLE_OF_THE_DAY or not name.startswith(_NOT_FOR_BROWSERS)
    }


def zipped(files: Files) -> bytes:
    """With no dates, so that the same files give the same bytes."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name], zipfile.ZIP_DEFLATED)
    return packed.getvalue()


def unzipped(packed: bytes) -> Files:
    with zipfile.ZipFile(io.BytesIO(packed)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}
