"""The variant in CONTRIBUTING.md goes in as one module, one line and its English messages."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import omino
from tests.docs.test_docs import ROOT, blocks


def test_the_example_variant_needs_no_other_change(tmp_path):
    package = shutil.copytree(Path(omino.__file__).parent, tmp_path / "omino")
    folder = package / "genres" / "fillomino" / "variants"
    (module,) = (block for block in blocks("CONTRIBUTING.md", "python") if "VARIANT =" in block)
    (folder / "no_four.py").write_text(module, encoding="utf-8")
    registry = (folder / "__init__.py").read_text(encoding="utf-8")
    listed = registry.replace('    "checkered",\n', '    "checkered",\n    "no_four",\n')
    (folder / "__init__.py").write_text(listed, encoding="utf-8")
    (messages,) = (block for block in blocks("CONTRIBUTING.md", "ftl") if "no-four" in block)
    with (package / "languages" / "en.ftl").open("a", encoding="utf-8") as catalogue:
        catalogue.write(messages)
    done = subprocess.run(
        [sys.executable, "-m", "tests.support.new_variant"],
        cwd=tmp_path,
        env={**os.environ, "PYTHONPATH": os.pathsep.join(map(str, (tmp_path, ROOT)))},
        capture_output=True,
        text=True,
        check=False,
    )
    assert done.returncode == 0, done.stderr
