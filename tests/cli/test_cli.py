import json
import os
import stat

import pytest

import omino
from omino.prover.proof import Verdict
from tests.support.command import run

STRIP = "fillomino/4/1/3h1"
ARROW = "evolmino/3/2/i97005"
TWO_ANSWERS = "fillomino/4/4/j123j1j"
NO_ANSWER = "fillomino/2/1/11"
COMMANDS = ["generate", "solve", "count", "check", "hint", "explain", "grade"]

posix_only = pytest.mark.skipif(os.name != "posix", reason="it needs POSIX files")


@pytest.mark.parametrize(
    ("arguments", "code", "words"),
    [
        (["solve", STRIP], 0, "unique: this is the only answer"),
        (["solve", TWO_ANSWERS], 1, "multiple: "),
        (["solve", NO_ANSWER], 1, "none: "),
        (["solve", "fillomino/20/20/", "--timeout", "0"], 1, "unknown: "),
        (["count", "fillomino/7/1/1l"], 0, "Exactly 9 answers"),
        (["count", NO_ANSWER], 0, "No answers"),
        (["count", "fillomino/7/1/1l", "--max", "3"], 1, "At least 3 answers"),
        (["check", STRIP], 1, "not solved: "),
        (["--version"], 0, f"omino {omino.__version__}"),
        ([], 0, "usage: omino"),
    ],
)
def test_verdicts_and_exit_codes(arguments, code, words):
    done = run(*arguments)
    assert (done.code, done.err) == (code, "")
    assert words in done.prose


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["solve", "fillomino/2/2/1!!2"], "'!', character 2"),
        (["solve", "fillomino/2/2/1!!2", "--format", "json"], "'!', character 2"),
        (["solve", "fillomino/4/1/" + "1" * 5000], "garbled"),
        (["solve", "missing.txt"], "missing.txt: there is no such file"),
        (["solve", "fillomino/missing.txt"], "there is no such file"),
        (["solve", "\x1b[2Jgone\n"], r"\x1b[2Jgone\n"),
        (["solve", "."], "cannot read ."),
        (["solve", ""], "no puzzle"),
        (["solve", "-"], "no puzzle"),
        (["solve", "-", "-"], "only once"),
        (["solve", "5x3#12345"], "Game ID"),
        (["solve", "2024"], "no such file"),
        (["convert", STRIP], "--format"),
        (["solve"], "PUZZLE"),
        (["solve", STRIP, "--timeout", "nan"], "--timeout"),
        (["solve", STRIP, "--format", "url"], "--format"),
        (["solve", STRIP, "-o", "no/such/folder/out.txt"], "cannot write no/such/folder/out.txt"),
        (["solve", STRIP, "-o", "."], "folder"),
        (["count", STRIP, "--max", "0"], "--max"),
        (["check", "-", "-"], "both"),
        (["check", STRIP, "missing.txt"], "no such file"),
        (["unsolve"], "invalid choice"),
        (["generate", "sudoku"], "sudoku"),
        (["generate", "fillomino", "--size", "big"], "--size"),
        (["generate", "fillomino", "--size", "0"], "1"),
        (["generate", "fillomino", "--size", "101"], "100"),
        (["generate", "fillomino", "--count", "0"], "--count"),
        (["generate", "fillomino", "--code", "x" * 199, "--count", "2"], "200"),
        (["generate", "fillomino", "--minimal", "--difficulty", "easy"], "minimal"),
        (["generate", "evolomino", "--unclued", "none"], "unclued"),
    ],
    ids=lambda value: str(value)[:50],
)
def test_bad_input_gets_one_line_and_exit_2(arguments, cause):
    done = run(*arguments)
    assert (done.code, done.out) == (2, "")
    assert done.err.startswith("omino: ")
    assert done.err[:-1].isprintable()
    assert cause in done.err


def test_a_binary_file_is_named_as_one():
    assert "not text" in run("solve", "-", stdin=b"\x7fELF\2\1\1\0\0\0\0\0").err


def test_a_pdf_gets_one_line_and_is_never_read_for_grids():
    done = run("solve", "-", stdin=b"%PDF-1.4\n\n1 0\n0 0\n\nendobj\n")
    assert (done.code, done.out, done.err.count("\n")) == (2, "", 1)
    assert "this is a PDF" in done.err


def test_a_batch_ends_with_a_tally_and_the_worst_exit_code():
    done = run("solve", STRIP, ARROW, NO_ANSWER)
    assert (done.code, done.err) == (1, "3 puzzles: 2 unique, 1 none\n")
    done = run("solve", "missing.txt", STRIP)
    assert done.code == 2
    assert "unique" in done.out
    assert done.err.endswith("2 puzzles: 1 bad input, 1 unique\n")


@pytest.mark.parametrize("genre", ["evolomino", "fillomino"])
@pytest.mark.parametrize(
    "options",
    [[], ["--answer"], ["--ascii"], *(["--format", f] for f in ("url", "json", "pzprv3", "grid"))],
)
def test_what_generate_prints_can_be_piped_back_in(genre, options):
    make = ["generate", genre, "--size", "5x4", "--count", "2", "--code", STRIP]
    made = run(*make, "--format", "json").records
    solved = run("solve", "-", "--format", "json", stdin=run(*make, *options).out)
    assert solved.code == 0
    assert [(r["url"], r["answer"]) for r in solved.records] == [
        (r["url"], r["answer"]) for r in made
    ]


@pytest.mark.parametrize("command", COMMANDS[1:])
def test_what_any_command_prints_can_be_piped_back_in(command):
    links = [STRIP, TWO_ANSWERS, NO_ANSWER, ARROW, "fillomino/1/1/./"]
    printed = run(command, "-", stdin="\n".join(links)).out
    again = run("check", "-", "--format", "json", stdin=printed).records
    assert [record["url"] for record in again] == [omino.parse(link).url for link in links]


def test_printed_text_that_lost_its_link_is_refused():
    cut = run("solve", STRIP).out.rpartition("Link:")[0]
    assert "probably cut" in run("solve", "-", stdin=cut).err


def test_a_record_holds_all_that_makes_its_puzzle_again():
    options = ["--size", "5", "--symmetry", "none", "--max-region", "4", "--format", "json"]
    first, second = run("generate", "fillomino", "--count", "2", *options).records
    base = first["code"].removesuffix("-1")
    assert (second["code"], second["status"]) == (f"{base}-2", "unique")
    again = omino.generate(second["genre"], code=second["code"], **second["options"])
    assert (again.puzzle.url, again.grade) == (second["url"], second["grade"])


def test_generate_shows_the_answer_only_when_asked():
    make = ["generate", "evolomino", "--size", "5", "--code", "harbour"]
    assert "□" not in run(*make).out
    assert "□" in run(*make, "--answer").out
    assert "\nCode: harbour\nLink: https://" in run(*make).out


@pytest.mark.parametrize(
    "rows",
    [
        "3 3 3 1",
        "3331\r\n",
        ",,,\n3.0,3,3,",
        "3,3,3,1,,",
        "1 4\n. 3 3 -",
        "[[3, 3, 3, 1]]",
        "３;３;３;１",
        "sep=;\nMy answer;;;\n;;;\n3;3;3;1\n;;;",
        "Fillomino 4x1\n# second try\n3 3 3 1\nby Jo",
        "1,4,,\n3,3,3,1",
        "1 4\n3 3 3 1\n2 2 2 2",
        "3\t3\t3\t",
        "pzprv3\nfillomino\n1\n4\n3 . . 1\n. . . .\n0 0 1",
    ],
)
def test_check_reads_rows_as_people_type_them(rows):
    record = run("check", STRIP, "-", "--format", "json", stdin=rows).record
    assert (record["solved"], record["violations"]) == (True, [])
    assert record["position"] == [[3, 3, 3, 1]]


def test_check_marks_what_is_wrong_and_lists_what_is_unfinished(tmp_path):
    (tmp_path / "rows.txt").write_text("2 2 2 . .\n")
    done = run("check", "fillomino/5/1/", tmp_path / "rows.txt")
    assert done.code == 1
    assert "*2* *2* *2*" in done.out
    assert "Wrong already: - Region too large." in done.prose
    assert "Only unfinished: - Open cells." in done.prose


def test_check_takes_a_records_position_and_never_its_answer():
    answer = ["o.o", "..o"]
    attempts = [{"position": answer}, {"answer": answer}, {"position": ["o"]}, {"position": 3}]
    text = "\n".join(json.dumps({"url": ARROW, **attempt}) for attempt in attempts)
    done = run("check", "-", "--format", "json", stdin=text)
    assert done.code == 1
    assert [[v["rule"] for v in record["violations"]] for record in done.records] == [
        [],
        ["no attempt"],
        ["malformed attempt"],
        ["malformed attempt"],
    ]


def test_rows_of_the_wrong_shape_are_bad_input():
    done = run("check", ARROW, "-", stdin="o.o\n")
    assert done.code == 2
    assert "1 row, not 2" in done.err


@pytest.mark.parametrize("encoding", ["ascii", "cp1252", "cp437", "shift_jis", "utf-16"])
def test_any_encoding_gets_a_grid(encoding):
    done = run("solve", "-", stdin=json.dumps({"url": STRIP, "id": "Zoë ☃"}), encoding=encoding)
    assert done.code == 0
    assert ("┃[3]  3   3 ┃" if encoding == "utf-16" else "|[3]  3   3 |") in done.out


@pytest.mark.parametrize("form", ["text", "json"])
def test_no_control_character_gets_through(form):
    record = json.dumps({"url": STRIP, "id": "\x1b[2J\x07\x9b\u202e\ud800\nLink: x"})
    done = run("solve", "-", "--format", form, stdin=record)
    assert done.code == 0
    assert done.out.replace("\n", "").isprintable()


def test_output_may_replace_its_own_input(tmp_path):
    file = tmp_path / "puzzles.txt"
    file.write_text(f"{STRIP}\n{ARROW}\n")
    assert run("solve", file, "--format", "json", "-o", file).out == ""
    assert file.read_text() == run("solve", STRIP, ARROW, "--format", "json").out
    assert list(tmp_path.iterdir()) == [file]


def test_a_failed_run_leaves_the_earlier_file_whole(tmp_path, monkeypatch):
    file = tmp_path / "out.txt"
    file.write_text("earlier")
    assert run("solve", "fillomino/4/1/3", "-o", file).code == 2
    proofs = [Verdict(omino.Status.NONE, ())]

    def solve_once(puzzle, timeout):
        if not proofs:
            raise KeyboardInterrupt
        return proofs.pop()

    monkeypatch.setattr("omino.cli.commands.solve.verdict_on", solve_once)
    assert run("solve", NO_ANSWER, STRIP, "-o", file).code == 130
    assert file.read_text() == "earlier"
    assert list(tmp_path.iterdir()) == [file]


@posix_only
def test_output_keeps_symlinks_and_permissions(tmp_path):
    file, link = tmp_path / "out.txt", tmp_path / "link.txt"
    file.write_text("earlier")
    file.chmod(0o640)
    link.symlink_to(file)
    assert run("solve", STRIP, "-o", link).code == 0
    assert link.is_symlink()
    assert "unique" in file.read_text(encoding="utf-8")
    assert stat.S_IMODE(file.stat().st_mode) == 0o640
