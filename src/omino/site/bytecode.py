"""Compiling ahead of time, which halves the time that Python takes to start in a browser.

Bytecode is tied to its interpreter, so Node.js runs the site's own Pyodide to make it.
"""

import hashlib
import shutil
import subprocess
import tempfile
import zipfile
import zlib
from contextlib import suppress
from pathlib import Path

from omino.languages.catalogue import ENGLISH
from omino.site.archives import unzipped, zipped
from omino.site.cache import cache_folder, keep
from omino.site.language_files import parsed_catalogues
from omino.site.runtime import Files

_SCRIPT = Path(__file__).with_name("compile.mjs")
_CACHED = "bytecode.zip"
_TIMEOUT_SECONDS = 600


def compiled(archives: Files, runtime: Files) -> Files | None:
    """The archives with bytecode for each module that omino uses. None if Node.js cannot do it."""
    digests = (hashlib.sha256(file).digest() for file in (_SCRIPT.read_bytes(), *archives.values()))
    source = b"".join(digests)
    with suppress(OSError, KeyError, zipfile.BadZipFile, zlib.error):
        cached = unzipped((cache_folder() / _CACHED).read_bytes())
        if cached["source"] == source:
            return {name: cached[name] for name in archives}
    made = _compile(archives, runtime)
    if made:
        keep(_CACHED, zipped({"source": source, **made}))
    return made


def _compile(archives: Files, runtime: Files) -> Files | None:
    if (node := shutil.which("node")) is None:
        return None
    with tempfile.TemporaryDirectory(prefix="omino-") as scratch:
        folder = Path(scratch)
        for name, content in {**runtime, **archives}.items():
            (folder / name).write_bytes(content)
        (folder / "language.bin").write_bytes(parsed_catalogues(ENGLISH))
        try:
            subprocess.run(
                [node, _SCRIPT, folder],
                stdin=subprocess.DEVNULL,
                capture_output=True,
                timeout=_TIMEOUT_SECONDS,
                check=True,
            )
            return {name: _merged(archives[name], folder / "out" / name) for name in archives}
        except (OSError, subprocess.SubprocessError):
            return None


def _merged(archive: bytes, folder: Path) -> bytes:
    files = dict(unzipped(archive))
    for path in folder.rglob("*.pyc"):
        name = path.relative_to(folder).as_posix()
        del files[name.removesuffix("c")]
        files[name] = path.read_bytes()
    return zipped(files)
