import pytest

import omino

ID = "5x3:52d5b1a5b3"
PUZZLE = omino.parse("fillomino/5/3/52j5h1g5h3")


@pytest.mark.parametrize(
    "text",
    [
        ID,
        "5x3:520000500105003",
        f"Game ID: {ID}",
        f"Try {ID}.",
        f"<https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/filling.html#{ID}>",
        f"https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/filling.html#{ID}",
        "５ｘ３：５２d5b1a5b3",
    ],
)
def test_every_way_to_write_an_id_gives_the_same_puzzle(text):
    assert omino.parse(text) == PUZZLE


def test_ids_are_written_as_the_game_writes_them():
    assert omino.write(PUZZLE, "tatham") == ID
    assert omino.write(omino.parse("6:z" + "0" * 9 + "1"), "tatham") == "6x6:zi1"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (ID[:-1], "14 of the 15 cells"),
        (ID + "a", "too long"),
        ("2x2:1!!2", "'!', character 2"),
        ("5x3#12345", "'Game ID'"),
        ("999999x999999:a", "limit of 200x200"),
    ],
)
def test_a_bad_id_is_refused_with_its_cause(text, cause):
    with pytest.raises(omino.OminoError, match=cause):
        omino.parse(text)


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("evolmino/3/2/i97005", "no Evolomino"),
        ("fillomino/t/3/2/12i.g0", "'?' clues, given borders and variant trinudo"),
        ("fillomino/2/2/4i", "no number above 3"),
        ("fillomino/10/1/ao", "no number above 9"),
    ],
)
def test_what_the_game_cannot_hold_is_refused(link, cause):
    with pytest.raises(omino.FormatError) as raised:
        omino.write(omino.parse(link), "tatham")
    assert cause in str(raised.value)
