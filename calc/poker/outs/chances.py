"""The chance of hitting an out, and the price of trying."""

from dataclasses import dataclass
from fractions import Fraction
from math import comb

from calc.poker.game import FULL_BOARD, HOLDEM


def unseen_cards(to_come: int) -> int:
    """With only the hand and the board seen.

    >>> unseen_cards(to_come=2)
    47
    """
    return len(HOLDEM.deck) - HOLDEM.hole_cards - (FULL_BOARD - to_come)


def hit_chance(outs: int, unseen: int, cards: int) -> Fraction:
    """The chance that at least one of the next `cards` cards is an out.

    >>> hit_chance(outs=9, unseen=47, cards=2)
    Fraction(378, 1081)
    """
    return 1 - Fraction(comb(unseen - outs, cards), comb(unseen, cards))


def rule_of_thumb(outs: int, cards: int) -> Fraction:
    """The rule of 2 and 4: 2 % an out for each card to come.

    >>> rule_of_thumb(outs=9, cards=2)
    Fraction(9, 25)
    """
    return Fraction(2 * outs * cards, 100)


def kept_facing_a_shove(share: Fraction, depth: Fraction) -> Fraction:
    """What a share of the pot is worth if `depth` pots are bet whenever the player is behind, and called if that pays.

    >>> kept_facing_a_shove(share=Fraction(1, 5), depth=Fraction(1, 20))
    Fraction(17, 100)
    """
    return share if 2 * share >= 1 else max(Fraction(0), share - (1 - 2 * share) * depth)


@dataclass(frozen=True)
class PotOdds:
    """`pot` includes the bet faced; `behind` is the stack after the call, where that is known.

    >>> price = PotOdds(pot=Fraction(80), call=Fraction(20))
    >>> price.break_even, price.value(Fraction(1, 10)), price.implied(Fraction(1, 10))
    (Fraction(1, 5), Fraction(-10, 1), Fraction(100, 1))
    """

    pot: Fraction
    call: Fraction
    behind: Fraction | None = None

    @property
    def break_even(self) -> Fraction:
        return self.call / (self.pot + self.call)

    @property
    def half_pot_next(self) -> Fraction:
        """A bet of half the pot on the next street, as far as the stack goes."""
        half = (self.pot + self.call) / 2
        return half if self.behind is None else min(half, self.behind)

    @property
    def short_depth(self) -> Fraction | None:
        """The stack after the call as a share of the pot then, where something is left, but no more than that pot."""
        pot = self.pot + self.call
        return self.behind / pot if self.behind and self.behind <= pot else None

    @property
    def committed(self) -> "PotOdds":
        """The price of every card to come, for one who also pays the rest of the stack but wins no more for it."""
        return PotOdds(self.pot, self.call + (self.behind or 0), Fraction(0))

    def within(self, stack: Fraction) -> "PotOdds":
        """A short stack calls what it has, and the part of the bet that it cannot match leaves the pot."""
        call = min(self.call, stack)
        return PotOdds(self.pot - (self.call - call), call, stack - call)

    def value(self, chance: Fraction) -> Fraction:
        """What a call gains on average, compared with folding."""
        return chance * (self.pot + self.call) - self.call

    def implied(self, chance: Fraction) -> Fraction | None:
        """How much more each win must bring for the call to break even; None if it can never win."""
        if self.value(chance) >= 0:
            return Fraction(0)
        return -self.value(chance) / chance if chance else None
