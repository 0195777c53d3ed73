"""How many busy processes this machine has room for."""

import math
import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

# The largest proof takes about this much, and making a 100×100 puzzle takes a quarter of it.
_BYTES_FOR_A_PROCESS = 10**9


def most_processes(root: Path = Path("/")) -> int:
    """One for each core that this process may use, and for each gigabyte of its memory."""
    for_memory = (size // _BYTES_FOR_A_PROCESS for size in _memory_limits(root))
    return max(1, min(_cores(), *_quotas(root), *for_memory, 2**16))


def _cores() -> int:
    # Python itself reads this variable only from 3.13 on.
    with suppress(KeyError, ValueError):
        return int(os.environ["PYTHON_CPU_COUNT"])
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _quotas(root: Path) -> Iterator[int]:
    """Each quota of CPU time, in cores. "No quota" is `max` in cgroup v2, and -1 in v1."""
    for group in _control_groups(root, "cpu"):
        for names in (["cpu.max"], ["cpu.cfs_quota_us", "cpu.cfs_period_us"]):
            with suppress(OSError, ValueError):
                quota, period = (int(n) for one in names for n in (group / one).read_text().split())
                if quota > 0:
                    yield math.ceil(quota / period)


def _memory_limits(root: Path) -> Iterator[int]:
    with suppress(AttributeError, OSError, ValueError):  # Windows has no `sysconf`.
        yield os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE")
    for group in _control_groups(root, "memory"):
        for name in ("memory.max", "memory.limit_in_bytes"):
            with suppress(OSError, ValueError):
                yield int((group / name).read_text())


def _control_groups(root: Path, controller: str) -> Iterator[Path]:
    """The folder of this process's cgroup and of each one above it, since all their limits hold."""
    with suppress(OSError, ValueError):
        for line in (root / "proc/self/cgroup").read_text().splitlines():
            _, controllers, name = line.split(":", 2)
            # Version 2 has one tree, whose line names no controller.
            if not controllers or controller in controllers.split(","):
                tree = root / "sys/fs/cgroup" / (controller if controllers else "")
                group = Path(name.lstrip("/"))
                yield from (tree / one for one in (group, *group.parents))
