"""A site's one page, and its manifest."""

import html
import posixpath
import re

from omino.app.page_messages import compact_json, with_languages
from omino.languages.messages import say, speaking
from omino.site.hashes import hash_of
from omino.site.runtime import Files

# What a shared puzzle needs.
_FIRST_MODULES = ("site.js", "puzzle-screen.js")
# These are in the page itself. The guard must speak when nothing else arrives.
_INLINE = ("guard.js", "embed/mark.js", "preload.js")
_IMPORT = re.compile(rb'\bimport\b[^;()"]*\bfrom"(\.[^"]+)";')
_LATE = '<p class="notice late" data-say="guard-late"></p>'
_POLICY = (
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval' 'sha256-{inline}';"
    " style-src 'self';"
    " img-src 'self' data:; connect-src 'self'; worker-src 'self'; manifest-src 'self';"
    " base-uri 'none'; form-action 'none'"
)
_GROUND = "#f5f3ee"


def first_modules(app: Files) -> list[str]:
    """The page asks for them all at once, which saves a round trip for each level of imports."""
    names = list(_FIRST_MODULES)
    for name in names:
        for relative in _IMPORT.findall(app[name]):
            module = posixpath.normpath(posixpath.join(posixpath.dirname(name), relative.decode()))
            if module not in names:
                names.append(module)
    return names


def page(app: Files, name: str, facts: dict[str, object], title: str, fallback: str) -> str:
    """The title is for a link's preview, which is made without running the page."""
    folder, inline = f"app/{name}", b"".join(app[script] for script in _INLINE)
    index = app["index.html"].decode().replace("</noscript>", f"</noscript>{_LATE}")
    index = index.replace('src="main.js"', 'src="site.js"')
    index = re.sub(r'\b(href|src)="(?=\w)', rf'\1="{folder}/', index)
    index = with_languages(index, fallback)
    data = compact_json({"name": name, **facts, "first": first_modules(app)})
    index = index.replace(
        f'<script src="{folder}/guard.js">',
        f'<script type="application/json" id="release">{data}</script>\n<script>{inline.decode()}',
    )
    policy = _POLICY.format(inline=hash_of(inline))
    first = f'<meta http-equiv="Content-Security-Policy" content="{policy}" />\n'
    last = (
        f'<link rel="stylesheet" href="{folder}/site.css" data-needed />\n'
        '<link rel="manifest" href="manifest.webmanifest" />\n'
        f'<link rel="apple-touch-icon" href="{folder}/icon-192.png" />\n'
    )
    index = index.replace("</head>", f"{last}</head>")
    return index.replace("<title>omino<", f"{first}<title>{html.escape(title)}<")


def manifest(name: str, fallback: str) -> str:
    icons = [
        {
            "src": f"app/{name}/icon-{side}.png",
            "sizes": f"{side}x{side}",
            "type": "image/png",
            "purpose": purpose,
        }
        for purpose in ("any", "maskable")
        for side in (192, 512)
    ]
    with speaking(fallback):
        description = say("site-description")
    return compact_json(
        {
            "name": "omino",
            "description": description,
            "lang": fallback,
            "start_url": "./",
            "scope": "./",
            "display": "standalone",
            "background_color": _GROUND,
            "theme_color": _GROUND,
            "icons": icons,
        }
    )
