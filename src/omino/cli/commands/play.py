"""`omino play`: the app, served to this machine's browser."""

import errno
import signal
import threading
import webbrowser
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from contextlib import suppress
from itertools import islice

from omino.app.calls.new_game import opened
from omino.app.request import Reply
from omino.app.server import Server
from omino.cli.common_flags import PUZZLE_HELP, add_variant
from omino.cli.files.sources import placed_entries
from omino.cli.terminal.messages import tell, warn
from omino.cli.values import port
from omino.core.errors import FormatError, OptionError
from omino.core.words import at
from omino.formats.entry import BadEntry

SUCCESS = "it is stopped, with Ctrl+C"
EXAMPLES = ("", "fillomino/5/3/52j5h1g5h3 --port 0 --no-browser")

# A browser keeps saved games by port, so this must never change.
_DEFAULT_PORT = 8467


def add_flags(command: ArgumentParser) -> None:
    command.add_argument("puzzle", metavar="PUZZLE", nargs="?", help=PUZZLE_HELP)
    add_variant(command)
    command.add_argument(
        "--port",
        metavar="N",
        type=port,
        default=_DEFAULT_PORT,
        help=f"default {_DEFAULT_PORT}; 0 picks a free one. Each port has its own saved games",
    )
    command.add_argument("--no-browser", action="store_true", help="only print the address")


def run(flags: Namespace) -> int:
    if flags.variant and flags.puzzle is None:
        raise OptionError("--variant gives the rules of PUZZLE: name one, or choose in the app")
    opening = None if flags.puzzle is None else _first_game(flags.puzzle, flags.variant)
    try:
        server = Server(flags.port, opening)
    except OSError as error:
        raise OptionError(_why_not(flags.port, error)) from None
    with server, suppress(KeyboardInterrupt):
        for stop in (signal.SIGINT, signal.SIGTERM):
            signal.signal(stop, signal.default_int_handler)
        print(server.address, flush=True)
        tell("Open this address in a browser. Ctrl+C stops the app.")
        if not flags.no_browser:
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=(server.address,), daemon=True).start()
        server.serve_forever()
    return 0


def _first_game(argument: str, variants: Sequence[str] | None) -> Reply:
    (place, entry), *others = islice(placed_entries([argument], variants), 2)
    if isinstance(entry, BadEntry):
        raise FormatError(at(place, entry.error))
    if others:
        warn(place, "this is the first of several puzzles; open the file in the app for the rest")
    reply = opened(entry)
    if reply["note"]:
        warn(place, reply["note"])
    game: Reply = reply["game"]
    return game


def _why_not(port: int, error: OSError) -> str:
    if error.errno == errno.EADDRINUSE:
        return (
            f"port {port} is in use. If omino is running already, open http://127.0.0.1:{port}/;"
            " if not, choose another with --port N"
        )
    return f"cannot listen on port {port} ({error.strerror}): choose another with --port N"
