"""Sentences that stay a template and its values until someone reads them."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum
from fractions import Fraction
from string import Formatter
from typing import Self

from calc.style import ENGLISH, Style

MOST_TERMS = 6
"""A line of working has room for this many short terms."""


def N_(template: str) -> str:
    """Marks a template for translation, where it does not stand straight inside `Message`."""
    return template


class Message:
    """An English template with its values.

    `{name:spec}` writes a value by the `Style` method `spec`; a trailing digit is its decimals, as in `percent1`.
    Without a spec a number is written by `Style.number`, a message by itself, and text as it is.

    >>> str(Message("{hits} of {deals} is {share:percent1}", hits=1000, deals=3000, share=Fraction(1, 3)))
    '1,000 of 3,000 is 33.3 %'
    """

    def __init__(self, template: str, /, **values: object) -> None:
        self.template = template
        self.values = values

    def render(self, style: Style) -> str:
        template = style.translate(self.template)
        return _Writer(style).vformat(template, (), self.values) if "{" in template else template

    def __str__(self) -> str:
        return self.render(ENGLISH)

    def __repr__(self) -> str:
        return f"Message({str(self)!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Message) and (self.template, self.values) == (other.template, other.values)

    def __hash__(self) -> int:
        return hash(self.template)


class Titled(Enum):
    """An enum whose members are each given as a key, which is their value, and the template of a title."""

    title: Message

    def __new__(cls, key: str, title: str = "") -> Self:
        member = object.__new__(cls)
        member._value_, member.title = key, Message(title)
        return member


@dataclass(frozen=True)
class Joined:
    """Several values in one slot of a message, each written by the slot's spec.

    >>> str(Message("{terms:fixed1}", terms=Joined((1, 2.25), " + ")))
    '1.0 + 2.3'
    >>> str(Message("{terms}", terms=Joined(range(1, 100), " + ", most=6)))
    '1 + 2 + … + 99'
    """

    items: Sequence[object]
    separator: str = ", "
    most: int | None = None
    """Of more items than this, only the first two and the last are written."""


class _Writer(Formatter):
    def __init__(self, style: Style) -> None:
        self.style = style

    def format_field(self, value: object, format_spec: str) -> str:
        if isinstance(value, Message):
            return value.render(self.style)
        if isinstance(value, Joined):
            items, long = value.items, value.most is not None and len(value.items) > value.most
            texts = [self.format_field(item, format_spec) for item in ((*items[:2], items[-1]) if long else items)]
            return value.separator.join([*texts[:2], "…", texts[2]] if long else texts)
        if not format_spec:
            return self.style.number(value) if isinstance(value, int | float | Fraction) else str(value)
        method = format_spec.rstrip("0123456789")
        places = [int(format_spec[len(method) :])] if method != format_spec else []
        return str(getattr(self.style, method)(value, *places))
