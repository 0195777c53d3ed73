"""The page's code means the same once it is minified."""

import re
from pathlib import Path

import pytest

import omino
from omino.site.minifying import minified

_INNER_TEMPLATE = re.compile(r"\$\{[^}`]*(`[^`]*`)")


def changed_templates(folder):
    return [
        (name, template)
        for name, small in minified(folder).items()
        if name.endswith(".js")
        for template in _INNER_TEMPLATE.findall((folder / name).read_text(encoding="utf-8"))
        if template not in small.decode()
    ]


@pytest.mark.parametrize("part", ["app", "site"])
def test_no_template_inside_a_template_is_changed(part):
    assert changed_templates(Path(omino.__file__).parent / part / "static") == []


def test_such_a_template_would_be_found(tmp_path):
    (tmp_path / "one.js").write_text("f(`a${b ? `: ${c}` : ''}`);")
    assert changed_templates(tmp_path) == [("one.js", "`: ${c}`")]
