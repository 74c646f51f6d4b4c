"""What a slip returns on average, given its open legs' chances."""

from functools import lru_cache

from calc.betting.bookmakers import is_doubtful
from calc.betting.fair_prices import Bounds, chance_range
from calc.betting.money import NOTHING, WHOLE
from calc.betting.odds import book_of
from calc.betting.parlay.slip import MOST_LEGS, Leg, Slip
from calc.message import N_, Message

_fair_chance = lru_cache(2 * MOST_LEGS)(chance_range)  # An edit changes one leg's market at most.


def chance_of(leg: Leg) -> Bounds:
    """That the leg pays what it counts as, which for a settled one is certain."""
    if leg.result:
        return Bounds(WHOLE, WHOLE)
    return _fair_chance(leg.market) if leg.chance is None else Bounds(leg.chance, leg.chance)


def expected_return(slip: Slip) -> Bounds:
    """Of a stake of 1 on each line. With independent legs, a product's mean is the product of the means."""
    chances = list(map(chance_of, slip.legs))
    lowest = slip.returns_by_size([chance.low for chance in chances])
    highest = slip.returns_by_size([chance.high for chance in chances])
    return Bounds(sum(lowest.values(), NOTHING), sum(highest.values(), NOTHING))


def has_chances(slip: Slip) -> bool:
    return any(leg.chance is not None or leg.market for leg in slip.legs)


def lacking(slip: Slip) -> Message | None:
    """What keeps the slip's worth from being known."""
    if slip.each_way:
        return Message("An each-way slip cannot be valued: the chance to win says too little of the chance to place.")
    for place in slip.open_legs:
        if slip.legs[place].chance is None and not slip.legs[place].market:
            template = N_("To see what the slip is worth, give leg {row} the other outcomes’ odds, or your own chance.")
            return Message(template, row=place + 1)
    return None


def doubtful_market(slip: Slip) -> Message | None:
    for place in slip.open_legs:
        market = slip.legs[place].market
        if market and is_doubtful(book := book_of(market), len(market)):
            template = N_(
                "The implied chances of leg {row} and its other outcomes add up to {book:percent}. "
                "Give the odds of every outcome, all from the same moment."
            )
            return Message(template, row=place + 1, book=book)
    return None
