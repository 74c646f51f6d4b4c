"""What a market's prices are worth: against its fair chances, or against the user's own."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from calc.betting.bankroll import Bankroll
from calc.betting.bookmakers import BestPrice, Charge, Quotes
from calc.betting.fair_prices import Spread
from calc.betting.kelly import ABSURD_VALUE, bet_value, kelly_stake, market_kelly
from calc.betting.odds import Odds
from calc.verdict import Verdict


@dataclass(frozen=True)
class Offer:
    """One price with its `low` and `high` value. One that gains has the stake of its lowest fair chance."""

    bookmaker: int
    outcome: int
    odds: Odds
    low: Fraction
    high: Fraction
    verdict: Verdict | None
    staked: Fraction | None = None
    stake: Fraction | None = None
    rival: int | None = None
    """A bookmaker with about as low a margin, by whose odds the price does not gain."""


def offers(
    books: Sequence[Quotes],
    charges: Sequence[Charge | None],
    in_use: Charge,
    fair: Sequence[Spread],
    bankroll: Bankroll,
    rivals: Sequence[int] = (),
    agreeing: bool = True,
) -> tuple[tuple[Offer | None, ...], ...]:
    """Each bookmaker's prices against the `fair` chances of the book in use.

    A book under 100 % would find value in its own prices, so against such a one there is no verdict. Nor does a
    price gain unless the books are `agreeing` enough to be of one market, and it gains by each of the `rivals` too.
    """
    # Floats, since these only decide whether to hold a verdict back, and there can be thousands.
    rival_odds = {
        at: [float(price or 0) / payout for price in books[at]]
        for at in rivals
        if (charge := charges[at]) and (payout := float(charge.payout))
    }

    def by_rivals(outcome: int, odds: Odds, gains: bool) -> int | None:
        """The first by whose odds, with the margin taken out in proportion, the price gains or does not."""
        price = float(odds)
        return next((at for at, fair_odds in rival_odds.items() if (price > fair_odds[outcome]) == gains), None)

    def offer(bookmaker: int, outcome: int) -> Offer | None:
        odds, charge, chance = books[bookmaker][outcome], charges[bookmaker], fair[outcome]
        if odds is None or in_use.doubtful or (charge and charge.doubtful):
            return None
        low, high = bet_value(odds, chance.low), bet_value(odds, chance.high)
        verdict = Verdict.of(low, high) if in_use.margin >= 0 and low <= ABSURD_VALUE else None
        if verdict is Verdict.LOSES and by_rivals(outcome, odds, gains=True) is not None:
            verdict = Verdict.DEPENDS
        if verdict is not Verdict.GAINS:
            return Offer(bookmaker, outcome, odds, low, high, verdict)
        if not agreeing:
            return Offer(bookmaker, outcome, odds, low, high, None)
        if (rival := by_rivals(outcome, odds, gains=False)) is not None:
            return Offer(bookmaker, outcome, odds, low, high, Verdict.DEPENDS, rival=rival)
        kelly = kelly_stake(odds, chance.low)
        return Offer(bookmaker, outcome, odds, low, high, verdict, bankroll.share * kelly, bankroll.stake(kelly))

    return tuple(tuple(offer(bookmaker, outcome) for outcome in range(len(fair))) for bookmaker in range(len(books)))


@dataclass(frozen=True, kw_only=True)
class OwnBets:
    """By the user's own chances. An outcome without one has no value, and is not backed.

    `reserve` is what full Kelly keeps back.
    """

    chances: tuple[Fraction | None, ...] | None = None
    value: tuple[Fraction | None, ...] | None = None
    kelly: tuple[Fraction, ...] | None = None
    reserve: Fraction | None = None
    staked: tuple[Fraction, ...] | None = None
    stakes: tuple[Fraction | None, ...] | None = None


@dataclass(frozen=True, kw_only=True)
class PricedBets(OwnBets):
    """With the price that each outcome is valued at, and who offers it."""

    prices: tuple[BestPrice, ...]


def own_bets(odds: Sequence[Odds], chances: Sequence[Fraction | None], bankroll: Bankroll, winners: int) -> OwnBets:
    """With several winners there are no stakes: those would need the chance of each set of them."""
    pairs = zip(odds, chances, strict=True)
    values = tuple(None if chance is None else bet_value(price, chance) for price, chance in pairs)
    if winners > 1:
        return OwnBets(chances=tuple(chances), value=values)
    kelly = market_kelly(odds, [chance or Fraction(0) for chance in chances])
    return OwnBets(
        chances=tuple(chances),
        value=values,
        kelly=kelly.stakes,
        reserve=kelly.reserve,
        staked=tuple(bankroll.share * stake for stake in kelly.stakes),
        stakes=None if bankroll.amount is None else tuple(map(bankroll.stake, kelly.stakes)),
    )
