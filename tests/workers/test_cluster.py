"""`--scheduler`, against a real Dask scheduler and workers on loopback."""

import json
import os
import socket
import sys
import time
from contextlib import ExitStack, contextmanager
from subprocess import DEVNULL

import pytest

from tests.support.command import run
from tests.support.running import OMINO, lines_in, started, wait_for

distributed = pytest.importorskip("distributed")
pytestmark = pytest.mark.skipif(os.name != "posix", reason="it needs POSIX signals")

SET = "generate fillomino --size 4,5x3 --difficulty easy --code c --distinct --steps --format json"
SET += " --style quick"
LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
DASK = "from dask.__main__ import main; main()"
OTHER_GENERATOR = "import omino.version; omino.version.GENERATOR_VERSION = 999;"


class Cluster:
    def __init__(self, stack, folder):
        self.stack, self.folder = stack, folder
        file = folder / "scheduler.json"
        self.scheduler = self.dask("", "scheduler", "--port", 0, "--scheduler-file", file)
        wait_for(lambda: file.exists() and file.read_text().endswith("}"))
        self.address = json.loads(file.read_text())["address"]

    def dask(self, before, *arguments):
        command = [sys.executable, "-c", before + DASK, *arguments, *LOOPBACK]
        return self.stack.enter_context(started(*command, stderr=DEVNULL, cwd=self.folder))

    def worker(self, before=""):
        options = ["--no-nanny", "--nthreads", 1, "--local-directory", self.folder]
        return self.dask(before, "worker", self.address, *options)

    @contextmanager
    def generating(self, count, file):
        options = ["--count", count, "--resume", "-o", file, "--scheduler", self.address]
        with started(*OMINO, *SET.split(), *options) as process:
            yield process


@pytest.fixture
def cluster(tmp_path):
    with ExitStack() as stack:
        yield Cluster(stack, tmp_path)


def test_a_worker_killed_part_way_changes_no_byte(cluster, tmp_path):
    workers, file = [cluster.worker(), cluster.worker()], tmp_path / "set.jsonl"
    with distributed.Client(cluster.address) as client:
        client.wait_for_workers(2, timeout=60)
        with cluster.generating(200, file) as process:
            wait_for(lambda: lines_in(file) >= 5 and all(client.processing().values()))
            workers[0].kill()
            assert lines_in(file) < 200
            assert (process.wait(90), process.stderr.read()) == (0, "")
        assert len(client.nthreads()) == 1
    assert file.read_text() == run(*SET.split(), "--count", 200).out


def test_another_generator_is_refused_and_a_lost_scheduler_is_named(cluster, tmp_path):
    file = tmp_path / "set.jsonl"
    with cluster.generating(5, file) as process:
        assert "no workers" in process.stderr.readline()
        late = cluster.worker(OTHER_GENERATOR)
        assert process.wait(60) == 2
        (line,) = process.stderr.readlines()
        assert "worker is refused (it has generator version 999" in line
    with cluster.generating(5, file) as process:
        assert process.wait(60) == 2
        (line,) = process.stderr.readlines()
        assert "worker at tcp://127.0.0.1:" in line
        assert "has generator version 999" in line
    assert not file.exists()
    late.kill()
    with cluster.generating(5, file) as process:
        assert "no workers" in process.stderr.readline()
        cluster.scheduler.kill()
        assert process.wait(30) == 2
        (line,) = process.stderr.readlines()
        assert f"lost the Dask scheduler at {cluster.address}" in line


def test_a_scheduler_that_is_absent_or_silent_gets_one_line_soon():
    with socket.create_server(("127.0.0.1", 0)) as silent, ExitStack() as stack:
        with socket.create_server(("127.0.0.1", 0)) as closed:
            addresses = [f"tcp://127.0.0.1:{port.getsockname()[1]}" for port in (closed, silent)]
        deadline = time.monotonic() + 30
        command = [*OMINO, "solve", "fillomino/4/1/3h1", "--scheduler"]
        processes = [stack.enter_context(started(*command, address)) for address in addresses]
        for address, process in zip(addresses, processes, strict=True):
            assert process.wait(deadline - time.monotonic()) == 2
            (line,) = process.stderr.readlines()
            assert f"cannot reach a Dask scheduler at {address}" in line


def test_without_dask_the_message_names_the_extra():
    code = "import sys, omino.cli; sys.modules['distributed'] = None; sys.exit(omino.cli.main())"
    with socket.create_server(("127.0.0.1", 0)) as own:
        arguments = [*SET.split(), "--scheduler", f"127.0.0.1:{own.getsockname()[1]}"]
        with started(sys.executable, "-c", code, *arguments) as process:
            assert (process.wait(30), "[cluster]" in process.stderr.read()) == (2, True)


@pytest.mark.parametrize("address", ["", "tcp://", ":8786", "127.0.0.1", "127.0.0.1:0"])
def test_an_address_needs_its_host_and_port(address):
    done = run("generate", "fillomino", "--scheduler", address)
    assert (done.code, "expected an address" in done.err) == (2, True)
