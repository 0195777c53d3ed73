"""From `--jobs` and `--scheduler` to the workers that do a command's work."""

import sys
from argparse import Namespace
from contextlib import AbstractContextManager, closing
from functools import partial

from omino.cli.files.sources import is_stream
from omino.cli.terminal.messages import warn
from omino.workers.growing import GrowingPool
from omino.workers.options import local_workers
from omino.workers.pool import Workers


def workers_for(flags: Namespace) -> AbstractContextManager[Workers]:
    if flags.scheduler:
        import logging
        import warnings

        from omino.workers.cluster import cluster

        if flags.jobs:
            warn("", "--jobs is ignored: the cluster's workers do the work")
        # Dask reports each failure with a traceback, from threads that may outlive the command.
        logging.disable()
        warnings.simplefilter("ignore")
        sys.unraisablehook = lambda _: None
        return cluster(flags.scheduler, partial(warn, ""))
    if flags.jobs:
        return local_workers(flags.jobs)
    # Whoever writes to a pipe may be waiting for a result, so this process stays free to give it.
    is_streamed = any(map(is_stream, getattr(flags, "puzzles", None) or ()))
    return closing(GrowingPool(works_ahead=not is_streamed))
