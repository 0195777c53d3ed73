"""A site's list of the files that omino wrote, with the hash that each had then."""

import json
import re
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from omino.languages.catalogue import ENGLISH
from omino.site.hashes import hash_of
from omino.site.runtime import SiteError

LIST = "omino-site.json"

_FORMAT = {"format": "omino-site", "version": 1}
_PLAIN_PATH = re.compile(r"((app/[0-9a-f]+(/[a-z-]+)*|engine)/)?\.?\w[\w.-]*")
_WORKER = "service-worker.js"
# What follows the first line in the service worker of a site whose list holds no hashes.
_WORKERS_CODE = "ptFtj9lgqRa8wxX72Hap7H5pkM5nqQb3l4z8BDwMUFE="


class SiteListing(NamedTuple):
    """The last release, and all else that omino has left in the folder."""

    current: set[str]
    earlier: set[str]
    hashes: dict[str, str]
    lang: str = ENGLISH
    """For a browser that wants none of omino's languages."""

    def is_edited(self, name: str, content: bytes) -> bool:
        # Git may change a text's line ends on the way into a clone.
        forms = (content, content.replace(b"\r\n", b"\n"))
        return name in self.hashes and self.hashes[name] not in map(hash_of, forms)

    def to_bytes(self) -> bytes:
        names = {"current": sorted(self.current), "earlier": sorted(self.earlier)}
        listed = {
            **_FORMAT,
            "lang": self.lang,
            **names,
            "hashes": dict(sorted(self.hashes.items())),
        }
        return json.dumps(listed, indent=1).encode() + b"\n"


def read_listing(folder: Path) -> SiteListing:
    path = folder / LIST
    with suppress(ValueError, TypeError, KeyError, RecursionError, IsADirectoryError):
        listed = json.loads(path.read_bytes())
        current, earlier = set(listed["current"]), set(listed["earlier"])
        if all(map(_PLAIN_PATH.fullmatch, current | earlier)) and listed.items() >= _FORMAT.items():
            hashes = dict(listed["hashes"]) if "hashes" in listed else _hashes_in_worker(folder)
            return SiteListing(current, earlier, hashes, str(listed.get("lang", ENGLISH)))
    raise SiteError(f"{path} is damaged, or from a newer omino: name a new or empty folder")


def _hashes_in_worker(folder: Path) -> dict[str, str]:
    """The service worker holds the page, the manifest and the hashes of the other files."""
    if not (path := folder / _WORKER).is_file():
        return {}
    text = path.read_bytes().replace(b"\r\n", b"\n")
    # No content has this hash, so the worker counts as edited until it proves to be whole.
    hashes = {_WORKER: "", ".nojekyll": hash_of(b"")}
    with suppress(ValueError, TypeError, LookupError, AttributeError):
        line, stated = re.findall(rb"^(const RELEASE = (.*);\n\n)", text, re.M)[0]
        release = json.loads(stated)
        hashes |= release["files"]
        hashes["index.html"] = hash_of(release["page"].encode())
        hashes["manifest.webmanifest"] = hash_of(release["manifest"].encode())
        if hash_of(text.removeprefix(line)) == _WORKERS_CODE:
            hashes[_WORKER] = hash_of(text)
    return hashes
