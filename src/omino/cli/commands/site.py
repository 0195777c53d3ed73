"""`omino site`: the app as static files."""

import os
import sys
from argparse import ArgumentParser, Namespace
from contextlib import suppress
from dataclasses import replace
from datetime import date
from pathlib import Path

from omino.app.request import Reply
from omino.books.reporter import Reporter
from omino.cli.common_flags import add_timeout, add_variant
from omino.cli.files.sources import placed_entries
from omino.cli.options import add_group, add_option
from omino.cli.terminal.messages import tell, warn
from omino.cli.terminal.reporter import TerminalReporter
from omino.cli.workers import workers_for
from omino.core.errors import OptionError
from omino.core.folders import held_folder
from omino.core.words import counted, shown
from omino.languages.catalogue import languages
from omino.languages.option import LANG
from omino.site.archives import archives
from omino.site.bytecode import compiled
from omino.site.downloads import fetch_runtime
from omino.site.folder import LIST, collections_in, holds_codes, write_site, written_in
from omino.site.preview import Preview
from omino.site.release import release
from omino.site.runtime import SiteError, read_runtime
from omino.workers.options import JOBS

SUCCESS = "it is written"
EXAMPLES = (
    "public --preview",
    'public --puzzles puzzles.jsonl --title "Harbour puzzles"',
    "public --runtime downloads",
)
_LANG = replace(
    LANG, help="for a browser that wants none of omino's languages (default: as it was, or en)"
)


def add_flags(command: ArgumentParser) -> None:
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
    command.add_argument(
        "--no-puzzles", action="store_true", help="take the collection away (default: it stays)"
    )
    command.add_argument(
        "--title", metavar="TEXT", help="of the collection (default: as it was, or Our puzzles)"
    )
    add_option(command.add_argument, _LANG)
    add_variant(command)
    add_timeout(command)
    command.add_argument("--preview", action="store_true", help="then serve it on this machine")
    add_group(command, "workers", [JOBS])


def run(flags: Namespace) -> int:
    # This brings in ReportLab, which help and completion should not wait for.
    from omino.books.given_puzzles import NotUniqueError

    if flags.no_puzzles and (flags.puzzles or flags.title is not None):
        raise OptionError("--no-puzzles takes the collection away: not with --puzzles or --title")
    if flags.variant and not flags.puzzles:
        raise OptionError("--variant gives the rules of a collection, so it needs --puzzles FILE")
    if "" in (flags.folder, flags.runtime):
        raise OptionError("a folder's name cannot be empty")
    folder = Path(flags.folder)
    # Refuse a folder before anything is fetched for it, and before a lock is put in it.
    if not (folder / LIST).exists():
        written_in(folder)
    try:
        with held_folder(folder / LIST):
            _write(folder, flags)
    except NotUniqueError as verdict:
        tell(f"omino: {verdict}")
        return 1
    if not flags.preview:
        tell("To try it, run the same command with --preview.")
        return 0
    with Preview(folder) as server, suppress(KeyboardInterrupt):
        print(server.address, flush=True)
        tell("Open this address in a browser. Ctrl+C stops the preview.")
        server.serve_forever()
    return 0


def _write(folder: Path, flags: Namespace) -> None:
    earlier = written_in(folder)
    if (lang := flags.lang or earlier.lang) not in languages():
        raise SiteError(f"the site's language, {shown(lang)}, has no catalogue here: give --lang")
    collection = None if flags.no_puzzles else _collection(folder, earlier.current, flags)
    stored = collections_in(earlier.current | earlier.earlier)
    had_codes = any(holds_codes(folder / name) for name in stored)
    runtime = read_runtime(Path(flags.runtime)) if flags.runtime else fetch_runtime(_progress)
    sources = archives(runtime)
    _progress("Compiling for the browser.")
    bytecode = compiled(sources, runtime)
    files = release(runtime, bytecode or sources, collection=collection, fallback=lang)
    write_site(folder, files, lang)
    if bytecode is None:
        warn("", "Node.js is missing or could not compile, so the site will start more slowly")
    if collection:
        tell(f"The collection has {counted(len(collection['puzzles']), 'puzzle')}.")
        if coming := sum(one.get("date", "") > str(date.today()) for one in collection["puzzles"]):
            tell(f"The site shows {coming} of them only from their dates on.")
    if had_codes:
        warn("", "the site showed its puzzles' codes until now: give a series a new --code")
    megabytes = sum(map(len, files.values())) / 1e6
    tell(f"Wrote the site to {folder} ({megabytes:.0f} MB).")


def _collection(folder: Path, current: set[str], flags: Namespace) -> Reply | None:
    """The one that is given, or else the one that the site has."""
    from omino.site.collection import collection_of, heading_of, kept_collection

    reporter, kept = TerminalReporter(), None
    for name in collections_in(current):
        try:
            stored = (folder / name).read_bytes()
            kept = kept_collection(stored, Reporter() if flags.puzzles else reporter)
        except (OSError, ValueError):
            if not flags.puzzles:
                raise SiteError(
                    f"the site's collection, {folder / name}, is missing or damaged:"
                    " give --puzzles FILE, or --no-puzzles"
                ) from None
    title = (kept["title"] if kept else "") if flags.title is None else heading_of(flags.title)
    if flags.puzzles:
        for name in flags.puzzles:
            is_file = os.path.isfile(name)  # noqa: PTH113 (a link may be too long for a name)
            if is_file and Path(name).resolve().is_relative_to(folder.resolve()):
                warn(name, f"it lies in {folder}, so a host would publish all of it: move it out")
        entries = placed_entries(flags.puzzles, flags.variant)
        with workers_for(flags) as workers:
            return collection_of(entries, title, flags.timeout, reporter, workers)
    if not kept and flags.title is not None:
        raise OptionError("--title names a collection, so it needs --puzzles FILE")
    return {**kept, "title": title} if kept else None


def _progress(message: str) -> None:
    if sys.stderr is not None and sys.stderr.isatty():
        tell(message)
