"""`omino site`: the app as static files."""

import sys
from argparse import ArgumentParser, Namespace
from contextlib import suppress
from pathlib import Path

from omino.cli.common_options import add_timeout
from omino.cli.files.sources import placed_entries
from omino.cli.terminal.messages import tell, warn
from omino.cli.terminal.reporter import TerminalReporter
from omino.core.errors import OptionError
from omino.core.words import counted
from omino.site.archives import archives
from omino.site.bytecode import compiled
from omino.site.downloads import fetch_runtime
from omino.site.folder import write_site, written_in
from omino.site.preview import Preview
from omino.site.release import COLLECTION, release
from omino.site.runtime import read_runtime

SUCCESS = "it is written"
EXAMPLES = (
    "public --preview",
    'public --puzzles puzzles.jsonl --title "Harbour puzzles"',
    "public --runtime downloads",
)
_TITLE = "Our puzzles"


def add_options(command: ArgumentParser) -> None:
    command.add_argument("folder", metavar="DIR", help="a new or empty folder, or an earlier site")
    command.add_argument(
        "--runtime",
        metavar="DIR",
        help="take Pyodide and python-sat from here (default: get them with npm and pip, once)",
    )
    command.add_argument(
        "--puzzles",
        metavar="FILE",
        action="append",
        help="add these as a collection: a file in any format, or - (it may be repeated)",
    )
    command.add_argument("--title", metavar="TEXT", help=f"of the collection (default: {_TITLE})")
    add_timeout(command)
    command.add_argument("--preview", action="store_true", help="then serve it on this machine")


def run(options: Namespace) -> int:
    # These bring in ReportLab, which help and completion should not wait for.
    from omino.books.given_puzzles import NotUniqueError
    from omino.site.collection import collection_of

    if options.title is not None and not options.puzzles:
        raise OptionError("--title names a collection, so it needs --puzzles FILE")
    if "" in (options.folder, options.runtime):
        raise OptionError("a folder's name cannot be empty")
    folder = Path(options.folder)
    # Refuse a folder before anything is fetched for it.
    earlier = written_in(folder)
    collection = None
    if options.puzzles:
        entries = placed_entries(options.puzzles)
        title = _TITLE if options.title is None else options.title
        try:
            collection = collection_of(entries, title, options.timeout, TerminalReporter())
        except NotUniqueError as verdict:
            tell(f"omino: {verdict}")
            return 1
    runtime = read_runtime(Path(options.runtime)) if options.runtime else fetch_runtime(_progress)
    sources = archives(runtime)
    _progress("Compiling for the browser.")
    bytecode = compiled(sources, runtime)
    files = release(runtime, bytecode or sources, collection=collection)
    write_site(folder, files)
    if bytecode is None:
        warn("", "Node.js is missing or could not compile, so the site will start more slowly")
    if collection:
        tell(f"The collection has {counted(len(collection['puzzles']), 'puzzle')}.")
    elif any(Path(name).name == COLLECTION for name in earlier.current):
        warn("", "the site's collection is gone: to keep it, run this again with --puzzles FILE")
    megabytes = sum(map(len, files.values())) / 1e6
    tell(f"Wrote the site to {folder} ({megabytes:.0f} MB).")
    if not options.preview:
        tell("To try it, run the same command with --preview.")
        return 0
    with Preview(folder) as server, suppress(KeyboardInterrupt):
        print(server.address, flush=True)
        tell("Open this address in a browser. Ctrl+C stops the preview.")
        server.serve_forever()
    return 0


def _progress(message: str) -> None:
    if sys.stderr is not None and sys.stderr.isatty():
        tell(message)
