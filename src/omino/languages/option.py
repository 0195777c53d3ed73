"""The option that names a language."""

from omino.core.options import Option
from omino.languages.catalogue import catalogue_of, languages


class _LanguageOption(Option):
    def parsed(self, text: str) -> str:
        return self.checked(text)

    def checked(self, value: object) -> str:
        return catalogue_of(value).code


LANG = _LanguageOption(
    "lang",
    "the language of what players read: en (default), de or ja",
    metavar="L",
    default="en",
    choices=languages,
)
