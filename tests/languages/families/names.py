from omino.core.grade import Grade
from omino.genres import GENRES

IDS = {f"genre-{genre.name}" for genre in GENRES} | {f"grade-{grade}" for grade in Grade}
