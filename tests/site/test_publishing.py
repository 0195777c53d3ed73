"""A site holds nothing that its owner may not publish, and the licence of all that it holds."""

import importlib.metadata
import re
from pathlib import Path

import pytest

from omino.prover import minisat
from omino.site import notices
from omino.site.archives import archives, unzipped, zipped
from omino.site.folder import write_site
from omino.site.runtime import SOLVER_LIBRARY, SOLVER_WHEEL, read_runtime
from omino.site.solver.cut import METHODS
from omino.site.solver.instructions import read_body
from omino.site.solver.library import read_library
from omino.site.solver.pointers import read_relocations
from omino.site.solver.reach import symbol_in
from tests.site.other_solvers import opened, traces
from tests.site.test_site import downloads, held, refusal  # noqa: F401
from tests.support.command import run


@pytest.fixture(scope="module")
def runtime(downloads):  # noqa: F811
    return read_runtime(downloads)


@pytest.fixture(scope="module")
def site(runtime, tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    assert run("site", str(folder)).code == 0
    return held(folder)


@pytest.fixture(scope="module")
def licences(site):
    (text,) = (text for name, text in site.items() if name.endswith("/licences.txt"))
    return text.decode("utf-8-sig")


def test_a_site_names_no_solver_but_minisat(site, runtime):
    assert not traces(site)
    # The same search finds Lingeling in both the library and the Python of the whole wheel.
    found = traces({"wheel": runtime[SOLVER_WHEEL]})
    assert b"lingeling" in found[f"wheel/{SOLVER_LIBRARY}"]
    assert b"lingeling" in found["wheel/pysat/solvers.py"]


def called(library, prefix):
    """The functions that run under the module's methods whose names start so."""
    _, relocate = library.functions[library.exports[b"__wasm_apply_data_relocs"]]
    pointers = read_relocations(read_body(relocate))
    names = (at for at, to in pointers.items() if library.data.startswith(prefix, to.offset))
    found = [library.table[pointers[at + 4].offset] for at in names]
    for function in found:
        code = read_body(library.functions[function][1]).code
        found += (library.functions.keys() & map(symbol_in, code)) - set(found)
    return set(found)


def test_the_code_and_data_of_the_other_solvers_are_gone(site, runtime):
    native = [content for _, content in opened(site) if content.startswith(b"\0asm")]
    native.remove(runtime["pyodide.asm.wasm"])
    (cut,) = map(read_library, native)
    whole = read_library(unzipped(runtime[SOLVER_WHEEL])[SOLVER_LIBRARY])

    def shapes(library, symbols):
        """Without the numbers of symbols, which the cut changes. Tiny functions look alike."""
        bodies = (read_body(library.functions[symbol][1]).code for symbol in symbols)
        return {
            tuple(step.opcode if symbol_in(step) else step.encoded for step in code)
            for code in bodies
            if len(code) > 30
        }

    # Python's glue is shared between solvers, and Lingeling's own functions are not exported.
    lingeling = shapes(whole, called(whole, b"lingeling_") - called(whole, b"glucose3_"))
    assert len(lingeling) > 200
    assert not lingeling & shapes(cut, cut.functions)
    # This leaves no room for what has no name. The whole has 2 MB of code and 80 kB of text.
    assert sum(len(body) for _, body in cut.functions.values()) < 25_000
    assert len(cut.data.replace(b"\0", b"")) < 3000


def test_a_site_keeps_just_the_functions_that_omino_calls():
    source = Path(minisat.__file__).read_text(encoding="utf-8")
    assert set(re.findall(r"pysolvers\.(\w+)", source)) == set(METHODS)


def test_an_earlier_release_does_not_keep_the_whole_library_published(runtime, tmp_path):
    whole = zipped(unzipped(runtime[SOLVER_WHEEL]))
    write_site(tmp_path, {"engine/6b1f1e9c95e0-solver.zip": whole, "index.html": b"earlier"})
    assert traces(held(tmp_path))
    assert run("site", str(tmp_path)).code == 0
    assert not traces(held(tmp_path))


def test_every_stored_licence_is_there_in_full(licences):
    stored = list(Path(notices.__file__).with_name("licences").iterdir())
    assert stored
    for path in stored:
        assert path.read_text(encoding="utf-8").strip() in licences, path.name


@pytest.mark.parametrize(
    ("mark", "notice"),
    [
        (b"Minisat22", "Niklas Een"),
        (b"PyInit_pysolvers", "Alexey Ignatiev"),
        (b"charset_normalizer", "TAHRI"),
        (b"yaml.org,2002", "Kirill Simonov"),
        (b"hiwire", "Mozilla Public License Version 2.0"),
        (b"Py_GetCopyright", "PYTHON SOFTWARE FOUNDATION LICENSE VERSION 2"),
        (b"emscripten_", "Emscripten authors"),
        (b"__ctype_b_loc", "Rich Felker"),
        (b"__cxa_throw", "LLVM Exceptions"),
        (b"inflate_copyright", "Mark Adler"),
        (b"BZ2_", "Julian R Seward"),
        (b"ZSTD_", "Meta Platforms"),
        (b"ffi_prep_cif", "Anthony Green"),
        (b"expat_2", "Thai Open Source"),
        (b"mpd_", "Stefan Krah"),
        (b"mimalloc", "Daan Leijen"),
        (b"Hacl_", "HACL* Contributors"),
        (b"MiniLZ4", "Pierre Curto"),
        (b"unidata_version", "UNICODE LICENSE"),
        (b"LogRecord", "Vinay Sajip"),
    ],
)
def test_what_is_shipped_has_its_notice(site, licences, mark, notice):
    shipped = (content for name, content in opened(site) if name.startswith("engine/"))
    assert any(mark in content for content in shipped)
    assert notice in licences


def test_no_package_is_shipped_that_the_notices_do_not_know(runtime):
    packed = archives(runtime)
    names = {*unzipped(packed["omino.zip"]), *unzipped(packed["minisat.zip"])}
    packages = {name.split("/")[0] for name in names}
    assert packages == {"omino", "charset_normalizer", "yaml", SOLVER_LIBRARY}


def test_a_missing_licence_stops_the_site(runtime, tmp_path, monkeypatch):
    # Another package may have put its own class in the place of the standard library's.
    kind = type(importlib.metadata.distribution("omino"))
    read = kind.read_text
    monkeypatch.setattr(
        kind, "read_text", lambda found, name: None if "LICENSE" in name else read(found, name)
    )
    assert "must hold the licence of omino" in refusal(tmp_path / "site")
    assert not (tmp_path / "site").exists()
