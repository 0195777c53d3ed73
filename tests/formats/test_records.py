import io
import json

import pytest

import omino
from omino.formats.lines import Lines
from omino.formats.readers import entries
from tests.support.command import run

STRIP = "https://puzz.link/p?fillomino/4/1/3h1"
ARROW = "https://puzz.link/p?evolmino/3/2/i97005"


def solve(text):
    return run("solve", "-", "--format", "json", stdin=text)


def test_records_are_written_exactly():
    assert run("solve", ARROW, STRIP, "--format", "json").out == (
        f'{{"format":1,"genre":"evolomino","url":"{ARROW}","width":3,"height":2,'
        '"status":"unique","answer":["o.o","..o"]}\n'
        f'{{"format":1,"genre":"fillomino","url":"{STRIP}","width":4,"height":1,'
        '"status":"unique","answer":[[3,3,3,1]]}\n'
    )


def test_unknown_fields_pass_through_and_stale_results_are_set_aside():
    mine = {"id": 7, "notes": {"by": "Zoë", "seen": None}, "empty": None, "code": "harbour"}
    stale = {"status": "unique", "answer": [[1, 1]], "grade": "easy", "width": 9, "solved": True}
    record = solve(json.dumps({"url": "fillomino/2/1/11", **mine, **stale})).record
    assert mine.items() <= record.items()
    assert (record["status"], record["width"]) == ("none", 2)
    assert not {"answer", "grade", "solved"} & record.keys()
    assert record["replaced"] == {name: [value] for name, value in stale.items()}


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('{"url": "fillomino/4', "JSON is broken"),
        ('{"id": 1}', "no 'url'"),
        ('{"url": 5}', "not a link"),
        (f'{{"format": 2, "url": "{STRIP}"}}', "format 2"),
        (f'{{"format": "one", "url": "{STRIP}"}}', "not a version"),
        ('{"a":' + "[" * 100_000, "nested"),
        ('{"a":' + "[" * 200 + "]" * 200 + "}", "nested"),
        ('{"a":' + "9" * 5000 + "}", "too many digits"),
        ("x" * 3_000_000, "1 MB"),
        ("fillomino/2/2/1!!2", "garbled"),
        ("just some words", "not a puzz.link link"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_entry_is_reported_by_line_and_the_rest_go_on(line, cause):
    done = solve(f'{{"url": "{STRIP}"}}\n\n{line}\n{ARROW}\n')
    first, bad, last = done.records
    assert (done.code, first["status"], last["status"]) == (2, "unique", "unique")
    assert "line 3" in bad["error"]
    assert cause in bad["error"]


def test_a_bad_record_keeps_its_id_even_on_the_first_line():
    bad, worse, good = solve(f'junk\n{{"id":"a","url":"fillomino/1"}}\n{{"url":"{STRIP}"}}').records
    assert "line 1" in bad["error"]
    assert (worse["id"], worse["url"], good["status"]) == ("a", "fillomino/1", "unique")


RECORDS = [{"id": "é", "url": STRIP, "more": [{"deep": {}}]}, {"id": "b", "url": ARROW}]
JSON_LINES = "".join(json.dumps(record, ensure_ascii=False) + "\n" for record in RECORDS)


@pytest.mark.parametrize(
    "data",
    [
        JSON_LINES.encode("utf-8-sig"),
        JSON_LINES.encode("utf-16"),
        JSON_LINES.encode("cp1252"),
        JSON_LINES.replace("\n", " \r\n\r\n"),
        JSON_LINES.replace("\n", "\r"),
        json.dumps(RECORDS),
        json.dumps(RECORDS, indent=2),
        "\n".join(json.dumps(record, indent=2) for record in RECORDS),
        JSON_LINES.encode("utf-16-le"),
        JSON_LINES.encode("utf-32"),
        json.dumps(RECORDS, indent=0),
        json.dumps(RECORDS, indent="\t"),
        "[" + ", ".join(json.dumps(record, indent=2) for record in RECORDS) + "]",
        "[" + ",\n ".join(map(json.dumps, RECORDS)) + "]",
        JSON_LINES.replace("\n", ""),
    ],
    ids=lambda data: repr(data[:12]),
)
def test_a_file_may_be_saved_in_any_usual_way(data):
    assert solve(data) == solve(JSON_LINES)


def test_an_array_on_one_line_may_be_longer_than_one_puzzle_may():
    records = [{"id": number, "url": STRIP, "notes": '}, {"' * 500} for number in range(900)]
    text = json.dumps(records)
    assert len(text) > 2 * 2**20
    found = list(entries(Lines.of_text(f"{text}\n{ARROW}")))
    assert [entry.fields for entry in found] == [*records, {}]


def test_entries_are_read_as_they_are_needed():
    stream = io.StringIO(f"{STRIP}\n" * 1000)
    assert next(entries(Lines(stream))).puzzle == omino.parse(STRIP)
    assert stream.tell() == 2 * (len(STRIP) + 1)  # The next line may be the end of the link.


@pytest.mark.parametrize(
    "broken",
    [
        '{"url": "fillomino/4',
        '{"more": 1,',
        '{"url": oops}',
        '{\n  "url": oops,\n  "more": [\n    {\n      "a": 1\n    }\n  ]\n}',
        '{\n  "url": "fillomino/4/1/3h1",',
    ],
)
@pytest.mark.parametrize("indent", [None, 2])
def test_broken_json_is_one_bad_entry_and_takes_no_record_with_it(broken, indent):
    good = json.dumps({"url": STRIP}, indent=indent)
    records = solve("\n".join([good, broken, good, good])).records
    assert [record.get("status") for record in records] == ["unique", None, "unique", "unique"]
