"""Cards in a given order, such as a king and then a queen: the multiplication rule, and its tree diagram."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import perm

from calc.cards.draw.event import Event, Members, venn_parts
from calc.cards.draw.joint import limit_steps
from calc.cards.notation import chance_value, product_of
from calc.message import Joined, Message
from calc.progress import tracked

MOST_IN_ORDER = 20
MOST_TREE_DRAWS = 3
MOST_LEAVES = 9


@dataclass(frozen=True)
class Branch:
    """The next card is of `group`, from 1, or else `outside` it. With no group, it is outside them all."""

    group: int | None
    outside: bool
    chance: Fraction
    """Given the branches before it."""
    cards_left: int
    path: Fraction
    """The chance of the whole way here."""
    favourable: bool
    """Whether a favourable path goes this way."""
    branches: tuple["Branch", ...]


def sequences(event: Event, draws: int) -> int:
    return event.deck**draws if event.replace else perm(event.deck, draws)


def path_chances(event: Event, sets: Sequence[Members]) -> list[Fraction]:
    """The chances that the first 0, 1, 2 … draws each come from their own set.

    >>> from calc.cards.draw.need import every
    >>> path_chances(Event(52, 2, (), every(0)), [frozenset(range(4)), frozenset(range(4, 8))])
    [Fraction(1, 1), Fraction(1, 13), Fraction(4, 663)]
    """
    parts = venn_parts(event.deck, sets)
    ways_to_leave = {tuple(parts.values()): 1}
    chances = [Fraction(1)]
    for draw in tracked(range(len(sets))):
        sources = [place for place, draws in enumerate(parts) if draw in draws]
        limit_steps(len(ways_to_leave) * len(sources))
        grown: Counter[tuple[int, ...]] = Counter()
        for left, ways in ways_to_leave.items():
            for place in filter(left.__getitem__, sources):
                after = left if event.replace else (*left[:place], left[place] - 1, *left[place + 1 :])
                grown[after] += ways * left[place]
        ways_to_leave = grown
        chances.append(Fraction(grown.total(), sequences(event, draw + 1)))
    return chances


def order_chances(event: Event) -> list[Fraction]:
    return path_chances(event, [event.groups[group].members for group in event.order])


def tree(event: Event, path: tuple[Members, ...] = ()) -> tuple[Branch, ...]:
    """The branches after a path. Those that cannot happen are left out."""
    if not len(path) < event.hand <= MOST_TREE_DRAWS or event.conditional or event.mulligans:
        return ()
    branches = []
    for group, outside, members in _forks(event, len(path)):
        *_, before, after = path_chances(event, (*path, members))
        if after:
            further = tree(event, (*path, members))
            wanted = any(each.favourable for each in further) if further else _happens(event, (*path, members))
            number = None if group is None else group + 1
            branches.append(Branch(number, outside, after / before, _left(event, len(path)), after, wanted, further))
    return tuple(branches)


def _happens(event: Event, path: Sequence[Members]) -> bool:
    if event.order:
        return all(drawn <= event.groups[group].members for drawn, group in zip(path, event.order, strict=True))
    return event.happens([sum(drawn <= group.members for drawn in path) for group in event.groups])


def _forks(event: Event, draw: int) -> list[tuple[int | None, bool, Members]]:
    """Every group at every draw, if they are apart and there is room. Else the draw's own group, or not."""
    deck = frozenset(range(event.deck))
    for groups in (range(len(event.groups)), sorted(event.order)):
        named = {group: event.groups[group].members for group in groups}
        others = deck.difference(*named.values())
        apart = sum(map(len, named.values())) + len(others) == event.deck
        if len(named) > 1 and apart and (len(named) + bool(others)) ** event.hand <= MOST_LEAVES:
            return [*((group, False, members) for group, members in named.items()), (None, True, others)]
    if event.of_counts and len(event.groups) > 1:
        return []
    own = event.order[draw] if event.order else 0
    return [(own, False, event.groups[own].members), (own, True, deck - event.groups[own].members)]


def _left(event: Event, drawn: int) -> int:
    return event.deck if event.replace else event.deck - drawn


def out_of(chance: Fraction, cards_left: int) -> Message:
    """Not reduced, where it is so many cards of those that are left.

    >>> str(out_of(Fraction(1, 13), 52)), str(out_of(Fraction(1, 4), 51))
    ('4/52', '1/4')
    """
    below = cards_left if cards_left % chance.denominator == 0 else chance.denominator
    return Message("{above}/{below}", above=chance * below, below=below)


def order_working(event: Event, chances: Sequence[Fraction]) -> tuple[Message, ...]:
    steps = [
        out_of(chances[draw + 1] / before, _left(event, draw)) for draw, before in enumerate(chances[:-1]) if before
    ]
    value = chance_value(chances[-1], reduced=True)
    return (
        Message("The probability of each draw, given those before it: {steps}", steps=Joined(steps)),
        Message("Multiply them: {product} {value}", product=product_of(steps), value=value),
    )
