"""Fluent's messages as plain data, which `messages.py` and the page's `language.js` both fill in.

Mozilla's parser reads the files. Its runtime is not used, because it would add 50 ms to every
command and 36 MB of Babel to the site. The tests hold ours to the same results.

| Pattern | Stands for |
|---|---|
| A string or a number | Itself |
| `["$", name]` | A variable |
| `["+", pattern, ...]` | These in turn |
| `[">", id]` | Another message, which sees the same variables |
| `[">", id, {name: value}]` | A term, which sees only these |
| `["?", selector, default key, {key: pattern}]` | A choice |
| `["!", name, [pattern, ...], {name: value}]` | A call of one of the `FUNCTIONS` |
"""

from collections.abc import Iterator
from typing import Any

from fluent.syntax import FluentParser, ast

Pattern = str | int | list[Any]


def patterns_of(source: str) -> dict[str, Pattern]:
    """The first entry of some Fluent text by its id, and its attributes as `id.attribute`."""
    entry = FluentParser(with_spans=False).parse_entry(source)
    if not isinstance(entry, ast.Message | ast.Term):
        raise SyntaxError(entry.annotations[0].message if isinstance(entry, ast.Junk) else source)
    name = "-" * isinstance(entry, ast.Term) + entry.id.name
    found = {f"{name}.{one.id.name}": _pattern(one.value) for one in entry.attributes}
    return found | {name: _pattern(entry.value) if entry.value else ""}


def references(pattern: Pattern) -> Iterator[str]:
    """The ids of the messages and terms that a pattern names."""
    match pattern:
        case [">", name, *_]:
            yield name
        case ["+", *inner] | ["!", _, inner, _]:
            for one in inner:
                yield from references(one)
        case ["?", selector, _, variants]:
            for one in (selector, *variants.values()):
                yield from references(one)


def _pattern(node: ast.SyntaxNode) -> Pattern:
    match node:
        case ast.Pattern(elements=[only]) | ast.Placeable(expression=only):
            return _pattern(only)
        case ast.Pattern():
            return ["+", *map(_pattern, node.elements)]
        case ast.TextElement():
            return node.value
        case ast.StringLiteral():
            return node.parse()["value"]
        case ast.NumberLiteral():
            return int(node.value)
        case ast.Identifier():
            return node.name
        case ast.VariableReference():
            return ["$", node.id.name]
        case ast.MessageReference():
            return [">", _name(node)]
        case ast.TermReference():
            return [">", f"-{_name(node)}", _named(node.arguments)]
        case ast.FunctionReference():
            given = list(map(_pattern, node.arguments.positional))
            return ["!", node.id.name, given, _named(node.arguments)]
        case ast.SelectExpression():
            variants = {str(_pattern(one.key)): _pattern(one.value) for one in node.variants}
            default = next(str(_pattern(one.key)) for one in node.variants if one.default)
            return ["?", _pattern(node.selector), default, variants]
    raise TypeError(node)


def _name(node: ast.MessageReference | ast.TermReference) -> str:
    return f"{node.id.name}.{node.attribute.name}" if node.attribute else node.id.name


def _named(arguments: ast.CallArguments | None) -> dict[str, Pattern]:
    return {one.name.name: _pattern(one.value) for one in arguments.named} if arguments else {}
