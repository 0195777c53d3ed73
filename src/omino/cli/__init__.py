"""The `omino` command."""

import errno
import gc
import os
import sys
from collections.abc import Sequence

from omino.core.errors import JudgesDisagreeError, OminoError
from omino.core.garbage import collect_seldom
from omino.version import __version__

BAD_INPUT = 2
BUG = 70
INTERRUPTED = 130
CLOSED_PIPE = 0
STANDARD_OUTPUT = "the output"


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command, and return its exit code."""
    try:
        if arguments is None:
            return _run(sys.argv[1:], owns_process=True)
        return _run(list(arguments), owns_process=False)
    except KeyboardInterrupt:
        return INTERRUPTED
    except OminoError as error:
        _tell_error(str(error))
    except OSError as error:
        _drop_unwritten_output()
        name = error.filename or STANDARD_OUTPUT
        # Windows may report a closed pipe as an invalid argument, as it does a bad file name.
        is_invalid = sys.platform == "win32" and error.errno == errno.EINVAL
        if isinstance(error, BrokenPipeError) or (is_invalid and name == STANDARD_OUTPUT):
            return CLOSED_PIPE
        _tell_error(f"cannot write {name}: {error.strerror}")
    except MemoryError:
        _tell_error("this puzzle needs more memory than there is")
    except JudgesDisagreeError as error:
        _tell_error(f"this is a bug in omino, please report it: {error}")
        return BUG
    return BAD_INPUT


def _run(arguments: list[str], *, owns_process: bool) -> int:
    if arguments == ["--version"]:
        print(f"omino {__version__}", flush=True)
        return 0
    # Modules last as long as the process, so searching them for garbage only slows the start.
    if owns_process:
        gc.disable()
    # Imported here, so that --version is quick and an early Ctrl+C is quiet too.
    from omino.cli.arguments import flags_in
    from omino.cli.commands import command_named
    from omino.core.files import guarding_inputs

    try:
        flags = flags_in(arguments)
    except SystemExit:  # --help has been printed.
        sys.stdout.flush()
        return 0
    if owns_process:
        gc.freeze()
        collect_seldom()
        gc.enable()
    with guarding_inputs():
        return command_named(flags.command).run(flags)


def _tell_error(message: str) -> None:
    # Imported here, so that --version is quick.
    from omino.cli.terminal.messages import tell

    tell(f"omino: {message}")


def _drop_unwritten_output() -> None:
    """Python flushes standard output as it exits, and would report the same failure again."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
