"""Odds as people type them, read exactly."""

import re
from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction

from calc.form import Form, without_blanks
from calc.message import MOST_TERMS, N_, Joined, Message
from calc.numbers import plain, read_chance, read_decimal, read_grouped, read_whole
from calc.refusal import Code, Refusal, if_readable, unreadable_as

Odds = Fraction
"""Decimal odds: what a winning stake of 1 returns, the stake included. Always above 1."""

MOST_OUTCOMES = 500
TOO_MANY_OUTCOMES = N_("A market may have at most {most} outcomes. This one has {count}.")
EVENS = ("evens", "evs", "even")
SIGNS = ("+", "-")

_FRACTION_BAR = re.compile(r"[/⁄-]|\bto\b", re.IGNORECASE)
_RATIO_BAR = re.compile(r"[:∶/⁄-]|\b(?:to|mot|till?)\b", re.IGNORECASE)
_ONE_IN = re.compile(r" (?:in|på|av) ", re.IGNORECASE)
_LONE_MARK = re.compile(r"[0-9]*[.,][0-9]*")
_BARE_WHOLE = re.compile(r"[0-9][0-9 '’]*")
_FAVOURITE = re.compile(r"(?:(?<=[0-9])|(?<=evens)|(?<=evs)) ?[jc]?f(?:av)?$", re.IGNORECASE)


def book_of(odds: Iterable[Odds]) -> Fraction:
    """The sum of the implied chances."""
    return sum((1 / price for price in odds), Fraction(0))


def book_terms(odds: Iterable[Odds]) -> Joined:
    """That sum written out, for a line of working."""
    return Joined([Message("1/{odds}", odds=price) for price in odds], " + ", MOST_TERMS)


def read_odds(text: str) -> Odds:
    """Odds in any form, told apart by their shape.

    >>> {read_odds(text) for text in ("2,50", "3/2", "6-4", "+150", "40 %")}
    {Fraction(5, 2)}
    """
    bare = _unmarked(text)
    template = N_("{text:quoted} cannot be read as odds. Type {example:fixed}, 3/2, +150 or 40%.")
    with unreadable_as(Message(template, text=text, example=2.5)):
        if bare.endswith("%") or _ONE_IN.search(bare):
            return read_probability(text)
        if bare.startswith(SIGNS):
            return read_american(text)
        if bare.lower() in EVENS or _FRACTION_BAR.search(bare):
            return read_fractional(text)
        return read_decimal_odds(text)


def odds_if_any(text: str) -> Odds | None:
    return if_readable(read_odds, text)


def read_probability(text: str) -> Odds:
    chance = read_chance(text)
    if not 0 < chance < 1:
        reason = Message("{text:quoted} has no odds. Type a chance above 0 % and below 100 %.", text=text)
        raise Refusal(Code.OUT_OF_RANGE, reason)
    return 1 / chance


def read_decimal_odds(text: str) -> Odds:
    """
    >>> [float(read_decimal_odds(text)) for text in ("1,909", "1.909", "1,000.5")]
    [1.909, 1.909, 1000.5]
    """
    bare = _unmarked(text)
    reason = Message("{text:quoted} is not decimal odds. Type a number like {example:fixed}.", text=text, example=2.5)
    if bare.startswith(SIGNS):  # American odds in the wrong field must not pass for a long shot.
        raise Refusal(Code.UNREADABLE, reason)
    with unreadable_as(reason):
        odds = read_decimal(bare) if _LONE_MARK.fullmatch(bare) else read_grouped(bare)
    if odds <= 1:
        template = N_("{text:quoted} would win nothing. Decimal odds include the stake, so type more than 1.")
        raise Refusal(Code.OUT_OF_RANGE, Message(template, text=text))
    return odds


def read_fractional(text: str) -> Odds:
    """Winnings to stake."""
    if _unmarked(text).lower() in EVENS:
        return Odds(2)
    reason = Message("{text:quoted} is not fractional odds. Type them like 5/2, or evens.", text=text)
    return 1 + _quotient(text, _FRACTION_BAR, reason)


def read_ratio(text: str) -> Odds:
    """For : against, which is the other way round from fractional odds.

    >>> 1 / read_ratio("2/3"), 1 / read_fractional("2/3")
    (Fraction(2, 5), Fraction(3, 5))
    """
    reason = Message("{text:quoted} is not a ratio. Type for : against, like 2 : 3.", text=text)
    return 1 + 1 / _quotient(text, _RATIO_BAR, reason)


def read_american(text: str) -> Odds:
    """Unsigned is positive."""
    with unreadable_as(Message("{text:quoted} is not American odds. Type them like +150 or -200.", text=text)):
        line = read_grouped(text)
    if abs(line) < 100:
        reason = Message("{text:quoted} is not a price. American odds are +100 or higher, or -100 or lower.", text=text)
        raise Refusal(Code.OUT_OF_RANGE, reason)
    return 1 + (line / 100 if line > 0 else 100 / -line)


FORMS: dict[str, Callable[[str], Odds]] = {
    "probability": read_probability,
    "decimal": read_decimal_odds,
    "fractional": read_fractional,
    "american": read_american,
    "ratio": read_ratio,
}


def odds_reader(form: Form, *names: str) -> Callable[[str], Odds]:
    """`read_odds` for fields that stand side by side. Where one has a sign, `150` may have lost its own."""
    if not any(text.startswith(SIGNS) for name in names for text in form.texts(name)):
        return read_odds

    def read_beside_signed(text: str) -> Odds:
        odds = read_odds(text)
        if odds >= 100 and _BARE_WHOLE.fullmatch(plain(text)):
            template = N_(
                "{text:quoted} has no sign, but other odds do. Type +{whole} or -{whole} for American odds, "
                "or {whole}.0 for decimal.",
            )
            raise Refusal(Code.UNREADABLE, Message(template, text=text, whole=str(odds)))
        return odds

    return read_beside_signed


def read_winners(form: Form, outcomes: int) -> int:
    winners = form.default("winners", lambda text: read_whole(text, least=1), 1)
    if winners >= max(2, outcomes):
        template = N_("Of {outcomes} outcomes, at most {most} can win. Type fewer winners, or add outcomes.")
        raise Refusal(Code.IMPOSSIBLE, Message(template, outcomes=outcomes, most=outcomes - 1), "winners")
    return winners


def limit_outcomes(form: Form, *names: str) -> None:
    for name in names:
        form.limit(name, MOST_OUTCOMES, TOO_MANY_OUTCOMES)


def complete_outcomes(cells: Sequence[Odds | None], name: str) -> list[Odds]:
    return without_blanks(cells, name, N_("Type the odds in row {row}, or remove that row if it is no outcome."))


def signed(text: str) -> str:
    """A bare whole number from 100 as the American odds that it is to someone who bets in them.

    >>> [signed(text) for text in ("150", "15", "150.0", "-150")]
    ['+150', '15', '150.0', '-150']
    """
    return f"+{plain(text)}" if re.fullmatch(r"[1-9][0-9]{2,}", plain(text)) else text


def _unmarked(text: str) -> str:
    """Without the F, JF or CF by which a race card marks its favourites."""
    return _FAVOURITE.sub("", plain(text))


def _quotient(text: str, bar: re.Pattern[str], unreadable: Message) -> Fraction:
    sides = [side.strip() for side in bar.split(_unmarked(text))]
    if len(sides) != 2 or any(side.startswith(SIGNS) for side in sides):
        raise Refusal(Code.UNREADABLE, unreadable)
    with unreadable_as(unreadable):
        first, second = map(read_grouped, sides)
    if not first or not second:
        raise Refusal(Code.OUT_OF_RANGE, Message("{text:quoted} is not a price. Type two numbers above 0.", text=text))
    return first / second
