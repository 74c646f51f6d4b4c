"""Numbers as people type them, read exactly."""

import re
from fractions import Fraction

from calc.message import N_, Message
from calc.refusal import Code, Refusal, unreadable_as

MOST_DIGITS = 30

_PLAIN = str.maketrans(
    dict.fromkeys("−‐‑‒–—―", "-")
    | dict.fromkeys("\u00a0\u2007\u2009\u202f", " ")
    | dict.fromkeys("\u200b\u200e\u200f\u202a\u202c\u2060\ufe0e\ufe0f\ufeff")
)
_DIGITS = re.compile(f"[0-9]{{1,{MOST_DIGITS}}}")
_DECIMAL = re.compile(r"([+-]?) ?(?=[.,]?[0-9])([0-9]*)(?:[.,]([0-9]*))?")
_GROUPED = re.compile(r"([1-9][0-9]{0,2}([ .,'’])[0-9]{3}(?:\2[0-9]{3})*)(?:(?!\2)[.,]([0-9]*))?")
_AMBIGUOUS = re.compile(r"[1-9][0-9]{0,2}[.,][0-9]{3}")
_CURRENCY = (
    r"(?:[$£¥\u20a0-\u20bf]|(?:us|au?|ca?|nz|hk|r)\$|[dns]?kr\.?|kronor|kroner|euros?|dollars?|pounds?|zł|kč"
    r"|sek|nok|dkk|isk|eur|usd|gbp|chf|cad|aud|nzd|pln|czk|huf|jpy|cny|inr|brl|mxn|zar)"
)
_AMOUNT = re.compile(
    rf"(?P<sign>[+-]?) ?(?:{_CURRENCY} ?(?P<late_sign>[+-]?))?"
    rf"(?P<figures>[0-9.,](?:[0-9.,'’ ]*[0-9])?[.,]??)(?P<no_cents>[.,:]--?)?"
    rf"(?: ?(?P<scale>[km]|(?<! )[p¢]$))? ?{_CURRENCY}?",
    re.IGNORECASE,
)
_SCALES = {"k": Fraction(1000), "m": Fraction(1_000_000), **dict.fromkeys("p¢", Fraction(1, 100))}
_PART_OF_WHOLE = re.compile(r"(.+?) ?(?:/|⁄| (?:in|out of|of|på|av) ) ?(.+)", re.IGNORECASE)


def plain(text: str) -> str:
    """Typeset dashes and spaces as the plain ones, without the invisible marks that come with pasted text."""
    return (text if text.isascii() else text.translate(_PLAIN)).strip()


def read_decimal(text: str) -> Fraction:
    """A signed number in which a lone comma or point is the decimal mark.

    >>> read_decimal("1,909")
    Fraction(1909, 1000)
    """
    return _decimal(plain(text), text)


def read_percent(text: str) -> Fraction:
    """A percentage, with or without its sign, as a share of 1.

    >>> read_percent("55,5 %")
    Fraction(111, 200)
    """
    return _decimal(plain(text).removesuffix("%").rstrip(), text) / 100


def read_chance(text: str) -> Fraction:
    """A chance from 0 to 1, typed in per cent or as a part of a whole.

    >>> [str(read_chance(text)) for text in ("55", "55 %", "1/6", "1 in 6", "1 på 1 000")]
    ['11/20', '11/20', '1/6', '1/6', '1/1000']
    """
    template = N_("{text:quoted} is not a chance. Type a percentage from 0 to 100, or a fraction such as 1/6.")
    reason = Message(template, text=text)
    parts = _PART_OF_WHOLE.fullmatch(" ".join(plain(text).split()))
    with unreadable_as(reason):
        part, whole = map(read_grouped, parts.groups()) if parts else (read_percent(text), Fraction(1))
    if not whole or not 0 <= part <= whole:
        raise Refusal(Code.OUT_OF_RANGE, reason)
    return part / whole


def read_grouped(text: str) -> Fraction:
    """A signed number in which any mark before exactly three digits groups thousands.

    >>> read_grouped("+1,200"), read_grouped("-1.200"), read_grouped("12,5")
    (Fraction(1200, 1), Fraction(-1200, 1), Fraction(25, 2))
    """
    signed = plain(text)
    figures = signed.lstrip("+- ")
    return _decimal(signed.removesuffix(figures) + _ungrouped(figures), text)


def read_whole(text: str, least: int = 0, most: int | None = None) -> int:
    """
    >>> read_whole("40 000")
    40000
    """
    value = int(text) if _DIGITS.fullmatch(text) else _grouped_whole(text)
    if value < least:
        reason = Message("{text:quoted} is too small. Type {least} or more.", text=text, least=least)
        raise Refusal(Code.OUT_OF_RANGE, reason)
    if most is not None and value > most:
        raise Refusal(Code.LIMIT, Message("{text:quoted} is too large. The most is {most}.", text=text, most=most))
    return value


def read_amount(text: str) -> Fraction:
    """Money or chips, zero or more. In the one ambiguous shape, `1,000` or `1.000`, the point is decimal.

    >>> [float(read_amount(text)) for text in ("1 000,50", "1,000", "1.000", "12,5", "500 kr", "1.000,-", "4.5k")]
    [1000.5, 1000.0, 1.0, 12.5, 500.0, 1000.0, 4500.0]
    >>> read_amount("1.2M")
    Fraction(1200000, 1)
    """
    amount = _amount_parts(text)
    if amount is None:
        template = N_("{text:quoted} is not an amount. Type one like 500 or {example:money}.")
        raise Refusal(Code.UNREADABLE, Message(template, text=text, example=Fraction(25, 2)))
    figures = amount["figures"]
    point_is_decimal = _is_ambiguous(amount) and "." in figures
    value = _decimal(figures if point_is_decimal else _ungrouped(figures), text)
    if value and "-" in (amount["sign"], amount["late_sign"]):
        raise Refusal(
            Code.OUT_OF_RANGE, Message("{text:quoted} is negative. Type the amount without a minus sign.", text=text)
        )
    return value * _SCALES.get((amount["scale"] or "").lower(), 1)


def read_positive_amount(text: str) -> Fraction:
    value = read_amount(text)
    if not value:
        raise Refusal(Code.OUT_OF_RANGE, Message("{text:quoted} is zero. Type an amount above 0.", text=text))
    return value


def is_doubtful_amount(text: str) -> bool:
    """Whether an amount has one mark before three digits, which some write for thousands and others for decimals.

    >>> [is_doubtful_amount(text) for text in ("1.500", "1,500 kr", "1 500", "1.50", "0.125", "1.500,-")]
    [True, True, False, False, False, False]
    """
    amount = _amount_parts(text)
    return amount is not None and _is_ambiguous(amount)


def swap_ambiguous_mark(text: str) -> str:
    """An amount between a link's spelling and a decimal-comma language's, either way.

    >>> [swap_ambiguous_mark(text) for text in ("1.000 kr", "1,000", "12,5", "1.000,50")]
    ['1,000 kr', '1.000', '12,5', '1.000,50']
    """
    amount = _amount_parts(text)
    if amount is None or not _is_ambiguous(amount):
        return text
    figures = amount["figures"]
    return text.replace(figures, figures.translate(str.maketrans(".,", ",.")))


def _grouped_whole(text: str) -> int:
    unreadable = Message("{text:quoted} is not a whole number. Type digits only, as in 12.", text=text)
    with unreadable_as(unreadable):
        value = read_grouped(text)
    if value.denominator != 1:
        raise Refusal(Code.UNREADABLE, unreadable)
    return int(value)


def _amount_parts(text: str) -> re.Match[str] | None:
    return _AMOUNT.fullmatch(" ".join(plain(text).split()))


def _is_ambiguous(amount: re.Match[str]) -> bool:
    # The dash of `1.000,-` stands for the cents, so the mark before it can only group.
    return bool(_AMBIGUOUS.fullmatch(amount["figures"])) and not amount["no_cents"]


def _ungrouped(figures: str) -> str:
    grouped = _GROUPED.fullmatch(figures)
    return f"{grouped[1].replace(grouped[2], '')}.{grouped[3] or ''}" if grouped else figures


def _decimal(figures: str, typed: str) -> Fraction:
    number = _DECIMAL.fullmatch(figures)
    if number is None:
        template = N_("{text:quoted} is not a number. Type one like 12 or {example}.")
        raise Refusal(Code.UNREADABLE, Message(template, text=typed, example=Fraction(5, 2)))
    sign, whole, part = number.groups(default="")
    if len(whole + part) > MOST_DIGITS:
        reason = Message("{text:quoted} is too long. A number may have {most} digits.", text=typed, most=MOST_DIGITS)
        raise Refusal(Code.LIMIT, reason)
    return Fraction(int(sign + whole + part), 10 ** len(part))
