"""The one thing to say of a market: a doubt, the best value in it, or else its margin."""

from collections.abc import Sequence
from fractions import Fraction

from calc.betting.kelly import ABSURD_VALUE, bet_value
from calc.betting.market import Market
from calc.betting.offers import Offer, PricedBets
from calc.verdict import Verdict
from desktop.panels.betting.kelly_wording import (
    absurd_value,
    doubtful_book,
    share_for_percentage,
    stake_advice,
    value_range,
)
from desktop.panels.betting.market.prices import bookmaker_of, name_of
from desktop.panels.betting.odds_wording import Words, also_as_typed, written_odds
from desktop.text.money import TONES
from desktop.text.names import shortened
from desktop.text.wording import style, tr


def headline(market: Market, typed_odds: Sequence[str]) -> Words:
    if market.doubtful:
        return doubtful_book(market)
    if not market.agreeing and not market.value:
        sentence = tr(
            "Bookmakers seldom differ this much. Check that every column is the same match and line, "
            "with its outcomes in the same order."
        )
        caption = tr("The best prices add up to only {book:percent}", book=market.best_charge.book)
        return caption, tr("Are these odds for the same market?"), sentence, "warning"
    if market.own:
        return _own_value(market, market.own)
    if compares(market):
        return _best_value(market, market.ranked[0], typed_odds)
    if market.cost > 0:
        sentence = tr(
            "Back every outcome for the same return, and of each 100 you lose {cost:money}.", cost=market.cost
        )
    elif market.cost < 0:
        sentence = tr("Backing every outcome would gain, but only if every bet is accepted at these odds.")
    else:
        sentence = tr("These odds hold no margin: back every outcome for the same return, and you break even.")
    caption = margin_title(market) if len(market.bookmakers) > 1 else tr("The bookmaker’s margin")
    return caption, style().percent(market.margin), sentence, ""


def margin_title(market: Market) -> str:
    if market.used is None:
        return tr("Margin at the best prices")
    return tr("Margin at {bookmaker}", bookmaker=shortened(bookmaker_of(market, market.used)))


def resting_on(market: Market) -> str:
    if market.used is None:
        return tr("Value rests on the best prices being right.")
    return tr("Value rests on {bookmaker} being right.", bookmaker=shortened(bookmaker_of(market, market.used)))


def compares(market: Market) -> bool:
    """Whether there are prices to judge beside those in use, and those are fit to judge them by."""
    return market.margin >= 0 and sum(map(any, market.offers)) > 1


def own_is_absurd(market: Market) -> bool:
    values = market.own.value if market.own else None
    return any(value > ABSURD_VALUE for value in filter(None, values or ()))


def _best_value(market: Market, offer: Offer, typed_odds: Sequence[str]) -> Words:
    if offer.verdict is None:
        return absurd_value(offer.low)
    price = {
        "name": name_of(market, offer.outcome),
        "odds": also_as_typed(offer.odds, typed_odds),
        "bookmaker": shortened(bookmaker_of(market, offer.bookmaker)),
    }
    basis = shortened(bookmaker_of(market, market.used))
    if offer.rival is not None:
        caption = tr("Value by the odds of {basis}: {name:quoted} at {odds} with {bookmaker}", basis=basis, **price)
        sentence = tr(
            "By the odds of {rival}, whose margin is about as low, it does not gain. "
            "Choose the bookmaker that you trust under Work from.",
            rival=shortened(bookmaker_of(market, offer.rival)),
        )
    elif offer.staked is not None:
        caption = tr("Best value: {name:quoted} at {odds} with {bookmaker}", **price)
        sentence = f"{stake_advice(offer.staked, offer.stake)} {resting_on(market)}"
    else:
        caption = tr("Nearest to value: {name:quoted} at {odds} with {bookmaker}", **price)
        sentence = tr("No price here gains by every method. Stake nothing.")
    return caption, value_range(offer.low, offer.high), sentence, TONES[offer.verdict]


def _own_value(market: Market, own: PricedBets) -> Words:
    value, row = max((value, row) for row, value in enumerate(own.value or ()) if value is not None)
    if own_is_absurd(market):
        return absurd_value(value)
    odds, bookmaker = written_odds(own.prices[row].odds), shortened(bookmaker_of(market, own.prices[row].bookmaker))
    if len(market.bookmakers) > 1:
        odds = tr("{odds} with {bookmaker}", odds=odds, bookmaker=bookmaker)
    price = {"name": name_of(market, row), "odds": odds}
    better_blank = _better_without_a_chance(market, own, max(value, Fraction(0)))
    caption = tr("Best value by your own chances: {name:quoted} at {odds}", **price)
    if better_blank:
        caption = tr("Best value among those that you gave a chance: {name:quoted} at {odds}", **price)
    if value <= 0 and (doubt := _share_for_percentage(own, row) or better_blank):
        return caption, style().signed_percent(value), doubt, "warning"
    if value <= 0 and others_offer_more(market, own):
        sentence = tr("By your own chances, no price gains with {bookmaker}.", bookmaker=bookmaker)
    elif value <= 0:
        sentence = tr("By your own chances, no price gains. Stake nothing.")
    elif not (own.kelly and own.staked):
        sentence = tr("With several winners there are no joint stakes. Weigh one bet at a time to get its stake.")
    elif sum(map(bool, own.kelly)) > 1:
        sentence = tr("The stakes in the table are to be placed together.")
    else:
        sentence = stake_advice(own.staked[row], own.stakes[row] if own.stakes else None)
    return caption, style().signed_percent(value), f"{sentence} {better_blank}".strip(), TONES[Verdict.of(value)]


def others_offer_more(market: Market, own: PricedBets) -> bool:
    rows = zip(own.chances or (), own.prices, market.best, strict=True)
    return any(chance is not None and best.odds > taken.odds for chance, taken, best in rows)


def _share_for_percentage(own: PricedBets, best: int) -> str:
    chances = own.chances or ()
    typed = sum(filter(None, chances), Fraction(0))
    return share_for_percentage(chances[best] or typed, own.prices[best].odds) if typed < Fraction(1, 100) else ""


def _better_without_a_chance(market: Market, own: PricedBets, value: Fraction) -> str:
    """A word on the outcomes with no typed chance, if what is left for them could be worth more than this value."""
    chances = own.chances or ()
    rest = min(Fraction(1), market.winners - sum(filter(None, chances), Fraction(0)))
    blank = [row for row, chance in enumerate(chances) if chance is None]
    if not any(bet_value(own.prices[row].odds, rest) > value for row in blank):
        return ""
    if len(blank) > 1 and value:
        return tr("One of the others may gain more, so type their chances too.")
    if len(blank) > 1:
        return tr("None of these prices gains. The other outcomes may, so type their chances too.")
    return tr(
        "Your chances leave {rest:percent} for {name:quoted}, which would be worth {value:signed_percent}. "
        "Type it in to have it weighed.",
        rest=rest,
        name=name_of(market, blank[0]),
        value=bet_value(own.prices[blank[0]].odds, rest),
    )
