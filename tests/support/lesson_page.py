"""Writes the examples of docs/techniques.md: `python -m tests.support.lesson_page`."""

import re
import textwrap
from pathlib import Path

from omino.app.calls.lessons import listing
from omino.cli.terminal.grids import paint
from omino.cli.terminal.style import Style
from omino.genres import GENRES
from omino.text.technique_names import english_name
from omino.walkthrough.lesson_problem import problem_of

PAGE = Path(__file__).resolve().parents[2] / "docs" / "techniques.md"
VARIANTS_HEAD = """\
### With variants

The techniques above use a variant's rule too. Eight more argue from a rule on sizes (barred size),
neighbours (barred neighbour), borders (barred borders) or shapes (barred shape, complete the shape,
allowed shapes, no shape fits, find the centre).

Find the centre is for Symmetry Area's regions of 7 cells or more. It dots the centres about which a
group's turned copy still fits, and gives each a page. The group takes a cell that it needs about
every centre, and cannot take one that no centre allows.

Each variant has a lesson on its main idea:

| Variant | Technique | Idea |
|---|---|---|"""


def section(genre, lesson, listed):
    problem = problem_of(lesson)
    grid = paint(genre.drawing.terminal_grid(problem.puzzle, problem.position), Style())
    text = problem.uses[0].text
    return "\n\n".join(
        [
            f"### {listed['title']} ({listed['tier']})",
            textwrap.fill(lesson.idea, 100),
            "\n".join(["```text", *grid, "```"]),
            textwrap.fill(text, 100, initial_indent="> ", subsequent_indent="> "),
        ]
    )


def row(lesson):
    return f"| {lesson.variant_title} | {english_name(lesson.technique_id)} | {lesson.idea} |"


def page():
    text = PAGE.read_text(encoding="utf-8")
    for genre in GENRES:
        lessons = zip(genre.course().lessons, listing(genre), strict=True)
        sections = "\n\n".join(section(genre, *one) for one in lessons if not one[0].variant)
        if rows := [row(lesson) for lesson in genre.course().lessons if lesson.variant]:
            sections += "\n\n" + "\n".join([VARIANTS_HEAD, *rows])
        between = rf"(<!-- {genre.name} lessons -->\n).*?(<!-- end -->)"
        text = re.sub(between, rf"\1\n{sections}\n\n\2", text, flags=re.S)
    return text


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
