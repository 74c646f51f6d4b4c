"""The `outs` topic."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from calc.form import Topic
from calc.poker.outs import reading
from calc.poker.outs.answer import Calling, Outs, TurnBet
from calc.poker.outs.chances import PotOdds, hit_chance, rule_of_thumb
from calc.poker.outs.finding import find_outs
from calc.poker.outs.opponent import HALF, prospects
from calc.poker.outs.other_calls import with_other_calls, with_shove_call
from calc.poker.outs.working import assumptions, working
from calc.poker.ranges.range import Range
from calc.verdict import Verdict


def solve(spot: reading.OutsQuestion) -> Outs:
    cards, price = spot.cards, spot.price
    if isinstance(cards, reading.ByCount):
        answer = _hitting(cards.outs, cards.unseen, cards.to_come)
    else:
        found = find_outs(cards)
        answer = replace(_hitting(len(found.cards), len(cards.deal.unseen), cards.deal.to_come), found=found)
    # A call for the whole stack is all-in, whether or not the player says so.
    answer = replace(answer, all_in=spot.all_in or (price is not None and price.behind == 0))
    if isinstance(cards, reading.ByCards) and len(cards.deal.seats) > 1:
        answer = _against(answer, cards, price)
    elif price:
        answer = _priced(answer, price, (answer.next, answer.by_river)[: answer.to_come])
        answer = with_other_calls(answer, price, cards) if answer.is_draw else answer
    if answer.values and not answer.doubtful:
        answer = replace(answer, verdict=Verdict.of(*answer.values))
    return replace(answer, working=tuple(working(answer, price)), assumptions=tuple(assumptions(answer)))


def _hitting(outs: int, unseen: int, to_come: int) -> Outs:
    return Outs(
        outs=outs,
        unseen=unseen,
        to_come=to_come,
        next=hit_chance(outs, unseen, 1),
        by_river=hit_chance(outs, unseen, to_come),
        rule_next=rule_of_thumb(outs, 1),
        rule_by_river=rule_of_thumb(outs, to_come),
    )


def _against(answer: Outs, dealt: reading.ByCards, price: PotOdds | None) -> Outs:
    hand, deal = dealt.hand, dealt.deal
    shown = prospects(hand, deal, 1)
    river = shown if deal.to_come == 1 else prospects(hand, deal, deal.to_come)
    answer = replace(answer, equity=river.mean(), shares=shown.shares, equities=river.shares)
    if isinstance(opponent := deal.seats[1], Range):
        answer = replace(answer, combos=opponent.without(deal.seen).combos)
    elif answer.found:
        ahead = {card for card, share in shown.shares.items() if share == 1}
        answer = replace(answer, winning=len(ahead), winning_outs=len(ahead.intersection(answer.found.cards)))
    if not price:
        return answer
    if deal.to_come == 1:
        return _priced(answer, price, [river.mean()])
    # No hand is shown on the turn, so to be ahead there is no win. The cautious player goes on as the favourite.
    answer = _priced(answer, price, [river.mean(giving_up_under=HALF), river.mean()])
    if answer.all_in:
        return answer
    pot, bet = price.pot + price.call, price.half_pot_next
    answer = replace(answer, turn_bet=TurnBet(bet, river.worth_facing(bet, pot) - price.call))
    return with_shove_call(answer, price, ((river.chances[card], share) for card, share in river.shares.items()))


def _priced(answer: Outs, price: PotOdds, winning: Sequence[Fraction]) -> Outs:
    """`winning` has the chance of winning with one card and, on the flop, with both."""
    answer = replace(
        answer,
        pot=price.pot,
        call=price.call,
        behind=price.behind,
        pot_odds=price.pot / price.call if price.call else None,
        break_even=price.break_even,
        doubtful=price.pot < price.call,
    )
    if answer.equity is None and not answer.is_draw:
        return replace(answer, calls=tuple(Calling(cards, chance) for cards, chance in enumerate(winning, 1)))
    calls = tuple(
        # Both cards come for one price only where there is no more betting, and so nothing more to win.
        Calling(cards, chance, price.value(chance), None if answer.all_in or cards > 1 else price.implied(chance))
        for cards, chance in enumerate(winning, 1)
    )
    paid_for = calls[-1] if answer.all_in else calls[0]
    return replace(answer, calls=calls, call_value=paid_for.value, implied=paid_for.implied)


TOPIC = Topic(
    reading.read_outs_question,
    solve,
    single=("by", *reading.COUNT_FIELDS, *reading.CARD_FIELDS, "pot", "call", "stack", "all_in"),
    lists=("draw",),
)
