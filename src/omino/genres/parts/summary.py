"""The line that sums up a puzzle."""

from collections.abc import Iterable, Mapping

from omino.languages.messages import in_a_row

Tally = Mapping[str, int]
"""The figures that a summary gives of an answer. Saved games hold them, so their names stay."""


def summary_line(*parts: Iterable[str]) -> str:
    """Each part is a few phrases, as in "9 clues, 2 holes; 12 regions of 1 to 7 cells"."""
    return in_a_row("summary-parts", (in_a_row("list-middle", phrases) for phrases in parts))
