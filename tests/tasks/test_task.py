"""`omino.task`, `generate --prompt`, and responses in `check`."""

import json
import pickle
import re
from functools import cache
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import omino
from tests.support.command import run
from tests.tasks.players import play_all, play_each_form, play_lazily, with_mistakes
from tests.tasks.replies import tagged, typed

GENRES = ("evolomino", "fillomino")
SMALL = "fillomino/3/2/3g2g1g"


@cache
def made(genre, size=(6, 5)):
    return omino.generate(genre, size=size, difficulty="easy", style="quick", code="task")


@cache
def task_of(link):
    return omino.task(omino.parse(link))


@pytest.mark.parametrize("size", [5, (6, 5)])
@pytest.mark.parametrize("genre", GENRES)
def test_each_kind_of_solver_gets_its_reward(genre, size):
    task = omino.task(made(genre, size).puzzle)
    play_all(task.puzzle, task.prompt, lambda reply: task.score(reply).reward)
    assert pickle.loads(pickle.dumps(task)) == task


@pytest.mark.parametrize("size", [5, (6, 5), (4, 5)])
@pytest.mark.parametrize("genre", GENRES)
def test_only_the_final_answer_counts_in_each_form_of_reply(genre, size):
    task = omino.task(made(genre, size).puzzle)
    play_each_form(task.puzzle, lambda reply: task.score(reply).reward)


@pytest.mark.parametrize(
    ("genre", "variant"), [("evolomino", None), ("fillomino", None), ("fillomino", "all-odd")]
)
def test_a_lazy_strategy_earns_next_to_nothing(genre, variant):
    options = {"size": "5,6", "difficulty": "easy", "variant": variant}
    puzzles = omino.generate_many(genre, count=8, code="lazy", **options)
    tasks = [omino.task(one.puzzle) for one in puzzles]
    play_lazily(genre, [(t.puzzle, lambda reply, t=t: t.score(reply).reward) for t in tasks])


def test_an_open_cell_is_worth_more_than_a_wrong_one():
    puzzle, answer = made("fillomino").puzzle, made("fillomino").answer
    wrong = with_mistakes(puzzle, answer, 5)
    left_open = [
        [new if new == old else "." for new, old in zip(*rows, strict=True)]
        for rows in zip(wrong, answer, strict=True)
    ]
    task = task_of(puzzle.url)
    assert task.score(typed(left_open)).reward > 2 * task.score(typed(wrong)).reward


@pytest.mark.parametrize(
    ("text", "reply", "most"),
    [
        ("9 . . . . . . . . 1 2 .", "9 9 9 9 9 9 9 9 9 1 2 9", 0.1),
        ("Fillomino\n3 . . #", "3 3 3 1", 0.89),
    ],
)
def test_the_limits_of_the_reward_hold_on_odd_puzzles(text, reply, most):
    assert 0 < omino.task(omino.parse(text)).score(reply).reward <= most


@pytest.mark.parametrize("black", ["▓▓▓", "▓", "■", "#"])
def test_the_signs_of_the_terminal_are_read(black):
    task = task_of("evolmino/5/5/67100c0001cp900624a2")
    grid = "· ■ · · ■\n# · □ # □\n· · □ · □\n# # · □ ·\n· □ □ · ·"
    assert task.score(grid.replace("#", black)).solved


def test_a_fillominos_answer_is_read_as_the_terminal_shows_it():
    link = made("fillomino").puzzle.url
    assert task_of(link).score(run("solve", link).out).solved


@pytest.mark.parametrize(
    ("link", "signs"), [("evolmino/3/2/i97005", "o."), ("fillomino/2/2/1i", "0123")]
)
def test_only_what_the_rules_accept_gets_the_whole_reward(link, signs):
    task = task_of(link)
    width = task.puzzle.width
    for cells in product(signs, repeat=2 * width):
        text = typed([cells[:width], cells[width:]])
        score = task.score(text)
        assert score.solved == (score.reward == 1) == omino.check(task.puzzle, text).solved


def test_every_answer_of_an_ambiguous_puzzle_is_solved():
    task = task_of("fillomino/4/1/j")
    assert task.status == "multiple"
    assert all(task.score(row).solved for row in ("1333", "3331", "1221", "4444"))


def test_a_puzzle_with_no_answer_is_no_task():
    with pytest.raises(omino.PuzzleError, match="no answer"):
        task_of("fillomino/2/1/11")


@pytest.mark.parametrize(
    "reply",
    [
        "<answer>332\n312</answer>",
        "<ANSWER>3 3 2\r\n3 1 2</ANSWER> I put it between <answer> and </answer>.",
        "<answer>\n3 3 2\n3 1 2",
        "<answer>3 3 2 3 1 2</answer>",
        "<answer>332 312</answer>",
        "<answer>3 3 2\\n3 1 2</answer>",
        "So the answer is: 3 3 2 / 3 1 2.",
        "grid = [[3, 3, 2], [3, 1, 2]]",
        "```json\n[\n  [3, 3, 2],\n  [3, 1, 2]\n]\n```\nDone.",
        "| 1 | 2 | 3 |\n|---|---|---|\n| **3** | 3 | 2 |\n| 3 | 1 | 2 |",
        "   1 2 3\n1 | 3 3 2\n2 | 3 1 2",
        "+---+---+---+\n| 3 | 3 | 2 |\n+---+---+---+\n| 3 | 1 | 2 |\n+---+---+---+",
        "Row 1: 3 3 2\n\nRow 2: 3 1 2",
        "   c1 c2 c3\nr1 3 3 2\nr2 3 1 2",
        "3 3 2 (row 1)\n3 1 2 (row 2)",
        "|   | 1 | 2 | 3 |\n|:-:|:-:|:-:|:-:|\n| **1** | 3 | 3 | 2 |\n| **2** | 3 | 1 | 2 |",
        "1. 3 3 2\n2. 3 1 2",
        "- 332\n- 312",
        "3 3 2\n3 1 2.",
        "| 3 | 3 | 2 | ✓ |\n| 3 | 1 | 2 | ✓ |",
        "<think>1 1 1\n1 1 1</think>`332 312`",
        "> 3 3 2\n> 3 1 2",
        "\\boxed{3 3 2\n3 1 2}",
        "$\\boxed{\\begin{matrix}3 & 3 & 2 \\\\ 3 & 1 & 2\\end{matrix}}$",
        "\\begin{array}{|c|c|c|}\n3&3&2 \\\\\n\\hline\n3&1&2 \\\\ \\hline\n\\end{array}",
        "<answer><pre>3 3 2<br>\n3 1 2</pre></answer>",
        "<think>So it ends in 2</think>3 3 2\n3 1 2<|im_end|>",
        "<answer>\uff13\u3000\uff13\u3000\uff12\u200b\n3\xa01\xa02</answer>",
        '<answer>332\n312</answer> It is between "<answer>" and "</answer>".',
        "1 1 1\n1 1 1\n\n3 3 2\n3 1 2\nThe last row is\n3 1 2",
    ],
)
def test_a_grid_is_found_however_it_is_laid_out(reply):
    assert task_of(SMALL).score(reply).solved


@pytest.mark.parametrize(
    "reply",
    [
        "3 3 2",
        "3 3 2 1\n3 1 2 1",
        "3 3 2 1 ✓\n3 1 2 1 ✓",
        "3 3 2\n2 3 1 2",
        "2 3 3 2\n1 3 1 2",
        "2 2 2\n3 3 2\n3 1 2",
        b"332\n312",
    ],
)
def test_a_grid_of_another_shape_gets_nothing(reply):
    score = task_of(SMALL).score(reply)
    assert (score.reward, "2 rows with 3 cells" in score.feedback) == (0, True)


def test_numbers_of_two_digits_are_read_with_or_without_spaces():
    task = task_of(omino.parse("10 . . . . . . . . 10 1").url)
    assert task.score("10 " * 10 + "1").solved
    assert task.score("10" * 10 + "1").solved


@pytest.mark.parametrize(
    "piece",
    ["<answer>", "</answer><answer>", "1", "1\n", "[", " ", "-", "\0İ", "\\begin{", "<think>"],
)
def test_a_megabyte_of_anything_is_scored(piece):
    assert task_of(SMALL).score(piece * (2**20 // len(piece))).reward <= 0.1


@settings(max_examples=150, deadline=None, derandomize=True)
@given(
    st.lists(
        st.sampled_from(
            [*"019o.#?x-²٣ \n|:,[/(✓□■·▓", "</think>", "<answer>", "</answer>", "9" * 6]
        )
    )
)
def test_no_reply_raises(pieces):
    for link in (SMALL, "fillomino/1/1/g", "fillomino/1/2/h", "evolmino/3/2/i97005"):
        assert 0 <= task_of(link).score("".join(pieces)).reward <= 1


@pytest.mark.parametrize("genre", GENRES)
def test_feedback_says_only_what_the_rules_say(genre):
    puzzle, answer = made(genre).puzzle, made(genre).answer
    near = with_mistakes(puzzle, answer, 1)
    broken = omino.check(puzzle, near).violations[0]
    feedback = omino.task(puzzle).score(tagged(near)).feedback
    assert feedback == f"{broken.rule.capitalize()}. {broken.text}"


def test_a_prompt_holds_the_whole_evolomino():
    puzzle = made("evolomino").puzzle
    prompt = omino.task(puzzle).prompt
    arrows = [
        tuple((int(row) - 1, int(col) - 1) for row, col in re.findall(r"r(\d+)c(\d+)", line))
        for line in re.findall(r"^Arrow .*", prompt, re.M)
    ]
    assert tuple(arrows) == puzzle.arrows
    rows = [line.split() for line in re.findall(r"^[.o# ]+$", prompt, re.M)]
    assert puzzle.clues() == {
        (r, c): "#o".index(sign)
        for r, row in enumerate(rows)
        for c, sign in enumerate(row)
        if sign != "."
    }


def test_a_prompt_names_a_fillominos_rare_marks():
    prompt = task_of("fillomino/t/3/1/ig").prompt
    assert "no region has more than 3 cells" in prompt
    assert "Border: r1c1 and r1c2" in prompt


def test_a_record_gains_its_prompt_and_its_reward(tmp_path):
    record = run("generate", "fillomino", "--size", 4, "--style", "quick", "--prompt").record
    task = task_of(record["url"])
    assert record["prompt"] == task.prompt
    near = tagged(with_mistakes(task.puzzle, record["answer"], 1))
    replies = [tagged(record["answer"]), near, "No idea.", None]
    lines = "\n".join(json.dumps(record | {"response": one, "reward": "old"}) for one in replies)
    done = run("check", "-", "--format", "json", "--summary", tmp_path / "sum", stdin=lines)
    rewards = [1, task.score(near).reward, 0, 0]
    assert [(one["reward"], one["response"]) for one in done.records] == [
        *zip(rewards, replies, strict=True)
    ]
    summary = json.loads((tmp_path / "sum").read_text())
    assert [summary[name] for name in ("solved", "wrong", "malformed", "missing")] == [1] * 4
    assert summary["reward"] == pytest.approx(sum(rewards) / 4, abs=1e-6)
    assert "Reward: 0\n" in run("check", "-", stdin=lines).out


@pytest.mark.parametrize(
    "written",
    [
        lambda records: "\n".join(map(json.dumps, records)),
        lambda records: "\n".join(json.dumps(one, ensure_ascii=False) for one in records),
        lambda records: json.dumps(records),
        lambda records: json.dumps(records, indent=2),
    ],
    ids=["lines", "unescaped lines", "array", "indented"],
)
def test_a_response_of_a_megabyte_is_scored_however_far_its_escapes_swell_it(written):
    answer = "<answer>332\n312</answer>"
    replies = [piece * 2**20 + answer for piece in ("\0", "é")] + ["No idea."]
    text = written([{"response": reply, "url": SMALL} for reply in replies])
    done = run("check", "-", "--format", "json", stdin=text)
    assert [one["reward"] for one in done.records] == [1, 1, 0]
    assert [one["response"] for one in done.records] == replies


@pytest.mark.parametrize(
    ("record", "limit"),
    [
        ({"url": SMALL, "response": "\0" * 2**21}, "8 MB"),
        ({"response": "", "url": SMALL + "g" * 2**20}, "1 MB"),
        ({"url": SMALL, "notes": "g" * 2**20}, "1 MB"),
    ],
)
def test_a_record_past_its_limit_is_refused_and_the_next_is_scored(record, limit):
    lines = "\n".join(map(json.dumps, [record, {"url": SMALL, "response": "332 312"}]))
    bad, good = run("check", "-", "--format", "json", stdin=lines).records
    assert f"past the limit of {limit}" in bad["error"]
    assert good["reward"] == 1


@pytest.mark.parametrize("command", ["check", "solve", "grade", "hint", "convert", "compose"])
def test_a_users_own_fields_pass_through(command):
    own = {"prompt": 1, "response": "mine", "reward": "a biscuit"}
    line = json.dumps({"url": SMALL, "position": [[3, 3, 2], [3, 1, 2]], **own})
    record = run(command, "-", "--format", "json", stdin=line).record
    if command == "check":
        assert record["replaced"] == {"reward": [own.pop("reward")]}
    assert record.items() >= own.items()


@pytest.mark.parametrize(("reply", "solved"), [("I give up", False), (None, True)])
def test_a_response_is_scored_even_beside_a_position(reply, solved):
    line = json.dumps({"url": SMALL, "position": [[3, 3, 2], [3, 1, 2]], "response": reply})
    assert run("check", "-", "--format", "json", stdin=line).record["solved"] is solved
