"""A site's files for one language. A visitor downloads and stores no other's.

| File | Holds |
|---|---|
| `languages/CODE.json` | What a shared puzzle needs: its messages, its tools and its rules |
| `languages/CODE.rest.json` | The messages of the other screens |
| `languages/CODE.collection.json` | The words that go with each puzzle of the collection |
| `languages/CODE.NAME.json` | A recorded reply |
| `language-CODE.bin`, in the engine | The catalogue for Python, already parsed |
"""

from typing import NamedTuple

from omino.app.page_messages import compact_json, ids_in, page_catalogue
from omino.app.request import Reply
from omino.languages.catalogue import ENGLISH, catalogue_of
from omino.languages.messages import speaking
from omino.site.archives import zipped
from omino.site.collection_words import collection_words
from omino.site.page import first_modules
from omino.site.recorded_replies import blank_games, ready_summaries, recorded, reply_to
from omino.site.runtime import Files


class LanguageFiles(NamedTuple):
    app: Files
    engine: Files


def language_files(code: str, app: Files, collection: Reply | None) -> LanguageFiles:
    first = ids_in(app[name].decode() for name in first_modules(app))
    rest = ids_in(file.decode() for name, file in app.items() if name.endswith(".js")) - first
    contents: dict[str, object] = {
        code: {
            **page_catalogue(code, first),
            "rest": f"{code}.rest",
            "summaries": ready_summaries(code),
            "blanks": blank_games(code),
        },
        f"{code}.rest": catalogue_of(code).patterns(rest),
        **{f"{code}.{one.file}": reply_to(one.name, code, **one.request) for one in recorded()},
    }
    if collection:
        with speaking(code):
            contents[f"{code}.collection"] = collection_words(collection)
    files = {f"languages/{one}.json": compact_json(held).encode() for one, held in contents.items()}
    return LanguageFiles(files, {f"language-{code}.bin": parsed_catalogues(code)})


def parsed_catalogues(code: str) -> bytes:
    """What `in_browser.learn` reads. Errors and the ids of techniques need English as well."""
    ids = catalogue_of(ENGLISH).ids
    return zipped(
        {one: compact_json(catalogue_of(one).patterns(ids)).encode() for one in {code, ENGLISH}}
    )
