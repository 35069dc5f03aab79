"""Sentences that wait for their reader's language, and the error that carries one."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from gettext import NullTranslations
from typing import Union

Value = Union[int, str, "Text"]
ENGLISH = NullTranslations()


@dataclass(frozen=True)
class Text:
    """A key of the gettext catalogue, with the values for its {placeholders}."""

    english: str
    values: Mapping[str, Value]
    plural: tuple[str, int] | None = None

    def render(self, catalogue: NullTranslations = ENGLISH) -> str:
        if self.plural:
            sentence = catalogue.ngettext(self.english, *self.plural)
        else:
            sentence = catalogue.gettext(self.english)
        return sentence.format_map({name: _show(value, catalogue) for name, value in self.values.items()})

    def __str__(self) -> str:
        return self.render()


def _show(value: Value, catalogue: NullTranslations) -> str:
    if isinstance(value, Text):
        return value.render(catalogue)
    return f"{value:,}" if isinstance(value, int) else value


def say(english: str, /, **values: Value) -> Text:
    """A sentence. Whole numbers get grouped digits; pass a string to keep one as it is."""
    return Text(english, values)


def say_n(one: str, many: str, n: int, /, **values: Value) -> Text:
    """A sentence that depends on a count, which it may name as {n}."""
    return Text(one, {"n": n, **values}, (many, n))


def series(items: Iterable[object]) -> Text:
    """“1, 2, 3”, with the comma that the reader's language uses in lists. There must be at least one."""
    first, *rest = map(str, items)
    return say("{first}, {rest}", first=first, rest=series(rest)) if rest else Text("{only}", {"only": first})


def excerpt(typed: object) -> str:
    """What somebody typed, cut to fit in a one-line message."""
    text = str(typed)
    shown = "".join(letter if letter.isprintable() else "\ufffd" for letter in text[:40])
    return shown + "…" * (len(text) > 40)


class BadInput(ValueError):
    """Something that a person can put right. Programs read `code` and `values`; people read `text`."""

    def __init__(self, code: str, english: str, /, **values: Value) -> None:
        self.code = code
        self.values = values
        self.text = Text(english, values)
        super().__init__(self.text.render())
