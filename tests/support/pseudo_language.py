"""A language made from English, in which any English that is left stands out.

It has no plain Latin letter, and is about a third longer, as German is. Its code is `qps`.
"""

import re
import string
from pathlib import Path

from fluent.syntax import FluentParser, FluentSerializer, ast
from fluent.syntax.visitor import Visitor

from omino import languages

CODE = "qps"
# Roboto has all of these, so the language can be printed.
_LETTERS = str.maketrans(
    string.ascii_letters, "àбçðéƒĝĥîĵķĺмñöþφŕšţûνŵχýžÀБÇÐÉΓĜĤÎĴĶĹМÑÖÞΦŔŠŢÛЧŴΧÝŽ"
)


def source_of(code):
    return Path(languages.__file__).with_name(f"{code}.ftl").read_text(encoding="utf-8")


class _Disguise(Visitor):
    def visit_Message(self, node):  # noqa: N802
        if not node.id.name.startswith("language-plural"):
            self.generic_visit(node)

    def visit_TextElement(self, node):  # noqa: N802
        longer = re.sub(r"\b([A-Za-z]*?)([aeiou])(?=[a-z])", r"\1\2\2", node.value)
        node.value = longer.translate(_LETTERS)


def write_catalogue(folder):
    """Name the folder in OMINO_CATALOGUES, and omino speaks the language."""
    resource = FluentParser(with_spans=False).parse(source_of("en"))
    resource.body = [one for one in resource.body if isinstance(one, ast.Message | ast.Term)]
    _Disguise().visit(resource)
    (Path(folder) / f"{CODE}.ftl").write_text(FluentSerializer().serialize(resource), "utf-8")


def english_in(text, allowed=()):
    """The words of two plain letters or more, apart from links, and names such as omino's own."""
    words = re.findall(r"[A-Za-z]{2,}", re.sub(r"https?://\S+", "", text))
    return sorted(set(words) - {"omino", *allowed})
