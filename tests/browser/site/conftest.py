"""Here each test has a file server and a copy of the site to itself."""

import shutil

import pytest

from tests.browser.harness import Host
from tests.browser.site.visiting import SUB_PATH


@pytest.fixture
def host(site, tmp_path):
    shutil.copytree(site, tmp_path / SUB_PATH)
    with Host(tmp_path) as host:
        yield host


@pytest.fixture
def address(host):
    return host.address + SUB_PATH
