"""The text for one puzzle: a heading, grids and paragraphs, and the link."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from omino.cli.terminal.grids import key, paint
from omino.cli.terminal.messages import harmless
from omino.cli.terminal.style import Style, TextColour
from omino.core.grid import Cell
from omino.core.puzzle import Filling, Puzzle, WrongCopy
from omino.formats import printout
from omino.genres import genre_of
from omino.languages import line_breaks
from omino.languages.messages import is_english, say
from omino.languages.names import genre_title

if TYPE_CHECKING:
    from omino.walkthrough.steps import Illustration

_WIDEST_TEXT = 88


class Printout:
    """It must start with a grid or a verdict, by which `printout` knows it when piped back in."""

    def __init__(self, puzzle: Puzzle, style: Style, *details: str) -> None:
        self.puzzle = puzzle
        self.genre = genre_of(puzzle)
        self._style = style
        self._text_width = max(30, min(_WIDEST_TEXT, (style.columns or 81) - 1))
        self._signs_explained: set[str] = set()
        self._unsaid_rules = self.genre.drawing.notes(puzzle)
        # The heading starts alike in every language, since a printout is known by it.
        if (name := genre_title(puzzle.genre)) != puzzle.genre.title():
            details = (name, *details)
        self._lines = [style.inked(harmless(printout.heading(puzzle, *details)), TextColour.BOLD)]

    def grid(self, position: Filling | None = None, marked: Collection[Cell] = ()) -> None:
        """Draw a position or, with None, the puzzle as it is printed."""
        picture = self.genre.drawing.terminal_grid(self.puzzle, position)
        self.gap()
        self._lines += paint(picture, self._style, marked)
        self._explain(key(picture, self._style))
        self.gap()
        while self._unsaid_rules:
            self.say(self._unsaid_rules.pop(0))
        self.gap()

    def part(self, position: Filling, illustration: "Illustration", indent: int) -> None:
        """Draw one part of a step, on the position before that step."""
        from omino.cli.terminal.parts import part_picture

        columns = self._style.columns
        style = replace(self._style, columns=columns and columns - indent)
        picture = part_picture(self.puzzle, position, illustration, style)
        self.gap()
        self._lines += [line and " " * indent + line for line in picture.lines]
        for remark in picture.remarks:
            self._list(remark, indent + 3)
        if picture.figures:
            self._lines += ["", *((" " * (indent + 3) + one).rstrip() for one in picture.figures)]
        self._explain(picture.key, indent)
        self.gap()

    def wrong_copy(self, copy: WrongCopy) -> None:
        """Draw the earlier shape beside the later one, in which the extra square is a plus."""
        from omino.cli.terminal.parts import figure_lines
        from omino.walkthrough.steps import ShownFigure

        figures = (
            ShownFigure(copy.earlier, say("attempt-earlier-block")),
            ShownFigure(copy.later, say("attempt-later-block", how=copy.how), extra=(copy.extra,)),
        )
        self.gap()
        self._lines += [f"    {line}".rstrip() for line in figure_lines(figures, self._style)]
        self.gap()

    def _explain(self, signs: Sequence[str], indent: int = 0) -> None:
        """A key to those signs that no earlier key has held."""
        lines: list[str] = []
        for sign in map(self._style.spelled, signs):
            if sign not in self._signs_explained:
                self._signs_explained.add(sign)
                if not lines or line_breaks.columns(lines[-1] + sign) + 3 > self._text_width:
                    lines.append(" " * indent)
                lines[-1] += f"   {sign}"
        self._lines += [self._style.inked(line, TextColour.FAINT) for line in lines]

    def summary(self, answer: Filling | None = None, theme: str | None = None) -> None:
        summary = self.genre.drawing.summary(self.puzzle, answer)
        self._list(f"{summary}; theme: {theme}" if theme else summary)

    def _list(self, text: str, indent: int = 0) -> None:
        """A list of counts or of cells is one line in English. A translation's is much longer."""
        if is_english():
            self._lines.append(" " * indent + text)
        else:
            self.say(text, " " * indent)

    def verdict(self, word: str, text: str, *, good: bool) -> None:
        """A paragraph that starts with the word for what a record would hold."""
        first = len(self._lines)
        self.say(say("verdict-line", word=word, text=text))
        word = self._style.spelled(word)
        inked = self._style.inked(word, TextColour.GOOD if good else TextColour.BAD)
        self._lines[first] = self._lines[first].replace(word, inked, 1)

    def say(self, text: str, bullet: str = "") -> None:
        """A wrapped paragraph, which hangs from its bullet."""
        text = harmless(self._style.spelled(text))
        for line in line_breaks.in_columns(text, self._text_width - len(bullet)):
            self._lines.append(bullet + line)
            bullet = " " * len(bullet)

    def gap(self) -> None:
        if self._lines[-1]:
            self._lines.append("")

    def so_far(self) -> str:
        return "\n".join(self._lines)

    def text(self, code: str | None = None) -> str:
        """The code and the link are never wrapped, so that they can be copied."""
        codes = [] if code is None else [f"Code: {harmless(code)}"]
        return "\n".join([*self._lines, *codes, printout.LINK_LABEL + self.puzzle.url])
