"""A slip's working, and what it rests on."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from math import prod

from calc.betting.fair_prices import Bounds
from calc.betting.money import NOTHING, WHOLE, cents, equals
from calc.betting.parlay.slip import Leg, Result, Slip
from calc.betting.parlay.systems import sums_of_products
from calc.betting.parlay.worth import chance_of
from calc.message import MOST_TERMS, N_, Joined, Message


def working(
    slip: Slip, returns: Fraction | None, payout: Fraction | None, worth: Bounds | None, value: Bounds | None
) -> Iterator[Message]:
    for row, leg in enumerate(slip.legs, 1):
        yield from _leg_steps(row, leg)
    if slip.lines > 1:
        terms = [Message("C({legs}, {size})", legs=slip.length, size=size) for size in slip.line_sizes]
        yield Message("Lines = {terms} = {lines}", terms=Joined(terms, " + ", MOST_TERMS), lines=slip.lines)
    if slip.legs:
        yield from _return_steps(slip, returns)
    if payout:
        template = (
            N_("Payout = the mean over all lines of 1 / Π(1 + margin) = {payout:percent}")
            if slip.lines > 1
            else N_("Payout = {uplift:number6} / ({factors}) = {payout:percent}")
        )
        factors = Joined([1 + margin for margin in slip.margins], " × ", MOST_TERMS)
        yield Message(template, uplift=slip.uplift, factors=factors, payout=payout)
    if value and slip.open_legs:
        yield from _worth_steps(slip, returns, worth, value)


def _leg_steps(row: int, leg: Leg) -> Iterator[Message]:
    """Only for a part that pays something other than the leg's odds, its stake or nothing."""
    if leg.result in (Result.LOST, Result.VOID, Result.HALF_LOST):
        return
    cut = [1 - leg.rule4] if leg.rule4 else []
    if leg.win_part not in (0, leg.odds):
        formula = _formula(leg, cut, leg.dead_heat)
        template = N_("Leg {row} counts as {formula:number6} {equals} {odds:number6}")
        yield Message(template, row=row, formula=formula, equals=equals(NOTHING, leg.win_part), odds=leg.win_part)
    if leg.terms:
        terms = Message("{share:fraction}", share=leg.terms)
        formula = _formula(leg, [*cut, terms], leg.dead_heat if leg.result == Result.PLACED else WHOLE)
        template = N_("For a place, leg {row} counts as {formula:number6} {equals} {odds:number6}")
        yield Message(template, row=row, formula=formula, equals=equals(NOTHING, leg.place_part), odds=leg.place_part)


def _formula(leg: Leg, shares: Sequence[object], dead_heat: Fraction) -> object:
    odds: object = leg.odds
    if shares:
        odds = Message("(1 + {factors:number6})", factors=Joined([leg.odds - 1, *shares], " × "))
    if leg.result == Result.HALF_WON:
        return Message("({odds:number6} + 1) / 2", odds=odds)
    return odds if dead_heat == 1 else Message("{odds:number6} × {share:fraction}", odds=odds, share=dead_heat)


def _odds_templates(slip: Slip) -> Iterator[str]:
    """One for each part of the slip."""
    if slip.each_way and slip.lines == 1:
        yield N_("Win odds = {factors:number6} {equals} {odds:number6}")
        yield N_("Place odds = {factors:number6} {equals} {odds:number6}")
    elif slip.each_way:
        yield N_("Win odds, summed over all lines = {odds:number6}")
        yield N_("Place odds, summed likewise = {odds:number6}")
    elif slip.lines == 1:
        yield N_("Odds = {factors:number6} {equals} {odds:number6}")
    else:
        yield N_("Odds, summed over all lines = {odds:number6}")


def _return_steps(slip: Slip, returns: Fraction | None) -> Iterator[Message]:
    totals = []
    for part, template in zip(slip.parts, _odds_templates(slip), strict=True):
        sums = sums_of_products(part)
        totals.append(sum((sums[size] for size in slip.line_sizes), Fraction(0)))
        sign = equals(NOTHING, *part, totals[-1])
        if slip.length > 1:
            yield Message(template, factors=Joined(part, " × ", MOST_TERMS), equals=sign, odds=totals[-1])
    odds = sum(totals, Fraction(0)) * slip.uplift
    if slip.boost and slip.uplift != 1:
        template = N_("Boosted odds = 1 + {winnings:number6} × {factor} {equals} {odds:number6}")
        yield Message(template, winnings=totals[0] - 1, factor=1 + slip.boost, equals=equals(NOTHING, odds), odds=odds)
    elif slip.offered and odds:
        yield Message("Boosted odds = {odds:number6}", odds=odds)
    if returns is not None:
        template = (
            N_("Return = {stake:money} × ({terms:number6}) {equals} {returns:money}")
            if slip.each_way
            else N_("Return = {stake:money} × {odds:number6} {equals} {returns:money}")
        )
        terms, sign = Joined(totals, " + "), equals(returns, odds)
        yield Message(template, stake=slip.stake, terms=terms, odds=odds, equals=sign, returns=returns)


def _worth_steps(slip: Slip, returns: Fraction | None, worth: Bounds | None, value: Bounds) -> Iterator[Message]:
    chances = {place: chance_of(slip.legs[place]) for place in slip.open_legs}
    for place, chance in chances.items():
        if slip.legs[place].market:
            template = N_("Without the margin, leg {row} has a chance from {low:percent} to {high:percent}")
            yield Message(template, row=place + 1, **vars(chance))
    lowest = [chance.low for chance in chances.values()]
    if worth and slip.lines == 1:
        template = (
            N_("Worth = {returns:money} × {chances:percent} {equals} {worth:money}")
            if worth.low == worth.high
            else N_("Lowest worth = {returns:money} × {chances:percent} {equals} {worth:money}")
        )
        sign = equals(worth.low, prod(lowest, start=WHOLE)) if returns and returns == cents(returns) else "≈"
        yield Message(template, returns=returns, chances=Joined(lowest, " × "), equals=sign, worth=worth.low)
    else:
        yield Message("Worth = the sum over all lines of their return × their chance")
    if not slip.started and not slip.cash_out:
        template = (
            N_("Value = worth / cost − 1 = {value:signed_percent}")
            if value.low == value.high
            else N_("Lowest value = lowest worth / cost − 1 = {value:signed_percent}")
        )
        yield Message(template, value=value.low)


def assumptions(slip: Slip, has_payout: bool, has_value: bool) -> Iterator[Message]:
    if slip.open_legs and slip.started:
        yield Message("In the return, an open leg counts as won.")
    if not slip.each_way and any(leg.result == Result.PLACED for leg in slip.legs):
        yield Message("The bet is not each-way, so a leg that only placed has lost.")
    if has_payout:
        yield Message("Each margin is spread over its market in proportion to the chances.")
    if has_payout or has_value:
        yield Message("The legs are independent, which legs in the same game are not, and no open leg will be void.")
        yield Message("An average is for the long run: most parlays return nothing.")
    if slip.legs:
        yield Message("The bookmaker may round each line, cap the payout or add a bonus.")
