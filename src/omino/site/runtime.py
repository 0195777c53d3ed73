"""The pinned runtime: Pyodide, and python-sat's wheel for it."""

import hashlib
import tarfile
import zlib
from collections.abc import Mapping
from pathlib import Path

from omino.core.errors import OminoError

# Pyodide fixes the Python and the platform, and a wheel with C in it must be built for both.
PYODIDE = "314.0.8"
PYTHON = "3.14"
PLATFORM = "pyemscripten_2026_0_wasm32"
PYTHON_SAT = "1.9.dev27"

TARBALL = f"pyodide-{PYODIDE}.tgz"
SOLVER_WHEEL = f"python_sat-{PYTHON_SAT}-cp314-cp314-{PLATFORM}.whl"
SOLVER_LIBRARY = "pysolvers.cpython-314-wasm32-emscripten.so"

_PYODIDE_FILES = {
    "pyodide.mjs": "1bb8cc14f9405aaa7cd4e00c12edd0a8539de9cc026618d6ee5a9663f367dc70",
    "pyodide.asm.mjs": "22514b8be6980e28a02c8b1d6387ce8dfe666fc4edf8d547cff5dce29ff4d972",
    "pyodide.asm.wasm": "e14d49ceca9b4a0e274ea918f3a898de2d3880b6e5573a6cfe1a2267ecc70329",
    "python_stdlib.zip": "2bd3394a145bfbbe5bbc9d9d6ab9136abbb986c6fef6c142b3a2962227aa5c28",
    "pyodide-lock.json": "5dc2fc119108bc148c7457dc86e7675b5c87e1cafd420b9c34c1eaef7b36c010",
}
_WHEEL = {
    SOLVER_WHEEL: "839eb452b1793d37fa70292297cfec7b8783d04e1bc5ccf06428e4a83b98a0cb",
}

Files = Mapping[str, bytes]


class SiteError(OminoError):
    """The site cannot be written as it was asked for."""


def read_runtime(folder: Path) -> Files:
    """Every file of the runtime, each checked against its SHA-256."""
    if not folder.is_dir():
        raise SiteError(f"there is no folder {folder} to take the runtime from")
    return {**read_pyodide(folder), **read_wheel(folder)}


def read_pyodide(folder: Path) -> Files:
    """As `npm pack` or `npm install` leaves it, or unpacked in the folder itself."""
    wanted = f"Pyodide {PYODIDE}"
    if (folder / TARBALL).exists():
        return _checked(_unpacked(folder / TARBALL), _PYODIDE_FILES, folder / TARBALL, wanted)
    for place in (folder, folder / "node_modules" / "pyodide"):
        if found := _present(place, _PYODIDE_FILES):
            return _checked(found, _PYODIDE_FILES, place, wanted)
    raise SiteError(f"{folder} lacks {TARBALL}, which 'npm pack pyodide@{PYODIDE}' gets")


def read_wheel(folder: Path) -> Files:
    return _checked(_present(folder, _WHEEL), _WHEEL, folder, "the published wheel")


def _present(folder: Path, names: Mapping[str, str]) -> Files:
    try:
        return {name: (folder / name).read_bytes() for name in names if (folder / name).is_file()}
    except OSError as error:
        raise SiteError(f"cannot read {error.filename}: {error.strerror}") from None


def _unpacked(tarball: Path) -> Files:
    found = {}
    try:
        with tarfile.open(tarball, "r:gz") as archive:
            for member in archive:
                name = member.name.removeprefix("package/")
                if name in _PYODIDE_FILES and member.isfile():
                    stream = archive.extractfile(member)
                    found[name] = stream.read() if stream else b""
    except (OSError, EOFError, tarfile.TarError, zlib.error):
        raise SiteError(f"cannot read {tarball}: it is not a whole npm package") from None
    return found


def _checked(found: Files, digests: Mapping[str, str], place: Path, wanted: str) -> Files:
    for name, digest in digests.items():
        if name not in found:
            raise SiteError(f"{place} lacks {name}, which is part of the runtime")
        if hashlib.sha256(found[name]).hexdigest() != digest:
            raise SiteError(f"{name} in {place} is damaged, or is not from {wanted}")
    return found
