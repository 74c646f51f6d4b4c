"""One market: its margin, its fair chances, and what each bookmaker's prices are worth."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from operator import attrgetter

from calc.answer import Answer
from calc.betting.bankroll import BANKROLL_FIELDS, KELLY_ASSUMES, Bankroll, read_bankroll
from calc.betting.bookmakers import (
    CLOSE_MARGINS,
    MOST_BOOKMAKERS,
    BestPrice,
    Charge,
    Quotes,
    best_price,
    charge,
    cheapest,
)
from calc.betting.fair_prices import FairPrices, Spread, compare_methods, derived_odds, derived_spreads, spreads
from calc.betting.margin import METHODS
from calc.betting.odds import Odds, book_of, book_terms, complete_outcomes, limit_outcomes, odds_reader, read_winners
from calc.betting.offers import Offer, OwnBets, PricedBets, offers, own_bets
from calc.betting.parlay.pasted import pasted as pasted_slip
from calc.betting.prices import Prices, believable, read_prices
from calc.form import Form, Topic
from calc.message import N_, Message
from calc.numbers import read_chance
from calc.question import Question, Values
from calc.refusal import Code, Refusal
from calc.style import Real

ODDS_FIELDS = ("o", *(f"o{place}" for place in range(2, MOST_BOOKMAKERS + 1)))
ROW_FIELDS = (*ODDS_FIELDS, "name", "p")
BEST = "best"
AGREEING_BOOK = Fraction(96, 100)
"""The least that the best prices add up to. Real arbitrages leave one or two per cent."""
SUM_TOLERANCE = Fraction(1, 200)


@dataclass(frozen=True)
class Bookmaker:
    """One that lacks a price has no `charge`. Several can be the `cheapest`."""

    name: str
    charge: Charge | None
    cheapest: bool


@dataclass(frozen=True)
class PriceSheet:
    """The question. `odds` are the prices in use: those of the bookmaker `used`, or with None the best."""

    names: tuple[str, ...]
    bookmakers: tuple[Bookmaker, ...]
    quotes: Sequence[Quotes]
    used: int | None
    odds: Sequence[Odds]
    winners: int
    method: str | None
    chances: Sequence[Fraction | None] | None
    bankroll: Bankroll
    rivals: Sequence[int] = ()
    """Unless the user has chosen: the other bookmakers whose margins are about as low."""
    chosen: bool = False
    """Whether the user has said which prices to work from."""


@dataclass(frozen=True, kw_only=True)
class Market(Answer, OwnBets, Charge):
    """The charge, and `odds` to `derived_spread`, are those of the prices in use. `offers` go by bookmaker.

    `own` has the user's chances at the prices that they would take, which need not be those in use.
    """

    odds: tuple[Odds, ...]
    implied: tuple[Fraction, ...]
    winners: int
    method: str
    fair: tuple[Real, ...]
    fair_odds: tuple[Real | None, ...]
    methods: Mapping[str, FairPrices]
    spread: tuple[Spread, ...]
    derived: Mapping[str, Fraction] | None
    derived_spread: Mapping[str, Spread] | None
    names: tuple[str, ...]
    bookmakers: tuple[Bookmaker, ...]
    used: int | None
    best: tuple[BestPrice, ...]
    best_charge: Charge
    agreeing: bool
    offers: tuple[tuple[Offer | None, ...], ...]
    share: Fraction
    own: PricedBets | None

    @cached_property
    def ranked(self) -> list[Offer]:
        """Every offer, the best first. One that may gain comes before one that surely loses."""
        priced = (offer for book in self.offers for offer in book if offer)
        return sorted(priced, key=_standing, reverse=True)


def _standing(offer: Offer) -> tuple[bool, bool, float]:
    low = float(offer.low)  # Fractions made from floats are slow to compare.
    return offer.high > 0, low > 0 and offer.rival is None, low


def solve(sheet: PriceSheet) -> Market:
    odds, winners = sheet.odds, sheet.winners
    charged, methods = charge(odds, winners), compare_methods(odds, winners)
    method = sheet.method or next((name for name, prices in methods.items() if prices.fair), "proportional")
    chosen = methods[method]
    if chosen.fair is None or chosen.fair_odds is None:
        template = N_("The method {title} has no answer here. {reason} Choose another method.")
        raise Refusal(Code.IMPOSSIBLE, Message(template, title=METHODS[method].title, reason=chosen.reason), "method")
    spread = spreads(methods)
    best = tuple(filter(None, map(best_price, zip(*sheet.quotes, strict=True))))
    best_charge, charges = charge([price.odds for price in best], winners), [each.charge for each in sheet.bookmakers]
    agreeing = not _disagree(sheet, charges)
    is_match = (len(odds), winners) == (3, 1) and not charged.doubtful
    in_use = own_bets(odds, sheet.chances, sheet.bankroll, winners) if sheet.chances else OwnBets()
    market = Market(
        odds=tuple(odds),
        implied=tuple(1 / price for price in odds),
        **vars(charged),
        winners=winners,
        method=method,
        fair=chosen.fair,
        fair_odds=chosen.fair_odds,
        methods=methods,
        spread=spread,
        derived=derived_odds(chosen.fair) if is_match else None,
        derived_spread=derived_spreads(methods) if is_match else None,
        names=sheet.names,
        bookmakers=sheet.bookmakers,
        used=sheet.used,
        best=best,
        best_charge=best_charge,
        agreeing=agreeing,
        offers=offers(sheet.quotes, charges, charged, spread, sheet.bankroll, sheet.rivals, agreeing),
        share=sheet.bankroll.share,
        own=_at_prices_to_take(sheet, best, agreeing, in_use),
        **vars(in_use),
    )
    return replace(market, working=tuple(_working(market)), assumptions=tuple(_assumptions(market)))


def _at_prices_to_take(
    sheet: PriceSheet, best: tuple[BestPrice, ...], agreeing: bool, in_use: OwnBets
) -> PricedBets | None:
    """A bettor takes the best price, unless they have chosen a bookmaker or the price is likely to be a slip."""
    if not sheet.chances:
        return None
    prices = best if sheet.used is None else tuple(BestPrice(odds, sheet.used) for odds in sheet.odds)
    if not sheet.chosen and agreeing:
        sound = [at for at, each in enumerate(sheet.bookmakers) if not (each.charge and each.charge.doubtful)]
        prices = tuple(
            max(
                [price, *(BestPrice(odds, at) for at in sound if (odds := sheet.quotes[at][row]))],
                key=attrgetter("odds"),
            )
            for row, price in enumerate(prices)
        )
    taken = [price.odds for price in prices]
    bets = in_use if taken == list(sheet.odds) else own_bets(taken, sheet.chances, sheet.bankroll, sheet.winners)
    return PricedBets(prices=prices, **vars(bets))


def _disagree(sheet: PriceSheet, charges: Sequence[Charge | None]) -> bool:
    """Whether books that are each believable differ by more than those of one market do."""
    sound = [book for book, each in zip(sheet.quotes, charges, strict=True) if each and not each.doubtful]
    best = [max(filter(None, prices)) for prices in zip(*sound, strict=True)]
    return bool(best) and book_of(best) / sheet.winners < AGREEING_BOOK


def _working(market: Market) -> Iterator[Message]:
    method, winners = METHODS[market.method], market.winners
    yield Message("Book B = {terms} = {book:percent}", terms=book_terms(market.odds), book=market.book)
    general = "{winners}r / B" if winners > 1 and market.method == "proportional" else method.formula
    formula = Message(general, parameter=market.methods[market.method].parameter, winners=winners)
    if winners == 1:
        margin = N_("Margin = B − 1 = {margin:percent}, and payout = 1 / B = {payout:percent}")
    else:
        margin = N_("Margin = B / {winners} − 1 = {margin:percent}, and payout = {winners} / B = {payout:percent}")
    yield Message(margin, **vars(market))
    yield Message("{title}: with r = 1 / odds, fair chance = {formula}", title=method.title, formula=formula)
    if market.own and market.own.kelly:
        yield Message(
            "Value = p × odds − 1. Kelly = p − R / odds where that is above 0; full Kelly keeps back "
            "R = {reserve:percent}. Stake = {share} × Kelly.",
            reserve=market.own.reserve,
            share=market.share,
        )
    if len(market.bookmakers) > 1 and market.ranked and not market.chances:  # Own chances decide, where there are any.
        offer = market.ranked[0]
        chance = market.spread[offer.outcome]
        lowest = N_("Lowest value = {chance:number6} × {odds:number6} − 1 = {value:signed_percent}")
        highest = N_("Highest value = {chance:number6} × {odds:number6} − 1 = {value:signed_percent}")
        yield Message(lowest, chance=chance.low, odds=offer.odds, value=offer.low)
        yield Message(highest, chance=chance.high, odds=offer.odds, value=offer.high)


def _assumptions(market: Market) -> Iterator[Message]:
    if market.winners == 1:
        yield Message("Exactly one of the outcomes happens.")
    else:
        yield Message("Exactly {winners} of the outcomes win, each in full.", winners=market.winners)
    yield Message("A fair chance is an estimate from the prices, not a known truth.")
    if market.kelly or any(offer.staked for offer in market.ranked):
        yield KELLY_ASSUMES


def read(form: Form) -> PriceSheet:
    form.limit("bookmaker", MOST_BOOKMAKERS, N_("At most {most} bookmakers can be compared."))
    rows, fields = _count_rows(form), ODDS_FIELDS[: bookmaker_count(form.question)]
    read_price = odds_reader(form, *fields)
    quotes = [form.cells(name, read_price, rows) for name in fields]
    method = form.choice("method", METHODS, "") or None
    use = form.choice("use", [*map(str, range(1, len(fields) + 1)), BEST], "")
    winners, bankroll = read_winners(form, rows), read_bankroll(form)
    chances = _read_own_chances(form, rows, winners)

    charges = [charge(list(filter(None, prices)), winners) if all(prices) else None for prices in quotes]
    lowest = cheapest(charges)
    used = None if use == BEST else int(use) - 1 if use else lowest or 0
    best = [max(filter(None, prices), default=None) for prices in zip(*quotes, strict=True)]
    odds = complete_outcomes(best if used is None else quotes[used], fields[used or 0])
    least = charges[lowest] if lowest is not None and len(list(filter(None, charges))) > 1 else None
    bookmakers = tuple(
        Bookmaker(name, charged, charged is not None and charged == least)
        for name, charged in zip(form.question.labels("bookmaker", len(fields)), charges, strict=True)
    )
    names = form.question.labels("name", rows)
    rivals = [
        place
        for place, each in enumerate(charges)
        if least and each and not use and place != used and 0 <= each.margin < least.margin + CLOSE_MARGINS
    ]
    return PriceSheet(names, bookmakers, quotes, used, odds, winners, method, chances, bankroll, rivals, bool(use))


def bookmaker_count(question: Question) -> int:
    priced = (place for place, name in enumerate(ODDS_FIELDS, 1) if question.texts(name))
    return min(MOST_BOOKMAKERS, max(1, len(question.texts("bookmaker")), *priced))


def _count_rows(form: Form) -> int:
    limit_outcomes(form, *ROW_FIELDS)
    rows = max(2, *(len(form.question.texts(name)) for name in (*ODDS_FIELDS, "name")))
    chances = form.texts("p")
    if form.given("o") and any(chances[rows:]):
        template = N_("There are {count} chances for {rows} outcomes. Give one for each.")
        raise Refusal(Code.IMPOSSIBLE, Message(template, count=len(chances), rows=rows), "p", rows)
    return max(rows, len(chances))


def _read_own_chances(form: Form, rows: int, winners: int) -> list[Fraction | None] | None:
    """Some outcomes may have none. A full set that all but adds up is scaled so that it does."""
    if not form.given("p"):
        return None
    chances = form.cells("p", read_chance, rows)
    total = sum(filter(None, chances), Fraction(0))
    if None in chances and total <= winners:
        return chances
    if abs(total - winners) > SUM_TOLERANCE:
        template = N_("Your chances add up to {total:percent}. Make them add up to {whole:percent0}.")
        raise Refusal(Code.IMPOSSIBLE, Message(template, total=total, whole=winners), "p")
    return [chance and min(Fraction(1), chance * winners / total) for chance in chances]


def fields_of(prices: Prices) -> dict[str, Sequence[str]]:
    """Pasted prices as this topic's fields."""
    labels = {"name": prices.names, "bookmaker": prices.bookmakers}
    return dict(zip(ODDS_FIELDS, prices.texts, strict=False)) | {key: each for key, each in labels.items() if any(each)}


def pasted(text: str) -> Values | None:
    """Only prices that make up a market, so that other numbers are not taken for one."""
    with suppress(Refusal):
        prices = read_prices(text)
        if len(prices.names) > 1 and believable(prices.texts) and not pasted_slip(text):
            return fields_of(prices)
    return None


TOPIC = Topic(
    read,
    solve,
    single=("method", "use", "winners", *BANKROLL_FIELDS),
    lists=(*ROW_FIELDS, "bookmaker"),
    pasted=pasted,
)
