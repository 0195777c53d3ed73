"""All the files of a site.

Apart from the few at the top, each has a hash of its content in its path. So no cache, in a
browser or at a host, can give a page a file of another release.
"""

import base64
import gzip
import hashlib
import html
import json
import posixpath
import re
from collections.abc import Iterable
from pathlib import Path

from omino.app import port
from omino.app.page_messages import ids_in, page_catalogue, with_languages
from omino.app.request import Reply
from omino.core.scene import Role
from omino.languages.catalogue import languages
from omino.site.notices import notices
from omino.site.recorded_replies import blank_games, ready_puzzles, recorded
from omino.site.runtime import Files

APP_FILES = Path(port.__file__).with_name("static")
COLLECTION = "collection.json"
_OWN = Path(__file__).with_name("static")
_TEXT = (".html", ".css", ".js", ".svg")
# What a first visit needs. Naming it all in the page saves a round trip for each level of imports.
_FIRST_MODULES = ("site.js", "puzzle-screen.js")
_LATE = "The page’s files are slow to arrive. Check your connection."
_POLICY = (
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval' 'sha256-{guard}';"
    " style-src 'self';"
    " img-src 'self' data:; connect-src 'self'; worker-src 'self'; manifest-src 'self';"
    " base-uri 'none'; form-action 'none'"
)
_GROUND = "#f5f3ee"


def release(
    runtime: Files, archives: Files, static: Path = APP_FILES, *, collection: Reply | None = None
) -> Files:
    """By path. The page and the service worker, which name the others, come last."""
    parts = {
        # Hosts know the type of a .js file, but not all know .mjs.
        "loader.js": runtime["pyodide.mjs"],
        "emscripten.js": runtime["pyodide.asm.mjs"],
        # Not every host compresses. Under the name .gz, some would have the browser unpack it.
        "python.bin": _gzipped(runtime["pyodide.asm.wasm"]),
        **archives,
    }
    paths = {name: f"engine/{_digest([file])}-{name}" for name, file in parts.items()}
    app = {**_read(static), **_read(_OWN), "licences.txt": notices(runtime).encode("utf-8-sig")}
    if collection:
        app[COLLECTION] = _json(collection).encode()
    ids = ids_in(file.decode() for path, file in app.items() if path.endswith((".js", ".html")))
    app |= {f"languages/{code}.json": page_catalogue(code, ids) for code in languages()}
    replies = {}
    for place, (name, request, reply) in enumerate(recorded()):
        replies[f"{name} {_json(request)}"] = path = f"{name}-{place}.json"
        app[path] = _json(reply).encode()
    facts = {
        "engine": {
            name: {"path": paths[name], "size": len(file), "hash": _integrity(file)}
            for name, file in parts.items()
        },
        "pyodide": json.loads(runtime["pyodide-lock.json"])["info"],
        "long": list(filter(port.is_long, port.CALLS)),
        "recorded": replies,
        "ready": list(ready_puzzles()),
        "blanks": blank_games(),
        "roles": list(Role),
        "collection": collection and COLLECTION,
    }
    name = _digest([_json([facts, _POLICY, list(app)]).encode(), *app.values()])
    template, service = app.pop("index.html").decode(), app.pop("service-worker.js").decode()
    hashed = {
        **{paths[part]: file for part, file in parts.items()},
        **{f"app/{name}/{path}": file for path, file in app.items()},
    }
    index = _index(template, f"app/{name}", {"name": name, **facts}, app)
    if collection:
        # A link's preview is made without running the page.
        index = index.replace("<title>omino<", f"<title>{html.escape(collection['title'])}<")
    manifest = _json(_manifest(f"app/{name}"))
    listing = {
        "name": name,
        "page": index,
        "manifest": manifest,
        "files": {path: _integrity(file) for path, file in hashed.items()},
    }
    return {
        **hashed,
        # Without this file, GitHub Pages would pass the site through Jekyll.
        ".nojekyll": b"",
        "manifest.webmanifest": manifest.encode(),
        "index.html": index.encode(),
        "service-worker.js": f"const RELEASE = {_json(listing)};\n\n{service}".encode(),
    }


def _read(folder: Path) -> dict[str, bytes]:
    return {
        path.relative_to(folder).as_posix(): (
            _text(path).encode() if path.suffix in _TEXT else path.read_bytes()
        )
        for path in sorted(folder.rglob("*"), key=Path.as_posix)
        if path.suffix in (*_TEXT, ".png")
    }


def _text(path: Path) -> str:
    """Line ends become plain, since git may make them so on the way to a host.

    Comments on lines of their own, empty lines and indentation are a third of a first visit's
    bytes. They are taken out line by line, so no string in the page's code may rest on them.
    """
    text = path.read_text(encoding="utf-8")
    if path.suffix in (".js", ".css"):
        text = re.sub(r"^ *(?:/\*(?:(?!\*/)[\s\S])*\*/\n|//.*\n|\n)?", "", text, flags=re.M)
    return re.sub(r"(?<=[{;])\n", "", text) if path.suffix == ".css" else text


def _index(template: str, folder: str, facts: object, app: Files) -> str:
    # The guard is in the page, since it must speak when nothing else arrives.
    guard = app["guard.js"] + app["embed/mark.js"]
    index = with_languages(template, "en").replace('src="main.js"', 'src="site.js"')
    index = index.replace("</noscript>", f'</noscript>\n      <p class="notice late">{_LATE}</p>')
    index = re.sub(r'\b(href|src)="(?=\w)', rf'\1="{folder}/', index)
    index = index.replace(f'<script src="{folder}/guard.js">', f"<script>{guard.decode()}")
    policy = _POLICY.format(guard=_integrity(guard))
    data = _json(facts).replace("<", "\\u003c")
    first = f'<meta http-equiv="Content-Security-Policy" content="{policy}" />\n    <title>'
    last = [
        f'<link rel="stylesheet" href="{folder}/site.css" data-needed />',
        '<link rel="manifest" href="manifest.webmanifest" />',
        f'<link rel="apple-touch-icon" href="{folder}/icon-192.png" />',
        *(f'<link rel="modulepreload" href="{folder}/{name}" />' for name in _imported(app)),
        f'<script type="application/json" id="release">{data}</script>',
    ]
    ending = "".join(f"  {line}\n  " for line in last)
    return index.replace("<title>", first).replace("</head>", f"{ending}</head>")


def _imported(app: Files) -> list[str]:
    names = list(_FIRST_MODULES)
    for name in names:
        for relative in re.findall(r'^import [^;]*? from "(.+)";', app[name].decode(), re.M):
            module = posixpath.normpath(posixpath.join(posixpath.dirname(name), relative))
            if module not in names:
                names.append(module)
    return names


def _manifest(folder: str) -> object:
    icons = [
        {
            "src": f"{folder}/icon-{side}.png",
            "sizes": f"{side}x{side}",
            "type": "image/png",
            "purpose": purpose,
        }
        for purpose in ("any", "maskable")
        for side in (192, 512)
    ]
    return {
        "name": "omino",
        "description": "Play, learn and set Fillomino and Evolomino puzzles.",
        "lang": "en",
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": _GROUND,
        "theme_color": _GROUND,
        "icons": icons,
    }


def _gzipped(content: bytes) -> bytes:
    return gzip.compress(content, compresslevel=6, mtime=0)


def _json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def _digest(contents: Iterable[bytes]) -> str:
    return hashlib.sha256(b"".join(hashlib.sha256(c).digest() for c in contents)).hexdigest()[:12]


def _integrity(content: bytes) -> str:
    return base64.b64encode(hashlib.sha256(content).digest()).decode()
