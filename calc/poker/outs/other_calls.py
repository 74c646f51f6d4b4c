"""The same call by other models than the plain count of outs, where one of them could change the verdict."""

from collections.abc import Iterable
from dataclasses import replace
from fractions import Fraction

from calc.poker.outs.answer import Calling, Outs, ThreatCall
from calc.poker.outs.chances import PotOdds, hit_chance, kept_facing_a_shove
from calc.poker.outs.dangers import chance_against, feared_share
from calc.poker.outs.reading import ByCards, ByCount


def with_other_calls(draw: Outs, price: PotOdds, dealt: ByCards | ByCount) -> Outs:
    """For a draw with no opponent given."""
    if draw.to_come > 1:
        hit, miss = (draw.next, Fraction(1)), (1 - draw.next, Fraction(draw.outs, draw.unseen - 1))
        draw = with_shove_call(draw, price, [hit, miss])
    if isinstance(dealt, ByCount):
        return draw
    draw = replace(draw, overcard_call=_overcard_call(draw, price))
    plans = [_with_doubts(draw, price, dealt, draw.to_come if draw.all_in else 1)]
    if draw.shove_call:
        plans.append(_with_doubts(replace(draw, committed=True), price.committed, dealt, draw.to_come))
    return max(plans, key=lambda plan: min(plan.values))


def _with_doubts(draw: Outs, price: PotOdds, dealt: ByCards, cards: int) -> Outs:
    draw = replace(draw, clean_call=_clean_call(draw, price, cards))
    return replace(draw, threat_call=_threat_call(draw, price, dealt, cards))


def with_shove_call(answer: Outs, price: PotOdds, turns: Iterable[tuple[Fraction, Fraction]]) -> Outs:
    """Only where the stack is so short that it pays to go on after some bad turn card.

    `turns` has the chance of each kind of turn card, and the player's share of the pot after it.
    """
    if answer.all_in or not (depth := price.short_depth):
        return answer
    kept = sum((chance * kept_facing_a_shove(share, depth) for chance, share in turns), Fraction(0))
    return replace(answer, shove_call=Calling(1, kept, price.value(kept))) if kept > answer.calls[0].chance else answer


def _clean_call(draw: Outs, price: PotOdds, cards: int) -> Calling | None:
    if not (draw.found and draw.found.doubtful_outs):
        return None
    spoilers = len(draw.found.spoilers) if draw.found.tainted else 0
    unspoilt = 1 - hit_chance(spoilers, draw.unseen, cards)
    clean_outs = draw.outs - len(draw.found.doubtful_outs)
    chance = unspoilt and unspoilt * hit_chance(clean_outs, draw.unseen - spoilers, cards)
    return Calling(cards, chance, price.value(chance))


def _overcard_call(draw: Outs, price: PotOdds) -> Calling | None:
    """Only where the overcards would save a call that loses without them."""
    if not draw.found or max(draw.values) > 0:
        return None
    cards = draw.bought[-1].cards
    chance = hit_chance(draw.outs + len(draw.found.overcard_outs), draw.unseen, cards)
    return Calling(cards, chance, price.value(chance)) if price.value(chance) > 0 else None


def _threat_call(draw: Outs, price: PotOdds, dealt: ByCards, cards: int) -> ThreatCall | None:
    """Only where the call loses against the threat, and more so than without it."""
    if not (draw.found and draw.found.threat):
        return None
    otherwise = draw.clean_call or draw.calls[cards - 1]
    chance = chance_against(draw.found.threat, dealt.hand, dealt.deal, cards)
    if chance is None or chance >= min(price.break_even, otherwise.chance):
        return None
    share = feared_share(draw.found.threat, dealt.deal.board)
    mixed = share * chance + (1 - share) * otherwise.chance
    bearable = max(Fraction(0), otherwise.chance - price.break_even) / (otherwise.chance - chance)
    return ThreatCall(chance, share, mixed, price.value(mixed), bearable)
