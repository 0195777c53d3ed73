"""The generator's benchmark reads a peer and judges targets rightly. Nothing asserts a speed."""

import shlex
import sys

import pytest

from benchmarks import maker
from benchmarks.maker import PeerMaker, Times, Work
from benchmarks.peers import PeerError


def scripted(body):
    return [sys.executable, "-c", f"import sys, time\nsize, count = {{size}}, {{count}}\n{body}"]


def test_a_peer_reports_its_own_times(capsys):
    peer = shlex.join(scripted("print('made in 2.5\\n' * count, end='')"))
    rows = ["--genres", "fillomino", "--sizes", "10", "--grades", "medium", "--codes", "2"]
    assert maker.main([*rows, "--styles", "quick", "--peer", peer]) == 0
    assert "| peer | 10 | 2.5 s | 2.5 s | 2.5 s | 0 |" in capsys.readouterr().out


def test_a_late_peer_counts_as_the_timeout():
    times = Times()
    PeerMaker(scripted("time.sleep(60 * (size > 3)); print(0.1)"), 1).make(20, times)
    assert (times.seconds, times.timeouts) == ([1], 1)


def test_a_peer_that_prints_no_time_is_refused():
    with pytest.raises(PeerError, match="did not print a time"):
        PeerMaker(scripted("print('a puzzle')"), 10)


def test_targets_are_ratios_of_medians():
    small, large = (Work("fillomino", size, "medium", "quick") for size in (10, 32))
    results = {small: (Times([1, 1, 30]), Times([0.1])), large: (Times([30.72]), Times())}
    figures = [(round(figure, 6), most) for _, figure, most in maker.target_rows(results)]
    assert figures == [(10, 8), (30, 10), (3, 2)]
