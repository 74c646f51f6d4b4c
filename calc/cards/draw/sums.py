"""The favourable outcomes as a sum of products of C(n, r), as short as it can be made."""

from collections.abc import Sequence
from itertools import product
from math import prod

from calc.cards.draw.event import Event, Parts, venn_parts
from calc.cards.draw.need import Link, Need
from calc.cards.interval import Bound, Interval
from calc.cards.notation import FAVOURABLE, MOST_TERMS_SHOWN, Product, choose, equals, power, product_of, sum_of
from calc.message import N_, Joined, Message

LETTERS = "abcdefghjkmn"
MOST_CASES = 5000
"""Going through more would hold up the answer, and seldom ends in a short sum."""
MOST_OVERLAPPING_PARTS = 7
"""Those of three groups."""
CONDITIONS = {
    Bound.NONE: "{held} = 0",
    Bound.EXACTLY: "{held} = {least}",
    Bound.AT_LEAST: "{held} ≥ {least}",
    Bound.AT_MOST: "{held} ≤ {most}",
    Bound.BETWEEN: "{least} ≤ {held} ≤ {most}",
}


def favourable_lines(event: Event, ways: int, line: str = FAVOURABLE) -> list[Message]:
    if event.hand == 1 and event.need_any and ways:
        return [_one_card(event, ways)]
    if not ways or event.hand == 1:
        return [Message(line, formula=ways)]
    parts = _parts(event)
    if event.replace:
        return [Message(line, formula=_sum_of_sequences(event, parts, ways))]
    if event.overlapping and len(parts) > MOST_OVERLAPPING_PARTS:
        overlap = Message("The groups overlap too much for a short formula, so the hands are counted card by card.")
        return [overlap, Message(line, formula=ways)]
    lines = [_parting(event, parts)] if event.overlapping else []
    if formula := _short_sum(event, parts):
        return [*lines, Message(line, formula=formula)]
    return [*lines, *_long_sum(event, parts, ways, line)]


def _one_card(event: Event, ways: int) -> Message:
    """For a card of either of two groups, this is the addition rule."""
    either = all(1 in group.wanted and 0 not in group.wanted for group in event.groups)
    if not either or len(event.groups) != 2:
        return Message(FAVOURABLE, formula=ways)
    first, second = (group.size for group in event.groups)
    template = N_("Favourable outcomes, with those in both groups counted once: {first} + {second} − {both} = {ways}")
    return Message(template, first=first, second=second, both=first + second - ways, ways=ways)


def _parts(event: Event) -> Parts:
    """Those that are in some group."""
    if not event.overlapping:
        return {(number,): group.size for number, group in enumerate(event.groups)}
    sizes = venn_parts(event.deck, [group.members for group in event.groups])
    return {groups: size for groups, size in sizes.items() if groups}


def _parting(event: Event, parts: Parts) -> Message:
    only, shared = N_("{size} in group {groups} only"), N_("{size} shared by groups {groups}")
    numbers = range(1, len(event.groups) + 1)
    sizes = [
        Message(shared if groups[1:] else only, size=size, groups=Need(Link.AND, groups).written(numbers))
        for groups, size in parts.items()
    ]
    template = N_("The groups overlap, so divide the deck into parts: {parts}, and {rest} in no group.")
    return Message(template, parts=Joined(sizes), rest=event.rest)


def _short_sum(event: Event, parts: Parts) -> Joined | None:
    """The favourable cases added up or, where that is shorter, the others taken from all hands."""
    rest, counts = event.rest, [range(min(size, event.hand) + 1) for size in parts.values()]
    exact = all(group.wanted.least == group.wanted.most for group in event.groups)
    if exact and event.need_all and not event.overlapping:
        return sum_of([_case(event.hand, parts, [group.wanted.least for group in event.groups], rest)])
    if prod(map(len, counts)) > MOST_CASES:
        return None
    cases: dict[bool, list[Product]] = {True: [], False: []}
    for held in product(*counts):
        if 0 <= event.hand - sum(held) <= rest:
            cases[_happens(event, parts, held)].append(_case(event.hand, parts, held, rest))
    direct, opposite = len(set(cases[True])), len(set(cases[False]))
    if opposite < min(direct - 1, MOST_TERMS_SHOWN):
        return sum_of([((event.deck, event.hand),)], less=cases[False])
    return sum_of(cases[True]) if direct <= MOST_TERMS_SHOWN else None


def _sum_of_sequences(event: Event, parts: Parts, ways: int) -> object:
    """With replacement, a case is the places that each part's draws take, times the choices at each place."""
    if (event.hand + 1) ** len(parts) > MOST_CASES:
        return ways
    terms = []
    for held in product(range(event.hand + 1), repeat=len(parts)):
        drawn = [*zip(parts.values(), held, strict=True), (event.rest, event.hand - sum(held))]
        if sum(held) <= event.hand and all(size for size, count in drawn if count) and _happens(event, parts, held):
            terms.append([(size, count) for size, count in drawn if count])
    if len(terms) > MOST_TERMS_SHOWN:
        return ways
    return Joined((Joined([_sequences(event.hand, term) for term in terms], " + "), equals(ways)), " ")


def _sequences(places: int, drawn: Sequence[tuple[int, int]]) -> object:
    factors: list[object] = []
    for size, count in drawn:
        factors += [choose(places, count)] * (count < places) + [power(size, count) if count > 1 else size]
        places -= count
    return product_of(factors)


def _case(hand: int, parts: Parts, held: Sequence[int], rest: int) -> Product:
    """The hands with so many cards of each part. Among several parts, those that give no card are left out."""
    factors = [(size, count) for size, count in zip(parts.values(), held, strict=True) if count or len(parts) == 1]
    return (*factors, (rest, hand - sum(held))) if hand > sum(held) else tuple(factors)


def _happens(event: Event, parts: Parts, held: Sequence[int]) -> bool:
    drawn, numbers = list(zip(parts, held, strict=True)), range(len(event.groups))
    return event.happens([sum(count for groups, count in drawn if number in groups) for number in numbers])


def _long_sum(event: Event, parts: Parts, ways: int, line: str) -> list[Message]:
    letters = dict(zip(LETTERS, parts, strict=False))
    factors = [choose(parts[groups], letter) for letter, groups in letters.items()]
    if event.rest:
        factors.append(choose(event.rest, Joined((event.hand, *letters), " − ")))
    in_all = [] if event.rest else [Message("{held} = {hand}", held=" + ".join(letters), hand=event.hand)]
    formula = Joined(("Σ", product_of(factors), equals(ways)), " ")
    conditions = [
        _condition(" + ".join(letter for letter in letters if number in letters[letter]) or "0", group.wanted)
        for number, group in enumerate(event.groups)
    ]
    over = Message("The sum is over all cases with {conditions}.", conditions=event.need.written(conditions))
    return [Message(line, formula=formula), *in_all, over]


def _condition(held: str, wanted: Interval) -> Message:
    return Message(CONDITIONS[wanted.bound], held=held, least=wanted.least, most=wanted.most)
