"""The option that says how many processes share the work, and the workers that it asks for."""

from contextlib import AbstractContextManager, nullcontext

from omino.core.options import NumberOption
from omino.workers.pool import Workers

JOBS = NumberOption(
    "jobs", "use N processes; the output is the same (default: every core, if it pays)", metavar="N"
)


def local_workers(jobs: int) -> AbstractContextManager[Workers]:
    """One job is done in this process, so that it needs no threads and no child processes."""
    if jobs == 1:
        return nullcontext(Workers())
    from omino.workers.local import processes

    return processes(jobs)
