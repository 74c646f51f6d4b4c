"""The tables that a market's answer can show, one at a time."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction

from calc.betting.bookmakers import Charge
from calc.betting.margin import METHODS
from calc.betting.market import Market
from calc.message import N_, Joined
from calc.verdict import Verdict
from desktop.panels.betting.kelly_wording import value_range
from desktop.panels.betting.market.headline import compares, others_offer_more, own_is_absurd, resting_on
from desktop.panels.betting.market.prices import bookmaker_of, name_of
from desktop.panels.betting.odds_wording import fair_odds_range, written_odds, written_range
from desktop.text.money import TONES
from desktop.text.names import NO_FIGURE, shortened
from desktop.text.wording import say, style, tr
from desktop.widgets.tables.result_table import Cell, Row

MOST_NAMED = 5
OUTCOMES_ACROSS = 4


@dataclass(frozen=True)
class Listing:
    """Its rows are written as they come into view."""

    headers: Sequence[str]
    count: int
    row: Callable[[int], Row]
    note: str = ""
    text_columns: int = 1


def _stake(staked: Fraction | None, stake: Fraction | None) -> Cell:
    if not staked:
        return Cell(NO_FIGURE, "muted")
    return Cell(style().percent(staked) if stake is None else style().money(stake), bold=True)


def _offers(market: Market) -> Listing:
    offers = market.ranked
    best = {offer.outcome: offer for offer in reversed(offers)}

    def row(place: int) -> Row:
        offer = offers[place]
        gains = offer.verdict is Verdict.GAINS
        value = Cell(value_range(offer.low, offer.high), TONES[offer.verdict], bold=gains)
        stake = _stake(offer.staked if offer is best[offer.outcome] else None, offer.stake)
        names = name_of(market, offer.outcome), shortened(bookmaker_of(market, offer.bookmaker), 16)
        return *names, written_odds(offer.odds), value if offer.verdict else Cell(tr("mistyped?"), "warning"), stake

    note = resting_on(market)
    if sum(bool(offer.staked) for offer in best.values()) > 1:
        note += " " + tr("Each stake is for that bet alone.")
    headers = [tr("Outcome"), tr("Bookmaker"), tr("Odds"), tr("Value"), tr("Stake")]
    return Listing(headers, len(offers), row, note, text_columns=2)


def _own(market: Market) -> Listing:
    own = market.own
    assert own  # The view applies only then.
    naming = [tr("Outcome"), tr("Bookmaker")] if len(market.bookmakers) > 1 else [tr("Outcome")]
    pairs = zip(own.chances or (), own.value or (), strict=True)
    lines = [
        (at, chance, value) for at, (chance, value) in enumerate(pairs) if chance is not None and value is not None
    ]

    def row(place: int) -> Row:
        at, chance, value = lines[place]
        stake = _stake(own.staked[at] if own.staked else None, own.stakes[at] if own.stakes else None)
        worth = Cell(style().signed_percent(value), TONES[Verdict.of(value)], bold=value > 0)
        names = name_of(market, at), shortened(bookmaker_of(market, own.prices[at].bookmaker), 16)
        return *names[: len(naming)], written_odds(own.prices[at].odds), style().percent(chance), worth, stake

    note = tr("The value rests on your own estimate, which may be wrong.")
    if others_offer_more(market, own):
        note += " " + tr("Other bookmakers offer more. To use their odds, work from the best prices.")
    if hedges := [name_of(market, at) for at, _, value in lines if own.kelly and own.kelly[at] and value < 0]:
        note += " " + tr(
            "A stake on {names:quoted} loses on average, but it pays when your other bets fail. "
            "That lets them be larger, so the bankroll grows faster.",
            names=Joined(hedges, most=MOST_NAMED),
        )
    headers = [*naming, tr("Odds"), tr("Own chance"), tr("Value"), tr("Stake")]
    return Listing(headers, len(lines), row, note, text_columns=len(naming))


def _fair(market: Market) -> Listing:
    def row(at: int) -> Row:
        low, high = market.spread[at].low, market.spread[at].high
        given = name_of(market, at), written_odds(market.odds[at]), style().percent(market.implied[at])
        return *given, written_range(low, high, style().percent), Cell(fair_odds_range(1 / high, 1 / low), bold=True)

    headers = [tr("Outcome"), tr("Odds"), tr("Implied chance"), tr("Fair chance"), tr("Fair odds")]
    note = tr("Nobody knows how the margin was spread, so each range covers all the methods of taking it out.")
    return Listing(headers, len(market.odds), row, note if market.margin else "")


def _margins(market: Market) -> Listing:
    def charged(name: str, charge: Charge | None, cheapest: bool) -> Row:
        if charge is None:
            return name, Cell(tr("lacks a price"), "muted"), NO_FIGURE, NO_FIGURE
        remark = Cell(tr("lowest margin") if cheapest else "", bold=True)
        if charge.doubtful:
            remark = Cell(tr("mistyped?"), "warning", bold=True)
        return name, remark, style().percent(charge.margin), style().percent(charge.payout)

    rows = [charged(bookmaker_of(market, at), each.charge, each.cheapest) for at, each in enumerate(market.bookmakers)]
    rows.append(charged(tr("Best prices"), market.best_charge, cheapest=False))
    return Listing([tr("Bookmaker"), "", tr("Margin"), tr("Payout")], len(rows), rows.__getitem__, text_columns=2)


DERIVED = {
    "1X": N_("Double chance: {home} or {draw}"),
    "12": N_("Double chance: {home} or {away}"),
    "X2": N_("Double chance: {draw} or {away}"),
    "home-level": N_("Draw no bet: {home}"),
    "away-level": N_("Draw no bet: {away}"),
    "home-minus-quarter": N_("Asian handicap −{quarter}: {home}"),
    "away-plus-quarter": N_("Asian handicap +{quarter}: {away}"),
    "home-plus-quarter": N_("Asian handicap +{quarter}: {home}"),
    "away-minus-quarter": N_("Asian handicap −{quarter}: {away}"),
}


def _derived(market: Market) -> Listing:
    names = {side: shortened(name_of(market, at)) for at, side in enumerate(("home", "draw", "away"))}
    odds = market.derived_spread or {}
    rows = [
        (tr(title, quarter=0.25, **names), Cell(fair_odds_range(odds[bet].low, odds[bet].high), bold=True))
        for bet, title in DERIVED.items()
    ]
    note = tr("This takes the three outcomes as home win, draw and away win, in that order.")
    return Listing([tr("Kind of bet"), tr("Fair odds")], len(rows), rows.__getitem__, note)


def _methods(market: Market) -> Listing:
    """A column for each outcome while they fit, and otherwise one outcome after another."""
    keys, outcomes = list(market.methods), range(len(market.odds))

    def cells(key: str, outcomes: Sequence[int]) -> Row:
        fair, title = market.methods[key].fair, Cell(say(METHODS[key].title), bold=key == market.method)
        return title, *([style().percent(fair[at]) for at in outcomes] if fair else [Cell(tr("no answer"), "warning")])

    def long_row(place: int) -> Row:
        at, method = divmod(place, len(keys))
        return name_of(market, at), *cells(keys[method], [at])

    notes = [(METHODS[market.method].title, METHODS[market.method].assumption)]
    notes += [(METHODS[key].title, prices.reason) for key, prices in market.methods.items() if prices.reason]
    note = "\n".join(f"{say(title)}: {say(sentence)}" for title, sentence in notes)
    if len(outcomes) > OUTCOMES_ACROSS:
        return Listing([tr("Outcome"), tr("Method"), tr("Fair chance")], len(outcomes) * len(keys), long_row, note, 2)
    names = [shortened(name_of(market, at), 12) for at in outcomes]
    return Listing([tr("Fair chance by method"), *names], len(keys), lambda place: cells(keys[place], outcomes), note)


@dataclass(frozen=True)
class ListingChoice:
    title: str
    applies: Callable[[Market], object]
    listing: Callable[[Market], Listing]


VIEWS = {
    "own": ListingChoice(
        N_("Own chances"), lambda market: market.value and not (market.doubtful or own_is_absurd(market)), _own
    ),
    "value": ListingChoice(N_("Value"), compares, _offers),
    "fair": ListingChoice(N_("Fair odds"), lambda market: not market.doubtful, _fair),
    "margins": ListingChoice(N_("Margins"), lambda market: len(market.bookmakers) > 1, _margins),
    "derived": ListingChoice(N_("Related bets"), lambda market: market.derived, _derived),
    "methods": ListingChoice(N_("Methods"), lambda market: not market.doubtful, _methods),
}
"""The first that applies is the one that goes with the headline."""
