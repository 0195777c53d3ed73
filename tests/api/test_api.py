import dataclasses
import pickle
import subprocess
import sys

import pytest

import omino

STRIP = omino.parse("fillomino/4/1/3h1")
ARROW = omino.parse("evolmino/3/2/i97005")


def test_solve_gives_answers_as_tuples_of_rows():
    assert omino.solve(STRIP) == omino.Proof("unique", ((3, 3, 3, 1),))
    assert omino.solve(ARROW, timeout=None) == omino.Proof("unique", ("o.o", "..o"))
    assert omino.solve(omino.parse("fillomino/2/1/11")) == omino.Proof("none")


def test_solve_gives_two_answers_where_there_are_more():
    puzzle = omino.parse("fillomino/4/4/j123j1j")
    proof = omino.solve(puzzle)
    assert proof.status == "multiple"
    assert proof.answer != proof.other_answer
    assert omino.check(puzzle, proof.answer).solved
    assert omino.check(puzzle, proof.other_answer).solved


@pytest.mark.parametrize(("most", "count", "exact"), [(100, 9, True), (9, 9, True), (8, 8, False)])
def test_count_says_whether_it_is_exact(most, count, exact):
    assert omino.count(omino.parse("fillomino/7/1/1l"), max=most) == omino.Count(count, exact)


def test_no_time_gives_no_verdict():
    blank = omino.parse("fillomino/30/30/")
    assert omino.solve(blank, timeout=0).status == "unknown"
    assert omino.count(blank, timeout=0) == omino.Count(0, False)


def test_no_attempt_is_not_solved():
    assert not omino.check(omino.parse("fillomino/1/1/1"), None).solved


def test_results_are_frozen_and_pickle():
    results = [
        ARROW,
        omino.solve(ARROW),
        omino.count(STRIP),
        omino.check(STRIP, [[3, 3, 3, 3]]),
        omino.hint(ARROW),
        omino.explain(STRIP),
        omino.generate("fillomino", size=4, code="pickle"),
    ]
    for result in results:
        assert pickle.loads(pickle.dumps(result)) == result
        with pytest.raises(dataclasses.FrozenInstanceError):
            setattr(result, dataclasses.fields(result)[0].name, None)


def test_a_puzzle_shows_how_to_get_it_again():
    assert eval(repr(ARROW)) == ARROW


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: omino.parse(b"fillomino/1/1/1"), "not bytes"),
        (lambda: omino.solve("fillomino/1/1/1"), "omino.parse"),
        (lambda: omino.solve(omino.generate("fillomino", size=3)), "pass its .puzzle"),
        (lambda: omino.solve(STRIP, timeout=float("nan")), "timeout"),
        (lambda: omino.solve(STRIP, timeout=-1), "timeout"),
        (lambda: omino.solve(STRIP, timeout=-(10**5000)), "timeout"),
        (lambda: omino.solve(STRIP, timeout="10"), "timeout"),
        (lambda: omino.count(STRIP, max=0), "max"),
        (lambda: omino.count(STRIP, max=2.5), "max"),
        (lambda: omino.count(STRIP, max=True), "max"),
        (lambda: omino.check(STRIP, "333"), "3 cells, not 4"),
        (lambda: omino.check(STRIP, 7), "list of rows"),
        (lambda: omino.check(STRIP, [[3, 3, 3]]), "3 cells, not 4"),
        (lambda: omino.check(STRIP, [[3, 3, 3, 1]] * 2), "2 rows, not 1"),
        (lambda: omino.check(STRIP, [[3, 3, "3", 1]]), "row 1, column 3"),
        (lambda: omino.check(STRIP, [[3, -3, 3, 1]]), "row 1, column 2"),
        (lambda: omino.check(ARROW, ["o.o", "..z"]), "row 2, column 3"),
    ],
)
def test_bad_arguments_raise_our_error(call, cause):
    with pytest.raises(omino.OminoError, match=cause):
        call()


def test_every_public_name_is_there():
    assert all(hasattr(omino, name) for name in omino.__all__)
    assert dir(omino) == sorted(omino.__all__)
    assert not hasattr(omino, "solver")
    assert issubclass(omino.OminoError, ValueError)


def test_importing_and_parsing_load_no_solver():
    script = (
        "import sys, omino\n"
        "assert 'omino.genres' not in sys.modules\n"
        "omino.check(omino.parse('fillomino/1/1/1'), [[1]])\n"
        "assert 'pysolvers' not in sys.modules\n"
    )
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
