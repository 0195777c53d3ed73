"""The examples in the docs, run as they are written."""

import doctest
import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

import omino
from omino.cli.arguments import parser
from tests.support.command import run

ROOT = Path(__file__).resolve().parents[2]
PAGES = [
    "README.md",
    "CONTRIBUTING.md",
    *sorted(f"docs/{page.name}" for page in (ROOT / "docs").glob("*.md")),
]
OWN_PAGES = {
    "book": "books",
    "compose": "setting",
    "daily": "dailies",
    "generate": "tasks",
    "site": "site",
    "solve": "setting",
}


def text_of(page):
    return (ROOT / page).read_text(encoding="utf-8")


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", text_of(page), re.M | re.S)


def output_of(command):
    piped = re.fullmatch(r"\$ (?:echo '(.*)' \| )?omino (.*)", command)
    return run(*shlex.split(piped[2]), stdin=piped[1] or "").out


@pytest.mark.parametrize(
    "block",
    [block for page in PAGES for block in blocks(page, "console")],
    ids=lambda block: block.splitlines()[0],
)
def test_commands_print_what_the_docs_show(block):
    command, _, shown = block.partition("\n")
    assert output_of(command) == shown


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page, "pycon")])
def test_python_examples_give_what_the_docs_show(page):
    result = doctest.testfile(str(ROOT / page), module_relative=False, encoding="utf-8")
    assert result.attempted
    assert not result.failed


def test_the_ways_to_write_a_link_agree():
    (links,), (record,) = blocks("docs/formats.md", "text"), blocks("docs/formats.md", "json")
    assert len({omino.parse(text) for text in [*links.splitlines(), record]}) == 1


def test_the_typed_grids_and_the_saved_file_are_read():
    typed = [omino.parse(text) for text in blocks("docs/formats.md", "grid")]
    assert typed[0] == typed[1] == omino.parse("fillomino/3/2/1g23h")
    assert typed[2] == omino.parse("snakepit/3/2/3j0f0")
    assert typed[3] == omino.parse("evolmino/5/5/001o00009f4476000d0m")
    assert [omino.parse(text) for text in blocks("docs/formats.md", "kept")] == typed[:1] * 3
    (saved,) = blocks("docs/formats.md", "pzprv3")
    assert run("check", "-", stdin=saved).code == 0


def test_the_example_language_is_spoken_and_falls_back_on_english(tmp_path):
    (catalogue,) = (block for block in blocks("CONTRIBUTING.md", "ftl") if "language-name" in block)
    (tmp_path / "fr.ftl").write_text(catalogue, encoding="utf-8")
    printed = subprocess.check_output(
        [sys.executable, "-m", "omino", "check", "fillomino/4/1/3h1", "-", "--lang", "fr"],
        input="3 3 3 1",
        env={**os.environ, "OMINO_CATALOGUES": str(tmp_path), "PYTHONUTF8": "1"},
        encoding="utf-8",
    )
    assert "toutes les règles sont respectées." in printed
    assert "[ ] clue" in printed


def test_the_draft_that_is_shown_is_the_example_file():
    assert blocks("docs/setting.md", "grid") == [text_of("docs/examples/arrows.txt")]


@pytest.mark.parametrize("page", PAGES)
def test_links_between_pages_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", text_of(page)):
        path = (ROOT / page).parent / target if target else ROOT / page
        assert path.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", path.read_text(encoding="utf-8"), re.M)
            slugs = [re.sub(r"[^\w -]", "", text).lower().replace(" ", "-") for text in headings]
            assert anchor in slugs


def test_every_option_and_public_name_is_documented():
    for command in re.findall(r"^    (\w+) ", parser().format_help(), re.M):
        names = ("commands", "datasets", OWN_PAGES.get(command, "commands"))
        page = "".join(text_of(f"docs/{name}.md") for name in names)
        for option in set(re.findall(r"\[(--[\w-]+)", run(command, "--help").out)):
            assert f"`{option}" in page or f"`--no-{option[2:]}" in page
    for name in set(omino.__all__) - {"__version__"}:
        assert f"`{name}" in text_of("docs/python.md")
