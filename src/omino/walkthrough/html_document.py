"""An explanation as one HTML document, which needs no script and no other file."""

from collections.abc import Iterator, Sequence

from omino.core.grid import Grid
from omino.core.puzzle import Filling, Puzzle
from omino.core.scene import Point, Role, Scene
from omino.drawing import svg
from omino.drawing.grid_scene import Window, dot, sample_cell
from omino.drawing.svg import escaped
from omino.genres import genre_of
from omino.languages.messages import paragraph, say, spoken
from omino.walkthrough.key_steps import key_steps
from omino.walkthrough.pictures import key_to, part_scene
from omino.walkthrough.solution import Solution
from omino.walkthrough.steps import IllustratedStep, with_positions

_STYLE = """
html { color: #000; background: #fff; font: 16px/1.5 Roboto, Helvetica, Arial, sans-serif }
body { max-width: 64rem; margin: 2rem auto; padding: 0 1rem; overflow-wrap: anywhere }
h1 { font-size: 1.8rem; line-height: 1.2; margin: 0 0 .4rem }
h2 { font-size: 1.3rem; margin: 2rem 0 .6rem; break-after: avoid }
h3 { font-size: 1rem; margin: 0 }
p { margin: .2rem 0 }
a { color: inherit }
svg { display: block; max-width: 100%; height: auto }
ol, ul { list-style: none; margin: 0; padding: 0 }
section { break-inside: avoid }
section > svg { margin-top: .8rem }
.key { display: flex; flex-wrap: wrap; gap: .2rem 1.5rem; margin-bottom: .8rem; break-after: avoid }
.key li { display: flex; align-items: center; gap: .3rem }
.key svg { width: 2.2rem }
.step { padding: .8rem 0; border-top: 1px solid #999 }
.step h3 { break-after: avoid }
.parts { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(19rem, 100%), 1fr));
  gap: .8rem 1.5rem; margin-top: .3rem }
.parts li { display: grid; grid-row: span 2; grid-template-rows: subgrid; gap: 0;
  break-inside: avoid }
.unpictured { display: block }
.unpictured li { display: block }
.crux { background: #000; color: #fff; border-color: #000 }
.tier { font-weight: normal; font-size: .8rem; margin-left: .4rem; padding: 0 .45rem;
  border: 1px solid; border-radius: 1rem; white-space: nowrap }
.window { font-size: .85rem; font-style: italic }
@media screen {
  .subject-shade { fill: #fff1b8 }
  .subject-outline { stroke: #a36200 }
  .obstacle-shade { fill: #ffeceb }
  .hatch { stroke: #e58a84 }
  .room-shade { fill: #c9e4fb }
  .ghost-outline, .supposed-square, .supposed-dot { stroke: #7a2fc0 }
  .ghost-fill { fill: #7a2fc0; opacity: .24 }
  .route { stroke: #00898f }
  .centre { fill: #f08c00 }
  .goal { fill: #00898f }
  .supposed-square { fill: #ead9fb }
  .supposed-ring, .supposed-strike, .supposed-bound-tag { stroke: #7a2fc0 }
  .supposed-number, .supposed-struck, .guess-tag { fill: #7a2fc0 }
  .wrong-shade { fill: #fbc9c5 }
  .wrong-flag { fill: #c62828 }
  .newly-set, .narrowed, .concluded-square { stroke: #0a7540 }
  .concluded { fill: #0a7540 }
  .concluded-square { fill: #a9e2c1 }
  .strike { stroke: #c62828 }
}
@page { margin: 16mm }
@media print {
  html { font-size: 10pt }
  body { max-width: none; margin: 0; padding: 0 }
  .parts { grid-template-columns: repeat(3, 1fr) }
  svg { zoom: .62; max-height: 320mm; width: auto }
}
"""
# Japanese has no italics, and needs a font whose kanji are not drawn the Chinese way.
_OWN_STYLES = {
    "ja": """html { font-family: Roboto, Helvetica, Arial, "Hiragino Sans", "Yu Gothic", Meiryo,
  "Noto Sans CJK JP", "Noto Sans JP", sans-serif; line-height: 1.7;
  line-break: strict; word-break: auto-phrase }
.window { font-style: normal }
"""
}
# It holds the place of a link in a sentence while the sentence is escaped.
_LINK = "\ufffc"


def document(solution: Solution, title: str, verdict: str) -> str:
    """The puzzle, each part of each step with its picture, and the position that they reach."""
    puzzle, steps, crux = solution.puzzle, list(solution.illustrated()), solution.crux
    body = [
        f"<section><h1>{escaped(title)}</h1>",
        f"<p>{escaped(verdict)}</p>",
        *([] if crux is None else [_link_to_crux(crux)]),
        f'<p><a href="{escaped(puzzle.url)}" rel="noreferrer">{_said("document-open")}</a></p>',
        svg.document(genre_of(puzzle).drawing.scene(puzzle, rulers=True), say("document-puzzle")),
        "</section>",
    ]
    if steps:
        body += _steps(puzzle, steps, crux)
        body.append(_ending(puzzle, solution.reached, finished=solution.finished))
    return "\n".join([_head(title), "<body><main>", *body, "</main></body>", "</html>\n"])


def _said(message_id: str, /, **variables: object) -> str:
    return escaped(say(message_id, **variables))


def _link_to_crux(crux: int) -> str:
    link = f'<a href="#step-{crux + 1}">{_said("explain-step-number", number=crux + 1)}</a>'
    return f"<p>{_said('explain-crux', step=_LINK).replace(_LINK, link)}</p>"


def _steps(puzzle: Puzzle, steps: Sequence[IllustratedStep], crux: int | None) -> list[str]:
    windows = key_steps(puzzle.grid, steps, crux)
    items, scenes = [], []
    for place, (position, one) in enumerate(with_positions(puzzle.clues(), steps)):
        pictures: list[str] = []
        for illustration, window in zip(one.illustrations, windows.get(place, ()), strict=False):
            scenes.append(part_scene(puzzle, position, illustration, window))
            label = say("document-part", step=place + 1, part=len(pictures) + 1)
            pictures.append(svg.document(scenes[-1], label) + _window_text(puzzle.grid, window))
        items.append(_item(place + 1, one, pictures, is_crux=place == crux))
    notes = [f"<p>{_said('document-cell-names')}</p>"]
    if len(windows) < len(steps):
        few = _said("document-few-pictures", drawn=len(windows), count=len(steps))
        notes.append(f"<p>{few}</p>")
    key = ['<ul class="key">', *_key(puzzle, scenes), "</ul>"]
    return [f"<h2>{_said('document-steps')}</h2>", *notes, *key, "<ol>", *items, "</ol>"]


def _head(title: str) -> str:
    code = spoken().code
    return f"""<!DOCTYPE html>
<html lang="{escaped(code)}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy"
  content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
<link rel="icon" href="data:,">
<title>{escaped(title)}</title>
<style>{_STYLE}{_OWN_STYLES.get(code, "")}</style>
</head>"""


def _item(number: int, one: IllustratedStep, pictures: Sequence[str], *, is_crux: bool) -> str:
    step = one.step
    tier = _said(f"grade-{step.tier}")
    heading = f'{number}. {escaped(one.title)} <span class="tier">{tier}</span>'
    heading += f' <span class="tier crux">{_said("document-crux")}</span>' * is_crux
    figures = [f"<div>{picture}</div>" for picture in pictures] or [""] * len(step.parts)
    parts = "".join(
        f"<li><p>{escaped(part.text)}</p>{figure}</li>"
        for part, figure in zip(step.parts, figures, strict=True)
    )
    parts = f'<ol class="parts{"" if pictures else " unpictured"}">{parts}</ol>'
    return f'<li class="step" id="step-{number}"><h3>{heading}</h3>{parts}</li>'


def _window_text(grid: Grid, window: Window) -> str:
    rows, cols = window.row_span, window.col_span
    ends = {"top": rows.start + 1, "bottom": rows.stop, "left": cols.start + 1, "right": cols.stop}
    if len(rows) < grid.height:
        shown = "document-rows-and-columns" if len(cols) < grid.width else "document-rows"
    elif len(cols) < grid.width:
        shown = "document-columns"
    else:
        return ""
    return f'<p class="window">{_said(shown, **ends)}</p>'


def _key(puzzle: Puzzle, scenes: Sequence[Scene]) -> Iterator[str]:
    """A sample for each sign that some picture uses."""
    shapes = [shape for scene in scenes for shape in scene.shapes]
    signs = [(entry.sample, entry.meaning) for entry in key_to(puzzle, shapes)]
    if any(shape.role is Role.DOT for shape in shapes):
        signs.append((sample_cell([dot(Point(0.5, 0.5))]), say("document-dot")))
    for sample, meaning in signs:
        yield f"<li>{svg.document(sample, say('document-sample'))}{escaped(str(meaning))}</li>"


def _ending(puzzle: Puzzle, position: Filling, *, finished: bool) -> str:
    genre = genre_of(puzzle)
    heading = say("document-answer" if finished else "document-reached")
    summary = genre.drawing.summary(puzzle, position if finished else None)
    picture = svg.document(genre.drawing.scene(puzzle, position, rulers=True), heading)
    words = paragraph(
        say("document-summary", summary=summary), finished and genre.primer().answer_key
    )
    return f"<section><h2>{escaped(heading)}</h2><p>{escaped(words)}</p>{picture}</section>"
