"""The `coupon` topic: a coupon's fields."""

import re
from collections.abc import Sequence
from fractions import Fraction
from math import prod

from calc.betting.coupon.chances import MOST_MATCHES, SIGNS, TOO_MANY, Fixture, Shares, Ticket, coupon
from calc.betting.coupon.pasted import pasted
from calc.betting.money import WHOLE
from calc.betting.odds import Odds, book_of, read_odds
from calc.form import Form, Topic
from calc.message import N_, Message
from calc.numbers import read_chance, read_positive_amount, read_whole
from calc.refusal import Code, Refusal

MATCH_FIELDS = ("name", "pick", "o", "p", "public")
ROUNDING = Fraction(15, 1000)
"""Three whole percentages can miss 100 by this much."""

_LETTERS = str.maketrans("HUB", SIGNS, " ,/-")


def read(form: Form) -> Ticket:
    for name in MATCH_FIELDS:
        form.limit(name, MOST_MATCHES, TOO_MANY)
    count = max(1, *(len(form.texts(name)) for name in MATCH_FIELDS))
    price = form.default("price", read_positive_amount, WHOLE)
    limits = {
        "most": form.optional("most", lambda text: read_whole(text, least=1)),
        "budget": form.optional("budget", lambda text: _read_budget(text, price)),
    }
    most = min(filter(None, limits.values()), default=None)
    picks, prices = form.cells("pick", read_pick, count), form.cells("o", _read_prices, count)
    chances, public = (form.cells(name, _read_shares, count) for name in ("p", "public"))
    matches = []
    for row, name in enumerate(form.question.labels("name", count)):
        odds = prices[row]
        if odds and chances[row]:
            raise Refusal(Code.IMPOSSIBLE, Message("This match has both odds and chances. Keep one of them."), "p", row)
        shares = _in_proportion([1 / each for each in odds]) if odds else chances[row]
        matches.append(Fixture(picks[row] or "", shares or (), public[row] or (), name, book_of(odds or ()) or None))
    _check_complete(matches, most, "p" if any(chances) or not any(prices) else "o")
    rows = prod(len(match.pick) or 1 for match in matches)
    if most and rows > most and not all(picks):
        template = N_("The signs that you have ticked already make {rows} rows. Allow that many, or untick some.")
        raise Refusal(Code.IMPOSSIBLE, Message(template, rows=rows), "most" if limits["most"] == most else "budget")
    return Ticket(matches, price, most)


def _read_budget(text: str, price: Fraction) -> int:
    """The rows that it pays for."""
    rows = read_positive_amount(text) // price
    if not rows:
        reason = Message("{text:quoted} does not pay for one row, which costs {price:money}.", text=text, price=price)
        raise Refusal(Code.OUT_OF_RANGE, reason)
    return rows


def _check_complete(matches: Sequence[Fixture], most: int | None, source: str) -> None:
    if not any(match.pick or match.chances or match.name for match in matches):
        raise Refusal(Code.INCOMPLETE, Message("Paste the coupon’s matches, or tick the signs of each."), "pick")
    to_choose = most is not None and not all(match.pick for match in matches)
    for row, match in enumerate(matches):
        if not match.chances and (to_choose or any(each.chances for each in matches)):
            reason = Message("Type the three odds or the three chances of match {row}.", row=row + 1)
            raise Refusal(Code.INCOMPLETE, reason, source, row)
    for row, match in enumerate(matches):
        if not match.pick and not to_choose:
            template = N_("Tick the signs of match {row}, or type a budget to have them picked for you.")
            raise Refusal(Code.INCOMPLETE, Message(template, row=row + 1), "pick", row)


def read_pick(text: str) -> str:
    """
    >>> read_pick("2x"), read_pick("H B")
    ('X2', '12')
    """
    signs = text.upper().translate(_LETTERS)
    if not signs or not set(signs) <= set(SIGNS) or len(set(signs)) < len(signs):
        reason = Message("{text:quoted} is not a pick. Give one to three of 1, X and 2, or of H, U and B.", text=text)
        raise Refusal(Code.UNREADABLE, reason)
    return "".join(sorted(signs, key=SIGNS.index))


def _three(text: str) -> list[str]:
    figures = re.split(r"(?:[,;]?\s|;)+(?!\s*%)|(?<=%)(?=\d)", text.rstrip(",;"))
    if len(figures) != len(SIGNS):
        template = N_("{text:quoted} is not three figures. Type one each for home, draw and away, separated by spaces.")
        raise Refusal(Code.UNREADABLE, Message(template, text=text))
    return figures


def _read_prices(text: str) -> list[Odds]:
    return list(map(read_odds, _three(text)))


def _read_shares(text: str) -> Shares:
    shares = list(map(read_chance, _three(text)))
    total = sum(shares, Fraction(0))
    if abs(total - 1) > ROUNDING:
        reason = Message("These add up to {total:percent1}. Make them add up to 100 %.", total=total)
        raise Refusal(Code.IMPOSSIBLE, reason)
    return _in_proportion(shares)


def _in_proportion(weights: Sequence[Fraction]) -> Shares:
    total = sum(weights)
    return tuple(weight / total for weight in weights)


TOPIC = Topic(read, coupon, single=("price", "most", "budget"), lists=MATCH_FIELDS, pasted=pasted)
