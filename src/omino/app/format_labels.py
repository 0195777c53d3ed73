"""What the app calls each format, and refusals in those words."""

from omino.core.errors import OminoError, UnfitFormatError
from omino.core.words import listed

FORMAT_LABELS = {
    "url": "puzz.link link",
    "json": "JSON record",
    "pzprv3": "pzprv3 file",
    "tatham": "Tatham game id",
    "grid": "Plain grid",
    "svg": "SVG picture",
}
"""Those that the editor exports. Penpa+ may need a proof, so it has a call of its own."""


def refusal(error: OminoError) -> str:
    if not isinstance(error, UnfitFormatError):
        return str(error)
    others = listed([f"“{FORMAT_LABELS[name]}”" for name in error.others], "or")
    return f"{error.problem}: export it from the editor as {others}"
