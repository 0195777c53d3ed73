"""The variants' benchmark prints ratios of medians. Nothing asserts a speed."""

from benchmarks import variant_maker


def test_each_variant_is_a_multiple_of_plain(monkeypatch, capsys):
    seconds = {"none": iter([1, 2, 9]), "all-odd": iter([5, 50, 4])}
    monkeypatch.setattr(variant_maker, "seconds_to_make", lambda name, *_: next(seconds[name]))
    variant_maker.main(
        ["--variants", "all-odd", "--sizes", "6", "--grades", "easy", "--codes", "3"]
    )
    assert "| `all-odd` | 2.5 |" in capsys.readouterr().out
