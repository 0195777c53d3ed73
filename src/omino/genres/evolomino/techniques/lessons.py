"""Each of Evolomino's techniques on a small example, from the easiest to the hardest."""

from omino.deduction.lesson import Lesson
from omino.languages.messages import Message

LESSONS = (
    Lesson(
        "short-arrow",
        Message("idea-evolomino-short-arrow"),
        "evolmino/3/2/022037",
    ),
    Lesson(
        "keep-apart",
        Message("idea-evolomino-keep-apart"),
        "evolmino/3/2/k07005",
    ),
    Lesson(
        "two-blocks-needed",
        Message("idea-evolomino-two-blocks-needed"),
        "evolmino/3/2/i042005",
        "o.? / .??",
    ),
    Lesson(
        "stray-square",
        Message("idea-evolomino-stray-square"),
        "evolmino/4/2/1o0a3004",
        "??.o / o.??",
    ),
    Lesson(
        "size-bounds",
        Message("idea-evolomino-size-bounds"),
        "evolmino/3/2/k07005",
        "o.o / ???",
    ),
    Lesson(
        "out-of-reach",
        Message("idea-evolomino-out-of-reach"),
        "evolmino/4/2/0j00007a",
        "o..o / o.?.",
    ),
    Lesson(
        "exact-copy",
        Message("idea-evolomino-exact-copy"),
        "evolmino/4/3/l0i1h609",
        "o.?? / o.o? / o.o.",
    ),
    Lesson(
        "must-contain",
        Message("idea-evolomino-must-contain"),
        "evolmino/5/4/83a3i66a7451v",
        "ooo?. / ?.... / .oo.? / ?o.oo",
    ),
    Lesson(
        "must-fit-inside",
        Message("idea-evolomino-must-fit-inside"),
        "evolmino/4/4/c3lb80oi31",
        "..o? / .?o. / ...o / .ooo",
    ),
    Lesson(
        "only-owner",
        Message("idea-evolomino-only-owner"),
        "evolmino/5/2/i77053310a",
        "oo.?o / ..o.?",
    ),
    Lesson(
        "no-room",
        Message("idea-evolomino-no-room"),
        "evolmino/4/3/3kf2h600033",
        "?..o / ?o.o / .?.o",
    ),
    Lesson(
        "no-shape-reaches",
        Message("idea-evolomino-no-shape-reaches"),
        "evolmino/4/3/ii06h7232",
        "oo.o / o.oo / ?.o?",
    ),
    Lesson(
        "crowding",
        Message("idea-evolomino-crowding"),
        "evolmino/4/4/03100io0080532",
        "o.o? / .??? / .??o / ??.o",
    ),
    Lesson(
        "few-shapes",
        Message("idea-evolomino-few-shapes"),
        "evolmino/4/4/ki3i40e264j",
        "oooo / .... / ?o?? / ?...",
        also=("whole-chain",),
    ),
    Lesson(
        "ways-to-join",
        Message("idea-evolomino-ways-to-join"),
        "evolmino/5/3/i230b000jm",
        "o..o? / o?.o? / ??.?o",
    ),
    Lesson(
        "what-if",
        Message("idea-evolomino-what-if"),
        "evolmino/4/3/f020641320074",
        ".o?. / .??? / o.??",
    ),
    Lesson(
        "deep-what-if",
        Message("idea-evolomino-deep-what-if"),
        "evolmino/6/4/00090010c9562z3",
        "?o???? / ??..?? / oo?.?o / ??.oo?",
    ),
)
