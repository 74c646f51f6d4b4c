"""The `outs` topic."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from calc.cards.card import Cards
from calc.form import Topic
from calc.poker.deal import Deal
from calc.poker.game import HandType
from calc.poker.outs import reading
from calc.poker.outs.answer import Calling, FoundOuts, Outs, ThreatCall, TurnBet
from calc.poker.outs.chances import PotOdds, hit_chance, rule_of_thumb
from calc.poker.outs.dangers import chance_against, outdrawn_by_one_card, threat_to
from calc.poker.outs.draws import USUAL_DRAWS, find_draws, held_type, is_made, usual_draws
from calc.poker.outs.opponent import HALF, Prospects, prospects
from calc.poker.outs.working import assumptions, working
from calc.poker.ranges.range import Range
from calc.verdict import Verdict


def find_outs(dealt: reading.ByCards) -> FoundOuts:
    hand, deal = dealt.hand, dealt.deal
    unseen = tuple(sorted(deal.unseen, key=lambda card: (-card.rank, card.suit)))
    draws = find_draws(hand, deal.board, unseen)
    counted = usual_draws(draws) if dealt.draws is None else dealt.draws
    union = {card for draw in counted for card in draws.get(draw, ())}
    added = tuple(card for card in unseen if card in dealt.added and card not in union)
    struck = tuple(card for card in unseen if card in dealt.struck and card in union)
    cards = tuple(card for card in unseen if card in added or (card in union and card not in struck))
    holding, made = held_type(hand, deal.board), is_made(hand, deal.board)
    spoilers = tuple(card for card in unseen if outdrawn_by_one_card(hand, (*deal.board, card)))
    tainted = tuple(card for card in cards if card in spoilers)
    four_flush = holding is not HandType.FLUSH and outdrawn_by_one_card(hand, deal.board)
    dangers = tainted, spoilers, four_flush, *threat_to(hand, deal.board, cards)
    highest = max(card.rank for card in deal.board)
    better = {card for draw in USUAL_DRAWS for card in draws.get(draw, ())}
    pairing = [card for card in unseen if card not in better and any(card.rank == own.rank for own in hand)]
    low_pairs = tuple(card for card in pairing if not made and card in cards and card.rank < highest)
    over = (card for card in pairing if card.rank > highest and card not in (*cards, *dealt.struck, *spoilers))
    overcard_outs = tuple(over) if dealt.draws is None else ()
    return FoundOuts(holding, made, draws, counted, added, struck, cards, deal.seen, *dangers, low_pairs, overcard_outs)


def hitting(outs: int, unseen: int, to_come: int) -> Outs:
    return Outs(
        outs=outs,
        unseen=unseen,
        to_come=to_come,
        next=hit_chance(outs, unseen, 1),
        by_river=hit_chance(outs, unseen, to_come),
        rule_next=rule_of_thumb(outs, 1),
        rule_by_river=rule_of_thumb(outs, to_come),
    )


def _against(
    answer: Outs, outs: Cards, hand: Cards, deal: Deal, price: PotOdds | None
) -> tuple[Outs, tuple[Fraction, ...]]:
    """Also the chances of winning with one card and, on the flop, with both."""
    shown = river = prospects(hand, deal, 1)
    winning: tuple[Fraction, ...] = (shown.mean(),)
    if deal.to_come > 1:
        river = prospects(hand, deal, deal.to_come)
        # No hand is shown on the turn, so to be ahead there is no win. The cautious player goes on as the favourite.
        winning = (river.mean(giving_up_under=HALF), river.mean())
        if price and not answer.all_in:
            answer = replace(answer, turn_bet=_half_pot_on_turn(river, price))
    answer = replace(answer, equity=winning[-1], shares=shown.shares, equities=river.shares)
    if isinstance(opponent := deal.seats[1], Range):
        return replace(answer, combos=opponent.without(deal.seen).combos), winning
    ahead = {card for card, share in shown.shares.items() if share == 1}
    return replace(answer, winning=len(ahead), winning_outs=len(ahead.intersection(outs))), winning


def _half_pot_on_turn(river: Prospects, price: PotOdds) -> TurnBet:
    pot, bet = price.pot + price.call, price.half_pot_next
    return TurnBet(bet, river.worth_facing(bet, pot) - price.call)


def _priced(answer: Outs, price: PotOdds, winning: Sequence[Fraction]) -> Outs:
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
    bought = calls[-1:] if answer.all_in else calls
    clean = _clean_call(answer, price, bought[0].cards)
    answer = replace(answer, calls=calls, call_value=bought[0].value, implied=bought[0].implied, clean_call=clean)
    return replace(answer, overcard_call=_overcard_call(answer, price))


def _clean_call(answer: Outs, price: PotOdds, cards: int) -> Calling | None:
    if not (answer.is_draw and (found := answer.found) and (found.tainted or found.low_pairs)):
        return None
    spoilers = len(found.spoilers) if found.tainted else 0
    clean_outs = answer.outs - len({*found.tainted, *found.low_pairs})
    unspoilt = 1 - hit_chance(spoilers, answer.unseen, cards)
    chance = unspoilt and unspoilt * hit_chance(clean_outs, answer.unseen - spoilers, cards)
    return Calling(cards, chance, price.value(chance))


def _overcard_call(answer: Outs, price: PotOdds) -> Calling | None:
    """Only where the overcards would save a call that loses without them."""
    if not (answer.is_draw and answer.found and max(answer.values) <= 0):
        return None
    cards = answer.bought[-1].cards
    chance = hit_chance(answer.outs + len(answer.found.overcard_outs), answer.unseen, cards)
    return Calling(cards, chance, price.value(chance)) if price.value(chance) > 0 else None


def _threat_call(answer: Outs, price: PotOdds, dealt: reading.ByCards) -> ThreatCall | None:
    """Only where the call loses against the threat, and more so than without it."""
    if not (answer.is_draw and answer.found and answer.found.threat):
        return None
    otherwise = answer.clean_call or answer.bought[0]
    chance = chance_against(answer.found.threat, dealt.hand, dealt.deal, otherwise.cards)
    if chance is None or chance >= min(price.break_even, otherwise.chance):
        return None
    bearable = max(Fraction(0), otherwise.chance - price.break_even) / (otherwise.chance - chance)
    return ThreatCall(chance, price.value((otherwise.chance + chance) / 2), bearable)


def solve(spot: reading.OutsQuestion) -> Outs:
    cards, price = spot.cards, spot.price
    if isinstance(cards, reading.ByCount):
        answer = hitting(cards.outs, cards.unseen, cards.to_come)
    else:
        found = find_outs(cards)
        answer = replace(hitting(len(found.cards), len(cards.deal.unseen), cards.deal.to_come), found=found)
    # A call for the whole stack is all-in, whether or not the player says so.
    answer = replace(answer, all_in=spot.all_in or (price is not None and price.behind == 0))
    winning = (answer.next, answer.by_river)[: answer.to_come]
    if isinstance(cards, reading.ByCards) and len(cards.deal.seats) > 1:
        answer, winning = _against(answer, found.cards, cards.hand, cards.deal, price)
    if price:
        answer = _priced(answer, price, winning)
    if price and isinstance(cards, reading.ByCards):
        answer = replace(answer, threat_call=_threat_call(answer, price, cards))
    if answer.values and not answer.doubtful:
        answer = replace(answer, verdict=Verdict.of(*answer.values))
    return replace(answer, working=tuple(working(answer, price)), assumptions=tuple(assumptions(answer)))


TOPIC = Topic(
    reading.read_outs_question,
    solve,
    single=("by", *reading.COUNT_FIELDS, *reading.CARD_FIELDS, "pot", "call", "stack", "all_in"),
    lists=("draw",),
)
