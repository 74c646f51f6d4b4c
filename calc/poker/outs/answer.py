"""What the `outs` topic gives."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction

from calc.answer import Answer
from calc.cards.card import Card, Cards
from calc.poker.game import HandType
from calc.poker.outs.chances import unseen_cards
from calc.verdict import Verdict


@dataclass(frozen=True)
class FoundOuts:
    """`draws` has every draw with outs; `counted` names those switched on; `cards` is the outs in the end.

    `added` and `struck` hold only the cards that changed the count. `made` says that the player's own cards already
    make a pair or better. `spoilers` are the cards after which one card of the board's suit beats the player.
    The outs among them are `tainted`. `four_flush` says that the board has four of a suit, and the player none.
    `threat` is a hand that the board allows already, and against which the `beaten` outs lose. `low_pairs` are the outs
    that make only a pair under the board's highest card. `overcard_outs` make one over it, and were not counted for
    the player, who has a better draw. After the outs `under_straight`, one card makes a straight that beats the player.
    The outs in `three_flush` put a third card of a suit on the board, and give the player less than a flush.
    """

    holding: HandType
    made: bool
    draws: Mapping[HandType, Cards]
    counted: tuple[HandType, ...]
    added: Cards
    struck: Cards
    cards: Cards
    seen: Cards
    tainted: Cards
    spoilers: Cards
    four_flush: bool
    threat: HandType | None
    beaten: Cards
    low_pairs: Cards
    under_straight: Cards
    three_flush: Cards
    overcard_outs: Cards

    @property
    def doubtful_outs(self) -> Cards:
        return tuple(card for card in self.cards if card in (*self.tainted, *self.low_pairs, *self.under_straight))

    def draws_of(self, card: Card) -> list[HandType]:
        """The counted draws that a card completes."""
        return [draw for draw in self.counted if card in self.draws.get(draw, ())]


@dataclass(frozen=True)
class Calling:
    """A call that buys so many `cards`. `implied` is what each win must bring later for it to break even.

    It has no `value` where the chance of a hit says little about the chance of winning.
    """

    cards: int
    chance: Fraction
    value: Fraction | None = None
    implied: Fraction | None = None


@dataclass(frozen=True)
class ThreatCall:
    """A call against the hand that the board allows already. `chance` is that of beating it. If the opponent has it
    this `share` of the time, the player wins with the chance `mixed`, and the call has this `value`. It gains while
    they have the hand less often than `bearable`, if at all.
    """

    chance: Fraction
    share: Fraction
    mixed: Fraction
    value: Fraction
    bearable: Fraction


@dataclass(frozen=True)
class TurnBet:
    """The call's `value` if the opponent bets this `amount` on every turn, and the player calls where that pays."""

    amount: Fraction
    value: Fraction


@dataclass(frozen=True, kw_only=True)
class Outs(Answer):
    """`pot` and `call` are after a short stack; `behind` is the stack after the call.

    `calls` has one card first, then on the flop both; `equities` is the equity after each next card, and
    `shares` the share of the pot if hands were shown there and then. `doubtful` is for a pot that cannot hold the bet.
    `clean_call` is the call if every spoiler and doubtful out loses. `overcard_call` counts the overcards' outs too.
    `shove_call` faces a bet of the rest of the stack on the turn, and takes the place of the call for one card.
    A player is `committed` if `clean_call` and `threat_call` are for paying that rest and seeing both cards.
    """

    outs: int
    unseen: int
    to_come: int
    next: Fraction
    by_river: Fraction
    rule_next: Fraction
    rule_by_river: Fraction
    found: FoundOuts | None = None
    equity: Fraction | None = None
    combos: float | None = None
    winning: int | None = None
    winning_outs: int | None = None
    shares: Mapping[Card, Fraction] | None = field(default=None, repr=False)
    equities: Mapping[Card, Fraction] | None = field(default=None, repr=False)
    all_in: bool = False
    pot: Fraction | None = None
    call: Fraction | None = None
    behind: Fraction | None = None
    pot_odds: Fraction | None = None
    break_even: Fraction | None = None
    call_value: Fraction | None = None
    implied: Fraction | None = None
    calls: tuple[Calling, ...] = ()
    clean_call: Calling | None = None
    threat_call: ThreatCall | None = None
    overcard_call: Calling | None = None
    shove_call: Calling | None = None
    committed: bool = False
    turn_bet: TurnBet | None = None
    doubtful: bool = False
    verdict: Verdict | None = None

    @property
    def others_seen(self) -> int:
        """The cards seen besides the hand and the board."""
        return unseen_cards(self.to_come) - self.unseen

    @property
    def is_made(self) -> bool:
        return self.found is not None and self.found.made

    @property
    def knows_a_win(self) -> bool:
        """Whether the player can tell when a card has won, as implied odds take for granted."""
        return not (self.is_made or self.clean_call)

    @property
    def is_draw(self) -> bool:
        """Whether the player wins with an out, and only then, for all that we know."""
        if self.equity is not None:
            return False
        return self.found is None or (self.outs > 0 and not self.found.made and not self.found.four_flush)

    @property
    def good_cards(self) -> Cards:
        """Against an opponent, the next cards that leave the player half of the pot or more."""
        return tuple(card for card, equity in (self.equities or {}).items() if 2 * equity >= 1)

    @property
    def bought(self) -> tuple[Calling, ...]:
        """What the call may buy, as the verdict weighs it: one card or both.

        Only both count when all-in, or when the two come to the same.
        """
        valued = tuple(calling for calling in self.calls if calling.value is not None)
        if self.shove_call:
            return self.shove_call, valued[-1]
        alike = len({calling.chance for calling in valued}) == 1
        return valued[-1:] if self.all_in or alike else valued

    @property
    def values(self) -> list[Fraction]:
        """What the call is worth by each model that the verdict weighs."""
        calls = (*self.bought, self.clean_call, self.threat_call, self.overcard_call)
        return [call.value for call in calls if call and call.value is not None]
