"""A table before the deal, and the spots in which its players may have to choose."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import combinations
from statistics import median

from calc.poker.icm import open_prizes

MOST_PLAYERS = 9
MOST_ALL_IN = 3

Amounts = tuple[Fraction, ...]
Spot = tuple[int, ...]
"""The players who are already all-in, and then the one to act, counted from 0. All others before have folded."""


def spot_name(spot: Spot) -> str:
    """
    >>> spot_name((0, 2))
    '1>3'
    """
    return ">".join(str(player + 1) for player in spot)


def spots_of(players: int) -> list[Spot]:
    """Each is followed by those that arise if its player goes all-in. The last is the big blind's walk."""
    return sorted(spot for size in range(1, MOST_ALL_IN + 1) for spot in combinations(range(players), size))


def first_spot(player: int, players: int) -> Spot:
    """Where all before have folded, but for the big blind, who has a choice only against an all-in."""
    return (player - 1, player) if player == players - 1 else (player,)


@dataclass(frozen=True)
class Posted:
    """What a player puts in before the deal. Of these, only `big_ante` need not be matched to be won."""

    ante: Fraction
    blind: Fraction
    big_ante: Fraction
    behind: Fraction


@dataclass(frozen=True)
class Table:
    """`stacks` are in the order of acting, before posting. Without `prizes`, a player's worth is chips."""

    stacks: Amounts
    small: Fraction = Fraction(1, 2)
    big: Fraction = Fraction(1)
    ante: Fraction = Fraction(0)
    big_ante: Fraction = Fraction(0)
    prizes: Amounts = ()
    others: Amounts = ()
    bounties: Amounts = ()

    @property
    def players(self) -> int:
        return len(self.stacks)

    @cached_property
    def posted(self) -> list[Posted]:
        """
        >>> short = Table((Fraction(9), Fraction(3, 2)), big_ante=Fraction(1)).posted[1]
        >>> float(short.blind), float(short.big_ante), float(short.behind)
        (1.0, 0.5, 0.0)
        """
        nothing = Fraction(0)
        dues = [*[(nothing, nothing)] * (self.players - 2), (self.small, nothing), (self.big, self.big_ante)]
        posted = []
        for stack, (blind_due, big_ante_due) in zip(self.stacks, dues, strict=True):
            ante = min(stack, self.ante)
            blind = min(stack - ante, blind_due)
            big_ante = min(stack - ante - blind, big_ante_due)
            posted.append(Posted(ante, blind, big_ante, stack - ante - blind - big_ante))
        return posted

    @cached_property
    def blinded_in(self) -> list[int]:
        """Those who are all-in by posting."""
        return [player for player, posted in enumerate(self.posted) if not posted.behind]

    @property
    def crowded(self) -> bool:
        """Whether those who are blinded in leave no room for a call, though there are players who could make one."""
        return len(self.blinded_in) >= MOST_ALL_IN - 1 and self.players > MOST_ALL_IN

    @cached_property
    def spots(self) -> list[Spot]:
        return spots_of(self.players)

    @property
    def open_prizes(self) -> list[Fraction]:
        return open_prizes(self.prizes, self.players + len(self.others))

    @property
    def bounty_elsewhere(self) -> Fraction:
        """What each player at another table is taken to carry."""
        return median(self.bounties) if self.bounties else Fraction(0)

    @property
    def bounty_pool(self) -> Fraction:
        return sum(self.bounties) + len(self.others) * self.bounty_elsewhere

    @property
    def out_of_scale(self) -> bool:
        """Nobody has a whole big blind, as when the stacks are typed in big blinds and the blinds in chips."""
        return max(self.stacks) < self.big

    @property
    def big_blind_worth(self) -> Fraction:
        """With prizes, a big blind's share of the chips times the money that is still played for."""
        if not self.prizes:
            return self.big
        prizes = self.open_prizes
        at_stake = sum(prizes) - len(prizes) * min(prizes)
        return self.big * (at_stake + self.bounty_pool) / sum(self.stacks + self.others)

    def has_room(self, spot: Spot) -> bool:
        """Whether the player may go all-in. Those who are blinded in keep their places among the three."""
        return len(spot) + sum(player > spot[-1] for player in self.blinded_in) <= MOST_ALL_IN

    def must_stay(self, spot: Spot) -> bool:
        """Whether the player has no chips left, or has already posted all that any other in the hand can bet."""
        *all_in, player = spot
        others = (self.posted[other] for other in (*all_in, *range(player + 1, self.players)))
        own = self.posted[player]
        return not own.behind or all(other.blind + other.behind <= own.blind for other in others)

    def rule(self, spot: Spot) -> bool | None:
        """Whether the player goes all-in, where there is no choice."""
        if not self.has_room(spot):
            return False
        return True if self.must_stay(spot) else None

    def arises(self, spot: Spot) -> bool:
        """Whether the rules let those before play as the spot says."""
        before = ((*(other for other in spot if other < player), player) for player in range(spot[-1]))
        return all(self.rule(earlier) in (None, earlier[-1] in spot) for earlier in before)

    @cached_property
    def choices(self) -> list[Spot]:
        return [spot for spot in self.spots if self.rule(spot) is None and self.arises(spot)]

    def depth(self, spot: Spot) -> Fraction:
        """The effective stack in big blinds: against those who are all-in, or else those still to act."""
        *all_in, player = spot
        against = all_in or range(player + 1, self.players)
        return min(self.stacks[player], max(self.stacks[other] for other in against)) / self.big
