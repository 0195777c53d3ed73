"""`omino generate`."""

from argparse import Namespace
from collections.abc import Iterator

from omino.api import making
from omino.api.making import Made
from omino.cli.batch import Report, write_reports
from omino.cli.page import Page
from omino.cli.style import Style
from omino.engine.chance import settle_code
from omino.engine.proof import Status
from omino.errors import OptionError
from omino.formats import record


def generate(options: Namespace) -> int:
    codes = _codes(options.code, options.count)
    return write_reports(options, lambda style: (_make(code, options, style) for code in codes))


def _codes(code: str | None, count: int) -> Iterator[str]:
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
    if options.format == "url":
        text = made.puzzle.url
    elif options.format == "json":
        text = _made_record(made)
    else:
        text = _made_text(made, style, with_answer=options.answer)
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
