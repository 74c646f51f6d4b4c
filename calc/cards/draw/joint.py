"""The joint law of the groups' counts, for events with replacement, conditions, mulligans or a rule of their own.

Hands are told apart only as far as the event can: a count stops rising at the point past which its want gives the
same verdict. The first group's count is kept whole, for its distribution and for the mulligans.
"""

from collections import Counter
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, lru_cache
from math import comb, lcm, prod

from calc.cards.draw.event import Event, Mulligans, venn_parts
from calc.cards.hypergeometric import binomials, holding_chance, holding_ways
from calc.message import Message
from calc.progress import tracked
from calc.refusal import Code, Refusal

MOST_DRAWN = 100
MOST_STEPS = 300_000
"""For one field of the Venn diagram, or one draw. It bounds the memory, and the time to some seconds."""
BITS_A_STEP = 4000
TOO_MANY_CASES = Message("This has too many cases to count. Use fewer groups, smaller numbers or a smaller hand.")

Held = tuple[int, ...]
"""How many cards of each group."""
Counts = Mapping[Held, int]
"""How many hands hold each."""

_kept_ways = lru_cache(1024)(holding_ways)
"""Of the ways to choose the opening cards among those of a hand, the ones that are kept."""


@dataclass(frozen=True)
class Law:
    """Weights, which are in proportion to chances, of the hands that meet the conditions.

    Without mulligans, a weight is a number of outcomes.
    """

    favourable: int
    by_first: tuple[int, ...]
    """By their count of the first group."""
    alone: tuple[int, ...]
    """Those that meet each group's want."""

    @property
    def possible(self) -> int:
        return sum(self.by_first)

    @property
    def chance(self) -> Fraction:
        return Fraction(self.favourable, self.possible)


def laws(event: Event, hands: Collection[int]) -> dict[int, Law]:
    """For each size of hand with which the conditions can hold.

    >>> from calc.cards.draw.event import Group, Interval, every
    >>> heart = Group(frozenset(range(13)), Interval(2, 2))
    >>> laws(Event(52, 5, (heart,), every(1), replace=True), [5])[5].chance
    Fraction(135, 512)
    """
    counts = _with_replacement(event, hands) if event.replace else _without_replacement(event, hands)

    @cache
    def verdict(held: Held) -> tuple[bool, bool, list[int]]:
        met = [count in group.wanted for group, count in zip(event.groups, held, strict=True)]
        possible = all(holds for group, holds in zip(event.groups, met, strict=True) if group.given)
        return possible, event.need.holds(met), [number for number, holds in enumerate(met) if holds]

    def law(hand: int) -> Law:
        firsts = range((hand if event.replace else min(hand, event.groups[0].size)) + 1)
        weights = _mulligan_weights(event, event.mulligans, hand, firsts) if event.mulligans else [1] * len(firsts)
        favourable, by_first, alone = 0, [0] * len(firsts), [0] * len(event.groups)
        for held, ways in counts[hand].items():
            possible, happens, met = verdict(held)
            weight = possible * ways * weights[held[0]]
            favourable += happens * weight
            by_first[held[0]] += weight
            for number in met:
                alone[number] += weight
        return Law(favourable, tuple(by_first), tuple(alone))

    return {hand: each for hand in hands if (each := law(hand)).possible}


def keeping_chance(event: Event, rule: Mulligans) -> Fraction:
    """The chance that one shuffle's opening hand is kept."""
    size, drawn = event.groups[0].size, rule.opening
    if not event.replace:
        return holding_chance(rule.keep, size, event.deck, drawn)
    kept = (held for held in range(drawn + 1) if held in rule.keep)
    ways = sum(comb(drawn, held) * size**held * (event.deck - size) ** (drawn - held) for held in kept)
    return Fraction(ways, event.deck**drawn)


def most_cases(event: Event) -> int:
    """About how many kinds of hand are told apart."""
    tops = zip(_tops(event, event.hand), event.groups, strict=True)
    return min(prod(min(top, group.size) + 1 for top, group in tops), comb(event.hand + len(event.groups), event.hand))


def limit_steps(steps: int) -> None:
    if steps > MOST_STEPS:
        raise Refusal(Code.LIMIT, TOO_MANY_CASES, "group")


def _mulligan_weights(event: Event, rule: Mulligans, hand: int, firsts: range) -> list[int]:
    """How the mulligans favour hands, by their count of the first group.

    With q the chance to keep and m the mulligans, a hand is kept on an early try in 1 + (1 − q) + … + (1 − q)^(m − 1)
    ways if its opening fits, and on the last try in (1 − q)^m whatever it holds.
    """
    kept = [_kept_ways(rule.keep, first, hand, rule.opening) for first in firsts]
    if rule.most is None:
        return kept
    failing = 1 - keeping_chance(event, rule)
    early = Fraction(sum(failing**tries for tries in range(rule.most)), comb(hand, rule.opening))
    last = failing**rule.most
    scale = lcm(early.denominator, last.denominator)
    each, forced = int(early * scale), int(last * scale)
    return [ways * each + forced for ways in kept]


def _tops(event: Event, most: int) -> list[int]:
    wants = [group.wanted for group in event.groups[1:]]
    return [most, *(wanted.least if wanted.most is None else wanted.most + 1 for wanted in wants)]


def _adder(event: Event, most: int) -> Callable[[Held, tuple[int, ...], int], Held]:
    tops = _tops(event, most)

    def added(held: Held, groups: tuple[int, ...], cards: int) -> Held:
        counts = list(held)
        for group in groups:
            counts[group] = min(counts[group] + cards, tops[group])
        return tuple(counts)

    return added


def _without_replacement(event: Event, hands: Collection[int]) -> dict[int, Counts]:
    """Field by field. The ways for 0, 1, 2 … cards in all are the digits of one number, in base 2^width."""
    most = max(hands)
    width = comb(event.deck, min(most, event.deck // 2)).bit_length()
    digit, all_digits = (1 << width) - 1, (1 << width * (most + 1)) - 1
    added, parts = _adder(event, most), venn_parts(event.deck, [group.members for group in event.groups])
    outside = sum(ways << cards * width for cards, ways in enumerate(binomials(parts.pop((), 0), most)))
    numbers: Counts = {(0,) * len(event.groups): outside}
    for groups, size in tracked(parts.items()):
        choices = binomials(size, most)
        limit_steps(len(numbers) * len(choices) * (1 + width * most // BITS_A_STEP))
        grown: Counter[Held] = Counter()
        for held, number in numbers.items():
            for cards, ways in enumerate(choices):
                if not (more := (number * ways << cards * width) & all_digits):
                    break
                grown[added(held, groups, cards)] += more
        numbers = grown
    return {
        hand: {held: ways for held, number in numbers.items() if (ways := number >> hand * width & digit)}
        for hand in hands
    }


def _with_replacement(event: Event, hands: Collection[int]) -> dict[int, Counts]:
    """Draw by draw. An outcome is a sequence of cards."""
    most = max(hands)
    added, parts = cache(_adder(event, most)), venn_parts(event.deck, [group.members for group in event.groups])
    counts: list[Counts] = [{(0,) * len(event.groups): 1}]
    for _ in tracked(range(most)):
        limit_steps(sum(map(len, counts)) + len(counts[-1]) * len(parts))
        grown: Counter[Held] = Counter()
        for held, ways in counts[-1].items():
            for groups, size in parts.items():
                grown[added(held, groups, 1)] += ways * size
        counts.append(grown)
    return {hand: counts[hand] for hand in hands}
