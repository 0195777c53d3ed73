"""A search for python-sat's other solvers, inside every archive of a site."""

import gzip
import io
import re
import zipfile

_NAMES = re.compile(
    rb"lingeling|\blgl[a-z]{3}|druplig|cadical|kissat|glucose|gluecard|maple(?:sat|cm|chrono)"
    rb"|mergesat|minicard|minisat(?:gh|ep)|ergo_shim"
    # The author of three of them, but not the German word "probiere".
    rb"|(?<!pro)biere"
)


def opened(files):
    """Each file, with what an archive holds in place of the archive."""
    for name, content in files.items():
        if content.startswith(b"\x1f\x8b"):
            yield from opened({name: gzip.decompress(content)})
        elif content.startswith(b"PK\3\4"):
            with zipfile.ZipFile(io.BytesIO(content)) as archive:
                yield from opened({f"{name}/{at}": archive.read(at) for at in archive.namelist()})
        else:
            yield name, content


def traces(files):
    """The names of solvers that each file holds, if it holds any."""
    found = {name: set(_NAMES.findall(content.lower())) for name, content in opened(files)}
    return {name: names for name, names in found.items() if names}
