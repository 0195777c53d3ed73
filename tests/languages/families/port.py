from omino.app.calls.editor import EXPORTED
from omino.app.option_fields import further_options
from omino.generator.recipe import TEACH
from omino.genres import GENRES
from omino.genres.fillomino.variants import VARIANTS
from omino.languages.names import choice_name, option_label

_IN_FORMS = [option for genre in GENRES for option in further_options(genre).values()]
_MARKS = {mark.kind for variant in VARIANTS.values() for mark in variant.marks}

IDS = {
    *(option_label(option.name).id for genre in GENRES for option in genre.options()),
    *(f"{option_label(option.name).id}-help" for option in _IN_FORMS),
    *(
        choice_name(option.name, "").id
        for option in _IN_FORMS
        if option.kind == "choice" and option.name != TEACH.name
    ),
    *(theme.id for genre in GENRES for theme in genre.themes.values()),
    *(f"format-{name}" for name in EXPORTED),
    *(f"{start}-mark-{kind}" for start in ("edit", "cut", "given") for kind in _MARKS),
    *(f"edit-mark-{kind}-help" for kind in _MARKS),
}
