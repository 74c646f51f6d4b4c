"""The terms of the trade.

A *trial* draws a hand from a shuffled deck, and each hand is an equally likely *outcome*. An *event* is a set of
outcomes, here those that hold the wanted number of cards from some groups. They are its *favourable* outcomes.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from calc.cards.card import Cards
from calc.cards.draw.need import Link, Need, every
from calc.cards.hand_type import HandType
from calc.cards.interval import Interval

Members = frozenset[int]
"""Places in the deck."""
Parts = dict[tuple[int, ...], int]
"""How many cards lie in each field of a Venn diagram. A field goes by its sets, counted from 0."""


@dataclass(frozen=True)
class Group:
    """What is wanted of a `given` group is known to be so: it is a condition, and no part of the event."""

    members: Members
    wanted: Interval
    given: bool = False

    @property
    def size(self) -> int:
        return len(self.members)


@dataclass(frozen=True)
class Mulligans:
    """The first `opening` cards are kept if their count of the first group is in `keep`.

    If not, all is shuffled and drawn again, at most `most` times, or with None until a hand is kept.
    """

    opening: int
    keep: Interval
    most: int | None


@dataclass(frozen=True)
class Event:
    """`deck` counts the cards still in play; where they are of the ordinary 52, `cards` names them by place.

    In place of the groups' wants it may be an `order`, the group of each draw in turn, or the poker hand it `makes`.
    """

    deck: int
    hand: int
    groups: tuple[Group, ...]
    need: Need
    cards: Cards | None = None
    replace: bool = False
    mulligans: Mulligans | None = None
    order: tuple[int, ...] = ()
    makes: HandType | None = None

    @property
    def rest(self) -> int:
        """How many cards are in no group."""
        return self.deck - len(Members().union(*(group.members for group in self.groups)))

    @property
    def overlapping(self) -> bool:
        return sum(group.size for group in self.groups) + self.rest > self.deck

    @property
    def need_all(self) -> bool:
        return self.need == every(len(self.groups))

    @property
    def need_any(self) -> bool:
        return self.need == every(len(self.groups), Link.OR)

    @property
    def conditional(self) -> bool:
        return any(group.given for group in self.groups)

    @property
    def of_counts(self) -> bool:
        """Whether it is about how many cards of each group the hand holds."""
        return not (self.order or self.makes)

    def happens(self, held: Sequence[int]) -> bool:
        """With so many cards of each group."""
        return bool(self.need.holds([count in group.wanted for count, group in zip(held, self.groups, strict=True)]))


def conditions_of(event: Event) -> Event:
    """The event that what is given happens."""
    given = tuple(number for number, group in enumerate(event.groups) if group.given)
    groups = tuple(replace(group, given=False) for group in event.groups)
    return replace(event, groups=groups, need=Need(Link.AND, given))


def venn_parts(deck: int, sets: Sequence[Members]) -> Parts:
    """
    >>> venn_parts(5, [frozenset({0, 1}), frozenset({1})])
    {(): 3, (0,): 1, (0, 1): 1}
    """
    sizes = Counter(tuple(number for number, members in enumerate(sets) if card in members) for card in range(deck))
    return dict(sorted(sizes.items()))


def side_by_side(sizes: Sequence[int]) -> list[Members]:
    """The members of groups that do not overlap.

    >>> side_by_side([2, 1])
    [frozenset({0, 1}), frozenset({2})]
    """
    return [frozenset(range(sum(sizes[:place]), sum(sizes[: place + 1]))) for place in range(len(sizes))]
