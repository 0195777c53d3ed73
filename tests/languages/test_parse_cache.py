import pytest

from omino.languages import patterns
from omino.languages.parse_cache import ParseCache

SOURCE = "some-id = { $count ->\n [one] one\n *[other] many\n}\n"


@pytest.fixture
def kept(tmp_path):
    cache = ParseCache(path := tmp_path / "kept", stamp=1)
    parsed = cache.patterns_of(SOURCE)
    cache.save()
    return path, parsed


def test_an_entry_is_parsed_again_only_if_it_or_the_parser_has_changed(kept, monkeypatch):
    path, parsed = kept
    monkeypatch.setattr(patterns, "patterns_of", lambda _: "parsed again")
    assert ParseCache(path, stamp=1).patterns_of(SOURCE) == parsed
    assert ParseCache(path, stamp=1).patterns_of(SOURCE.replace("many", "all")) == "parsed again"
    assert ParseCache(path, stamp=2).patterns_of(SOURCE) == "parsed again"


@pytest.mark.parametrize("length", [0, 1, 40])
def test_a_file_that_is_cut_short_is_not_used(kept, length):
    path, parsed = kept
    path.write_bytes(path.read_bytes()[:length])
    assert ParseCache(path, stamp=1).patterns_of(SOURCE) == parsed


def test_a_folder_that_cannot_be_written_to_is_no_error(tmp_path):
    cache = ParseCache(tmp_path / "missing" / "kept", stamp=1)
    assert "some-id" in cache.patterns_of(SOURCE)
    cache.save()
    assert list(tmp_path.iterdir()) == []
