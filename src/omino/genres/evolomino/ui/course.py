"""Evolomino's common mistakes, an exercise on shifting, and tips on where to start."""

from omino.genres.evolomino.puzzle import EMPTY, SQUARE, Evolomino
from omino.genres.evolomino.techniques.lessons import LESSONS
from omino.genres.evolomino.ui.examples import TURNED, example
from omino.genres.parts.course import Chapter, Course, Exercise, Topic
from omino.languages.messages import per_language, say


def _opening() -> Topic[Evolomino]:
    return Topic(
        say("course-evolomino-opening"),
        say("course-evolomino-opening-text"),
        (
            example(
                "......o. o..oo.oo o..o..o.",
                say("course-evolomino-opening-right"),
            ),
            example(
                "......oo o..oo..o o..o...o",
                say("course-evolomino-opening-wrong"),
                TURNED,
            ),
        ),
    )


def _mistakes() -> tuple[Topic[Evolomino], ...]:
    return (
        Topic(
            say("course-evolomino-turning"),
            say("course-evolomino-turning-text"),
            (
                example("oo.oss o....s", say("course-evolomino-turning-wrong"), TURNED),
                example("oo.ss+ o..s..", say("course-evolomino-turning-right")),
            ),
        ),
        Topic(
            say("course-evolomino-stray"),
            say("course-evolomino-stray-text"),
            (
                example(".s...o o....o", say("course-evolomino-stray-wrong"), "block on no arrow"),
                example(".....o o....o", say("course-evolomino-stray-right")),
            ),
            "stray-square",
        ),
        Topic(
            say("course-evolomino-touching"),
            say("course-evolomino-touching-text"),
            (
                example("sss... s.s...", say("course-evolomino-touching-wrong"), "blocks touch"),
                example("o.oo.. o.o...", say("course-evolomino-touching-right")),
            ),
            "keep-apart",
        ),
    )


def _exercise() -> Exercise[Evolomino]:
    return Exercise(
        say("course-evolomino-exercise"),
        say("course-evolomino-exercise-question"),
        say("course-evolomino-exercise-right"),
        say("course-evolomino-exercise-wrong"),
        say("course-evolomino-exercise-right-clause"),
        say("course-evolomino-exercise-wrong-clause"),
        (
            example(
                ".....+. oo..ss. o...s..",
                say("course-evolomino-exercise-1"),
            ),
            example(
                "s...... s..ooo. s...o..",
                say("course-evolomino-exercise-2"),
                TURNED,
            ),
            example(
                "....ss. oo..s.. o...+..",
                say("course-evolomino-exercise-3"),
            ),
            example(
                "s....oo ss..oo. .s..o..",
                say("course-evolomino-exercise-4"),
                TURNED,
            ),
        ),
    )


def _tips() -> tuple[Topic[Evolomino], ...]:
    return (
        Topic(
            say("course-evolomino-short"),
            say("course-evolomino-short-text"),
            (example("..o s.s", say("course-evolomino-short-right")),),
            "short-arrow",
        ),
        Topic(
            say("course-evolomino-first"),
            say("course-evolomino-first-text"),
            (example("..o.oo s.o.o.", say("course-evolomino-first-right")),),
            "size-bounds",
        ),
        Topic(
            say("course-evolomino-black"),
            say("course-evolomino-black-text"),
            (example("#..o s..o", say("course-evolomino-black-right")),),
            "must-fit-inside",
        ),
    )


@per_language
def course() -> Course[Evolomino]:
    return Course(
        (Chapter(say("course-evolomino-mistakes"), _mistakes()),),
        _exercise(),
        _tips(),
        LESSONS,
        {SQUARE: say("course-evolomino-square"), EMPTY: say("course-evolomino-dot")},
        _opening(),
        keys=("s", "d"),
    )
