"""What a Web Worker runs under Pyodide, in the site that `omino site` writes."""

import importlib
import io
import pkgutil
import sys
import traceback
import zipfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

from omino import genres
from omino.app import port
from omino.core.progress import paced, watched_by
from omino.languages.catalogue import use_parsed

_LIBRARIES = "/native"


class _LibraryUnpacker:
    """Python imports no shared library from inside a zip file, so it is unpacked when wanted."""

    def __init__(self, archive: str) -> None:
        self._archive = archive

    def find_spec(self, name: str, *_: object) -> None:
        if name == "pysolvers" and not Path(_LIBRARIES).exists():
            with zipfile.ZipFile(self._archive) as archive:
                archive.extractall(_LIBRARIES)
            sys.path.append(_LIBRARIES)


def start(solver_archive: str) -> None:
    """Import all that can go into a snapshot of memory, which a shared library cannot."""
    for module in pkgutil.walk_packages(genres.__path__, f"{genres.__name__}."):
        importlib.import_module(module.name)
    sys.meta_path.insert(0, _LibraryUnpacker(solver_archive))


def learn(archive: Any) -> None:
    """Takes the catalogues of a language, from an ArrayBuffer that holds a zip file."""
    with zipfile.ZipFile(io.BytesIO(archive.to_bytes())) as catalogues:
        use_parsed({code: catalogues.read(code) for code in catalogues.namelist()})


def load_solver() -> None:
    """The first proof would do this anyway. A worker for searches does it while it is idle."""
    importlib.import_module("omino.prover.budgets")


def call(name: str, request: str, tell: Callable[[str], object] = lambda _: None) -> str:
    """`tell` is given the call's progress."""
    try:
        with watched_by(paced(lambda progress: tell(port.progress_message(progress)))):
            return port.call(name, request)
    except Exception as error:
        traceback.print_exc()
        return port.crash_reply(request, error)
