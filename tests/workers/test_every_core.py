"""With no --jobs: workers only for long work, within the machine's limits, and the same bytes."""

import json
import os
import signal
import time
from contextlib import closing
from itertools import count, takewhile
from subprocess import PIPE

import psutil
import pytest

from omino.workers.growing import GrowingPool
from omino.workers.local import ProcessPool
from omino.workers.machine import most_processes
from omino.workers.pool import WorkerError
from omino.workers.process import WorkerProcess
from tests.support.command import run
from tests.support.running import OMINO, is_alive, started, wait_for

LINKS = ["fillomino/4/1/3h1", "fillomino/4/1/3h", "evolmino/3/2/i97005", "fillomino/3/3/o"]


@pytest.fixture(autouse=True)
def _two_cores(monkeypatch):
    monkeypatch.setenv("PYTHON_CPU_COUNT", "2")


def busy(number):
    until = time.process_time() + 0.02
    while time.process_time() < until:
        pass
    return number, os.getpid()


def test_long_work_is_shared_with_this_process_and_keeps_its_order():
    pids, deadline = set(), time.monotonic() + 120
    with closing(GrowingPool(works_ahead=True)) as pool:
        items = takewhile(lambda _: len(pids) < 2 and time.monotonic() < deadline, count())
        for wanted, (number, pid) in enumerate(pool.map(busy, items)):
            assert number == wanted
            pids.add(pid)
    (worker,) = pids - {os.getpid()}
    assert os.getpid() in pids
    assert not psutil.pid_exists(worker)


@pytest.mark.parametrize(("work", "items"), [(busy, 6), (abs, 30_000)])
def test_little_work_or_quick_items_start_no_process(work, items, monkeypatch):
    added = []
    monkeypatch.setattr(ProcessPool, "add", lambda *_: added.append(True))
    with closing(GrowingPool(works_ahead=True)) as pool:
        assert len(list(pool.map(work, range(items)))) == items
    assert not added


def test_the_work_goes_on_here_if_no_worker_can_start(monkeypatch):
    def refuse(_):
        tried.append(True)
        raise WorkerError("cannot start a worker")

    tried = []
    monkeypatch.setattr(WorkerProcess, "__init__", refuse)
    with closing(GrowingPool(works_ahead=True)) as pool:
        done = list(pool.map(busy, range(30)))
    assert (done, tried) == ([(number, os.getpid()) for number in range(30)], [True])


@pytest.mark.parametrize("command", ["count", "hint", "explain", "check"])
def test_a_batch_gives_the_same_results_and_summary_from_workers(command):
    text = "\n".join(json.dumps({"url": link, "response": "3 3 3 1"}) for link in LINKS * 2)
    alone = run(command, "-", "--jobs", 1, stdin=text)
    assert (alone.code, alone.err.count(", line ")) == (2, 2)
    assert run(command, "-", "--jobs", 2, stdin=text) == alone


@pytest.mark.parametrize(
    "command",
    [
        ["render", *LINKS, "--answer", "-o", "a.pdf"],
        ["daily", "fillomino", "--from=2027-01-04", "--days=2", "--size=4", "--code=c", "-o", "."],
    ],
)
def test_pictures_are_the_same_files_from_workers(command, tmp_path, monkeypatch):
    found = []
    for jobs in "12":
        (folder := tmp_path / jobs).mkdir()
        monkeypatch.chdir(folder)
        done = run(*command, "--jobs", jobs)
        found.append((done, {path.name: path.read_bytes() for path in folder.iterdir()}))
    assert found[0] == found[1]
    assert len(found[0][1]) >= 3


@pytest.mark.skipif(os.name != "posix", reason="it needs POSIX signals")
def test_an_open_pipe_holds_up_neither_a_result_nor_the_exit():
    command = [*OMINO, "count", "-", "--max", 100, "--format", "json"]
    with started(*command, stdin=PIPE, stdout=PIPE) as process:

        def answered(puzzles):
            process.stdin.write('{"url": "fillomino/4/4/"}\n' * puzzles)
            process.stdin.flush()
            return all('"count":100' in process.stdout.readline() for _ in range(puzzles))

        workers = wait_for(lambda: answered(12) and psutil.Process(process.pid).children())
        assert answered(12)
        process.send_signal(signal.SIGINT)
        assert (process.wait(10), process.stderr.read()) == (130, "")
        assert not any(map(is_alive, workers))


@pytest.mark.parametrize(
    ("groups", "files", "most"),
    [
        ("0::/", {"cpu.max": "150000 100000", "memory.max": "max"}, 2),
        ("0::/a/b", {"a/cpu.max": "50000 100000", "a/b/cpu.max": "max 100000"}, 1),
        ("0::/", {"cpu.max": "max 100000", "memory.max": "3500000000"}, 3),
        ("0::/", {"memory.max": "500000000"}, 1),
        ("1:cpu,cpuacct:/a", {"cpu/cpu.cfs_quota_us": "300", "cpu/cpu.cfs_period_us": "100"}, 3),
        ("1:cpu:/", {"cpu/cpu.cfs_quota_us": "-1", "cpu/cpu.cfs_period_us": "100"}, 5),
        ("4:memory:/a", {"memory/a/memory.limit_in_bytes": "2000000000"}, 2),
        ("", {}, 5),
    ],
)
def test_affinity_quotas_and_memory_bound_the_processes(groups, files, most, tmp_path, monkeypatch):
    monkeypatch.delenv("PYTHON_CPU_COUNT")
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: range(5), raising=False)
    monkeypatch.setattr(os, "sysconf", lambda _: 10**6, raising=False)
    files = {f"sys/fs/cgroup/{name}": text for name, text in files.items()}
    for name, text in {"proc/self/cgroup": groups, **files}.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    assert most_processes(tmp_path) == most
