"""Workers on a Dask cluster.

Dask itself runs a chunk again if its worker dies. The scheduler sees only bytes and functions of
the standard library, so it needs no omino, and a worker reads nothing before it has been checked.
"""

import pickle
import pkgutil
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Future
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from time import monotonic
from typing import Any

from omino.workers.pool import Pool, R, WorkerError, Workers

_SECONDS_TO_CONNECT = 5
_SECONDS_TO_REPLY = 60
_SECONDS_TO_CLOSE = 2
_COUNT_WORKERS_EVERY = 2
# The generator decides the puzzles, and the rest of omino decides how they are written.
_VERSIONS = {
    "generator": "omino.version:GENERATOR_VERSION",
    "omino": "omino.version:__version__",
}
_SAME_EVERYWHERE = "install the same omino on every worker"


@contextmanager
def cluster(address: str, warn: Callable[[str], None]) -> Iterator[Workers]:
    """The workers of the scheduler at this address, with any that join later."""
    client = _connected(address)
    try:
        pool = _Cluster(client, address, warn)
        pool.check_workers()
        yield pool
    finally:
        # The scheduler forgets the work of a client that has gone, however it went.
        with suppress(Exception):
            _within(_SECONDS_TO_CLOSE, client.close)


def _connected(address: str) -> Any:
    try:
        from distributed import Client
    except ImportError:
        raise WorkerError(
            "--scheduler needs Dask: in omino's folder, run pip install '.[cluster]'"
        ) from None
    try:
        # Dask's own timeout does not cover a server that accepts the call and then says nothing.
        return _within(
            _SECONDS_TO_CONNECT + 2,
            lambda: Client(address, timeout=_SECONDS_TO_CONNECT, set_as_default=False),
        )
    except OSError:
        reason = f"no answer in {_SECONDS_TO_CONNECT} s. Is 'dask scheduler' running there?"
    except Exception as error:
        reason = f"{error!s:.200}. Use the address that 'dask scheduler' prints"
    raise WorkerError(f"cannot reach a Dask scheduler at {address:.200}: {reason}")


class _Cluster(Pool):
    chunk_seconds = 1

    def __init__(self, client: Any, address: str, warn: Callable[[str], None]) -> None:
        self._client = client
        self._executor = client.get_executor(pure=False)
        self._address = address
        self._warn = warn
        self._versions = {name: pkgutil.resolve_name(home) for name, home in _VERSIONS.items()}
        self._threads = 1
        self._next_count = 0.0
        self._has_told_of_threads = False

    def check_workers(self) -> None:
        """Name any worker that has no omino, or another version, before work is sent to it."""
        for name, home in _VERSIONS.items():
            found = self._ask(self._client.run, pkgutil.resolve_name, home, on_error="return")
            for worker, version in found.items():
                if isinstance(version, ImportError):
                    fault = "cannot import omino"
                elif isinstance(version, OSError) or version == self._versions[name]:
                    continue  # A worker that cannot be reached may have just left.
                else:
                    fault = _other_version(name, version, self._versions[name])
                raise WorkerError(f"the Dask worker at {worker} {fault}: {_SAME_EVERYWHERE}")

    def size(self) -> int:
        if monotonic() >= self._next_count:
            threads = self._ask(self._client.nthreads).values()
            if self._threads and not threads:
                self._warn("the scheduler has no workers: waiting for 'dask worker' to join it")
            if max(threads, default=1) > 1 and not self._has_told_of_threads:
                self._has_told_of_threads = True
                self._warn("a worker's threads share one core: use --nworkers N --nthreads 1")
            self._threads = sum(threads)
            self._next_count = monotonic() + _COUNT_WORKERS_EVERY
        # A cluster that scales with its load starts workers only when it has been given work.
        return max(1, self._threads)

    def submit(self, call: Callable[[], R]) -> Future[Any]:
        pickled = pickle.dumps(_VersionedCall(self._versions, pickle.dumps(call)))
        try:
            future: Future[bytes] = self._executor.submit(pickle.loads, pickled)
        except Exception as error:
            raise self._lost() from error
        return future

    def result(self, future: Future[Any]) -> Any:
        from distributed import KilledWorker

        try:
            return pickle.loads(future.result())
        except (CancelledError, OSError) as error:
            raise self._lost() from error
        except KilledWorker as error:
            raise WorkerError(
                f"{error.allowed_failures + 1} Dask workers died with the same puzzles, the last"
                f" at {error.last_worker.address}: see its log, and its --memory-limit"
            ) from None
        except ImportError as error:
            raise WorkerError(f"a Dask worker is refused ({error}): {_SAME_EVERYWHERE}") from None

    def _ask(self, method: Callable[..., Any], *arguments: object, **options: object) -> Any:
        try:
            return _within(_SECONDS_TO_REPLY, lambda: method(*arguments, **options))
        except Exception as error:
            raise self._lost() from error

    def _lost(self) -> WorkerError:
        return WorkerError(f"lost the Dask scheduler at {self._address}, or it dropped the work")


@dataclass(frozen=True)
class _VersionedCall:
    """A pickled call. Unpickling this runs it, and gives its pickled result."""

    versions: dict[str, object]
    call: bytes

    def __reduce__(self) -> tuple[Any, ...]:
        return run_if_same_version, (self.versions, self.call)


def run_if_same_version(versions: dict[str, object], call: bytes) -> bytes:
    """Other versions of omino call this on a worker, so its name and arguments must stay."""
    for name, home in _VERSIONS.items():
        if (own := pkgutil.resolve_name(home)) != versions.get(name):
            raise ImportError(f"it {_other_version(name, own, versions.get(name))}")
    return pickle.dumps(pickle.loads(call)())


def _other_version(name: str, found: object, wanted: object) -> str:
    return f"has {name} version {found!s:.40}, not {wanted}"


def _within(seconds: float, call: Callable[[], R]) -> R:
    """A call's result, or TimeoutError. A call that hangs is left behind, and holds nothing up."""
    future: Future[R] = Future()

    def run() -> None:
        try:
            future.set_result(call())
        except BaseException as error:
            future.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    return future.result(seconds)
