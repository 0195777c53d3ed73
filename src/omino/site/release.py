"""All the files of a site.

Apart from the few at the top, each has a hash of its content in its path. So no cache, in a
browser or at a host, can give a page a file of another release.
"""

import gzip
import json
from pathlib import Path

from omino.app import port
from omino.app.page_messages import compact_json
from omino.app.request import Reply
from omino.core.scene import Role
from omino.languages.catalogue import ENGLISH, languages
from omino.languages.messages import speaking
from omino.site.collection_words import heading_in_words
from omino.site.hashes import engine_part, engine_path, hash_of, name_for
from omino.site.language_files import language_files
from omino.site.minifying import minified
from omino.site.notices import notices
from omino.site.page import manifest, page
from omino.site.recorded_replies import ready_puzzles, recorded
from omino.site.runtime import Files

APP_FILES = Path(port.__file__).with_name("static")
COLLECTION = "collection.json"
_OWN = Path(__file__).with_name("static")


def release(
    runtime: Files,
    archives: Files,
    static: Path = APP_FILES,
    *,
    collection: Reply | None = None,
    fallback: str = ENGLISH,
) -> Files:
    """By path. The page and the service worker, which name the others, come last.

    `fallback` is the language for a browser that wants none of omino's.
    """
    engine = {
        # Hosts know the type of a .js file, but not all know .mjs.
        "loader.js": runtime["pyodide.mjs"],
        "emscripten.js": runtime["pyodide.asm.mjs"],
        # Not every host compresses. Under the name .gz, some would have the browser unpack it.
        "python.bin": gzip.compress(runtime["pyodide.asm.wasm"], compresslevel=6, mtime=0),
        **archives,
    }
    app = minified(static) | minified(_OWN)
    app["licences.txt"] = notices(runtime).encode("utf-8-sig")
    title = "omino"
    if collection:
        app[COLLECTION] = json.dumps(collection, separators=(",", ":")).encode()
        with speaking(fallback):
            title = heading_in_words(collection)
    spoken = {code: language_files(code, app, collection) for code in languages()}
    facts = {
        "engine": {name: engine_part(name, file) for name, file in engine.items()},
        "languages": {
            code: engine_part(*part) for code, one in spoken.items() for part in one.engine.items()
        },
        "pyodide": json.loads(runtime["pyodide-lock.json"])["info"],
        "long": list(filter(port.is_long, port.CALLS)),
        "recorded": {f"{one.name} {compact_json(one.request)}": one.file for one in recorded()},
        "ready": ready_puzzles(),
        "roles": list(Role),
        "collection": collection and COLLECTION,
    }
    every = app | {path: file for one in spoken.values() for path, file in one.app.items()}
    unnamed = [page(app, "", facts, title, fallback), *every]
    name = name_for([compact_json(unnamed).encode(), *every.values()])
    index, described = page(app, name, facts, title, fallback), manifest(name, fallback)
    del app["index.html"]
    service = app.pop("service-worker.js").decode()
    common = _placed(name, app, engine)
    by_language = {code: _placed(name, *files) for code, files in spoken.items()}
    listing = {
        "name": name,
        "page": index,
        "manifest": described,
        "files": _hashes(common),
        "languages": {code: _hashes(files) for code, files in by_language.items()},
    }
    return {
        **common,
        **{path: file for files in by_language.values() for path, file in files.items()},
        # Without this file, GitHub Pages would pass the site through Jekyll.
        ".nojekyll": b"",
        "manifest.webmanifest": described.encode(),
        "index.html": index.encode(),
        "service-worker.js": f"const RELEASE = {json.dumps(listing)};\n\n{service}".encode(),
    }


def _placed(name: str, app: Files, engine: Files) -> Files:
    return {
        **{engine_path(part, file): file for part, file in engine.items()},
        **{f"app/{name}/{path}": file for path, file in app.items()},
    }


def _hashes(files: Files) -> dict[str, str]:
    return {path: hash_of(file) for path, file in files.items()}
