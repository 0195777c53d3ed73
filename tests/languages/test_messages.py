import pickle

import pytest

from omino.core.errors import OminoError, OptionError
from omino.core.grid import Cell
from omino.languages.catalogue import Catalogue, catalogue_of
from omino.languages.messages import Message, decimal, listing, paragraph, say, speaking
from omino.languages.places import cell_names


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("en", ("2, 3 or 4", "A. B.", "3.4", "row 1, columns 1 and 2 and row 2, column 3")),
        ("de", ("2, 3 oder 4", "A. B.", "3,4", "Zeile 1, Spalten 1 und 2 sowie Zeile 2, Spalte 3")),
        ("ja", ("2、3か4", "A.B.", "3.4", "1行1、2列と2行3列")),
    ],
)
def test_lists_and_numbers_follow_the_language(code, expected):
    cells = [Cell(0, 0), Cell(0, 1), Cell(1, 2)]
    with speaking(code):
        said = listing([2, 3, 4], "or"), paragraph("A.", "", "B."), decimal(3.4), cell_names(cells)
    assert said == expected


def test_japanese_joins_only_a_pair_with_a_word():
    with speaking("ja"):
        assert (listing([2, 3]), listing([2, 3, 4])) == ("2と3", "2、3、4")


def test_a_message_is_said_in_the_language_of_the_moment():
    grade = pickle.loads(pickle.dumps(Message("grade-hard")))
    with speaking("de"):
        assert str(grade) == "schwer"
    assert str(grade) == "hard"


@pytest.mark.parametrize("typed", ["de", "DE", "de-AT", "de_DE.UTF-8"])
def test_a_language_is_known_as_systems_spell_it(typed):
    assert catalogue_of(typed).code == "de"


@pytest.mark.parametrize("typed", ["fr", "", "../en", 3])
def test_an_unknown_language_is_refused_with_the_known_ones(typed):
    with pytest.raises(OptionError, match="use en, de or ja"):
        catalogue_of(typed)


def test_a_variable_that_is_shown_must_be_given():
    with pytest.raises(LookupError):
        say("place-cell", row=1)


def test_an_unfinished_translation_falls_back_on_english_and_names_a_bad_line():
    catalogue = Catalogue("fr", "grade-easy = facile\n\ngrade-hard = { $\n", catalogue_of("en"))
    assert (catalogue.pattern("grade-easy"), catalogue.pattern("grade-medium")) == (
        "facile",
        "medium",
    )
    with pytest.raises(OminoError, match=r"fr\.ftl, line 3"):
        catalogue.pattern("grade-hard")


def test_a_further_language_is_one_file(pseudo):
    with speaking(pseudo):
        assert say("grade-easy") == "ééàšý"
