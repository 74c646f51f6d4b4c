"""The table and the hero's decision in a hand that was played."""

import re
from dataclasses import dataclass
from fractions import Fraction
from itertools import islice

from calc.cards.card import write_cards
from calc.message import Message
from calc.numbers import read_amount
from calc.poker.game import HOLDEM
from calc.poker.hands.model import CHIPS, PREFLOP, Hand, Move, Unread, written
from calc.poker.hands.sites import read_hands
from calc.poker.push_fold.table import MOST_ALL_IN, MOST_PLAYERS, Spot, spot_name
from calc.question import Values
from calc.refusal import Code, Refusal

OWN_NAME = "Hero"
"""Screen names are left out, since a question is shared as a link."""

_BOUNTY = re.compile(r"^\s*Seat (\d{1,2}): .* in chips, ([^()\s]+) bounty\)", re.MULTILINE)


@dataclass(frozen=True)
class Played:
    """`fields` name a spot and a hand only if the hero met one of the model's spots, and then it `fits`."""

    fields: Values
    fits: bool
    in_tournament: bool


def read_played(text: str) -> Played:
    hand = _only_hand(text)
    has_small = any(action.move is Move.SMALL_BLIND for action in hand.actions)
    amounts = {"small": has_small * hand.small_blind, "big": hand.big_blind}
    antes = {"ante": hand.ante, "big_ante": hand.big_ante}
    fields: dict[str, str | list[str]] = {
        "name": [OWN_NAME if place == hand.own else "" for place in hand.order],
        "stack": [written(player.stack) for player in hand.in_order],
        **{name: written(amount) for name, amount in amounts.items()},
        **{name: written(amount) for name, amount in antes.items() if amount},
    }
    if bounties := _cash_bounties(hand, text):
        fields["bounty"] = [written(bounties.get(player.seat, Fraction(0))) for player in hand.in_order]
    spot = own_spot(hand)
    if spot and hand.you:
        fields |= {"spot": spot_name(spot), "hand": write_cards(hand.you.cards)}
    return Played(fields, spot is not None, hand.unit == CHIPS)


def own_spot(hand: Hand) -> Spot | None:
    """The hero's first choice, if all before have folded or put in as much as can be called."""
    seats = hand.order
    all_in: list[int] = []
    posted, behind = [0] * len(hand.players), [player.stack_cents for player in hand.players]
    for street, player, move, cents in hand.actions:
        if street != PREFLOP or move in (Move.STRADDLE, Move.DEAD_BLIND):
            return None
        if player == hand.own and move >= Move.FOLD:
            blinded_in = (other for other in seats[: seats.index(player)] if not behind[other])
            spot = tuple(sorted(map(seats.index, {*all_in, *blinded_in, player})))
            return spot if len(spot) <= MOST_ALL_IN and spot[0] < len(seats) - 1 else None
        behind[player] -= cents
        posted[player] += cents * (move is not Move.ANTE)
        if move > Move.FOLD:
            later = seats[seats.index(player) + 1 :]
            covers = hand.own in later and posted[player] >= posted[hand.own] + behind[hand.own]
            if behind[player] and not covers:
                return None
            all_in.append(player)
    return None


def _cash_bounties(hand: Hand, text: str) -> dict[int, Fraction]:
    """By seat. PokerStars lists bounties where they are progressive, and a knockout then pays half in cash."""
    listed = _BOUNTY.findall(text) if hand.site == "PokerStars" else []
    return {int(seat): read_amount(bounty) / 2 for seat, bounty in listed}


def _only_hand(text: str) -> Hand:
    hands = list(islice(read_hands(text), 2))
    if len(hands) != 1:
        raise Refusal(Code.UNREADABLE, Message("Copy one whole hand from your poker site’s history, and paste that."))
    if isinstance(hands[0], Unread):
        raise Refusal(Code.UNREADABLE, hands[0].reason)
    if hands[0].game != HOLDEM:
        raise Refusal(Code.UNKNOWN, Message("Push or fold is for Hold’em, and this hand is of another game."))
    if len(hands[0].order) > MOST_PLAYERS:
        reason = Message(
            "This hand has {count} players, and the most is {most}.", count=len(hands[0].order), most=MOST_PLAYERS
        )
        raise Refusal(Code.LIMIT, reason)
    return hands[0]
