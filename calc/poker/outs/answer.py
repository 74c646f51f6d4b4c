"""What the `outs` topic gives."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction

from calc.answer import NOT_IN_JSON, Answer
from calc.cards.card import Card, Cards
from calc.poker.game import HandType
from calc.poker.outs.chances import unseen_cards


@dataclass(frozen=True)
class FoundOuts:
    """`draws` has every draw with outs; `counted` names those switched on; `cards` is the outs in the end.

    `added` and `struck` hold only the cards that changed the count.
    """

    holding: HandType
    draws: Mapping[HandType, Cards]
    counted: tuple[HandType, ...]
    added: Cards
    struck: Cards
    cards: Cards
    seen: Cards

    def draws_of(self, card: Card) -> list[HandType]:
        """The counted draws that a card completes."""
        return [draw for draw in self.counted if card in self.draws.get(draw, ())]


@dataclass(frozen=True)
class Calling:
    """A call that buys so many `cards`. `implied` is what each win must bring later for it to break even."""

    cards: int
    chance: Fraction
    value: Fraction
    implied: Fraction | None


@dataclass(frozen=True, kw_only=True)
class Outs(Answer):
    """`pot` and `call` are after a short stack; `behind` is the stack after the call.

    `calls` has one card first, then on the flop both; `shares` is the share of the pot after each next card.
    """

    outs: int
    unseen: int
    to_come: int
    next: Fraction
    by_river: Fraction
    rule_next: Fraction
    rule_by_river: Fraction
    by_outs: tuple[tuple[Fraction, Fraction], ...] = field(repr=False, metadata=NOT_IN_JSON)
    """`next` and `by_river` with 0, 1, 2 … outs."""
    found: FoundOuts | None = None
    equity: Fraction | None = None
    combos: float | None = None
    winning: int | None = None
    winning_outs: int | None = None
    shares: Mapping[Card, Fraction] | None = field(default=None, repr=False)
    all_in: bool = False
    pot: Fraction | None = None
    call: Fraction | None = None
    behind: Fraction | None = None
    pot_odds: Fraction | None = None
    break_even: Fraction | None = None
    call_value: Fraction | None = None
    implied: Fraction | None = None
    calls: tuple[Calling, ...] = ()

    @property
    def others_seen(self) -> int:
        """The cards seen besides the hand and the board."""
        return unseen_cards(self.to_come) - self.unseen

    @property
    def calling(self) -> Calling | None:
        """The call that was asked about."""
        return self.calls[-1 if self.all_in else 0] if self.calls else None
