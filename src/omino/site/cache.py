"""The user's cache folder. Whatever it lacks is made again, so a failure to keep is no error."""

import os
import sys
from contextlib import suppress
from pathlib import Path

from omino.site.runtime import PYODIDE


def cache_folder() -> Path:
    if chosen := os.environ.get("XDG_CACHE_HOME"):
        base = Path(chosen)
    elif sys.platform == "win32":
        base = Path(os.environ.get("LOCALAPPDATA") or Path.home() / "AppData" / "Local")
    else:
        base = Path.home() / ("Library/Caches" if sys.platform == "darwin" else ".cache")
    return base / "omino" / f"pyodide-{PYODIDE}"


def keep(name: str, content: bytes) -> None:
    """Another run may be reading, so a file appears whole or not at all."""
    folder = cache_folder()
    draft = folder / f".{os.urandom(6).hex()}.tmp"
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        try:
            draft.write_bytes(content)
            draft.replace(folder / name)
        finally:
            draft.unlink(missing_ok=True)
