"""A record never passes on a prompt, a picture or a grade that was for another puzzle."""

import json

import pytest

import omino
from omino.tasks.picture_names import picture_name
from tests.support.command import run

STRIP, OTHER = omino.parse("fillomino/4/1/3h1"), "fillomino/4/1/1h3"
PROMPT = omino.task(STRIP).prompt
RECORD = {"format": 1, "url": STRIP.url, "status": "unique", "grade": "easy", "prompt": PROMPT}


def after(command, *flags, **changes):
    done = run(command, "-", "--format", "json", *flags, stdin=json.dumps(RECORD | changes))
    return json.loads(done.out)


@pytest.mark.parametrize("command", ["solve", "count", "convert"])
def test_a_new_variant_sets_aside_the_prompt_and_the_grade(command):
    record = after(command, "--variant", "all-odd")
    assert "prompt" not in record and "grade" not in record
    assert (record["replaced"]["prompt"], record["replaced"]["grade"]) == ([PROMPT], ["easy"])


def test_an_edited_link_sets_aside_the_prompt_and_the_picture():
    picture = picture_name("pictures", STRIP)
    record = after("solve", url=OTHER, picture=picture)
    assert record["replaced"] == {"prompt": [PROMPT], "picture": [picture]}


def test_a_task_that_still_holds_is_kept():
    picture = picture_name("pictures", STRIP)
    record = after("solve", picture=picture)
    assert (record["prompt"], record["picture"], record["grade"]) == (PROMPT, picture, "easy")


@pytest.mark.parametrize("prompt", ["Fill it in.", f"{PROMPT} Be brief.", 7])
def test_a_users_own_prompt_and_picture_are_kept(prompt):
    record = after("solve", "--variant", "all-odd", prompt=prompt, picture="scan.png")
    assert (record["prompt"], record["picture"]) == (prompt, "scan.png")
