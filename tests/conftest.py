import gc
import os
import signal

import pytest

from omino.core.garbage import collect_seldom
from omino.languages import catalogue
from tests.support import pseudo_language

# A shell ignores Ctrl+C for a run in the background, but some tests send it.
signal.signal(signal.SIGINT, signal.default_int_handler)

# Containers often set this. Each command that a test starts would then compile all of omino again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)


def pytest_collection_finish():
    # Tests share the cores among themselves, and a worker would not see what a test has patched.
    # So a command that is given no --jobs stays in one process, unless its test sets this again.
    # `-n auto` reads this too, so it is set only in the processes that run tests.
    os.environ["PYTHON_CPU_COUNT"] = "1"
    # The collected tests last to the end, so searching them for garbage only takes time.
    gc.freeze()
    collect_seldom()


@pytest.fixture(scope="session")
def pseudo_folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("catalogues")
    pseudo_language.write_catalogue(folder)
    return folder


@pytest.fixture
def pseudo(pseudo_folder, monkeypatch):
    """The pseudo-language's code. This process speaks it, and so does any that the test starts."""
    monkeypatch.setenv(catalogue.MORE_CATALOGUES, str(pseudo_folder))
    catalogue._files.cache_clear()
    yield pseudo_language.CODE
    catalogue._files.cache_clear()
