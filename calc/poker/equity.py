"""Each player's share of the pot, for hands and ranges in any game."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction

from calc.answer import Answer
from calc.poker.deal import Deal
from calc.poker.engine.choice import exact_route
from calc.poker.engine.exact import count
from calc.poker.engine.figures import Player, player_of
from calc.poker.engine.kernels.tally import Tally
from calc.poker.engine.plan import Method, Plan
from calc.poker.engine.sampling import Sample, simulate
from calc.poker.equity_working import assumptions, exact_working, pot_working, simulated_working
from calc.poker.pots import Contributions, Pot, Uncalled, chips_back, divide
from calc.simulation import TracePoint


@dataclass(frozen=True)
class Equity(Answer):
    """`method` is `exact` or `simulation`. `pots` are the amounts of `side_pots`, which starts with the main pot."""

    method: str
    seed: int | None
    deals: int
    players: tuple[Player, ...]
    pots: tuple[Fraction, ...] | None = None
    side_pots: tuple[Pot, ...] | None = None
    uncalled: Uncalled | None = None
    trace: tuple[TracePoint, ...] = field(default=(), repr=False)

    def pinned(self) -> Mapping[str, str]:
        if self.seed is None:
            return {}
        return {"method": Method.SIMULATE, "trials": str(self.deals), "seed": str(self.seed)}


def equity(
    deal: Deal,
    plan: Plan | None = None,
    contributions: Contributions | None = None,
    shown: Callable[[Equity], Answer] = lambda estimate: estimate,
) -> Equity:
    """`contributions` are for an all-in; side pots need known hands. A simulation's estimates are reported as `shown`.

    >>> from calc.cards.card import read_cards
    >>> from calc.poker.game import HOLDEM
    >>> deal = Deal(HOLDEM, (read_cards("AsKh"), read_cards("QdQc")), board=read_cards("2h7dTs"))
    >>> equity(deal).players[0].equity
    Fraction(49, 198)
    """
    plan = plan or Plan()
    route = exact_route(deal, plan)
    pots, uncalled = divide(contributions) if contributions else ([], None)
    for number in range(1, len(pots)):
        among = equity(deal.among(pots[number].eligible), Plan(Method.EXACT, threads=plan.threads))
        pots[number] = _shared_out(pots[number], among.players, len(deal.seats))
    if route:
        return _answer(deal, count(route, plan.threads), None, pots, uncalled)

    def so_far(sample: Sample) -> Equity:
        return _answer(deal, sample.tally, sample, pots, uncalled)

    return so_far(simulate(deal, plan, estimate=lambda sample: shown(so_far(sample))))


def _answer(deal: Deal, tally: Tally, sample: Sample | None, pots: Sequence[Pot], uncalled: Uncalled | None) -> Equity:
    deals, sampled = int(tally.deals), sample is not None
    players = [
        player_of(tally, seat, sampled=sampled, counted=not sampled and not deal.ranged, low=deal.game.low)
        for seat in range(len(deal.seats))
    ]
    working = list(simulated_working(deals, sample.seed, players) if sample else exact_working(deal, deals, players))
    if pots:
        pots = [_shared_out(pots[0], players, len(players)), *pots[1:]]
        for seat, player in enumerate(players):
            error = player.error * float(pots[0].amount)
            players[seat] = replace(player, expected=chips_back(seat, pots, uncalled), expected_error=error)
        working += pot_working(pots, uncalled, players)
    return Equity(
        method="simulation" if sample else "exact",
        seed=sample.seed if sample else None,
        deals=deals,
        players=tuple(players),
        pots=tuple(pot.amount for pot in pots) or None,
        side_pots=tuple(pots) or None,
        uncalled=uncalled,
        trace=sample.trace if sample else (),
        working=tuple(working),
        assumptions=assumptions(deal, sampled, len(pots) > 1),
    )


def _shared_out(pot: Pot, eligible: Sequence[Player], seats: int) -> Pot:
    shares = dict(zip(pot.eligible, (player.equity for player in eligible), strict=True))
    return replace(pot, equities=tuple(shares.get(seat, Fraction(0)) for seat in range(seats)))
