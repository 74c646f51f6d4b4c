from itertools import permutations

import pytest

from calc import Refusal
from calc.cards.card import DECK, read_cards, write_cards


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("E♥ D♥", "AhQh"),
        ("Kn♣K♣", "JcKc"),
        ("Dd Kns ed", "QdJsAd"),
        ("♠A♥10 ♦Kn", "AsThJd"),
        ("♠K 2♥", "Ks2h"),
        ("spader dam", "Qs"),
        ("Spar dame og kløver to", "Qs2c"),
        ("the queen of spades, 10 of hearts", "QsTh"),
        ("HJÄRTER ESS ruter 7 Kc", "Ah7dKc"),
        ("hja\u0308rteress", "Ah"),
        ("dam i spader", "Qs"),
    ],
)
def test_cards_in_three_languages(text, cards):
    assert write_cards(read_cards(text)) == cards


@pytest.mark.parametrize("text", ["sA", "spader", "dam", "hjärter ess kung", "♠AK", "A♠♥", "hjärter 7s", "Kn"])
def test_half_a_card_is_refused(text):
    with pytest.raises(Refusal, match="is not a card"):
        read_cards(text)


def test_every_two_cards_read_the_same_with_and_without_a_space():
    for pair in permutations(DECK, 2):
        assert read_cards("{}{}".format(*pair)) == read_cards("{} {}".format(*pair)) == pair
