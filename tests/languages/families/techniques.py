from omino.genres import GENRES
from omino.languages.catalogue import catalogue_of

_TECHNIQUES = {technique.id for genre in GENRES for technique in genre.reasoner().techniques}
_PLAIN_HEADINGS = {f"heading-{one}" for one in _TECHNIQUES} & catalogue_of("en").ids

IDS = {f"technique-{one}" for one in _TECHNIQUES} | _PLAIN_HEADINGS
