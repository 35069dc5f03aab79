"""Sentences that wait for their reader's language, and the error that carries one."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from gettext import NullTranslations
from math import isfinite
from typing import Union

Value = Union[float, str, "Text"]
ENGLISH = NullTranslations()

_SHORT = 10  # Significant digits.
_FLOAT_DIGITS = 14
_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")


@dataclass(frozen=True)
class Text:
    """A key of the gettext catalogue, with the values for its {placeholders}."""

    english: str
    values: Mapping[str, Value]
    plural: tuple[str, int] | None = None

    def render(self, catalogue: NullTranslations = ENGLISH) -> str:
        return self._render(catalogue, _would_look_alike(list(self._numbers())))

    def _render(self, catalogue: NullTranslations, in_full: bool) -> str:
        if self.plural:
            sentence = catalogue.ngettext(self.english, *self.plural)
        else:
            sentence = catalogue.gettext(self.english)
        values = {name: _show(value, catalogue, in_full) for name, value in self.values.items()}
        return sentence.format_map(values)

    def _numbers(self) -> Iterator[float]:
        for value in self.values.values():
            if isinstance(value, Text):
                yield from value._numbers()
            elif not isinstance(value, str | int):
                yield value

    def __str__(self) -> str:
        return self.render()


def _show(value: Value, catalogue: NullTranslations, in_full: bool) -> str:
    if isinstance(value, Text):
        return value._render(catalogue, in_full)
    if isinstance(value, str):  # Isolated, or it would reorder the sentence around it.
        return f"\u2068{value}\u2069" if _RIGHT_TO_LEFT.search(value) else value
    return _spell(_exactly(value)) if in_full else figure(value)


def _exactly(number: float) -> Decimal:
    """Without the noise in the last digits of a float."""
    if isinstance(number, Fraction):
        return Decimal(number.numerator) / number.denominator
    return Decimal(f"{number:.{_FLOAT_DIGITS}g}" if isinstance(number, float) and number % 1 > 0 else number)


def _spell(number: Decimal) -> str:
    whole, _, decimals = f"{number:,f}".partition(".")
    return f"{whole}.{decimals.rstrip('0')}".rstrip(".")


def figure(number: float) -> str:
    """With grouped digits. static/js/text.js has the same rule.

    A short decimal, as people type, is shown whole. A long one, such as √2, gets three places, or as many
    more as keep it from looking like a whole number.
    """
    if isinstance(number, int) or not isfinite(number):
        return f"{number:,}"
    exact = _exactly(number)
    if len(_spell(exact).replace(",", "").replace(".", "").lstrip("-0")) <= _SHORT:
        return _spell(exact)
    # A float's error grows as it is added up, so its later digits prove nothing.
    most = _SHORT - exact.adjusted() if isinstance(number, float) else -int(exact.as_tuple().exponent)
    rounded = [_spell(Decimal(f"{exact:.{places}f}")) for places in range(3, max(3, most) + 1)]
    return next((spelled for spelled in rounded if "." in spelled), rounded[0])


def _would_look_alike(numbers: list[float]) -> bool:
    """Whether rounding would make a sentence such as “h is 1.414, but the true cost is 1.414”."""
    return len(numbers) > 1 and len(set(map(figure, numbers))) < len(set(map(_exactly, numbers)))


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


def printable(text: str) -> str:
    """A student's text must not move the teacher's cursor."""
    return "".join(letter if letter.isprintable() else " " for letter in text)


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


def not_one_of(code: str, field: str, typed: str, allowed: Iterable[str]) -> BadInput:
    values = {"field": field, "allowed": ", ".join(allowed), "typed": excerpt(typed)}
    return BadInput(code, "{field} must be one of {allowed}, not “{typed}”.", **values)
