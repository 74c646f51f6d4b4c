"""Setting a question of each kind."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from fractions import Fraction
from random import Random
from typing import TypeVar

from calc.cards.card import DECK, Cards, write_cards
from calc.message import N_, Joined, Message
from calc.question import Question
from calc.style import ENGLISH, rounded

T = TypeVar("T")
Fields = Mapping[str, object]


class Reply(Enum):
    """What the learner is to give."""

    WHOLE = auto()
    CHANCE = auto()
    ESTIMATE = auto()
    ODDS = auto()
    DECISION = auto()


@dataclass(frozen=True)
class Problem:
    """`key` is the dotted path to the right reply, in the answer to `question`."""

    text: Message
    question: Question
    key: str
    reply: Reply


class Lots:
    """Random choices that a seed fixes for good: of Python's generator, only `random` is promised not to change."""

    def __init__(self, seed: str) -> None:
        self._random = Random(seed).random

    def pick(self, options: Sequence[T]) -> T:
        return options[int(self._random() * len(options))]

    def between(self, least: int, most: int) -> int:
        return self.pick(range(least, most + 1))

    def cards(self, count: int) -> Cards:
        deck = list(DECK)
        return tuple(deck.pop(self.between(0, len(deck) - 1)) for _ in range(count))


def _problem(template: str, topic: str, key: str, reply: Reply, fields: Fields, **told: object) -> Problem:
    """The template may name any field, and what else is `told`."""
    texts = {name: text if isinstance(text, list) else str(text) for name, text in fields.items()}
    return Problem(Message(template, **{**fields, **told}), Question.of(topic, texts), key, reply)


def _outs(lots: Lots) -> Problem:
    if lots.between(1, 3) == 1:
        template = N_("You have {outs} outs on the flop. What is the chance that you hit by the river?")
        return _problem(template, "outs", "by_river", Reply.CHANCE, {"outs": lots.between(2, 15), "street": "flop"})
    while not _may_be_a_draw(cards := lots.cards(5)):
        pass
    fields = {"h": write_cards(cards[:2]), "b": write_cards(cards[2:]), "draw": ["straight", "flush"]}
    template = N_(
        "You hold {hand:cards}, and the flop is {board:cards}. How many cards give you a straight or a flush?"
    )
    return _problem(template, "outs", "outs", Reply.WHOLE, fields, hand=cards[:2], board=cards[2:])


def _may_be_a_draw(cards: Cards) -> bool:
    """Four of a suit, or four ranks close together. Most flops have neither, and need not be worked out."""
    ranks = sorted({card.rank for card in cards})
    in_a_suit = max(Counter(card.suit for card in cards).values())
    return len(ranks) == len(cards) and (in_a_suit == 4 or min(ranks[3] - ranks[0], ranks[4] - ranks[1]) <= 4)


def _call(lots: Lots) -> Problem:
    before = lots.pick((40, 60, 80, 100, 120, 200))
    call = before * lots.pick((10, 20, 25, 50, 75, 100)) // 100
    fields: dict[str, object] = {"outs": lots.pick((4, 6, 8, 9, 12, 15)), "pot": before + call, "call": call}
    if lots.between(0, 1):
        fields |= {"street": "turn"}
        template = N_(
            "On the turn you have {outs} outs. The pot is {pot} with the bet in it, and calling costs {call}. "
            "You win only if you hit, and there is no more betting. Should you call?"
        )
    else:
        fields |= {"street": "flop", "all_in": "yes"}
        template = N_(
            "On the flop you have {outs} outs, and your opponent is all-in. The pot is {pot} with the bet in it, and "
            "calling costs {call}. You see both cards, and win only if you hit. Should you call?"
        )
    return _problem(template, "outs", "verdict", Reply.DECISION, fields)


def _equity(lots: Lots) -> Problem:
    cards = lots.cards(7)
    told = {"h": cards[:2], "v": cards[2:4], "b": cards[4:]}
    template = N_("You hold {h:cards} against {v:cards}, and the flop is {b:cards}. Estimate your equity.")
    fields = {name: write_cards(each) for name, each in told.items()}
    return _problem(template, "equity", "players.0.equity", Reply.ESTIMATE, fields, **told)


def _draw(lots: Lots) -> Problem:
    hand = lots.between(2, 5)
    templates = {
        ("hearts", "0"): N_("You draw {hand} cards from a deck of 52. What is the probability of no hearts?"),
        ("aces", "1+"): N_("You draw {hand} cards from a deck of 52. What is the probability of at least one ace?"),
        ("red", str(hand)): N_("You draw {hand} cards from a deck of 52. What is the probability that all are red?"),
        ("spades", "2"): N_("You draw {hand} cards from a deck of 52. What is the probability of exactly two spades?"),
        ("faces", "1"): N_(
            "You draw {hand} cards from a deck of 52. What is the probability of exactly one face card?"
        ),
    }
    (group, want), template = lots.pick(list(templates.items()))
    if lots.between(0, 1):
        return _problem(template, "draw", "chance", Reply.CHANCE, {"hand": hand, "group": group, "want": want})
    red, others = lots.between(3, 8), lots.between(3, 8)
    template = N_(
        "A bag holds {group} red and {others} white balls. You take {hand} without putting any back. "
        "What is the probability that the number of red ones is exactly {want}?"
    )
    fields = {"deck": red + others, "hand": lots.between(3, 4), "group": red, "want": lots.between(2, 3)}
    return _problem(template, "draw", "chance", Reply.CHANCE, fields, others=others)


def _count(lots: Lots) -> Problem:
    n, k = lots.between(6, 14), lots.between(2, 4)
    kind = lots.between(1, 5)
    if kind <= 2:
        template = N_("In how many ways can a team of {k} be chosen from {n} people?")
        return _problem(template, "count", "combinations", Reply.WHOLE, {"n": n, "k": k})
    if kind <= 4:
        template = N_("In a race with {n} runners, in how many ways can the first {k} places be filled?")
        return _problem(template, "count", "permutations", Reply.WHOLE, {"n": n, "k": k, "ordered": "yes"})
    template = N_("In how many ways can {n} different books stand in a row?")
    return _problem(template, "count", "factorial", Reply.WHOLE, {"n": lots.between(4, 8)})


def _dice(lots: Lots) -> Problem:
    total, throws = lots.between(3, 11), lots.between(3, 6)
    kind = lots.between(1, 4)
    if kind == 1:
        template = N_("You throw two dice. What is the probability that their sum is {total}?")
        return _problem(template, "dice", "chance", Reply.CHANCE, {"dice": "2d6", "want": total}, total=total)
    if kind == 2:
        template = N_("You throw two dice. What is the probability that their sum is at least {total}?")
        return _problem(template, "dice", "chance", Reply.CHANCE, {"dice": "2d6", "want": f"{total}+"}, total=total)
    if kind == 3:
        template = N_("You throw a die {n} times. What is the probability of at least one six?")
        return _problem(template, "repeat", "chance", Reply.CHANCE, {"n": throws, "p": "1/6", "want": "1+"})
    template = N_("You toss a coin {n} times. What is the probability of exactly two heads?")
    return _problem(template, "repeat", "chance", Reply.CHANCE, {"n": throws, "p": "1/2", "want": 2})


def _odds(lots: Lots) -> Problem:
    kind = lots.between(1, 3)
    if kind == 1:
        price = Fraction(lots.between(24, 120), 20)
        template = N_("The decimal odds are {price:fixed2}. How often must the bet win, to break even?")
        return _problem(template, "odds", "chance", Reply.CHANCE, {"decimal": ENGLISH.fixed(price)}, price=price)
    if kind == 2:
        price_text = lots.pick(("1/2", "4/5", "6/4", "7/4", "9/4", "5/2", "11/4", "7/2", "9/2", "11/2", "13/2", "8/1"))
        return _problem(
            N_("Write {fractional} as decimal odds."), "odds", "odds", Reply.ODDS, {"fractional": price_text}
        )
    price_text = lots.pick("+-") + str(lots.between(11, 30) * 10)
    template = N_("Write the American odds {american} as decimal odds.")
    return _problem(template, "odds", "odds", Reply.ODDS, {"american": price_text})


def _margin(lots: Lots) -> Problem:
    weights = [lots.between(2, 6) for _ in range(lots.between(2, 3))]
    book = Fraction(lots.between(103, 112), 100)
    prices = [rounded(sum(weights) / (weight * book) * 20) / 20 for weight in weights]
    template = N_("A bookmaker’s odds on all the outcomes of a match are {prices:fixed2}. What is the margin?")
    fields = {"o": [ENGLISH.fixed(price) for price in prices]}
    return _problem(template, "market", "margin", Reply.CHANCE, fields, prices=Joined(tuple(prices), " · "))


KINDS: dict[str, Callable[[Lots], Problem]] = {
    "draw": _draw,
    "count": _count,
    "dice": _dice,
    "outs": _outs,
    "call": _call,
    "equity": _equity,
    "odds": _odds,
    "margin": _margin,
}
