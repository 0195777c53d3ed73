"""The hashes by which a site's files are named and checked."""

import base64
import hashlib
from collections.abc import Iterable


def hash_of(content: bytes) -> str:
    """As a browser checks it."""
    return base64.b64encode(hashlib.sha256(content).digest()).decode()


def name_for(contents: Iterable[bytes]) -> str:
    return hashlib.sha256(b"".join(hashlib.sha256(c).digest() for c in contents)).hexdigest()[:12]


def engine_path(name: str, content: bytes) -> str:
    return f"engine/{name_for([content])}-{name}"


def engine_part(name: str, content: bytes) -> dict[str, object]:
    """What download.js needs to know of one of the engine's files."""
    return {"path": engine_path(name, content), "size": len(content), "hash": hash_of(content)}
