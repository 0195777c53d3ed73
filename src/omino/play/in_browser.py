"""What a Web Worker runs under Pyodide, in the site that `omino site` writes."""

import sys
import zipfile

from omino.play.port import call, warm_up

__all__ = ["call", "start", "warm_up"]

_LIBRARIES = "/native"


def start(solver_archive: str) -> None:
    """Make python-sat importable. Python imports no shared library from inside a zip file."""
    with zipfile.ZipFile(solver_archive) as archive:
        for name in archive.namelist():
            if name.endswith(".so"):
                archive.extract(name, _LIBRARIES)
    sys.path += [solver_archive, _LIBRARIES]
