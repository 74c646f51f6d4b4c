"""Card chances with as many groups as there can be."""

import random
from collections.abc import Iterator
from functools import partial

from calc import Question, ask
from calc.cards.card import DECK, write_cards
from tests.benchmarks.measure import Row, at_most, median_seconds

NAMED = ["spades", "hearts", "diamonds", "clubs", "red", "faces", "aces", "kings", "queens", "jacks", "tens", "twos"]


def timed(work, most, deck, hands, groups, wants) -> Row:
    fields = {"deck": str(deck), "group": list(map(str, groups)), "want": wants}
    links = [Question.of("draw", {**fields, "hand": str(hand)}).link for hand in hands]
    return at_most(work, median_seconds(partial(ask, link) for link in links), most, "s")


def run() -> Iterator[Row]:
    ask("draw?hand=1&group=1&want=1")
    shuffle = random.Random(1)
    scattered = [write_cards(shuffle.sample(DECK, 13)) for _ in range(12)]
    yield timed("12 groups in a deck of 250", 1, 250, (100, 125, 150), [20] * 12, ["5-15"] * 12)
    yield timed("12 overlapping suits and ranks", 1, 52, (12, 13, 14), NAMED, ["2-5"] * 4 + ["4+"] * 2 + ["0-2"] * 6)
    yield timed("12 overlapping sets of 13 random cards", 1, 52, (12, 13, 14), scattered, ["2+", "1-4"] * 6)
    yield timed("12 such sets with narrow wants", 2, 52, (13,), scattered, ["2-4"] * 12)
    yield timed("12 groups in a deck of 10,000", 10, 10_000, (5000,), [800] * 12, ["100-700"] * 12)
