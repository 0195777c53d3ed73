"""Putting a release in its folder. Only files that omino lists as its own are ever replaced."""

import json
import os
import re
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from omino.core.files import DRAFT_PREFIX, draft_folder
from omino.site.runtime import Files, SiteError

LIST = "omino-site.json"

_FORMAT = {"format": "omino-site", "version": 1}
# A fresh clone that is to be published holds these, and nothing that a site could disturb.
_HARMLESS = {".git", "CNAME", ".DS_Store"}
_PLAIN_PATH = re.compile(r"((app/[0-9a-f]+(/[a-z]+)*|engine)/)?\.?\w[\w.-]*")


class SiteListing(NamedTuple):
    """The last release, and all else that omino has left in the folder."""

    current: set[str]
    earlier: set[str]


def written_in(folder: Path) -> SiteListing:
    """Refuses a folder that is someone else's."""
    if not os.path.lexists(folder):
        return SiteListing(set(), set())
    if not folder.is_dir():
        raise SiteError(f"{folder} is not a folder")
    names = {path.name for path in folder.iterdir() if not path.name.startswith(DRAFT_PREFIX)}
    if LIST in names:
        return _read_list(folder / LIST)
    if others := sorted(names - _HARMLESS):
        raise SiteError(
            f"{folder} holds {others[0]}, and omino did not write it: name a new or empty folder"
        )
    return SiteListing(set(), set())


def write_site(folder: Path, files: Files) -> None:
    """However this ends, the folder's page names a release whose files are all there."""
    before = written_in(folder)
    own = before.current | before.earlier
    for name in files:
        _refuse_to_disturb(folder, name, is_own=name in own)
    # A page from a host's cache, or in an open tab, may still ask for the release before this one.
    kept = (before.earlier if before.current == set(files) else before.current) - set(files)
    # Earlier releases held python-sat's whole library under this name, which may not be published.
    kept = {name for name in kept if not name.endswith("-solver.zip")}
    is_new = not folder.exists()
    folder.mkdir(parents=True, exist_ok=True)
    try:
        with draft_folder(folder) as scratch:
            # All that can fill a disk is done before anything is replaced.
            steps = [
                (LIST, _list(SiteListing(before.current, (own | set(files)) - before.current))),
                *files.items(),
                (LIST, _list(SiteListing(set(files), kept))),
            ]
            drafts = [(scratch / str(place), name) for place, (name, _) in enumerate(steps)]
            for (draft, _), (_, content) in zip(drafts, steps, strict=True):
                draft.write_bytes(content)
            for draft, name in drafts[:-1]:
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                draft.replace(folder / name)
            for name in own - kept - set(files):
                _remove(folder, name)
            drafts[-1][0].replace(folder / LIST)
    except BaseException as error:
        if is_new:
            with suppress(OSError):
                folder.rmdir()
        if isinstance(error, OSError):
            error.filename = str(folder)
        raise


def _refuse_to_disturb(folder: Path, name: str, *, is_own: bool) -> None:
    path = folder / name
    if _is_behind_link(folder, name):
        raise SiteError(f"{path} lies behind a link, which omino does not follow: move that away")
    if os.path.lexists(path) and not (is_own and path.is_file()):
        raise SiteError(f"{path} is in the way, and omino did not write it: move it away")


def _is_behind_link(folder: Path, name: str) -> bool:
    return any((folder / parent).is_symlink() for parent in Path(name).parents[:-1])


def _remove(folder: Path, name: str) -> None:
    if not _is_behind_link(folder, name):
        with suppress(OSError):
            (folder / name).unlink()
            for parent in Path(name).parents[:-1]:
                (folder / parent).rmdir()


def _list(written: SiteListing) -> bytes:
    names = {part: sorted(paths) for part, paths in written._asdict().items()}
    return json.dumps({**_FORMAT, **names}, indent=1).encode() + b"\n"


def _read_list(path: Path) -> SiteListing:
    with suppress(ValueError, TypeError, KeyError, RecursionError, IsADirectoryError):
        listed = json.loads(path.read_bytes())
        written = SiteListing(set(listed["current"]), set(listed["earlier"]))
        is_plain = all(map(_PLAIN_PATH.fullmatch, written.current | written.earlier))
        if is_plain and listed.items() >= _FORMAT.items():
            return written
    raise SiteError(f"{path} is damaged, or from a newer omino: name a new or empty folder")
