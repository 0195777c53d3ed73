"""The options that a series keeps, so that a later run need not repeat them.

A record holds them as the text of their flags. Those of a record that has none are worked out from
the recipes in the index and from the pictures in the folder.
"""

from collections.abc import Iterable, Mapping, Sequence
from datetime import date, timedelta
from functools import cached_property
from pathlib import Path
from typing import Any

from omino.core.errors import OptionError
from omino.core.grade import TIERS
from omino.dailies.day import Day
from omino.dailies.drawn import Drawn, file_named
from omino.dailies.index import SERIES_OPTIONS, Index
from omino.dailies.options import FILE_TYPES, FONT, FOR_EVERY_DAY, KEPT, TITLE, TYPES, WIDTH
from omino.dailies.panel import PANEL, PanelDesign
from omino.dailies.week import by_weekday
from omino.generator.recipe import DIFFICULTY, SIZE
from omino.genres import genre_named
from omino.languages.messages import speaking
from omino.languages.names import genre_title
from omino.languages.option import LANG

Flags = dict[str, str]

_WEEK = timedelta(7)


def flags_of(settings: Mapping[str, Any]) -> Flags:
    flags = {one.name: _text(one.name, settings[one.name]) for one in KEPT if one.name in settings}
    if font := flags.get(FONT.name):
        # The next run may start in another folder.
        flags[FONT.name] = str(Path(font).absolute())
    return flags


def settings_of(flags: Flags) -> dict[str, Any]:
    """An empty flag stands for the default."""
    return {one.name: one.parsed(flags[one.name]) for one in KEPT if flags.get(one.name)}


class KeptSettings:
    """The settings that earlier runs used. Ask for them before this run changes the index."""

    def __init__(self, genre: str, index: Index, drawn: Drawn, given: Flags) -> None:
        self._genre, self._index, self._drawn, self._given = genre, index, drawn, given
        # A record that an editor typed says nothing of the series.
        self._made = [
            day
            for day, record in sorted(index.records.items())
            if day in drawn.files or record.keys() & {SERIES_OPTIONS, "series", "files"}
        ]
        self._worked_out: dict[date, Flags] = {}

    def of(self, day: date) -> Flags:
        """The day's own, or else those of the nearest day before it, or else of the first."""
        known = self._made or sorted(self._drawn.files)
        if not known:
            return {}
        source = max((one for one in known if one <= day), default=known[0])
        if (stated := self._index.records.get(source, {}).get(SERIES_OPTIONS)) is not None:
            return self._checked(source, stated)
        if source not in self._worked_out:
            self._worked_out[source] = self._checked(source, self._making | self._look(source))
        return self._worked_out[source]

    def _checked(self, day: date, stated: object) -> Flags:
        try:
            if not isinstance(stated, dict) or {*map(type, stated.values())} - {str, int, float}:
                raise OptionError('expected flags and their text, such as {"size": "6,8"}')
            if unknown := stated.keys() - {one.name for one in KEPT}:
                raise OptionError(f"a series has no option {min(unknown)!r:.40}")
            flags = {name: str(text) for name, text in stated.items()}
            settings_of(flags | self._given)
        except OptionError as error:
            raise OptionError(f"{self._index.path}: the options of {day}: {error}") from None
        return flags

    @cached_property
    def _making(self) -> Flags:
        recipes = {
            day: {name: _recorded(name, value) for name, value in recipe.items()}
            for day in self._made
            if isinstance(recipe := self._index.records[day].get("options"), dict)
        }
        if not recipes:
            return {}
        defaults = genre_named(self._genre).recipe({}).options()
        last = recipes[max(recipes)]
        flags = {
            one.name: last[one.name]
            for one in FOR_EVERY_DAY
            if one.name in last and last[one.name] != _recorded(one.name, defaults.get(one.name))
        }
        for name in (SIZE.name, DIFFICULTY.name):
            week = _last_week({day: one[name] for day, one in recipes.items() if name in one})
            if week and not (name == DIFFICULTY.name and _fits(TIERS, week)):
                flags[name] = ",".join(_shortest_list(week))
        return flags

    def _look(self, day: date) -> Flags:
        """A migration: where records state no settings, only the pictures can tell of them."""
        drawn, names = self._drawn, self._index.records.get(day, {}).get("files")
        listed = filter(None, map(file_named, names if isinstance(names, list) else ()))
        types = dict.fromkeys(file.type for file in (*listed, *drawn.of(day)))
        # A day's own pictures may have been cleared away once they were published.
        shown = min(drawn.files, key=lambda one: abs(one - day), default=day)
        width, title = drawn.width(shown), drawn.title(shown)
        with speaking(lang := drawn.language(shown)):
            default_title = genre_title(self._genre)
        look = {
            LANG.name: lang if lang != LANG.default else None,
            TYPES.name: ",".join(types) if types.keys() - {FILE_TYPES[0]} else None,
            WIDTH.name: f"{width:g}" if width and width != WIDTH.default else None,
            TITLE.name: title if title != default_title else None,
        }
        flags = {name: text for name, text in look.items() if text}
        if drawn.has_own_font(shown):
            flags[FONT.name] = self._asked_for(FONT.name, shown)
        if title is None and self._has_title(shown, flags):
            flags[TITLE.name] = self._asked_for(TITLE.name, shown)
        return flags

    def _has_title(self, day: date, look: Flags) -> bool:
        if not self._drawn.of(day, PANEL, "png"):
            return False
        # A PNG does not say whether it is in English or in the language that is asked for now.
        looks = look, look | {LANG.name: self._given.get(LANG.name, "")}
        designs = (PanelDesign.of(self._genre, settings_of(one)) for one in looks)
        example = genre_named(self._genre).primer().example
        shown = Day(day, example, example.clues(), None)
        return all(self._drawn.has_other_heading(shown, design) for design in designs)

    def _asked_for(self, name: str, day: date) -> str:
        """The user must give it again: a picture shows that it was set, but not to what."""
        if name in self._given:
            return self._given[name]
        raise OptionError(
            f"the panel of {day} was drawn with a --{name} that {self._index.path} does not name:"
            f' give it this once, or --{name} "" for the default'
        )


def _text(name: str, value: Any) -> str:
    if name == SIZE.name:
        return ",".join("x".join(map(str, size)) for size in value)
    if isinstance(value, list | tuple):
        return ",".join(map(str, value))
    return f"{value:g}" if isinstance(value, float) else str(value)


def _recorded(name: str, value: object) -> str:
    """The flag's text for a value in a record's recipe."""
    if isinstance(value, list):
        return ("x" if name == SIZE.name else ",").join(map(str, value))
    return str(value)


def _last_week(values: Mapping[date, str]) -> dict[int, str]:
    """By weekday, from the day on which the values last began to differ from the week before."""
    changes = (day for day in values if values.get(day - _WEEK, values[day]) != values[day])
    start = min((day for day in changes if day > max(values) - _WEEK), default=date.min)
    return {day.weekday(): values[day] for day in sorted(values) if day >= start}


def _fits(values: Sequence[str], week: Mapping[int, str]) -> bool:
    return all(by_weekday(values)[weekday] == value for weekday, value in week.items())


def _shortest_list(week: Mapping[int, str]) -> list[str]:
    """The fewest values that, spread from Monday to Sunday, give each known weekday its own."""

    def value_for(weekdays: Iterable[int]) -> str:
        return week[min((abs(one - known), known) for one in weekdays for known in week)[1]]

    spreads = (by_weekday(range(count)) for count in range(1, 8))
    lists = (
        [value_for(day for day in range(7) if spread[day] == place) for place in sorted({*spread})]
        for spread in spreads
    )
    return next(values for values in lists if _fits(values, week))
