"""Sentences that wait for their reader's language, and the error that carries one."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from gettext import NullTranslations
from typing import Union

Value = Union[float, str, "Text"]
ENGLISH = NullTranslations()

_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")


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
    if isinstance(value, str):  # Isolated, or it would reorder the sentence around it.
        return f"\u2068{value}\u2069" if _RIGHT_TO_LEFT.search(value) else value
    return figure(value)


def figure(number: float) -> str:
    """With grouped digits, and at most three decimals."""
    return f"{number:,}" if isinstance(number, int) else f"{float(number):,.3f}".rstrip("0").rstrip(".")


def plain_number(cost: float) -> float:
    """A cost of any exact kind, as JSON can hold it."""
    return int(cost) if cost == int(cost) else float(cost)


def say(english: str, /, **values: Value) -> Text:
    """A sentence. A number is written as a `figure`; a string is kept as it is."""
    return Text(english, values)


def say_n(one: str, many: str, n: float, /, **values: Value) -> Text:
    """A sentence that depends on a count, which it may name as {n}. A fraction is plural."""
    return Text(one, {"n": n, **values}, (many, int(n) if n == int(n) else 2))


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
