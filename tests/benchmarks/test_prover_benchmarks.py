"""The prover's benchmarks count, compare and time out rightly. Nothing here asserts a speed."""

import random
import shlex
import sys

import pytest

import omino
from benchmarks import figures, large_regions, prover, start_up, verdicts
from benchmarks.peers import OMINO, Peer, PeerError

UNIQUE, MULTIPLE = "evolmino/4/1/003001", "fillomino/4/4/j123j1j"


def scripted(body):
    loop = f"import sys, time\nprint('ready', flush=True)\nfor line in sys.stdin:\n    {body}"
    return [sys.executable, "-c", loop]


ALWAYS_UNIQUE = scripted("print('unique 2.5', flush=True)")


@pytest.fixture
def links(tmp_path):
    path = tmp_path / "links.txt"
    path.write_text(f"{UNIQUE}\n{MULTIPLE}\n")
    return str(path)


def test_a_wrong_peer_is_contradicted(links, capsys):
    assert prover.main([links, "--peer", shlex.join(ALWAYS_UNIQUE)]) == 1
    printed = capsys.readouterr().out
    assert f"multiple against unique https://puzz.link/p?{MULTIPLE}" in printed
    assert "| peer | 2.5 s | 2.5 s | 2.5 s | 0 |" in printed
    assert "contradict each other: 1" in printed


def test_a_part_can_be_run(links, capsys):
    assert prover.main([links, "--cells", "4", "--peer", shlex.join(ALWAYS_UNIQUE)]) == 0
    printed = capsys.readouterr().out
    assert "Evolomino" in printed
    assert "Fillomino" not in printed


def test_a_peer_that_works_for_ever_is_stopped():
    with Peer(scripted("while True: pass"), timeout=0.3) as peer:
        assert peer.prove(UNIQUE) == ("unknown", 0.3)


def test_a_late_peer_counts_as_the_timeout_and_starts_again():
    command = scripted("time.sleep(60 * ('slow' in line)); print('none 0.25', flush=True)")
    with Peer(command, timeout=1) as peer:
        assert [peer.prove("slow"), peer.prove("quick")] == [("unknown", 1), ("none", 0.25)]


@pytest.mark.parametrize("body", ["print('yes 1', flush=True)", "sys.exit(1)"])
def test_a_broken_peer_is_no_timeout(body):
    with Peer(scripted(body), timeout=30) as peer, pytest.raises(PeerError, match="replied"):
        peer.prove(UNIQUE)


def test_verdicts_are_compared(links, capsys):
    assert verdicts.main(["--count", "2", "--peer", shlex.join(OMINO)]) == 0
    assert verdicts.main([links, "--peer", shlex.join(ALWAYS_UNIQUE)]) == 1
    assert "against unique" in capsys.readouterr().out


def test_a_few_clues_are_disturbed():
    puzzle = omino.parse("fillomino/5/5/3h5h1h2g4g2g4h3h4h4")
    for seed in range(30):
        after = verdicts.disturbed(puzzle, random.Random(seed))
        assert 1 <= len(puzzle.clues().items() - after.clues().items()) <= 6


def test_each_command_is_timed():
    commands = [[sys.executable, "-c", "pass"], [sys.executable, "-m", "omino", "--version"]]
    assert [seconds > 0 for seconds in start_up.median_times(commands, 1)] == [True, True]


def test_percentiles():
    assert [figures.percentile(range(100, 0, -1), share) for share in (50, 95)] == [50, 95]
    assert figures.percentile([7], 95) == 7


def test_large_regions_are_reported_by_verdict(monkeypatch, capsys):
    puzzles = [omino.parse(UNIQUE), omino.parse(MULTIPLE)]
    monkeypatch.setattr(large_regions, "puzzles", lambda *_: puzzles)
    assert large_regions.main(["--peer", shlex.join(ALWAYS_UNIQUE)]) == 1
    printed = capsys.readouterr().out
    assert all(row in printed for row in ("| unique | 1 |", "| multiple | 1 |", "| All | 2 |"))
    assert f"multiple against unique: https://puzz.link/p?{MULTIPLE}" in printed
