"""Names that stand inside other messages."""

from dataclasses import dataclass

from omino.languages.messages import Message, is_english, say


@dataclass(frozen=True)
class Named:
    """A value of an option. In English it is as the command takes it, and otherwise its `title`."""

    value: str
    title: object

    def __str__(self) -> str:
        return self.value if is_english() else str(self.title)


def genre_name(genre: str) -> Named:
    return Named(genre, Message(f"genre-{genre}"))


def genre_title(genre: str) -> str:
    """As a heading has it, such as "Fillomino"."""
    return say(f"genre-{genre}")


def grade_name(grade: str) -> Message:
    return Message(f"grade-{grade}")


def number_name(number: int) -> Message:
    """Such as "a 4" or "an 8"."""
    return Message("value-number", number=number)


def fault_name(rule: str) -> Message:
    """A few words for the `rule` of a violation."""
    return Message("attempt-rule", id=rule.replace(" ", "-"), english=rule)


def option_label(option: str) -> Message:
    """What the app's form calls one of the generator's options."""
    return Message(f"option-{option.replace('_', '-')}")


def choice_name(option: str, value: str) -> Message:
    return Message(f"option-{option}-choice", value=value)


def quoted(label: object) -> Message:
    return Message("label-quoted", label=label)
