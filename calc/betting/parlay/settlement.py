"""What a slip costs, returns and is worth."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cache
from itertools import accumulate, combinations
from math import comb, prod
from operator import mul

from calc.answer import NOT_IN_JSON, Answer
from calc.betting.bookmakers import is_doubtful
from calc.betting.fair_prices import Bounds
from calc.betting.kelly import ABSURD_VALUE
from calc.betting.money import WHOLE, cents
from calc.betting.odds import MOST_OUTCOMES, Odds
from calc.betting.parlay.slip import Slip
from calc.betting.parlay.systems import Sizes, named_systems, sums_of_products
from calc.betting.parlay.working import assumptions, working
from calc.betting.parlay.worth import doubtful_market, expected_return, has_chances, lacking
from calc.message import N_, Message
from calc.verdict import Verdict

MOST_LISTED = 1023


@dataclass(frozen=True)
class Lines:
    """All the lines of one size."""

    size: int
    count: int
    cost: Fraction | None
    returns: Fraction | None
    payout: Fraction | None


@dataclass(frozen=True)
class Line:
    """Its `legs` count from 1. `parts` are the win part's return and, each-way, the place part's."""

    legs: tuple[int, ...]
    parts: tuple[Fraction, ...]
    returns: Fraction
    open: bool


@dataclass(frozen=True)
class Parlay(Answer):
    """`returns` counts open legs as won, and `settled` as lost. `doubt` names an input that looks mistyped.

    `verdict` is on placing the slip, and `cash_out_verdict` on taking the offer. `lacking` says why there is no
    `worth`. `if_placed` is what an each-way single returns for a place.
    `running_odds` and `running_payouts` are those of a parlay of the first 1, 2, 3 … legs.
    """

    odds: Odds | None
    boosted_odds: Odds | None
    cost: Fraction | None
    returns: Fraction | None
    settled: Fraction | None
    if_placed: Fraction | None
    worth: Bounds | None
    value: Bounds | None
    verdict: Verdict | None
    cash_out_gain: Bounds | None
    cash_out_verdict: Verdict | None
    doubtful: bool
    doubt: Message | None
    lacking: Message | None
    payout: Fraction | None
    expected_profit: Fraction | None
    legs: int
    lines: int
    system: str | None
    sizes: tuple[Lines, ...]
    paid: tuple[Line, ...] | None
    running_odds: tuple[Odds, ...] | None
    running_payouts: tuple[Fraction, ...] | None
    slip: Slip = field(metadata=NOT_IN_JSON)


def parlay(slip: Slip) -> Parlay:
    """
    >>> from calc.betting.parlay.slip import Leg
    >>> parlay(Slip([Leg(Odds(3)), Leg(Odds(4)), Leg(Odds(5))], stake=Fraction(1), sizes=(2, 3))).returns
    Fraction(107, 1)
    """
    stake, odds = slip.stake, [leg.odds for leg in slip.legs]
    kept = _kept_shares(slip)
    by_size, kept_by_size = slip.returns_if(open_legs_win=True) if odds else {}, sums_of_products(kept)

    def figures(sizes: Sizes) -> tuple[int, Fraction | None, Fraction | None, Fraction | None]:
        count = sum(comb(slip.length, size) for size in sizes)
        returns = stake * sum(by_size[size] for size in sizes) if stake and odds else None
        payout = slip.uplift * sum(kept_by_size[size] for size in sizes) / count if kept else None
        return count, stake * count * len(slip.parts) if stake else None, returns, payout

    lines, cost, returns, payout = figures(slip.line_sizes)
    lack = lacking(slip) if has_chances(slip) or slip.cash_out else None
    expected = expected_return(slip) if has_chances(slip) and not lack and not doubtful_market(slip) else None
    worth = Bounds(stake * expected.low, stake * expected.high) if stake and expected else None
    value = Bounds(expected.low / lines - 1, expected.high / lines - 1) if expected else None
    gain = Bounds(slip.cash_out - worth.high, slip.cash_out - worth.low) if slip.cash_out and worth else None
    doubt = next(_doubts(slip, returns, value), None)
    return Parlay(
        odds=prod(odds, start=WHOLE) if odds else None,
        boosted_odds=by_size[slip.length] if odds and slip.uplift != 1 else None,
        cost=cost,
        returns=returns,
        settled=stake * sum(slip.returns_if(open_legs_win=False).values()) if stake and odds else None,
        if_placed=stake * slip.legs[0].place_part if stake and slip.each_way and slip.length == 1 else None,
        worth=worth,
        value=value,
        verdict=Verdict.of(value.low, value.high) if value and not slip.started and not doubt else None,
        cash_out_gain=gain,
        cash_out_verdict=Verdict.of(cents(gain.low), cents(gain.high)) if gain and not doubt else None,
        doubtful=doubt is not None,
        doubt=doubt,
        lacking=lack,
        payout=payout,
        expected_profit=cost * (payout - 1) if cost and payout else None,
        legs=slip.length,
        lines=lines,
        system=named_systems(slip.length).get(slip.line_sizes),
        sizes=tuple(Lines(size, *figures((size,))) for size in slip.line_sizes),
        paid=tuple(each_line(slip, stake)) if stake and odds and lines <= MOST_LISTED else None,
        running_odds=tuple(accumulate(odds, mul)) or None,
        running_payouts=tuple(accumulate(kept, mul)) or None,
        slip=slip,
        working=tuple(working(slip, returns, payout, worth, value)),
        assumptions=tuple(assumptions(slip, payout is not None, value is not None)),
    )


def each_line(slip: Slip, stake: Fraction) -> Iterator[Line]:
    parts, open_legs = slip.parts, set(slip.open_legs)

    @cache
    def returned(legs: tuple[int, ...]) -> tuple[Fraction, ...]:
        if not legs:
            return (stake * slip.uplift,) * len(parts)
        return tuple(before * part[legs[-1]] for before, part in zip(returned(legs[:-1]), parts, strict=True))

    for size in slip.line_sizes:
        for legs in combinations(range(slip.length), size):
            total = sum(returned(legs), Fraction(0))
            yield Line(tuple(leg + 1 for leg in legs), returned(legs), total, bool(total and open_legs & set(legs)))


def _kept_shares(slip: Slip) -> Sequence[Fraction]:
    """The share of a stake that each leg's margin leaves. It tells nothing of places, nor once a leg is settled."""
    as_placed = not slip.each_way and not slip.started and all(leg.win_part == leg.odds for leg in slip.legs)
    return [1 / (1 + margin) for margin in slip.margins] if as_placed else []


def _doubts(slip: Slip, returns: Fraction | None, value: Bounds | None) -> Iterator[Message]:
    if doubt := doubtful_market(slip):
        yield doubt
    if slip.bare:
        template = N_("Odds of {text} may have lost a decimal mark or a sign. If you mean them, type {odds:fixed1}.")
        yield Message(template, text=slip.bare, odds=int(slip.bare))
    for margin in slip.margins:
        if is_doubtful(1 + margin, MOST_OUTCOMES):
            template = N_("No real market has a margin of {margin:percent0}. Most have from 2 % to 20 %.")
            yield Message(template, margin=margin)
    if slip.cash_out and slip.open_legs and returns and slip.cash_out > cents(returns):
        template = N_("The cash-out offer of {offer:money} is more than the {returns:money} that the slip can return.")
        yield Message(template, offer=slip.cash_out, returns=returns)
    if value and value.low > ABSURD_VALUE and not slip.started and not slip.cash_out:
        template = N_("These odds and chances give a value of {value:signed_percent0}, and real bets rarely do.")
        yield Message(template, value=value.low)
