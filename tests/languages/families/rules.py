import re
from pathlib import Path

from omino import genres
from omino.genres.fillomino.variants import VARIANTS
from omino.languages.catalogue import catalogue_of

_MARKS = [mark.kind for variant in VARIANTS.values() for mark in variant.marks]
_TERMS = [
    word
    for primer in Path(genres.__file__).parent.glob("*/ui/primer.py")
    for word in re.findall(r'term\("([\w-]+)"\)', primer.read_text(encoding="utf-8"))
]

IDS = {
    *(f"variant-{part}-{name}" for part in ("title", "rule") for name in VARIANTS),
    *(f"variant-{part}-{kind}" for part in ("mark", "marks") for kind in _MARKS),
    *(f"{word}-meaning" for word in _TERMS),
    # A term that no hint spells has no forms in any language.
    *({f"{word}-forms" for word in _TERMS} & catalogue_of("en").ids),
}
