"""Writes the tables of docs/techniques.md: `python -m tests.support.lesson_page`."""

import re
import textwrap
from pathlib import Path

from omino.app.calls.lessons import listing
from omino.core.words import listed
from omino.genres import GENRES
from omino.text.technique_names import english_name

PAGE = Path(__file__).resolve().parents[2] / "docs" / "techniques.md"
_OTHERS = {
    False: "The hardest puzzles may also need the technique",
    True: "All of these use a variant's rule too. Some more serve only variants:",
}


def section(genre):
    lessons = zip(genre.course().lessons, listing(genre), strict=True)
    plain = [(lesson, shown) for lesson, shown in lessons if not lesson.variant]
    rows = [f"| {shown['title']} | {shown['tier']} | {lesson.idea} |" for lesson, shown in plain]
    lines = ["| Technique | Tier | Idea |", "|---|---|---|", *rows]
    taught = {lesson.technique_id for lesson, _ in plain}
    for is_for_variants, opening in _OTHERS.items():
        names = dict.fromkeys(
            english_name(one.id)
            for one in genre.reasoner().techniques
            if one.id not in taught and one.is_for_variants == is_for_variants
        )
        if names:
            lines += ["", textwrap.fill(f"{opening} {listed(list(names))}.", 100)]
    return "\n".join(lines)


def page():
    text = PAGE.read_text(encoding="utf-8")
    for genre in GENRES:
        between = rf"(<!-- {genre.name} lessons -->\n).*?(<!-- end -->)"
        text = re.sub(between, rf"\1\n{section(genre)}\n\n\2", text, flags=re.S)
    return text


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
