import os
import signal

# A shell ignores Ctrl+C for a run in the background, but some tests send it.
signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_collection_finish():
    # Tests share the cores among themselves, and a worker would not see what a test has patched.
    # So a command that is given no --jobs stays in one process, unless its test sets this again.
    # `-n auto` reads this too, so it is set only in the processes that run tests.
    os.environ["PYTHON_CPU_COUNT"] = "1"
