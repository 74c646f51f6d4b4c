"""The `parlay` topic: a bet slip's fields."""

import re
from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction
from typing import TypeVar

from calc.betting.money import NOTHING, WHOLE
from calc.betting.odds import MOST_OUTCOMES, TOO_MANY_OUTCOMES, Odds, odds_reader, signed
from calc.betting.parlay.asides import share_of
from calc.betting.parlay.marks import UNSURE
from calc.betting.parlay.pasted import pasted
from calc.betting.parlay.settlement import parlay
from calc.betting.parlay.slip import MOST_LEGS, Leg, Result, Slip
from calc.betting.parlay.systems import Sizes
from calc.form import Form, Topic, read_choice
from calc.message import N_, Message
from calc.numbers import read_chance, read_percent, read_positive_amount, read_whole
from calc.refusal import Code, Refusal

T = TypeVar("T")

SLIP_FIELDS = ("legs", "stake", "offered", "boost", "cash_out", "to_place")
DETAILS = ("result", "each_way", "rule4", "dead_heat", "p", "against", "now")
LEG_FIELDS = ("name", "o", "margin", *DETAILS)

_SHARE = re.compile(r"([1-9][0-9]?)(?: ?[/⁄] ?([1-9][0-9]?))?")
_SHARE_SIGNS = {"½": "1/2", "⅓": "1/3", "¼": "1/4", "⅕": "1/5"}


def read(form: Form) -> Slip:
    for name in LEG_FIELDS:
        form.limit(name, MOST_LEGS, N_("A parlay may have at most {most} legs. This one has {count}."))
    form.limit("size", MOST_LEGS, N_("A system may have at most {most} sizes. This one has {count}."))
    read_odds = odds_reader(form, "o", "now", "against", "offered")
    slip = Slip(
        stake=form.optional("stake", lambda text: read_positive_amount(text.removesuffix(UNSURE))),
        offered=form.optional("offered", read_odds),
        boost=form.default("boost", _read_boost, NOTHING),
        cash_out=form.optional("cash_out", read_positive_amount),
        count=form.default("legs", lambda text: read_whole(text, 1, MOST_LEGS), 0),
        bare=next((text for text in form.texts("o") if signed(text) != text), ""),
    )
    form.cells("margin", _read_margin)  # What is wrong comes before what is missing.
    if not slip.count or any(map(form.given, ("o", "offered", "boost", "cash_out", *DETAILS))):
        slip = replace(slip, legs=_read_legs(form, read_odds))
    if slip.count not in (0, slip.length):
        template = N_("{text:quoted} legs does not match the {count} odds. Give just the odds.")
        raise Refusal(Code.IMPOSSIBLE, Message(template, text=form.text("legs"), count=slip.length), "legs")
    slip = replace(slip, margins=_read_margins(form, slip.length), sizes=_read_sizes(form, slip.length))
    _check_stake(form.text("stake"), slip)
    _check_offers(slip)
    return slip


def _read_legs(form: Form, read_odds: Callable[[str], Odds]) -> list[Leg]:
    def column(name: str, reader: Callable[[str], T]) -> dict[int, T]:
        return {row: cell for row, cell in enumerate(form.cells(name, reader)) if cell is not None}

    results = column("result", lambda text: Result(read_choice(text, tuple(Result))))
    terms, rule4 = column("each_way", _read_terms), column("rule4", _read_rule4)
    dead_heats, chances = column("dead_heat", _read_dead_heat), column("p", read_chance)
    others, now = column("against", lambda text: _read_others(text, read_odds)), column("now", read_odds)
    least = 1 + max([0, *column("name", str), *results, *terms, *rule4, *dead_heats, *chances, *others, *now])
    prices = form.filled("o", read_odds, N_("Type the odds of leg {row}."), least)
    if 0 in terms:
        terms = dict.fromkeys(range(len(prices)), terms[0]) | terms
    names, each_way = form.question.labels("name", len(prices)), form.flag("to_place") or bool(terms)
    legs = []
    for row, odds in enumerate(prices):
        if each_way and row not in terms and not (terms and results.get(row) in (Result.LOST, Result.VOID)):
            reason = Message("Type the place terms of leg {row}, such as 1/5.", row=row + 1)
            raise Refusal(Code.INCOMPLETE, reason, "each_way", row)
        if row in chances and row in others:
            reason = Message("This leg has the other outcomes’ odds as well as your own chance. Keep one of them.")
            raise Refusal(Code.IMPOSSIBLE, reason, "p", row)
        if dead_heats.get(row, 1) != 1 and results.get(row) in (Result.HALF_WON, Result.HALF_LOST):
            reason = Message("A half result has no dead heat. Remove it, or change the result.")
            raise Refusal(Code.IMPOSSIBLE, reason, "dead_heat", row)
        market = (now.get(row, odds), *others[row]) if row in others else ()
        shares = terms.get(row, NOTHING), rule4.get(row, NOTHING), dead_heats.get(row, WHOLE)
        legs.append(Leg(odds, results.get(row), *shares, chances.get(row), market, names[row]))
    return legs


def _check_stake(text: str, slip: Slip) -> None:
    if text.endswith(UNSURE) and slip.bets > 1 and (share := share_of(text.removesuffix(UNSURE), slip.bets)):
        template = N_(
            "Is {stake:money} the total of all {bets} bets? Then type {share:money}. "
            "If it is for each of them, remove the question mark."
        )
        raise Refusal(Code.UNREADABLE, Message(template, stake=slip.stake, bets=slip.bets, share=share), "stake")


def _check_offers(slip: Slip) -> None:
    if slip.offered and slip.boost:
        raise Refusal(Code.IMPOSSIBLE, Message("Give the boosted odds or the boost in per cent, not both."), "boost")
    if (slip.offered or slip.boost) and slip.bets > 1:
        reason = Message("A boost is for one line that is to win, not for a system or an each-way bet.")
        raise Refusal(Code.IMPOSSIBLE, reason, "offered" if slip.offered else "boost")
    if slip.offered and all(slip.parts[0]) and any(leg.win_part != leg.odds for leg in slip.legs):
        reason = Message("Boosted odds hold only if every leg pays in full. Give the boost in per cent, or remove it.")
        raise Refusal(Code.IMPOSSIBLE, reason, "offered")
    if slip.cash_out and not slip.stake:
        raise Refusal(Code.INCOMPLETE, Message("Type the stake, to compare the cash-out offer with the slip."), "stake")


def _read_others(text: str, read_odds: Callable[[str], Odds]) -> list[Odds]:
    prices = re.split(r"(?:[,;]?\s|;)+(?!\s*%)", text.rstrip(",;"))
    if len(prices) >= MOST_OUTCOMES:
        raise Refusal(Code.LIMIT, Message(TOO_MANY_OUTCOMES, most=MOST_OUTCOMES, count=len(prices) + 1))
    return list(map(read_odds, prices))


def _read_terms(text: str) -> Fraction:
    share = _SHARE.fullmatch(_SHARE_SIGNS.get(text, text))
    if not share or int(share[1]) > int(share[2] or 1):
        reason = Message("{text:quoted} is not place terms. Type the share of the odds, such as 1/5 or 1/4.", text=text)
        raise Refusal(Code.UNREADABLE, reason)
    return Fraction(int(share[1]), int(share[2] or 1))


def _read_dead_heat(text: str) -> Fraction:
    share = _SHARE.fullmatch(text)
    if not share or (share[2] and int(share[1]) > int(share[2])):
        template = N_("{text:quoted} is not a dead heat. Type how many tied, or 2/3 for two places among three.")
        raise Refusal(Code.UNREADABLE, Message(template, text=text))
    return Fraction(int(share[1]), int(share[2])) if share[2] else Fraction(1, int(share[1]))


def _read_rule4(text: str) -> Fraction:
    """Race cards give it in pence in the pound, which is per cent. Under 1 it was surely meant in pounds."""
    if text.endswith(UNSURE):
        reason = Message("The slip has a Rule 4 deduction. Type it for the leg that it applies to: 20 for 20p.")
        raise Refusal(Code.UNREADABLE, reason)
    share = read_percent(text.removesuffix("p"))
    if share and not Fraction(1, 100) <= share < 1:
        reason = Message("{text:quoted} is not a Rule 4 deduction. For 20p in the pound, type 20.", text=text)
        raise Refusal(Code.OUT_OF_RANGE, reason)
    return share


def _read_boost(text: str) -> Fraction:
    if text.endswith(UNSURE):
        reason = Message(
            "Do the odds already include this boost? Then empty the field. If not, remove the question mark."
        )
        raise Refusal(Code.UNREADABLE, reason)
    boost = read_percent(text)
    if boost < 0:
        reason = Message("{text:quoted} is not a boost. Type the per cent that is added, such as 25.", text=text)
        raise Refusal(Code.OUT_OF_RANGE, reason)
    return boost


def _read_margins(form: Form, legs: int) -> list[Fraction]:
    if not form.given("margin"):
        return []
    count = len(form.texts("margin"))
    if count > legs:
        template = N_("There are {count} margins for {legs} legs. Give one for all, or one each.")
        raise Refusal(Code.IMPOSSIBLE, Message(template, count=count, legs=legs), "margin", legs)
    prompt = N_("Type the margin of leg {row}, or give one margin for all legs.")
    margins = form.filled("margin", _read_margin, prompt, least=legs if count > 1 else 1)
    return margins * legs if count == 1 else margins


def _read_margin(text: str) -> Fraction:
    margin = read_percent(text)
    if margin <= -1:
        reason = Message("{text:quoted} is not a margin. Type a percentage above -100, such as 5.", text=text)
        raise Refusal(Code.OUT_OF_RANGE, reason)
    return margin


def _read_sizes(form: Form, legs: int) -> Sizes:
    sizes = form.cells("size", lambda text: read_whole(text, 1))
    for row, size in enumerate(sizes):
        if size and size > legs:
            template = N_("A line of {text:quoted} legs needs more than the {legs} given. Remove that size.")
            raise Refusal(Code.IMPOSSIBLE, Message(template, text=form.texts("size")[row], legs=legs), "size", row)
        if size and size in sizes[:row]:
            reason = Message("The size {text:quoted} is given twice. Keep one.", text=form.texts("size")[row])
            raise Refusal(Code.DUPLICATE, reason, "size", row)
    return tuple(filter(None, sizes))


TOPIC = Topic(read, parlay, single=SLIP_FIELDS, lists=(*LEG_FIELDS, "size"), pasted=pasted)
