"""What surprises newcomers to Fillomino, and tips on where to start."""

from omino.deduction.lesson import Lesson
from omino.genres.fillomino.puzzle import Fillomino
from omino.genres.fillomino.techniques.lessons import LESSONS
from omino.genres.fillomino.ui.examples import example
from omino.genres.fillomino.variants import VARIANTS
from omino.genres.parts.course import Chapter, Course, Topic
from omino.languages.messages import per_language, say


def _surprises() -> tuple[Topic[Fillomino], ...]:
    return (
        Topic(
            say("course-fillomino-no-clue"),
            say("course-fillomino-no-clue-text"),
            (example("1c 4s 4s 4s / 2c 2c 4s 1c", say("course-fillomino-no-clue-right")),),
            "one-number-left",
        ),
        Topic(
            say("course-fillomino-corner"),
            say("course-fillomino-corner-text"),
            (
                example(
                    "2cs 2s 1c / 3c 2s 2cs / 3 3 1c",
                    say("course-fillomino-corner-wrong"),
                    "region too large",
                ),
                example("2cs 2s 1c / 3c 3 2cs / 1c 3 2s", say("course-fillomino-corner-right")),
            ),
            "too-big-if-joined",
        ),
        Topic(
            say("course-fillomino-shared"),
            say("course-fillomino-shared-text"),
            (example("4cs 4s 4cs / 2c 2 4cs", say("course-fillomino-shared-right")),),
            "forced-join",
        ),
    )


def _tips() -> tuple[Topic[Fillomino], ...]:
    return (
        Topic(
            say("course-fillomino-ones"),
            say("course-fillomino-ones-text"),
            technique_id="only-exit",
        ),
        Topic(
            say("course-fillomino-way-out"),
            say("course-fillomino-way-out-text"),
            technique_id="only-exit",
        ),
        Topic(
            say("course-fillomino-room"),
            say("course-fillomino-room-text"),
            technique_id="exact-fit",
        ),
    )


def _variant_lessons() -> list[Lesson]:
    return [
        one.lesson._replace(variant=one.name, variant_title=one.title)
        for one in VARIANTS.values()
        if one.lesson
    ]


@per_language
def course() -> Course[Fillomino]:
    return Course(
        (Chapter(say("course-fillomino-surprises"), _surprises()),),
        None,
        _tips(),
        (*LESSONS, *_variant_lessons()),
        {number: str(number) for number in range(1, 10)},
    )
