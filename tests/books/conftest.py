import pytest

from omino.books import plan
from omino.books.cover.specimens import specimens_for
from omino.genres.parts.genre import Genre

_SPECIMENS = {}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture
def no_generating(monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(Genre, "make", interrupt)


@pytest.fixture
def specimens_made_once(monkeypatch):
    """They take most of a small cover's time, and the same puzzles always get the same ones."""

    def kept(items):
        if (links := tuple(item.link for item in items)) not in _SPECIMENS:
            _SPECIMENS[links] = specimens_for(items)
        return _SPECIMENS[links]

    monkeypatch.setattr(plan, "specimens_for", kept)
