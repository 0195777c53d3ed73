"""`play`: the app, served to this machine's browser."""

import argparse
import errno
import signal
import threading
import webbrowser
from contextlib import suppress

from omino.cli.messages import tell
from omino.errors import OptionError
from omino.play.server import Server


def play(options: argparse.Namespace) -> int:
    opening = None
    try:
        server = Server(options.port, opening)
    except OSError as error:
        raise OptionError(_why_not(options.port, error)) from None
    with server, suppress(KeyboardInterrupt):
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        print(server.address, flush=True)
        tell("Open this address in a browser. Ctrl+C stops the app.")
        if not options.no_browser:
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=(server.address,), daemon=True).start()
        server.serve_forever()
    return 0


def _why_not(port: int, error: OSError) -> str:
    if error.errno == errno.EADDRINUSE:
        return (
            f"port {port} is in use. If omino is running already, open http://127.0.0.1:{port}/;"
            " if not, choose another with --port N"
        )
    return f"cannot listen on port {port} ({error.strerror}): choose another with --port N"
