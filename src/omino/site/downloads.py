"""Getting the runtime through the user's own npm and pip, which know their registries."""

import importlib.util
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from omino.site import runtime
from omino.site.cache import cache_folder, keep
from omino.site.runtime import Files, SiteError

_TIMEOUT_SECONDS = 900
_OTHER_WAY = "or give a runtime with --runtime DIR"
_NO_NETWORK = re.compile(
    "ENOTFOUND|EAI_AGAIN|ECONNRE|ETIMEDOUT|UNREACH|ENOTCACHED"
    "|NewConnectionError|ConnectTimeout|ReadTimeout|ProxyError|NameResolution"
)


def fetch_runtime(tell: Callable[[str], None]) -> Files:
    """From the cache, or else fetched and then cached."""
    files: dict[str, bytes] = {}
    for read, fetch in ((runtime.read_pyodide, _pyodide), (runtime.read_wheel, _wheel)):
        with suppress(SiteError, OSError):
            files |= read(cache_folder())
            continue
        with tempfile.TemporaryDirectory(prefix="omino-") as scratch:
            fetch(scratch, tell)
            files |= read(Path(scratch))
            for path in filter(Path.is_file, Path(scratch).iterdir()):
                keep(path.name, path.read_bytes())
    return files


def _pyodide(folder: str, tell: Callable[[str], None]) -> None:
    what = f"Pyodide {runtime.PYODIDE}"
    if (npm := shutil.which("npm")) is None:
        raise SiteError(f"npm is needed to get {what}: install Node.js, {_OTHER_WAY}")
    tell(f"Getting {what} with npm.")
    # By default, npm takes over a minute to give up on a network that is down.
    flags = ["--ignore-scripts", "--fetch-retries=1", "--fetch-retry-mintimeout=1000"]
    command = [npm, "pack", f"pyodide@{runtime.PYODIDE}", "--pack-destination", folder, *flags]
    _run("npm", what, command)


def _wheel(folder: str, tell: Callable[[str], None]) -> None:
    what = f"python-sat {runtime.PYTHON_SAT} for WebAssembly"
    # Environments that pipx or uv made have no pip of their own.
    if importlib.util.find_spec("pip"):
        pip = [sys.executable, "-P", "-m", "pip"]
    elif found := shutil.which("pip3") or shutil.which("pip"):
        pip = [found]
    else:
        raise SiteError(f"pip is needed to get {what}: install pip, {_OTHER_WAY}")
    tell(f"Getting {what} with pip.")
    wanted = f"python-sat=={runtime.PYTHON_SAT}"
    target = ["--platform", runtime.PLATFORM, "--python-version", runtime.PYTHON]
    flags = ["--no-deps", "--only-binary=:all:", "--disable-pip-version-check", "--retries=2"]
    _run("pip", what, [*pip, "download", wanted, "--dest", folder, *target, *flags])


def _run(tool: str, what: str, command: list[str]) -> None:
    try:
        done = subprocess.run(
            command,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=_TIMEOUT_SECONDS,
        )
    except subprocess.TimeoutExpired:
        why = f"it was not done after {_TIMEOUT_SECONDS // 60} minutes"
    except OSError as error:
        why = f"it does not start: {error.strerror}"
    else:
        if done.returncode == 0:
            return
        why = _reason(done.stderr) or f"it exited with {done.returncode}"
    raise SiteError(
        f"{tool} could not get {what} ({why}): check the network and {tool}'s set-up, {_OTHER_WAY}"
    )


def _reason(complaint: str) -> str:
    if _NO_NETWORK.search(complaint):
        return "its registry cannot be reached"
    errors = re.findall(r"^(?:npm (?:error|ERR!)|ERROR:) (.+)", complaint, re.M)
    return str(next(iter(errors or complaint.strip().splitlines()[-1:]), ""))[:200]
