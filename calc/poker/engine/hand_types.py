"""The chance of each type of hand by the river."""

from dataclasses import dataclass, replace
from fractions import Fraction

from calc.answer import Work
from calc.poker.deal import Deal
from calc.poker.engine.choice import exact_route
from calc.poker.engine.exact import count
from calc.poker.engine.plan import Method, Plan
from calc.poker.engine.sampling import simulate
from calc.poker.game import HandType
from calc.style import Real

SAMPLED_TRIALS = 2_000_000


@dataclass(frozen=True)
class HandTypeChances:
    """`chances` is in the game's order, weakest first. `trials` is None where they are exact."""

    chances: dict[HandType, Real]
    trials: int | None


def hand_type_chances(deal: Deal, seat: int, plan: Plan | None = None) -> Work[HandTypeChances]:
    """For one seat. The other players' known cards are out of the deck; their ranges are ignored."""
    plan = plan or Plan()
    alone = deal.among([seat])
    route = exact_route(alone, replace(plan, method=Method.AUTO, trials=None))
    if route:
        tally = yield from count(route, plan.threads)
    else:
        tally = (yield from simulate(alone, replace(plan, trials=SAMPLED_TRIALS))).tally
    weights = dict(zip(deal.game.ranking, tally.types, strict=False))
    total = sum(weights.values())
    counted = route is not None and not alone.ranged
    chances: dict[HandType, Real] = {
        kind: Fraction(int(weight), int(total)) if counted else weight / total for kind, weight in weights.items()
    }
    return HandTypeChances(chances, None if route else SAMPLED_TRIALS)
