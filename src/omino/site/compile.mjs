// node compile.mjs FOLDER
// FOLDER holds Pyodide, the site's archives and a catalogue. Each module that omino uses is
// compiled to FOLDER/out/ARCHIVE/MODULE.pyc.

import { join } from "node:path";
import { pathToFileURL } from "node:url";

const folder = process.argv[2];
const { loadPyodide } = await import(pathToFileURL(join(folder, "pyodide.mjs")).href);
const python = await loadPyodide({ indexURL: folder, env: { PYTHONHASHSEED: "0" } });
python.FS.mkdir("/site");
python.FS.mount(python.FS.filesystems.NODEFS, { root: folder }, "/site");
python.globals.set("catalogues", python.FS.readFile("/site/language.bin"));
python.runPython(`
import py_compile, sys, zipfile
from pathlib import Path

sys.path.append("/site/omino.zip")
from omino.app import in_browser

in_browser.start("/site/minisat.zip")
in_browser.learn(catalogues)
from omino.app import port

port.warm_up()
used = {getattr(module, "__file__", None) for module in list(sys.modules.values())}
places = {"stdlib.zip": next(path for path in sys.path if path.startswith("/lib/python"))}
for name in ("stdlib.zip", "omino.zip"):
    place = places.get(name, f"/site/{name}")
    with zipfile.ZipFile(place) as archive:
        for module in archive.namelist():
            if module.endswith(".py") and (name == "omino.zip" or f"{place}/{module}" in used):
                Path("/tmp/module.py").write_bytes(archive.read(module))
                py_compile.compile(
                    "/tmp/module.py",
                    f"/site/out/{name}/{module}c",
                    module,
                    doraise=True,
                    invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH,
                )
`);
