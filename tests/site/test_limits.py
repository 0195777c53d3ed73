"""Limits hold under Pyodide, where C's `long` has 32 bits."""

import inspect
import json
import shutil
import subprocess

from omino.prover import budgets
from omino.site.archives import archives
from omino.site.runtime import read_runtime
from tests.site.test_site import downloads  # noqa: F401

_RUN = """
import { loadPyodide } from "./pyodide.mjs";
const python = await loadPyodide();
python.FS.mkdir("/site");
python.FS.mount(python.FS.filesystems.NODEFS, { root: "." }, "/site");
// Node.js would bury an error under the source of Pyodide.
process.on("uncaughtException", ({ message }) => console.log(message));
python.runPython(`
import json, sys, zipfile
zipfile.ZipFile("/site/minisat.zip").extractall("/solver")
sys.path += ["/site/omino.zip", "/solver", "/site"]
from work import spent
print(json.dumps(spent()))`);
"""


def spent():
    """The steps in each slice of two searches. A deadline is checked after each."""
    from contextlib import suppress

    from omino.core.limit import Limit, LimitReachedError
    from omino.formats.link import read_link
    from omino.genres import genre_of
    from omino.prover.proof import prove
    from omino.prover.sat import Sat

    slices = []

    class Watched(Limit):
        def spend(self, steps):
            slices.append(steps)
            super().spend(steps)

    # Ten pigeons do not fit nine holes, which is slow to prove.
    sat = Sat(Watched(steps=3000))
    pigeons = [[sat.variable() for _ in range(9)] for _ in range(10)]
    for place, pigeon in enumerate(pigeons):
        sat.add(pigeon)
        for other in pigeons[:place]:
            for one, two in zip(pigeon, other, strict=True):
                sat.add([-one, -two])
    with suppress(LimitReachedError):
        sat.search(list)
    puzzle = read_link("fillomino/12/12/zv-14hb7t-13x-10pfm-11i-10kbn-13p-12z")
    assert prove(genre_of(puzzle).prover(), puzzle, Watched(steps=10_000)).status == "unknown"
    return slices


def test_a_search_pauses_as_often_as_it_is_asked_to(downloads, tmp_path):  # noqa: F811
    runtime = read_runtime(downloads)
    work = {"run.mjs": _RUN.encode(), "work.py": inspect.getsource(spent).encode()}
    for name, content in {**runtime, **archives(runtime), **work}.items():
        (tmp_path / name).write_bytes(content)
    command = [shutil.which("node") or "node", "run.mjs"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=300)
    assert done.stdout.startswith("["), done.stdout + done.stderr
    slices = json.loads(done.stdout)
    # A slice has 500 conflicts, and these searches add under 1,000 steps for propagations.
    assert max(slices) < 1500
    assert 13_000 < sum(slices) < 16_000


def test_writing_the_budgets_directly_changes_no_search(monkeypatch):
    monkeypatch.setattr(budgets, "LONG_IS_SHORT", True)
    direct = spent()
    monkeypatch.undo()
    assert direct == spent()
    assert len(direct) > 10
