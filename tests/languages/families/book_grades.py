from omino.core.grade import Grade

IDS = {f"book-about-{grade}" for grade in Grade}
