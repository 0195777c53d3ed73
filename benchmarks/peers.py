"""A peer is any command that proves puzzles. It talks in lines, on standard input and output.

1. Once it has started up, it writes `ready`.
2. It reads one puzz.link URL.
3. It writes `unique`, `multiple`, `none` or `unknown`, a space, and the CPU seconds that it took
   to read the link, solve, and show whether the answer is the only one. Then it goes back to 2.

A peer that runs past the timeout is killed, and started again for the next puzzle.
"""

import contextlib
import os
import queue
import signal
import subprocess
import sys
import threading
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple, Self

OMINO = (sys.executable, str(Path(__file__).with_name("omino_peer.py")))

_STATUSES = ("unique", "multiple", "none", "unknown")
_START_SECONDS = 60


class PeerError(Exception):
    """The command does not keep to the protocol."""


class Result(NamedTuple):
    """An undecided puzzle counts as the whole timeout."""

    status: str
    seconds: float


class Peer:
    """`peak_megabytes` is its largest growth in memory since `ready`. Only Linux tells this."""

    def __init__(self, command: Sequence[str], timeout: float) -> None:
        self._command = command
        self._timeout = timeout
        self._process: subprocess.Popen[str] | None = None
        self.peak_megabytes: float | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_error: object) -> None:
        self._stop()

    def prove(self, url: str) -> Result:
        if self._process is None:
            self._start()
        began = self._cpu_seconds()
        with contextlib.suppress(BrokenPipeError):  # The missing reply reports this.
            print(url, file=self._process.stdin, flush=True)
        reply = self._reply_in_time(began)
        if (peak := self._megabytes("VmHWM")) and self._at_start:
            self.peak_megabytes = max(self.peak_megabytes or 0, peak - self._at_start)
        if reply is None:
            self._stop()
            return Result("unknown", self._timeout)
        try:
            status, seconds = reply.split()
            result = Result(_STATUSES[_STATUSES.index(status)], float(seconds))
        except ValueError:
            raise PeerError(f"{self._command[0]} replied {reply!r} to {url}") from None
        if result.status == "unknown" or result.seconds > self._timeout:
            return Result("unknown", self._timeout)
        return result

    def _start(self) -> None:
        try:
            self._process = subprocess.Popen(
                self._command,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                text=True,
                start_new_session=True,
            )
        except OSError as error:
            raise PeerError(f"cannot run {self._command[0]}: {error.strerror}") from None
        self._lines: queue.Queue[str] = queue.Queue()
        threading.Thread(
            target=_listen, args=(self._process.stdout, self._lines), daemon=True
        ).start()
        if self._reply(_START_SECONDS) != "ready":
            raise PeerError(f"{self._command[0]} did not begin with the line 'ready'")
        self._at_start = self._megabytes("VmRSS")

    def _reply(self, seconds: float) -> str | None:
        """The next line, which is empty if the peer has ended. None if it is late."""
        try:
            return self._lines.get(timeout=seconds).strip()
        except queue.Empty:
            return None

    def _reply_in_time(self, began: float) -> str | None:
        """On a busy machine, a peer that is still at work gets its whole timeout in CPU time."""
        used = 0.0
        while (reply := self._reply(max(0.1, self._timeout - used))) is None:
            before, used = used, self._cpu_seconds() - began
            if not before < used < self._timeout:
                break
        return reply

    def _cpu_seconds(self) -> float:
        """Only Linux tells this. Elsewhere it stays 0, so the timeout goes by the clock."""
        with contextlib.suppress(OSError):
            fields = Path(f"/proc/{self._process.pid}/stat").read_text().rpartition(")")[2].split()
            return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")
        return 0

    def _megabytes(self, field: str) -> float | None:
        with contextlib.suppress(OSError):
            for line in Path(f"/proc/{self._process.pid}/status").read_text().splitlines():
                if line.startswith(field):
                    return int(line.split()[1]) / 1024
        return None

    def _stop(self) -> None:
        if process := self._process:
            self._process = None
            if hasattr(os, "killpg"):
                # The command may be a script, whose children would outlive it.
                with contextlib.suppress(ProcessLookupError):
                    os.killpg(process.pid, signal.SIGKILL)
            process.kill()
            process.wait()
            with contextlib.suppress(BrokenPipeError):
                process.stdin.close()


def _listen(output, lines: queue.Queue[str]) -> None:
    with output:
        for line in output:
            lines.put(line)
    lines.put("")
