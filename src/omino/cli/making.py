"""`omino generate`."""

from argparse import Namespace
from collections.abc import Iterator

from omino.api import making
from omino.api.making import Made
from omino.cli.batch import Report, write_reports
from omino.cli.messages import warn
from omino.cli.page import Page
from omino.cli.style import Style
from omino.engine.chance import settle_code
from omino.engine.making import LARGEST_SIDE
from omino.engine.proof import Status
from omino.errors import FormatError, OptionError
from omino.formats import record, tatham
from omino.formats.writing import written
from omino.genres import genre_named, genre_of
from omino.grid import Grid


def generate(options: Namespace) -> int:
    codes = numbered_codes(options.code, options.count)
    if options.format == "tatham":
        _require_tatham_options(options)
    if options.answer and options.format in ("url", "tatham", "grid"):
        warn("", f"the format {options.format} cannot hold the answer: text, json and pzprv3 can")
    return write_reports(
        options, lambda style: (_make(code, options, style) for code in codes), options.count
    )


def _require_tatham_options(options: Namespace) -> None:
    """Refuse before any puzzle is made. The format itself never changes what a code makes."""
    genre = genre_named(options.genre)
    tatham.require_genre(genre)
    size = options.size or (genre.default_size, genre.default_size)
    if options.max_region and all(1 <= side <= LARGEST_SIDE for side in size):
        grid = Grid(*size)
        _require_playable(grid, min(options.max_region, grid.area))


def _require_playable(grid: Grid, largest: int) -> None:
    if largest > (limit := tatham.largest_number(grid)):
        raise FormatError(
            f"a region of {largest} is too large, for {tatham.number_limit(grid)}:"
            f" use --max-region {limit}"
        )


def numbered_codes(code: str | None, count: int) -> Iterator[str]:
    base = settle_code(code)
    if count == 1:
        return iter([base])
    try:
        settle_code(f"{base}-{count}")
    except OptionError as error:
        raise OptionError(f"with the '-{count}' that --count adds, {error}") from None
    return (f"{base}-{number}" for number in range(1, count + 1))


def _make(code: str, options: Namespace, style: Style) -> Report:
    made = making.generate(
        options.genre,
        size=options.size,
        difficulty=options.difficulty,
        code=code,
        minimal=options.minimal,
        symmetry=options.symmetry,
        max_region=options.max_region,
        unclued=options.unclued,
    )
    if options.format == "json":
        text = _made_record(made)
    elif options.format == "text":
        text = _made_text(made, style, with_answer=options.answer)
    else:
        answer = genre_of(made.puzzle).read_rows(made.puzzle, made.answer)
        if options.format == "tatham":
            _require_playable(made.puzzle.grid, max(answer.values()))
        text = written(made.puzzle, options.format, answer if options.answer else None).text
    return Report(made.grade, True, text)


def _made_record(made: Made) -> str:
    results = {
        "status": Status.UNIQUE,
        "answer": made.answer,
        "grade": made.grade,
        "code": made.code,
        "generator": made.generator,
        "options": made.options,
    }
    return record.write(made.puzzle, {}, results)


def _made_text(made: Made, style: Style, *, with_answer: bool) -> str:
    page = Page(made.puzzle, style, made.grade)
    page.grid()
    answer = page.genre.read_rows(made.puzzle, made.answer) if with_answer else None
    if answer:
        page.say("Answer:")
        page.grid(answer)
    page.summary(answer)
    return page.text(made.code)
