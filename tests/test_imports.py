"""No module of the package imports itself through others, not even for its annotations."""

import ast
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

import omino


def circle_in(package):
    """The modules of some circle of imports, or none."""
    paths = {
        ".".join(path.relative_to(package.parent).with_suffix("").parts).removesuffix(
            ".__init__"
        ): path
        for path in package.rglob("*.py")
    }
    graph = {module: set(imported_by(path, paths)) for module, path in paths.items()}
    try:
        TopologicalSorter(graph).prepare()
    except CycleError as error:
        return set(error.args[1])
    return set()


def imported_by(path, modules):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, f"{path} has a relative import, which this cannot follow"
            for alias in node.names:
                whole = f"{node.module}.{alias.name}"
                yield whole if whole in modules else node.module


def test_the_package_has_no_circle():
    assert circle_in(Path(omino.__file__).parent) == set()


def test_a_circle_is_found_even_through_an_import_that_never_runs(tmp_path):
    (package := tmp_path / "ring").mkdir()
    (package / "one.py").write_text("from ring import two")
    (package / "two.py").write_text("if False:\n    from ring.one import Thing")
    assert circle_in(package) == {"ring.one", "ring.two"}
