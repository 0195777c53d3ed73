"""Putting a release in its folder. Only omino's own files are replaced, and only if unedited."""

import os
import re
from collections.abc import Iterable
from pathlib import Path

from omino.core.files import DRAFT_PREFIX, changing_together
from omino.core.folders import held_folder, remove_if_empty
from omino.languages.catalogue import ENGLISH
from omino.site.hashes import hash_of
from omino.site.listing import LIST, SiteListing, read_listing
from omino.site.release import COLLECTION
from omino.site.runtime import Files, SiteError

__all__ = ["LIST", "collections_in", "holds_codes", "write_site", "written_in"]

# A fresh clone that is to be published holds these, and nothing that a site could disturb.
_HARMLESS = {".git", "CNAME", ".DS_Store"}
_CODE = re.compile(rb'(?<!\\)"code":\s*"')


def written_in(folder: Path) -> SiteListing:
    """Refuses a folder that is someone else's, or in which an edit would be lost."""
    if not os.path.lexists(folder):
        return SiteListing(set(), set(), {})
    if not folder.is_dir():
        raise SiteError(f"{folder} is not a folder")
    names = {path.name for path in folder.iterdir() if not path.name.startswith(DRAFT_PREFIX)}
    if LIST not in names:
        if others := sorted(names - _HARMLESS):
            raise SiteError(
                f"{folder} holds {others[0]}, and omino did not write it:"
                " name a new or empty folder"
            )
        return SiteListing(set(), set(), {})
    listing = read_listing(folder)
    for name in sorted(listing.current | listing.earlier):
        if (path := folder / name).is_file() and listing.is_edited(name, path.read_bytes()):
            raise SiteError(
                f"{path} was edited since omino wrote it, and the edit would be lost:"
                " move it out of the folder, and run this again"
            )
    return listing


def collections_in(names: Iterable[str]) -> list[str]:
    return sorted(name for name in names if Path(name).name == COLLECTION)


def holds_codes(collection: Path) -> bool:
    return collection.is_file() and bool(_CODE.search(collection.read_bytes()))


def write_site(folder: Path, files: Files, lang: str = ENGLISH) -> None:
    """However this ends, the folder's page names a release whose files are all there."""
    with held_folder(folder / LIST):
        before = written_in(folder)
        own = before.current | before.earlier
        for name in files:
            _refuse_to_disturb(folder, name, is_own=name in own)
        kept = _kept(folder, before, files)
        gone = sorted(one for one in own - kept - set(files) if not _is_behind_link(folder, one))
        hashes = {name: before.hashes[name] for name in kept & before.hashes.keys()}
        with changing_together() as changes:
            # After a crash among the renames, this list still owns every file, old or new.
            meanwhile = before._replace(earlier=(own | set(files)) - before.current, hashes=hashes)
            changes.write(folder / LIST, meanwhile.to_bytes())
            for name, content in files.items():
                changes.write(folder / name, content)
            for name in gone:
                if not (folder / name).is_dir():
                    changes.remove(folder / name)
            hashes |= {name: hash_of(content) for name, content in files.items()}
            changes.write(folder / LIST, SiteListing(set(files), kept, hashes, lang).to_bytes())
        for parent in sorted({one for name in gone for one in Path(name).parents[:-1]})[::-1]:
            remove_if_empty(folder / parent)


def _kept(folder: Path, before: SiteListing, files: Files) -> set[str]:
    """A page from a host's cache, or in an open tab, may still ask for the release before."""
    kept = (before.earlier if before.current == set(files) else before.current) - set(files)
    # Earlier releases held python-sat's whole library under this name, which may not be published.
    kept = {name for name in kept if not name.endswith("-solver.zip")}
    is_withdrawn = not collections_in(files)
    return kept - {one for one in collections_in(kept) if is_withdrawn or holds_codes(folder / one)}


def _refuse_to_disturb(folder: Path, name: str, *, is_own: bool) -> None:
    path = folder / name
    if _is_behind_link(folder, name):
        raise SiteError(f"{path} lies behind a link, which omino does not follow: move that away")
    if os.path.lexists(path) and (path.is_symlink() or not (is_own and path.is_file())):
        raise SiteError(f"{path} is in the way, and omino did not write it: move it away")


def _is_behind_link(folder: Path, name: str) -> bool:
    return any((folder / parent).is_symlink() for parent in Path(name).parents[:-1])
