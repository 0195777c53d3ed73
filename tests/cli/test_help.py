"""Every example in a `--help`, and completion in real shells."""

import os
import re
import select
import shlex
import shutil
import subprocess

import pytest

from omino.cli.arguments import parser
from tests.support.command import run

COMMANDS = re.findall(r"^    (\w+)\s", parser().format_help(), re.M)
# These serve until they are stopped, or fetch a runtime. Their own tests run them.
ONLY_PARSED = ("play", "site")


def examples(*command):
    shown = run(*command, "--help").out.partition("\nexamples:\n")[2]
    return [shlex.split(line.partition(" > ")[0]) for line in shown.splitlines()]


@pytest.mark.parametrize("command", [[], *([name] for name in COMMANDS)], ids=" ".join)
def test_every_help_has_examples_that_work(command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    record = '{"url": "fillomino/4/1/3h1", "position": [[3, 3, 3, 1]]}\n'
    for name, text in {
        "puzzles.jsonl": record,
        "attempts.jsonl": record * 2,
        "attempt.txt": "3 3 3 1",
        "puzzles.csv": "1,,2\n3,,\n",
        "book.toml": 'title = "Mine"',
    }.items():
        (tmp_path / name).write_text(text)
    assert examples(*command)
    for program, *words in examples(*command):
        assert [program, *words[: len(command)]] == ["omino", *command]
        if words[0] in ONLY_PARSED:
            parser().parse_args(words)
        else:
            done = run(*words, *["--count", 3, "--code", "help"] * ("--count" in words))
            assert done.code == 0, done.err


def test_an_unknown_flag_points_to_the_help_of_its_command():
    done = run("solve", "fillomino/4/1/3h1", "--colour")
    assert done.code == 2
    assert done.err == "omino: unrecognized arguments: --colour (see 'omino solve --help')\n"


# What is typed, and what Tab makes of it.
COMPLETIONS = {
    "gen": "generate",
    "generate fil": "generate fillomino",
    "generate fillomino --dis": "generate fillomino --distinct",
    "generate fillomino --difficulty ex": "generate fillomino --difficulty expert",
    "generate fillomino --exclude mi": "generate fillomino --exclude mine.jsonl",
    "generate --size 5 evo": "generate --size 5 evolomino",
    "solve mi": "solve mine.jsonl",
    "solve x mi": "solve x mine.jsonl",
    "solve --format j": "solve --format json",
    "check x mi": "check x mine.jsonl",
    "book --layout sh": "book --layout sheet",
}
SHELLS = {
    "bash": (["--norc", "--noprofile"], 'source ./script; omino() { echo "<$*>"; }'),
    "zsh": (["-f"], 'autoload compinit; compinit -uD; eval "$(<script)"; omino() { echo "<$*>" }'),
    "fish": (["--no-config"], 'source ./script; function omino; echo "<$argv>"; end'),
}


@pytest.mark.parametrize("shell", SHELLS)
def test_tab_completes_in_a_real_shell(shell, tmp_path):
    if not (shutil.which(shell) and hasattr(os, "login_tty")) and not os.environ.get("CI"):
        pytest.skip(f"it needs {shell} and a terminal")
    (tmp_path / "script").write_text(run("completion", shell).out)
    (tmp_path / "mine.jsonl").touch()
    flags, setup = SHELLS[shell]
    ours, theirs = os.openpty()

    def typed(line):
        os.write(ours, f"{line}\n".encode())
        shown = b""
        while not (found := re.search(rb"<([\w .-]*)>\r\n", shown)):
            assert select.select([ours], [], [], 20)[0], shown
            shown += (more := os.read(ours, 4096))
            if b"\x1b[0c" in more:  # Newer shells wait for the terminal to say what it is.
                os.write(ours, b"\x1b[?6c")
        return found[1].decode()

    with subprocess.Popen(
        [shell, *flags, "-i"],
        cwd=tmp_path,
        env={"PATH": os.environ["PATH"], "HOME": str(tmp_path), "TERM": "xterm"},
        preexec_fn=lambda: os.login_tty(theirs),
    ) as process:
        try:
            assert typed(f"{setup}; omino ready") == "ready"
            assert {line: typed(f"omino {line}\t") for line in COMPLETIONS} == COMPLETIONS
        finally:
            process.kill()
            for end in (ours, theirs):
                os.close(end)
