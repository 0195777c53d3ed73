"""Under Pyodide, limits hold though C's `long` has 32 bits, and the solver searches as here."""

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
// With a cap of 128 MB, memory runs out at once where a test asks for too much.
const { grow } = WebAssembly.Memory.prototype;
WebAssembly.Memory.prototype.grow = function (pages) {
  if (this.buffer.byteLength + pages * 65536 > 2 ** 27) throw new RangeError();
  return grow.call(this, pages);
};
const python = await loadPyodide();
python.FS.mkdir("/site");
python.FS.mount(python.FS.filesystems.NODEFS, { root: "." }, "/site");
// Node.js would bury an error under the source of Pyodide.
process.on("uncaughtException", ({ message }) => console.log(message));
python.runPython(`
import json, sys, zipfile
zipfile.ZipFile("/site/minisat.zip").extractall("/solver")
sys.path += ["/site/omino.zip", "/solver", "/site"]
from work import WORK
print(json.dumps(WORK()))`);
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


def random_searches():
    """The answer to each formula, and the work that it took."""
    import random

    from omino.prover.minisat import MiniSat

    found, chance = [], random.Random(1)
    for size in range(100, 200, 10):
        solver = MiniSat()
        for _ in range(size * 17 // 4):
            solver.add([chance.choice((1, -1)) * chance.randint(1, size) for _ in range(3)])
        solver.prefer([1, -2, 3])
        found.append([solver.solve([4]) and solver.model(), [*solver.work()]])
    return found


def refusals():
    from omino.prover.minisat import MiniSat

    found = []
    # The last is thrown and caught in C++, which needs tables that no other path reads.
    for clause in ([0], ["a"], 3, [2**31 - 1]):
        try:
            MiniSat().add(clause)
        except Exception as error:
            found.append(type(error).__name__)
    return found


def under_pyodide(work, downloaded, folder):
    runtime = read_runtime(downloaded)
    script = _RUN.replace("WORK", work.__name__)
    own = {"run.mjs": script.encode(), "work.py": inspect.getsource(work).encode()}
    for name, content in {**runtime, **archives(runtime), **own}.items():
        (folder / name).write_bytes(content)
    command = [shutil.which("node") or "node", "run.mjs"]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=300)
    assert done.stdout.startswith("["), done.stdout + done.stderr
    return json.loads(done.stdout)


def test_the_cut_solver_searches_just_as_the_installed_one(downloads, tmp_path):  # noqa: F811
    searches = under_pyodide(random_searches, downloads, tmp_path)
    assert searches == random_searches()
    assert {bool(answer) for answer, _ in searches} == {True, False}
    # By then it has sorted and forgotten clauses many times.
    assert max(conflicts for _, (conflicts, _) in searches) > 5000


def test_the_cut_solver_raises_and_does_not_crash(downloads, tmp_path):  # noqa: F811
    errors = under_pyodide(refusals, downloads, tmp_path)
    assert errors == ["ValueError", "TypeError", "RuntimeError", "MemoryError"]


def test_a_search_pauses_as_often_as_it_is_asked_to(downloads, tmp_path):  # noqa: F811
    slices = under_pyodide(spent, downloads, tmp_path)
    # A slice has 500 conflicts, and these searches add under 1,000 steps for propagations.
    assert max(slices) < 1500
    assert 13_000 < sum(slices) < 16_000
    assert slices == spent()


def test_writing_the_budgets_directly_changes_no_search(monkeypatch):
    monkeypatch.setattr(budgets, "LONG_IS_SHORT", True)
    direct = spent()
    monkeypatch.undo()
    assert direct == spent()
    assert len(direct) > 10
