"""A genre finds its parts by name, which no type checker can follow."""

import pytest

import omino
from omino.deduction.reasoner import Reasoner
from omino.generator.composer import Composer
from omino.generator.thinning.planter import Planter
from omino.genres import GENRES
from omino.genres.parts.controls import Controls
from omino.genres.parts.course import Course
from omino.genres.parts.editor import Editor
from omino.genres.parts.penpa import Penpa
from omino.genres.parts.primer import Primer
from omino.genres.parts.prompting import Prompting
from omino.prover.model import Prover
from omino.text.wording import Wording


@pytest.mark.parametrize("genre", GENRES, ids=lambda genre: genre.name)
def test_every_part_is_found_and_is_of_its_kind(genre):
    assert isinstance(genre.prover(), Prover)
    assert isinstance(genre.reasoner(), Reasoner)
    assert isinstance(genre.wording(), Wording)
    assert issubclass(genre.planter(), Planter)
    assert issubclass(genre.composer(), Composer)
    assert isinstance(genre.primer(), Primer)
    assert isinstance(genre.prompting(), Prompting)
    assert isinstance(genre.course(), Course)
    assert isinstance(genre.controls(omino.parse(f"{genre.name}/2/2")), Controls)
    assert isinstance(genre.editor(), Editor)
    assert isinstance(genre.penpa(), Penpa)
