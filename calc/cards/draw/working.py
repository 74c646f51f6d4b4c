"""An event's probability as a textbook would work it out: possible outcomes, favourable outcomes, and their ratio."""

from dataclasses import replace
from fractions import Fraction
from math import comb

from calc.cards.draw.event import Event, Mulligans, conditions_of
from calc.cards.draw.joint import Law, keeping_chance, laws
from calc.cards.draw.need import Link, Need, every
from calc.cards.draw.poker_hands import EXACT_TYPE, textbook_count
from calc.cards.draw.sums import favourable_lines
from calc.cards.notation import (
    CHOOSE_MEANS,
    MOST_TERMS_SHOWN,
    chance_value,
    choose,
    equals,
    power,
    probability_line,
    product_of,
    sum_of,
)
from calc.message import N_, Joined, Message

SHUFFLED = Message("The deck is well shuffled, no card is put back, and every hand is equally likely.")
REPLACED = Message("Each card is put back and the deck is shuffled again, so the draws are independent.")
MIXED = Message("Nothing is put back, and every selection is equally likely.")
MIXED_AGAIN = Message("What is drawn is put back and mixed in, so the draws are independent.")
BOTTOMED = Message("Every mulligan draws a full opening hand. Cards put on the bottom still count as seen.")


def assumptions(event: Event) -> tuple[Message, ...]:
    lines = [] if event.hand == 1 or event.order else [CHOOSE_MEANS]
    if event.cards is None:  # It may be an urn.
        lines.append(MIXED_AGAIN if event.replace else MIXED)
    else:
        lines.append(REPLACED if event.replace else SHUFFLED)
    if event.mulligans:
        lines.append(BOTTOMED)
    if event.makes:
        lines.append(EXACT_TYPE)
    return tuple(lines)


def working(event: Event, favourable: int) -> tuple[Message, ...]:
    lines = textbook_count(event.makes, event.deck, favourable) if event.makes else favourable_lines(event, favourable)
    possible = event.deck**event.hand if event.replace else comb(event.deck, event.hand)
    return _possible(event), *lines, probability_line(favourable, possible)


def law_working(event: Event, law: Law) -> tuple[Message, ...]:
    if event.mulligans:
        return _mulligan_working(event, event.mulligans, law.chance)
    if event.conditional:
        conditions = conditions_of(event)
        both = replace(conditions, need=Need(Link.AND, (*conditions.need.parts, *_conjuncts(event.need))))
        return (
            Message("Only the outcomes that meet the condition are possible: P(A | B) = P(A and B) / P(B)."),
            *favourable_lines(_without_unused(conditions), law.possible, N_("Outcomes with the condition: {formula}")),
            *favourable_lines(both, law.favourable, N_("Favourable outcomes among them: {formula}")),
            probability_line(law.favourable, law.possible),
        )
    if event.replace and event.hand > 1 and len(event.groups) == 1 and event.need_all:
        return _binomial_working(event, law.chance)
    return working(event, law.favourable)


def _conjuncts(need: Need) -> tuple[Need | int, ...]:
    return need.parts if need.link is Link.AND else (need,)


def _without_unused(event: Event) -> Event:
    """For an event that needs all of some groups."""
    used = tuple(event.groups[number] for number in sorted(event.need.groups))
    return replace(event, groups=used, need=every(len(used)))


def _possible(event: Event) -> Message:
    formula: object = event.deck
    if event.hand != 1 and event.replace:
        formula = Joined((power(event.deck, event.hand), equals(event.deck**event.hand)), " ")
    elif event.hand != 1:
        formula = sum_of([((event.deck, event.hand),)])
    return Message("Possible outcomes: {formula}", formula=formula)


def _binomial_working(event: Event, chance: Fraction) -> tuple[Message, ...]:
    draws, wanted, p = event.hand, event.groups[0].wanted, Fraction(event.groups[0].size, event.deck)
    hit, miss = (Message("({p:fraction})", p=each) for each in (p, 1 - p))
    terms: dict[bool, list[object]] = {True: [], False: []}
    for held in range(draws + 1):
        terms[held in wanted].append(product_of([choose(draws, held), power(hit, held), power(miss, draws - held)]))
    if len(terms[False]) < min(len(terms[True]) - 1, MOST_TERMS_SHOWN):
        formula = Joined([1, *terms[False]], " − ")
    else:
        formula = Joined(terms[True] or [0], " + ", MOST_TERMS_SHOWN)
    template = N_("Each draw is from the group with probability {size}/{deck}, so their number is binomial.")
    each = Message(template, size=event.groups[0].size, deck=event.deck)
    return each, Message("Probability: {steps} {value}", steps=formula, value=chance_value(chance, reduced=True))


def _mulligan_working(event: Event, rule: Mulligans, chance: Fraction) -> tuple[Message, ...]:
    def chance_with(mulligans: Mulligans | None) -> Fraction:
        law = laws(replace(event, mulligans=mulligans), [event.hand]).get(event.hand)
        return law.chance if law else Fraction(0)

    keeping = keeping_chance(event, rule)
    lines = [Message("An opening hand is kept with probability q {value}", value=chance_value(keeping))]
    if event.conditional or rule.most is None:
        template = N_("Among the shuffles that count, the probability of the event {value}")
        return *lines, Message(template, value=chance_value(chance))
    kept, forced = chance_with(replace(rule, most=None)), chance_with(None)
    last = power("(1 − q)", rule.most)
    formula = Joined((product_of([Message("(1 − {last})", last=last), "A"]), product_of([last, "B"])), " + ")
    return (
        *lines,
        Message("In a shuffle that is kept, the event has probability A {value}", value=chance_value(kept)),
        Message("In the last shuffle, which is always kept, it has probability B {value}", value=chance_value(forced)),
        Message("Probability: {steps} {value}", steps=formula, value=chance_value(chance)),
    )
